#include "config.h"

#include "ui/widgets/lw-search-bar.h"

#include "ui/widgets/lw-file-buffer.h"

#include <glib/gi18n.h>

struct _LwSearchBar
{
  GtkBox parent_instance;
  GtkTextView *view;
  GtkSourceSearchContext *search; /* NULL while the bar is closed */
  GtkSourceSearchSettings *settings;
  GtkEditable *entry;
  GtkEditable *replacement;
  GtkWidget *replace_row;
  GtkLabel *status;
};

G_DEFINE_FINAL_TYPE (LwSearchBar, lw_search_bar, GTK_TYPE_BOX)

static GtkTextBuffer *
buffer_of (LwSearchBar *self)
{
  return gtk_text_view_get_buffer (self->view);
}

static void
show_status (LwSearchBar *self, const char *text, gboolean is_error)
{
  gtk_label_set_text (self->status, text);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->status), is_error ? text : NULL);
  (is_error ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self->status),
                                                                       "error");
}

static void
count_matches (LwSearchBar *self)
{
  g_autoptr (GError) error = gtk_source_search_context_get_regex_error (self->search);
  int count = gtk_source_search_context_get_occurrences_count (self->search);
  g_autofree char *text = NULL;
  GtkTextIter start, end;
  int position;

  gtk_text_buffer_get_selection_bounds (buffer_of (self), &start, &end);
  position = gtk_source_search_context_get_occurrence_position (self->search, &start, &end);
  if (error != NULL)
    text = g_strdup (error->message);
  else if (count < 0 || *gtk_editable_get_text (self->entry) == '\0')
    text = g_strdup ("");
  else if (count == 0)
    text = g_strdup (_ ("No matches"));
  else if (position > 0)
    text = g_strdup_printf (_ ("Match %d of %d"), position, count);
  else
    text = g_strdup_printf (ngettext ("%d match", "%d matches", count), count);
  show_status (self, text, error != NULL);
}

static void
select_match (LwSearchBar *self, const GtkTextIter *from, gboolean forward)
{
  GtkTextIter start, end;

  if ((forward ? gtk_source_search_context_forward
               : gtk_source_search_context_backward) (self->search, from, &start, &end, NULL))
    {
      gtk_text_buffer_select_range (buffer_of (self), &start, &end);
      gtk_text_view_scroll_to_mark (self->view, gtk_text_buffer_get_insert (buffer_of (self)), 0.2,
                                    FALSE, 0, 0);
    }
  count_matches (self);
}

/* A match that is selected already stays so. */
static void
select_nearest (LwSearchBar *self)
{
  GtkTextIter start;

  if (self->search == NULL)
    return;
  gtk_text_buffer_get_selection_bounds (buffer_of (self), &start, NULL);
  select_match (self, &start, TRUE);
}

static void
on_entry_changed (LwSearchBar *self)
{
  gtk_source_search_settings_set_search_text (self->settings, gtk_editable_get_text (self->entry));
  select_nearest (self);
}

static void
on_entry_activated (LwSearchBar *self)
{
  lw_search_bar_step (self, TRUE);
}

static LwProject *
project_of (LwSearchBar *self)
{
  return lw_document_get_project (lw_file_buffer_get_document (LW_FILE_BUFFER (buffer_of (self))));
}

static void
replace_one (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwSearchBar *self = LW_SEARCH_BAR (widget);
  g_autoptr (GError) error = NULL;
  GtkTextIter start, end;

  gtk_text_buffer_get_selection_bounds (buffer_of (self), &start, &end);
  lw_project_begin_step (project_of (self), _ ("Replace"));
  if (gtk_source_search_context_replace (self->search, &start, &end,
                                         gtk_editable_get_text (self->replacement), -1, &error))
    start = end;
  lw_project_end_step (project_of (self));
  if (error != NULL)
    show_status (self, error->message, TRUE);
  else
    select_match (self, &start, TRUE);
}

