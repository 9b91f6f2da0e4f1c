#include "core/store/lw-library-schema.h"

#include <glib/gi18n.h>

/* Step n leads from version n to n + 1. Libraries exist at every version: append only.
 * The views are public, and docs/library.md describes them. Times are seconds since 1970. */
/* clang-format off */
static const char *const migrations[] = {
  "CREATE TABLE scenario (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL,\n"
  "  notes TEXT NOT NULL DEFAULT '', deleted INTEGER) STRICT;\n"
  "CREATE UNIQUE INDEX scenario_by_name ON scenario (name) WHERE deleted IS NULL;\n"

  "CREATE TABLE tag (\n"
  "  scenario INTEGER REFERENCES scenario ON DELETE CASCADE, name TEXT,\n"
  "  PRIMARY KEY (scenario, name)) STRICT, WITHOUT ROWID;\n"

  "CREATE TABLE revision (\n"
  "  id INTEGER PRIMARY KEY, scenario INTEGER NOT NULL REFERENCES scenario ON DELETE CASCADE,\n"
  "  number INTEGER NOT NULL, saved INTEGER NOT NULL, digest TEXT NOT NULL,\n"
  "  project TEXT, level TEXT NOT NULL, preset TEXT NOT NULL,\n"
  "  seed INTEGER NOT NULL, inputs TEXT NOT NULL, UNIQUE (scenario, number)) STRICT;\n"

  "CREATE TABLE content (\n"
  "  id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE, body BLOB NOT NULL) STRICT;\n"

  "CREATE TABLE source (\n"
  "  revision INTEGER REFERENCES revision ON DELETE CASCADE, position INTEGER,\n"
  "  name TEXT NOT NULL, content INTEGER NOT NULL REFERENCES content,\n"
  "  PRIMARY KEY (revision, position)) STRICT, WITHOUT ROWID;\n"

  "CREATE TABLE trace (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT,\n"
  "  revision INTEGER NOT NULL REFERENCES revision ON DELETE CASCADE, saved INTEGER NOT NULL,\n"
  "  turns INTEGER NOT NULL, decisions INTEGER NOT NULL, ending INTEGER NOT NULL,\n"
  "  pack_format INTEGER NOT NULL, deleted INTEGER, header BLOB NOT NULL) STRICT;\n"
  "CREATE INDEX trace_by_revision ON trace (revision);\n"

  "CREATE TABLE turn (\n"
  "  trace INTEGER NOT NULL REFERENCES trace ON DELETE CASCADE, number INTEGER NOT NULL,\n"
  "  packed BLOB NOT NULL, floor_header BLOB, UNIQUE (trace, number)) STRICT;\n"

  "CREATE TABLE actor (\n"
  "  trace INTEGER REFERENCES trace ON DELETE CASCADE, number INTEGER,\n"
  "  name TEXT NOT NULL, monster TEXT NOT NULL,\n"
  "  PRIMARY KEY (trace, number)) STRICT, WITHOUT ROWID;\n"

  "CREATE TABLE choice (\n"
  "  trace INTEGER REFERENCES trace ON DELETE CASCADE, number INTEGER,\n"
  "  phase TEXT NOT NULL, rule_set TEXT NOT NULL, rule TEXT,\n"
  "  PRIMARY KEY (trace, number)) STRICT, WITHOUT ROWID;\n"

  /* A trigger stands in for a foreign key, whose check for each row would slow saving. */
  "CREATE TABLE decision (\n"
  "  trace INTEGER, turn INTEGER, seq INTEGER,\n"
  "  actor INTEGER, choice INTEGER, action INTEGER, outcome INTEGER, x INTEGER, y INTEGER,\n"
  "  PRIMARY KEY (trace, turn, seq)) STRICT, WITHOUT ROWID;\n"
  "CREATE TRIGGER erase_decisions AFTER DELETE ON trace\n"
  "  BEGIN DELETE FROM decision WHERE trace = old.id; END;\n"

  "CREATE TABLE term (\n"
  "  kind TEXT, number INTEGER, name TEXT NOT NULL,\n"
  "  PRIMARY KEY (kind, number)) STRICT, WITHOUT ROWID;\n"

  "CREATE VIEW scenarios\n"
  "  (id, name, revision, level, preset, seed, inputs, saved, notes, tags) AS\n"
  "  SELECT s.id, s.name, r.number, r.level, r.preset, r.seed, r.inputs,\n"
  "    datetime (r.saved, 'unixepoch'), s.notes,\n"
  "    (SELECT coalesce (group_concat (name, ', '), '') FROM tag WHERE scenario = s.id)\n"
  "  FROM scenario s JOIN revision r ON r.scenario = s.id\n"
  "  WHERE s.deleted IS NULL AND r.number = (\n"
  "    SELECT max (v.number) FROM revision v JOIN trace t ON t.revision = v.id\n"
  "    WHERE v.scenario = s.id AND t.deleted IS NULL);\n"

  "CREATE VIEW tags (scenario, tag) AS\n"
  "  SELECT s.name, g.name FROM scenario s JOIN tag g ON g.scenario = s.id\n"
  "  WHERE s.deleted IS NULL;\n"

  "CREATE VIEW traces\n"
  "  (id, scenario, revision, level, preset, seed, turns, decisions, ending, saved) AS\n"
  "  SELECT t.id, s.name, r.number, r.level, r.preset, r.seed, t.turns, t.decisions,\n"
  "    (SELECT name FROM term WHERE kind = 'ending' AND number = t.ending),\n"
  "    datetime (t.saved, 'unixepoch')\n"
  "  FROM trace t JOIN revision r ON r.id = t.revision JOIN scenario s ON s.id = r.scenario\n"
  "  WHERE t.deleted IS NULL AND s.deleted IS NULL;\n"

  "CREATE VIEW decisions\n"
  "  (trace, turn, seq, phase, actor, rule_set, rule, action, outcome, x, y, monster) AS\n"
  "  SELECT d.trace, d.turn, d.seq, c.phase, a.name, c.rule_set, c.rule,\n"
  "    (SELECT name FROM term WHERE kind = 'action' AND number = d.action),\n"
  "    (SELECT name FROM term WHERE kind = 'outcome' AND number = d.outcome), d.x, d.y,\n"
  "    a.monster\n"
  "  FROM traces t CROSS JOIN decision d ON d.trace = t.id\n"
  "    CROSS JOIN actor a ON a.trace = d.trace AND a.number = d.actor\n"
  "    CROSS JOIN choice c ON c.trace = d.trace AND c.number = d.choice;\n",

  "CREATE TABLE sweep (\n"
  "  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, saved INTEGER NOT NULL,\n"
  "  project TEXT, level TEXT NOT NULL, mind TEXT, parameter TEXT, seeds TEXT NOT NULL,\n"
  "  turn_limit INTEGER NOT NULL, runs INTEGER NOT NULL, wins INTEGER NOT NULL,\n"
  "  deleted INTEGER, json BLOB NOT NULL) STRICT;\n"

  "CREATE TABLE sweep_source (\n"
  "  sweep INTEGER REFERENCES sweep ON DELETE CASCADE, position INTEGER,\n"
  "  name TEXT NOT NULL, content INTEGER NOT NULL REFERENCES content,\n"
  "  PRIMARY KEY (sweep, position)) STRICT, WITHOUT ROWID;\n"

  "CREATE TABLE sweep_total (\n"
  "  sweep INTEGER NOT NULL REFERENCES sweep ON DELETE CASCADE, value REAL, kind TEXT NOT NULL,\n"
  "  label_1 TEXT, label_2 TEXT, label_3 TEXT, label_4 TEXT, x INTEGER, y INTEGER,\n"
  "  number INTEGER, count INTEGER, seed INTEGER, turn INTEGER, actor TEXT) STRICT;\n"
  "CREATE INDEX total_by_sweep ON sweep_total (sweep);\n"

  "CREATE VIEW sweeps (id, name, level, mind, parameter, seeds, turn_limit, runs, wins, saved) AS\n"
  "  SELECT id, name, level, mind, parameter, seeds, turn_limit, runs, wins,\n"
  "    datetime (saved, 'unixepoch')\n"
  "  FROM sweep WHERE deleted IS NULL;\n"

  "CREATE VIEW sweep_totals (sweep, value, kind, label_1, label_2, label_3, label_4,\n"
  "  x, y, number, count, seed, turn, actor) AS\n"
  "  SELECT t.* FROM sweeps JOIN sweep_total t ON t.sweep = id;\n",
};
/* clang-format on */

