#include "ui/forms/lw-definition-text.h"

#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-yaml-view.h"

#include <glib/gi18n.h>

struct _LwDefinitionText
{
  GtkBox parent_instance;
  LwDocument *document;
  LwFileBuffer *buffer; /* the view's */
  char *file;
  LwSpan wanted;
  gboolean must_move; /* to `wanted`, when next in sight */
  guint scroll_source;
  GtkLabel *title;
  LwYamlView *editor;
  GtkTextView *view;
};

G_DEFINE_FINAL_TYPE (LwDefinitionText, lw_definition_text, GTK_TYPE_BOX)

static void
scroll_to_cursor (LwDefinitionText *self, gboolean to_top)
{
  gtk_text_view_scroll_to_mark (self->view,
                                gtk_text_buffer_get_insert (GTK_TEXT_BUFFER (self->buffer)), 0.05,
                                to_top, 1, 0.05);
}

static void
on_measured (gpointer user_data)
{
  LwDefinitionText *self = user_data;

  self->scroll_source = 0;
  scroll_to_cursor (self, TRUE);
}

static void
update (LwDefinitionText *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || self->file == NULL)
    return;

  if (self->buffer == NULL || !g_str_equal (self->file, lw_file_buffer_get_file (self->buffer)))
    {
      g_autoptr (LwFileBuffer) buffer = lw_file_buffer_new (self->document, self->file);

      gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
      lw_yaml_view_set_buffer (self->editor, buffer);
      self->buffer = buffer;
    }
  else if (lw_file_buffer_update (self->buffer) && !self->must_move)
    scroll_to_cursor (self, FALSE);
  gtk_text_view_set_editable (self->view, lw_file_buffer_get_lock (self->buffer) == NULL);
  gtk_label_set_text (self->title, self->file);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->title), lw_file_buffer_get_lock (self->buffer));

  if (!self->must_move)
    return;
  self->must_move = FALSE;
  lw_file_buffer_place_cursor (self->buffer, &self->wanted);
  /* Where a line lies is known only once the view has measured those above it. */
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (on_measured, self);
}

void
lw_definition_text_show (LwDefinitionText *self, const LwSpan *span)
{
  if (gtk_widget_is_focus (GTK_WIDGET (self->view)) && g_strcmp0 (self->file, span->file) == 0)
    return;
  g_free (self->file);
  self->file = g_strdup (span->file);
  self->wanted = (LwSpan){ self->file, span->start, span->end };
  self->must_move = TRUE;
  update (self);
}

static void
lw_definition_text_dispose (GObject *object)
{
  LwDefinitionText *self = LW_DEFINITION_TEXT (object);

  g_clear_handle_id (&self->scroll_source, g_source_remove);
  g_clear_pointer (&self->file, g_free);
  G_OBJECT_CLASS (lw_definition_text_parent_class)->dispose (object);
}

static void
lw_definition_text_class_init (LwDefinitionTextClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lw_definition_text_dispose;
}

static void
lw_definition_text_init (LwDefinitionText *self)
{
  self->title = lw_label_new (NULL, "file-title");
  gtk_label_set_ellipsize (self->title, PANGO_ELLIPSIZE_MIDDLE);
  self->editor = LW_YAML_VIEW (lw_yaml_view_new ());
  self->view = lw_yaml_view_get_text_view (self->editor);
  gtk_widget_set_vexpand (GTK_WIDGET (self->editor), TRUE);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->title));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->editor));
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
lw_definition_text_new (LwWorkspace *workspace)
{
  LwDefinitionText *self = g_object_new (LW_TYPE_DEFINITION_TEXT, "orientation",
                                         GTK_ORIENTATION_VERTICAL, NULL);

  self->document = lw_workspace_get_document (workspace);
  g_signal_connect_object (self->document, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
