/* Some of the cells of a map, and the ways in which they can be moved about. */
#pragma once

#include "core/base/lw-cell.h"

typedef struct
{
  int width, height; /* of the map */
  guint8 *held;      /* row by row */
  LwCell low, high;  /* the corners of what is held; unset while nothing is */
} LwArea;

/* Gives x' = across · cell + shift.x and y' = down · cell + shift.y. */
typedef struct
{
  LwCell across, down, shift;
} LwTransform;

typedef enum
{
  LW_FLIP_HORIZONTALLY,
  LW_FLIP_VERTICALLY,
  LW_ROTATE_CLOCKWISE,
  LW_ROTATE_ANTICLOCKWISE,
} LwTurning;

LwArea *lw_area_new (int width, int height);
LwArea *lw_area_new_full (int width, int height);
LwArea *lw_area_copy (const LwArea *area);
void lw_area_free (LwArea *area);

/* Adds or takes away an array of LwCell. Those off the map are ignored. */
void lw_area_set (LwArea *area, const GArray *cells, gboolean held);

/* An array of LwCell, row by row. */
GArray *lw_area_list (const LwArea *area);
LwArea *lw_area_transform (const LwArea *area, LwTransform transform);

static inline gboolean
lw_area_holds (const LwArea *area, LwCell cell)
{
  return lw_cell_within (cell, area->width, area->height)
         && area->held[cell.y * area->width + cell.x];
}

/* The columns and rows from one corner to the other. */
static inline LwCell
lw_area_get_size (const LwArea *area)
{
  return (LwCell){ area->high.x - area->low.x + 1, area->high.y - area->low.y + 1 };
}

/* @transform, followed by the least shift that keeps @area on its map, if it can fit. */
LwTransform lw_area_keep_on_map (const LwArea *area, LwTransform transform);

/* Turns @area about its middle, as far as the map's edges allow. */
LwTransform lw_area_turning (const LwArea *area, LwTurning turning);

LwTransform lw_transform_shift (LwCell by);

/* Turns a box of @size whose top left corner is, and stays, at [0, 0]. */
LwTransform lw_transform_turn (LwTurning turning, LwCell size);

static inline LwCell
lw_transform_apply (LwTransform transform, LwCell cell)
{
  return (LwCell){ transform.across.x * cell.x + transform.across.y * cell.y + transform.shift.x,
                   transform.down.x * cell.x + transform.down.y * cell.y + transform.shift.y };
}

/* Whether left and right change places. */
static inline gboolean
lw_transform_is_mirror (LwTransform transform)
{
  return transform.across.x * transform.down.y < transform.across.y * transform.down.x;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwArea, lw_area_free)
