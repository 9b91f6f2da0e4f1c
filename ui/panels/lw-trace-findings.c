#include "ui/panels/lw-trace-findings.h"

#include "core/lab/lw-finding.h"
#include "core/lab/lw-review.h"
#include "ui/state/lw-worker.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define MOST_ROWS 100

struct _LwTraceFindings
{
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwWorker *worker;
  gboolean is_behind; /* the trace has grown since the job in hand began */
  LwTotals *totals;
  GPtrArray *findings; /* of those, and NULL until there are any */
  GtkMenuButton *button;
  GtkListBox *list;
};

typedef struct
{
  LwTrace *trace;
  LwTotals *totals;
} Job;

G_DEFINE_FINAL_TYPE (LwTraceFindings, lw_trace_findings, ADW_TYPE_BIN)

static LwPlayback *
playback_of (LwTraceFindings *self)
{
  return lw_workspace_get_playback (self->workspace);
}

/* The row keeps its own copy of the moment, as the findings may be renewed under it. */
static void
add_row (LwTraceFindings *self, const char *heading, const char *text, const LwWitness *moment)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", moment != NULL,
                                 NULL);

  gtk_box_append (GTK_BOX (box), GTK_WIDGET (lw_wrapping_label_new (heading, "heading")));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (lw_wrapping_label_new (text, "body")));
  if (moment != NULL)
    {
      g_object_set_data (G_OBJECT (row), "turn", GINT_TO_POINTER (moment->turn));
      g_object_set_data_full (G_OBJECT (row), "actor", g_strdup (moment->actor), g_free);
    }
  gtk_list_box_append (self->list, row);
}

static void
fill_list (LwTraceFindings *self)
{
  const char *const *notes = lw_follower_get_notes (lw_workspace_get_follower (self->workspace));
  guint count = self->findings != NULL ? MIN (self->findings->len, MOST_ROWS) : 0;
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->list))) != NULL)
    gtk_list_box_remove (self->list, row);
  for (guint i = 0; i < count; i++)
    {
      const LwTotal *finding = self->findings->pdata[i];
      g_autofree char *sentence = lw_finding_describe (finding);
      g_autofree char *heading = g_strdup_printf (_ ("Turn %d: %s"), finding->witness.turn,
                                                  lw_finding_get_title (finding));

      add_row (self, heading, sentence, &finding->witness);
    }
  if (self->findings != NULL && count == 0)
    add_row (
        self, _ ("No Findings"),
        _ ("No monster is stuck, dithers, flees past the player, hurts a friend or attacks unseen."),
        NULL);
  for (; notes != NULL && *notes != NULL; notes++)
    add_row (self, _ ("About the File"), *notes, NULL);
}

static void
on_row_activated (LwTraceFindings *self, GtkListBoxRow *row)
{
  g_autofree char *actor = g_strdup (g_object_get_data (G_OBJECT (row), "actor"));
  int turn = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (row), "turn"));

  gtk_menu_button_popdown (self->button);
  lw_playback_set_running (playback_of (self), FALSE);
  lw_playback_seek (playback_of (self), turn, LW_WHOLE_TURN);
  lw_selection_set_actor (lw_workspace_get_selection (self->workspace), actor);
}

static void
update_label (LwTraceFindings *self)
{
  const char *const *notes = lw_follower_get_notes (lw_workspace_get_follower (self->workspace));
  guint count = self->findings != NULL ? self->findings->len : 0;
  guint n_notes = notes != NULL ? g_strv_length ((GStrv) notes) : 0;
  g_autoptr (GString) label = g_string_new (_ ("Findings"));

  if (self->findings != NULL)
    g_string_printf (label, ngettext ("%u Finding", "%u Findings", count), count);
  if (n_notes > 0)
    g_string_append_printf (g_string_append (label, " · "),
                            ngettext ("%u Note", "%u Notes", n_notes), n_notes);
  gtk_menu_button_set_label (self->button, label->str);
}

static void
forget (LwTraceFindings *self)
{
  g_clear_pointer (&self->findings, g_ptr_array_unref);
  g_clear_pointer (&self->totals, lw_totals_free);
}

static gpointer
prepare (gpointer owner)
{
  LwTraceFindings *self = owner;

  self->is_behind = FALSE;
  return g_memdup2 (&(Job){ lw_trace_ref (lw_playback_get_frame (playback_of (self))->trace) },
                    sizeof (Job));
}

static void
run (gpointer job, GCancellable *outdated)
{
  ((Job *) job)->totals = lw_review_trace (((Job *) job)->trace, outdated);
}

static void
finish (gpointer owner, gpointer job)
{
  LwTraceFindings *self = owner;

  forget (self);
  self->totals = g_steal_pointer (&((Job *) job)->totals);
  self->findings = lw_review_list (self->totals);
  update_label (self);
  if (self->is_behind)
    lw_worker_request (self->worker);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  lw_trace_unref (job->trace);
  g_clear_pointer (&job->totals, lw_totals_free);
  g_free (job);
}

/* A job on a growing trace is left to finish, or none ever would. */
static void
on_trace_replaced (LwTraceFindings *self)
{
  self->is_behind = TRUE;
  if (!lw_playback_shows_foreign (playback_of (self)))
    lw_worker_cancel (self->worker);
  else if (!lw_worker_is_pending (self->worker))
    lw_worker_request (self->worker);
}

static void
on_other_trace (LwTraceFindings *self)
{
  forget (self);
  lw_worker_cancel (self->worker);
  on_trace_replaced (self);
  update_label (self);
}

static void
lw_trace_findings_finalize (GObject *object)
{
  LwTraceFindings *self = LW_TRACE_FINDINGS (object);

  forget (self);
  lw_worker_free (self->worker);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (lw_trace_findings_parent_class)->finalize (object);
}

static void
lw_trace_findings_class_init (LwTraceFindingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_trace_findings_finalize;
}

static void
lw_trace_findings_init (LwTraceFindings *self)
{
  static const LwJobType job_type = { 50, prepare, run, finish, free_job };
  GtkWidget *popover;

  self->worker = lw_worker_new (&job_type, self);
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                             "width-request", 380, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->list), "navigation-sidebar");
  popover = g_object_new (GTK_TYPE_POPOVER, "child",
                          g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->list,
                                        "hscrollbar-policy", GTK_POLICY_NEVER,
                                        "propagate-natural-height", TRUE, "max-content-height", 420,
                                        NULL),
                          NULL);
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", popover, "focus-on-click", FALSE,
                               NULL);
  lw_widget_set_hint (GTK_WIDGET (self->button), _ ("What the Detectors Find in the Trace"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  g_signal_connect_swapped (popover, "show", G_CALLBACK (fill_list), self);
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
}

GtkWidget *
lw_trace_findings_new (LwWorkspace *workspace)
{
  LwTraceFindings *self = g_object_new (LW_TYPE_TRACE_FINDINGS, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (playback_of (self), "trace-replaced", G_CALLBACK (on_trace_replaced),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback_of (self), "notify::stored-title", G_CALLBACK (on_other_trace),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_follower (workspace), "changed",
                           G_CALLBACK (update_label), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