static void
replace_all (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwSearchBar *self = LW_SEARCH_BAR (widget);
  g_autoptr (GError) error = NULL;

  lw_project_begin_step (project_of (self), _ ("Replace All"));
  gtk_source_search_context_replace_all (self->search, gtk_editable_get_text (self->replacement),
                                         -1, &error);
  lw_project_end_step (project_of (self));
  if (error != NULL)
    show_status (self, error->message, TRUE);
}

static void
on_replacement_activated (GtkWidget *self)
{
  gtk_widget_activate_action (self, "replace.one", NULL);
}

static void
update_actions (LwSearchBar *self)
{
  gboolean may_replace = self->search != NULL && gtk_text_view_get_editable (self->view);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replace.one", may_replace);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replace.all", may_replace);
}

static void
drop_search (LwSearchBar *self)
{
  if (self->search != NULL)
    g_signal_handlers_disconnect_by_data (self->search, self);
  g_clear_object (&self->search);
}

static void
lw_search_bar_dispose (GObject *object)
{
  drop_search (LW_SEARCH_BAR (object));
  G_OBJECT_CLASS (lw_search_bar_parent_class)->dispose (object);
}

static void
lw_search_bar_class_init (LwSearchBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_search_bar_dispose;
  g_type_ensure (GTK_SOURCE_TYPE_SEARCH_SETTINGS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/widgets/lw-search-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LwSearchBar, settings);
  gtk_widget_class_bind_template_child (widget_class, LwSearchBar, entry);
  gtk_widget_class_bind_template_child (widget_class, LwSearchBar, replacement);
  gtk_widget_class_bind_template_child (widget_class, LwSearchBar, replace_row);
  gtk_widget_class_bind_template_child (widget_class, LwSearchBar, status);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_replacement_activated);
  gtk_widget_class_bind_template_callback (widget_class, select_nearest);
  gtk_widget_class_bind_template_callback (widget_class, lw_search_bar_close);
  gtk_widget_class_install_action (widget_class, "replace.one", NULL, replace_one);
  gtk_widget_class_install_action (widget_class, "replace.all", NULL, replace_all);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_SHIFT_MASK,
                                       "search.previous", NULL);
}

static void
lw_search_bar_init (LwSearchBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
lw_search_bar_set_view (LwSearchBar *self, GtkTextView *view)
{
  self->view = view;
  g_signal_connect_object (view, "notify::editable", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
}

void
lw_search_bar_follow_buffer (LwSearchBar *self)
{
  drop_search (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self)) && LW_IS_FILE_BUFFER (buffer_of (self)))
    {
      self->search = gtk_source_search_context_new (GTK_SOURCE_BUFFER (buffer_of (self)),
                                                    self->settings);
      g_signal_connect_swapped (self->search, "notify", G_CALLBACK (count_matches), self);
    }
  update_actions (self);
}

/* A selection within one line is what to look for, unless it is a match already. */
static void
adopt_selection (LwSearchBar *self)
{
  g_autofree char *text = NULL;
  GtkTextIter start, end;

  if (self->search == NULL || !gtk_text_buffer_get_selection_bounds (buffer_of (self), &start, &end)
      || gtk_text_iter_get_line (&start) != gtk_text_iter_get_line (&end)
      || gtk_source_search_settings_get_regex_enabled (self->settings))
    return;
  text = gtk_text_iter_get_text (&start, &end);
  gtk_editable_set_text (self->entry, text);
}

void
lw_search_bar_open (LwSearchBar *self, gboolean to_replace)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  gtk_widget_set_visible (self->replace_row, to_replace);
  if (self->search == NULL)
    lw_search_bar_follow_buffer (self);
  adopt_selection (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  gtk_editable_select_region (self->entry, 0, -1);
}

gboolean
lw_search_bar_close (LwSearchBar *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  lw_search_bar_follow_buffer (self);
  return TRUE;
}

void
lw_search_bar_step (LwSearchBar *self, gboolean forward)
{
  GtkTextIter start, end;

  if (self->search == NULL)
    lw_search_bar_open (self, FALSE);
  gtk_text_buffer_get_selection_bounds (buffer_of (self), &start, &end);
  if (self->search != NULL)
    select_match (self, forward ? &end : &start, forward);
}
