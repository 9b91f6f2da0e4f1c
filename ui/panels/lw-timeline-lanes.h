/* Which actors have a lane. */
#pragma once

#include "core/trace/lw-frame.h"
#include "ui/panels/lw-timeline-summary.h"

typedef struct
{
  char *text; /* part of a name, an id or a rule that it fires; NULL or "" for all */
  gboolean only_alive;
  gboolean only_seen; /* by the player */
} LwLaneFilter;

/* Fills @lanes with indexes into the cast, in order. */
void lw_timeline_lanes_fill (GArray *lanes, const LwLaneFilter *filter, const LwFrame *frame,
                             LwTimelineSummary *summary);

/* The lane of @actor, or -1. */
int lw_timeline_lanes_find (const GArray *lanes, int actor);
