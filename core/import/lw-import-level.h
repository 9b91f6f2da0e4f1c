/* An imported map as a level, by way of a table. */
#pragma once

#include "core/import/lw-import-table.h"

typedef struct
{
  LwModel *model;   /* only to be looked at, or written */
  guint *counts;    /* by sign, how often the map has it */
  GPtrArray *notes; /* all that was left out of this map or changed, in translated sentences */
} LwImportedLevel;

LwImportedLevel *lw_import_level (const LwImportTable *table, const LwImportMap *map);
void lw_imported_level_free (LwImportedLevel *level);

/* The level's file, after @sources: see lw_template_sources(). */
char *lw_imported_level_write (const LwImportedLevel *level, const char *name, const char *sources);

/* Adds a level under levels/ for each of @maps, which are LwImportMap, and remembers the table's
 * choices, as one undo step. Returns the file of the first. */
char *lw_import_into_project (LwProject *project, const LwImportTable *table, const GPtrArray *maps,
                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwImportedLevel, lw_imported_level_free)
