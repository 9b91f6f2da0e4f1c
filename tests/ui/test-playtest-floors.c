/* Runs that take stairs: a whole game in the window, and the views across its floors. */
#include "core/format/lw-load.h"
#include "core/grid/lw-walk.h"
#include "core/sim/lw-world.h"
#include "core/store/lw-library.h"
#include "tests/ui/driver.h"

#define LAST_DEPTH 5
#define MAX_TURNS 600

static LwWorkspace *
get_workspace (Driver *driver)
{
  return lw_window_get_workspace (driver->window);
}

static LwPlayback *
get_playback (Driver *driver)
{
  return lw_workspace_get_playback (get_workspace (driver));
}

static void
open_generated (Driver *driver)
{
  const char *cli = g_test_get_filename (G_TEST_BUILT, "..", "app", "lurkwright-cli", NULL);
  const char *argv[] = { cli, "generate", "--preset", "skirmish", "--size", "40x20", NULL };
  g_autofree char *level = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &level,
                               NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
  driver_write_file (driver, "lurkwright.yaml", "preset: skirmish\n");
  driver_write_file (driver, "levels/first.yaml", level);
  driver_open_location (driver, driver->folder);
}

static LwCell
find_stairs (const LwLand *land)
{
  for (LwCell cell = { 0, 0 }; cell.y < land->grid->height; cell.y++)
    for (cell.x = 0; cell.x < land->grid->width; cell.x++)
      if (lw_land_terrain_at (land, cell)->stairs)
        return cell;
  g_assert_not_reached ();
}

static LwDirection
find_way_to_stairs (const LwWorld *world)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];
  g_autoptr (LwWalker) walker = lw_walker_new (world->land->grid);
  g_autoptr (GArray) path = lw_cell_array_new ();

  g_assert_true (lw_walker_find (walker, &player->mobility->legs, player->at,
                                 (LwWalkGoal){ find_stairs (world->land) }, path));
  return lw_direction_of (lw_cell_subtract (g_array_index (path, LwCell, 0), player->at));
}

/* The keys are worked out on a copy of the run, and then pressed all at once. */
static void
fight_to_stairs (Driver *driver)
{
  static const char keys[LW_N_DIRECTIONS + 1] = "kulnjbhy";
  g_autoptr (LwRehearsal) plan = lw_rehearsal_fork (
      lw_playback_get_rehearsal (get_playback (driver)), driver_get_frame (driver)->turn->number);
  g_autoptr (GString) presses = g_string_new (NULL);
  int depth = lw_run_get_world (plan->run)->depth;

  while (!lw_rehearsal_has_ended (plan) && lw_run_get_world (plan->run)->depth == depth)
    {
      LwDirection way = find_way_to_stairs (lw_run_get_world (plan->run));

      g_assert_cmpint (lw_run_get_turn (plan->run), <, MAX_TURNS);
      g_assert_true (lw_rehearsal_improvise (plan, &(LwInput){ LW_INPUT_STEP, way }, NULL));
      g_string_append_printf (presses, " %c", keys[way]);
    }
  driver_press (driver, presses->str);
  DRIVER_WAIT (driver, driver_get_frame (driver)->turn->number == lw_run_get_turn (plan->run));
}

static GBytes *
read_stored (const char *name, gpointer texts, GError **error)
{
  return g_bytes_ref (g_hash_table_lookup (texts, name));
}

static guint64
hash_at (const LwTrace *trace, int number)
{
  g_autoptr (LwTurn) turn = lw_trace_unpack (trace, number);

  return turn->hash;
}

static void
assert_stored_trace_replays (Driver *driver)
{
  g_autofree char *path = lw_library_default_path (driver->folder);
  g_autoptr (LwLibrary) library = lw_library_open (path, LW_LIBRARY_READ, NULL);
  g_autoptr (GPtrArray) entries = lw_library_list (library, NULL);
  const LwLibraryEntry *entry = entries->pdata[0];
  g_autoptr (LwTrace) stored = lw_library_load_trace (library, entry->trace, NULL);
  g_autoptr (LwLibrarySources) sources = lw_library_load_sources (library, entry->trace, NULL);
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwModel) model = lw_load (sources->project_file, sources->level, read_stored,
                                       sources->texts, diagnostics);
  g_autoptr (LwRehearsal)
      replay = lw_rehearsal_new (model, lw_playback_get_inputs (get_playback (driver)));
  const LwFrame *played = driver_get_frame (driver);

  lw_rehearsal_play_to (replay, MAX_TURNS);
  g_assert_cmpint (entry->ending, ==, LW_ENDING_VICTORY);
  g_assert_cmpuint (lw_trace_count_floors (stored), ==, LAST_DEPTH);
  g_assert_cmpint (lw_trace_get_last_turn (stored), ==, played->turn->number);
  g_assert_cmpint (lw_run_get_turn (replay->run), ==, played->turn->number);
  for (int turn = 0; turn <= played->turn->number; turn++)
    {
      g_assert_cmphex (hash_at (stored, turn), ==, hash_at (played->trace, turn));
      g_assert_cmphex (hash_at (stored, turn), ==, hash_at (lw_run_get_trace (replay->run), turn));
    }
}

