/* The player's actions in scripts, and why an impossible one takes no turn. */
#include "core/sim/lw-world.h"
#include "tests/engine/harness.h"

#define SCRIPT(inputs) WILDS_WITH ("shot_damage: 2", "") "script: [" inputs "]\n"
#define TWO_FOES "player 2,0 / far 5,0 hp: 50 / near 0,0 hp: 50"

static const Scene actions[] = {
  { "shoot-nearest", "......", TWO_FOES, SCRIPT ("shoot"), "near health", "48" },
  { "shoot-past-cover", ".%....", TWO_FOES, SCRIPT ("shoot"), "far health", "48" },
  { "shoot-actor", "......", TWO_FOES, SCRIPT ("{shoot: far}"), "far health", "48" },
  { "shoot-cell", "......", TWO_FOES, SCRIPT ("{shoot: [5, 0]}"), "far health", "48" },
  { "shoot-the-dead", "...", "player 0,0 / m 2,0", SCRIPT ("{shoot: m}, {shoot: m}, east"),
    "player log", "shot 2,0 | moved 1,0" },
  { "cast-nearest", "......", TWO_FOES, SCRIPT ("{cast: fire}"), "player log", "cast 0,0" },
  { "cast-at-actor", "......", TWO_FOES, SCRIPT ("{cast: cold, at: far}"), "player log",
    "cast 5,0" },
  { "cast-on-self", "..", "player 0,0", SCRIPT ("{cast: invisibility}, {cast: detect_monsters}"),
    "player log", "cast 0,0; status_gained invisible | cast 0,0; status_gained detecting" },
  { "magic-runs-out", "..", "player 0,0 magic: 1",
    WILDS
    "settings: {casting_is_free: false}\nscript: [{cast: detect_monsters}, {cast: detect_monsters}, east]",
    "player cell", "0,0 | 1,0" },
  { "open-clockwise", ".+./+.+", "player 1,1", SCRIPT ("open, open, open, close"), "player log",
    "opened 1,0 | opened 2,1 | opened 0,1 | closed 1,0" },
  { "open-that-way", "+.+", "player 1,0", SCRIPT ("{open: west}, open, {close: west}"),
    "player log", "opened 0,0 | opened 2,0 | closed 0,0" },
  { "hide-here-first", "&-", "player 1,0 abilities: [swim]", SCRIPT ("hide"), "player cell",
    "1,0" },
  { "hide-that-way", "&.&", "player 1,0", SCRIPT ("{hide: west}"), "player cell", "0,0" },
  { "hide-in-a-free-one", "&.u", "player 1,0 / m 2,0", SCRIPT ("hide"), "player cell", "0,0" },
  { "impossible-is-passed-over", "..", "player 0,0",
    SCRIPT ("open, close, hide, shoot, {cast: fire}, east"), "player log", "moved 1,0 | waited" },
};

typedef struct
{
  const char *map, *cast, *input, *reason;
} Refusal;

static const Refusal refusals[] = {
  { "...", "player 0,0 launcher: false / m 2,0", "shoot", "no_launcher" },
  { "...", "player 0,0 status: [pinned] / m 2,0", "shoot", "pinned" },
  { "...", "player 0,0 / m 2,0 status: [hidden]", "shoot", "no_target" },
  { "...", "player 0,0 / m 2,0 faction: ally", "shoot", "no_target" },
  { "..........", "player 0,0 / m 9,0", "{shoot: m}", "cell_out_of_range" },
  { ".#.", "player 0,0 / m 2,0", "{shoot: m}", "aim_blocked" },
  { "...", "player 0,0", "{shoot: [2, 0]}", "nobody_there" },
  { "...", "player 0,0", "{shoot: player}", "nobody_there" },
  { "...", "player 0,0 magic: 2", "{cast: invisibility}", "too_little_magic" },
  { "...", "player 0,0", "{cast: fire}", "no_target" },
  { "..........", "player 0,0", "{cast: fire, at: [9, 0]}", "cell_out_of_range" },
  { ".#.", "player 0,0", "{cast: fire, at: [2, 0]}", "aim_blocked" },
  { "..+", "player 0,0", "open", "nothing_to_open" },
  { ".+", "player 0,0", "{open: west}", "nothing_to_open" },
  { ".+", "player 0,0", "close", "nothing_to_close" },
  { ".u", "player 0,0 / m 1,0", "{close: east}", "occupied" },
  { ".u", "player 0,0 / m 1,0", "close", "occupied" },
  { "-.", "player 0,0", "hide", "nowhere_to_hide" },
  { ".&", "player 0,0 status: [pinned]", "{hide: east}", "pinned" },
  { ".&", "player 0,0 status: [pinned]", "hide", "pinned" },
  { ".u", "player 0,0 / m 1,0", "hide", "occupied" },
  { ".~", "player 0,0", "east", "cannot_stand" },
};

static void
assert_refused (LwModel *model, const LwInput *input, const char *expected)
{
  g_autoptr (LwRun) run = lw_run_new (model, 1, 0);
  guint64 hash = lw_world_hash (lw_run_get_world (run));
  LwReason reason;

  g_assert_false (lw_run_play (run, input, &reason));
  g_assert_cmpstr (lw_reasons[reason.code].name, ==, expected);
  g_assert_cmpint (lw_run_get_turn (run), ==, 0);
  g_assert_cmphex (lw_world_hash (lw_run_get_world (run)), ==, hash);
}

static void
test_refusals (void)
{
  for (const Refusal *row = refusals; row < refusals + G_N_ELEMENTS (refusals); row++)
    {
      g_autofree char *yaml = g_strdup_printf (SCRIPT ("%s"), row->input);
      g_autoptr (LwModel) model = sketch_level (row->map, row->cast, yaml);

      g_test_message ("%s on %s", row->input, row->map);
      assert_refused (model, model->level.script.items, row->reason);
    }
}

static void
test_unknown_spell (void)
{
  g_autoptr (LwModel) model = sketch_level ("...", "player 0,0 / m 2,0", WILDS);

  assert_refused (model, &(LwInput){ LW_INPUT_CAST, .spell = "lux" }, "spell_not_known");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD_SCENES ("/player", actions);
  g_test_add_func ("/player/refusals", test_refusals);
  g_test_add_func ("/player/unknown-spell", test_unknown_spell);
  return g_test_run ();
}
