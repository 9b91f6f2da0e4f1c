/* Dice and spells. Shares are taken over a fixed range of seeds, so they never vary. */
#include "tests/engine/harness.h"

#define N_SEEDS 3000
#define TOLERANCE 0.03
#define HALL "...................."
#define ROOM "........./........./........./........./........."
#define CASTS(spell) " magic: 9; spells: [" spell "]"
#define HELPS(spell) " faction: ally;" CASTS (spell)
#define DUMMY " speed: 0; hp: 50"

/* How often the first turn costs the victim each number of hit points, from 0. */
typedef struct
{
  const char *name, *cast, *yaml, *victim;
  double weights[13];
} Odds;

static const Odds odds[] = {
  { "bell", "player 0,0 / a 1,0 strength: 4", NULL, "player", { 0, 3, 7, 5, 1 } },
  { "no-strength", "player 0,0 / a 1,0 strength: 0", NULL, "player", { 1 } },
  { "bonuses",
    "player 0,0 armor_bonus: 1 / a 1,0 strength: 2; strength_bonus: 4",
    NULL,
    "player",
    { 0, 0, 0, 0, 3, 1 } },
  { "armor", "player 0,0 armor: 4 / a 1,0 strength_bonus: 2", NULL, "player", { 6, 7, 3 } },
  { "flat",
    "player 0,0 armor: 9 / a 1,0 strength: 4",
    "settings: {combat: flat}",
    "player",
    { 0, 0, 0, 0, 1 } },
  { "critical", "player 0,0 strength: 1 / a 1,0" DUMMY, "script: [east]", "a", { 0, 85, 0, 15 } },
  { "critical-dice",
    "player 0,0 strength: 2 / a 1,0" DUMMY,
    "script: [east]\nsettings: {critical_chance: 100}",
    "a",
    { 0, 0, 0, 1, 3, 3, 1 } },
  { "glancing", "player 0,0 / a 1,0 armor_bonus: 99;" DUMMY, "script: [east]", "a", { 0, 1 } },
  { "only-a-critical-kills-through-armor",
    "player 0,0 / a 1,0 armor_bonus: 99; speed: 0",
    "script: [east]",
    "a",
    { 85, 15 } },
  { "shot",
    "player 0,0 armor: 9; armor_bonus: 9 / a 3,0 launcher: true",
    NULL,
    "player",
    { 0, 1, 1, 1, 1, 1, 1 } },
  { "shot-damage",
    "player 0,0 / a 3,0 launcher: true",
    "settings: {shot_damage: 2d2+1}",
    "player",
    { 0, 0, 0, 1, 2, 1 } },
  { "thunderbolt",
    "player 0,0 armor_bonus: 9 / a 8,0" CASTS ("thunderbolt"),
    NULL,
    "player",
    { 0, 0, 1, 2, 1 } },
  { "dragon-breath",
    "player 0,0 / a 8,0 strength: 5;" CASTS ("dragon_breath"),
    NULL,
    "player",
    { 0, 1, 1, 1, 1, 1 } },
  { "force-lance",
    "player 0,0 / a 8,0" CASTS ("force_lance"),
    NULL,
    "player",
    { 0, 0, 1, 2, 3, 2, 1 } },
  { "meteor-strike",
    "player 0,0 / a 8,0" CASTS ("meteor_strike"),
    NULL,
    "player",
    { 0, 0, 0, 1, 0, 0, 1 } },
};

static void
test_odds (gconstpointer data)
{
  const Odds *row = data;
  g_autoptr (LwModel) model = sketch_level (HALL, row->cast, row->yaml);
  int counts[G_N_ELEMENTS (row->weights)] = { 0 };
  double total = 0;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (Play) play = play_new (model, seed, 1);
      int victim = play_actor (play, row->victim);
      guint lost = play_turn (play, 0)->actors.items[victim].hp
                   - play_turn (play, 1)->actors.items[victim].hp;

      g_assert_cmpuint (lost, <, G_N_ELEMENTS (counts));
      g_assert_cmpfloat (row->weights[lost], >, 0);
      counts[lost]++;
    }
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    total += row->weights[i];
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpfloat_with_epsilon ((double) counts[i] / N_SEEDS, row->weights[i] / total,
                                    TOLERANCE);
}

static void
test_thunderbolt_sleep (void)
{
  g_autoptr (LwModel) model = sketch_level (
      HALL,
      "player 0,0 / a 8,0 rolls: [0, 1, 1, 1]; movement: stationary;" CASTS ("thunderbolt, heal"),
      "script: [wait, east, east, east]");
  int n_slept = 0;

  for (int seed = 0; seed < N_SEEDS; seed++)
    {
      g_autoptr (Play) play = play_new (model, seed, 4);
      gboolean slept = (play_turn (play, 1)->actors.items[LW_PLAYER].statuses
                        & LW_STATUS_BIT (LW_STATUS_ASLEEP))
                       != 0;

      n_slept += slept;
      assert_tells (play, "player cell", slept ? "0,0 | 0,0 | 0,0 | 1,0" : "0,0 | 1,0 | 2,0 | 3,0");
    }
  g_assert_cmpfloat_with_epsilon ((double) n_slept / N_SEEDS, 0.3, TOLERANCE);
}

