/* Each detector has levels where it must fire, and for each a near twin where it must not. */
#include "core/sim/lw-nature.h"
#include "tests/engine/findings.h"
#include "tests/engine/wilderness.h"

#define N_SEEDS 3
#define N_TURNS 60

/* A twin leaves out what it shares with its flawed level. */
typedef struct
{
  const char *map, *cast, *yaml;
} Level;

typedef struct
{
  const char *name;
  LwDetectorId detector;
  const char *found;
  Level flawed, twin;
} Pair;

#define HALL "#########/#.......#/#.......#/#.......#/#########"
#define CORRIDOR "#########/#.......#/#########"
#define ROOM_AND_DOOR "##########/#....#####/#....+,,,#/#....#####/##########"

#define POCKET "##############/#........#####/####.#########/####.........#/##############"
#define TOUGH "hp: 900"
#define BOMB "spells: [{name: bomb, range: 8, footprint: blast, radius: 1, damage: 1}]\n"
#define HURT "hp: 2; max_hp: 9"

static const Pair pairs[] = {
  { "stuck/leashed-at-the-door",
    LW_DETECTOR_STUCK,
    "a close_in refused",
    { "########/#...+,,#/########", "player 5,1 " TOUGH " / a 1,1",
      "settings: {awareness: always, mind_overrides: []}" },
    { .cast = "player 5,1 " TOUGH " / a 1,1 mind: ally" } },
  { "stuck/fleeing-into-a-wall",
    LW_DETECTOR_STUCK,
    "a flee refused",
    { CORRIDOR, "player 1,1 / a 3,1 mind: fleer" },
    { .cast = "player 1,1 / a 3,1 mind: fleer; status: [rooted]" } },
  { "stuck/hermit-crab",
    LW_DETECTOR_STUCK,
    "crab step_toward no_step",
    { HALL, "player 1,1 " TOUGH " / crab 6,3 movement: horizontal; " TOUGH, SKIRMISH },
    { .cast = "player 1,2 " TOUGH " / crab 6,3 movement: horizontal; " TOUGH } },
  { "stuck/a-post-is-not",
    LW_DETECTOR_STUCK,
    "a step_toward no_step",
    { HALL, "player 1,1 / a 6,1 movement: diagonal", SKIRMISH },
    { .cast = "player 1,1 / a 6,1 movement: stationary" } },
  { "stuck/jam-or-queue",
    LW_DETECTOR_STUCK,
    "b approach jammed; c approach jammed",
    { CORRIDOR, "player 1,1 " TOUGH " / a 3,1 mind: still / b 5,1 / c 6,1", WILDS },
    { .cast = "player 1,1 " TOUGH " / a 3,1 speed: 0.25 / b 5,1 / c 6,1" } },
  { "stuck/jam-or-making-way",
    LW_DETECTOR_STUCK,
    "b patrol jammed",
    { CORRIDOR,
      "player 1,1 status: [invisible] / a 4,1 mind: ambusher / b 6,1 waypoints: [[2, 1], [7, 1]]",
      WILDS },
    { .cast = "player 1,1 status: [invisible] / a 4,1 / b 6,1 waypoints: [[2, 1], [7, 1]]" } },
  { "stuck/jam-or-queue-by-refusal",
    LW_DETECTOR_STUCK,
    "b close_in jammed",
    { CORRIDOR, "player 1,1 " TOUGH " / a 3,1 mind: ambusher / b 5,1" },
    { .cast = "player 1,1 " TOUGH " / a 2,1 mind: ambusher / b 5,1" } },
  { "stuck/jam-or-queue-by-declining",
    LW_DETECTOR_STUCK,
    "b step_toward jammed",
    { CORRIDOR, "player 1,1 " TOUGH " / a 3,1 mind: still / b 5,1", SKIRMISH },
    { .cast = "player 1,1 " TOUGH " / a 3,1 " TOUGH " / b 5,1" } },

  { "dithering/two-rules",
    LW_DETECTOR_DITHERING,
    "a approach rules",
    { CORRIDOR, "player 1,1 / a 7,1", WILDS_RULES ("{do: keep_distance, nearest: 4}, approach") },
    { .yaml = WILDS_RULES (
          "{do: keep_distance, nearest: 4}, {when: [foe_distance > 4], do: approach}") } },
  { "dithering/one-rule",
    LW_DETECTOR_DITHERING,
    "a keep_distance cells",
    { CORRIDOR, "player 1,1 / a 3,1 / b 6,1 faction: ally; mind: still",
      WILDS_RULES ("keep_distance") },
    { .cast = "player 1,1 / a 3,1 / b 6,1 mind: still" } },
  { "dithering/a-patrol-is-not",
    LW_DETECTOR_DITHERING,
    "a approach rules",
    { CORRIDOR, "player 1,1 status: [invisible] / a 7,1 waypoints: [[3, 1], [7, 1]]",
      WILDS_RULES ("{when: [home_distance > 1], do: approach, to: home}, patrol") },
    { .yaml = WILDS_RULES ("patrol") } },

  { "dithering/rounds-by-one-passage",
    LW_DETECTOR_DITHERING,
    "a patrol cells",
    { "########/#.#...##/########", "player 1,1 / a 3,1", WILDS_RULES ("patrol") },
    { .map = "##########/#.#......#/###......#/###..##..#/###......#/##########" } },
  { "dithering/following-is-not",
    LW_DETECTOR_DITHERING,
    "a approach rules",
    { CORRIDOR, "player 1,1 / a 5,1", WILDS_RULES ("{do: keep_distance, nearest: 4}, approach") },
    { .yaml = WILDS_RULES (
          "{do: keep_distance, nearest: 4}, {when: [foe_distance > 4], do: approach}") "script: [east, west, east, west, east, west, east, west, east, west, east, west]" } },

  { "bad-flight/dead-end",
    LW_DETECTOR_BAD_FLIGHT,
    "a flee dead_end",
    { POCKET, "player 1,1 / a 3,1 mind: fleer", WILDS },
    { .yaml = WILDS "rule_sets: [{name: fleer, rules: [escape]}]" } },
  { "bad-flight/no-better-way",
    LW_DETECTOR_BAD_FLIGHT,
    "a flee dead_end",
    { POCKET, "player 1,1 / a 3,1 mind: fleer", WILDS },
    { .map = "##############/#........#####/##############/####.........#/##############" } },
  { "bad-flight/past-the-player",
    LW_DETECTOR_BAD_FLIGHT,
    "a run past_player",
    { "################/#..............#/#..............#/################",
      "player 3,1 " TOUGH " / a 1,1 " HURT,
      WILDS_RULES (
          "{name: run, when: [hp_percent < 50], do: approach, to: home}") "script: [{move: [6, 2], actor: a}]" },
    { .yaml = WILDS_RULES (
          "{name: run, when: [hp_percent < 50], do: escape}") "script: [{move: [6, 2], actor: a}]" } },

  { "friendly-fire/friend",
    LW_DETECTOR_FRIENDLY_FIRE,
    "a cast friend",
    { HALL, "player 1,1 " TOUGH " / a 6,1 spells: [bomb] / b 2,1 mind: still", WILDS BOMB },
    { .cast = "player 1,1 " TOUGH " / a 6,1 spells: [bomb] / b 2,3 mind: still" } },
  { "friendly-fire/itself",
    LW_DETECTOR_FRIENDLY_FIRE,
    "a cast itself",
    { HALL, "player 1,1 " TOUGH " / a 2,1 spells: [bomb]", WILDS BOMB },
    { .cast = "player 1,1 " TOUGH " / a 3,1 spells: [bomb]" } },
  { "friendly-fire/hazard",
    LW_DETECTOR_FRIENDLY_FIRE,
    "a approach hazard",
    { "######/#..*.#/######", "player 1,1 " TOUGH " / a 4,1 abilities: [fly]", WILDS },
    { .cast = "player 1,1 " TOUGH " / a 4,1 abilities: [fly, resist_fire]" } },

  { "unseen-attack/out-of-view",
    LW_DETECTOR_UNSEEN_ATTACK,
    "a shoot out_of_view",
    { HALL, "player 1,1 sight: 3; " TOUGH " / a 6,1 launcher: true", WILDS },
    { .cast = "player 1,1 sight: 5; " TOUGH " / a 6,1 launcher: true" } },
  { "unseen-attack/through-a-door-just-opened",
    LW_DETECTOR_UNSEEN_ATTACK,
    "b shoot out_of_view",
    { "#########/#...+...#/#########",
      "player 1,1 sight: 4; " TOUGH
      " / a 5,1 abilities: [open_doors]; aggravated: [4, 1]; mind: off_view / b 7,1 launcher: true",
      WILDS },
    { .cast =
          "player 1,1 " TOUGH
          " / a 5,1 abilities: [open_doors]; aggravated: [4, 1]; mind: off_view / b 7,1 launcher: true" } },
  { "unseen-attack/concealed",
    LW_DETECTOR_UNSEEN_ATTACK,
    "a strike concealed",
    { HALL, "player 1,1 " TOUGH " / a 2,1 status: [invisible]", WILDS },
    { .cast = "player 1,1 " TOUGH " / a 2,1 status: [hidden]" } },

  { "free-kill/leashed-chaser",
    LW_DETECTOR_FREE_KILL,
    "a - melee",
    { ROOM_AND_DOOR, "player 8,2 / a 1,1" },
    { .cast = "player 8,2 / a 1,1 mind: ally" } },
  { "free-kill/over-a-chasm",
    LW_DETECTOR_FREE_KILL,
    "a - ranged",
    { "#########/#..::...#/#########", "player 1,1 / a 6,1", WILDS },
    { .cast = "player 1,1 / a 6,1 abilities: [fly]" } },
  { "free-kill/a-long-way-round",
    LW_DETECTOR_FREE_KILL,
    "a - ranged",
    { "##############/#............#/#:::::::::::::/#............#/##############",
      "player 1,1 / a 1,3", WILDS },
    { .map = "##############/#............#/#:::::::::::.#/#............#/##############" } },
  { "free-kill/a-fire-that-burns-out",
    LW_DETECTOR_FREE_KILL,
    "a - ranged",
    { "#########/#...^...#/#########", "player 1,1 spells: [fire] / a 6,1", WILDS },
    { .map = "#########/#...*...#/#########" } },
  { "free-kill/a-dummy-is-not",
    LW_DETECTOR_FREE_KILL,
    "a - ranged",
    { HALL, "player 1,1 / a 6,1 mind: ambusher", WILDS },
    { .cast = "player 1,1 / a 6,1 mind: still" } },

  { "unreachable/stairs",
    LW_DETECTOR_UNREACHABLE,
    "stairs_down - stairs",
    { "#######/#..:.>#/#######", "player 1,1 / a 2,1", WILDS },
    { .map = "#######/#..+.>#/#######" } },
  { "unreachable/stairs-over-water",
    LW_DETECTOR_UNREACHABLE,
    "stairs_down - stairs",
    { "#######/#..~.>#/#######", "player 1,1 spells: [fire] / a 2,1", WILDS },
    { .cast = "player 1,1 spells: [cold] / a 2,1" } },
  { "unreachable/item-past-the-stairs",
    LW_DETECTOR_UNREACHABLE,
    "potion - item",
    { "#######/#..>..#/#######", "player 1,1 / a 2,1",
      WILDS "items: [{item: potion, at: [5, 1]}]" },
    { .map = "#######/#...>.#/#######", .yaml = WILDS "items: [{item: potion, at: [3, 1]}]" } },
  { "unreachable/monster",
    LW_DETECTOR_UNREACHABLE,
    "a - monster",
    { "#######/#..#..#/#######", "player 1,1 / a 5,1", WILDS },
    { .map = "#######/#..'..#/#######" } },
  { "unreachable/monster-that-can-come",
    LW_DETECTOR_UNREACHABLE,
    "a - monster",
    { "#######/#..~..#/#######", "player 1,1 / a 5,1" },
    { .cast = "player 1,1 / a 5,1 abilities: [swim]" } },
};

