/* A sweep is read back from its JSON, so one reader checks files and libraries alike. Its rows are
 * written a second time, for the views. */
#include "core/store/lw-library-sweeps.h"

#include "core/format/lw-load.h"
#include "core/lab/lw-experiment-io.h"
#include "core/store/lw-blob.h"
#include "core/store/lw-library-read.h"
#include "core/store/lw-library-schema.h"

#include <glib/gi18n.h>

static void
entry_free (LwSweepEntry *entry)
{
  g_free (entry->name);
  g_free (entry->level);
  g_free (entry->mind);
  g_free (entry->parameter);
  g_free (entry->seeds);
  g_clear_pointer (&entry->saved, g_date_time_unref);
  g_free (entry);
}

static GBytes *
to_blob (LwLibrary *library, const LwExperiment *experiment)
{
  g_autoptr (LwBlobCodec) codec = lw_blob_codec_new ();
  char *text = lw_experiment_to_json (experiment);
  g_autoptr (GBytes) plain = g_bytes_new_take (text, strlen (text));
  GBytes *blob = lw_blob_compress (codec, plain);

  if (blob == NULL)
    lw_sql_check (library, SQLITE_TOOBIG);
  return blob;
}

static gint64
insert_sweep (LwLibrary *library, const char *name, gint64 saved, const LwModel *model,
              const LwExperiment *experiment)
{
  g_autofree char *seeds = lw_experiment_format_seeds (experiment);
  g_autoptr (GBytes) blob = to_blob (library, experiment);
  gint64 wins = 0;

  for (guint i = 0; i < experiment->points->len; i++)
    wins += lw_totals_win_rate (lw_experiment_point (experiment, i)->totals).wins;
  return lw_sql_run (
      library,
      "INSERT INTO sweep (name, saved, project, level, mind, parameter, seeds, turn_limit, runs, wins, json) "
      "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
      LW_SQL_VALUES (LW_SQL_TEXT (name), LW_SQL_INT (saved), LW_SQL_TEXT (model->project_file),
                     LW_SQL_TEXT (model->file), LW_SQL_TEXT (experiment->mind),
                     LW_SQL_TEXT (experiment->parameter), LW_SQL_TEXT (seeds),
                     LW_SQL_INT (experiment->turn_limit),
                     LW_SQL_INT (lw_experiment_count_runs (experiment)), LW_SQL_INT (wins),
                     LW_SQL_BLOB (blob)));
}

static void
save_point (LwLibrary *library, gint64 id, const LwPoint *point, gboolean has_value)
{
  g_autoptr (sqlite3_stmt) insert = lw_sql_prepare (
      library,
      "INSERT INTO sweep_total VALUES (?, ?, ?, ?, ?, ?, ?, nullif (?, -1), nullif (?, -1), "
      "?, ?, iif (?11 > 0, ?, NULL), iif (?11 > 0, ?, NULL), ?)",
      NULL);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  const char *value = has_value ? g_ascii_formatd (digits, sizeof digits, "%.15g", point->value)
                                : NULL;

  for (LwTable table = 0; table < LW_N_TABLES; table++)
    {
      g_autoptr (GPtrArray) rows = lw_totals_list (point->totals, table);

      for (guint i = 0; i < rows->len; i++)
        {
          const LwTotal *row = rows->pdata[i];

          lw_sql_rerun (
              library, insert,
              LW_SQL_VALUES (LW_SQL_INT (id), LW_SQL_TEXT (value),
                             LW_SQL_TEXT (lw_table_names[table]), LW_SQL_TEXT (row->labels[0]),
                             LW_SQL_TEXT (row->labels[1]), LW_SQL_TEXT (row->labels[2]),
                             LW_SQL_TEXT (row->labels[3]), LW_SQL_INT (row->at.x),
                             LW_SQL_INT (row->at.y), LW_SQL_INT (row->number),
                             LW_SQL_INT (row->count), LW_SQL_INT (row->witness.seed),
                             LW_SQL_INT (row->witness.turn), LW_SQL_TEXT (row->witness.actor)));
        }
    }
}

