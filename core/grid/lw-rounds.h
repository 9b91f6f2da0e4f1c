/* The rounds of a patrol that has no waypoints. It keeps one hand on the wall through passages,
 * and crosses each room to the next exit on that hand. A room is any ground at least two cells wide
 * both ways. No dice are rolled, so the rounds are the same for every seed. */
#pragma once

#include "core/grid/lw-grid.h"

/* A cell, with the wall on the patrol's hand when it faces `heading`. */
typedef struct
{
  LwCell at;
  LwDirection heading;
} LwPost;

/* The first place to make for from @at. */
LwPost lw_rounds_begin (const LwGrid *grid, const LwLegs *legs, LwCell at, LwHand hand);

/* The next: at the same cell only for one who is walled in. */
LwPost lw_rounds_next (const LwGrid *grid, const LwLegs *legs, LwPost post, LwHand hand);
