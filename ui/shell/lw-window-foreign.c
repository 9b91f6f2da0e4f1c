/* Other programs' maps and traces, however they reach the window. */
#include "ui/shell/lw-window-private.h"

#include "core/format/lw-presets.h"
#include "core/listen/lw-trace-file.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/shell/lw-forms.h"
#include "ui/shell/lw-import-dialog.h"

#include <glib/gi18n.h>

gboolean
lw_window_takes_for_foreign (GFile *location)
{
  g_autofree char *name = g_file_get_basename (location);

  return name != NULL && !lw_project_is_yaml_name (name)
         && g_file_query_file_type (location, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_REGULAR;
}

/* Maps */

static void
on_imported (LwWindow *self, const char *first, guint count, LwImporter *importer)
{
  LwProject *fresh = lw_importer_steal_new_project (importer);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Imported %u level", "Imported %u levels", count), count);

  if (fresh != NULL)
    lw_window_set_project (self, fresh);
  lw_document_flush (lw_workspace_get_document (self->workspace));
  lw_forms_open_new_level (self, first);
  lw_window_tell_edit (self, text);
}

static void
import_maps (LwWindow *self, GFile *file)
{
  g_autoptr (LwImporter) importer = lw_importer_new (
      file, self->workspace != NULL ? lw_workspace_get_document (self->workspace) : NULL);

  g_signal_connect_object (importer, "imported", G_CALLBACK (on_imported), self, G_CONNECT_SWAPPED);
  g_set_weak_pointer (&self->import_dialog, lw_import_dialog_new (GTK_WINDOW (self), importer));
  gtk_window_present (self->import_dialog);
}

/* Traces */

static void
on_trace_refused (LwWindow *self, const GError *error)
{
  lw_dialogs_show_error (GTK_WINDOW (self), _ ("Could Not Open"), error);
}

static void
leave_empty_project (LwWindow *self)
{
  if (!lw_project_is_modified (
          lw_document_get_project (lw_workspace_get_document (self->workspace)), NULL))
    lw_window_set_project (self, NULL);
}

/* A trace is shown over a project, so without one it gets a new one. */
static void
follow_trace (LwWindow *self, GFile *file)
{
  g_autofree char *preset = self->workspace == NULL ? lw_presets_get_default () : NULL;
  LwFollower *follower;

  if (preset != NULL)
    lw_window_set_project (self, lw_project_new (preset));
  follower = lw_workspace_get_follower (self->workspace);
  g_signal_handlers_disconnect_by_func (follower, on_trace_refused, self);
  g_signal_handlers_disconnect_by_func (follower, leave_empty_project, self);
  g_signal_connect_object (follower, "refused", G_CALLBACK (on_trace_refused), self,
                           G_CONNECT_SWAPPED);
  if (preset != NULL)
    g_signal_connect_object (follower, "refused", G_CALLBACK (leave_empty_project), self,
                             G_CONNECT_SWAPPED);

  lw_comparison_close (lw_workspace_get_comparison (self->workspace));
  lw_follower_open (follower, file);
  lw_window_show_level_page (self);
}

void
lw_window_open_foreign (LwWindow *self, GFile *location)
{
  lw_window_close_import (self);
  if (lw_trace_file_recognize (location))
    follow_trace (self, location);
  else
    import_maps (self, location);
}

void
lw_window_close_import (LwWindow *self)
{
  GtkWindow *dialog = self->import_dialog;

  g_clear_weak_pointer (&self->import_dialog);
  if (dialog != NULL)
    gtk_window_destroy (dialog);
}

/* Ways in */

static void
on_trace_chosen (GtkWindow *window, GFile *file)
{
  if (file != NULL)
    follow_trace (LW_WINDOW (window), file);
}

static void
on_import (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_dialogs_choose_file (self, _ ("Import Maps"), LW_FILES_MAPS, lw_window_open_chosen);
}

static void
on_open_trace (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_dialogs_choose_file (self, _ ("Open a Game’s Trace"), LW_FILES_TRACES, on_trace_chosen);
}

/* The first file opens here, and each of the others in a window of its own. */
static gboolean
on_drop (GtkWindow *window, const GValue *value, double x, double y)
{
  g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

  if (files == NULL)
    return FALSE;
  lw_window_open_chosen (window, files->data);
  for (const GSList *other = files->next; other != NULL; other = other->next)
    lw_window_present_new (gtk_window_get_application (window), other->data);
  return TRUE;
}

void
lw_window_welcome_foreign_files (LwWindow *self)
{
  static const GActionEntry entries[] = { { "import", on_import },
                                          { "open-trace", on_open_trace } };
  GtkDropTarget *target = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);

  /* Before the YAML pane, which would take a file's address for text. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (target), GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