static gint64
save_sweep (LwLibrary *library, const char *name, gint64 saved, const LwModel *model,
            const LwExperiment *experiment, GError **error)
{
  g_autofree char *digest = lw_model_digest (model);
  g_autofree char *clean = lw_library_clean_text (library, name);
  gint64 id;

  if (clean != NULL && *clean == '\0')
    lw_sql_fail (library, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("A sweep needs a name to be saved in the library “%s”"), library->name);
  if (!g_str_equal (digest, experiment->digest))
    lw_sql_fail (
        library, G_IO_ERROR_INVALID_ARGUMENT,
        _ ("The sweep cannot be saved in the library “%s”: the files of “%s” have changed since it was run"),
        library->name, experiment->level);

  lw_library_begin (library, LW_LIBRARY_WRITE);
  lw_library_erase_expired (library);
  id = insert_sweep (library, clean, saved, model, experiment);
  for (guint i = 0; i < lw_model_count_sources (model); i++)
    {
      const LwSource *source = lw_model_source (model, i);

      lw_sql_run (library,
                  "INSERT INTO sweep_source (sweep, position, name, content) VALUES (?, ?, ?, ?)",
                  LW_SQL_VALUES (LW_SQL_INT (id), LW_SQL_INT (i), LW_SQL_TEXT (source->name),
                                 LW_SQL_INT (lw_library_keep_content (library, source->text))));
    }
  for (guint i = 0; i < experiment->points->len; i++)
    save_point (library, id, lw_experiment_point (experiment, i), experiment->parameter != NULL);
  return lw_sql_finish (library, error) ? id : 0;
}

gint64
lw_library_save_sweep (LwLibrary *library, const char *name, const LwModel *model,
                       const LwExperiment *experiment, GError **error)
{
  return save_sweep (library, name, g_get_real_time () / G_USEC_PER_SEC, model, experiment, error);
}

static LwSweepEntry *
entry_from_row (LwLibrary *library, sqlite3_stmt *row)
{
  LwSweepEntry *entry = g_new0 (LwSweepEntry, 1);

  entry->id = sqlite3_column_int64 (row, 0);
  entry->name = lw_sql_dup_text (row, 1);
  entry->level = lw_sql_dup_text (row, 2);
  entry->mind = lw_sql_dup_text (row, 3);
  entry->parameter = lw_sql_dup_text (row, 4);
  entry->seeds = lw_sql_dup_text (row, 5);
  entry->runs = sqlite3_column_int64 (row, 6);
  entry->wins = sqlite3_column_int64 (row, 7);
  entry->saved = g_date_time_new_from_unix_local (sqlite3_column_int64 (row, 8));
  entry->first_value = sqlite3_column_double (row, 9);
  entry->last_value = sqlite3_column_double (row, 10);
  if (entry->name == NULL || entry->level == NULL || entry->seeds == NULL || entry->saved == NULL
      || entry->runs < 1)
    lw_sql_check (library, SQLITE_CORRUPT);
  return entry;
}

GPtrArray *
lw_library_list_sweeps (LwLibrary *library, GError **error)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func ((GDestroyNotify) entry_free);
  sqlite3_stmt *rows;

  lw_library_begin (library, LW_LIBRARY_READ);
  rows = lw_sql_prepare (
      library,
      "SELECT id, name, level, mind, parameter, seeds, runs, wins, saved, "
      "(SELECT value FROM sweep_total WHERE sweep = id ORDER BY rowid LIMIT 1), "
      "(SELECT value FROM sweep_total WHERE sweep = id ORDER BY rowid DESC LIMIT 1) "
      "FROM sweep WHERE deleted IS NULL ORDER BY id DESC",
      NULL);
  while (lw_sql_step (library, rows))
    g_ptr_array_add (entries, entry_from_row (library, rows));
  sqlite3_finalize (rows);
  return lw_sql_finish (library, error) ? g_steal_pointer (&entries) : NULL;
}

gint64
lw_library_find_sweep (LwLibrary *library, const char *name, GError **error)
{
  g_autofree char *clean = lw_library_clean_text (library, name);
  gint64 id;

  lw_library_begin (library, LW_LIBRARY_READ);
  id = lw_sql_run (library, "SELECT max (id) FROM sweeps WHERE name = ?",
                   LW_SQL_VALUES (LW_SQL_TEXT (clean)));
  if (id == 0 && clean != NULL)
    lw_sql_fail (library, G_IO_ERROR_NOT_FOUND, _ ("The library “%s” has no sweep called “%s”"),
                 library->name, clean);
  return lw_sql_finish (library, error) ? id : 0;
}

