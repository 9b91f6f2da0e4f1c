#include "core/store/lw-library-find.h"

#include "core/store/lw-library-schema.h"

#define STEPS_BETWEEN_CHECKS 10000

static char *
fold (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);

  return g_utf8_normalize (folded, -1, G_NORMALIZE_ALL_COMPOSE);
}

gboolean
lw_library_entry_matches (const LwLibraryEntry *entry, const char *text)
{
  g_autofree char *tags = g_strjoinv (" ", entry->tags);
  g_autofree char *all = g_strjoin (" ", entry->scenario, entry->notes, tags, entry->level,
                                    entry->preset, NULL);
  g_autofree char *haystack = fold (all);
  g_autofree char *needles = fold (text);
  g_auto (GStrv) words = g_strsplit (needles, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (strstr (haystack, *word) == NULL)
      return FALSE;
  return TRUE;
}

static void
hit_free (gpointer data)
{
  LwLibraryHit *hit = data;

  g_free (hit->scenario);
  g_free (hit->actor);
  g_free (hit->monster);
  g_free (hit->rule);
  g_free (hit->action);
  g_free (hit->outcome);
  g_free (hit);
}

static LwLibraryHit *
hit_from_row (LwLibrary *library, const LwLibraryEntry *entry, sqlite3_stmt *row)
{
  LwLibraryHit hit = {
    .trace = entry->trace,
    .scenario = g_strdup (entry->scenario),
    .turn = sqlite3_column_int (row, 0),
    .seq = sqlite3_column_int (row, 1),
    .actor = lw_sql_dup_text (row, 2),
    .monster = lw_sql_dup_text (row, 3),
    .rule = lw_sql_dup_text (row, 4),
    .action = lw_sql_dup_text (row, 5),
    .outcome = lw_sql_dup_text (row, 6),
    .at = { sqlite3_column_int (row, 7), sqlite3_column_int (row, 8) },
  };

  if (hit.actor == NULL || hit.monster == NULL || hit.action == NULL || hit.outcome == NULL)
    lw_sql_check (library, SQLITE_CORRUPT);
  return g_memdup2 (&hit, sizeof hit);
}

static void
find_in_trace (LwLibrary *library, const LwLibraryEntry *entry, const LwLibraryQuery *query,
               GPtrArray *hits)
{
  g_autoptr (sqlite3_stmt) rows = lw_sql_prepare (
      library,
      "SELECT turn, seq, actor, monster, rule, action, outcome, x, y FROM decisions "
      "WHERE trace = ?1 AND (?2 IS NULL OR monster = ?2 COLLATE NOCASE) "
      "AND (?3 IS NULL OR rule = ?3 COLLATE NOCASE) "
      "AND (?4 IS NULL OR outcome = ?4 COLLATE NOCASE) ORDER BY turn, seq LIMIT ?5",
      LW_SQL_VALUES (LW_SQL_INT (entry->trace), LW_SQL_TEXT (query->monster),
                     LW_SQL_TEXT (query->rule), LW_SQL_TEXT (query->outcome),
                     LW_SQL_INT (query->limit - hits->len)));

  while (lw_sql_step (library, rows))
    g_ptr_array_add (hits, hit_from_row (library, entry, rows));
}

static int
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

GPtrArray *
lw_library_find (LwLibrary *library, const LwLibraryQuery *query, LwLibraryProgressFunc progress,
                 gpointer user_data, GCancellable *cancellable, GError **error)
{
  g_autoptr (GPtrArray) entries = lw_library_list (library, error);
  g_autoptr (GPtrArray) hits = g_ptr_array_new_with_free_func (hit_free);

  if (entries == NULL)
    return NULL;

  /* A transaction for each trace, so that a long search does not keep writers out. */
  for (guint i = 0; i < entries->len && hits->len < query->limit; i++)
    {
      if (progress != NULL)
        progress ((double) i / entries->len, user_data);
      lw_library_begin (library, LW_LIBRARY_READ);
      sqlite3_progress_handler (library->db, STEPS_BETWEEN_CHECKS, is_cancelled, cancellable);
      find_in_trace (library, entries->pdata[i], query, hits);
      sqlite3_progress_handler (library->db, 0, NULL, NULL);
      if (is_cancelled (cancellable))
        lw_sql_check (library, SQLITE_INTERRUPT);
      if (!lw_sql_finish (library, error))
        return NULL;
    }
  return g_steal_pointer (&hits);
}

gboolean
lw_library_list_names (LwLibrary *library, GStrv *monsters, GStrv *rules, GError **error)
{
  lw_library_begin (library, LW_LIBRARY_READ);
  *monsters = lw_sql_list_texts (
      library,
      "SELECT DISTINCT monster FROM actor WHERE trace IN (SELECT id FROM traces) "
      "AND name != 'player' ORDER BY monster COLLATE NOCASE",
      NULL);
  *rules = lw_sql_list_texts (
      library,
      "SELECT DISTINCT rule FROM choice WHERE trace IN (SELECT id FROM traces) "
      "ORDER BY rule COLLATE NOCASE",
      NULL);
  return lw_sql_finish (library, error);
}
