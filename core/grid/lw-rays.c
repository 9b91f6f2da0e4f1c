#include "core/grid/lw-rays.h"

#include <math.h>

#define RAYS_PER_QUARTER 45
#define UNIT G_GINT64_CONSTANT (1000000000)

/* From 0° to 90°, in billionths. A table, since libm's last digit differs between machines. */
static const int sines[RAYS_PER_QUARTER + 1] = {
  0,         34899497,  69756474,  104528463, 139173101, 173648178, 207911691, 241921896,
  275637356, 309016994, 342020143, 374606593, 406736643, 438371147, 469471563, 500000000,
  529919264, 559192903, 587785252, 615661475, 642787610, 669130606, 694658370, 719339800,
  743144825, 766044443, 788010754, 809016994, 829037573, 848048096, 866025404, 882947593,
  898794046, 913545458, 927183855, 939692621, 951056516, 961261696, 970295726, 978147601,
  984807753, 990268069, 994521895, 997564050, 999390827, 1000000000
};

/* The repeated addition rounds differently from exact arithmetic, and must stay. */
LwCell
lw_ray_obstacle (const LwGrid *grid, LwCell from, LwCell to)
{
  int length = lw_cell_distance (from, to);
  double x = from.x;
  double y = from.y;

  for (int i = 0; i < length; i++)
    {
      LwCell cell;

      x += (double) (to.x - from.x) / length;
      y += (double) (to.y - from.y) / length;
      cell = (LwCell){ (int) trunc (x + 0.5), (int) trunc (y + 0.5) };
      if (grid->flags[lw_grid_index (grid, cell)] & LW_GRID_STOPS_SIGHT)
        return cell;
    }
  return LW_NO_CELL;
}

/* A half rounds up. The border's extra cell keeps the sum positive. */
static int
nearest (int start, int n_steps, int step)
{
  return (int) (((start + 1) * UNIT + (gint64) n_steps * step + UNIT / 2) / UNIT) - 1;
}

static void
cast_ray (LwView *view, LwCell eye, int radius, LwCell step)
{
  for (int i = 1; i <= radius; i++)
    {
      LwCell cell = { nearest (eye.x, i, step.x), nearest (eye.y, i, step.y) };
      int flags = view->grid->flags[lw_grid_index (view->grid, cell)];

      if (!(flags & LW_GRID_DARK) || lw_cell_distance (eye, cell) <= 1)
        lw_view_add (view, cell);
      if (flags & LW_GRID_STOPS_SIGHT)
        return;
    }
}

void
lw_view_cast_rays (LwView *view, LwCell eye, int radius)
{
  lw_view_add (view, eye);
  for (int ray = 0; ray < RAYS_PER_QUARTER; ray++)
    {
      LwCell step = { sines[RAYS_PER_QUARTER - ray], sines[ray] };

      for (int quarter = 0; quarter < 4; quarter++, step = (LwCell){ -step.y, step.x })
        cast_ray (view, eye, radius, step);
    }
}
