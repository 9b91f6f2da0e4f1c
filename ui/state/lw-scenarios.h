/* The library, reached from a worker thread so that a slow or locked file never stops the window.
 */
#pragma once

#include "core/store/lw-library-find.h"
#include "ui/state/lw-workspace.h"

/* The project's own library, or NULL while it has no folder or is a lone file. */
char *lw_scenarios_get_project_library (LwWorkspace *workspace);

/* Stores the run in view, which must be live or foreign, up to its last turn: in the project's
 * library, or else the user's. */
void lw_scenarios_save_async (LwWorkspace *workspace, const char *name,
                              GAsyncReadyCallback callback, gpointer user_data);
LwLibraryEntry *lw_scenarios_save_finish (GAsyncResult *result, GError **error);

/* As lw_library_list(). */
void lw_scenarios_list_async (const char *path, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *lw_scenarios_list_finish (GAsyncResult *result, GError **error);

/* As lw_library_load_trace(). @model is set to what the stored files load to, with the run's inputs
 * as its script, or to NULL if that does not fit the trace. */
void lw_scenarios_load_async (const char *path, gint64 trace, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
LwTrace *lw_scenarios_load_finish (GAsyncResult *result, LwModel **model, GError **error);

/* As lw_library_load_sources(). */
void lw_scenarios_read_sources_async (const char *path, gint64 trace, GCancellable *cancellable,
                                      GAsyncReadyCallback callback, gpointer user_data);
LwLibrarySources *lw_scenarios_read_sources_finish (GAsyncResult *result, GError **error);

/* What the files of @trace load to, for a picture. These are done one at a time, so that many of
 * them hold up nothing else. */
void lw_scenarios_preview_async (const char *path, gint64 trace, GCancellable *cancellable,
                                 GAsyncReadyCallback callback, gpointer user_data);
LwModel *lw_scenarios_preview_finish (GAsyncResult *result, GError **error);

/* As lw_library_find(); @monsters and @rules are set as by lw_library_list_names(). */
void lw_scenarios_find_async (const char *path, const LwLibraryQuery *query,
                              GCancellable *cancellable, GAsyncReadyCallback callback,
                              gpointer user_data);
GPtrArray *lw_scenarios_find_finish (GAsyncResult *result, GStrv *monsters, GStrv *rules,
                                     GError **error);

typedef enum
{
  LW_SCENARIO_RENAME,
  LW_SCENARIO_SET_TAGS,
  LW_SCENARIO_SET_NOTES,
  LW_SCENARIO_DELETE,
  LW_SCENARIO_DELETE_TRACE,
  LW_SCENARIO_UNDELETE,
} LwScenarioChange;

/* As the functions of lw-library-edit.h. Changes are made in the order in which they were asked
 * for. */
void lw_scenarios_change_async (const char *path, LwScenarioChange change, gint64 trace,
                                const char *text, GAsyncReadyCallback callback, gpointer user_data);
gboolean lw_scenarios_change_finish (GAsyncResult *result, GError **error);
