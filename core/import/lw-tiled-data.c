/* The encodings of Tiled's tile data. Each decoder returns how many ids there are, and keeps as
 * many as there is room for. */
#include "core/base/lw-text.h"
#include "core/import/lw-inflate.h"
#include "core/import/lw-tiled-private.h"

#include <glib/gi18n.h>

/* By LwPacking. */
static const char *const packing_names[] = { "zlib", "gzip", "zstd", NULL };

static gsize
decode_array (LwImport *import, JsonNode *data, guint32 *ids, gsize room)
{
  for (guint i = 0; i < MIN (lw_json_count (data), room); i++)
    {
      double id = lw_json_as_real (lw_json_item (data, i), -1);

      if (id < 0 || id > G_MAXUINT32)
        return lw_import_fail (import, 0, _ ("the tile data holds something that is no tile"));
      ids[i] = (guint32) id;
    }
  return lw_json_count (data);
}

static gsize
decode_csv (LwImport *import, const char *text, guint32 *ids, gsize room)
{
  gsize count = 0;

  for (; *(text += strspn (text, ", \t\r\n")) != '\0'; count++)
    {
      const char *start = text;
      guint64 id = 0;

      for (; g_ascii_isdigit (*text) && id <= G_MAXUINT32; text++)
        id = id * 10 + (*text - '0');
      if (text == start || id > G_MAXUINT32)
        return lw_import_fail (import, 0, _ ("the tile data holds something that is no tile"));
      if (count < room)
        ids[count] = (guint32) id;
    }
  return count;
}

static gsize
decode_base64 (LwImport *import, const char *text, const char *compression, guint32 *ids,
               gsize room)
{
  gsize size;
  g_autofree guint8 *bytes = g_base64_decode (text, &size);
  gssize whole = (gssize) size;

  if (compression == NULL || *compression == '\0')
    memcpy (ids, bytes, MIN (size, room * sizeof *ids));
  else if (lw_keyword_find (packing_names, compression) >= 0)
    whole = lw_inflate (import, lw_keyword_find (packing_names, compression), bytes, size,
                        (guint8 *) ids, room * sizeof *ids);
  else
    return lw_import_fail (import, 0, _ ("the compression “%s” is unknown"), compression);

  for (gsize i = 0; G_BYTE_ORDER != G_LITTLE_ENDIAN && i < room; i++)
    ids[i] = GUINT32_FROM_LE (ids[i]);
  return MAX (whole, 0) / sizeof *ids;
}

guint32 *
lw_tiled_decode (LwImport *import, JsonNode *layer, JsonNode *holder, gsize n_cells)
{
  g_autofree guint32 *ids = g_new0 (guint32, n_cells);
  JsonNode *data = lw_json_member (holder, "data");
  const char *text = lw_json_as_text (data);
  const char *name = lw_json_get_text (layer, "name");
  gsize count;

  if (text == NULL)
    count = decode_array (import, data, ids, n_cells);
  else if (g_strcmp0 (lw_json_get_text (layer, "encoding"), "base64") == 0)
    count = decode_base64 (import, text, lw_json_get_text (layer, "compression"), ids, n_cells);
  else
    count = decode_csv (import, text, ids, n_cells);

  if (count != n_cells)
    lw_import_fail (import, 0, _ ("the tiles of the layer “%s” number %lu, where it needs %lu"),
                    name != NULL ? name : "", (gulong) count, (gulong) n_cells);
  return lw_import_has_failed (import) ? NULL : g_steal_pointer (&ids);
}
