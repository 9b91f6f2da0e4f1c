/* Libraries keep numbers and bytes for good. A failure here means that old ones would be misread.
 */
#include "core/store/lw-header-pack.h"
#include "tests/engine/harness.h"

G_STATIC_ASSERT (LW_FIELD_TYPE_CELL == 2 && LW_FIELD_TYPE_ACTOR == 6);
G_STATIC_ASSERT (LW_TEST_LESS == 2 && LW_TEST_EQUAL == 4 && LW_TEST_GREATER == 7);
G_STATIC_ASSERT (LW_RECORD_DECISION == 1 && LW_RECORD_EVENT == 3);

static void
assert_starts (const char *const *names, const char *stored)
{
  g_autofree char *joined = g_strjoinv (" ", (char **) names);

  if (!g_str_has_prefix (joined, stored))
    g_test_fail_printf ("“%s” must start with “%s”", joined, stored);
}

static void
test_numbers (void)
{
  const char *reasons[LW_N_REASONS + 1] = { NULL };

  for (int i = 0; i < LW_N_REASONS; i++)
    reasons[i] = lw_reasons[i].name;
  assert_starts (
      reasons,
      "none no_foes no_player no_spells not_an_attack out_of_range across_corner line_blocked "
      "would_hit_player no_launcher pinned no_foe_alongside foe_out_of_element no_path at_heel "
      "player_not_a_foe not_aggravated off_map cannot_stand illegal_diagonal leash occupied "
      "movement_shape spell_in_range clear_shot foe_alongside walk_found away_from rolled "
      "heading_for arrived no_memory investigated at_home to_foe to_last_seen to_home queued "
      "cornered safe to_open_ground to_loop to_safest breaking_out no_aim in_position to_aim "
      "far_enough no_room backing_off already_hidden no_cover going_under to_cover "
      "nothing_to_search search_shared opening to_container no_route to_waypoint on_rounds "
      "already_alerted nobody_to_hear shouting no_target cell_out_of_range aim_blocked "
      "nobody_there spell_not_known too_little_magic nothing_to_open nothing_to_close "
      "nowhere_to_hide sight_blocked stepping_toward in_range no_level_below");
  assert_starts (lw_action_names, "wait step strike shoot cast open close hide shout attack");
  assert_starts (lw_outcome_names,
                 "waited refused moved blow hit shot cast opened closed hid shouted");
  assert_starts (lw_verdict_names, "not_reached guard_failed declined fired");
  assert_starts (lw_phase_names, "rules after_moves");
  assert_starts (lw_gate_names, "dead asleep petrified out_of_energy");
  assert_starts (
      lw_event_names,
      "damage death status_gained status_lost weakened blow_dropped terrain displaced heard healed item warned stairs arrived");
  assert_starts (lw_cause_names, "none blow critical_blow shot spell poison terrain item");
  assert_starts (lw_ending_names, "none death victory");
  assert_starts (lw_awareness_names, "player_view own_senses always line_of_sight");
  assert_starts (lw_blocks_names, "sight shots corners");
  assert_starts (lw_faction_names, "monster ally player");
  assert_starts (
      lw_status_names,
      "stealthy hidden invisible blind pinned rooted clamped asleep petrified confused poisoned invulnerable detecting");
}

static Play *
play_golden (void)
{
  g_autoptr (LwModel) model = sketch_level (
      "......./..#..../.....+,",
      "player 0,1 hp: 60 / a 4,1 launcher: true; hp: 9 / b 6,0 spells: [lux]; magic: 3; mind: shy / c 1,1 strength: 6; hp: 12; status: [{asleep: 1}]",
      "rule_sets: [{name: shy, rules: [{when: [turn == 2], do: cast}, flee]}]\nscript: [east]");

  return play_new (model, 2024, 2);
}

static void
assert_golden_story (const Play *play)
{
  assert_tells (
      play, "* log",
      "player hit 1,1; c damage 7; a close_in moved 3,1; b flee refused off_map; c gate asleep; b flee refused off_map; c status_lost asleep | player waited; a close_in moved 2,0; b cast cast 0,1; a damage 3; a status_gained confused; player damage 3; player status_gained confused; c damage 3; c status_gained confused; c stagger moved 1,2; b cast cast 0,1; a damage 3; player damage 3; c damage 2; c death");
  assert_tells (
      play, "b verdicts",
      "cast guard 0=1, flee FIRED; cast guard 0=1, flee FIRED | cast FIRED, flee -; cast FIRED, flee -");
  assert_tells (play, "a path", "3,1 2,0 1,1 0,1 | 2,0 1,1 0,1");
  assert_tells (play, "b spellset", "lux; lux | lux; lux");
  assert_tells (play, "b roll", "244616199; 909427681 | 342169830; 1992768396");
  assert_tells (play, "player health", "60 | 54");
  assert_tells (play, "player view", "ooooooo/ooooooo/ooooooo | ooooooo/ooooooo/ooooooo");
}

/* If the hash has to change, LW_HASH_VERSION changes with it. */
static void
test_run (void)
{
  g_autoptr (Play) play = play_golden ();

  assert_golden_story (play);
  g_assert_cmpint (LW_HASH_VERSION, ==, 1);
  g_assert_cmphex (play_turn (play, 2)->hash, ==, 0x7285a4310ad5d6e7);
}

/* The file holds the golden run in pack format 1, as base64: the header, then a line for each turn.
 */
static void
test_bytes (void)
{
  g_autoptr (LwTrace) trace = lw_trace_new ();
  g_autoptr (GPtrArray) turns = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_turn_free);
  g_autofree char *text = NULL;
  g_auto (GStrv) lines = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "engine", "packed-1.txt", NULL), &text, NULL, NULL));
  lines = g_strsplit (g_strchomp (text), "\n", -1);
  for (int i = 0; lines[i] != NULL; i++)
    {
      gsize size;
      const guchar *data = g_base64_decode_inplace (lines[i], &size);
      g_autoptr (GBytes) bytes = g_bytes_new (data, size);

      if (i == 0)
        g_assert_true (lw_header_unpack (lw_trace_get_header (trace), bytes));
      else
        {
          lw_trace_append (trace, bytes);
          g_ptr_array_add (turns, lw_trace_unpack (trace, i - 1));
          g_assert_nonnull (turns->pdata[i - 1]);
        }
    }
  assert_golden_story (
      &(Play){ .trace = trace, .header = lw_trace_get_header (trace), .turns = turns });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/stored/numbers", test_numbers);
  g_test_add_func ("/stored/run", test_run);
  g_test_add_func ("/stored/bytes", test_bytes);
  return g_test_run ();
}
