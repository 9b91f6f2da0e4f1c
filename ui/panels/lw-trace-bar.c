#include "config.h"

#include "ui/panels/lw-trace-bar.h"

#include "ui/panels/lw-trace-findings.h"

#include <glib/gi18n.h>

struct _LwTraceBar
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  GtkLabel *heading;
  GtkSpinner *spinner;
  GtkLabel *state;
  GtkLabel *failure;
  AdwBin *findings;
};

G_DEFINE_FINAL_TYPE (LwTraceBar, lw_trace_bar, GTK_TYPE_BOX)

static const char *
describe_state (LwFollower *follower)
{
  switch (lw_follower_get_state (follower))
    {
    case LW_FOLLOWER_READING:
      return _ ("Reading…");
    case LW_FOLLOWER_WAITING:
      return _ ("Following the file");
    default:
      return NULL;
    }
}

static void
update (LwTraceBar *self)
{
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  LwFollower *follower = lw_workspace_get_follower (self->workspace);
  const GError *error = lw_follower_get_error (follower);
  const char *file = lw_follower_get_name (follower);
  const char *title = file != NULL ? file : lw_playback_get_stored_title (playback);
  g_autofree char *heading = title != NULL ? g_strdup_printf (_ ("Recorded trace “%s”"), title)
                                           : NULL;

  gtk_label_set_text (self->heading, heading);
  gtk_spinner_set_spinning (self->spinner, lw_follower_get_state (follower) == LW_FOLLOWER_READING);
  gtk_label_set_text (self->state, describe_state (follower));
  gtk_label_set_text (self->failure, error != NULL ? error->message : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->failure), error != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->findings), lw_playback_shows_foreign (playback));
  gtk_widget_set_visible (GTK_WIDGET (self), title != NULL);
}

static void
lw_trace_bar_finalize (GObject *object)
{
  g_object_unref (LW_TRACE_BAR (object)->workspace);
  G_OBJECT_CLASS (lw_trace_bar_parent_class)->finalize (object);
}

static void
lw_trace_bar_class_init (LwTraceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_trace_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-trace-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LwTraceBar, heading);
  gtk_widget_class_bind_template_child (widget_class, LwTraceBar, spinner);
  gtk_widget_class_bind_template_child (widget_class, LwTraceBar, state);
  gtk_widget_class_bind_template_child (widget_class, LwTraceBar, failure);
  gtk_widget_class_bind_template_child (widget_class, LwTraceBar, findings);
}

static void
lw_trace_bar_init (LwTraceBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lw_trace_bar_new (LwWorkspace *workspace)
{
  LwTraceBar *self = g_object_new (LW_TYPE_TRACE_BAR, NULL);

  self->workspace = g_object_ref (workspace);
  adw_bin_set_child (self->findings, lw_trace_findings_new (workspace));
  g_signal_connect_object (lw_workspace_get_follower (workspace), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (workspace), "notify::stored-title",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
