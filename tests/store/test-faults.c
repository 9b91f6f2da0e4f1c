/* A file that is not fit for use gets a message that names it, and stays as it was. */
#include "core/store/lw-sql.h"
#include "tests/store/fixture.h"

#include <glib/gstdio.h>

#define PAGE_BYTES ((gsize) 4096)

static GBytes *
read_file (Fixture *fixture)
{
  g_autoptr (GFile) file = g_file_new_for_path (fixture->path);

  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
write_file (Fixture *fixture, gconstpointer data, gsize size)
{
  g_assert_true (g_file_set_contents (fixture->path, data, (gssize) size, NULL));
}

static void
assert_message (Fixture *fixture, const GError *error, const char *words)
{
  g_assert_nonnull (error);
  if (strstr (error->message, fixture->path) == NULL || strstr (error->message, words) == NULL)
    g_error ("“%s” lacks the path or “%s”", error->message, words);
}

static void
assert_unchanged (Fixture *fixture, GBytes *before)
{
  g_autoptr (GBytes) after = read_file (fixture);

  g_assert_true (before != NULL ? g_bytes_equal (before, after) : after == NULL);
}

static void
assert_refused_for (Fixture *fixture, LwLibraryMode mode, const char *words)
{
  g_autoptr (GBytes) before = read_file (fixture);
  g_autoptr (GError) error = NULL;

  g_assert_null (lw_library_open_waiting (fixture->path, mode, 20, &error));
  assert_message (fixture, error, words);
  assert_unchanged (fixture, before);
}

static void
assert_refused (Fixture *fixture, const char *words)
{
  assert_refused_for (fixture, LW_LIBRARY_READ, words);
  assert_refused_for (fixture, LW_LIBRARY_WRITE, words);
}

static void
test_missing (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  assert_refused_for (fixture, LW_LIBRARY_READ, "does not exist");
  g_assert_null (lw_library_open (fixture->path, LW_LIBRARY_READ, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_empty (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) nothing = g_bytes_new (NULL, 0);
  g_autoptr (GPtrArray) entries = NULL;

  fixture_save (fixture, "den");
  write_file (fixture, "", 0);
  entries = fixture_list (fixture);
  g_assert_cmpuint (entries->len, ==, 0);
  assert_unchanged (fixture, nothing);
  fixture_save (fixture, "den");
  fixture_assert_stored (fixture, 1);
}

static void
test_foreign (Fixture *fixture, gconstpointer data)
{
  fixture_save (fixture, "den");
  write_file (fixture, "\n", 1);
  assert_refused (fixture, "not a Lurkwright library");
  g_remove (fixture->path);
  fixture_assert_query (fixture, "PRAGMA journal_mode = WAL; CREATE TABLE scenario (a)", "wal\n");
  assert_refused (fixture, "not a Lurkwright library");
  g_remove (fixture->path);
  g_mkdir (fixture->path, 0700);
  assert_refused (fixture, "not a Lurkwright library");
}

static void
test_newer (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) opened_before = lw_library_open (fixture->path, LW_LIBRARY_WRITE, NULL);
  g_autoptr (GError) error = NULL;

  fixture_assert_query (fixture, "PRAGMA user_version = 1000", "");
  assert_refused (fixture, "newer version");
  g_assert_null (lw_library_list (opened_before, &error));
  assert_message (fixture, error, "newer version");
}

static void
test_read_only (Fixture *fixture, gconstpointer data)
{
  fixture_save (fixture, "den");
  g_chmod (fixture->path, 0444);
  assert_refused_for (fixture, LW_LIBRARY_WRITE, "read-only");
  fixture_assert_stored (fixture, 1);
}

static void
test_locked (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) other = lw_library_open (fixture->path, LW_LIBRARY_WRITE, NULL);

  lw_sql_script (other, "BEGIN EXCLUSIVE");
  assert_refused (fixture, "locked");
  g_assert_true (lw_sql_finish (other, NULL));
  fixture_save (fixture, "den");
}

static void
test_truncated (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) whole = NULL;
  gsize size;

  fixture_save (fixture, "den");
  whole = read_file (fixture);
  size = g_bytes_get_size (whole);
  for (gsize cut = 1; cut + 100 < size; cut *= 2)
    {
      write_file (fixture, g_bytes_get_data (whole, NULL), size - cut);
      assert_refused (fixture, "damaged");
    }
  write_file (fixture, g_bytes_get_data (whole, NULL), 80);
  assert_refused (fixture, "damaged");
}

