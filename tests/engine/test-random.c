/* What must hold of any run, tried on seeded random levels. */
#include "core/format/lw-trace-json.h"
#include "core/sim/lw-world.h"
#include "core/study/lw-explain.h"
#include "core/study/lw-overlay.h"
#include "core/study/lw-words.h"
#include "core/trace/lw-frame.h"
#include "tests/engine/harness.h"

#define N_LEVELS 60
#define N_TURNS 20
#define N_ACTORS 8
#define WIDTH 12
#define HEIGHT 7
#define PICK(rand, items) (items)[g_rand_int_range (rand, 0, G_N_ELEMENTS (items))]

static void
add_actor (GString *cast, GRand *rand, int index, int cell)
{
  static const char *const bodies[] = { "strength: 4",
                                        "launcher: true",
                                        "spells: [sting, thunderbolt, heal]",
                                        "spells: [lux, force_lance]",
                                        "spells: [meteor_strike, dragon_breath]",
                                        "abilities: [swim]",
                                        "movement: straight",
                                        "armor: 3" };
  static const char *const roles[] = { "mind: chaser",      "mind: fleer",   "mind: staggerer",
                                       "mind: moody",       "faction: ally", "helper: true",
                                       "aggravated: [5, 3]" };
  static const char *const statuses[] = {
    "", "", "", "{asleep: 3}", "{confused: 4}", "{poisoned: 5}", "{pinned: 2}", "hidden", "stealthy"
  };

  if (index == LW_PLAYER)
    g_string_append_printf (cast, "player %d,%d hp: 90; speed: %s", cell % WIDTH, cell / WIDTH,
                            g_rand_boolean (rand) ? "1" : "0.75");
  else
    {
      g_string_append_printf (cast, " / m%d %d,%d magic: 4; hp: 9; %s", index, cell % WIDTH,
                              cell / WIDTH, PICK (rand, bodies));
      g_string_append_printf (cast, "; %s", PICK (rand, roles));
      g_string_append_printf (cast, "; speed: %de-1", g_rand_int_range (rand, 4, 21));
    }
  g_string_append_printf (cast, "; status: [%s]", PICK (rand, statuses));
}

static LwModel *
random_level (int seed)
{
  static const char *const settings[] = { "diagonals: same_region", "diagonals: free",
                                          "diagonals: no_corners",  "diagonals: none",
                                          "blows: immediate",       "combat: flat",
                                          "casting_is_free: false" };
  static const char tokens[] = { '.', '.', '.', '.', '.', '.', '.',
                                 '.', '#', ',', '+', '~', 'g', 'g' };
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GString) map = g_string_new (NULL);
  g_autoptr (GString) cast = g_string_new (NULL);
  g_autoptr (GString) yaml = g_string_new (
      "terrain: [{name: gate, token: g, blocks: [shots], ways: [{needs: [walk], cost: 2, becomes: rubble}]}, {name: rubble, ways: [{needs: [walk], becomes: room}]}]\n"
      "rule_sets: [{name: moody, after_moves: [strike], rules: [{when: [hp < foe_distance, terrain == room, not aggravated], do: flee}, {when: [chance < 50], do: close_in}, cast]}]\n");
  int stride = WIDTH * HEIGHT / N_ACTORS;

  for (int cell = 0; cell < WIDTH * HEIGHT; cell++)
    {
      g_string_append (map, cell > 0 && cell % WIDTH == 0 ? "/" : "");
      g_string_append_c (map, cell % stride == 0 ? '.' : PICK (rand, tokens));
    }
  for (int i = 0; i < N_ACTORS; i++)
    add_actor (cast, rand, i, (i + seed) % N_ACTORS * stride);
  g_string_append_printf (yaml, "settings: {%s}\nscript:\n", PICK (rand, settings));
  for (int i = 0; i < N_TURNS; i++)
    g_string_append_printf (yaml, "- %s\n",
                            lw_direction_names[g_rand_int_range (rand, 0, LW_N_DIRECTIONS)]);
  return sketch_level (map->str, cast->str, yaml->str);
}

