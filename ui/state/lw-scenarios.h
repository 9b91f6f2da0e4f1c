/* The library, reached from a worker thread so that a slow or locked file never stops the window.
 */
#pragma once

#include "core/store/lw-library.h"
#include "ui/state/lw-workspace.h"

/* The project's own library, or NULL while it has no folder or is a lone file. */
char *lw_scenarios_get_project_library (LwWorkspace *workspace);

/* Stores the live run, which must be in view, up to its last turn: in the project's library, or
 * else the user's. */
void lw_scenarios_save_async (LwWorkspace *workspace, const char *name,
                              GAsyncReadyCallback callback, gpointer user_data);
LwLibraryEntry *lw_scenarios_save_finish (GAsyncResult *result, GError **error);

/* As lw_library_list(). */
void lw_scenarios_list_async (const char *path, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *lw_scenarios_list_finish (GAsyncResult *result, GError **error);

/* As lw_library_load_trace(). @model is set to what the stored files load to, or to NULL if that
 * does not fit the trace. */
void lw_scenarios_load_async (const char *path, gint64 trace, GCancellable *cancellable,
                              GAsyncReadyCallback callback, gpointer user_data);
LwTrace *lw_scenarios_load_finish (GAsyncResult *result, LwModel **model, GError **error);
