/* Other processes that write to the library, or die while they do. */
#include "core/store/lw-sql.h"
#include "tests/store/fixture.h"

#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

static pid_t
start_writer (Fixture *fixture, int n_saves)
{
  pid_t child = fork ();

  g_assert_no_errno (child);
  if (child > 0)
    return child;

  for (int i = 0; i < n_saves; i++)
    fixture_save (fixture, "den");
  _exit (0);
}

static int
wait_for (pid_t child)
{
  int status = -1;

  g_assert_no_errno (waitpid (child, &status, 0));
  return status;
}

/* They race to create the file, too. */
static void
test_at_once (Fixture *fixture, gconstpointer data)
{
  pid_t writers[3];

  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++)
    writers[i] = start_writer (fixture, 5);
  for (gsize i = 0; i < G_N_ELEMENTS (writers); i++)
    g_assert_cmpint (wait_for (writers[i]), ==, 0);

  fixture_assert_query (fixture, "SELECT count(*), max(revision) FROM traces", "15|1\n");
  for (int id = 1; id <= 15; id++)
    fixture_assert_stored (fixture, id);
}

static void
test_killed (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *journal = g_strconcat (fixture->path, "-journal", NULL);
  guint n_stored = 1, n_torn = 0;

  fixture_save (fixture, "den");
  for (int round = 0; round < 200; round++)
    {
      pid_t writer = start_writer (fixture, 1000);
      g_autoptr (GPtrArray) entries = NULL;

      g_usleep (g_rand_int_range (random, 0, 40000));
      kill (writer, SIGKILL);
      g_assert_cmpint (WTERMSIG (wait_for (writer)), ==, SIGKILL);
      n_torn += g_file_test (journal, G_FILE_TEST_EXISTS) ? 1 : 0;

      entries = fixture_list (fixture);
      g_assert_cmpuint (entries->len, >=, n_stored);
      n_stored = entries->len;
    }
  g_test_message ("%u kills fell within a save, and %u saves were whole", n_torn, n_stored);

  fixture_save (fixture, "den");
  fixture_assert_query (fixture, "PRAGMA integrity_check; PRAGMA foreign_key_check", "ok\n");
  for (guint id = 1; id <= n_stored + 1; id++)
    fixture_assert_stored (fixture, id);
}

/* The writer dies with the file itself half changed, which only its journal can undo. */
static void
test_reader_recovers (Fixture *fixture, gconstpointer data)
{
  pid_t writer;

  fixture_save (fixture, "den");
  writer = fork ();
  if (writer == 0)
    {
      LwLibrary *library = lw_library_open (fixture->path, LW_LIBRARY_WRITE, NULL);

      lw_sql_script (library, "BEGIN; DELETE FROM turn");
      _exit (sqlite3_db_cacheflush (library->db));
    }
  g_assert_cmpint (wait_for (writer), ==, 0);
  fixture_assert_stored (fixture, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/writers/at-once", test_at_once);
  fixture_add_test ("/writers/killed", test_killed);
  fixture_add_test ("/writers/reader-recovers", test_reader_recovers);
  return g_test_run ();
}
