#include "core/grid/lw-area.h"

#include <string.h>

LwArea *
lw_area_new (int width, int height)
{
  LwArea *area = g_new (LwArea, 1);

  *area = (LwArea){ width, height, g_new0 (guint8, (gsize) width * height), LW_NO_CELL,
                    LW_NO_CELL };
  return area;
}

LwArea *
lw_area_new_full (int width, int height)
{
  LwArea *area = lw_area_new (width, height);

  memset (area->held, TRUE, (gsize) width * height);
  area->low = (LwCell){ 0, 0 };
  area->high = (LwCell){ width - 1, height - 1 };
  return area;
}

LwArea *
lw_area_copy (const LwArea *area)
{
  LwArea *copy = g_memdup2 (area, sizeof *area);

  copy->held = g_memdup2 (area->held, (gsize) area->width * area->height);
  return copy;
}

void
lw_area_free (LwArea *area)
{
  g_free (area->held);
  g_free (area);
}

static void
stretch_to (LwArea *area, LwCell cell)
{
  if (!lw_cell_is_set (area->low))
    area->low = area->high = cell;
  area->low = (LwCell){ MIN (area->low.x, cell.x), MIN (area->low.y, cell.y) };
  area->high = (LwCell){ MAX (area->high.x, cell.x), MAX (area->high.y, cell.y) };
}

void
lw_area_set (LwArea *area, const GArray *cells, gboolean held)
{
  g_autoptr (GArray) left = NULL;

  for (guint i = 0; i < cells->len; i++)
    {
      LwCell cell = g_array_index (cells, LwCell, i);

      if (!lw_cell_within (cell, area->width, area->height))
        continue;
      area->held[cell.y * area->width + cell.x] = (guint8) held;
      stretch_to (area, cell);
    }
  if (held)
    return;

  left = lw_area_list (area);
  area->low = area->high = LW_NO_CELL;
  lw_area_set (area, left, TRUE);
}

GArray *
lw_area_list (const LwArea *area)
{
  GArray *cells = lw_cell_array_new ();

  for (LwCell cell = area->low; cell.y <= area->high.y; cell.y++)
    for (cell.x = area->low.x; cell.x <= area->high.x; cell.x++)
      if (lw_area_holds (area, cell))
        g_array_append_val (cells, cell);
  return cells;
}

LwArea *
lw_area_transform (const LwArea *area, LwTransform transform)
{
  LwArea *result = lw_area_new (area->width, area->height);
  g_autoptr (GArray) cells = lw_area_list (area);

  for (guint i = 0; i < cells->len; i++)
    g_array_index (cells, LwCell, i) = lw_transform_apply (transform,
                                                           g_array_index (cells, LwCell, i));
  lw_area_set (result, cells, TRUE);
  return result;
}

static int
way_back (int a, int b, int room)
{
  return MIN (a, b) < 0 ? -MIN (a, b) : MIN (room - 1 - MAX (a, b), 0);
}

LwTransform
lw_area_keep_on_map (const LwArea *area, LwTransform transform)
{
  LwCell a = lw_transform_apply (transform, area->low),
         b = lw_transform_apply (transform, area->high);

  transform.shift.x += way_back (a.x, b.x, area->width);
  transform.shift.y += way_back (a.y, b.y, area->height);
  return transform;
}

LwTransform
lw_area_turning (const LwArea *area, LwTurning turning)
{
  LwCell size = lw_area_get_size (area);
  LwTransform transform = lw_transform_turn (turning, size);

  /* Division rounds toward zero, so the next quarter turn takes back exactly this much. */
  int lean = turning >= LW_ROTATE_CLOCKWISE ? (size.x - size.y) / 2 : 0;

  transform.shift = lw_cell_add (
      lw_transform_apply (transform, (LwCell){ -area->low.x, -area->low.y }),
      (LwCell){ area->low.x + lean, area->low.y - lean });
  return lw_area_keep_on_map (area, transform);
}

LwTransform
lw_transform_shift (LwCell by)
{
  return (LwTransform){ { 1, 0 }, { 0, 1 }, by };
}

LwTransform
lw_transform_turn (LwTurning turning, LwCell size)
{
  const LwTransform transforms[] = {
    [LW_FLIP_HORIZONTALLY] = { { -1, 0 }, { 0, 1 }, { size.x - 1, 0 } },
    [LW_FLIP_VERTICALLY] = { { 1, 0 }, { 0, -1 }, { 0, size.y - 1 } },
    [LW_ROTATE_CLOCKWISE] = { { 0, -1 }, { 1, 0 }, { size.y - 1, 0 } },
    [LW_ROTATE_ANTICLOCKWISE] = { { 0, 1 }, { -1, 0 }, { 0, size.x - 1 } },
  };

  return transforms[turning];
}
