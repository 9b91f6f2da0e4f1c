/* One file on its way into a project: its maps, the table of what its signs become, and the level
 * that the chosen map would be. */
#pragma once

#include "core/import/lw-import-level.h"
#include "ui/state/lw-document.h"

#define LW_TYPE_IMPORTER (lw_importer_get_type ())
G_DECLARE_FINAL_TYPE (LwImporter, lw_importer, LW, IMPORTER, GObject)

/* Signals:
 *   "read" (): the file has been read, or has failed to be.
 *   "map-changed" (): another map or preset is chosen. "level-changed" follows.
 *   "level-changed" ().
 *   "highlight-changed" ().
 *   "imported" (const char *first, guint count): the project has new levels; @first is the file of
 *       the first. */

/* Starts to read @file in the background. Without a @document, the levels go into a new project. */
LwImporter *lw_importer_new (GFile *file, LwDocument *document);

GFile *lw_importer_get_file (LwImporter *self);

/* Why the file cannot be imported, or NULL. */
const GError *lw_importer_get_error (LwImporter *self);

/* NULL until the file is read, and after a failure. The rest needs a table. */
const LwImportTable *lw_importer_get_table (LwImporter *self);

/* That of the new project; NULL if the levels go into an open one. */
const char *lw_importer_get_preset (LwImporter *self);
void lw_importer_set_preset (LwImporter *self, const char *preset);

const LwImportMap *lw_importer_get_map (LwImporter *self);
void lw_importer_set_map (LwImporter *self, const LwImportMap *map);
const LwImportedLevel *lw_importer_get_level (LwImporter *self);

void lw_importer_choose (LwImporter *self, guint sign, LwMeaning meaning);

/* The sign whose cells are to be pointed out, or LW_NO_SIGN. */
guint lw_importer_get_highlight (LwImporter *self);
void lw_importer_set_highlight (LwImporter *self, guint sign);

/* Adds a level for each of @maps, as one undo step. */
gboolean lw_importer_import (LwImporter *self, const GPtrArray *maps, GError **error);

/* After an import without a document, the new project. Otherwise NULL. */
LwProject *lw_importer_steal_new_project (LwImporter *self);
