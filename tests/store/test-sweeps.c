/* Results of the Lab in the library. */
#include "core/lab/lw-experiment-io.h"
#include "core/store/lw-library-edit.h"
#include "core/store/lw-library-sweeps.h"
#include "tests/store/fixture.h"

static LwExperiment *
sweep (LwModel *model)
{
  LwExperiment *experiment = lw_experiment_new (model, NULL, (LwSeedRange){ 3, 8 }, 20, NULL);

  g_assert_true (lw_experiment_vary (experiment, model, "player/speed", 0.5, 1, 0.5, NULL));
  g_assert_true (lw_experiment_run (experiment, model, 2, NULL, NULL, NULL));
  return experiment;
}

static LwLibrary *
open_with_sweep (Fixture *fixture)
{
  LwLibrary *library = lw_library_open (fixture->path, LW_LIBRARY_WRITE, NULL);
  g_autoptr (LwExperiment) experiment = sweep (fixture->model);

  g_assert_cmpint (lw_library_save_sweep (library, " It's ", fixture->model, experiment, NULL), ==,
                   1);
  return library;
}

static void
assert_plays_as_stored (LwLibrary *library, gint64 id)
{
  g_autoptr (LwExperiment) stored = lw_library_load_sweep (library, id, NULL);
  g_autoptr (LwModel) model = lw_library_load_sweep_model (library, id, NULL);
  g_autoptr (LwExperiment) again = sweep (model);
  g_autofree char *expected = lw_experiment_to_json (stored);
  g_autofree char *found = lw_experiment_to_json (again);

  g_assert_cmpstr (found, ==, expected);
}

static void
test_views (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) library = open_with_sweep (fixture);

  fixture_assert_query (fixture, "SELECT name, parameter, seeds, turn_limit, runs FROM sweeps",
                        "It's|player/speed|3..8|20|12\n");
  fixture_assert_query (
      fixture,
      "SELECT value, sum (count), min (seed), min (actor) FROM sweep_totals WHERE kind = 'outcomes' GROUP BY value",
      "0.5|6|3|player\n1.0|6|3|player\n");
  fixture_assert_query (
      fixture, "SELECT DISTINCT kind, label_3, x, seed, turn FROM sweep_totals WHERE count = 0",
      "coverage|fired|NULL|NULL|NULL\n");
}

/* Sweeps and traces share the rows that hold texts. */
static void
test_erasing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) library = open_with_sweep (fixture);
  g_autoptr (LwLibrarySources) sources = NULL;

  fixture_save (fixture, "First");
  g_assert_true (lw_library_delete_scenario (library, 1, NULL));
  g_assert_true (lw_library_purge (library, NULL));
  assert_plays_as_stored (library, 1);

  fixture_save (fixture, "Second");
  g_assert_true (lw_library_delete_sweep (library, 1, NULL));
  fixture_assert_query (fixture, "SELECT count (*) FROM sweep_totals", "0\n");
  g_assert_true (lw_library_purge (library, NULL));
  g_assert_false (lw_library_undelete_sweep (library, 1, NULL));
  sources = lw_library_load_sources (library, 2, NULL);
  g_assert_nonnull (sources);

  g_assert_true (lw_library_delete_scenario (library, 2, NULL));
  g_assert_true (lw_library_purge (library, NULL));
  fixture_assert_query (
      fixture, "SELECT (SELECT count (*) FROM content) + count (*) FROM sweep_total", "0\n");
}

static void
test_refusals (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) library = open_with_sweep (fixture);
  g_autoptr (LwExperiment) experiment = sweep (fixture->model);
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (lw_library_save_sweep (library, " ", fixture->model, experiment, NULL), ==, 0);
  g_assert_cmpint (lw_library_save_sweep (library, "\xff", fixture->model, experiment, NULL), ==,
                   0);
  fixture_play (fixture, "# edited\n", 1);
  g_assert_cmpint (lw_library_save_sweep (library, "Stale", fixture->model, experiment, NULL), ==,
                   0);
  fixture_assert_query (fixture, "SELECT count (*) FROM sweeps", "1\n");
  g_assert_null (lw_library_load_sweep_model (library, 2, NULL));

  fixture_assert_query (fixture, "UPDATE sweep SET json = substr (json, 1, 200)", "");
  g_assert_null (lw_library_load_sweep (library, 1, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
}

static void
test_copy (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) from = open_with_sweep (fixture);
  g_autoptr (LwLibrary) to = lw_library_open (fixture->path, LW_LIBRARY_WRITE, NULL);
  g_autoptr (GError) error = NULL;

  fixture_assert_query (fixture, "UPDATE sweep SET saved = 1000", "");
  g_assert_cmpint (lw_library_copy_sweep (to, from, 1, NULL), ==, 2);
  fixture_assert_query (fixture, "SELECT name, saved FROM sweep", "It's|1000\nIt's|1000\n");
  assert_plays_as_stored (to, 2);
  g_assert_cmpint (lw_library_copy_sweep (to, from, 3, &error), ==, 0);
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_older_library (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) reader = NULL;
  g_autoptr (LwLibrary) writer = NULL;
  g_autoptr (GPtrArray) entries = NULL;

  fixture_save (fixture, "Old");
  fixture_assert_query (fixture,
                        "DROP VIEW sweep_totals; DROP VIEW sweeps; DROP TABLE sweep_total; "
                        "DROP TABLE sweep_source; DROP TABLE sweep; PRAGMA user_version = 1",
                        "");
  reader = lw_library_open (fixture->path, LW_LIBRARY_READ, NULL);
  entries = lw_library_list_sweeps (reader, NULL);
  g_assert_cmpuint (entries->len, ==, 0);

  writer = open_with_sweep (fixture);
  assert_plays_as_stored (writer, 1);
  fixture_assert_stored (fixture, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/sweeps/views", test_views);
  fixture_add_test ("/sweeps/erasing", test_erasing);
  fixture_add_test ("/sweeps/refusals", test_refusals);
  fixture_add_test ("/sweeps/copy", test_copy);
  fixture_add_test ("/sweeps/older-library", test_older_library);
  return g_test_run ();
}
