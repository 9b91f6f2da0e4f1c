/* The window's commands for selected cells, the clipboard, stamps and the map's size. */
#include "ui/shell/lw-window-private.h"

#include "core/edit/lw-sketch.h"
#include "core/edit/lw-stamp-file.h"
#include "ui/canvas/tools/lw-area-commands.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/shell/lw-resize-form.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define MOST_UNKNOWN_SHOWN 20

typedef struct
{
  LwWindow *window;
  LwWorkspace *workspace; /* weak: the project may be closed before the clipboard answers */
  gboolean as_level;
  gboolean is_yaml;
} Pasting;

static LwDocument *
document_of (LwWindow *self)
{
  return lw_workspace_get_document (self->workspace);
}

static LwProject *
project_of (LwWindow *self)
{
  return lw_document_get_project (document_of (self));
}

static gboolean
put_on_clipboard (LwWindow *self)
{
  g_autoptr (LwStamp) stamp = lw_command_capture (self->workspace);
  const LwModel *model = lw_document_get_model (document_of (self));
  g_autoptr (GdkContentProvider) both = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *sketch = NULL;
  char *yaml;

  if (stamp == NULL)
    return FALSE;
  sketch = lw_sketch_write (stamp, model);
  yaml = lw_stamp_to_yaml (stamp, model, NULL);
  bytes = g_bytes_new_take (yaml, strlen (yaml));
  both = gdk_content_provider_new_union (
      (GdkContentProvider *[]){ gdk_content_provider_new_for_bytes (LW_STAMP_MIME_TYPE, bytes),
                                gdk_content_provider_new_typed (G_TYPE_STRING, sketch) },
      2);
  return gdk_clipboard_set_content (gtk_widget_get_clipboard (GTK_WIDGET (self)), both);
}

static void
copy (LwWindow *self)
{
  put_on_clipboard (self);
}

static void
cut (LwWindow *self)
{
  if (put_on_clipboard (self))
    lw_command_clear (self->workspace);
}

static void
take_stamp (LwWindow *self, LwStamp *stamp)
{
  lw_selection_take_area (lw_workspace_get_selection (self->workspace), NULL);
  lw_toolbox_take_stamp (lw_workspace_get_toolbox (self->workspace), stamp);
  lw_window_show_level_page (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->level_page));
}

static LwStamp *
read_sketch (LwWindow *self, GBytes *bytes, const LwModel *model, GError **error)
{
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (GString) unknown = g_string_new (NULL);
  LwStamp *stamp = lw_sketch_read (text != NULL ? text : "", model, unknown, error);
  g_autofree char *shown = g_utf8_substring (
      unknown->str, 0, MIN (g_utf8_strlen (unknown->str, -1), MOST_UNKNOWN_SHOWN));
  g_autofree char *message = g_strdup_printf (_ ("Unknown characters were read as floor: %s"),
                                              shown);

  if (unknown->len > 0)
    lw_window_tell (self, message);
  return stamp;
}

static gboolean
use_pasted (const Pasting *pasting, GBytes *bytes, GError **error)
{
  LwWindow *self = pasting->window;
  LwModel *open = lw_document_get_model (document_of (self));
  g_autoptr (LwModel) model = NULL;
  g_autoptr (LwStamp) stamp = NULL;
  g_autofree char *file = NULL;

  if (open != NULL)
    model = pasting->as_level ? lw_level_load_definitions (project_of (self), open, NULL, error)
                              : lw_model_ref (open);
  if (model != NULL)
    stamp = pasting->is_yaml ? lw_stamp_from_yaml (bytes, error)
                             : read_sketch (self, bytes, model, error);
  if (stamp == NULL)
    return FALSE;
  if (!pasting->as_level)
    {
      take_stamp (self, g_steal_pointer (&stamp));
      return TRUE;
    }
  file = lw_level_create_stamped (project_of (self), model, _ ("Pasted"), stamp, error);
  lw_document_flush (document_of (self));
  return file != NULL
         && gtk_widget_activate_action (GTK_WIDGET (self), "win.open-level", "s", file);
}

