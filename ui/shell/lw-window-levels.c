/* The commands that rename, copy and delete the level in view. */
#include "ui/shell/lw-window-private.h"

#include "core/edit/lw-level-files.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

static void
show_outcome (LwWindow *self, const char *file, const GError *error)
{
  if (file != NULL)
    lw_document_set_level (lw_workspace_get_document (self->workspace), file);
  else
    lw_window_tell (self, error->message);
}

static void
on_rename_answered (GtkWindow *window, LwAnswer answer, GtkWidget *entry)
{
  LwWindow *self = LW_WINDOW (window);
  g_autoptr (GError) error = NULL;
  g_autofree char *file = NULL;
  LwDocument *document;

  if (answer != LW_ANSWER_ACCEPT)
    return;
  document = lw_workspace_get_document (self->workspace);
  file = lw_level_rename (lw_document_get_project (document), lw_document_get_level (document),
                          gtk_editable_get_text (GTK_EDITABLE (entry)), &error);
  show_outcome (self, file, error);
}

void
lw_window_rename_level (LwWindow *self)
{
  g_autofree char *title = lw_project_level_title (
      lw_document_get_level (lw_workspace_get_document (self->workspace)));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", title, "activates-default", TRUE, NULL);
  LwQuestion question = { _ ("Rename Level"),
                          _ ("Its file takes the new name, and stairs that lead to it still will."),
                          _ ("_Rename"), .form = entry, .required = GTK_EDITABLE (entry) };

  lw_accessible_set_name (entry, _ ("Name"));
  lw_dialogs_ask (GTK_WINDOW (self), &question, on_rename_answered);
}

void
lw_window_duplicate_level (LwWindow *self)
{
  LwDocument *document = lw_workspace_get_document (self->workspace);
  g_autoptr (GError) error = NULL;
  g_autofree char *file = lw_level_duplicate (lw_document_get_project (document),
                                              lw_document_get_level (document), &error);

  show_outcome (self, file, error);
}

void
lw_window_delete_level (LwWindow *self)
{
  LwDocument *document = lw_workspace_get_document (self->workspace);
  g_autofree char *title = lw_project_level_title (lw_document_get_level (document));
  g_autofree char *text = g_strdup_printf (_ ("Deleted “%s”"), title);
  g_autoptr (GError) error = NULL;

  if (!lw_level_delete (lw_document_get_project (document), lw_document_get_level (document),
                        &error))
    {
      lw_window_tell (self, error->message);
      return;
    }
  lw_document_flush (document);
  lw_window_tell_edit (self, text);
}
