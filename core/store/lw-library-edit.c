#include "core/store/lw-library-edit.h"

#include "core/store/lw-library-read.h"
#include "core/store/lw-library-schema.h"

#include <glib/gi18n.h>

static gboolean
require_text (LwLibrary *library, const char *text)
{
  if (g_utf8_validate (text, -1, NULL))
    return TRUE;
  lw_sql_fail (library, G_IO_ERROR_INVALID_ARGUMENT,
               _ ("Names, notes and tags in the library “%s” must be UTF-8 text"), library->name);
  return FALSE;
}

/* Words that look the same are the same: outer spaces and Unicode composition do not count. */
static char *
clean_word (const char *word)
{
  return g_strstrip (g_utf8_normalize (word, -1, G_NORMALIZE_NFC));
}

char *
lw_library_clean_text (LwLibrary *library, const char *text)
{
  return require_text (library, text) ? clean_word (text) : NULL;
}

char *
lw_library_clean_name (LwLibrary *library, const char *name)
{
  char *clean = lw_library_clean_text (library, name);

  if (clean != NULL && *clean == '\0')
    lw_sql_fail (library, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("A scenario needs a name to be saved in the library “%s”"), library->name);
  return clean;
}

/* Returns the scenario of @trace. */
static gint64
begin_change (LwLibrary *library, gint64 trace)
{
  lw_library_begin (library, LW_LIBRARY_WRITE);
  return lw_library_require_trace (library, trace);
}

static gboolean
is_taken (LwLibrary *library, const char *name, gint64 but_by)
{
  return lw_sql_run (library,
                     "SELECT id FROM scenario WHERE name = ? AND deleted IS NULL AND id != ?",
                     LW_SQL_VALUES (LW_SQL_TEXT (name), LW_SQL_INT (but_by)))
         != 0;
}

gboolean
lw_library_rename (LwLibrary *library, gint64 trace, const char *name, GError **error)
{
  g_autofree char *clean = lw_library_clean_name (library, name);
  gint64 scenario = begin_change (library, trace);

  if (is_taken (library, clean, scenario))
    lw_sql_fail (library, G_IO_ERROR_EXISTS,
                 _ ("The library “%s” already has a scenario called “%s”"), library->name, clean);
  lw_sql_run (library, "UPDATE scenario SET name = ? WHERE id = ?",
              LW_SQL_VALUES (LW_SQL_TEXT (clean), LW_SQL_INT (scenario)));
  return lw_sql_finish (library, error);
}

gboolean
lw_library_set_notes (LwLibrary *library, gint64 trace, const char *notes, GError **error)
{
  gint64 scenario = begin_change (library, trace);

  require_text (library, notes);
  lw_sql_run (library, "UPDATE scenario SET notes = ? WHERE id = ?",
              LW_SQL_VALUES (LW_SQL_TEXT (notes), LW_SQL_INT (scenario)));
  return lw_sql_finish (library, error);
}

gboolean
lw_library_change_tags (LwLibrary *library, gint64 trace, LwTagChange change, const char *tags,
                        GError **error)
{
  gint64 scenario = begin_change (library, trace);
  g_auto (GStrv) words = g_strsplit (require_text (library, tags) ? tags : "", ",", -1);
  const char *sql = change == LW_TAGS_REMOVE
                        ? "DELETE FROM tag WHERE scenario = ? AND name = ?"
                        : "INSERT OR IGNORE INTO tag (scenario, name) VALUES (?, ?)";

  if (change == LW_TAGS_REPLACE)
    lw_sql_run (library, "DELETE FROM tag WHERE scenario = ?",
                LW_SQL_VALUES (LW_SQL_INT (scenario)));
  for (char **word = words; *word != NULL; word++)
    {
      g_autofree char *tag = clean_word (*word);

      if (*tag != '\0')
        lw_sql_run (library, sql, LW_SQL_VALUES (LW_SQL_INT (scenario), LW_SQL_TEXT (tag)));
    }
  return lw_sql_finish (library, error);
}

