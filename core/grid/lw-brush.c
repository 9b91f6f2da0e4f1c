#include "core/grid/lw-brush.h"

#include "core/grid/lw-line.h"

void
lw_brush_line (LwCell from, LwCell to, GArray *cells)
{
  LwLine line = lw_line_begin (from, to);

  do
    g_array_append_val (cells, line.at);
  while (lw_line_next (&line));
}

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
