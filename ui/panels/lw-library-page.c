#include "config.h"

#include "ui/panels/lw-library-page.h"

#include "core/edit/lw-restore.h"
#include "ui/panels/lw-library-browser.h"
#include "ui/panels/lw-library-decisions.h"

#include <glib/gi18n.h>

struct _LwLibraryPage
{
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwShelf *shelf;

  /* What is being opened or restored. */
  GCancellable *fetching;
  char *scenario;
  int turn, seq;

  GtkLabel *heading;
  GtkLabel *path;
  GtkWidget *scope;
  GtkToggleButton *personal_button;
  GtkWidget *undelete_button;
  GtkActionable *recheck_button;
  GtkSpinner *spinner;
  GtkWidget *switcher;
  GtkStack *views;
  AdwBin *browser_bin;
  AdwBin *decisions_bin;
  AdwStatusPage *status;
};

G_DEFINE_FINAL_TYPE (LwLibraryPage, lw_library_page, ADW_TYPE_BIN)

static guint opened_signal;

static void
show_status (LwLibraryPage *self, const char *icon, const char *title, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);

  g_object_set (self->status, "icon-name", icon, "title", title, "description", markup, NULL);
}

static void
update (LwLibraryPage *self)
{
  const GError *error = lw_shelf_get_error (self->shelf);
  gboolean busy = lw_shelf_is_busy (self->shelf);
  gboolean has_scenarios = g_list_model_get_n_items (lw_shelf_get_scenarios (self->shelf)) > 0;

  if (busy)
    show_status (self, NULL, "", "");
  else if (error != NULL)
    show_status (self, "dialog-error-symbolic", _ ("Could Not Read the Library"), error->message);
  else
    show_status (
        self, "document-open-recent-symbolic", _ ("No Scenarios Yet"),
        _ ("Step or playtest a level, then press Save Scenario. The run is kept here, to step through however the files change."));
  gtk_widget_set_visible (GTK_WIDGET (self->status), !has_scenarios);

  gtk_widget_set_visible (GTK_WIDGET (self->views), has_scenarios);
  gtk_widget_set_sensitive (self->switcher, has_scenarios);
  gtk_widget_set_visible (GTK_WIDGET (self->recheck_button), has_scenarios);
  gtk_widget_set_visible (self->undelete_button, lw_shelf_can_undelete (self->shelf));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "library.undelete",
                                 lw_shelf_can_undelete (self->shelf));
  gtk_spinner_set_spinning (self->spinner, busy || self->fetching != NULL);
}

/* Otherwise the focus would go with what was deleted, and Ctrl+Z to the project's history. */
static void
on_deleted (LwLibraryPage *self)
{
  update (self);
  if (g_list_model_get_n_items (lw_shelf_get_scenarios (self->shelf)) <= 1
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (self->undelete_button);
}

static void
stop_fetching (LwLibraryPage *self)
{
  g_cancellable_cancel (self->fetching);
  g_clear_object (&self->fetching);
  g_clear_pointer (&self->scenario, g_free);
}

/* FALSE if it was cancelled, when @self may be gone, or if it failed, which is reported. */
static gboolean
end_fetching (LwLibraryPage *self, const char *heading, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return FALSE;
  g_clear_object (&self->fetching);
  update (self);
  if (error != NULL)
    lw_shelf_report (self->shelf, heading, error);
  return error == NULL;
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LwModel) model = NULL;
  g_autoptr (LwTrace) trace = lw_scenarios_load_finish (result, &model, &error);
  LwLibraryPage *self = user_data;
  LwPlayback *playback;

  if (!end_fetching (self, _ ("Could Not Open the Trace"), error))
    return;
  playback = lw_workspace_get_playback (self->workspace);
  lw_playback_show_stored (playback, trace, model, self->scenario);
  lw_workspace_select_first_monster (self->workspace);
  if (self->seq >= 0)
    {
      lw_playback_seek (playback, self->turn, 0);
      if (self->seq < (int) lw_playback_get_frame (playback)->turn->records.len)
        lw_playback_seek_past_deed (playback, self->seq);
      lw_workspace_select_decider (self->workspace);
    }
  g_signal_emit (self, opened_signal, 0);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwLibraryPage *self = LW_LIBRARY_PAGE (widget);
  gint64 trace;

  stop_fetching (self);
  self->fetching = g_cancellable_new ();
  g_variant_get (parameter, "(xsii)", &trace, &self->scenario, &self->turn, &self->seq);
  lw_scenarios_load_async (lw_shelf_get_path (self->shelf), trace, self->fetching, on_loaded, self);
  update (self);
}

/* Returns the files that changed. */
static GStrv
restore (LwProject *project, const LwLibrarySources *sources, GError **error)
{
  if ((sources->project_file == NULL) == (lw_project_get_project_file (project) == NULL))
    return lw_restore (project, sources->texts, _ ("Restore Scenario"), error);

  g_set_error_literal (
      error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
      sources->project_file == NULL
          ? _ (
              "This scenario is of a lone file, and would not play the same inside a project. Open a lone file to restore it.")
          : _ (
              "This scenario is of a project, and a lone file is open. Open a project to restore it."));
  return NULL;
}