static void
check_repeatable (const Play *play, GRand *rand)
{
  g_autoptr (Play) again = play_new (play->model, play->header->seed, N_TURNS);

  g_assert_cmpuint (again->turns->len, ==, play->turns->len);
  for (int turn = 0; turn < (int) play->turns->len; turn++)
    g_assert_true (g_bytes_equal (lw_trace_get_packed (play->trace, turn),
                                  lw_trace_get_packed (again->trace, turn)));
}

static void
check_unrecorded (const Play *play, GRand *rand)
{
  g_autoptr (LwRun) run = lw_run_new (play->model, play->header->seed, 0);
  guint next = 0;

  for (int turn = 0; turn < (int) play->turns->len; turn++)
    {
      g_assert_cmphex (lw_world_hash (lw_run_get_world (run)), ==, play_turn (play, turn)->hash);
      lw_run_play_script (run, &play->model->level.script, &next, TRUE);
    }
}

/* Only the actor of the last record may still differ from how the turn ends. */
static void
check_records_add_up (const Play *play, GRand *rand)
{
  g_autoptr (LwFrame) frame = lw_frame_new (play->trace);

  for (int number = 1; number < (int) play->turns->len; number++)
    {
      const LwTurn *turn = play_turn (play, number);
      const LwRecord *record = NULL;

      for (int seq = 0; seq < (int) turn->records.len; seq++)
        {
          record = &turn->records.items[seq];
          g_assert_true (lw_frame_seek (frame, number, seq));
          g_assert_true (record->actor == LW_NOBODY
                         || lw_cell_equal (frame->actors[record->actor].at, record->at));
        }
      for (int i = 0; record != NULL && i < N_ACTORS; i++)
        {
          if (i != record->actor)
            g_assert_cmpmem (&frame->actors[i], sizeof (LwActorState), &turn->actors.items[i],
                             sizeof (LwActorState));
          if (frame->actors[i].hp > 0)
            g_assert_cmpint (lw_frame_actor_at (frame, frame->actors[i].at), ==, i);
        }
    }
}

static void
check_seeking (const Play *play, GRand *rand)
{
  g_autoptr (LwFrame) wanderer = lw_frame_new (play->trace);

  for (int i = 0; i < 30; i++)
    {
      g_autoptr (LwFrame) straight = lw_frame_new (play->trace);
      int turn = g_rand_int_range (rand, -1, N_TURNS + 2);
      int n_played = g_rand_int_range (rand, -1, 3 * N_ACTORS);

      g_assert_true (lw_frame_seek (wanderer, turn, n_played)
                     && lw_frame_seek (straight, turn, n_played));
      g_assert_cmpmem (wanderer->actors, sizeof (LwActorState) * N_ACTORS, straight->actors,
                       sizeof (LwActorState) * N_ACTORS);
      g_assert_cmpmem (wanderer->cells, sizeof (guint16) * WIDTH * HEIGHT, straight->cells,
                       sizeof (guint16) * WIDTH * HEIGHT);
    }
}

static void
assert_json_line (const char *line, gpointer user_data)
{
  g_autoptr (JsonNode) node = json_from_string (line, NULL);

  g_assert_nonnull (node);
}

static void
assert_sentences (const LwTraceHeader *header, const LwTurn *turn)
{
  for (guint seq = 0; seq < turn->records.len; seq++)
    {
      g_autofree char *sentence = lw_words_record (header, turn, seq);

      g_assert_cmpstr (sentence, !=, "");
    }
  for (int actor = 0; actor < N_ACTORS; actor++)
    {
      g_autofree char *text = lw_explain_actor (header, turn, actor, TRUE);

      g_assert_null (strchr (text, '{'));
      g_assert_null (strstr (text, "(null)"));
    }
}

