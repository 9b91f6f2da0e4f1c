/* Renaming, describing, deleting and searching what is stored. */
#include "core/store/lw-library-edit.h"
#include "core/store/lw-library-find.h"
#include "core/trace/lw-frame.h"
#include "tests/store/fixture.h"

#define EVERYTHING 100000

/* Traces 1 and 2 are two revisions of "den", and 3 is "cave". */
static LwLibrary *
stock (Fixture *fixture)
{
  fixture_save (fixture, "den");
  fixture_play (fixture, "# more\n", 2);
  fixture_save (fixture, "den");
  fixture_save (fixture, "cave");
  return lw_library_open (fixture->path, LW_LIBRARY_WRITE, NULL);
}

static void
assert_fails (gboolean done, GError **error, GIOErrorEnum code)
{
  g_assert_false (done);
  g_assert_error (*error, G_IO_ERROR, (int) code);
  g_clear_error (error);
}

static void
assert_traces (Fixture *fixture, const char *rows)
{
  fixture_assert_query (fixture, "SELECT id, scenario FROM traces ORDER BY id", rows);
}

static void
test_rename (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) library = stock (fixture);
  GError *error = NULL;

  g_assert_true (lw_library_rename (library, 1, " '); -- ", NULL));
  g_assert_true (lw_library_rename (library, 3, "cave", NULL));
  assert_fails (lw_library_rename (library, 2, "cave ", &error), &error, G_IO_ERROR_EXISTS);
  assert_fails (lw_library_rename (library, 2, " ", &error), &error, G_IO_ERROR_INVALID_ARGUMENT);
  assert_fails (lw_library_rename (library, 2, "\xff", &error), &error,
                G_IO_ERROR_INVALID_ARGUMENT);
  assert_fails (lw_library_rename (library, 9, "nine", &error), &error, G_IO_ERROR_NOT_FOUND);
  assert_traces (fixture, "1|'); --\n2|'); --\n3|cave\n");
}

static void
test_notes_and_tags (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) library = stock (fixture);
  g_autoptr (GPtrArray) entries = NULL;
  GError *error = NULL;

  g_assert_true (lw_library_set_notes (library, 1, "The LÖWE\nsleeps", NULL));
  g_assert_true (lw_library_change_tags (library, 1, LW_TAGS_ADD, "old", NULL));
  g_assert_true (lw_library_change_tags (library, 2, LW_TAGS_REPLACE, "slow, bug,, bug ", NULL));
  g_assert_true (lw_library_change_tags (library, 2, LW_TAGS_ADD, "act one", NULL));
  g_assert_true (lw_library_change_tags (library, 2, LW_TAGS_REMOVE, "slow, absent", NULL));
  assert_fails (lw_library_change_tags (library, 2, LW_TAGS_REPLACE, "\xff", &error), &error,
                G_IO_ERROR_INVALID_ARGUMENT);
  assert_fails (lw_library_set_notes (library, 2, "\xff", &error), &error,
                G_IO_ERROR_INVALID_ARGUMENT);
  fixture_assert_query (fixture, "SELECT name, tags, notes FROM scenarios ORDER BY id",
                        "den|act one, bug|The LÖWE\nsleeps\ncave||\n");

  entries = fixture_list (fixture);
  g_assert_true (lw_library_entry_matches (entries->pdata[1], "BUG  löwe reflex"));
  g_assert_false (lw_library_entry_matches (entries->pdata[1], "bug cave"));
  g_assert_false (lw_library_entry_matches (entries->pdata[0], "bug"));
  g_assert_true (lw_library_entry_matches (entries->pdata[0], ""));
}

static void
test_delete (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) library = stock (fixture);
  GError *error = NULL;

  g_assert_true (lw_library_delete_trace (library, 2, NULL));
  assert_fails (lw_library_load_trace (library, 2, &error) != NULL, &error, G_IO_ERROR_NOT_FOUND);
  g_assert_cmpint (lw_library_find_latest (library, "den", NULL), ==, 1);
  fixture_assert_query (fixture, "SELECT revision FROM scenarios WHERE name = 'den'", "1\n");
  fixture_assert_query (fixture, "SELECT DISTINCT trace FROM decisions ORDER BY 1", "1\n3\n");

  /* Undoing the deletion of a scenario leaves out a trace that had gone before it. */
  g_assert_true (lw_library_delete_scenario (library, 1, NULL));
  assert_traces (fixture, "3|cave\n");
  g_assert_true (lw_library_undelete (library, 1, NULL));
  assert_traces (fixture, "1|den\n3|cave\n");
  g_assert_true (lw_library_undelete (library, 2, NULL));
  fixture_assert_stored (fixture, 2);

  g_assert_true (lw_library_delete_trace (library, 3, NULL));
  g_assert_cmpint (fixture_save (fixture, "cave"), ==, 1);
  g_assert_true (lw_library_undelete (library, 3, NULL));
  assert_traces (fixture, "1|den\n2|den\n3|cave (2)\n4|cave\n");
}