static LwModel *
sketch_either (const Level *level, const Level *fallback)
{
  return sketch_level (level->map != NULL ? level->map : fallback->map,
                       level->cast != NULL ? level->cast : fallback->cast,
                       level->yaml != NULL ? level->yaml : fallback->yaml);
}

static void
check_finding (const LwTotal *finding, LwModel *flawed, LwModel *twin)
{
  g_autofree char *sentence = lw_finding_describe (finding);
  LwWitness where;

  g_assert_nonnull (strstr (sentence, finding->labels[LW_FINDING_SUBJECT]));
  g_assert_nonnull (strstr (sentence, finding->labels[LW_FINDING_RULE]));
  g_assert_null (strstr (sentence, "does not know"));
  g_assert_cmpint (finding->count, <=, N_SEEDS);

  g_assert_false (lw_finding_shows_in_run (finding, twin, finding->witness.seed, N_TURNS, NULL));
  g_assert_true (lw_finding_shows_in_run (finding, flawed, finding->witness.seed, N_TURNS, &where));
  g_assert_cmpint (where.turn, ==, finding->witness.turn);
  g_assert_cmpstr (where.actor, ==, finding->witness.actor);
  g_assert_true (lw_cell_equal (where.at, finding->witness.at));
  if (where.turn > 0)
    g_assert_false (lw_finding_shows_in_run (finding, flawed, where.seed, where.turn - 1, NULL));
}

