#include "core/edit/lw-level-edit.h"
#include "tests/ui/desk.h"
#include "ui/state/lw-keeping.h"
#include "ui/state/lw-scenarios.h"
#include "ui/state/lw-swatch.h"

static const LwFrame *
frame_of (Desk *desk)
{
  return lw_playback_get_frame (desk->playback);
}

static int
turn_of (Desk *desk)
{
  return frame_of (desk)->turn->number;
}

static int
last_turn_when_idle (Desk *desk)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  return lw_trace_get_last_turn (frame_of (desk)->trace);
}

static gboolean
walk (Desk *desk, LwDirection direction)
{
  LwReason refusal;
  gboolean played = lw_playback_play (desk->playback, &(LwInput){ LW_INPUT_STEP, direction },
                                      &refusal);

  g_assert_true (played || refusal.code == LW_REASON_CANNOT_STAND);
  return played;
}

static void
test_stale (Desk *desk, gconstpointer data)
{
  LwModel *good = lw_document_get_model (desk->document);

  lw_playback_seek (desk->playback, 2, LW_WHOLE_TURN);
  desk_replace (desk, DESK_MONSTERS, "hp: 6", "hp: [");
  g_assert_true (lw_document_is_stale (desk->document));
  g_assert_true (lw_document_get_model (desk->document) == good);
  g_assert_cmpstr (lw_document_get_first_error (desk->document)->span.file, ==, DESK_MONSTERS);
  g_assert_null (lw_workspace_begin_edit (desk->workspace));
  g_assert_cmpint (turn_of (desk), ==, 2);

  lw_document_undo (desk->document);
  g_assert_false (lw_document_is_stale (desk->document));
  g_assert_nonnull (lw_workspace_begin_edit (desk->workspace));
}

static void
test_broken_from_the_start (Desk *desk, gconstpointer data)
{
  g_auto (GStrv) files = lw_document_list_files (desk->document);

  g_assert_true (g_strv_contains ((const char *const *) files, DESK_MONSTERS));
  lw_playback_next_turn (desk->playback);
  lw_playback_next_decision (desk->playback);
  lw_playback_previous_decision (desk->playback);
  g_assert_null (frame_of (desk));
  g_assert_false (lw_playback_start_playtest (desk->playback, NULL));

  desk_replace (desk, DESK_MONSTERS, "r}", "r}]");
  g_assert_nonnull (frame_of (desk));
  g_assert_cmpstr (lw_document_get_monsters_file (desk->document), ==, DESK_MONSTERS);
}

/* The error is the level's, but the file to mend is another. */
static void
test_files_without_a_model (Desk *desk, gconstpointer data)
{
  g_auto (GStrv) files = lw_document_list_files (desk->document);

  g_assert_null (lw_document_get_model (desk->document));
  g_assert_cmpstr (lw_document_get_first_error (desk->document)->span.file, ==, DESK_LEVEL);
  g_assert_true (g_strv_contains ((const char *const *) files, DESK_MONSTERS));
}

static void
test_undo_shows_its_level (Desk *desk, gconstpointer data)
{
  g_autofree char *file = NULL;

  desk_replace (desk, DESK_LEVEL, "hp: 500", "hp: 9");
  file = lw_level_create (desk->project, lw_document_get_model (desk->document), "New", 5, 5, NULL);
  lw_document_set_level (desk->document, file);
  g_assert_cmpint (frame_of (desk)->header->width, ==, 5);

  lw_document_undo (desk->document);
  g_assert_cmpstr (lw_document_get_level (desk->document), ==, DESK_LEVEL);
  lw_document_set_level (desk->document, DESK_OTHER_LEVEL);
  lw_document_undo (desk->document);
  g_assert_cmpint (frame_of (desk)->actors[LW_PLAYER].hp, ==, 500);
}

static void
test_turns (Desk *desk, gconstpointer data)
{
  int last = last_turn_when_idle (desk);

  g_assert_cmpint (last, >, 3);
  g_assert_false (lw_playback_can_go_back (desk->playback));
  lw_playback_next_turn (desk->playback);
  g_assert_cmpint (frame_of (desk)->actors[LW_PLAYER].at.y, ==, 2);
  lw_playback_seek (desk->playback, last + 5, LW_WHOLE_TURN);
  lw_playback_previous_turn (desk->playback);
  g_assert_cmpint (turn_of (desk), ==, last + 4);
  g_assert_cmpint (last_turn_when_idle (desk), >, last + 5);
}