static void
mark_scenario_deleted (LwLibrary *library, gint64 scenario)
{
  lw_sql_run (library, "UPDATE scenario SET deleted = unixepoch () WHERE id = ?",
              LW_SQL_VALUES (LW_SQL_INT (scenario)));
}

gboolean
lw_library_delete_trace (LwLibrary *library, gint64 trace, GError **error)
{
  gint64 scenario = begin_change (library, trace);

  lw_sql_run (library, "UPDATE trace SET deleted = unixepoch () WHERE id = ?",
              LW_SQL_VALUES (LW_SQL_INT (trace)));
  if (!lw_sql_run (library, "SELECT count (*) FROM scenarios WHERE id = ?",
                   LW_SQL_VALUES (LW_SQL_INT (scenario))))
    mark_scenario_deleted (library, scenario);
  return lw_sql_finish (library, error);
}

gboolean
lw_library_delete_scenario (LwLibrary *library, gint64 trace, GError **error)
{
  mark_scenario_deleted (library, begin_change (library, trace));
  return lw_sql_finish (library, error);
}

static void
revive_scenario (LwLibrary *library, gint64 scenario)
{
  g_auto (GStrv) names = lw_sql_list_texts (library, "SELECT name FROM scenario WHERE id = ?",
                                            LW_SQL_VALUES (LW_SQL_INT (scenario)));
  g_autofree char *name = g_strdup (names[0]);

  for (int number = 2; is_taken (library, name, scenario); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s (%d)", names[0], number);
    }
  lw_sql_run (library, "UPDATE scenario SET name = ?, deleted = NULL WHERE id = ?",
              LW_SQL_VALUES (LW_SQL_TEXT (name), LW_SQL_INT (scenario)));
}

gboolean
lw_library_undelete (LwLibrary *library, gint64 trace, GError **error)
{
  const LwSqlValue *id = LW_SQL_VALUES (LW_SQL_INT (trace));

  lw_library_begin (library, LW_LIBRARY_WRITE);
  lw_sql_run (library, "UPDATE trace SET deleted = NULL WHERE id = ?", id);
  revive_scenario (
      library,
      lw_sql_run (
          library,
          "SELECT r.scenario FROM trace t JOIN revision r ON r.id = t.revision WHERE t.id = ?",
          id));
  lw_library_require_trace (library, trace);
  return lw_sql_finish (library, error);
}

static void
erase_deleted (LwLibrary *library, gint64 until)
{
  const LwSqlValue *time = LW_SQL_VALUES (LW_SQL_INT (until));
  gint64 scenario = lw_sql_run (library, "DELETE FROM scenario WHERE deleted <= ? RETURNING id",
                                time);
  gint64 trace = lw_sql_run (library, "DELETE FROM trace WHERE deleted <= ? RETURNING id", time);
  gint64 sweep = lw_sql_run (library, "DELETE FROM sweep WHERE deleted <= ? RETURNING id", time);

  if (scenario != 0 || trace != 0 || sweep != 0)
    lw_sql_script (library, "DELETE FROM revision WHERE id NOT IN (SELECT revision FROM trace);"
                            "DELETE FROM content WHERE id NOT IN "
                            "(SELECT content FROM source UNION SELECT content FROM sweep_source)");
}

void
lw_library_erase_expired (LwLibrary *library)
{
  erase_deleted (library, (g_get_real_time () - LW_LIBRARY_DAYS_TO_UNDELETE * G_TIME_SPAN_DAY)
                              / G_USEC_PER_SEC);
}

gboolean
lw_library_purge (LwLibrary *library, GError **error)
{
  lw_library_begin (library, LW_LIBRARY_WRITE);
  erase_deleted (library, G_MAXINT64);
  lw_sql_script (library, "COMMIT; VACUUM");
  return lw_sql_finish (library, error);
}
