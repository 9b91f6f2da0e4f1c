/* Levels and definitions in the forms that other programs read. docs/import-export.md describes
 * them. */
#pragma once

#include "core/edit/lw-project.h"

/* The map in its tokens. With @shows_cast, actors and items are drawn in place. */
char *lw_export_text (const LwModel *model, gboolean shows_cast);

/* One JSON document with the definitions of @file and its level, or with all levels if that is the
 * project file. NULL if any of them has errors. */
char *lw_export_project_json (LwProject *project, const char *file, LwDiagnostics *diagnostics);

/* A Tiled map in JSON. @image is the path from it to lw_export_tile_sheet(), or NULL for none. */
char *lw_export_tiled (const LwModel *model, const char *image);

/* A PNG of the tiles of that map. */
GBytes *lw_export_tile_sheet (const LwModel *model);

/* Where the tile sheet of the Tiled map @file goes. */
GFile *lw_export_locate_tile_sheet (GFile *file);

/* Writes the map and its tile sheet, both or neither. */
gboolean lw_export_save_tiled (const LwModel *model, GFile *file, GError **error);
