/* The canvas's viewport and its placing of labels. */
#include "ui/canvas/lw-placer.h"
#include "ui/canvas/lw-viewport.h"

#define N_TRIALS 500

static LwViewport
random_viewport (GRand *rand)
{
  int longest = g_rand_boolean (rand) ? 40 : 2048;
  LwViewport viewport = { .width = g_rand_int_range (rand, 600, 2000),
                          .height = g_rand_int_range (rand, 600, 1200),
                          .columns = g_rand_int_range (rand, 1, longest),
                          .rows = g_rand_int_range (rand, 1, longest) };

  lw_viewport_fit (&viewport);
  return viewport;
}

static LwCell
random_cell (GRand *rand, const LwViewport *viewport)
{
  return (LwCell){ g_rand_int_range (rand, 0, viewport->columns),
                   g_rand_int_range (rand, 0, viewport->rows) };
}

static gboolean
shows (const LwViewport *viewport, LwCell cell)
{
  graphene_rect_t box = lw_viewport_cell_box (viewport, cell);

  return graphene_rect_contains_rect (
      &GRAPHENE_RECT_INIT (-1, -1, viewport->width + 1, viewport->height + 1), &box);
}

static void
test_fit (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < N_TRIALS; i++)
    {
      LwViewport viewport = random_viewport (rand), revealed = viewport;
      LwCell cell = random_cell (rand, &viewport);
      graphene_point_t center = lw_viewport_cell_center (&viewport, cell);

      g_assert_true (shows (&viewport, (LwCell){ 0, 0 }));
      g_assert_true (shows (&viewport, (LwCell){ viewport.columns - 1, viewport.rows - 1 }));
      g_assert_true (lw_cell_equal (lw_viewport_cell_at (&viewport, center.x, center.y), cell));
      lw_viewport_reveal (&revealed, cell);
      g_assert_true (revealed.x == viewport.x && revealed.y == viewport.y);
    }
}

static void
test_zoom_keeps_the_point (void)
{
  LwViewport viewport = {
    .width = 800, .height = 600, .columns = 512, .rows = 512, .cell = 4, .x = -700, .y = -500
  };

  while (viewport.cell < LW_MAX_CELL)
    {
      double before = viewport.cell;

      lw_viewport_zoom (&viewport, lw_viewport_next_size (&viewport, 1), 302, 102);
      g_assert_cmpfloat (viewport.cell, >, before);
      g_assert_true (
          lw_cell_equal (lw_viewport_cell_at (&viewport, 302, 102), (LwCell){ 250, 150 }));
    }
  g_assert_cmpfloat (lw_viewport_next_size (&viewport, 1), ==, LW_MAX_CELL);
  lw_viewport_zoom (&viewport, 12.4, 0, 0);
  g_assert_cmpfloat (viewport.cell, ==, 12);
  lw_viewport_zoom (&viewport, 0, 0, 0);
  g_assert_cmpfloat (lw_viewport_next_size (&viewport, -1), ==, LW_MIN_CELL);
}

static void
test_map_is_never_lost (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (2);

  for (int i = 0; i < N_TRIALS; i++)
    {
      LwViewport viewport = random_viewport (rand);
      LwCell cell = random_cell (rand, &viewport), first, last;

      lw_viewport_zoom (&viewport, g_rand_double_range (rand, 1, LW_MAX_CELL), 0, 0);
      lw_viewport_pan (&viewport, g_rand_double_range (rand, -1e6, 1e6),
                       g_rand_double_range (rand, -1e6, 1e6));
      lw_viewport_get_visible (&viewport, &first, &last);
      g_assert_true (first.x <= last.x && first.y <= last.y);
      lw_viewport_reveal (&viewport, cell);
      g_assert_true (shows (&viewport, cell));
    }
}

static void
test_label_prefers_above (void)
{
  g_autoptr (LwPlacer) placer = lw_placer_new (400, 400);
  graphene_rect_t anchor = GRAPHENE_RECT_INIT (100, 100, 32, 32),
                  label = GRAPHENE_RECT_INIT (0, 0, 60, 20);

  g_assert_true (lw_placer_place (placer, &anchor, &label));
  g_assert_true (graphene_point_equal (&label.origin, &GRAPHENE_POINT_INIT (86, 78)));
  g_assert_true (lw_placer_place (placer, &anchor, &label));
  g_assert_true (graphene_point_equal (&label.origin, &GRAPHENE_POINT_INIT (86, 134)));
}

static void
test_labels_cover_nothing (void)
{
  enum
  {
    N_ACTORS = 60,
    SIDE = 20,
    CELL = 24
  };
  g_autoptr (GRand) rand = g_rand_new_with_seed (3);
  g_autoptr (LwPlacer) placer = lw_placer_new (SIDE * CELL, SIDE * CELL);
  graphene_rect_t boxes[2 * N_ACTORS];
  int n_boxes = N_ACTORS;

  for (int i = 0; i < N_ACTORS; i++)
    {
      boxes[i] = GRAPHENE_RECT_INIT (g_rand_int_range (rand, 0, SIDE) * CELL,
                                     g_rand_int_range (rand, 0, SIDE) * CELL, CELL, CELL);
      lw_placer_reserve (placer, &boxes[i]);
    }
  for (int i = 0; i < N_ACTORS; i++)
    {
      graphene_rect_t label = GRAPHENE_RECT_INIT (0, 0, g_rand_int_range (rand, 40, 110), 19);

      if (!lw_placer_place (placer, &boxes[i], &label))
        continue;
      g_assert_true (graphene_rect_contains_rect (
          &GRAPHENE_RECT_INIT (0, 0, SIDE * CELL, SIDE * CELL), &label));
      for (int j = 0; j < n_boxes; j++)
        g_assert_false (graphene_rect_intersection (&label, &boxes[j], NULL));
      boxes[n_boxes++] = label;
    }
  g_assert_cmpint (n_boxes, >, N_ACTORS + N_ACTORS / 4);
  g_assert_cmpint (n_boxes, <, G_N_ELEMENTS (boxes));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/viewport/fit", test_fit);
  g_test_add_func ("/viewport/zoom-keeps-the-point", test_zoom_keeps_the_point);
  g_test_add_func ("/viewport/map-is-never-lost", test_map_is_never_lost);
  g_test_add_func ("/placer/prefers-above", test_label_prefers_above);
  g_test_add_func ("/placer/covers-nothing", test_labels_cover_nothing);
  return g_test_run ();
}
