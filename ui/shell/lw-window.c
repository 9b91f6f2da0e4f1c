#include "config.h"

#include "ui/shell/lw-window-private.h"

#include "ui/forms/lw-control.h"
#include "ui/panels/lw-library-page.h"
#include "ui/panels/lw-problems-button.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/shell/lw-focus-guard.h"
#include "ui/shell/lw-settings.h"
#include "ui/shell/lw-start-page.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (LwWindow, lw_window, ADW_TYPE_APPLICATION_WINDOW)

static void
dismiss_toast (LwWindow *self)
{
  AdwToast *toast = self->toast;

  g_clear_weak_pointer (&self->toast);
  if (toast != NULL)
    adw_toast_dismiss (toast);
}

/* A new toast replaces the last, so that no message waits behind an old one. */
static AdwToast *
show_toast (LwWindow *self, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);
  AdwToast *toast = adw_toast_new (markup);

  dismiss_toast (self);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_set_timeout (toast, 3);
  adw_toast_overlay_add_toast (self->toasts, toast);
  return toast;
}

void
lw_window_tell (LwWindow *self, const char *text)
{
  show_toast (self, text);
}

void
lw_window_offer (LwWindow *self, const char *text, const char *label, const char *action,
                 GVariant *target)
{
  AdwToast *toast = show_toast (self, text);

  adw_toast_set_button_label (toast, label);
  adw_toast_set_action_target_value (toast, target);
  adw_toast_set_action_name (toast, action);
}

void
lw_window_tell_edit (LwWindow *self, const char *text)
{
  lw_window_offer (self, text, _ ("_Undo"), "win.undo", NULL);
}

static void
show_library_page (LwWindow *self)
{
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->library_bin));
}

void
lw_window_announce_scenario (LwWindow *self, const char *name)
{
  g_autofree char *text = g_strdup_printf (_ ("Saved “%s” in the library"), name);
  AdwToast *toast = show_toast (self, text);
  GtkWidget *library_page = adw_bin_get_child (self->library_bin);

  adw_toast_set_button_label (toast, _ ("_Show"));
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (show_library_page), self,
                           G_CONNECT_SWAPPED);
  if (library_page != NULL)
    lw_library_page_refresh (LW_LIBRARY_PAGE (library_page));
}

static char *
describe_project (LwDocument *document)
{
  LwProject *project = lw_document_get_project (document);
  GFile *folder = lw_project_get_folder (project);
  const LwModel *model = lw_document_get_model (document);
  g_autofree char *basename = folder != NULL ? g_file_get_basename (folder) : NULL;
  g_autofree char *name = NULL;

  if (lw_project_needs_folder (project))
    name = g_strdup (folder != NULL ? _ ("Example") : _ ("Unsaved project"));
  else
    name = g_filename_display_name (basename);
  if (lw_document_get_suggested_preset (document) != NULL)
    return g_strjoin (" · ", name, _ ("no preset chosen"), NULL);
  return g_strjoin (" · ", name, model != NULL ? model->preset : NULL, NULL);
}

static void
name_step (GtkWidget *button, const char *command, const char *step)
{
  g_autofree char *tooltip = g_strjoin (": ", command, step, NULL);

  gtk_widget_set_tooltip_text (button, tooltip);
}

void
lw_window_update_title (LwWindow *self)
{
  LwDocument *document = lw_workspace_get_document (self->workspace);
  LwProject *project = lw_document_get_project (document);
  g_autofree char *level = lw_workspace_dup_title (self->workspace);
  g_autofree char *title = g_strconcat (level, lw_project_is_modified (project, NULL) ? " •" : "",
                                        NULL);
  g_autofree char *window_title = g_strconcat (title, " – Lurkwright", NULL);
  g_autofree char *subtitle = describe_project (document);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_window_set_title (GTK_WINDOW (self), window_title);
  name_step (self->undo_button, _ ("Undo"), lw_project_get_undo_label (project));
  name_step (self->redo_button, _ ("Redo"), lw_project_get_redo_label (project));
}

void
lw_window_show_level_page (LwWindow *self)
{
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->level_bin));
  gtk_widget_grab_focus (GTK_WIDGET (self->level_page));
}

static GtkWidget *
make_problems_button (LwWindow *self)
{
  GtkWidget *button = lw_problems_button_new (self->workspace);

  g_signal_connect_object (button, "chosen", G_CALLBACK (lw_window_show_level_page), self,
                           G_CONNECT_SWAPPED);
  return button;
}

static void
drop_workspace (LwWindow *self)
{
  g_autoptr (LwWorkspace) workspace = g_steal_pointer (&self->workspace);

  if (workspace == NULL)
    return;
  g_clear_object (&self->keeper);
  g_clear_object (&self->watcher);
  g_signal_handlers_disconnect_by_data (workspace, self);
  g_signal_handlers_disconnect_by_data (lw_workspace_get_document (workspace), self);
  g_signal_handlers_disconnect_by_data (lw_workspace_get_playback (workspace), self);
  g_signal_handlers_disconnect_by_data (lw_workspace_get_follower (workspace), self);
  lw_follower_close (lw_workspace_get_follower (workspace));
  lw_playback_set_running (lw_workspace_get_playback (workspace), FALSE);
  self->level_page = NULL;
}

