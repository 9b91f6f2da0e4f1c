/* Parts of a map that are moved, turned, cleared, cut off, copied and pasted. */
#include "core/edit/lw-area-edit.h"
#include "core/edit/lw-sketch.h"
#include "core/edit/lw-stamp-file.h"
#include "core/grid/lw-brush.h"
#include "tests/edit/sandbox.h"

#define N_ROUNDS 60

#define MAP "map: |\n  ########\n  #.,....#\n  #.+....#\n  #......#\n  #......#\n  ########\n"
#define DARK "dark: |\n  ........\n  .x......\n  ........\n  ........\n  ........\n  ........\n"
#define CAST                                                \
  "player: {at: [1, 1]}\n"                                  \
  "actors:\n"                                               \
  "  - id: a # the guard\n"                                 \
  "    monster: Gnat\n"                                     \
  "    at: [2, 1]\n"                                        \
  "    hp: 3\n"                                             \
  "    aggravated: [1, 2]\n"                                \
  "    waypoints: [[2, 1], [3, 2]]\n"                       \
  "  - {id: b, monster: Gnat, at: [6, 4]}\n"                \
  "items: [{item: potion, at: [3, 1]}]\n"                   \
  "script: [wait, {shoot: [3, 2]}, {shoot: b}]\n"           \
  "expect:\n"                                               \
  "  - {actor: a, reaches: [[3, 1], [1, 2]], by_turn: 3}\n" \
  "  - {actor: b, avoids: [2, 2], until_turn: 3}\n"         \
  "  - {cell: [2, 2], becomes: door, by_turn: 1}\n"
#define SHARED                                                    \
  "actors:\n"                                                     \
  "  - &g {monster: Gnat, at: &home [2, 1], aggravated: *home}\n" \
  "  - {<<: *g, at: [6, 4]}\n"

static LwArea *
box (const LwModel *model, LwCell a, LwCell b)
{
  LwArea *area = lw_area_new (model->level.width, model->level.height);
  g_autoptr (GArray) cells = lw_cell_array_new ();

  lw_brush_rectangle (a, b, cells);
  lw_area_set (area, cells, TRUE);
  return area;
}

static void
assert_has (LwProject *project, const char *file, const char *part)
{
  if (strstr (text_of (project, file), part) == NULL)
    g_error ("No “%s” in\n%s", part, text_of (project, file));
  lw_model_unref (model_of (project, LEVEL));
}

static void
transform (LwProject *project, const LwArea *area, LwTransform how)
{
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  g_autoptr (GError) error = NULL;
  LwLosses losses;

  lw_level_transform (project, model, area, how, &losses, &error);
  g_assert_no_error (error);
  g_assert_null (lw_losses_describe (&losses));
}

static char *
resize (LwProject *project, LwCell size, LwCell shift)
{
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  g_autoptr (GError) error = NULL;
  LwLosses foreseen = lw_level_foresee_resize (model, size, shift), losses;

  lw_level_resize (project, model, size, shift, &losses, &error);
  g_assert_no_error (error);
  g_assert_cmpmem (&foreseen, sizeof foreseen, &losses, sizeof losses);
  return lw_losses_describe (&losses);
}

static void
test_move (void)
{
  g_autoptr (LwProject) project = sandbox_level (MAP DARK CAST);
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  g_autoptr (LwArea) area = box (model, (LwCell){ 1, 1 }, (LwCell){ 3, 2 });
  g_autoptr (GError) error = NULL;
  LwLosses losses;

  g_assert_false (lw_level_transform (project, model, area, lw_transform_shift ((LwCell){ 4, 3 }),
                                      &losses, &error));
  assert_refused (&error, G_IO_ERROR_EXISTS, "taken");
  transform (project, area, lw_transform_shift ((LwCell){ 2, 1 }));
  assert_has (project, LEVEL, "#......#\n  #...,..#\n  #...+..#\n");
  assert_has (project, LEVEL, "dark: |\n  ........\n  ........\n  ...x....\n");
  assert_has (project, LEVEL,
              "at: [4, 2]\n    hp: 3\n    aggravated: [3, 3]\n    waypoints: [[4, 2], [5, 3]]");
  assert_has (project, LEVEL, "at: [5, 2]}]\nscript: [wait, {shoot: [5, 3]}");
  assert_has (project, LEVEL, "reaches: [[5, 2], [3, 3]]");
  assert_has (project, LEVEL, "cell: [4, 3]");
  lw_project_undo (project);
  g_assert_cmpstr (text_of (project, LEVEL), ==, MAP DARK CAST);
}

static void
test_shared_cells (void)
{
  g_autoptr (LwProject) project = sandbox_level (MAP SHARED);
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  g_autoptr (LwArea) area = box (model, (LwCell){ 2, 1 }, (LwCell){ 2, 1 });
  g_autoptr (LwModel) after = NULL;

  transform (project, area, lw_transform_shift ((LwCell){ 1, 0 }));
  after = model_of (project, LEVEL);
  g_assert_cmpint (after->level.actors.items[1].at.x, ==, 3);
  g_assert_cmpint (after->level.actors.items[1].aggravated.x, ==, 3);
  g_assert_cmpint (after->level.actors.items[2].aggravated.x, ==, 2);
}