static void
test_pair (gconstpointer data)
{
  const Pair *pair = data;
  g_autoptr (LwModel) flawed = sketch_either (&pair->flawed, &pair->flawed);
  g_autoptr (LwModel) twin = sketch_either (&pair->twin, &pair->flawed);
  g_autoptr (LwTotals) totals = sweep_seeds (flawed, 1, N_SEEDS, N_TURNS);
  g_autoptr (LwTotals) twin_totals = sweep_seeds (twin, 1, N_SEEDS, N_TURNS);
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_FINDINGS);
  g_autofree char *found = tell_findings (totals, pair->detector);
  g_autofree char *found_in_twin = tell_findings (twin_totals, pair->detector);

  g_assert_cmpstr (found, ==, pair->found);
  g_assert_cmpstr (found_in_twin, ==, "");
  for (guint i = 0; i < rows->len; i++)
    if (lw_finding_get_detector (rows->pdata[i]) == pair->detector)
      {
        check_finding (rows->pdata[i], flawed, twin);
        assert_shrinks (flawed, rows->pdata[i]);
      }
}

static void
test_free_kill_cells (void)
{
  g_autoptr (LwModel) model = sketch_level (ROOM_AND_DOOR, "player 8,2 / a 1,1", NULL);
  g_autoptr (LwTotals) totals = sweep_seeds (model, 5, 8, 1);
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_FREE_KILLS);
  const LwTotal *row;

  g_assert_cmpuint (rows->len, ==, 1);
  row = rows->pdata[0];
  g_assert_true (lw_cell_equal (row->at, (LwCell){ 5, 2 }));
  g_assert_cmpint (row->count, ==, 1);
  g_assert_cmpint (row->witness.seed, ==, 5);
}

