#include "core/grid/lw-brush.h"

/* Each cell of a 4 by 3 picture shows how often it is covered. Empties @cells. */
static void
assert_covers (GArray *cells, const char *expected)
{
  char picture[] = "0000 0000 0000";

  for (guint i = 0; i < cells->len; i++)
    picture[g_array_index (cells, LwCell, i).y * 5 + g_array_index (cells, LwCell, i).x]++;
  g_assert_cmpstr (picture, ==, expected);
  g_array_set_size (cells, 0);
}

static void
test_shapes (void)
{
  g_autoptr (GArray) cells = lw_cell_array_new ();

  lw_brush_wide_line ((LwCell){ 2, 2 }, (LwCell){ 0, 0 }, 1, cells);
  assert_covers (cells, "1000 0100 0010");
  lw_brush_wide_line ((LwCell){ 1, 1 }, (LwCell){ 1, 1 }, 1, cells);
  assert_covers (cells, "0000 0100 0000");
  lw_brush_rectangle ((LwCell){ 3, 0 }, (LwCell){ 1, 2 }, cells);
  assert_covers (cells, "0111 0111 0111");
  lw_brush_outline ((LwCell){ 3, 2 }, (LwCell){ 0, 0 }, cells);
  assert_covers (cells, "1111 1001 1111");
  lw_brush_outline ((LwCell){ 1, 0 }, (LwCell){ 1, 2 }, cells);
  assert_covers (cells, "0100 0100 0100");
}

static void
test_fill (void)
{
  static const guint16 map[] = { 1, 1, 2, 1, 1, 2, 1, 1, 1, 1, 2, 2 };
  g_autoptr (GArray) cells = lw_cell_array_new ();

  lw_brush_fill (map, 4, 3, (LwCell){ 0, 1 }, cells);
  assert_covers (cells, "1100 1000 1100");
  lw_brush_fill (map, 4, 3, (LwCell){ 4, 0 }, cells);
  assert_covers (cells, "0000 0000 0000");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/brush/shapes", test_shapes);
  g_test_add_func ("/brush/fill", test_fill);
  return g_test_run ();
}
