#include "config.h"

#include "ui/panels/lw-trace-bar.h"

#include <glib/gi18n.h>

struct _LwTraceBar
{
  GtkBox parent_instance;
  GtkLabel *heading;
};

G_DEFINE_FINAL_TYPE (LwTraceBar, lw_trace_bar, GTK_TYPE_BOX)

static void
update (LwTraceBar *self, GParamSpec *pspec, LwPlayback *playback)
{
  const char *title = lw_playback_get_stored_title (playback);
  g_autofree char *heading = title != NULL ? g_strdup_printf (_ ("Recorded trace “%s”"), title)
                                           : NULL;

  gtk_label_set_text (self->heading, heading);
  gtk_widget_set_visible (GTK_WIDGET (self), title != NULL);
}

static void
lw_trace_bar_class_init (LwTraceBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-trace-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LwTraceBar, heading);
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

  g_signal_connect_object (lw_workspace_get_playback (workspace), "notify::stored-title",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