static void
test_erase (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) library = stock (fixture);
  GError *error = NULL;

  g_assert_true (lw_library_delete_trace (library, 1, NULL));
  g_assert_true (lw_library_delete_scenario (library, 3, NULL));
  fixture_assert_query (fixture, "UPDATE trace SET deleted = deleted - 8 * 86400", "");
  fixture_save (fixture, "new");
  fixture_assert_query (fixture, "SELECT id FROM trace ORDER BY id", "2\n3\n4\n");

  g_assert_true (lw_library_purge (library, NULL));
  assert_fails (lw_library_undelete (library, 3, &error), &error, G_IO_ERROR_NOT_FOUND);
  fixture_assert_query (fixture, "SELECT DISTINCT trace FROM decision ORDER BY 1", "2\n4\n");
  fixture_assert_query (
      fixture, "SELECT count (*) FROM content WHERE id NOT IN (SELECT content FROM source)", "0\n");
  fixture_assert_stored (fixture, 2);
}

/* Checks each hit against the live trace, and their number against the view. */
static void
assert_finds (Fixture *fixture, LwLibrary *library, LwLibraryQuery query, const char *where)
{
  g_autoptr (GPtrArray) hits = lw_library_find (library, &query, NULL, NULL, NULL, NULL);
  g_autofree char *sql = g_strconcat ("SELECT count (*) FROM decisions WHERE ", where, NULL);
  g_autofree char *count = g_strdup_printf ("%u\n", hits->len);
  g_autoptr (LwFrame) frame = lw_frame_new (fixture->trace);

  g_assert_cmpuint (hits->len, >, 0);
  fixture_assert_query (fixture, sql, count);
  for (guint i = 0; i < hits->len; i++)
    {
      const LwLibraryHit *hit = hits->pdata[i];
      const LwRecord *record;

      g_assert_true (lw_frame_seek (frame, hit->turn, hit->seq));
      record = &frame->turn->records.items[hit->seq];
      g_assert_cmpint (record->kind, ==, LW_RECORD_DECISION);
      g_assert_cmpstr (frame->header->cast.items[record->actor].id, ==, hit->actor);
      g_assert_cmpint (lw_frame_actor_at (frame, hit->at), ==, record->actor);
    }
}

static void
test_find (Fixture *fixture, gconstpointer data)
{
  g_autoptr (LwLibrary) library = stock (fixture);
  g_autoptr (GCancellable) cancelled = g_cancellable_new ();
  g_autoptr (GPtrArray) few = NULL;
  g_auto (GStrv) monsters = NULL;
  g_auto (GStrv) rules = NULL;
  GError *error = NULL;

  g_assert_true (lw_library_delete_trace (library, 1, NULL));
  assert_finds (fixture, library, (LwLibraryQuery){ .limit = EVERYTHING }, "TRUE");
  assert_finds (fixture, library, (LwLibraryQuery){ "löwe'); --", .limit = EVERYTHING },
                "actor = 'l'''");
  assert_finds (fixture, library, (LwLibraryQuery){ "Hexer", NULL, "refused", EVERYTHING },
                "actor = 'h' AND outcome = 'refused'");

  few = lw_library_find (library, &(LwLibraryQuery){ .limit = 3 }, NULL, NULL, NULL, NULL);
  g_assert_cmpuint (few->len, ==, 3);
  g_assert_cmpstr (((LwLibraryHit *) few->pdata[2])->scenario, ==, "cave");

  g_assert_true (lw_library_list_names (library, &monsters, &rules, NULL));
  g_assert_cmpstrv (monsters,
                    ((const char *[]){ "Goblin", "Hexer", "Löwe'); --", "Slinger", NULL }));
  g_assert_true (g_strv_contains ((const char *const *) rules, "close_in"));
  assert_finds (fixture, library, (LwLibraryQuery){ NULL, "close_in", NULL, EVERYTHING },
                "rule = 'close_in'");

  g_cancellable_cancel (cancelled);
  assert_fails (
      lw_library_find (library, &(LwLibraryQuery){ .limit = 1 }, NULL, NULL, cancelled, &error)
          != NULL,
      &error, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/keeping/rename", test_rename);
  fixture_add_test ("/keeping/notes-and-tags", test_notes_and_tags);
  fixture_add_test ("/keeping/delete", test_delete);
  fixture_add_test ("/keeping/erase", test_erase);
  fixture_add_test ("/keeping/find", test_find);
  return g_test_run ();
}
