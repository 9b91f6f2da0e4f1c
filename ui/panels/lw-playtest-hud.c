#include "config.h"

#include "ui/panels/lw-playtest-hud.h"

#include "core/study/lw-words.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwPlaytestHud
{
  GtkBox parent_instance;
  LwPlayback *playback;
  int n_messages;
  GtkInscription *hp;
  GtkLevelBar *health;
  GtkInscription *place;
  GtkInscription *tally;
  GtkInscription *magic;
  GtkLabel *statuses;
  GtkBox *log;
};

G_DEFINE_FINAL_TYPE (LwPlaytestHud, lw_playtest_hud, GTK_TYPE_BOX)

/* Takes @text. */
static void
inscribe (GtkInscription *inscription, char *text)
{
  gtk_inscription_set_text (inscription, text);
  g_free (text);
}

static void
show_standing (LwPlaytestHud *self, const LwFrame *frame)
{
  const LwTally *tally = &frame->turn->tally;
  int hp = frame->actors[LW_PLAYER].hp, max_hp = frame->header->cast.items[LW_PLAYER].max_hp;
  g_autofree char *statuses = lw_words_statuses (frame->actors[LW_PLAYER].statuses);

  inscribe (self->hp, g_strdup_printf (_ ("%d of %d HP"), hp, max_hp));
  gtk_level_bar_set_value (self->health, (double) hp / MAX (max_hp, 1));
  inscribe (self->place,
            g_strdup_printf (_ ("Depth %d · Turn %d"), frame->header->depth, frame->turn->number));
  inscribe (self->tally, g_strdup_printf (ngettext ("%d kill · %d experience",
                                                    "%d kills · %d experience", tally->kills),
                                          tally->kills, tally->experience));
  inscribe (self->magic, g_strdup_printf (_ ("%d magic"), tally->magic));
  gtk_widget_set_visible (GTK_WIDGET (self->magic),
                          lw_playback_get_shown_model (self->playback)->player.spells.len > 0);
  if (!g_str_equal (statuses, gtk_label_get_text (self->statuses)))
    gtk_label_set_text (self->statuses, statuses);
}

static void
update (LwPlaytestHud *self)
{
  gboolean playing = lw_playback_is_player_in_view (self->playback);

  gtk_widget_set_visible (GTK_WIDGET (self), playing);
  if (playing)
    show_standing (self, lw_playback_get_frame (self->playback));
}

static void
keep_messages (LwPlaytestHud *self, int count)
{
  for (; self->n_messages > count; self->n_messages--)
    gtk_box_remove (self->log, gtk_widget_get_last_child (GTK_WIDGET (self->log)));
}

static void
add_message (LwPlaytestHud *self, int turn, const char *text)
{
  g_autofree char *tooltip = g_strdup_printf (_ ("Turn %d"), turn);
  GtkWidget *label = GTK_WIDGET (lw_wrapping_label_new (text, "body"));

  gtk_widget_set_tooltip_text (label, tooltip);
  gtk_box_prepend (self->log, label);
  self->n_messages++;
  keep_messages (self, LW_N_TOLD_TURNS);
}

static void
start_log (LwPlaytestHud *self)
{
  keep_messages (self, 0);
  add_message (self, 0, _ ("Walk into a monster to attack it, or click a cell to go there."));
}

static void
lw_playtest_hud_class_init (LwPlaytestHudClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-playtest-hud.ui");
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestHud, hp);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestHud, health);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestHud, place);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestHud, tally);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestHud, magic);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestHud, statuses);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestHud, log);
}

static void
lw_playtest_hud_init (LwPlaytestHud *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_widget_let_buttons_shrink (GTK_WIDGET (self));
}

GtkWidget *
lw_playtest_hud_new (LwWorkspace *workspace)
{
  LwPlaytestHud *self = g_object_new (LW_TYPE_PLAYTEST_HUD, NULL);
  LwPlaytest *playtest = lw_workspace_get_playtest (workspace);

  self->playback = lw_workspace_get_playback (workspace);
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playtesting", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playtest, "rewound", G_CALLBACK (start_log), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playtest, "told", G_CALLBACK (add_message), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