static void
test_decisions_retrace (Desk *desk, gconstpointer data)
{
  guint places[40][2];

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      places[i][0] = turn_of (desk);
      places[i][1] = frame_of (desk)->n_played;
      lw_playback_next_decision (desk->playback);
      g_assert_cmpint (lw_playback_get_current_record (desk->playback), >=, 0);
    }
  for (guint i = G_N_ELEMENTS (places); i-- > 0;)
    {
      lw_playback_previous_decision (desk->playback);
      g_assert_cmpint (turn_of (desk), ==, places[i][0]);
      g_assert_cmpuint (frame_of (desk)->n_played, ==, places[i][1]);
    }
}

static void
test_decider_is_selected (Desk *desk, gconstpointer data)
{
  static const char *const deciders[] = { "player", "r1", "r2", "player" };

  for (guint i = 0; i < G_N_ELEMENTS (deciders); i++)
    {
      lw_playback_next_decision (desk->playback);
      lw_workspace_select_decider (desk->workspace);
      g_assert_cmpstr (lw_selection_get_actor (lw_workspace_get_selection (desk->workspace)), ==,
                       deciders[i]);
    }
  lw_playback_next_turn (desk->playback);
  g_assert_cmpint (turn_of (desk), ==, 2);
  g_assert_cmpint (lw_playback_get_current_record (desk->playback), ==, -1);
}

static void
test_edit_keeps_place (Desk *desk, gconstpointer data)
{
  lw_playback_seek (desk->playback, 3, LW_WHOLE_TURN);
  desk_replace (desk, DESK_MONSTERS, "hp: 6", "hp: 60");
  g_assert_cmpint (turn_of (desk), ==, 3);
  g_assert_cmpint (frame_of (desk)->actors[1].hp, ==, 60);
  lw_document_set_level (desk->document, DESK_OTHER_LEVEL);
  g_assert_cmpint (turn_of (desk), ==, 0);
  g_assert_false (lw_playback_start_playtest (desk->playback, NULL));
}

static void
test_running_stops (Desk *desk, gconstpointer data)
{
  int last = last_turn_when_idle (desk);

  lw_playback_seek (desk->playback, last - 2, LW_WHOLE_TURN);
  lw_playback_set_running (desk->playback, TRUE);
  while (lw_playback_get_running (desk->playback))
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (turn_of (desk), ==, last);
}

static void
test_playtest (Desk *desk, gconstpointer data)
{
  lw_playback_next_turn (desk->playback);
  g_assert_true (lw_playback_start_playtest (desk->playback, NULL));
  g_assert_null (lw_workspace_begin_edit (desk->workspace));
  g_assert_false (walk (desk, LW_WEST));
  g_assert_false (lw_playback_has_own_inputs (desk->playback));
  for (int i = 0; i < 3; i++)
    g_assert_true (walk (desk, LW_EAST));
  lw_playback_stop_playtest (desk->playback);
  g_assert_cmpint (last_turn_when_idle (desk), ==, 4);

  desk_replace (desk, DESK_MONSTERS, "hp: 6", "hp: 7");
  g_assert_true (lw_cell_equal (frame_of (desk)->actors[LW_PLAYER].at, (LwCell){ 4, 2 }));
  lw_playback_discard_inputs (desk->playback);
  g_assert_cmpuint (lw_playback_get_inputs (desk->playback).len, ==, 3);
}

static void
test_playtest_after_waits (Desk *desk, gconstpointer data)
{
  guint64 hash;

  lw_playback_seek (desk->playback, 5, LW_WHOLE_TURN);
  g_assert_true (lw_playback_start_playtest (desk->playback, NULL));
  g_assert_true (walk (desk, LW_SOUTH));
  lw_playback_next_turn (desk->playback);
  g_assert_true (walk (desk, LW_NORTH));
  g_assert_cmpuint (lw_playback_get_inputs (desk->playback).len, ==, 8);

  hash = frame_of (desk)->turn->hash;
  desk_replace (desk, DESK_MONSTERS, "monsters:", "monsters: # the same");
  g_assert_cmpuint (frame_of (desk)->turn->hash, ==, hash);
}

static void
test_death (Desk *desk, gconstpointer data)
{
  lw_playback_seek (desk->playback, 100, LW_WHOLE_TURN);
  desk_replace (desk, DESK_LEVEL, "hp: 500", "hp: 1");
  g_assert_cmpint (turn_of (desk), <, 100);
  g_assert_false (lw_playback_can_go_forward (desk->playback));
  g_assert_true (lw_playback_start_playtest (desk->playback, NULL));
  g_assert_cmpint (turn_of (desk), ==, 0);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer slot)
{
  *(GAsyncResult **) slot = g_object_ref (result);
}

static GAsyncResult *
await (GAsyncResult **slot)
{
  while (*slot == NULL)
    g_main_context_iteration (NULL, TRUE);
  return *slot;
}