static void
test_crop (void)
{
  g_autoptr (LwProject) project = sandbox_level (MAP DARK CAST);
  g_autofree char *lost = resize (project, (LwCell){ 2, 1 }, (LwCell){ -2, -1 });

  g_assert_cmpstr (
      lost, ==,
      "the player, 1 monster, 2 waypoints or targets, 2 moves of the script, 2 expectations");
  assert_has (project, LEVEL, "map: |\n  ,.\ndark: |\n  ..\nactors:");
  assert_has (project, LEVEL, "hp: 3\n    waypoints: [[0, 0]]\nitems");
  assert_has (project, LEVEL, "script: [wait, wait, wait]");
  assert_has (project, LEVEL, "reaches: [[1, 0], [0, 0]]");
}

static void
test_clear (void)
{
  g_autoptr (LwProject) project = sandbox_level (MAP DARK CAST);
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  g_autoptr (LwArea) area = box (model, (LwCell){ 2, 1 }, (LwCell){ 3, 2 });
  LwLosses losses;

  g_assert_true (lw_level_clear (project, model, area, &losses, NULL));
  g_assert_cmpuint (losses.monsters, ==, 1);
  g_assert_cmpuint (losses.items, ==, 1);
  assert_has (project, LEVEL, "########\n  #......#\n  #......#\n");
  assert_has (project, LEVEL, "expect:\n  - {actor: b");
}

/* The level is grown, turned at random, turned back and cropped, which must restore every byte. */
static void
test_round_trips (void)
{
  static const LwTurning inverses[] = { LW_FLIP_HORIZONTALLY, LW_FLIP_VERTICALLY,
                                        LW_ROTATE_ANTICLOCKWISE, LW_ROTATE_CLOCKWISE };
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  g_autoptr (GString) text = g_string_new (MAP DARK CAST);

  for (int round = 0; round < N_ROUNDS; round++)
    {
      g_autoptr (LwProject) project = NULL;
      g_autoptr (LwModel) model = NULL;
      g_autoptr (LwArea) area = NULL;
      LwCell shift = { g_rand_int_range (rand, 2, 9), g_rand_int_range (rand, 2, 9) };
      LwTurning turnings[3];

      if (round == N_ROUNDS / 2)
        g_string_replace (text, "\n", "\r\n", 0);
      project = sandbox_level (text->str);
      g_assert_null (resize (project, (LwCell){ 18, 18 }, shift));
      model = model_of (project, LEVEL);
      area = box (model, shift, lw_cell_add (shift, (LwCell){ 7, 5 }));
      for (int i = 0, n = G_N_ELEMENTS (turnings); i < 2 * n; i++)
        {
          LwTurning turning = i < n ? turnings[i] = g_rand_int_range (rand, 0, 4)
                                    : inverses[turnings[2 * n - 1 - i]];
          g_autoptr (LwArea) before = area;

          transform (project, before, lw_area_turning (before, turning));
          area = lw_area_transform (before, lw_area_turning (before, turning));
        }
      g_assert_null (resize (project, (LwCell){ 8, 6 }, (LwCell){ -shift.x, -shift.y }));
      g_assert_cmpstr (text_of (project, LEVEL), ==, text->str);
    }
}

/* A mirror swaps each monster's hand, however that is written. A rotation does not. */
static void
test_hands (void)
{
  static const char text[] = MAP "actors:\n"
                                 "  - {monster: Gnat, at: [1, 1]}\n"
                                 "  - {monster: Gnat, at: [2, 1], hand: left}\n"
                                 "  - {monster: Gnat, hand: left, at: [3, 1]}\n"
                                 "  - {monster: Gnat, at: [4, 1], hand: right}\n"
                                 "  - &g {monster: Gnat, at: [1, 2]}\n"
                                 "  - {<<: *g, at: [2, 2]}\n"
                                 "  - &h {monster: Gnat, at: [3, 2], hand: left}\n"
                                 "  - {<<: *h, at: [4, 2]}\n"
                                 "  - monster: Gnat\n    at: [1, 3]\n    hand: left\n"
                                 "  - monster: Gnat\n    at: [2, 3]\n";

  for (LwTurning turning = 0; turning <= LW_ROTATE_ANTICLOCKWISE; turning++)
    {
      g_autoptr (LwProject) project = sandbox_level (text);
      g_autoptr (LwModel) model = model_of (project, LEVEL);
      g_autoptr (LwArea) area = box (model, (LwCell){ 1, 1 }, (LwCell){ 4, 4 });
      g_autoptr (LwStamp) stamp = lw_stamp_capture (project, model, area);
      g_autoptr (LwModel) after = NULL;

      lw_stamp_turn (stamp, turning);
      transform (project, area, lw_area_turning (area, turning));
      after = model_of (project, LEVEL);
      for (guint i = 1; i < model->level.actors.len; i++)
        {
          LwHand hand = model->level.actors.items[i].hand ^ (turning < LW_ROTATE_CLOCKWISE);
          g_autofree char *entry = lw_figure_to_yaml (
              &g_array_index (stamp->figures, LwFigure, i - 1), (LwCell){ 0, 0 }, NULL);

          g_assert_cmpint (after->level.actors.items[i].hand, ==, hand);
          g_assert_cmpint (strstr (entry, "hand: left") != NULL, ==, hand == LW_HAND_LEFT);
        }
    }
}

