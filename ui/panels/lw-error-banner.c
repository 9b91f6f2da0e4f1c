#include "config.h"

#include "ui/panels/lw-error-banner.h"

#include <glib/gi18n.h>

struct _LwErrorBanner
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  GtkLabel *heading;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (LwErrorBanner, lw_error_banner, GTK_TYPE_BOX)

static void
update (LwErrorBanner *self)
{
  LwDocument *document = lw_workspace_get_document (self->workspace);
  const LwDiagnostic *error = lw_document_get_first_error (document);
  g_autofree char *message = NULL;

  gtk_widget_set_visible (
      GTK_WIDGET (self),
      error != NULL
          && lw_playback_get_stored_title (lw_workspace_get_playback (self->workspace)) == NULL);
  if (error == NULL)
    return;
  message = g_strdup_printf (_ ("%s, line %u: %s"), error->span.file, error->span.line,
                             error->message);
  gtk_label_set_text (self->heading, lw_document_get_model (document) != NULL
                                         ? _ ("Showing the last good map")
                                         : _ ("This level cannot be shown yet"));
  gtk_label_set_text (self->message, message);
}

static void
on_show_clicked (LwErrorBanner *self)
{
  const LwDiagnostic *error = lw_document_get_first_error (
      lw_workspace_get_document (self->workspace));

  if (error != NULL)
    lw_workspace_reveal (self->workspace, &error->span);
}

static void
lw_error_banner_class_init (LwErrorBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-error-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, LwErrorBanner, heading);
  gtk_widget_class_bind_template_child (widget_class, LwErrorBanner, message);
  gtk_widget_class_bind_template_callback (widget_class, on_show_clicked);
}

static void
lw_error_banner_init (LwErrorBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lw_error_banner_new (LwWorkspace *workspace)
{
  LwErrorBanner *self = g_object_new (LW_TYPE_ERROR_BANNER, NULL);

  self->workspace = workspace;
  g_signal_connect_object (lw_workspace_get_document (workspace), "loaded", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (workspace), "notify::stored-title",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