static void
require_sweep (LwLibrary *library, gint64 id)
{
  if (lw_sql_run (library, "SELECT id FROM sweeps WHERE id = ?", LW_SQL_VALUES (LW_SQL_INT (id)))
      == 0)
    lw_sql_fail (library, G_IO_ERROR_NOT_FOUND, _ ("The library “%s” has no sweep %ld"),
                 library->name, (long) id);
}

LwExperiment *
lw_library_load_sweep (LwLibrary *library, gint64 id, GError **error)
{
  g_autoptr (LwExperiment) experiment = NULL;
  g_autoptr (LwBlobCodec) codec = lw_blob_codec_new ();
  g_autoptr (GBytes) text = NULL;
  sqlite3_stmt *row;

  lw_library_begin (library, LW_LIBRARY_READ);
  require_sweep (library, id);
  row = lw_sql_prepare (library, "SELECT json FROM sweep WHERE id = ?",
                        LW_SQL_VALUES (LW_SQL_INT (id)));
  if (lw_sql_step (library, row))
    text = lw_library_column_blob (codec, row, 0);
  sqlite3_finalize (row);
  experiment = text != NULL ? lw_experiment_from_json (text, library->name, NULL) : NULL;
  if (experiment == NULL)
    lw_sql_check (library, SQLITE_CORRUPT);
  return lw_sql_finish (library, error) ? g_steal_pointer (&experiment) : NULL;
}

LwModel *
lw_library_load_sweep_model (LwLibrary *library, gint64 id, GError **error)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwLibrarySources) sources = NULL;
  g_autoptr (LwModel) model = NULL;

  lw_library_begin (library, LW_LIBRARY_READ);
  require_sweep (library, id);
  sources = lw_library_read_sources (
      library,
      "SELECT w.project, w.level, s.name, c.body, 0, '[]' FROM sweep w "
      "JOIN sweep_source s ON s.sweep = w.id JOIN content c ON c.id = s.content "
      "WHERE w.id = ? AND s.name NOT NULL",
      id);
  if (library->failure == NULL)
    model = lw_load_kept (sources->project_file, sources->level, sources->texts, diagnostics);
  if (model == NULL || !lw_model_has_map (model))
    lw_sql_fail (library, G_IO_ERROR_INVALID_DATA,
                 _ ("The level of sweep %2$ld in the library “%1$s” no longer loads"),
                 library->name, (long) id);
  return lw_sql_finish (library, error) ? g_steal_pointer (&model) : NULL;
}

gint64
lw_library_copy_sweep (LwLibrary *library, LwLibrary *from, gint64 id, GError **error)
{
  g_autoptr (LwModel) model = lw_library_load_sweep_model (from, id, error);
  g_autoptr (LwExperiment) experiment = model != NULL ? lw_library_load_sweep (from, id, error)
                                                      : NULL;
  g_autofree char *name = NULL;
  gint64 saved = 0;
  sqlite3_stmt *row;

  if (experiment == NULL)
    return 0;
  lw_library_begin (from, LW_LIBRARY_READ);
  row = lw_sql_prepare (from, "SELECT name, saved FROM sweep WHERE id = ?",
                        LW_SQL_VALUES (LW_SQL_INT (id)));
  if (lw_sql_step (from, row))
    {
      name = lw_sql_dup_text (row, 0);
      saved = sqlite3_column_int64 (row, 1);
    }
  sqlite3_finalize (row);
  if (name == NULL)
    lw_sql_check (from, SQLITE_CORRUPT);
  return lw_sql_finish (from, error) ? save_sweep (library, name, saved, model, experiment, error)
                                     : 0;
}

gboolean
lw_library_delete_sweep (LwLibrary *library, gint64 id, GError **error)
{
  lw_library_begin (library, LW_LIBRARY_WRITE);
  require_sweep (library, id);
  lw_sql_run (library, "UPDATE sweep SET deleted = unixepoch () WHERE id = ?",
              LW_SQL_VALUES (LW_SQL_INT (id)));
  return lw_sql_finish (library, error);
}

gboolean
lw_library_undelete_sweep (LwLibrary *library, gint64 id, GError **error)
{
  lw_library_begin (library, LW_LIBRARY_WRITE);
  lw_sql_run (library, "UPDATE sweep SET deleted = NULL WHERE id = ?",
              LW_SQL_VALUES (LW_SQL_INT (id)));
  require_sweep (library, id);
  return lw_sql_finish (library, error);
}
