/* Undo and redo, which bring what they change into view. */
#include "ui/shell/lw-window-private.h"

#include "core/edit/lw-difference.h"
#include "ui/widgets/lw-file-buffer.h"

#include <glib/gi18n.h>

/* The one file that all of @changes are to, or NULL. */
static const char *
find_only_file (const GArray *changes)
{
  const char *file = g_array_index (changes, LwChange, 0).file;

  for (guint i = 1; i < changes->len; i++)
    if (!g_str_equal (g_array_index (changes, LwChange, i).file, file))
      return NULL;
  return file;
}

static LwModel *
ref_current_model (LwDocument *document)
{
  return lw_document_is_stale (document) ? NULL : lw_model_ref (lw_document_get_model (document));
}

static gboolean
is_typing_in (LwWindow *self, const char *file)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkTextBuffer *buffer = GTK_IS_TEXT_VIEW (focus)
                              ? gtk_text_view_get_buffer (GTK_TEXT_VIEW (focus))
                              : NULL;

  return LW_IS_FILE_BUFFER (buffer)
         && g_str_equal (lw_file_buffer_get_file (LW_FILE_BUFFER (buffer)), file);
}

static gboolean
is_on_level_page (LwWindow *self)
{
  return gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->level_bin);
}

static void
show_level (LwWindow *self)
{
  lw_playback_show_stored (lw_workspace_get_playback (self->workspace), NULL, NULL, NULL);
  if (!is_on_level_page (self))
    lw_window_show_level_page (self);
}

/* The keyboard stays where it is, so that the next key does not type into the text. */
static void
show_text (LwWindow *self, LwSpan span)
{
  g_autoptr (GtkWidget) focus = NULL;

  show_level (self);
  g_set_object (&focus, gtk_window_get_focus (GTK_WINDOW (self)));
  lw_workspace_reveal (self->workspace, &span);
  if (focus != NULL && gtk_widget_get_mapped (focus))
    gtk_widget_grab_focus (focus);
}

static gboolean
show_definition (LwWindow *self, const LwModel *before, const LwModel *after)
{
  LwKind kind;
  int index;

  if (!lw_difference_find_definition (before, after, &kind, &index) || index < 0)
    return FALSE;
  lw_workspace_show_definition (self->workspace, kind,
                                lw_model_definition (after, kind, index)->name, -1);
  return TRUE;
}

/* Whether the map looks any different. */
static gboolean
show_cells (LwWindow *self, const LwModel *before, const LwModel *after)
{
  g_autoptr (GArray) cells = lw_difference_list_cells (before, after);

  if (cells->len > 0)
    lw_canvas_reveal_cell (lw_level_page_get_canvas (self->level_page),
                           g_array_index (cells, LwCell, cells->len / 2));
  lw_selection_flash (lw_workspace_get_selection (self->workspace), cells);
  return cells->len > 0 || before->level.width != after->level.width
         || before->level.height != after->level.height;
}

/* @last is the change that was made last, so that its place is still right. */
static void
reveal (LwWindow *self, const LwModel *before, const LwModel *after, const LwChange *last,
        gboolean typing)
{
  gboolean comparable = before != NULL && after != NULL;
  gboolean on_map;

  if (last->creates || last->deletes)
    {
      show_level (self);
      return;
    }
  if (typing && is_typing_in (self, last->file))
    return;
  if (comparable && !(typing && is_on_level_page (self)) && show_definition (self, before, after))
    return;
  on_map = comparable && show_cells (self, before, after);
  if (on_map && !typing)
    show_level (self);
  else
    show_text (self, (LwSpan){ last->file, last->offset, last->offset });
}

static void
travel (LwWindow *self, gboolean backwards)
{
  LwDocument *document = lw_workspace_get_document (self->workspace);
  LwProject *project = lw_document_get_project (document);
  gboolean typing;
  const GArray *changes = lw_project_peek_step (project, backwards, &typing);
  const char *file = find_only_file (changes);
  g_autofree char *text =
      backwards ? g_strdup_printf (_ ("Undid “%s”"), lw_project_get_undo_label (project))
                : g_strdup_printf (_ ("Redid “%s”"), lw_project_get_redo_label (project));
  g_autoptr (LwModel) before = NULL;
  g_autoptr (LwModel) after = NULL;

  if (file != NULL && g_strv_contains (lw_document_get_levels (document), file))
    lw_document_set_level (document, file);
  before = ref_current_model (document);
  if (backwards)
    lw_document_undo (document);
  else
    lw_document_redo (document);
  after = ref_current_model (document);
  reveal (self, before, after, &g_array_index (changes, LwChange, backwards ? 0 : changes->len - 1),
          typing);
  lw_window_tell (self, text);
}

void
lw_window_undo (LwWindow *self)
{
  travel (self, TRUE);
}

void
lw_window_redo (LwWindow *self)
{
  travel (self, FALSE);
}