static void
test_scenario (Desk *desk, gconstpointer data)
{
  g_autofree char *path = lw_scenarios_get_project_library (desk->workspace);
  g_autoptr (GAsyncResult) saved = NULL;
  g_autoptr (GAsyncResult) loaded = NULL;
  g_autoptr (LwLibraryEntry) entry = NULL;
  g_autoptr (LwTrace) trace = NULL;
  g_autoptr (LwModel) stored_model = NULL;
  g_autofree char *report = NULL;

  g_assert_true (lw_playback_start_playtest (desk->playback, NULL));
  g_assert_true (walk (desk, LW_EAST));
  lw_scenarios_save_async (desk->workspace, "One step", keep_result, &saved);
  desk_replace (desk, DESK_MONSTERS, "hp: 6", "hp: 7");
  entry = lw_scenarios_save_finish (await (&saved), NULL);
  lw_scenarios_load_async (path, entry->trace, NULL, keep_result, &loaded);
  trace = lw_scenarios_load_finish (await (&loaded), &stored_model, NULL);
  g_assert_nonnull (stored_model);

  lw_playback_show_stored (desk->playback, trace, stored_model, entry->scenario);
  g_assert_null (lw_workspace_begin_edit (desk->workspace));
  lw_playback_seek (desk->playback, 50, LW_WHOLE_TURN);
  g_assert_cmpint (turn_of (desk), ==, 1);
  g_assert_cmpint (frame_of (desk)->actors[LW_PLAYER].at.x, ==, 2);
  g_assert_cmpint (frame_of (desk)->actors[1].hp, ==, 6);

  /* Its report is of the stored files and moves, and is withheld if it would mislead. */
  report = lw_keeping_write_report (desk->workspace);
  g_assert_nonnull (strstr (report, "hp: 6"));
  g_assert_true (g_str_has_suffix (report, "script: [east]\n"));
  stored_model->level.script.len = 0;
  g_assert_null (lw_keeping_write_report (desk->workspace));

  lw_playback_show_stored (desk->playback, NULL, NULL, NULL);
  g_assert_cmpint (frame_of (desk)->actors[1].hp, ==, 7);
}

static void
count_added (GListModel *store, guint position, guint removed, guint added, guint *count)
{
  *count += added;
}

static void
test_swatches (Desk *desk, gconstpointer data)
{
  g_autoptr (GListStore) store = g_list_store_new (LW_TYPE_SWATCH);
  g_autoptr (LwSwatch) swatch = NULL;
  LwToolbox *toolbox = lw_workspace_get_toolbox (desk->workspace);
  guint n_added = 0;

  lw_swatches_update_actors (store, lw_document_get_model (desk->document));
  g_signal_connect (store, "items-changed", G_CALLBACK (count_added), &n_added);
  desk_replace (desk, DESK_MONSTERS, "monsters:\n",
                "monsters:\n  - {name: 'Imp: red', token: i}\n");
  lw_swatches_update_actors (store, lw_document_get_model (desk->document));
  g_assert_cmpuint (n_added, ==, 1);

  swatch = g_list_model_get_item (G_LIST_MODEL (store), 1);
  g_object_set (toolbox, "tool", "fill", "ink", swatch->ink, NULL);
  g_assert_cmpstr (lw_toolbox_get_ink_name (toolbox), ==, "Imp: red");
  g_assert_cmpstr (lw_toolbox_get_tool (toolbox), ==, "brush");
}

static void
add (const char *path, void (*test) (Desk *, gconstpointer), const char *monsters)
{
  g_test_add (path, Desk, monsters, desk_set_up, test, desk_tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/document/stale", test_stale, NULL);
  add ("/document/broken-from-the-start", test_broken_from_the_start,
       "monsters: [{name: Rat, token: r}\n");
  add ("/document/files-without-a-model", test_files_without_a_model, "monsters: []\n");
  add ("/document/undo-shows-its-level", test_undo_shows_its_level, NULL);
  add ("/playback/turns", test_turns, NULL);
  add ("/playback/decisions-retrace", test_decisions_retrace, NULL);
  add ("/playback/decider-is-selected", test_decider_is_selected, NULL);
  add ("/playback/edit-keeps-place", test_edit_keeps_place, NULL);
  add ("/playback/running-stops", test_running_stops, NULL);
  add ("/playback/playtest", test_playtest, NULL);
  add ("/playback/playtest-after-waits", test_playtest_after_waits, NULL);
  add ("/playback/death", test_death, NULL);
  add ("/scenarios/save-and-show", test_scenario, NULL);
  add ("/palette/swatches", test_swatches, NULL);
  return g_test_run ();
}