static void
test_victory (Driver *driver)
{
  open_generated (driver);
  driver_press (driver, "F5 i");
  for (int depth = 1; depth <= LAST_DEPTH; depth++)
    {
      g_autofree char *place = g_strdup_printf ("Depth %d · Turn *", depth);

      driver_see (driver, NULL, place);
      fight_to_stairs (driver);
    }
  driver_see (driver, NULL, "Victory");

  driver_click (driver, "Save Scenario");
  driver_see (driver, NULL, "Name");
  driver_type (driver, "All the way");
  driver_click (driver, "Save");
  driver_see (driver, NULL, "Saved “All the way” in the library");
  assert_stored_trace_replays (driver);

  driver_press (driver, "space");
  g_assert_false (lw_playback_get_playtesting (get_playback (driver)));
  driver_click (driver, "Library");
  driver_click (driver, "All the way*");
  driver_click (driver, "Open Trace");
  driver_see (driver, NULL, "Recorded trace*");
  driver_click (driver, "win.show-field");
  driver_click_widget (driver, driver_see_type (driver, "LwTimeline"));
  driver_press (driver, "End");
  g_assert_cmpint (driver_get_frame (driver)->header->depth, ==, LAST_DEPTH);
  g_assert_nonnull (lw_workspace_get_field (get_workspace (driver)));
}

/* The floors differ in size and in cast, with the larger one first. */
static void
open_two_floors (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: skirmish\n");
  driver_write_file (driver, "levels/a.yaml",
                     "next: b.yaml\n"
                     "map: |\n  .>#........\n  ..#........\n  ..#........\n"
                     "player: {at: [0, 0]}\n"
                     "actors:\n"
                     "  - {id: one, monster: Zombie, at: [9, 0]}\n"
                     "  - {id: two, monster: Zombie, at: [9, 2]}\n");
  driver_write_file (driver, "levels/b.yaml",
                     "map: |\n  ..#.\n"
                     "player: {at: [0, 0]}\n"
                     "actors: [{id: below, monster: Zombie, at: [3, 0]}]\n");
  driver_open_location (driver, driver->folder);
}

static const char *
get_selected (Driver *driver)
{
  return lw_selection_get_actor (lw_workspace_get_selection (get_workspace (driver)));
}

static void
test_views_follow (Driver *driver)
{
  open_two_floors (driver);
  driver_click (driver, "win.show-field");
  driver_click_cell (driver, 9, 2);
  driver_press (driver, "F5 period Right Right Escape");
  driver_see (driver, NULL, "This is depth 2, below the open level.*");
  g_assert_cmpstr (get_selected (driver), ==, "below");

  driver_click (driver, "win.tool::brush");
  driver_click_cell (driver, 0, 0);
  driver_see (driver, NULL, "This floor is not the open level.*");
  g_assert_false (
      lw_project_is_modified (lw_document_get_project (driver_get_document (driver)), NULL));

  while (driver_get_frame (driver)->turn->number > 0)
    driver_press (driver, "less");
  g_assert_null (driver_look (driver, NULL, "This is depth *"));
  driver_hover_cell (driver, 9, 2);
  driver_see (driver, NULL, "9,2 · *Zombie (two)*");
}

static void
test_take_back_stairs (Driver *driver)
{
  open_two_floors (driver);
  driver_press (driver, "F5 period Right");
  driver_see (driver, NULL, "Depth 2 · Turn 3");
  driver_see (driver, NULL, "The player arrived on depth 2.*");
  driver_press (driver, "BackSpace");
  driver_see (driver, NULL, "Depth 1 · Turn 1");
  g_assert_null (driver_look (driver, NULL, "The player took the stairs."));

  /* A playtest that starts on the stairs starts below them. */
  driver_press (driver, "Right Escape comma F5");
  driver_see (driver, NULL, "Depth 2 · Turn 3");
  driver_press (driver, "Right");
  driver_see (driver, NULL, "Depth 2 · Turn 4");

  driver_click (driver, "Keep as Script");
  driver_see (driver, NULL, "Turn 4 of *");
  g_assert_cmpint (driver_get_frame (driver)->header->depth, ==, 2);
  driver_press (driver, "shift+F5");
  driver_see (driver, NULL, "Depth 1 · Turn 0");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/floors/views-follow", test_views_follow);
  driver_add_test ("/floors/take-back-stairs", test_take_back_stairs);
  driver_add_test ("/floors/victory", test_victory);
  return g_test_run ();
}