/* What the detector says of the doorway is so: a player who stands there wins without a scratch. */
static void
test_free_kill_is_real (void)
{
  g_autoptr (LwModel) model = sketch_level (
      ROOM_AND_DOOR, "player 5,2 mind: ambusher / a 1,1 hp: 30; strength: 50", NULL);
  g_autoptr (LwTotals) totals = sweep_seeds (model, 1, 20, 200);
  g_autoptr (GPtrArray) damage = lw_totals_list (totals, LW_TABLE_DAMAGE);

  g_assert_cmpint (lw_totals_win_rate (totals).wins, ==, 20);
  g_assert_cmpuint (damage->len, ==, 0);
}

static void
append_rows (GString *text, const LwTotals *totals, LwTable table)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, table);

  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];
      g_autofree char *what = table == LW_TABLE_FINDINGS ? lw_finding_describe (row)
                                                         : g_strdup (row->labels[0]);

      g_string_append_printf (text, "%s %d,%d x%d: %d %d %s %d,%d\n", what, row->at.x, row->at.y,
                              (int) row->count, (int) row->witness.seed, row->witness.turn,
                              row->witness.actor, row->witness.at.x, row->witness.at.y);
    }
}

static char *
tell_rows (const LwTotals *totals)
{
  GString *text = g_string_new (NULL);

  append_rows (text, totals, LW_TABLE_FINDINGS);
  append_rows (text, totals, LW_TABLE_FREE_KILLS);
  return g_string_free (text, FALSE);
}

