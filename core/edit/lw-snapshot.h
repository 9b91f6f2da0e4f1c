/* A project's texts as they are at one moment, for another thread to load while editing goes on. */
#pragma once

#include "core/edit/lw-project.h"

typedef struct _LwSnapshot LwSnapshot;

/* It shares the texts, and so is quick to make. */
LwSnapshot *lw_snapshot_new (const LwProject *project);
void lw_snapshot_free (LwSnapshot *snapshot);

/* As lw_project_load(). A file that the project had not read comes from the disk. A copy of the
 * name of each file read is added to @files_read, unless that is NULL. */
LwModel *lw_snapshot_load (LwSnapshot *snapshot, const char *file, GPtrArray *files_read,
                           LwDiagnostics *diagnostics);

/* As lw_project_list_levels(), which parses the opened file. */
GStrv lw_snapshot_list_levels (LwSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwSnapshot, lw_snapshot_free)
