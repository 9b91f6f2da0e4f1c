/* The texts that a stored trace was run from. */
#include "core/store/lw-library-read.h"
#include "core/store/lw-library-schema.h"

#include <glib/gi18n.h>

void
lw_library_sources_free (LwLibrarySources *sources)
{
  g_free (sources->project_file);
  g_free (sources->level);
  g_free (sources->inputs);
  g_hash_table_unref (sources->texts);
  g_free (sources);
}

void
lw_library_keep_latest (GPtrArray *entries)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < entries->len;)
    if (g_hash_table_add (seen, g_strdup (((LwLibraryEntry *) entries->pdata[i])->scenario))
        && ((LwLibraryEntry *) entries->pdata[i])->has_sources)
      i++;
    else
      g_ptr_array_remove_index (entries, i);
}

gint64
lw_library_keep_content (LwLibrary *library, GBytes *text)
{
  g_autofree char *digest = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, text);

  lw_sql_run (library, "INSERT OR IGNORE INTO content (digest, body) VALUES (?, ?)",
              LW_SQL_VALUES (LW_SQL_TEXT (digest), LW_SQL_BLOB (text)));
  return lw_sql_run (library, "SELECT id FROM content WHERE digest = ?",
                     LW_SQL_VALUES (LW_SQL_TEXT (digest)));
}

LwLibrarySources *
lw_library_read_sources (LwLibrary *library, const char *sql, gint64 id)
{
  LwLibrarySources *sources = g_new0 (LwLibrarySources, 1);
  sqlite3_stmt *rows = lw_sql_prepare (library, sql, LW_SQL_VALUES (LW_SQL_INT (id)));

  sources->texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                          (GDestroyNotify) g_bytes_unref);
  while (lw_sql_step (library, rows))
    {
      const char *body = sqlite3_column_blob (rows, 3);

      if (sources->level == NULL)
        {
          g_free (sources->project_file);
          sources->project_file = lw_sql_dup_text (rows, 0);
          sources->level = lw_sql_dup_text (rows, 1);
          g_free (sources->inputs);
          sources->seed = sqlite3_column_int64 (rows, 4);
          sources->inputs = lw_sql_dup_text (rows, 5);
        }
      g_hash_table_insert (
          sources->texts, lw_sql_dup_text (rows, 2),
          g_string_free_to_bytes (g_string_new_len (body, sqlite3_column_bytes (rows, 3))));
    }
  sqlite3_finalize (rows);
  if (sources->level == NULL || sources->inputs == NULL)
    lw_sql_check (library, SQLITE_CORRUPT);
  return sources;
}

LwLibrarySources *
lw_library_load_sources (LwLibrary *library, gint64 trace, GError **error)
{
  g_autoptr (LwLibrarySources) sources = NULL;

  lw_library_begin (library, LW_LIBRARY_READ);
  lw_library_require_trace (library, trace);
  if (lw_sql_run (
          library,
          "SELECT r.inputs = ? FROM trace t JOIN revision r ON r.id = t.revision WHERE t.id = ?",
          LW_SQL_VALUES (LW_SQL_TEXT (LW_NO_INPUTS), LW_SQL_INT (trace))))
    lw_sql_fail (library, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("That trace in the library “%s” was read from a file, so it has no level to "
                    "play again or to restore"),
                 library->name);
  sources = lw_library_read_sources (
      library,
      "SELECT r.project, r.level, s.name, c.body, r.seed, r.inputs FROM trace t "
      "JOIN revision r ON r.id = t.revision JOIN source s ON s.revision = r.id "
      "JOIN content c ON c.id = s.content WHERE t.id = ? AND s.name NOT NULL",
      trace);
  return lw_sql_finish (library, error) ? g_steal_pointer (&sources) : NULL;
}

GBytes *
lw_library_sources_read (const char *name, gpointer sources, GError **error)
{
  GBytes *text = g_hash_table_lookup (((LwLibrarySources *) sources)->texts, name);

  if (text != NULL)
    return g_bytes_ref (text);
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("The library does not have “%s”"), name);
  return NULL;
}

gint64
lw_library_find_latest (LwLibrary *library, const char *name, GError **error)
{
  g_autofree char *valid = g_utf8_make_valid (name, -1);
  g_autofree char *clean = g_strstrip (g_utf8_normalize (valid, -1, G_NORMALIZE_NFC));
  gint64 trace;

  lw_library_begin (library, LW_LIBRARY_READ);
  trace = lw_sql_run (library, "SELECT max (id) FROM traces WHERE scenario = ?",
                      LW_SQL_VALUES (LW_SQL_TEXT (clean)));
  if (trace == 0)
    lw_sql_fail (library, G_IO_ERROR_NOT_FOUND, _ ("The library “%s” has no scenario called “%s”"),
                 library->name, clean);
  return lw_sql_finish (library, error) ? trace : 0;
}
