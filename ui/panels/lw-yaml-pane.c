#include "config.h"

#include "ui/panels/lw-yaml-pane.h"

#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-problem-row.h"
#include "ui/widgets/lw-yaml-view.h"

#define MAX_LISTED_PROBLEMS 50

struct _LwYamlPane
{
  GtkBox parent_instance;
  LwDocument *document;
  LwFileBuffer *buffer; /* the view's */
  GStrv names;          /* what `files` holds */
  gboolean filling;     /* the chooser is being changed, and not by the user */
  guint scroll_source;
  gboolean scroll_to_top;
  GtkDropDown *chooser;
  GtkStringList *files;
  GtkInscription *note; /* a label that wraps would give the pane no settled least height */
  LwYamlView *editor;
  GtkTextView *view; /* the editor's */
  GtkWidget *problems_window;
  GtkListBox *problems;
};

G_DEFINE_FINAL_TYPE (LwYamlPane, lw_yaml_pane, GTK_TYPE_BOX)

static void
scroll_to_cursor (LwYamlPane *self, gboolean to_top)
{
  gtk_text_view_scroll_to_mark (
      self->view, gtk_text_buffer_get_insert (GTK_TEXT_BUFFER (self->buffer)), 0.1, to_top, 1, 0.1);
}

static void
on_settled (gpointer user_data)
{
  LwYamlPane *self = user_data;

  self->scroll_source = 0;
  scroll_to_cursor (self, self->scroll_to_top);
  self->scroll_to_top = FALSE;
}

/* Where a line lies is known only once the view has measured those above it, which it does at a
 * higher priority. */
static void
scroll_when_settled (LwYamlPane *self, gboolean to_top)
{
  self->scroll_to_top |= to_top;
  if (self->scroll_source == 0)
    self->scroll_source = g_idle_add_once (on_settled, self);
}

/* The list of problems takes its room from the view, and must not hide the line being typed. */
static void
on_view_resized (LwYamlPane *self)
{
  if (gtk_widget_is_focus (GTK_WIDGET (self->view)))
    scroll_when_settled (self, FALSE);
}

static void
show_file (LwYamlPane *self, const char *file)
{
  const char *lock;

  if (self->buffer == NULL || !g_str_equal (file, lw_file_buffer_get_file (self->buffer)))
    {
      g_autoptr (LwFileBuffer) buffer = lw_file_buffer_new (self->document, file);

      lw_yaml_view_set_buffer (self->editor, buffer);
      self->buffer = buffer;
      gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
    }
  else if (lw_file_buffer_update (self->buffer))
    scroll_to_cursor (self, FALSE);

  lock = lw_file_buffer_get_lock (self->buffer);
  gtk_text_view_set_editable (self->view, lock == NULL);
  gtk_inscription_set_text (self->note, lock);
  gtk_widget_set_visible (GTK_WIDGET (self->note), lock != NULL);

  self->filling = TRUE;
  for (guint i = 0; self->names[i] != NULL; i++)
    if (g_str_equal (self->names[i], file))
      gtk_drop_down_set_selected (self->chooser, i);
  self->filling = FALSE;
}

static void
on_file_chosen (LwYamlPane *self)
{
  if (!self->filling && self->names != NULL)
    show_file (self, self->names[gtk_drop_down_get_selected (self->chooser)]);
}

static void
list_files (LwYamlPane *self)
{
  g_auto (GStrv) old_names = self->names;

  self->names = lw_document_list_files (self->document);
  if (old_names != NULL
      && g_strv_equal ((const char *const *) old_names, (const char *const *) self->names))
    return;
  self->filling = TRUE;
  gtk_string_list_splice (self->files, 0, g_list_model_get_n_items (G_LIST_MODEL (self->files)),
                          (const char *const *) self->names);
  self->filling = FALSE;
}

static void
list_problems (LwYamlPane *self)
{
  const LwDiagnostics *problems = lw_document_get_diagnostics (self->document);
  guint length = MIN (lw_diagnostics_get_length (problems), MAX_LISTED_PROBLEMS);
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->problems))) != NULL)
    gtk_list_box_remove (self->problems, row);
  for (guint i = 0; i < length; i++)
    gtk_list_box_append (self->problems, lw_problem_row_new (lw_diagnostics_get (problems, i)));
  gtk_widget_set_visible (self->problems_window, length > 0);
}

static void
on_problem_activated (LwYamlPane *self, GtkListBoxRow *row)
{
  lw_yaml_pane_reveal (self, &lw_diagnostics_get (lw_document_get_diagnostics (self->document),
                                                  gtk_list_box_row_get_index (row))
                                  ->span);
}

static void
update (LwYamlPane *self)
{
  const char *shown = lw_file_buffer_get_file (self->buffer);

  list_files (self);
  show_file (self, g_strv_contains ((const char *const *) self->names, shown)
                       ? shown
                       : lw_document_get_level (self->document));
  list_problems (self);
}

static void
on_search_clicked (LwYamlPane *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self->editor), "search.replace", NULL);
}

static gboolean
lw_yaml_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LW_YAML_PANE (widget)->view));
}

static void
lw_yaml_pane_dispose (GObject *object)
{
  LwYamlPane *self = LW_YAML_PANE (object);

  g_clear_handle_id (&self->scroll_source, g_source_remove);
  g_clear_pointer (&self->names, g_strfreev);
  G_OBJECT_CLASS (lw_yaml_pane_parent_class)->dispose (object);
}

static void
lw_yaml_pane_class_init (LwYamlPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_yaml_pane_dispose;
  widget_class->grab_focus = lw_yaml_pane_grab_focus;
  g_type_ensure (LW_TYPE_YAML_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-yaml-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, LwYamlPane, chooser);
  gtk_widget_class_bind_template_child (widget_class, LwYamlPane, files);
  gtk_widget_class_bind_template_child (widget_class, LwYamlPane, note);
  gtk_widget_class_bind_template_child (widget_class, LwYamlPane, editor);
  gtk_widget_class_bind_template_callback (widget_class, on_search_clicked);
  gtk_widget_class_bind_template_child (widget_class, LwYamlPane, problems_window);
  gtk_widget_class_bind_template_child (widget_class, LwYamlPane, problems);
  gtk_widget_class_bind_template_callback (widget_class, on_file_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_problem_activated);
}

static void
lw_yaml_pane_init (LwYamlPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_drop_down_name_button (self->chooser);
  self->view = lw_yaml_view_get_text_view (self->editor);
  g_signal_connect_object (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)),
                           "notify::page-size", G_CALLBACK (on_view_resized), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
lw_yaml_pane_new (LwWorkspace *workspace)
{
  LwYamlPane *self = g_object_new (LW_TYPE_YAML_PANE, NULL);
  LwDocument *document = lw_workspace_get_document (workspace);
  const LwDiagnostic *error = lw_document_get_first_error (document);

  self->document = document;
  list_files (self);
  list_problems (self);
  if (error != NULL)
    lw_yaml_pane_reveal (self, &error->span);
  else
    show_file (self, lw_document_get_monsters_file (document));
  g_signal_connect_object (document, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
lw_yaml_pane_reveal (LwYamlPane *self, const LwSpan *span)
{
  show_file (self, span->file);
  lw_file_buffer_place_cursor (self->buffer, span);
  scroll_when_settled (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}