#define VERSION ((int) G_N_ELEMENTS (migrations))

/* SQLite notices missing pages, but fills a page that is cut short with zeros. */
static void
check_whole_pages (LwLibrary *library)
{
  gint64 page_size = lw_sql_run (library, "PRAGMA page_size", NULL);
  sqlite3_file *file = NULL;
  sqlite3_int64 size = 0;

  sqlite3_file_control (library->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  if (page_size == 0 || file == NULL || file->pMethods == NULL)
    return;

  lw_sql_check (library, file->pMethods->xFileSize (file, &size));
  if (size % page_size != 0)
    lw_sql_check (library, SQLITE_CORRUPT);
}

int
lw_library_begin (LwLibrary *library, LwLibraryMode mode)
{
  gint64 version;

  /* A reader that turns writer cannot wait for another writer, so writers take their lock first. */
  lw_sql_script (library, mode == LW_LIBRARY_WRITE ? "BEGIN IMMEDIATE" : "BEGIN");
  version = lw_sql_run (library, "PRAGMA user_version", NULL);
  if (version > VERSION)
    lw_sql_fail (library, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("The library “%s” was made by a newer version of Lurkwright"), library->name);
  if (version < 0)
    lw_sql_check (library, SQLITE_CORRUPT);
  if (library->failure == NULL)
    check_whole_pages (library);
  return library->failure == NULL ? (int) version : VERSION;
}

gboolean
lw_library_version_is_old (int version)
{
  return version < VERSION;
}

void
lw_library_migrate (LwLibrary *library, int version)
{
  for (int step = version; step < VERSION; step++)
    {
      g_autofree char *stamp = g_strdup_printf (
          "PRAGMA application_id = %d; PRAGMA user_version = %d", LW_APPLICATION_ID, step + 1);

      lw_sql_script (library, migrations[step]);
      lw_sql_script (library, stamp);
    }
}
