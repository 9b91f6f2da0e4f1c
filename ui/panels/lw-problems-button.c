#include "config.h"

#include "ui/panels/lw-problems-button.h"

#include "ui/state/lw-check-job.h"
#include "ui/state/lw-worker.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-problem-row.h"

#include <glib/gi18n.h>

#define CHECK_DELAY_MSEC 400

struct _LwProblemsButton
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwWorker *checker;
  LwDiagnostics *problems;
  GHashTable *readers;
  GtkMenuButton *button;
  GtkImage *icon;
  GtkLabel *count;
  GtkWidget *popover;
  GtkLabel *summary;
  GtkWidget *list_window;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (LwProblemsButton, lw_problems_button, GTK_TYPE_BOX)

static guint chosen_signal;

/* Rows are made only while they can be seen, as typing must not wait for them. */
static void
fill_list (LwProblemsButton *self)
{
  guint length = lw_diagnostics_get_length (self->problems);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; i < length; i++)
    gtk_list_box_append (self->list, lw_problem_row_new (lw_diagnostics_get (self->problems, i)));
  gtk_widget_set_visible (self->list_window, length > 0);
}

static void
show_count (LwProblemsButton *self, gboolean is_cut_short)
{
  guint length = lw_diagnostics_get_length (self->problems);
  g_autofree char *count = g_strdup_printf (is_cut_short ? "%u+" : "%u", length);
  g_autofree char *summary = NULL;

  if (length == 0)
    summary = g_strdup (_ ("No problems in the project"));
  else if (is_cut_short)
    summary = g_strdup_printf (ngettext ("The first %u problem in the project",
                                         "The first %u problems in the project", length),
                               length);
  else
    summary = g_strdup_printf (
        ngettext ("%u problem in the project", "%u problems in the project", length), length);

  gtk_image_set_from_icon_name (
      self->icon, length == 0
                      ? "object-select-symbolic"
                      : lw_severity_icon_name (lw_diagnostics_get_n_errors (self->problems) > 0
                                                   ? LW_SEVERITY_ERROR
                                                   : LW_SEVERITY_WARNING));
  gtk_label_set_text (self->count, count);
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button), summary);
  lw_accessible_set_name (self->button, summary);
}

static gpointer
prepare_check (gpointer owner)
{
  return lw_check_job_new (lw_workspace_get_document (LW_PROBLEMS_BUTTON (owner)->workspace));
}

static void
finish_check (gpointer owner, gpointer data)
{
  LwProblemsButton *self = owner;
  LwCheckJob *job = data;

  lw_diagnostics_free (self->problems);
  g_clear_pointer (&self->readers, g_hash_table_unref);
  self->problems = g_steal_pointer (&job->problems);
  self->readers = g_steal_pointer (&job->readers);
  show_count (self, job->is_cut_short);
  if (gtk_widget_get_visible (self->popover))
    fill_list (self);
}

static const LwJobType check_job_type = { CHECK_DELAY_MSEC, prepare_check, lw_check_job_run,
                                          finish_check, lw_check_job_free };

static void
request_check (LwProblemsButton *self)
{
  lw_worker_request (self->checker);
}

static void
on_row_activated (LwProblemsButton *self, GtkListBoxRow *row)
{
  const LwSpan *span = &lw_diagnostics_get (self->problems, gtk_list_box_row_get_index (row))->span;

  gtk_menu_button_popdown (self->button);
  g_signal_emit (self, chosen_signal, 0);
  lw_document_set_level (lw_workspace_get_document (self->workspace),
                         g_hash_table_lookup (self->readers, span->file));
  lw_workspace_reveal (self->workspace, span);
}

static void
lw_problems_button_finalize (GObject *object)
{
  LwProblemsButton *self = LW_PROBLEMS_BUTTON (object);

  lw_worker_free (self->checker);
  lw_diagnostics_free (self->problems);
  g_clear_pointer (&self->readers, g_hash_table_unref);
  G_OBJECT_CLASS (lw_problems_button_parent_class)->finalize (object);
}

static void
lw_problems_button_class_init (LwProblemsButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_problems_button_finalize;
  chosen_signal = g_signal_new ("chosen", LW_TYPE_PROBLEMS_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-problems-button.ui");
  gtk_widget_class_bind_template_child (widget_class, LwProblemsButton, button);
  gtk_widget_class_bind_template_child (widget_class, LwProblemsButton, icon);
  gtk_widget_class_bind_template_child (widget_class, LwProblemsButton, count);
  gtk_widget_class_bind_template_child (widget_class, LwProblemsButton, popover);
  gtk_widget_class_bind_template_child (widget_class, LwProblemsButton, summary);
  gtk_widget_class_bind_template_child (widget_class, LwProblemsButton, list_window);
  gtk_widget_class_bind_template_child (widget_class, LwProblemsButton, list);
  gtk_widget_class_bind_template_callback (widget_class, fill_list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
lw_problems_button_init (LwProblemsButton *self)
{
  self->problems = lw_diagnostics_new ();
  self->checker = lw_worker_new (&check_job_type, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lw_problems_button_new (LwWorkspace *workspace)
{
  LwProblemsButton *self = g_object_new (LW_TYPE_PROBLEMS_BUTTON, NULL);
  LwDocument *document = lw_workspace_get_document (workspace);

  self->workspace = workspace;
  g_signal_connect_object (document, "spliced", G_CALLBACK (request_check), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "loaded", G_CALLBACK (request_check), self, G_CONNECT_SWAPPED);
  request_check (self);
  return GTK_WIDGET (self);
}

void
lw_problems_button_popup (LwProblemsButton *self)
{
  gtk_menu_button_popup (self->button);
}
