#include "ui/panels/lw-run-bar.h"

#include "core/base/lw-limits.h"
#include "core/study/lw-words.h"

#include <glib/gi18n.h>

struct _LwRunBar
{
  GtkBox parent_instance;
  LwPlayback *playback;
  GtkWidget *heading;
  GtkWidget *progress;
  GtkWidget *buttons;
};

G_DEFINE_FINAL_TYPE (LwRunBar, lw_run_bar, GTK_TYPE_BOX)

static char *
describe_fork (LwRunBar *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  const LwTurn *turn = frame->turn;
  int start = lw_playback_get_fork_turn (self->playback);
  g_autofree char *change = NULL;

  if (turn->records.len == 0 || turn->records.items->event.cause != LW_CAUSE_WHAT_IF)
    return g_strdup_printf (_ ("Fork from turn %d. The level is unchanged."), start);
  change = lw_words_record (frame->header, turn, 0);
  /* Translators: %s is a sentence, such as "The player is now asleep." */
  return g_strdup_printf (_ ("Fork from turn %d. %s"), start, change);
}

static char *
describe (LwRunBar *self, const LwRun *run)
{
  if (lw_playback_is_redoing (self->playback))
    return g_strdup_printf (_ ("Redoing the run: turn %d of %d"), lw_run_get_turn (run),
                            lw_playback_get_redo_turn (self->playback));
  if (lw_run_is_full (run))
    return g_strdup_printf (_ ("Recording stopped at turn %d: a run may take %d MiB of memory."),
                            lw_run_get_turn (run), LW_MAX_TRACE_MIB);
  return lw_playback_get_fork_turn (self->playback) >= 0 ? describe_fork (self) : NULL;
}

static void
update (LwRunBar *self)
{
  const LwRehearsal *live = lw_playback_get_rehearsal (self->playback);
  gboolean redoing = lw_playback_is_redoing (self->playback);
  g_autofree char *heading = live != NULL && lw_playback_get_stored_title (self->playback) == NULL
                                 ? describe (self, live->run)
                                 : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), heading != NULL);
  gtk_label_set_text (GTK_LABEL (self->heading), heading);
  gtk_widget_set_visible (self->buttons, lw_playback_get_fork_turn (self->playback) >= 0
                                             && !lw_playback_get_playtesting (self->playback));
  gtk_widget_set_visible (self->progress, redoing);
  if (live != NULL && redoing)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (self->progress),
                                   (double) lw_run_get_turn (live->run)
                                       / lw_playback_get_redo_turn (self->playback));
}

static void
lw_run_bar_class_init (LwRunBarClass *klass)
{
}

static void
add_button (LwRunBar *self, const char *label, const char *action)
{
  gtk_box_append (GTK_BOX (self->buttons),
                  g_object_new (GTK_TYPE_BUTTON, "label", label, "action-name", action,
                                "focus-on-click", FALSE, NULL));
}

static void
lw_run_bar_init (LwRunBar *self)
{
  self->heading = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_END, NULL);
  self->progress = g_object_new (GTK_TYPE_PROGRESS_BAR, "valign", GTK_ALIGN_CENTER, NULL);
  self->buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  add_button (self, _ ("Keep as Script"), "win.keep-fork");
  add_button (self, _ ("Discard Fork"), "win.discard-fork");
  gtk_widget_add_css_class (GTK_WIDGET (self), "mode-bar");
  gtk_box_set_spacing (GTK_BOX (self), 12);
  gtk_box_append (GTK_BOX (self), self->heading);
  gtk_box_append (GTK_BOX (self), self->progress);
  gtk_box_append (GTK_BOX (self), self->buttons);
}

GtkWidget *
lw_run_bar_new (LwWorkspace *workspace)
{
  static const char *const signals[] = { "moved", "trace-grew", "notify" };
  LwRunBar *self = g_object_new (LW_TYPE_RUN_BAR, NULL);

  self->playback = lw_workspace_get_playback (workspace);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (self->playback, signals[i], G_CALLBACK (update), self,
                             G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
