/* The geometry of the overlays: which cells to mark for a decision. No drawing happens here. */
#pragma once

#include "core/trace/lw-frame.h"

typedef enum
{
  LW_MARK_FOE,        /* `at` is where the foe stands in the frame */
  LW_MARK_REMEMBERED, /* a place that it keeps in mind */
  LW_MARK_SEARCHED,   /* a container that it has opened */
  LW_MARK_RANGE,      /* every cell within `radius` of `at` */
} LwMarkType;

typedef struct
{
  LwMarkType type;
  LwCell at;
  int radius;
  const char *label; /* the percept's field that it shows */
} LwMark;

/* The cells in which the actor of @decision, a record of the frame's turn, could perceive foes.
 * Returns a new array of LwCell. */
GArray *lw_overlay_perceived_cells (const LwFrame *frame, const LwRecord *decision);

/* What @actor, who is on the map, sees by its own senses from where it stands in @frame, which is
 * of a run of @model. Returns a new array of LwCell. */
GArray *lw_overlay_own_view (const LwFrame *frame, const LwModel *model, int actor);

/* Its foes, ranges and remembered places. Returns a new array of LwMark. */
GArray *lw_overlay_percept_marks (const LwFrame *frame, const LwRecord *decision);
