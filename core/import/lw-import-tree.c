/* The JSON and XML of an import, and of the files that it refers to. */
#include "core/edit/lw-disk.h"
#include "core/format/lw-tmx.h"
#include "core/import/lw-import-reader.h"

#include <glib/gi18n.h>

static JsonNode *
parse (const char *text, gsize size, guint *line, GError **error)
{
  const char *bracket = text;

  while (bracket < text + size && *bracket != '<' && *bracket != '{' && *bracket != '[')
    bracket++;
  return (*bracket == '<' ? lw_tmx_parse : lw_json_parse) (text, size, line, error);
}

JsonNode *
lw_import_parse_tree (LwImport *import, const char *text, gsize size)
{
  g_autoptr (GError) error = NULL;
  guint line = 0;
  JsonNode *root = parse (text, size, &line, &error);

  if (root == NULL)
    lw_import_fail (import, line, "%s", error->message);
  return root;
}

static void
free_tree (gpointer tree)
{
  if (tree != NULL)
    json_node_unref (tree);
}

GHashTable *
lw_import_cache_new (void)
{
  return g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref, free_tree);
}

GFile *
lw_import_resolve (GFile *beside, const char *path)
{
  g_autoptr (GFile) folder = g_file_get_parent (beside);
  g_autofree char *portable = g_strdelimit (g_strdup (path), "\\", '/');

  return g_file_resolve_relative_path (folder != NULL ? folder : beside, portable);
}

JsonNode *
lw_import_load_tree (LwImport *import, GHashTable *cache, GFile *beside, const char *path)
{
  g_autoptr (GFile) file = lw_import_resolve (beside, path);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = NULL;
  gpointer tree = NULL;

  if (lw_import_has_failed (import) || g_hash_table_lookup_extended (cache, file, NULL, &tree))
    return tree;

  text = lw_disk_read (file, &error);
  if (text != NULL && lw_import_charge (import, (gint64) g_bytes_get_size (text)))
    tree = parse (g_bytes_get_size (text) > 0 ? g_bytes_get_data (text, NULL) : "",
                  g_bytes_get_size (text), NULL, &error);
  if (error != NULL)
    lw_import_note (import->notes, _ ("“%s” was left out: %s"), path, error->message);
  g_hash_table_insert (cache, g_steal_pointer (&file), tree);
  return tree;
}
