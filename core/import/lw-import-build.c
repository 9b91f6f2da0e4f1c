/* Adds maps, signs and objects to an import, and holds it to the limits. */
#include "core/import/lw-import-reader.h"

#include <glib/gi18n.h>
#include <math.h>

#define MOST_NOTES 100

/* More than a map takes besides its cells, so that very many tiny ones meet the limit too. */
#define MAP_BYTES 4096

gboolean
lw_import_fail (LwImport *import, guint line, const char *format, ...)
{
  g_autofree char *name = NULL;
  g_autofree char *cause = NULL;
  va_list arguments;

  if (lw_import_has_failed (import))
    return FALSE;
  name = g_file_get_parse_name (import->file);
  va_start (arguments, format);
  cause = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (line > 0)
    g_set_error (&import->failure, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s”, line %u: %s"),
                 name, line, cause);
  else
    g_set_error (&import->failure, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("“%s”: %s"), name,
                 cause);
  return FALSE;
}

void
lw_import_note (GPtrArray *notes, const char *format, ...)
{
  g_autofree char *note = NULL;
  va_list arguments;

  if (notes->len > MOST_NOTES)
    return;
  va_start (arguments, format);
  note = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (g_ptr_array_find_with_equal_func (notes, note, g_str_equal, NULL))
    return;
  g_ptr_array_add (notes, notes->len < MOST_NOTES
                              ? g_steal_pointer (&note)
                              : g_strdup (_ ("More was left out than can be listed.")));
}

gboolean
lw_import_charge (LwImport *import, gint64 bytes)
{
  import->expanded += MIN (bytes, LW_MAX_EXPANDED_BYTES + 1);
  if (import->expanded > LW_MAX_EXPANDED_BYTES)
    lw_import_fail (import, 0, _ ("the file is larger than the limit of %d MiB once decompressed"),
                    LW_MAX_EXPANDED_MIB);
  return !lw_import_has_failed (import);
}

gboolean
lw_import_check_size (LwImport *import, guint line, gint64 width, gint64 height)
{
  if (MAX (width, height) > LW_MAX_MAP_SIDE)
    lw_import_fail (import, line,
                    ngettext ("a map is larger than the limit of %d cell a side",
                              "a map is larger than the limit of %d cells a side", LW_MAX_MAP_SIDE),
                    LW_MAX_MAP_SIDE);
  else if (MIN (width, height) < 1)
    lw_import_fail (import, line, _ ("a map needs a width and a height of at least 1"));
  return !lw_import_has_failed (import);
}

static const char *
keep_text (LwImport *import, const char *text)
{
  return text != NULL ? lw_arena_strdup (import->arena, text) : NULL;
}

static char *
name_after_file (GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);
  char *name = g_utf8_make_valid (basename, -1);
  char *dot = strrchr (name, '.');

  if (dot != NULL && dot != name)
    *dot = '\0';
  return name;
}

LwImportMap *
lw_import_add_map (LwImport *import, const char *name, gint64 width, gint64 height)
{
  g_autofree char *chosen = name != NULL && *name != '\0' ? g_strdup (name)
                                                          : name_after_file (import->file);
  LwImportMap *map;

  if (!lw_import_check_size (import, 0, width, height) || !lw_import_charge (import, MAP_BYTES))
    return NULL;
  map = lw_arena_new (import->arena, LwImportMap, 1);
  *map = (LwImportMap){ keep_text (import, chosen),
                        (int) width,
                        (int) height,
                        g_ptr_array_new_with_free_func (g_free),
                        g_array_new (FALSE, FALSE, sizeof (LwImportMark)),
                        LW_NO_SIGN,
                        g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (import->maps, map);
  return map;
}

guint16 *
lw_import_add_layer (LwImportMap *map)
{
  guint16 *layer = g_new0 (guint16, (gsize) map->width * map->height);

  g_ptr_array_add (map->layers, layer);
  return layer;
}

guint16
lw_import_find_sign (const LwImport *import, const char *key)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (import->signs_by_key, key));
}

void
lw_import_refuse_signs (LwImport *import)
{
  lw_import_fail (import, 0,
                  ngettext ("the file has more than the limit of %d glyph or tile",
                            "the file has more than the limit of %d different glyphs or tiles",
                            G_MAXUINT16),
                  G_MAXUINT16);
}

guint16
lw_import_add_sign (LwImport *import, const LwSign *sign)
{
  guint16 index = lw_import_find_sign (import, sign->key);
  LwSign kept = *sign;

  if (index == LW_NO_SIGN && import->signs->len > G_MAXUINT16)
    lw_import_refuse_signs (import);
  if (index != LW_NO_SIGN || lw_import_has_failed (import))
    return index;

  kept.key = keep_text (import, sign->key);
  kept.label = keep_text (import, sign->label);
  kept.glyph = keep_text (import, sign->glyph);
  kept.name = keep_text (import, sign->name);
  kept.picture.path = keep_text (import, sign->picture.path);
  g_hash_table_insert (import->signs_by_key, (gpointer) kept.key,
                       GUINT_TO_POINTER (import->signs->len));
  return g_array_append_val (import->signs, kept)->len - 1;
}

static int
clamp_to (double cell, int size)
{
  return (int) CLAMP (cell, 0, size - 1);
}

void
lw_import_add_mark (LwImport *import, LwImportMap *map, guint16 sign, LwImportBox box,
                    const char *id)
{
  double x = box.x + box.width / 2, y = box.y + box.height / 2;
  LwImportMark mark = { sign };

  if (sign == LW_NO_SIGN)
    return;
  if (!(isfinite (x) && isfinite (y) && box.x < map->width && box.y < map->height
        && (x >= 0 || box.x + box.width > 0) && (y >= 0 || box.y + box.height > 0)))
    {
      lw_import_note (map->notes, _ ("An object “%s” lies off the map, and was left out."),
                      lw_import_get_sign (import, sign)->key);
      return;
    }

  mark.anchor = (LwCell){ clamp_to (x, map->width), clamp_to (y, map->height) };
  mark.low = (LwCell){ MIN (mark.anchor.x, clamp_to (round (box.x), map->width)),
                       MIN (mark.anchor.y, clamp_to (round (box.y), map->height)) };
  mark.high = (LwCell){ MAX (mark.anchor.x, clamp_to (round (box.x + box.width) - 1, map->width)),
                        MAX (mark.anchor.y,
                             clamp_to (round (box.y + box.height) - 1, map->height)) };
  mark.id = keep_text (import, id);
  if (lw_import_charge (import,
                        (gint64) (mark.high.x - mark.low.x + 1) * (mark.high.y - mark.low.y + 1)))
    g_array_append_val (map->marks, mark);
}
