/* Opening, saving and leaving a project, without ever losing changes unasked. */
#include "ui/shell/lw-window-private.h"

#include "core/format/lw-presets.h"
#include "ui/forms/lw-control.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/shell/lw-forms.h"
#include "ui/shell/lw-recent.h"
#include "ui/state/lw-lab.h"

#include <glib/gi18n.h>

static LwProject *
project_of (LwWindow *self)
{
  return lw_document_get_project (lw_workspace_get_document (self->workspace));
}

/* Runs or drops the action that waited for the changes to be settled, if there is one. */
static void
settle (LwWindow *self, gboolean go_on)
{
  const char *action = g_steal_pointer (&self->waiting_action);
  g_autoptr (GVariant) parameter = g_steal_pointer (&self->waiting_parameter);
  g_autoptr (LwWindow) held = g_object_ref (self);

  if (action == NULL || !go_on)
    return;
  held->may_discard = TRUE;
  g_action_group_activate_action (G_ACTION_GROUP (held), action, parameter);
  held->may_discard = FALSE;
}

/* Saving */

static void
finish_saving (LwWindow *self, const GError *error)
{
  lw_window_update_title (self);
  if (error != NULL)
    lw_dialogs_show_error (GTK_WINDOW (self), _ ("Could Not Save"), error);
  settle (self, error == NULL);
}

static void
on_overwrite_answered (GtkWindow *window, LwAnswer answer, GtkWidget *form)
{
  LwWindow *self = LW_WINDOW (window);
  g_autoptr (GError) error = NULL;

  if (answer != LW_ANSWER_DESTROY || self->workspace == NULL)
    {
      settle (self, FALSE);
      return;
    }
  lw_document_save_anyway (lw_workspace_get_document (self->workspace), &error);
  finish_saving (self, error);
}

static void
on_save_folder_chosen (GtkWindow *window, GFile *folder)
{
  LwWindow *self = LW_WINDOW (window);
  g_autoptr (GError) error = NULL;

  if (folder == NULL || self->workspace == NULL)
    {
      settle (self, FALSE);
      return;
    }
  if (lw_document_save (lw_workspace_get_document (self->workspace), folder, &error))
    {
      g_autofree char *name = g_file_get_parse_name (folder);
      g_autofree char *text = g_strdup_printf (_ ("Saved the project in %s"), name);

      lw_recent_add (folder);
      lw_lab_list (lw_workspace_get_lab (self->workspace));
      lw_window_tell (self, text);
    }
  finish_saving (self, error);
}

