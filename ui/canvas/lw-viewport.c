#include "ui/canvas/lw-viewport.h"

#include <math.h>

#define FIT_MARGIN 14
#define MAX_FIT_CELL 56
#define KEPT_IN_VIEW 64
#define REVEALED_CELLS 5

static const double size_steps[] = { LW_MIN_CELL, 0.5, 1,  2,  3,  4,  6,  8,  12,         16,
                                     20,          24,  32, 40, 48, 64, 80, 96, LW_MAX_CELL };

static double
allowed_size (double cell, double (*to_whole) (double))
{
  cell = CLAMP (cell, LW_MIN_CELL, LW_MAX_CELL);
  return cell >= 1 ? to_whole (cell) : exp2 (to_whole (log2 (cell)));
}

void
lw_viewport_fit (LwViewport *self)
{
  double across = (self->width - 2.0 * FIT_MARGIN) / MAX (self->columns, 1);
  double down = (self->height - 2.0 * FIT_MARGIN) / MAX (self->rows, 1);

  self->cell = allowed_size (fmin (fmin (across, down), MAX_FIT_CELL), floor);
  self->x = (self->width - self->columns * self->cell) / 2;
  self->y = (self->height - self->rows * self->cell) / 2;
}

static double
keep_in_view (double origin, double length, double room)
{
  double kept = fmin (KEPT_IN_VIEW, fmin (length, room));

  return CLAMP (origin, kept - length, room - kept);
}

void
lw_viewport_pan (LwViewport *self, double dx, double dy)
{
  self->x = keep_in_view (self->x + dx, self->columns * self->cell, self->width);
  self->y = keep_in_view (self->y + dy, self->rows * self->cell, self->height);
}

void
lw_viewport_zoom (LwViewport *self, double cell, double x, double y)
{
  double size = allowed_size (cell, round);
  double shrink = 1 - size / self->cell;

  self->cell = size;
  lw_viewport_pan (self, (x - self->x) * shrink, (y - self->y) * shrink);
}

double
lw_viewport_next_size (const LwViewport *self, int direction)
{
  guint last = G_N_ELEMENTS (size_steps) - 1;

  for (guint i = 0; i <= last; i++)
    {
      double size = size_steps[direction > 0 ? i : last - i];

      if ((size - self->cell) * direction > 0)
        return size;
    }
  return self->cell;
}

/* How far one axis must move. The margin stops at the map's edge, so a fitted map stays still. */
static double
shortfall (double origin, double cell, int index, int count, double room)
{
  double margin = fmin (REVEALED_CELLS * cell, room / 3);
  double low = origin + fmax (index * cell - margin, 0);
  double high = origin + fmin ((index + 1) * cell + margin, count * cell);

  return low < 0 ? -low : fmin (room - high, 0);
}

void
lw_viewport_reveal (LwViewport *self, LwCell cell)
{
  self->x += shortfall (self->x, self->cell, cell.x, self->columns, self->width);
  self->y += shortfall (self->y, self->cell, cell.y, self->rows, self->height);
}

static double
followed (double origin, double cell, int index, int count, double room, double slack)
{
  double centered = room / 2 - (index + 0.5) * cell;

  return count * cell <= room ? (room - count * cell) / 2
                              : CLAMP (origin, centered - slack * room, centered + slack * room);
}

void
lw_viewport_follow (LwViewport *self, LwCell cell, double slack)
{
  self->x = followed (self->x, self->cell, cell.x, self->columns, self->width, slack);
  self->y = followed (self->y, self->cell, cell.y, self->rows, self->height, slack);
}

LwCell
lw_viewport_cell_at (const LwViewport *self, double x, double y)
{
  return (LwCell){ (int) floor ((x - floor (self->x)) / self->cell),
                   (int) floor ((y - floor (self->y)) / self->cell) };
}

graphene_rect_t
lw_viewport_cell_box (const LwViewport *self, LwCell cell)
{
  return GRAPHENE_RECT_INIT (floor (self->x) + cell.x * self->cell,
                             floor (self->y) + cell.y * self->cell, self->cell, self->cell);
}

graphene_point_t
lw_viewport_cell_center (const LwViewport *self, LwCell cell)
{
  graphene_rect_t box = lw_viewport_cell_box (self, cell);

  return GRAPHENE_POINT_INIT (box.origin.x + self->cell / 2, box.origin.y + self->cell / 2);
}

void
lw_viewport_get_visible (const LwViewport *self, LwCell *first, LwCell *last)
{
  LwCell low = lw_viewport_cell_at (self, 0, 0);
  LwCell high = lw_viewport_cell_at (self, self->width, self->height);

  *first = (LwCell){ MAX (low.x, 0), MAX (low.y, 0) };
  *last = (LwCell){ MIN (high.x, self->columns - 1), MIN (high.y, self->rows - 1) };
}