static void
test_any_split (void)
{
  guint n_findings = 0;

  for (int level = 0; level < 3; level++)
    {
      g_autoptr (LwModel) model = wilderness_in_uproar (level);
      g_autoptr (LwTotals) whole = sweep_seeds (model, 1, 20, N_TURNS);
      g_autoptr (LwTotals)
          parts = lw_sweep (model, &(LwSweepPlan){ 4, 20, N_TURNS, .jobs = 3 }, NULL);
      g_autoptr (LwTotals) start = sweep_seeds (model, 1, 3, N_TURNS);
      g_autoptr (GPtrArray) rows = lw_totals_list (whole, LW_TABLE_FINDINGS);
      g_autofree char *expected = tell_rows (whole);
      g_autofree char *merged = NULL;

      lw_totals_merge (parts, start);
      merged = tell_rows (parts);
      g_assert_cmpstr (merged, ==, expected);
      n_findings += rows->len;
    }
  g_assert_cmpuint (n_findings, >, 0);
}

/* Duels share one world, so nothing of one may be left for the next. */
static void
test_rewind (void)
{
  for (int level = 0; level < 20; level++)
    {
      g_autoptr (LwModel) model = wilderness_in_uproar (level);
      g_autoptr (LwRun) run = lw_run_new (model, level, 0);
      LwWorld *world = lw_run_get_world (run);
      guint64 hashes[2][WILD_TURNS + 1] = { 0 };

      for (gsize round = 0; round < G_N_ELEMENTS (hashes); round++)
        {
          for (guint next = 0; world->turn < WILD_TURNS
                               && lw_run_play_script (run, &model->level.script, &next, TRUE);)
            hashes[round][world->turn] = lw_world_hash (world);
          lw_world_rewind (world, model->level.actors.items[LW_PLAYER].at);
          lw_nature_begin (world);
        }
      g_assert_cmpmem (hashes[0], sizeof hashes[0], hashes[1], sizeof hashes[1]);
    }
}

static void
test_names_stay_text (void)
{
  g_autofree char *sentence = lw_finding_describe (
      &(LwTotal){ LW_TABLE_FINDINGS, { "friendly_fire", "{rule} %s", "{who}", "friend" } });

  g_assert_cmpstr (sentence, ==, "{rule} %s hurts a friend by “{who}”.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  for (gsize i = 0; i < G_N_ELEMENTS (pairs); i++)
    {
      g_autofree char *path = g_strconcat ("/detectors/", pairs[i].name, NULL);

      g_test_add_data_func (path, &pairs[i], test_pair);
    }
  g_test_add_func ("/detectors/free-kill/cells", test_free_kill_cells);
  g_test_add_func ("/detectors/free-kill/is-real", test_free_kill_is_real);
  g_test_add_func ("/detectors/any-split", test_any_split);
  g_test_add_func ("/detectors/rewind", test_rewind);
  g_test_add_func ("/detectors/names-stay-text", test_names_stay_text);
  return g_test_run ();
}
