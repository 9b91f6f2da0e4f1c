/* Potions, the fire trap and the merge marker. */
#include "core/trace/lw-frame.h"
#include "tests/engine/harness.h"

#define ROW "........."
#define LYING(item, script) SKIRMISH "items: [{item: " item ", at: [1, 0]}]\nscript: [" script "]"

static const Scene scenes[] = {
  { "potion-is-used-up", ROW, "player 0,0 hp: 10", LYING ("potion", "east, wait, west, east"),
    "player log", "moved 1,0; item; healed 3 | waited | moved 0,0 | moved 1,0" },
  { "potion-stops-at-most", ROW, "player 0,0 hp: 19", LYING ("potion", "east"), "player health",
    "20" },
  { "potion-before-attacks", ROW, "player 0,0 hp: 1 / m 2,0 hp: 9", LYING ("potion", "east"),
    "player health", "3" },
  { "monsters-leave-potions", ROW, "player 0,0 / m 2,0 hp: 2", LYING ("potion", "wait, wait, east"),
    "player health", "19 | 19 | 20" },
  { "marker-on-each-entry", ROW, "player 0,0", LYING ("merge_marker", "east, wait, east, west"),
    "player health", "18 | 18 | 18 | 16" },
  { "marker-kills-before-auto-attack", ROW, "player 0,0 hp: 2 / m 2,0",
    LYING ("merge_marker", "east"), "m health", "1" },
  { "marker-spares-monsters", ROW, "player 0,0 / m 4,0 hp: 9", LYING ("merge_marker", "east, west"),
    "m health", "9 | 9" },
  { "trap-warns-within-2", ROW, "player 5,0", LYING ("fire_trap", "west, west, west, west, east"),
    "player log",
    "moved 4,0 | moved 3,0; warned | moved 2,0; warned | moved 1,0; item; damage 1 | moved 2,0" },
  { "trap-burns-on-centre", ROW, "player 0,0", LYING ("fire_trap", "east, wait, east, west"),
    "player health", "19 | 18 | 18 | 17" },
  { "trap-spares-the-invulnerable", ROW, "player 0,0 status: invulnerable",
    LYING ("fire_trap", "east"), "player health", "20 | 20" },
  { "trap-sleeps-under-monsters", ROW, "player 8,0 / m 0,0", LYING ("fire_trap", ""), "m health",
    "1 | 1" },
  { "trap-burns-movers", ROW, "player 0,0 / m 6,0 hp: 9", LYING ("fire_trap", "east"), "m health",
    "9 | 8 | 7" },
  { "trap-burns-the-blocked", ROW, "player 0,0 / a 3,0 speed: 0 / m 4,0 hp: 9",
    LYING ("fire_trap", "east"), "m health", "8 | 7" },
  { "trap-spares-the-still", ROW, "player 0,0 / m 3,0 speed: 0", LYING ("fire_trap", "east"),
    "m health", "1 | 1" },
  { "own-item-in-reflex", ROW, "player 0,0",
    "items: [{name: spikes, acts: on_entry, damage: 5}, {item: spikes, at: [1, 0]}]\nscript: [east]",
    "player health", "15 | 15" },
};

static Play *
play_field (const char *item, int seed)
{
  g_autofree char *yaml = g_strdup_printf (
      SKIRMISH "items: [{item: %s, at: [4, 3]}]\nscript: [east, east]", item);
  g_autoptr (LwModel) model = sketch_level (ROW "/" ROW "/" ROW "/" ROW "/" ROW "/" ROW "/" ROW,
                                            "player 2,3", yaml);

  return play_new (model, seed, 3);
}

/* One bit for each cell of the field. */
static guint64
area_bits (const Play *play, int most_x, int most_y)
{
  LwCells area = play->header->items.items->area;
  guint64 bits = 0;

  for (guint i = 0; i < area.len; i++)
    if (ABS (area.items[i].x - 4) <= most_x && ABS (area.items[i].y - 3) <= most_y)
      bits |= G_GUINT64_CONSTANT (1) << (area.items[i].y * 9 + area.items[i].x);
  return bits;
}

static void
test_areas (void)
{
  g_autoptr (Play) marker = play_field ("merge_marker", 1);
  guint64 previous = 0;

  g_assert_cmpuint (marker->header->items.items->area.len, ==, 9);
  g_assert_cmpint (__builtin_popcountll (area_bits (marker, 1, 1)), ==, 9);
  for (int seed = 0; seed < 20; seed++)
    {
      g_autoptr (Play) trap = play_field ("fire_trap", seed);
      g_autoptr (Play) again = play_field ("fire_trap", seed);
      guint64 bits = area_bits (trap, 3, 2);

      g_assert_cmpuint (trap->header->items.items->area.len, ==, 22);
      g_assert_cmpint (__builtin_popcountll (area_bits (trap, 2, 1)), ==, 15);
      g_assert_cmpint (__builtin_popcountll (bits), ==, 22);
      g_assert_cmphex (bits, ==, area_bits (again, 3, 2));
      g_assert_cmphex (bits, !=, previous);
      previous = bits;
    }
}

static void
test_springing (void)
{
  static const int turns[] = { 3, 1, 2, 0, 3 };
  g_autoptr (Play) play = play_field ("fire_trap", 1);
  g_autoptr (LwFrame) frame = lw_frame_new (play->trace);

  g_assert_true (play->header->item_kinds.items[play->header->items.items->kind].hidden);
  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++)
    {
      g_assert_true (lw_frame_seek (frame, turns[i], LW_WHOLE_TURN));
      g_assert_cmpint (frame->sprung[0], ==, turns[i] >= 2);
    }
  g_assert_true (lw_frame_seek (frame, 2, 1));
  g_assert_false (frame->sprung[0]);
}

static void
test_fire_earns_nothing (void)
{
  g_autoptr (LwModel) model = sketch_level (ROW, "player 0,0 / m 4,0 experience_value: 5",
                                            LYING ("fire_trap", "east"));
  g_autoptr (Play) play = play_new (model, 1, 1);

  assert_tells (play, "m log", "step_toward moved 3,0; damage 1; death");
  g_assert_cmpint (play_turn (play, 1)->tally.experience, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();
  ADD_SCENES ("/items/scene", scenes);
  g_test_add_func ("/items/areas", test_areas);
  g_test_add_func ("/items/springing", test_springing);
  g_test_add_func ("/items/fire-earns-nothing", test_fire_earns_nothing);
  return g_test_run ();
}