static void
save_in_place (LwWindow *self)
{
  g_autoptr (GError) error = NULL;

  lw_document_save (lw_workspace_get_document (self->workspace), NULL, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
    {
      LwQuestion question = { _ ("Replace the Changes on Disk?"), error->message,
                              .destroy = _ ("_Save Anyway") };

      lw_dialogs_ask (GTK_WINDOW (self), &question, on_overwrite_answered);
    }
  else
    finish_saving (self, error);
}

static void
on_outside_answered (GtkWindow *window, LwAnswer answer, GtkWidget *form)
{
  LwWindow *self = LW_WINDOW (window);
  g_auto (GStrv) paths = NULL;

  if (answer != LW_ANSWER_DESTROY || self->workspace == NULL)
    {
      settle (self, FALSE);
      return;
    }
  paths = lw_project_list_writes_outside (project_of (self));
  for (char **path = paths; *path != NULL; path++)
    g_hash_table_add (self->allowed_outside, g_strdup (*path));
  save_in_place (self);
}

/* Returns whether there was anything to ask. */
static gboolean
ask_about_outside (LwWindow *self)
{
  g_auto (GStrv) paths = lw_project_list_writes_outside (project_of (self));
  g_autoptr (GString) body = g_string_new (
      _ ("The project includes or links to files outside its folder. Saving will write to:"));
  LwQuestion question = { _ ("Save Outside the Project?"), .destroy = _ ("_Save") };
  gsize opening = body->len;

  for (char **path = paths; *path != NULL; path++)
    if (!g_hash_table_contains (self->allowed_outside, *path))
      {
        g_autofree char *name = g_filename_display_name (*path);

        g_string_append_printf (body, "\n%s", name);
      }
  question.body = body->str;
  if (body->len > opening)
    lw_dialogs_ask (GTK_WINDOW (self), &question, on_outside_answered);
  return body->len > opening;
}

static void
save (LwWindow *self)
{
  lw_control_finish_typing (GTK_ROOT (self));
  if (lw_project_needs_folder (project_of (self)))
    lw_dialogs_choose_folder (GTK_WINDOW (self), _ ("Choose a Folder for the Project’s Files"),
                              _ ("_Save"), on_save_folder_chosen);
  else if (!ask_about_outside (self))
    save_in_place (self);
}

static void
on_leave_answered (GtkWindow *window, LwAnswer answer, GtkWidget *form)
{
  if (answer == LW_ANSWER_ACCEPT)
    save (LW_WINDOW (window));
  else
    settle (LW_WINDOW (window), answer == LW_ANSWER_DESTROY);
}

gboolean
lw_window_may_leave (LwWindow *self, const char *action, GVariant *parameter)
{
  LwQuestion question = { _ ("Save Changes?"),
                          _ ("The project has changes that will be lost unless they are saved."),
                          _ ("_Save"), _ ("_Discard") };

  if (self->workspace == NULL || self->may_discard
      || !lw_project_is_modified (project_of (self), NULL))
    return TRUE;
  if (self->waiting_action == NULL)
    {
      self->waiting_action = action;
      self->waiting_parameter = parameter != NULL ? g_variant_ref (parameter) : NULL;
      lw_dialogs_ask (GTK_WINDOW (self), &question, on_leave_answered);
    }
  return FALSE;
}

/* Opening */

gboolean
lw_window_open (LwWindow *self, GFile *location, GError **error)
{
  LwProject *project = lw_project_open (location, error);

  if (project == NULL)
    return FALSE;
  if (!lw_project_needs_folder (project))
    lw_recent_add (lw_project_get_project_file (project) != NULL ? lw_project_get_folder (project)
                                                                 : location);
  lw_window_set_project (self, project);
  lw_window_recover_project (self);
  return TRUE;
}

void
lw_window_open_chosen (GtkWindow *window, GFile *location)
{
  g_autofree char *uri = location != NULL ? g_file_get_uri (location) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.open-location", "s", uri);
}

/* Actions */

static void
on_open_location (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) location = g_file_new_for_commandline_arg (g_variant_get_string (uri, NULL));
  g_autoptr (GError) error = NULL;

  if (lw_window_takes_for_foreign (location))
    lw_window_open_foreign (self, location);
  else if (lw_window_may_leave (self, "open-location", uri)
           && !lw_window_open (self, location, &error))
    lw_dialogs_show_error (self, _ ("Could Not Open"), error);
}

static void
on_open_folder (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_dialogs_choose_folder (self, _ ("Open a Project"), _ ("_Open"), lw_window_open_chosen);
}

static void
on_open_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_dialogs_choose_file (self, _ ("Open a Level, a Map or a Trace"), LW_FILES_ALL_KINDS,
                          lw_window_open_chosen);
}

static void
on_new_project (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_forms_new_project (self);
}

static void
on_create_project (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_auto (GStrv) presets = lw_presets_list ();
  const char *preset = g_variant_get_string (parameter, NULL);

  if (g_strv_contains ((const char *const *) presets, preset)
      && lw_window_may_leave (self, "create-project", parameter))
    lw_window_set_project (self, lw_project_new (preset));
}

static void
on_close_project (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (lw_window_may_leave (self, "close-project", NULL))
    lw_window_set_project (self, NULL);
}

static void
on_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

static void
on_save (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  save (self);
}

void
lw_window_add_file_actions (LwWindow *self)
{
  static const GActionEntry entries[] = {
    { "new-project", on_new_project },          { "create-project", on_create_project, "s" },
    { "open-folder", on_open_folder },          { "open-file", on_open_file },
    { "open-location", on_open_location, "s" }, { "save", on_save },
    { "close-project", on_close_project },      { "close", on_close },
  };

  self->allowed_outside = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
