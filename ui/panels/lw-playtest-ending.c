#include "config.h"

#include "ui/panels/lw-playtest-ending.h"

#include "core/study/lw-journal.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwPlaytestEnding
{
  GtkBox parent_instance;
  LwPlayback *playback;
  GtkLabel *heading;
  GtkLabel *message;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE (LwPlaytestEnding, lw_playtest_ending, GTK_TYPE_BOX)

static void
show_ending (LwPlaytestEnding *self, const LwFrame *frame, gboolean dead)
{
  const LwTally *tally = &frame->turn->tally;
  const char *message = _ ("The player took the last stairs alive.");
  g_autofree char *heading = dead ? lw_journal_tell_death (frame, &message)
                                  : g_strdup (_ ("Victory"));
  g_autofree char *summary = g_strdup_printf (
      ngettext ("On depth %d and turn %d, with %d kill and %d experience",
                "On depth %d and turn %d, with %d kills and %d experience", tally->kills),
      frame->header->depth, frame->turn->number, tally->kills, tally->experience);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->message, message);
  gtk_widget_set_visible (GTK_WIDGET (self->message), message != NULL);
  gtk_label_set_text (self->summary, summary);
  lw_widget_set_class (GTK_WIDGET (self), "dead", dead);
  /* It keeps to the half of the map that the player is not in. */
  gtk_widget_set_valign (
      GTK_WIDGET (self),
      frame->actors[LW_PLAYER].at.y * 2 < frame->header->height ? GTK_ALIGN_END : GTK_ALIGN_START);
}

static void
update (LwPlaytestEnding *self)
{
  LwEnding ending = lw_playback_get_ending (self->playback);

  gtk_widget_set_visible (GTK_WIDGET (self), ending != LW_ENDING_NONE);
  if (ending != LW_ENDING_NONE)
    show_ending (self, lw_playback_get_frame (self->playback), ending == LW_ENDING_DEATH);
}

static void
lw_playtest_ending_class_init (LwPlaytestEndingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-playtest-ending.ui");
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestEnding, heading);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestEnding, message);
  gtk_widget_class_bind_template_child (widget_class, LwPlaytestEnding, summary);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
}

static void
lw_playtest_ending_init (LwPlaytestEnding *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lw_playtest_ending_new (LwWorkspace *workspace)
{
  LwPlaytestEnding *self = g_object_new (LW_TYPE_PLAYTEST_ENDING, NULL);

  self->playback = lw_workspace_get_playback (workspace);
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify::playtesting", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
