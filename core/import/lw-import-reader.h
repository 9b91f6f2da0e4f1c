/* What the reader of a format builds an import with. The first failure sticks: after it, these
 * return FALSE, NULL or LW_NO_SIGN, so a reader may go on and check once. */
#pragma once

#include "core/format/lw-json-read.h"
#include "core/import/lw-import.h"

/* lw-import-build.c */

/* @line is 0 if there is none to name. Returns FALSE. */
gboolean lw_import_fail (LwImport *import, guint line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

static inline gboolean
lw_import_has_failed (const LwImport *import)
{
  return import->failure != NULL;
}

/* Adds a sentence to @notes, unless they have it already. */
void lw_import_note (GPtrArray *notes, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Counts @bytes towards the limit on what a file may expand to. */
gboolean lw_import_charge (LwImport *import, gint64 bytes);
gboolean lw_import_check_size (LwImport *import, guint line, gint64 width, gint64 height);

/* A @name that is NULL or empty stands for the file's. */
LwImportMap *lw_import_add_map (LwImport *import, const char *name, gint64 width, gint64 height);

/* The layer is empty. Its cells must have been charged. */
guint16 *lw_import_add_layer (LwImportMap *map);

/* What a cell of a layer is charged, as in Tiled's files. */
#define LW_IMPORT_CELL_BYTES 4

/* Fails, because there are more signs than a layer can number. */
void lw_import_refuse_signs (LwImport *import);

/* The index of the sign with the key of @sign, which is copied if it is new. */
guint16 lw_import_add_sign (LwImport *import, const LwSign *sign);
guint16 lw_import_find_sign (const LwImport *import, const char *key);

/* A box in cells, which need not be whole ones. */
typedef struct
{
  double x, y, width, height;
} LwImportBox;

/* The object covers the cells whose centres are in @box. One that is off the map is noted. */
void lw_import_add_mark (LwImport *import, LwImportMap *map, guint16 sign, LwImportBox box,
                         const char *id);

/* lw-import-tree.c */

/* JSON, or Tiled's XML. */
JsonNode *lw_import_parse_tree (LwImport *import, const char *text, gsize size);

/* The same for the file at @path from @beside, which is read once for each @cache; see
 * lw_import_cache_new(). One that cannot be read is noted, and gives NULL. */
JsonNode *lw_import_load_tree (LwImport *import, GHashTable *cache, GFile *beside,
                               const char *path);
GHashTable *lw_import_cache_new (void);
GFile *lw_import_resolve (GFile *beside, const char *path);

/* The formats */

gboolean lw_angband_recognize (const char *text, gsize size);
gboolean lw_angband_read (LwImport *import, const char *text, gsize size);
gboolean lw_angband_rooms_recognize (const char *text, gsize size);
gboolean lw_angband_rooms_read (LwImport *import, const char *text, gsize size);
gboolean lw_unangband_recognize (const char *text, gsize size);
gboolean lw_unangband_read (LwImport *import, const char *text, gsize size);
gboolean lw_crawl_recognize (const char *text, gsize size);
gboolean lw_crawl_read (LwImport *import, const char *text, gsize size);
gboolean lw_ldtk_recognize (const char *text, gsize size);
gboolean lw_ldtk_read (LwImport *import, const char *text, gsize size);
gboolean lw_movingai_recognize (const char *text, gsize size);
gboolean lw_movingai_read (LwImport *import, const char *text, gsize size);
gboolean lw_plain_text_read (LwImport *import, const char *text, gsize size);
gboolean lw_rexpaint_recognize (const char *text, gsize size);
gboolean lw_rexpaint_read (LwImport *import, const char *text, gsize size);
gboolean lw_tiled_recognize (const char *text, gsize size);
gboolean lw_tiled_read (LwImport *import, const char *text, gsize size);
