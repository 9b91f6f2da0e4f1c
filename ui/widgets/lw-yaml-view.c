#include "config.h"

#include "ui/widgets/lw-yaml-view.h"

#include "ui/widgets/lw-problem-row.h"
#include "ui/widgets/lw-search-bar.h"
#include "ui/widgets/lw-yaml-completion.h"

struct _LwYamlView
{
  GtkBox parent_instance;
  LwSearchBar *search_bar;
  GtkTextView *view;
};

G_DEFINE_FINAL_TYPE (LwYamlView, lw_yaml_view, GTK_TYPE_BOX)

static const char *const severity_marks[] = {
  [LW_SEVERITY_WARNING] = LW_MARK_WARNING, [LW_SEVERITY_ERROR] = LW_MARK_ERROR
};

static const GdkRGBA severity_tints[] = { [LW_SEVERITY_WARNING] = { 0.9F, 0.65F, 0.04F, 0.15F },
                                          [LW_SEVERITY_ERROR] = { 0.93F, 0.2F, 0.23F, 0.2F } };

static char *
on_mark_tooltip (GtkSourceMarkAttributes *attributes, GtkSourceMark *mark)
{
  return g_strdup (lw_file_buffer_describe_mark (mark));
}

static gboolean
on_query_tooltip (GtkTextView *view, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  GtkTextBuffer *buffer = gtk_text_view_get_buffer (view);
  g_autofree char *text = NULL;
  GtkTextIter iter;

  gtk_text_view_window_to_buffer_coords (view, GTK_TEXT_WINDOW_WIDGET, x, y, &x, &y);
  if (LW_IS_FILE_BUFFER (buffer) && gtk_text_view_get_iter_at_position (view, &iter, NULL, x, y))
    text = lw_file_buffer_describe (LW_FILE_BUFFER (buffer), &iter);
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
add_assistance (LwYamlView *self)
{
  GtkSourceCompletion *completion = gtk_source_view_get_completion (GTK_SOURCE_VIEW (self->view));
  g_autoptr (GtkSourceCompletionProvider) provider = g_object_new (LW_TYPE_YAML_COMPLETION, NULL);

  g_object_set (completion, "show-icons", FALSE, "page-size", 8, NULL);
  gtk_source_completion_add_provider (completion, provider);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->view), TRUE);
  g_signal_connect (self->view, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}

static void
open_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  lw_search_bar_open (LW_YAML_VIEW (widget)->search_bar, g_str_equal (action, "search.replace"));
}

static void
step_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  lw_search_bar_step (LW_YAML_VIEW (widget)->search_bar, g_str_equal (action, "search.next"));
}

static gboolean
close_search (GtkWidget *widget, GVariant *arguments, gpointer user_data)
{
  return lw_search_bar_close (LW_YAML_VIEW (widget)->search_bar);
}

static gboolean
lw_yaml_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LW_YAML_VIEW (widget)->view));
}

static void
lw_yaml_view_class_init (LwYamlViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = lw_yaml_view_grab_focus;
  gtk_source_init ();
  g_type_ensure (GTK_SOURCE_TYPE_VIEW);
  g_type_ensure (LW_TYPE_SEARCH_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/lw-yaml-view.ui");
  gtk_widget_class_bind_template_child (widget_class, LwYamlView, search_bar);
  gtk_widget_class_bind_template_child (widget_class, LwYamlView, view);

  gtk_widget_class_install_action (widget_class, "search.find", NULL, open_search);
  gtk_widget_class_install_action (widget_class, "search.replace", NULL, open_search);
  gtk_widget_class_install_action (widget_class, "search.next", NULL, step_search);
  gtk_widget_class_install_action (widget_class, "search.previous", NULL, step_search);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "search.find",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_h, GDK_CONTROL_MASK, "search.replace",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F3, 0, "search.next", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F3, GDK_SHIFT_MASK, "search.previous",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, close_search, NULL);
}

static void
lw_yaml_view_init (LwYamlView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_search_bar_set_view (self->search_bar, self->view);
  add_assistance (self);
  for (int severity = 0; severity <= LW_SEVERITY_ERROR; severity++)
    {
      g_autoptr (GtkSourceMarkAttributes) attributes = gtk_source_mark_attributes_new ();

      gtk_source_mark_attributes_set_icon_name (attributes, lw_severity_icon_name (severity));
      gtk_source_mark_attributes_set_background (attributes, &severity_tints[severity]);
      g_signal_connect (attributes, "query-tooltip-text", G_CALLBACK (on_mark_tooltip), NULL);
      gtk_source_view_set_mark_attributes (GTK_SOURCE_VIEW (self->view), severity_marks[severity],
                                           attributes, severity);
    }
}

GtkWidget *
lw_yaml_view_new (void)
{
  return g_object_new (LW_TYPE_YAML_VIEW, NULL);
}

void
lw_yaml_view_set_buffer (LwYamlView *self, LwFileBuffer *buffer)
{
  GtkSourceCompletion *completion = gtk_source_view_get_completion (GTK_SOURCE_VIEW (self->view));

  /* Blocking ends a completion that is under way, which would keep its marks in the old buffer. */
  if (gtk_text_view_get_buffer (self->view) != GTK_TEXT_BUFFER (buffer))
    {
      gtk_source_completion_block_interactive (completion);
      gtk_text_view_set_buffer (self->view, GTK_TEXT_BUFFER (buffer));
      gtk_source_completion_unblock_interactive (completion);
    }
  gtk_text_view_set_editable (self->view,
                              buffer != NULL && lw_file_buffer_get_lock (buffer) == NULL);
  lw_search_bar_follow_buffer (self->search_bar);
}

GtkTextView *
lw_yaml_view_get_text_view (LwYamlView *self)
{
  return self->view;
}
