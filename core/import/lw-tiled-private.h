/* What the parts of the Tiled reader share. */
#pragma once

#include "core/import/lw-import-reader.h"

/* The bits above these flip and turn a tile. */
#define LW_TILED_ID_MASK 0x0fffffffU

/* lw-tiled-data.c */

/* The ids of a layer or of one of its chunks, row by row. @holder has the data, and @layer says how
 * that is encoded. NULL on failure. */
guint32 *lw_tiled_decode (LwImport *import, JsonNode *layer, JsonNode *holder, gsize n_cells);

/* lw-tiled-tiles.c */

typedef struct _LwTilesets LwTilesets;

LwTilesets *lw_tilesets_new (LwImport *import, JsonNode *map, GHashTable *cache);
void lw_tilesets_free (LwTilesets *tilesets);

/* The sign of the tile @id on @layer. */
guint16 lw_tilesets_add_sign (LwTilesets *tilesets, guint32 id, JsonNode *layer);

/* The point of a tile object that its position gives, from 0 to 1 across and down. FALSE, with
 * both left alone, if its tileset does not say. */
gboolean lw_tilesets_get_anchor (const LwTilesets *tilesets, guint32 id, double *x, double *y);

/* The class of a tile or an object, or NULL. */
const char *lw_tiled_get_class (JsonNode *node);

/* The value of a custom property, named in any letter case, or NULL. */
JsonNode *lw_tiled_get_property (JsonNode *node, const char *name);

/* What the properties or the name of a layer say of all that is on it. */
LwSense lw_tiled_sense_of_layer (JsonNode *layer);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTilesets, lw_tilesets_free)
