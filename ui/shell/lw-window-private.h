/* What the window shares with its side files. */
#pragma once

#include "ui/shell/lw-level-page.h"
#include "ui/shell/lw-window.h"
#include "ui/state/lw-keeper.h"
#include "ui/state/lw-watcher.h"

struct _LwWindow
{
  AdwApplicationWindow parent_instance;
  LwWorkspace *workspace;
  LwLevelPage *level_page;
  AdwToast *toast; /* weak: the latest */

  /* The action that waits for unsaved changes to be saved or given up. */
  const char *waiting_action;
  GVariant *waiting_parameter;
  gboolean may_discard;
  GHashTable *allowed_outside; /* the paths outside a project that the user has agreed to save to */

  GtkWindow *import_dialog; /* weak */
  LwKeeper *keeper;
  LwWatcher *watcher;
  gboolean asking_about_conflict;
  GPtrArray *offered; /* the LwLocker of each draft that is still to be asked about */

  GtkWidget *project_controls;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkLabel *title;
  GtkLabel *subtitle;
  GtkWidget *switcher;
  GtkWidget *playtest_button;
  AdwToastOverlay *toasts;
  GtkStack *screens;
  AdwBin *problems_bin;
  GtkWidget *compared_from; /* the page to go back to from a comparison */
  AdwBin *start_bin;
  GtkStack *pages;
  AdwBin *level_bin;
  AdwBin *library_bin;
};

/* lw-window.c */

/* Takes @project in place of the open one, without asking. NULL shows the start page. */
void lw_window_set_project (LwWindow *self, LwProject *project);
void lw_window_show_level_page (LwWindow *self);
void lw_window_update_title (LwWindow *self);
void lw_window_tell (LwWindow *self, const char *text);

/* The same, with a button that activates @action. @target may be NULL. */
void lw_window_offer (LwWindow *self, const char *text, const char *label, const char *action,
                      GVariant *target);

/* lw-window-actions.c */

void lw_window_add_actions (LwWindow *self);

/* Ties the actions to the workspace, or to there being none. */
void lw_window_bind_actions (LwWindow *self);

/* lw-window-compare.c */

/* Also ends any comparison of the project before. */
void lw_window_bind_compare_actions (LwWindow *self);

/* lw-window-export.c */
void lw_window_bind_export_actions (LwWindow *self);

/* lw-window-foreign.c */

/* Adds the actions that import, and takes files that are dropped on the window. */
void lw_window_welcome_foreign_files (LwWindow *self);

/* Whether @location is a map or a trace of another program's, and not a project or YAML. */
gboolean lw_window_takes_for_foreign (GFile *location);
void lw_window_open_foreign (LwWindow *self, GFile *location);

/* An import belongs to the project that was open when it began. */
void lw_window_close_import (LwWindow *self);

/* lw-window-lab.c */
void lw_window_bind_lab_actions (LwWindow *self);

/* lw-window-pages.c */

void lw_window_add_pages (LwWindow *self);
void lw_window_clear_pages (LwWindow *self);
void lw_window_show_kind (LwWindow *self, LwKind kind);

/* lw-window-levels.c */

void lw_window_rename_level (LwWindow *self);
void lw_window_duplicate_level (LwWindow *self);
void lw_window_delete_level (LwWindow *self);

/* lw-window-map.c */
void lw_window_add_map_actions (LwWindow *self);
void lw_window_bind_map_actions (LwWindow *self);

/* lw-window-time.c */
void lw_window_add_time_actions (LwWindow *self);

/* lw-window-what-if.c */
void lw_window_bind_what_if_actions (LwWindow *self);

/* lw-window-playtest.c */
void lw_window_add_playtest_actions (LwWindow *self);
void lw_window_update_playtest_actions (LwWindow *self);

/* As lw_window_tell(), with a button to undo the last edit. */
void lw_window_tell_edit (LwWindow *self, const char *text);

/* lw-window-undo.c. There must be a step to undo or redo. */
void lw_window_undo (LwWindow *self);
void lw_window_redo (LwWindow *self);

/* lw-window-report.c */
void lw_window_export_report (LwWindow *self);

/* lw-window-safety.c */

/* Starts keeping drafts of the open project, and watching its files. */
void lw_window_guard_project (LwWindow *self);
void lw_window_discard_draft (LwWindow *self);

/* Asks about each draft that a crash has left behind. */
void lw_window_offer_drafts (LwWindow *self);

/* Restores such a draft of the project that has just been opened, if there is one. */
void lw_window_recover_project (LwWindow *self);

/* lw-window-files.c */

void lw_window_add_file_actions (LwWindow *self);

/* An LwChosenFunc that opens what was chosen. */
void lw_window_open_chosen (GtkWindow *window, GFile *location);
gboolean lw_window_open (LwWindow *self, GFile *location, GError **error);

/* Whether the project can be left now. If not, it asks about the unsaved changes, and activates
 * @action, a static string, with @parameter once they are settled. */
gboolean lw_window_may_leave (LwWindow *self, const char *action, GVariant *parameter);
