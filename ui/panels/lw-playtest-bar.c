#include "config.h"

#include "ui/panels/lw-playtest-bar.h"

#include "core/base/lw-text.h"
#include "core/study/lw-words.h"
#include "ui/panels/lw-playtest-keys.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwPlaytestBar
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwPlayback *playback;
  LwPicker *picker;
  GtkEventController *keyboard; /* the window's, while the bar is on screen */
  GtkInscription *prompt;
  GtkInscription *keys;
  GtkStack *choices;
  GtkWidget *orders;
  GtkWidget *spellbook;
  GtkBox *spells;
  GtkWidget *aiming;
};

G_DEFINE_FINAL_TYPE (LwPlaytestBar, lw_playtest_bar, GTK_TYPE_BOX)

static char *
name_target (const LwFrame *frame, const LwFog *fog, LwCell cell)
{
  int actor = lw_fog_actor_at (fog, frame, cell);
  const guint16 *cells = fog != NULL ? fog->cells : frame->cells;

  if (actor != LW_NOBODY)
    return lw_words_actor (frame->header, actor);
  if (fog != NULL && lw_fog_at (fog, cell) == LW_FOG_UNKNOWN)
    return g_strdup (_ ("the unknown"));
  return g_strdup (
      frame->header->terrains.items[cells[cell.y * frame->header->width + cell.x]].name);
}

static char *
tell_aim (const LwFrame *frame, const LwFog *fog, const LwAim *aim)
{
  g_autofree char *target = name_target (frame, fog, aim->cursor);

  switch (aim->input.type)
    {
    case LW_INPUT_SHOOT:
      return g_strdup_printf (_ ("Shoot %s at %d,%d?"), target, aim->cursor.x, aim->cursor.y);
    case LW_INPUT_CAST:
      return g_strdup_printf (_ ("Cast %s on %s at %d,%d?"), aim->input.spell, target,
                              aim->cursor.x, aim->cursor.y);
    default:
      return g_strdup_printf (_ ("Which one? The cursor is on %s at %d,%d."), target, aim->cursor.x,
                              aim->cursor.y);
    }
}

static char *
tell_situation (LwPlaytestBar *self, const LwFrame *frame)
{
  LwPicker *picker = self->picker;
  if (lw_picker_get_refusal (picker) != NULL)
    return g_strdup (lw_picker_get_refusal (picker));
  if (lw_picker_get_aim (picker) != NULL)
    return tell_aim (frame, lw_playtest_get_fog (lw_workspace_get_playtest (self->workspace)),
                     lw_picker_get_aim (picker));
  if (lw_playback_get_ending (self->playback) != LW_ENDING_NONE)
    return g_strdup (_ ("The run is over."));
  return g_strdup (lw_picker_get_picking (picker) == LW_PICKING_SPELL
                       ? _ ("Cast which spell?")
                       : _ ("Playtest: the keyboard moves the player."));
}

static void
list_spells (LwPlaytestBar *self, const LwModel *model)
{
  for (GtkWidget *old; (old = gtk_widget_get_first_child (GTK_WIDGET (self->spells))) != NULL;)
    gtk_box_remove (self->spells, old);

  for (guint i = 0; i < model->player.spells.len; i++)
    {
      const LwSpell *spell = &model->spells.items[model->player.spells.items[i]];
      g_autofree char *label = i < LW_N_SPELL_KEYS
                                   ? g_strdup_printf ("%s (%u)", spell->def.name, i + 1)
                                   : g_strdup (spell->def.name);
      g_autofree char *cost = g_strdup_printf (_ ("Needs %d magic"), spell->cost);
      g_autofree char *tooltip = g_strjoin ("\n", cost, lw_prose (spell->def.description), NULL);

      gtk_box_append (self->spells, g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text",
                                                  tooltip, "focus-on-click", FALSE, "action-target",
                                                  g_variant_new_string (spell->def.name),
                                                  "action-name", "win.cast", NULL));
    }
}

static void
show_choices (LwPlaytestBar *self)
{
  LwPicking picking = lw_picker_get_picking (self->picker);

  if (picking == LW_PICKING_SPELL)
    list_spells (self, lw_playback_get_shown_model (self->playback));
  gtk_stack_set_visible_child (self->choices, picking == LW_PICKING_NOTHING ? self->orders
                                              : picking == LW_PICKING_SPELL ? self->spellbook
                                                                            : self->aiming);
  gtk_widget_set_sensitive (self->orders,
                            lw_playback_get_ending (self->playback) == LW_ENDING_NONE);
  gtk_inscription_set_text (self->keys, lw_playtest_keys_describe (picking));
}

static void
update (LwPlaytestBar *self)
{
  gboolean playing = lw_playback_is_player_in_view (self->playback);
  g_autofree char *prompt = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), playing);
  if (!playing)
    return;
  prompt = tell_situation (self, lw_playback_get_frame (self->playback));
  gtk_inscription_set_text (self->prompt, prompt);
  show_choices (self);
}

static void
lw_playtest_bar_map (GtkWidget *widget)
{
  LwPlaytestBar *self = LW_PLAYTEST_BAR (widget);

  GTK_WIDGET_CLASS (lw_playtest_bar_parent_class)->map (widget);
  self->keyboard = lw_playtest_keys_new (self->workspace);
  gtk_widget_add_controller (GTK_WIDGET (gtk_widget_get_root (widget)), self->keyboard);
}

static void
lw_playtest_bar_unmap (GtkWidget *widget)
{
  GtkEventController *keyboard = g_steal_pointer (&LW_PLAYTEST_BAR (widget)->keyboard);

  gtk_widget_remove_controller (gtk_event_controller_get_widget (keyboard), keyboard);
  GTK_WIDGET_CLASS (lw_playtest_bar_parent_class)->unmap (widget);
}

static void
lw_playtest_bar_class_init (LwPlaytestBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = lw_playtest_bar_map;
  widget_class->unmap = lw_playtest_bar_unmap;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-playtest-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, prompt);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, keys);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, choices);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, orders);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, spellbook);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, spells);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, aiming);
}

static void
lw_playtest_bar_init (LwPlaytestBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_widget_let_buttons_shrink (GTK_WIDGET (self));
}

GtkWidget *
lw_playtest_bar_new (LwWorkspace *workspace)
{
  LwPlaytestBar *self = g_object_new (LW_TYPE_PLAYTEST_BAR, NULL);

  self->workspace = workspace;
  self->playback = lw_workspace_get_playback (workspace);
  self->picker = lw_workspace_get_picker (workspace);
  g_signal_connect_object (self->picker, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playtesting", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