static void
test_overwritten_page (Fixture *fixture, gconstpointer data)
{
  gsize size;
  g_autofree guint8 *bytes = NULL;

  fixture_save (fixture, "den");
  bytes = g_bytes_unref_to_data (read_file (fixture), &size);
  memset (bytes + PAGE_BYTES, 0xff, PAGE_BYTES);
  write_file (fixture, bytes, size);
  assert_refused_for (fixture, LW_LIBRARY_WRITE, "damaged");
}

static void
test_damaged_trace (Fixture *fixture, gconstpointer data)
{
  static const struct
  {
    const char *sql, *words;
  } faults[] = {
    { "UPDATE trace SET pack_format = 1000", "newer version" },
    { "UPDATE trace SET pack_format = 0", "damaged" },
    { "UPDATE trace SET ending = 99", "damaged" },
    { "UPDATE trace SET header = x''", "damaged" },
    { "UPDATE trace SET header = (SELECT packed FROM turn)", "damaged" },
    { "UPDATE turn SET packed = (SELECT header FROM trace)", "damaged" },
    { "UPDATE turn SET packed = substr(packed, 1, length(packed) - 1) WHERE number = 9",
      "damaged" },
    { "UPDATE turn SET packed = CAST(substr(packed, 1, length(packed) - 4) || 'oops' AS BLOB) WHERE number = 9",
      "damaged" },
    /* A frame that claims to hold a terabyte. */
    { "UPDATE turn SET packed = x'28b52ffde00000000000010000010000' WHERE number = 9", "damaged" },
    { "DELETE FROM turn WHERE number = 9", "damaged" },
    { "DELETE FROM turn WHERE number = 45", "damaged" },
    { "DROP TABLE turn", "damaged" },
    { "DELETE FROM trace", "no trace 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autoptr (LwLibrary) library = NULL;
      g_autoptr (GError) error = NULL;

      g_remove (fixture->path);
      fixture_save (fixture, "den");
      fixture_assert_query (fixture, faults[i].sql, "");
      library = lw_library_open (fixture->path, LW_LIBRARY_READ, NULL);
      g_assert_null (lw_library_load_trace (library, 1, &error));
      assert_message (fixture, error, faults[i].words);
    }
}

static void
assert_save_fails (Fixture *fixture, const char *sql, GCancellable *cancellable, const char *words)
{
  g_autoptr (LwLibrary) library = lw_library_open (fixture->path, LW_LIBRARY_WRITE, NULL);
  g_autoptr (GBytes) before = read_file (fixture);
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (GError) error = NULL;

  lw_sql_script (library, sql);
  g_assert_null (lw_library_save (library, "lost", fixture->model, &fixture->model->level.script,
                                  fixture->trace, cancellable, &error));
  assert_message (fixture, error, words);
  assert_unchanged (fixture, before);
  entries = lw_library_list (library, NULL);
  g_assert_cmpuint (entries->len, ==, 1);
}

static void
test_failed_save (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GBytes) junk = g_bytes_new_static ("junk", 4);

  fixture_save (fixture, "den");
  assert_save_fails (fixture, "PRAGMA max_page_count = 1", NULL, "no room");
  g_cancellable_cancel (cancellable);
  assert_save_fails (fixture, "", cancellable, "cancelled");
  lw_trace_append (fixture->trace, junk);
  assert_save_fails (fixture, "", NULL, "cannot be stored");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/faults/missing", test_missing);
  fixture_add_test ("/faults/empty", test_empty);
  fixture_add_test ("/faults/foreign", test_foreign);
  fixture_add_test ("/faults/newer", test_newer);
  fixture_add_test ("/faults/read-only", test_read_only);
  fixture_add_test ("/faults/locked", test_locked);
  fixture_add_test ("/faults/truncated", test_truncated);
  fixture_add_test ("/faults/overwritten-page", test_overwritten_page);
  fixture_add_test ("/faults/damaged-trace", test_damaged_trace);
  fixture_add_test ("/faults/failed-save", test_failed_save);
  return g_test_run ();
}
