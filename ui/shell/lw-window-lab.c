/* The Lab's commands. */
#include "ui/shell/lw-window-private.h"

#include "core/edit/lw-level-files.h"
#include "core/lab/lw-experiment-io.h"
#include "ui/panels/lw-lab-page.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/state/lw-lab.h"

#include <glib/gi18n.h>

#define PAGE "lab"

static LwLab *
lab_of (gpointer self)
{
  return lw_workspace_get_lab (LW_WINDOW (self)->workspace);
}

static void
on_sweep (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LwWindow *self = user_data;

  gtk_stack_set_visible_child_name (self->pages, PAGE);
  lw_lab_page_sweep (
      LW_LAB_PAGE (adw_bin_get_child (ADW_BIN (gtk_stack_get_visible_child (self->pages)))),
      g_str_equal (g_action_get_name (G_ACTION (action)), "sweep-again"));
}

static void
on_cancel (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_lab_cancel (lab_of (self));
}

static void
on_delete (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_lab_delete (lab_of (self), lw_lab_get_id (lab_of (self)));
}

static void
on_restore (GSimpleAction *action, GVariant *id, gpointer self)
{
  lw_lab_restore (lab_of (self), g_variant_get_int64 (id));
}

static void
on_use_value (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_lab_use_value (lab_of (self));
}

static void
on_edit_run (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_lab_edit_run (lab_of (self));
}

static void
export_to (GtkWindow *window, GFile *file, LwExportFunc format)
{
  if (file != NULL && LW_WINDOW (window)->workspace != NULL
      && lw_lab_get_experiment (lab_of (window)) != NULL)
    lw_lab_export (lab_of (window), file, format);
}

static void
on_csv_chosen (GtkWindow *window, GFile *file)
{
  export_to (window, file, lw_experiment_to_csv);
}

static void
on_json_chosen (GtkWindow *window, GFile *file)
{
  export_to (window, file, lw_experiment_to_json);
}

static void
on_export (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gboolean as_csv = g_str_has_suffix (g_action_get_name (G_ACTION (action)), "csv");
  g_autofree char *title = lw_project_level_title (lw_lab_get_experiment (lab_of (self))->level);
  g_autofree char *stem = lw_level_make_stem (title);
  g_autofree char *name = g_strconcat (stem, as_csv ? ".csv" : ".jsonl", NULL);

  lw_dialogs_choose_new_file (self, _ ("Export Sweep"), name,
                              as_csv ? on_csv_chosen : on_json_chosen);
}

static void
enable (LwWindow *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), action)), enabled);
}

static void
update_actions (LwWindow *self)
{
  gboolean is_busy = lw_lab_is_busy (lab_of (self));
  gboolean has_result = lw_lab_get_experiment (lab_of (self)) != NULL;

  enable (self, "sweep", !is_busy);
  enable (self, "sweep-again", !is_busy && has_result);
  enable (self, "cancel-lab", is_busy);
  enable (self, "use-swept-value",
          has_result && lw_lab_get_experiment (lab_of (self))->parameter != NULL);
  enable (self, "edit-swept-run", lw_lab_shows_run (lab_of (self)));
  enable (self, "export-sweep-csv", has_result);
  enable (self, "export-sweep-json", has_result);
  enable (self, "delete-sweep", lw_lab_get_id (lab_of (self)) != 0);
}

static void
on_swept (LwWindow *self)
{
  if (g_strcmp0 (gtk_stack_get_visible_child_name (self->pages), PAGE) != 0)
    lw_window_offer (self, _ ("The sweep is finished"), _ ("_Show"), "win.page",
                     g_variant_new_string (PAGE));
}

static void
on_deleted (LwWindow *self, gint64 id)
{
  lw_window_offer (self, _ ("Deleted the result"), _ ("_Undo"), "win.restore-sweep",
                   g_variant_new_int64 (id));
}

void
lw_window_bind_lab_actions (LwWindow *self)
{
  static const GActionEntry entries[] = {
    { "sweep", on_sweep },
    { "sweep-again", on_sweep },
    { "cancel-lab", on_cancel },
    { "use-swept-value", on_use_value },
    { "edit-swept-run", on_edit_run },
    { "export-sweep-csv", on_export },
    { "export-sweep-json", on_export },
    { "delete-sweep", on_delete },
    { "restore-sweep", on_restore, "x" },
  };
  static const struct
  {
    const char *signal;
    GCallback callback;
  } handlers[] = {
    { "notify::busy", G_CALLBACK (update_actions) },
    { "changed", G_CALLBACK (update_actions) },
    { "listed", G_CALLBACK (update_actions) },
    { "swept", G_CALLBACK (on_swept) },
    { "deleted", G_CALLBACK (on_deleted) },
    { "opened", G_CALLBACK (lw_window_show_level_page) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (G_ACTION_MAP (self), entries[i].name);
  if (self->workspace == NULL)
    return;
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  for (guint i = 0; i < G_N_ELEMENTS (handlers); i++)
    g_signal_connect_object (lab_of (self), handlers[i].signal, handlers[i].callback, self,
                             G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (self->workspace), "trace-replaced",
                           G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  update_actions (self);
}