static void
show_restored (LwLibraryPage *self, const char *level, guint n_files)
{
  LwDocument *document = lw_workspace_get_document (self->workspace);
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  g_autofree char *text = n_files == 0
                              ? g_strdup_printf (_ ("The project already has the files of “%s”"),
                                                 self->scenario)
                              : g_strdup_printf (ngettext ("Restored %u file from “%s”",
                                                           "Restored %u files from “%s”", n_files),
                                                 n_files, self->scenario);

  lw_playback_show_stored (playback, NULL, NULL, NULL);
  lw_playback_stop_playtest (playback);
  lw_document_flush (document);
  lw_document_set_level (document, level);
  g_signal_emit (self, opened_signal, 0);
  if (n_files > 0)
    lw_workspace_tell_edit (self->workspace, text);
  else
    lw_workspace_tell (self->workspace, text);
}

static void
on_sources_read (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LwLibrarySources) sources = lw_scenarios_read_sources_finish (result, &error);
  g_auto (GStrv) changes = NULL;
  LwLibraryPage *self = user_data;

  if (sources != NULL)
    changes = restore (lw_document_get_project (lw_workspace_get_document (self->workspace)),
                       sources, &error);
  if (end_fetching (self, _ ("Could Not Restore the Scenario"), error) && changes != NULL)
    show_restored (self, sources->level, g_strv_length (changes));
}

static void
on_restore (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwLibraryPage *self = LW_LIBRARY_PAGE (widget);
  gint64 trace;

  stop_fetching (self);
  self->fetching = g_cancellable_new ();
  g_variant_get (parameter, "(xs)", &trace, &self->scenario);
  lw_scenarios_read_sources_async (lw_shelf_get_path (self->shelf), trace, self->fetching,
                                   on_sources_read, self);
  update (self);
}

static void
on_undelete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  lw_shelf_undelete (LW_LIBRARY_PAGE (widget)->shelf);
}

static void
on_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwLibraryPage *self = LW_LIBRARY_PAGE (widget);

  gtk_stack_set_visible_child (self->views, GTK_WIDGET (self->browser_bin));
  lw_library_browser_search (LW_LIBRARY_BROWSER (adw_bin_get_child (self->browser_bin)));
}

static void
show_path (LwLibraryPage *self, const char *path)
{
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *inside = g_file_get_relative_path (home, file);
  g_autofree char *brief = inside != NULL ? g_build_filename ("~", inside, NULL) : g_strdup (path);
  g_autofree char *shown = g_filename_display_name (brief);

  gtk_label_set_text (self->path, shown);
}

void
lw_library_page_refresh (LwLibraryPage *self)
{
  g_autofree char *own = lw_scenarios_get_project_library (self->workspace);
  gboolean personal = own == NULL || gtk_toggle_button_get_active (self->personal_button);
  g_autofree char *path = personal ? lw_library_default_path (NULL) : g_strdup (own);

  lw_shelf_read (self->shelf, path);
  gtk_label_set_text (self->heading, personal ? _ ("Personal Library") : _ ("Project Library"));
  show_path (self, path);
  gtk_actionable_set_action_target (self->recheck_button, "s", lw_shelf_get_name (self->shelf));
  gtk_actionable_set_action_name (self->recheck_button, "win.recheck-all");
  gtk_widget_set_visible (self->scope, own != NULL);
}

LwShelf *
lw_library_page_get_shelf (LwLibraryPage *self)
{
  return self->shelf;
}

static void
lw_library_page_dispose (GObject *object)
{
  LwLibraryPage *self = LW_LIBRARY_PAGE (object);

  stop_fetching (self);
  if (self->shelf != NULL)
    g_signal_handlers_disconnect_by_data (self->shelf, self);
  g_clear_object (&self->shelf);
  G_OBJECT_CLASS (lw_library_page_parent_class)->dispose (object);
}

static void
lw_library_page_class_init (LwLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_library_page_dispose;
  opened_signal = g_signal_new ("opened", LW_TYPE_LIBRARY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "library.open", "(xsii)", on_open);
  gtk_widget_class_install_action (widget_class, "library.restore", "(xs)", on_restore);
  gtk_widget_class_install_action (widget_class, "library.undelete", NULL, on_undelete);
  gtk_widget_class_install_action (widget_class, "library.search", NULL, on_search);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK,
                                       "library.undelete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "library.search",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, heading);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, path);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, scope);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, personal_button);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, undelete_button);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, recheck_button);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, switcher);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, views);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, browser_bin);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, decisions_bin);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, status);
  gtk_widget_class_bind_template_callback (widget_class, lw_library_page_refresh);
}

static void
lw_library_page_init (LwLibraryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->shelf = lw_shelf_new ();
  adw_bin_set_child (self->browser_bin, lw_library_browser_new (self->shelf));
  adw_bin_set_child (self->decisions_bin, lw_library_decisions_new (self->shelf));
  g_signal_connect_swapped (self->shelf, "busy-changed", G_CALLBACK (update), self);
  g_signal_connect_swapped (self->shelf, "deleted", G_CALLBACK (on_deleted), self);
}

GtkWidget *
lw_library_page_new (LwWorkspace *workspace)
{
  LwLibraryPage *self = g_object_new (LW_TYPE_LIBRARY_PAGE, NULL);

  self->workspace = workspace;
  g_signal_connect (self, "map", G_CALLBACK (lw_library_page_refresh), NULL);
  /* Someone who has moved on is not pulled to the Level page. */
  g_signal_connect (self, "unmap", G_CALLBACK (stop_fetching), NULL);
  return GTK_WIDGET (self);
}
