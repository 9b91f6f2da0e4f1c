/* Writes the level, the project or a picture of the map for other programs. */
#include "ui/shell/lw-window-private.h"

#include "core/edit/lw-disk.h"
#include "core/edit/lw-level-files.h"
#include "core/export/lw-export.h"
#include "core/study/lw-replay.h"
#include "ui/shell/lw-dialogs.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *name;
  const char *suffix;
  const char *title; /* untranslated */
  gboolean (*write) (LwWindow *self, GFile *file, GError **error);
} Export;

static LwDocument *
document_of (LwWindow *self)
{
  return lw_workspace_get_document (self->workspace);
}

/* Takes @text. */
static gboolean
write_text (GFile *file, char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new_take (text, strlen (text));

  return lw_disk_write (file, bytes, error);
}

/* Never a level that a recorded trace hides. */
static const LwModel *
get_level_in_view (LwWindow *self, GError **error)
{
  if (lw_playback_get_stored_title (lw_workspace_get_playback (self->workspace)) == NULL)
    return lw_document_get_editable_model (document_of (self), error);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       _ ("A recorded trace is in view. Go back to the level to export that."));
  return NULL;
}

static gboolean
write_drawing (LwWindow *self, GFile *file, GError **error)
{
  const LwModel *model = get_level_in_view (self, error);

  return model != NULL && write_text (file, lw_export_text (model, TRUE), error);
}

static gboolean
write_tiled (LwWindow *self, GFile *file, GError **error)
{
  const LwModel *model = get_level_in_view (self, error);

  return model != NULL && lw_export_save_tiled (model, file, error);
}

static gboolean
write_json (LwWindow *self, GFile *file, GError **error)
{
  LwProject *project = lw_document_get_project (document_of (self));
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  char *text = lw_export_project_json (project,
                                       lw_project_get_project_file (project) != NULL
                                           ? lw_project_get_project_file (project)
                                           : lw_document_get_level (document_of (self)),
                                       diagnostics);

  return text != NULL ? write_text (file, text, error)
                      : lw_replay_check_model (NULL, diagnostics, error);
}

static gboolean
write_picture (LwWindow *self, GFile *file, GError **error)
{
  g_autoptr (GBytes) png = NULL;

  if (lw_playback_get_frame (lw_workspace_get_playback (self->workspace)) == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no map in view"));
      return FALSE;
    }
  png = lw_canvas_take_picture (lw_level_page_get_canvas (self->level_page));
  return lw_disk_write (file, png, error);
}

static const Export exports[] = {
  { "text", ".txt", N_ ("Export Level as Text"), write_drawing },
  { "tmj", ".tmj", N_ ("Export Level as Tiled Map"), write_tiled },
  { "json", ".json", N_ ("Export Project as JSON"), write_json },
  { "png", ".png", N_ ("Export Picture of the Map"), write_picture },
};

static const Export *
find_export (const char *name)
{
  for (guint i = 0; i < G_N_ELEMENTS (exports); i++)
    if (g_str_equal (exports[i].name, name))
      return &exports[i];
  return NULL;
}

static void
export_to (LwWindow *self, const Export *export, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *text = g_strdup_printf (_ ("Exported to %s"), name);
  g_autoptr (GError) error = NULL;

  lw_document_flush (document_of (self));
  if (export->write (self, file, &error))
    lw_window_tell (self, text);
  else
    lw_dialogs_show_error (GTK_WINDOW (self), _ ("Could Not Export"), error);
}

static void
on_chosen (GtkWindow *window, GFile *file)
{
  if (file != NULL && LW_WINDOW (window)->workspace != NULL)
    export_to (LW_WINDOW (window), g_object_get_data (G_OBJECT (window), "export"), file);
}

static void
on_export (GSimpleAction *action, GVariant *format, gpointer self)
{
  const Export *export = find_export (g_variant_get_string (format, NULL));
  g_autofree char *title = lw_project_level_title (lw_document_get_level (document_of (self)));
  g_autofree char *stem = lw_level_make_stem (title);
  g_autofree char *name = NULL;

  if (export == NULL)
    return;
  name = g_strconcat (export->write == write_json ? "lurkwright" : stem, export->suffix, NULL);
  g_object_set_data (self, "export", (gpointer) export);
  lw_dialogs_choose_new_file (self, _ (export->title), name, on_chosen);
}

static void
on_export_to (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *format, *location;
  g_autoptr (GFile) file = NULL;

  g_variant_get (parameter, "(&s&s)", &format, &location);
  file = g_file_new_for_commandline_arg (location);
  if (find_export (format) != NULL)
    export_to (self, find_export (format), file);
}

void
lw_window_bind_export_actions (LwWindow *self)
{
  static const GActionEntry entries[] = {
    { "export", on_export, "s" },
    { "export-to", on_export_to, "(ss)" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (G_ACTION_MAP (self), entries[i].name);
  if (self->workspace != NULL)
    g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