static void
test_stamps (void)
{
  g_autoptr (LwProject) project = sandbox_level (MAP DARK CAST);
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  g_autoptr (LwArea) area = box (model, (LwCell){ 1, 1 }, (LwCell){ 3, 2 });
  g_autoptr (LwStamp) stamp = lw_stamp_capture (project, model, area);
  g_autofree char *sketch = lw_sketch_write (stamp, model);
  g_autoptr (LwStamp) saved = NULL;
  g_autoptr (GError) error = NULL;
  guint n_left_out;

  g_assert_cmpstr (sketch, ==, "@g+\n.+.\n");
  g_assert_true (lw_stamps_save (project, model, stamp, "other", NULL));
  g_assert_true (lw_stamps_save (project, model, stamp, "a: post", NULL));
  g_assert_false (lw_stamps_save (project, model, stamp, "other", &error));
  assert_refused (&error, G_IO_ERROR_EXISTS, "other");
  g_assert_true (lw_stamps_delete (project, "other", NULL));
  assert_has (project, LW_STAMPS_FILE,
              "stamps:\n  - name: \"a: post\"\n    map: |\n      .,.\n      .+.\n");

  saved = lw_stamps_load (project, "a: post", NULL);
  lw_stamp_turn (saved, LW_ROTATE_CLOCKWISE);
  g_assert_true (lw_level_stamp (project, model, saved, (LwCell){ 4, 1 }, &n_left_out, NULL));
  g_assert_cmpuint (n_left_out, ==, 0);
  assert_has (project, LEVEL, "#.+.+,.#");
  assert_has (project, LEVEL, ".x...x..");
  assert_has (project, LEVEL, "player: {at: [5, 1]}");
  assert_has (
      project, LEVEL,
      "{id: g1, monster: Gnat, at: [5, 2], hp: 3, aggravated: [4, 1], waypoints: [[5, 2], [4, 3]]}");
  assert_has (project, LEVEL, "{item: potion, at: [5, 3]}");
}

static void
test_sketches (void)
{
  static const char *const cases[][3] = {
    /* The text, part of the level that it makes, and its unknown characters. */
    { "Look:\r\n```text\r\n  ####\r\n  #@g#\r\n  ####\r\n```\r\nNice?",
      "|\n  ####\n  #..#\n  ####\nplayer: {at: [1, 1]}\nactors:\n  - {id: g1, monster: Gnat, at: [2, 1]}",
      "" },
    { "\n\t-----\n\t|.?@|\n\t-----\n\n", "|\n  #####\n  #...#\n  #####\n", "?" },
    { "┌──┐\n│ @│\n└──┘", "|\n  ####\n  #..#\n  ####\n", "" },
    { "[code]ggg@@[/code]",
      "[0, 0]}\n  - {id: g2, monster: Gnat, at: [1, 0]}\n  - {id: g3, monster: Gnat, at: [2, 0]}",
      "" },
    { "seed: 1\nmap: |\n   ##\n  #.,\n  #\nnext: b", "   ##\n  #.,\n  #", "" },
    { "\xff.", "|\n  ..\nplayer: {at: [0, 0]}", "\ufffd" },
  };
  g_autoptr (LwProject) project = sandbox_level (MAP);
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  g_autofree char *long_row = g_strnfill (3000, '#');
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GString) unknown = g_string_new (NULL);
      g_autoptr (LwStamp) stamp = lw_sketch_read (cases[i][0], model, unknown, NULL);
      g_autofree char *file = lw_level_create_stamped (project, model, "Sketch", stamp, &error);

      g_assert_no_error (error);
      assert_has (project, file, cases[i][1]);
      g_assert_cmpstr (unknown->str, ==, cases[i][2]);
      lw_project_undo (project);
      g_assert_null (lw_project_get_undo_label (project));
    }
  g_assert_null (lw_sketch_read (" \n\r\n", model, NULL, &error));
  assert_refused (&error, G_IO_ERROR_INVALID_DATA, "no map");
  g_assert_null (lw_sketch_read (long_row, model, NULL, &error));
  assert_refused (&error, G_IO_ERROR_INVALID_DATA, "2048");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/areas/move", test_move);
  g_test_add_func ("/areas/shared-cells", test_shared_cells);
  g_test_add_func ("/areas/crop", test_crop);
  g_test_add_func ("/areas/clear", test_clear);
  g_test_add_func ("/areas/round-trips", test_round_trips);
  g_test_add_func ("/areas/hands", test_hands);
  g_test_add_func ("/areas/stamps", test_stamps);
  g_test_add_func ("/areas/sketches", test_sketches);
  return g_test_run ();
}