static void
test_meteor_reach (void)
{
  g_autoptr (LwModel) model = sketch_level (
      HALL,
      "player 8,0 hp: 99 / a 0,0" CASTS ("meteor_strike") " / near 14,0" DUMMY " / far 15,0" DUMMY,
      NULL);
  int n_near = 0;

  for (int seed = 0; seed < 300; seed++)
    {
      g_autoptr (Play) play = play_new (model, seed, 1);

      n_near += play_turn (play, 1)->actors.items[play_actor (play, "near")].hp < 50;
      assert_tells (play, "far health", "50");
    }
  g_assert_cmpint (n_near, >, 0);
}

static const Scene spells[] = {
  { "sting", HALL, "player 0,0 strength: 3 / a 5,0" CASTS ("sting"), NULL, "player log",
    "waited; damage 1; weakened 1 | waited; damage 1; weakened 1 | waited; damage 1" },
  { "sting-on-armor", HALL, "player 0,0 armor_bonus: 1 / a 5,0" CASTS ("sting"), NULL, "player log",
    "waited; damage 0" },
  { "sting-saps-blows", HALL, "player 0,0 strength: 5 / a 1,0 hp: 20;" CASTS ("sting"),
    "settings: {combat: flat}\nscript: [east, east]", "a health", "15 | 11" },
  { "target", ROOM, "player 2,2 / a 5,2" CASTS ("thunderbolt"), NULL, "a area", "2,2" },
  { "blast", ROOM, "player 2,2 / a 8,2" CASTS ("dragon_breath"), NULL, "a area",
    "2,0 1,1 2,1 3,1 0,2 1,2 2,2 3,2 4,2 1,3 2,3 3,3 2,4" },
  { "blast-behind-a-wall", ".#......./.........",
    "player 2,0 / a 8,0" CASTS ("dragon_breath") " / b 0,0" DUMMY, NULL, "b health", "50" },
  { "blast-hurts-the-caster", HALL, "player 0,0 / a 2,0 hp: 9;" CASTS ("dragon_breath"), NULL,
    "a health", "8" },
  { "line", ROOM, "player 2,2 / a 5,2" CASTS ("force_lance"), NULL, "a area", "4,2 3,2 2,2" },
  { "line-hurts-friends", HALL, "player 1,0 / a 5,0" CASTS ("force_lance") " / b 3,0 speed: 0",
    NULL, "b health", "0" },
  { "lux", HALL,
    "player 0,0 / a 8,0 rolls: [0, 1, 1, 1]; movement: stationary;" CASTS (
        "lux, heal") " / b 3,0 hp: 9; mind: still; movement: stationary",
    NULL, "b rule_set", "staggerer; staggerer | staggerer | staggerer | still" },
  { "lux-radius", HALL, "player 0,0 / a 8,0" CASTS ("lux") " / b 3,0" DUMMY " / c 4,0" DUMMY, NULL,
    "* log",
    "player waited; a cast cast 0,0; player damage 3; player status_gained confused; b damage 3; b status_gained confused; b gate out_of_energy; c gate out_of_energy" },
  { "only-survivors", HALL, "player 0,0 hp: 3 / a 8,0" CASTS ("lux"), NULL, "player log",
    "waited; damage 3; death" },
  { "free", HALL, "player 0,0 / a 8,0 magic: 1; spells: [sting]", NULL, "a magic", "1 | 1" },
  { "paid", HALL, "player 0,0 / a 8,0 magic: 4; spells: [lux, sting]; rolls: [0]",
    "settings: {casting_is_free: false}", "a spellset", "lux, sting | sting | none" },
};

static const Scene cautions[] = {
  { "blast", HALL,
    "player 5,0 / a 0,0 movement: stationary;" HELPS ("dragon_breath") " / b 7,0" DUMMY,
    "script: [west, east]", "a log", "cast cast 7,0 | waited" },
  { "reason", HALL, "player 5,0 / a 0,0" HELPS ("dragon_breath") " / b 7,0" DUMMY, NULL,
    "a verdicts",
    "cast would_hit_player, shoot no_launcher, strike no_foe_alongside, close_in FIRED" },
  { "next-foe", HALL,
    "player 4,0 / a 0,0" HELPS ("dragon_breath") " / b 5,0" DUMMY " / c 8,0" DUMMY, NULL, "a log",
    "cast cast 8,0" },
  { "line", ROOM, "player 2,0 / a 0,0 movement: stationary;" HELPS ("force_lance") " / b 5,0" DUMMY,
    "script: [south, north]", "a log", "cast cast 5,0 | waited" },
  { "target", HALL, "player 4,0 / a 0,0" HELPS ("sting") " / b 5,0" DUMMY, NULL, "a log",
    "cast cast 5,0" },
  { "meteor", HALL,
    "player 14,0 / a 0,0 movement: stationary; hp: 9;" HELPS ("meteor_strike") " / b 8,0" DUMMY,
    "script: [east, west]", "a log", "cast cast 8,0 | waited" },
  { "no-footprint", HALL, "player 19,0 / a 0,0" HELPS ("odd") " / b 5,0" DUMMY,
    "spells: [{name: odd, range: 8, damage: 1}]", "a log", "close_in moved 1,0" },
};

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (odds); i++)
    {
      g_autofree char *path = g_strconcat ("/dice/", odds[i].name, NULL);

      g_test_add_data_func (path, &odds[i], test_odds);
    }
  ADD_SCENES ("/spell", spells);
  ADD_SCENES ("/caution", cautions);
  g_test_add_func ("/spell/thunderbolt-sleep", test_thunderbolt_sleep);
  g_test_add_func ("/spell/meteor-reach", test_meteor_reach);
  return g_test_run ();
}
