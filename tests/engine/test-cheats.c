/* The script's entries that change an actor from outside the game. */
#include "core/format/lw-load.h"
#include "core/study/lw-words.h"
#include "tests/engine/harness.h"

#define MAP "#########/#.......#/#.......#/#########"
#define CAST "player 1,1 hp: 50 / rat 7,1 hp: 9"

static void
test_sentences (void)
{
  static const char *const cases[][2] = {
    { "{move: [4, 2], actor: 'rat'}", "* was put at 4,2." },
    { "{move: [4, 2]}", "The player was put at 4,2." },
    { "{hp: 2, actor: 'rat'}", "* was set to 2 HP." },
    { "{hp: 999, actor: 'rat'}", "* was set to 9 HP." },
    { "{grant: asleep, actor: 'rat'}", "* is now asleep." },
    { "{roll: 4294967295, actor: 'rat'}", "* will roll 4294967295 for its next decision." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *yaml = g_strdup_printf ("script: [%s]\n", cases[i][0]);
      g_autoptr (LwModel) model = sketch_level (MAP, CAST, yaml);
      g_autoptr (Play) play = play_new (model, 1, 1);
      g_autofree char *entry = lw_input_to_string (model->level.script.items);
      g_autofree char *sentence = lw_words_record (play->header, play_turn (play, 1), 0);

      g_assert_cmpstr (entry, ==, cases[i][0]);
      g_assert_true (g_pattern_match_simple (cases[i][1], sentence));
    }
}

static void
test_impossible_moves (void)
{
  g_autoptr (LwModel) model = sketch_level (
      MAP, CAST,
      "script: [{actor: rat, move: [0, 0]}, {move: [7, 1]}, {move: [3, 2], actor: rat}]\n");
  g_autoptr (Play) play = play_new (model, 1, 1);

  assert_tells (play, "rat cell", "3,2");
  assert_tells (play, "player cell", "1,1");
}

static void
test_dice_stay (void)
{
  g_autoptr (LwModel) plain_model = sketch_level (MAP, CAST, NULL);
  g_autoptr (LwModel) forked_model = sketch_level (MAP, CAST, "script: [{roll: 77, actor: rat}]\n");
  g_autoptr (Play) plain = play_new (plain_model, 1, 4);
  g_autoptr (Play) forked = play_new (forked_model, 1, 5);
  g_autofree char *rolls = play_tell (plain, "rat roll");
  g_autofree char *forked_rolls = play_tell (forked, "rat roll");

  g_assert_nonnull (strstr (forked_rolls, "| 77 |"));
  g_assert_cmpstr (strstr (forked_rolls, "| 77 |") + strlen ("| 77 "), ==, strchr (rolls, '|'));
}

static void
test_mistakes (void)
{
  static const char *const cases[][2] = {
    { "move", "{move: [4, 2], actor: ID}" },
    { "{roll: 3}", "{roll: 0, actor: ID}" },
    { "{hp: 0}", "hp" },
    { "{hp: 3, actor: nobody}", "nobody" },
    { "{hp: 3, actor: [1, 1]}", "actor’s id" },
    { "{move: [40, 1]}", "40" },
    { "{open: east, actor: player}", "takes no “actor”" },
    { "{actor: player}", "actor" },
    { "{[a]: 1, actor: player}", "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "preset: reflex\nmap: |\n  ...\n  ...\nplayer: {at: [1, 1]}\nscript: [%s]\n",
          cases[i][0]);
      g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
      g_autoptr (LwModel) model = lw_load_text ("level.yaml", text, problems);

      g_test_message ("%s", cases[i][0]);
      g_assert_null (model);
      g_assert_nonnull (strstr (lw_diagnostics_get (problems, 0)->message, cases[i][1]));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cheats/sentences", test_sentences);
  g_test_add_func ("/cheats/impossible-moves", test_impossible_moves);
  g_test_add_func ("/cheats/dice-stay", test_dice_stay);
  g_test_add_func ("/cheats/mistakes", test_mistakes);
  return g_test_run ();
}