static void
check_words (const Play *play, GRand *rand)
{
  for (int turn = 1; turn < (int) play->turns->len; turn++)
    assert_sentences (play->header, play_turn (play, turn));
}

static GBytes *
damage (GBytes *packed, GRand *rand)
{
  gsize size;
  guint8 *bytes = g_bytes_unref_to_data (g_bytes_ref (packed), &size);
  int place = g_rand_int_range (rand, 0, (int) size);

  if (g_rand_int_range (rand, 0, 8) == 0)
    return g_bytes_new_take (g_realloc (bytes, place), place);
  bytes[place] ^= g_rand_boolean (rand) ? 1 << g_rand_int_range (rand, 0, 8)
                                        : g_rand_int_range (rand, 1, 256);
  return g_bytes_new_take (bytes, size);
}

static void
use_turn (LwFrame *frame, int number)
{
  assert_sentences (frame->header, frame->turn);
  lw_trace_json_turn (frame->header, frame->turn, assert_json_line, NULL);
  for (int seq = 0; seq < (int) frame->turn->records.len; seq++)
    {
      g_assert_true (lw_frame_seek (frame, number, seq));
      if (frame->turn->records.items[seq].kind == LW_RECORD_DECISION)
        g_array_unref (lw_overlay_percept_marks (frame, &frame->turn->records.items[seq]));
    }
}

/* Damaged bytes are refused, or are as safe to read as whole ones. */
static void
check_damage (const Play *play, GRand *rand)
{

  for (int i = 0; i < 25; i++)
    {
      g_autoptr (Play) victim = play_new (play->model, 1, 0);
      g_autoptr (LwFrame) view = lw_frame_new (victim->trace);
      g_autoptr (GBytes) bytes = damage (
          lw_trace_get_packed (play->trace, g_rand_int_range (rand, 1, (int) play->turns->len)),
          rand);

      lw_trace_append (victim->trace, bytes);
      if (lw_frame_seek (view, 1, LW_WHOLE_TURN))
        use_turn (view, 1);
      else
        g_assert_cmpint (view->turn->number, ==, 0);
    }
}

typedef struct
{
  const char *path;
  void (*check) (const Play *play, GRand *rand);
} Property;

static void
test_property (gconstpointer data)
{
  for (int seed = 0; seed < N_LEVELS; seed++)
    {
      g_autoptr (LwModel) model = random_level (seed);
      g_autoptr (Play) play = play_new (model, seed, N_TURNS);
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);

      ((const Property *) data)->check (play, rand);
    }
}

static void
test_others_leave_dice_alone (void)
{
  g_autoptr (LwModel)
      alone = sketch_level ("......../........", "player 0,0 hp: 999 / a 1,0 strength: 9", NULL);
  g_autoptr (LwModel) joined = sketch_level (
      "......../........",
      "player 0,0 hp: 999 / b 7,1 mind: staggerer; status: [pinned] / a 1,0 strength: 9", NULL);
  g_autoptr (Play) first = play_new (alone, 7, N_TURNS);
  g_autoptr (Play) second = play_new (joined, 7, N_TURNS);
  g_autoptr (Play) reseeded = play_new (alone, 8, N_TURNS);
  g_autofree char *health = play_tell (first, "player health");
  g_autofree char *other_health = play_tell (reseeded, "player health");

  assert_tells (second, "player health", health);
  g_assert_cmpstr (health, !=, other_health);
}

int
main (int argc, char **argv)
{
  static const Property properties[] = {
    { "/random/repeatable", check_repeatable },
    { "/random/unrecorded", check_unrecorded },
    { "/random/records-add-up", check_records_add_up },
    { "/random/seeking", check_seeking },
    { "/random/words", check_words },
    { "/random/damaged-bytes", check_damage },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (properties); i++)
    g_test_add_data_func (properties[i].path, &properties[i], test_property);
  g_test_add_func ("/dice/others-leave-them-alone", test_others_leave_dice_alone);
  return g_test_run ();
}
