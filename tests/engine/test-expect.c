/* Each kind of expectation, met and not met. */
#include "core/lab/lw-expect.h"
#include "tests/engine/harness.h"

/* The hunter opens the door on turn 2, is alongside on turn 5, and from turn 6 takes 3 hit points a
 * turn, so that the player dies on turn 8. The sleeper wakes after turn 2. */
#define MAP "...+..#."
#define CAST \
  "player 0,0 hp: 9 / hunter 5,0 strength: 3; abilities: [open_doors] / sleeper 7,0 status: [{asleep: 2}]"
#define YAML                                                                           \
  WILDS_WITH ("awareness: always, combat: flat", "{name: bite, do: strike}, approach") \
  "expect: [{%s}]"

typedef struct
{
  const char *claim;
  int turn;
  const char *failure; /* words in it, or NULL if it passes */
} Case;

static const Case cases[] = {
  { "actor: hunter, fires: bite, by_turn: 9", 6 },
  { "actor: hunter, fires: strike", 6 },
  { "actor: hunter, fires: bite, by_turn: 5", 5, "bite declined: no foe alongside" },
  { "actor: hunter, fires: bite, on_turn: 7", 7 },
  { "actor: hunter, fires: approach, on_turn: 7", 7, "Not met by turn 7" },
  { "actor: hunter, fires: approach, until_turn: 5", 5 },
  { "actor: hunter, fires: approach, until_turn: 6", 6, "Broken on turn 6" },
  { "actor: sleeper, fires: approach, by_turn: 4", 4, "approach declined: there is no way to 0,0" },
  { "fires: bite, by_turn: 6", 6 },
  { "fires: bite, by_turn: 5", 5, "bite declined: no foe alongside" },
  { "actor: hunter, never_fires: bite, until_turn: 5", 5 },
  { "actor: hunter, never_fires: bite, by_turn: 7", 6, "bite fired" },
  { "actor: hunter, never_fires: approach, from_turn: 6", 8 },
  { "never_fires: bite", 6, ", hunter at" },
  { "actor: hunter, knows: [foe_distance == 2], by_turn: 9", 5 },
  { "actor: hunter, knows: [foe_distance > 5], by_turn: 3", 3, "Not met by turn 3" },
  { "actor: hunter, fires: approach, knows: [foe_distance == 1]", 8,
    "when the run ended, on turn 8" },
  { "actor: hunter, never_fires: approach, knows: [foe_distance == 1]", 8 },
  { "actor: hunter, reaches: [2, 0]", 4 },
  { "actor: hunter, reaches: [[3, 0], [1, 0]]", 2 },
  { "actor: hunter, reaches: player", 5 },
  { "actor: hunter, reaches: open_door", 2 },
  { "actor: hunter, reaches: closed_door", 2 },
  { "actor: hunter, reaches: player, by_turn: 4", 4, "at 2,0" },
  { "actor: hunter, avoids: [7, 0]", 8 },
  { "actor: hunter, avoids: [2, 0]", 4, "approach fired" },
  { "actor: hunter, avoids: closed_door", 2, "Broken on turn 2" },
  { "avoids: player, until_turn: 4", 4 },
  { "avoids: player", 5, ", hunter at" },
  { "actor: player, hp: 6", 6 },
  { "actor: player, hp: 5, by_turn: 7", 7, "with 3 HP" },
  { "actor: player, hp_at_most: 5", 7 },
  { "actor: player, hp_at_most: 5, by_turn: 6", 6, "with 6 HP" },
  { "actor: player, hp_at_least: 6, until_turn: 6", 6 },
  { "actor: player, hp_at_least: 6", 7, "Broken on turn 7" },
  { "actor: sleeper, has: asleep, on_turn: 1", 1 },
  { "actor: sleeper, has: asleep, until_turn: 4", 2, "Broken on turn 2" },
  { "actor: sleeper, lacks: asleep, by_turn: 4", 2 },
  { "actor: sleeper, lacks: asleep", 1, "asleep" },
  { "actor: player, dies: true", 8 },
  { "actor: player, dies: true, by_turn: 7", 7, "with 3 HP" },
  { "actor: player, dies: false", 8, "Broken on turn 8" },
  { "actor: player, survives: true, until_turn: 7", 7 },
  { "actor: player, survives: false", 8 },
  { "survives: true, until_turn: 50", 8 },
  { "actor: hunter, survives: true, on_turn: 50", 8, "when the run ended" },
  { "cell: [3, 0], becomes: open_door", 2 },
  { "cell: [3, 0], becomes: open_door, by_turn: 1", 1, "3,0 is closed_door" },
  { "becomes: open_door", 2 },
  { "becomes: broken_door, by_turn: 3", 3, "Not met by turn 3" },
  { "actor: hunter, reaches: [2, 0], fires: bite", 8, "Not met" },
};

static void
test_case (gconstpointer data)
{
  const Case *row = data;
  g_autofree char *yaml = g_strdup_printf (YAML, row->claim);
  g_autoptr (LwModel) model = sketch_level (MAP, CAST, yaml);
  g_autoptr (GArray) results = lw_expect_check (model, 1);
  const LwExpectResult *result = &g_array_index (results, LwExpectResult, 0);

  g_assert_nonnull (strstr (result->claim, row->claim));
  if (result->turn != row->turn || result->passed != (row->failure == NULL)
      || (!result->passed && strstr (result->failure, row->failure) == NULL))
    g_test_fail_printf ("%s: turn %d, %s", row->claim, result->turn,
                        result->passed ? "passed" : result->failure);
}

/* It is past the web, and has torn it down, before the turn ends. */
static void
test_place_within_a_turn (void)
{
  g_autoptr (LwModel) model = sketch_level (
      "...q.", "player 0,0 / m 4,0 speed: 2",
      WILDS
      "terrain: [{name: gossamer, token: q, ways: [{becomes: floor}]}]\n"
      "expect: [{reaches: [3, 0], on_turn: 1}, {reaches: gossamer, on_turn: 1}, {avoids: gossamer, from_turn: 2, until_turn: 4}]");
  g_autoptr (GArray) results = lw_expect_check (model, 1);

  g_assert_cmpuint (results->len, ==, 3);
  for (guint i = 0; i < results->len; i++)
    g_assert_cmpstr (g_array_index (results, LwExpectResult, i).failure, ==, NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/expect/", cases[i].claim, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/expect/place-within-a-turn", test_place_within_a_turn);
  return g_test_run ();
}