void
lw_window_set_project (LwWindow *self, LwProject *project)
{
  gboolean is_open = project != NULL;

  lw_window_close_import (self);
  lw_window_discard_draft (self);
  drop_workspace (self);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  dismiss_toast (self);
  if (is_open)
    {
      self->workspace = lw_workspace_new (project);
      lw_settings_keep_overlays (GTK_WINDOW (self), lw_workspace_get_toolbox (self->workspace));
      self->level_page = LW_LEVEL_PAGE (lw_level_page_new (self->workspace));
    }
  lw_window_bind_actions (self);
  lw_window_bind_compare_actions (self);
  lw_window_bind_lab_actions (self);
  lw_window_bind_export_actions (self);
  lw_window_clear_pages (self);
  adw_bin_set_child (self->level_bin, GTK_WIDGET (self->level_page));
  adw_bin_set_child (self->problems_bin, is_open ? make_problems_button (self) : NULL);
  adw_bin_set_child (self->start_bin, is_open ? NULL : lw_start_page_new ());
  gtk_stack_set_visible_child (self->screens,
                               is_open ? GTK_WIDGET (self->pages) : GTK_WIDGET (self->start_bin));
  gtk_widget_set_visible (self->project_controls, is_open);
  gtk_widget_set_visible (self->switcher, is_open);
  gtk_widget_set_visible (self->playtest_button, is_open);
  if (!is_open)
    {
      gtk_window_set_title (GTK_WINDOW (self), "Lurkwright");
      return;
    }

  g_signal_connect_object (self->workspace, "edit-message", G_CALLBACK (lw_window_tell_edit), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "show-kind", G_CALLBACK (lw_window_show_kind), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workspace, "message", G_CALLBACK (lw_window_tell), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_document (self->workspace), "loaded",
                           G_CALLBACK (lw_window_update_title), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (self->workspace), "notify::stored-title",
                           G_CALLBACK (lw_window_update_title), self, G_CONNECT_SWAPPED);
  lw_window_guard_project (self);
  lw_window_update_title (self);
  lw_window_show_level_page (self);
}

static gboolean
lw_window_close_request (GtkWindow *window)
{
  lw_control_finish_typing (GTK_ROOT (window));
  if (!lw_window_may_leave (LW_WINDOW (window), "close", NULL))
    return GDK_EVENT_STOP;
  lw_window_discard_draft (LW_WINDOW (window));
  lw_settings_remember_window (window);
  return GTK_WINDOW_CLASS (lw_window_parent_class)->close_request (window);
}

static void
lw_window_dispose (GObject *object)
{
  LwWindow *self = LW_WINDOW (object);

  lw_window_close_import (self);
  drop_workspace (self);
  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->waiting_parameter, g_variant_unref);
  g_clear_pointer (&self->allowed_outside, g_hash_table_unref);
  g_clear_pointer (&self->offered, g_ptr_array_unref);
  G_OBJECT_CLASS (lw_window_parent_class)->dispose (object);
}

static void
lw_window_class_init (LwWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = lw_window_close_request;

  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/shell/lw-window.ui");
  gtk_widget_class_bind_template_child (widget_class, LwWindow, project_controls);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, undo_button);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, redo_button);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, title);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, subtitle);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, switcher);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, playtest_button);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, screens);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, start_bin);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, problems_bin);
  gtk_widget_class_bind_template_child (widget_class, LwWindow, pages);
}

static void
lw_window_init (LwWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_focus_guard_add (GTK_WINDOW (self));
  lw_window_add_actions (self);
  lw_window_add_file_actions (self);
  lw_window_welcome_foreign_files (self);
  lw_window_add_playtest_actions (self);
  lw_window_add_time_actions (self);
  lw_window_add_pages (self);
}

void
lw_window_present_new (GtkApplication *application, GFile *location)
{
  LwWindow *self = g_object_new (LW_TYPE_WINDOW, "application", application, NULL);
  g_autoptr (GError) error = NULL;
  gboolean is_foreign = location != NULL && lw_window_takes_for_foreign (location);

  lw_settings_restore_window (GTK_WINDOW (self));
  if (location == NULL || is_foreign || !lw_window_open (self, location, &error))
    lw_window_set_project (self, NULL);
  gtk_window_present (GTK_WINDOW (self));
  if (is_foreign)
    lw_window_open_foreign (self, location);
  if (location == NULL)
    lw_window_offer_drafts (self);
  if (error != NULL)
    {
      g_printerr ("lurkwright: %s\n", error->message);
      lw_dialogs_show_error (GTK_WINDOW (self), _ ("Could Not Open"), error);
    }
}

LwWorkspace *
lw_window_get_workspace (LwWindow *self)
{
  return self->workspace;
}
