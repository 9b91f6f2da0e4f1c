/* Saving and opening a long run of a crowd, beside plain SQLite with a bare row for each decision.
 */
#include "core/sim/lw-run.h"
#include "core/store/lw-library.h"
#include "tests/bench/figures.h"
#include "tests/bench/worlds.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

#define N_TURNS 1000
#define N_MONSTERS 1000
#define N_RUNS 3
#define SAVE_NSEC 1000
#define BYTES_EACH 60
#define OPEN_MSEC 200

typedef struct
{
  double save[N_RUNS], open[N_RUNS]; /* milliseconds */
  double bytes;
} Cost;

/* Elapsed time, as the library works in three threads and waits for the disk. */
static double
now_msec (void)
{
  return (double) g_get_monotonic_time () / 1e3;
}

static double
take_size (const char *path)
{
  GStatBuf status;

  if (g_stat (path, &status) != 0 || g_remove (path) != 0)
    g_error ("%s was not written", path);
  return (double) status.st_size;
}

/* Returns the number of decisions. */
static gint64
measure_library (const char *path, LwModel *model, LwTrace *trace, Cost *cost, int run)
{
  double start = now_msec ();
  g_autoptr (LwLibrary) writer = lw_library_open (path, LW_LIBRARY_WRITE, NULL);
  g_autoptr (LwLibraryEntry)
      entry = lw_library_save (writer, "crowd", model, &model->level.script, trace, NULL, NULL);
  double saved = now_msec ();
  g_autoptr (LwLibrary) reader = lw_library_open (path, LW_LIBRARY_READ, NULL);
  g_autoptr (LwTrace) stored = lw_library_load_trace (reader, entry->trace, NULL);

  cost->open[run] = now_msec () - saved;
  cost->save[run] = saved - start;
  cost->bytes = take_size (path);
  if (stored == NULL || lw_trace_get_last_turn (stored) != N_TURNS)
    g_error ("the trace did not come back");
  return entry->decisions;
}

static void
measure_peer (const char *path, gint64 n_rows, Cost *cost, int run)
{
  double start = now_msec ();
  sqlite3_stmt *statement;
  sqlite3 *db;

  sqlite3_open (path, &db);
  sqlite3_exec (db, "BEGIN; CREATE TABLE d (turn, seq, actor, rule, action, outcome, x, y)", NULL,
                NULL, NULL);
  sqlite3_prepare_v2 (db, "INSERT INTO d VALUES (?, ?, ?2, 2, 2, 2, ?, ?)", -1, &statement, NULL);
  for (gint64 row = 0; row < n_rows; row++)
    {
      sqlite3_bind_int64 (statement, 1, row / N_MONSTERS);
      sqlite3_bind_int64 (statement, 2, row % N_MONSTERS);
      sqlite3_bind_int64 (statement, 3, row % 198);
      sqlite3_bind_int64 (statement, 4, row % 66);
      sqlite3_step (statement);
      sqlite3_reset (statement);
    }
  sqlite3_finalize (statement);
  sqlite3_exec (db, "COMMIT", NULL, NULL, NULL);
  cost->save[run] = now_msec () - start;

  start = now_msec ();
  sqlite3_prepare_v2 (db, "SELECT * FROM d", -1, &statement, NULL);
  while (sqlite3_step (statement) == SQLITE_ROW)
    n_rows--;
  sqlite3_finalize (statement);
  sqlite3_close (db);
  cost->open[run] = now_msec () - start;
  cost->bytes = take_size (path);
  if (n_rows != 0)
    g_error ("the peer lost rows");
}

int
main (void)
{
  g_autoptr (LwModel) model = world_build ((WorldPlan){ WORLD_CAVE, 198, 66, 12, 8, N_MONSTERS });
  g_autoptr (LwRun) run = lw_run_new (model, 1, LW_RUN_RECORD);
  g_autofree char *folder = g_dir_make_tmp ("lurkwright-bench-XXXXXX", NULL);
  g_autofree char *path = lw_library_default_path (folder);
  Cost ours, theirs;
  double count = 0;

  while (lw_run_get_turn (run) < N_TURNS)
    if (!lw_run_play (run, &(LwInput){ LW_INPUT_WAIT }, NULL))
      g_error ("the run ended early");
  for (int i = 0; i < N_RUNS; i++)
    {
      count = (double) measure_library (path, model, lw_run_get_trace (run), &ours, i);
      measure_peer (path, (gint64) count, &theirs, i);
    }
  g_rmdir (folder);

  figures_print_heading ("1,000 turns of 1,000 hunters in the library", "bare rows");
  figures_print ("saving, for each decision", "ns",
                 figures_median (ours.save, N_RUNS) * 1e6 / count,
                 figures_median (theirs.save, N_RUNS) * 1e6 / count, SAVE_NSEC);
  figures_print ("on the disk, for each decision", "B ", ours.bytes / count, theirs.bytes / count,
                 BYTES_EACH);
  figures_print ("opening", "ms", figures_median (ours.open, N_RUNS),
                 figures_median (theirs.open, N_RUNS), OPEN_MSEC);
  return 0;
}
