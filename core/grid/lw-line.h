/* Bresenham's line. It is walked from its start, so the way back may take other cells. */
#pragma once

#include "core/base/lw-cell.h"

typedef struct
{
  LwCell at;
  LwCell end;
  LwCell step;
  LwCell span;
  int error;
} LwLine;

static inline LwLine
lw_line_begin (LwCell from, LwCell to)
{
  LwCell span = { ABS (to.x - from.x), ABS (to.y - from.y) };

  return (LwLine){ from, to, lw_cell_toward (from, to), span, span.x - span.y };
}

/* Moves `at` one cell on. FALSE if it was at the end already. */
static inline gboolean
lw_line_next (LwLine *line)
{
  int doubled = 2 * line->error;

  if (lw_cell_equal (line->at, line->end))
    return FALSE;

  if (doubled > -line->span.y)
    {
      line->at.x += line->step.x;
      line->error -= line->span.y;
    }
  if (doubled < line->span.x)
    {
      line->at.y += line->step.y;
      line->error += line->span.x;
    }
  return TRUE;
}
