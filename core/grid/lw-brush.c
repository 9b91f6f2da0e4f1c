#include "core/grid/lw-brush.h"

#include "core/grid/lw-line.h"

static void
add_box (LwCell a, LwCell b, gboolean filled, GArray *cells)
{
  int left = MIN (a.x, b.x), right = MAX (a.x, b.x);

  for (int y = MIN (a.y, b.y); y <= MAX (a.y, b.y); y++)
    {
      int stride = filled || y == a.y || y == b.y ? 1 : MAX (1, right - left);

      for (LwCell cell = { left, y }; cell.x <= right; cell.x += stride)
        g_array_append_val (cells, cell);
    }
}

void
lw_brush_rectangle (LwCell a, LwCell b, GArray *cells)
{
  add_box (a, b, TRUE, cells);
}

void
lw_brush_outline (LwCell a, LwCell b, GArray *cells)
{
  add_box (a, b, FALSE, cells);
}

void
lw_brush_wide_line (LwCell from, LwCell to, int size, GArray *cells)
{
  LwCell before = { (size - 1) / 2, (size - 1) / 2 }, after = { size / 2, size / 2 };
  LwLine line = lw_line_begin (from, to);

  /* After the first square, each step can only add to its rim. */
  do
    add_box (lw_cell_subtract (line.at, before), lw_cell_add (line.at, after),
             lw_cell_equal (line.at, from), cells);
  while (lw_line_next (&line));
}

/* In half cells from the middle. The middle rows and columns always reach the sides. */
static gboolean
is_in_ellipse (LwCell a, LwCell b, LwCell cell)
{
  gint64 width = ABS (a.x - b.x) + 1, height = ABS (a.y - b.y) + 1;
  gint64 x = ABS (2 * cell.x - a.x - b.x), y = ABS (2 * cell.y - a.y - b.y);

  return x < width && y < height
         && (x <= 1 || y <= 1
             || x * x * height * height + y * y * width * width
                    <= width * height * (width * height - MIN (width, height)));
}

static void
add_ellipse (LwCell a, LwCell b, gboolean filled, GArray *cells)
{
  for (LwCell cell = { 0, MIN (a.y, b.y) }; cell.y <= MAX (a.y, b.y); cell.y++)
    for (cell.x = MIN (a.x, b.x); cell.x <= MAX (a.x, b.x); cell.x++)
      {
        gboolean wanted = filled;

        for (int side = LW_NORTHEAST; side < LW_N_DIRECTIONS && !wanted; side += 2)
          wanted = !is_in_ellipse (a, b, lw_cell_add (cell, lw_direction_steps[side]));
        if (wanted && is_in_ellipse (a, b, cell))
          g_array_append_val (cells, cell);
      }
}

void
lw_brush_ellipse (LwCell a, LwCell b, GArray *cells)
{
  add_ellipse (a, b, TRUE, cells);
}

void
lw_brush_ring (LwCell a, LwCell b, GArray *cells)
{
  add_ellipse (a, b, FALSE, cells);
}

void
lw_brush_fill (const guint16 *map, int width, int height, LwCell start, GArray *cells)
{
  g_autofree guint8 *reached = NULL;
  guint next = cells->len;

  if (!lw_cell_within (start, width, height))
    return;

  reached = g_new0 (guint8, (gsize) width * height);
  reached[start.y * width + start.x] = TRUE;
  g_array_append_val (cells, start);

  /* The result doubles as the queue. */
  for (; next < cells->len; next++)
    for (int side = LW_NORTH; side < LW_N_DIRECTIONS; side += 2)
      {
        LwCell cell = lw_cell_add (g_array_index (cells, LwCell, next), lw_direction_steps[side]);
        int index = cell.y * width + cell.x;

        if (lw_cell_within (cell, width, height) && !reached[index]
            && map[index] == map[start.y * width + start.x])
          {
            reached[index] = TRUE;
            g_array_append_val (cells, cell);
          }
      }
}