/* @bytes is NULL if the clipboard could not be read. */
static void
finish_pasting (Pasting *pasting, GBytes *bytes)
{
  gboolean is_open = pasting->workspace != NULL && pasting->workspace == pasting->window->workspace;
  g_autoptr (GError) error = NULL;

  if (is_open && bytes == NULL)
    lw_window_tell (pasting->window, _ ("The clipboard holds no text"));
  else if (is_open && !use_pasted (pasting, bytes, &error) && error != NULL)
    lw_window_tell (pasting->window, error->message);
  g_clear_weak_pointer (&pasting->workspace);
  g_object_unref (pasting->window);
  g_free (pasting);
}

static void
on_clipboard_read (GObject *sink, GAsyncResult *result, gpointer pasting)
{
  g_autoptr (GBytes)
      bytes = g_output_stream_splice_finish (G_OUTPUT_STREAM (sink), result, NULL) >= 0
                  ? g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (sink))
                  : NULL;

  finish_pasting (pasting, bytes);
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  const char *type = NULL;
  g_autoptr (GInputStream)
      source = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, &type, NULL);
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new_resizable ();
  Pasting *pasting = user_data;

  pasting->is_yaml = g_strcmp0 (type, LW_STAMP_MIME_TYPE) == 0;
  if (source == NULL)
    finish_pasting (pasting, NULL);
  else
    g_output_stream_splice_async (
        sink, source, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
        G_PRIORITY_DEFAULT, NULL, on_clipboard_read, pasting);
}

static void
read_clipboard (LwWindow *self, gboolean as_level)
{
  static const char *types[] = { LW_STAMP_MIME_TYPE, "text/plain;charset=utf-8", "text/plain",
                                 NULL };
  Pasting *pasting = g_new (Pasting, 1);

  *pasting = (Pasting){ g_object_ref (self), .as_level = as_level };
  g_set_weak_pointer (&pasting->workspace, self->workspace);
  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), types, G_PRIORITY_DEFAULT,
                            NULL, on_clipboard_opened, pasting);
}

static void
paste (LwWindow *self)
{
  read_clipboard (self, FALSE);
}

static void
paste_as_level (LwWindow *self)
{
  read_clipboard (self, TRUE);
}

static void
select_all (LwWindow *self)
{
  lw_command_select_all (self->workspace);
}

static void
select_none (LwWindow *self)
{
  lw_selection_take_area (lw_workspace_get_selection (self->workspace), NULL);
}

static void
crop (LwWindow *self)
{
  lw_command_crop (self->workspace);
}

static gboolean
holds_stamp (LwWindow *self)
{
  return lw_tool_in_hand (lw_workspace_get_toolbox (self->workspace)) == &lw_stamp_tool;
}

static void
on_stamp_named (GtkWindow *window, LwAnswer answer, GtkWidget *entry)
{
  LwWindow *self = LW_WINDOW (window);
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (entry))));
  g_autoptr (LwStamp) captured = NULL;
  g_autoptr (GError) error = NULL;
  const LwStamp *stamp;

  if (answer != LW_ANSWER_ACCEPT
      || !g_action_group_get_action_enabled (G_ACTION_GROUP (self), "save-stamp"))
    return;
  captured = holds_stamp (self) ? NULL : lw_command_capture (self->workspace);
  stamp = holds_stamp (self) ? lw_toolbox_get_stamp (lw_workspace_get_toolbox (self->workspace))
                             : captured;
  if (stamp != NULL
      && !lw_stamps_save (project_of (self), lw_document_get_model (document_of (self)), stamp,
                          name, &error))
    lw_window_tell (self, error->message);
}

static void
save_stamp (LwWindow *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Name"),
                                   "activates-default", TRUE, NULL);
  LwQuestion question = { _ ("Save Stamp"),
                          _ ("The palette will offer it on every level of this project."),
                          _ ("_Save"), .form = entry, .required = GTK_EDITABLE (entry) };

  lw_accessible_set_name (entry, _ ("Name"));
  lw_dialogs_ask (GTK_WINDOW (self), &question, on_stamp_named);
}

static void
choose_stamp (LwWindow *self, const char *name)
{
  g_autoptr (GError) error = NULL;
  LwStamp *stamp = lw_stamps_load (project_of (self), name, &error);

  if (stamp != NULL)
    take_stamp (self, stamp);
  else
    lw_window_tell (self, error->message);
}

