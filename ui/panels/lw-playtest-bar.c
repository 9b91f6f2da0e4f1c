#include "config.h"

#include "ui/panels/lw-playtest-bar.h"

#include "core/study/lw-words.h"
#include "ui/panels/lw-playtest-keys.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define MAX_NEWS 6

struct _LwPlaytestBar
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwPlayback *playback;
  LwPicker *picker;
  GtkEventController *keyboard; /* the window's, while the bar is on screen */
  GtkLabel *heading;
  GtkLevelBar *health;
  GtkLabel *hp;
  GtkLabel *keys;
  GtkInscription *news;
  GtkStack *choices;
  GtkWidget *orders;
  GtkWidget *spellbook;
  GtkBox *spells;
  GtkWidget *aiming;
};

G_DEFINE_FINAL_TYPE (LwPlaytestBar, lw_playtest_bar, GTK_TYPE_BOX)

static gboolean
is_dead (const LwFrame *frame)
{
  return frame->actors[LW_PLAYER].hp <= 0;
}

/* The last few events of the turn. */
static char *
tell_news (const LwFrame *frame)
{
  GString *news = g_string_new (NULL);
  guint n_told = 0;

  for (guint i = frame->n_played; i-- > 0 && n_told < MAX_NEWS;)
    if (frame->turn->records.items[i].kind == LW_RECORD_EVENT)
      {
        g_autofree char *sentence = lw_words_record (frame->header, frame->turn, i);

        if (n_told++ > 0)
          g_string_prepend_c (news, ' ');
        g_string_prepend (news, sentence);
      }
  if (n_told == 0)
    g_string_append (news, _ ("Your move. Walk into a monster to attack it."));
  return g_string_free (news, FALSE);
}

static char *
tell_death (const LwFrame *frame)
{
  for (guint i = 0; i < frame->n_played; i++)
    {
      const LwRecord *record = &frame->turn->records.items[i];

      if (record->kind == LW_RECORD_EVENT && record->event.type == LW_EVENT_DEATH
          && record->actor == LW_PLAYER && record->event.by != LW_NOBODY)
        {
          g_autofree char *killer = lw_words_actor (frame->header, record->event.by);

          return g_strdup_printf (_ ("Killed by %s"), killer);
        }
    }
  return g_strdup (_ ("The player died"));
}

static char *
tell_aim (const LwFrame *frame, const LwAim *aim)
{
  int actor = lw_frame_actor_at (frame, aim->cursor);
  int terrain = frame->cells[aim->cursor.y * frame->header->width + aim->cursor.x];
  g_autofree char *target = actor != LW_NOBODY
                                ? lw_words_actor (frame->header, actor)
                                : g_strdup (frame->header->terrains.items[terrain].name);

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
tell_situation (LwPicker *picker, const LwFrame *frame)
{
  if (lw_picker_get_refusal (picker) != NULL)
    return g_strdup (lw_picker_get_refusal (picker));
  if (lw_picker_get_aim (picker) != NULL)
    return tell_aim (frame, lw_picker_get_aim (picker));
  return lw_picker_get_picking (picker) == LW_PICKING_SPELL ? g_strdup (_ ("Cast which spell?"))
                                                            : tell_news (frame);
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
      g_autofree char *tooltip = g_strjoin ("\n", cost, spell->def.description, NULL);

      gtk_box_append (self->spells, g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text",
                                                  tooltip, "focus-on-click", FALSE, "action-target",
                                                  g_variant_new_string (spell->def.name),
                                                  "action-name", "win.cast", NULL));
    }
}

static void
show_choices (LwPlaytestBar *self, const LwFrame *frame)
{
  LwPicking picking = lw_picker_get_picking (self->picker);

  if (picking == LW_PICKING_SPELL)
    list_spells (self, lw_playback_get_shown_model (self->playback));
  gtk_stack_set_visible_child (self->choices, picking == LW_PICKING_NOTHING ? self->orders
                                              : picking == LW_PICKING_SPELL ? self->spellbook
                                                                            : self->aiming);
  gtk_widget_set_sensitive (self->orders, !is_dead (frame));
  gtk_label_set_text (self->keys, is_dead (frame)
                                      ? _ ("Press Enter, then step back through what happened")
                                      : lw_playtest_keys_describe (picking));
}

static void
update (LwPlaytestBar *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  gboolean playing = frame != NULL && lw_playback_get_playtesting (self->playback)
                     && lw_playback_get_stored_title (self->playback) == NULL;
  g_autofree char *heading = NULL;
  g_autofree char *points = NULL;
  g_autofree char *news = NULL;
  int hp, max_hp;

  gtk_widget_set_visible (GTK_WIDGET (self), playing);
  if (!playing)
    return;
  hp = frame->actors[LW_PLAYER].hp;
  max_hp = frame->header->cast.items[LW_PLAYER].max_hp;
  heading = is_dead (frame) ? tell_death (frame) : g_strdup (_ ("Playtest"));
  points = lw_playback_get_shown_model (self->playback)->player.spells.len > 0
               ? g_strdup_printf (_ ("%d of %d HP · %d magic"), hp, max_hp,
                                  frame->turn->tally.magic)
               : g_strdup_printf (_ ("%d of %d HP"), hp, max_hp);
  news = tell_situation (self->picker, frame);
  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->hp, points);
  gtk_level_bar_set_value (self->health, (double) hp / MAX (max_hp, 1));
  gtk_inscription_set_text (self->news, news);
  lw_widget_set_class (GTK_WIDGET (self), "dead", is_dead (frame));
  show_choices (self, frame);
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
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, heading);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, health);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, hp);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, keys);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestBar, news);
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
