/* Exports the turn in view as a bug report. */
#include "ui/shell/lw-window-private.h"

#include "ui/shell/lw-dialogs.h"
#include "ui/state/lw-keeping.h"

#include <glib/gi18n.h>

static void
on_chosen (GtkWindow *window, GFile *file)
{
  g_autofree char *report = g_object_steal_data (G_OBJECT (window), "report");
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return;
  if (g_file_replace_contents (file, report, strlen (report), NULL, FALSE, G_FILE_CREATE_NONE, NULL,
                               NULL, &error))
    lw_window_tell (LW_WINDOW (window), _ ("Report exported"));
  else
    lw_dialogs_show_error (window, _ ("The Report Was Not Exported"), error);
}

void
lw_window_export_report (LwWindow *self)
{
  const LwFrame *frame = lw_playback_get_frame (lw_workspace_get_playback (self->workspace));
  g_autofree char *name = g_strdup_printf (_ ("report-turn-%d.yaml"), frame->turn->number);

  /* Written now, since the run may move on while the chooser is open. */
  char *report = lw_keeping_write_report (self->workspace);

  if (report == NULL)
    return;
  g_object_set_data_full (G_OBJECT (self), "report", report, g_free);
  lw_dialogs_choose_new_file (GTK_WINDOW (self), _ ("Export Turn as Bug Report"), name, on_chosen);
}