static void
delete_stamp (LwWindow *self, const char *name)
{
  g_autofree char *message = g_strdup_printf (_ ("Deleted the stamp “%s”"), name);
  g_autoptr (GError) error = NULL;

  if (lw_stamps_delete (project_of (self), name, &error))
    lw_window_tell_edit (self, message);
  else
    lw_window_tell (self, error->message);
}

typedef enum
{
  HAS_MODEL = 1 << 0, /* outside a playtest, as are the rest */
  HAS_MAP = 1 << 1,
  HAS_AREA = 1 << 2,
  HAS_PIECE = 1 << 3, /* selected cells, or a stamp in hand */
} Needs;

static const struct
{
  const char *name;
  Needs needs;
  LwTurning turning; /* for those that have no function */
  void (*run) (LwWindow *self);
  void (*run_named) (LwWindow *self, const char *name);
} commands[] = {
  { "cut", HAS_AREA, .run = cut },
  { "copy", HAS_AREA, .run = copy },
  { "paste", HAS_MAP, .run = paste },
  { "paste-as-level", HAS_MODEL, .run = paste_as_level },
  { "select-all", HAS_MAP, .run = select_all },
  { "select-none", HAS_AREA, .run = select_none },
  { "flip-horizontally", HAS_PIECE, .turning = LW_FLIP_HORIZONTALLY },
  { "flip-vertically", HAS_PIECE, .turning = LW_FLIP_VERTICALLY },
  { "rotate-right", HAS_PIECE, .turning = LW_ROTATE_CLOCKWISE },
  { "rotate-left", HAS_PIECE, .turning = LW_ROTATE_ANTICLOCKWISE },
  { "resize-map", HAS_MAP, .run = lw_resize_form_ask },
  { "crop-to-selection", HAS_AREA, .run = crop },
  { "save-stamp", HAS_PIECE, .run = save_stamp },
  { "stamp", HAS_MAP, .run_named = choose_stamp },
  { "delete-stamp", HAS_MODEL, .run_named = delete_stamp },
};

static void
on_command (GAction *action, GVariant *parameter, LwWindow *self)
{
  guint i = 0;

  while (!g_str_equal (commands[i].name, g_action_get_name (action)))
    i++;
  if (commands[i].run != NULL)
    commands[i].run (self);
  else if (commands[i].run_named != NULL)
    commands[i].run_named (self, g_variant_get_string (parameter, NULL));
  else
    lw_command_turn (self->workspace, commands[i].turning);
}

static Needs
gather_facts (LwWindow *self)
{
  const LwModel *model = lw_document_get_model (document_of (self));

  if (model == NULL || lw_playback_get_playtesting (lw_workspace_get_playback (self->workspace)))
    return 0;
  if (!lw_model_has_map (model))
    return HAS_MODEL;
  return HAS_MODEL | HAS_MAP | (holds_stamp (self) ? HAS_PIECE : 0)
         | (lw_selection_get_area (lw_workspace_get_selection (self->workspace)) != NULL
                ? HAS_AREA | HAS_PIECE
                : 0);
}

static void
update_actions (LwWindow *self)
{
  Needs facts = self->workspace != NULL ? gather_facts (self) : 0;

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), commands[i].name)),
        (facts & commands[i].needs) != 0);
}

static void
watch (LwWindow *self, gpointer source, const char *signal)
{
  g_signal_connect_object (source, signal, G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
}

void
lw_window_add_map_actions (LwWindow *self)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (
          commands[i].name, commands[i].run_named != NULL ? G_VARIANT_TYPE_STRING : NULL);

      g_signal_connect (action, "activate", G_CALLBACK (on_command), self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
}

void
lw_window_bind_map_actions (LwWindow *self)
{
  update_actions (self);
  if (self->workspace == NULL)
    return;
  watch (self, document_of (self), "loaded");
  watch (self, lw_workspace_get_playback (self->workspace), "notify::playtesting");
  watch (self, lw_workspace_get_selection (self->workspace), "area-changed");
  watch (self, lw_workspace_get_toolbox (self->workspace), "notify::tool");
}
