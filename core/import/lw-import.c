/* The formats, and which of them a file is in. */
#include "core/edit/lw-disk.h"
#include "core/import/lw-import-reader.h"

#include <glib/gi18n.h>

/* Contents are tried in this order, and what nothing recognizes is of the last. */
const LwImportFormat lw_import_formats[] = {
  { "rexpaint", N_ ("REXPaint image"), ".xp ", lw_rexpaint_recognize, lw_rexpaint_read },
  { "ldtk", N_ ("LDtk project"), ".ldtk .ldtkl ", lw_ldtk_recognize, lw_ldtk_read },
  { "tiled", N_ ("Tiled map"), ".tmx .tmj ", lw_tiled_recognize, lw_tiled_read },
  { "movingai", N_ ("Moving AI map"), "", lw_movingai_recognize, lw_movingai_read },
  { "crawl", N_ ("Crawl vaults"), ".des ", lw_crawl_recognize, lw_crawl_read },
  { "unangband", N_ ("Unangband vaults"), "", lw_unangband_recognize, lw_unangband_read },
  { "angband-rooms", N_ ("Angband room templates"), "", lw_angband_rooms_recognize,
    lw_angband_rooms_read },
  { "angband", N_ ("Angband vaults"), "", lw_angband_recognize, lw_angband_read },
  { "text", N_ ("Plain text"), "", NULL, lw_plain_text_read },
  { NULL },
};

const LwImportFormat *
lw_import_format_for_suffix (const char *suffix)
{
  g_autofree char *lower = g_ascii_strdown (suffix, -1);
  g_autofree char *listed = g_strconcat (".", lower, " ", NULL);

  for (const LwImportFormat *format = lw_import_formats; format->name != NULL; format++)
    if (strstr (format->suffixes, listed) != NULL)
      return format;
  return NULL;
}

static const LwImportFormat *
choose_format (GFile *file, const char *text, gsize size)
{
  g_autofree char *basename = g_file_get_basename (file);
  const char *dot = strrchr (basename, '.');
  const LwImportFormat *format = dot != NULL ? lw_import_format_for_suffix (dot + 1) : NULL;

  if (format != NULL)
    return format;
  for (format = lw_import_formats; format->recognizes != NULL; format++)
    if (format->recognizes (text, size))
      break;
  return format;
}

static void
free_map (gpointer data)
{
  LwImportMap *map = data;

  g_ptr_array_unref (map->layers);
  g_array_unref (map->marks);
  g_ptr_array_unref (map->notes);
}

LwImport *
lw_import_read (GFile *file, GBytes *contents, const LwImportFormat *format, GError **error)
{
  g_autoptr (LwImport) import = g_new0 (LwImport, 1);
  gsize size = g_bytes_get_size (contents);
  const char *text = size > 0 ? g_bytes_get_data (contents, NULL) : "";

  import->format = format != NULL ? format : choose_format (file, text, size);
  import->file = g_object_ref (file);
  import->signs = g_array_set_size (g_array_new (FALSE, TRUE, sizeof (LwSign)), LW_NO_SIGN + 1);
  import->maps = g_ptr_array_new_with_free_func (free_map);
  import->notes = g_ptr_array_new_with_free_func (g_free);
  import->arena = lw_arena_create ();
  import->signs_by_key = g_hash_table_new (g_str_hash, g_str_equal);

  if (size == 0)
    lw_import_fail (import, 0, _ ("the file is empty"));
  else if (import->format->read (import, text, size) && import->maps->len == 0)
    lw_import_fail (import, 0, _ ("read as “%s”, the file has no map"), import->format->name);
  if (!lw_import_has_failed (import))
    return g_steal_pointer (&import);
  g_propagate_error (error, g_steal_pointer (&import->failure));
  return NULL;
}

LwImport *
lw_import_open (GFile *file, const LwImportFormat *format, GError **error)
{
  g_autoptr (GBytes) contents = lw_disk_read (file, error);

  return contents != NULL ? lw_import_read (file, contents, format, error) : NULL;
}

void
lw_import_free (LwImport *import)
{
  g_object_unref (import->file);
  g_array_unref (import->signs);
  g_ptr_array_unref (import->maps);
  g_ptr_array_unref (import->notes);
  g_hash_table_unref (import->signs_by_key);
  lw_arena_free (import->arena);
  g_clear_error (&import->failure);
  g_free (import);
}
