/* Who stands where, and what can be told of them at a glance. The world keeps it up to date; a
 * percept lends it to the rules, so that friends can make way for each other and share work. */
#pragma once

#include "core/mind/lw-atlas.h"

/* Those of different sides are hostile. */
typedef enum
{
  LW_SIDE_NONE,
  LW_SIDE_MONSTERS,
  LW_SIDE_PLAYER,
} LwSide;

typedef struct
{
  const LwMobility *mobility;
  double speed;
  LwSide side;
  gboolean gives_way; /* to a friend who does not */
  LwCell wants;       /* the cell that it is queueing for, if any */
  LwCell claim;       /* the container that it is on its way to open, if any */
} LwPresence;

typedef struct
{
  const LwGrid *grid;
  LwPresence *actors;
  guint32 *occupants; /* by grid index: an actor plus one, or 0 */
  guint8 *sides;      /* by grid index: the occupant's side */
  GHashTable *claims; /* grid index → actor plus one */
} LwCrowd;

/* @grid must outlive it. */
LwCrowd *lw_crowd_new (const LwGrid *grid, guint n_actors);
void lw_crowd_free (LwCrowd *crowd);

static inline int
lw_crowd_occupant (const LwCrowd *crowd, LwCell cell)
{
  return (int) crowd->occupants[lw_grid_index (crowd->grid, cell)] - 1;
}

static inline LwSide
lw_crowd_side_at (const LwCrowd *crowd, LwCell cell)
{
  return crowd->sides[lw_grid_index (crowd->grid, cell)];
}

/* @actor may be LW_NOBODY. */
void lw_crowd_set_occupant (LwCrowd *crowd, LwCell cell, int actor);

void lw_crowd_set_claim (LwCrowd *crowd, int actor, LwCell claim);
int lw_crowd_claimant (const LwCrowd *crowd, LwCell cell);

/* How many of @side stand within @range of @center. */
int lw_crowd_count (const LwCrowd *crowd, LwSide side, LwCell center, int range);

/* Appends those actors to @actors, an array of int, in reading order. */
void lw_crowd_list (const LwCrowd *crowd, LwSide side, LwCell center, int range, GArray *actors);

/* Whether @friend trades places with @mover, who stands at @from: because it gives way, or because
 * the two would otherwise block each other for good. */
gboolean lw_crowd_will_swap (const LwCrowd *crowd, int mover, LwCell from, int friend);
