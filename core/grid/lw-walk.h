/* Shortest walks, which count steps and take no notice of their costs. */
#pragma once

#include "core/grid/lw-grid.h"

/* It remembers its last few goals, so a crowd that is bound for one cell shares the work. */
typedef struct _LwWalker LwWalker;

typedef struct
{
  LwCell target;
  int distance; /* 0 for the target itself, or 1 for any cell beside it */
} LwWalkGoal;

/* @grid must outlive it. */
LwWalker *lw_walker_new (const LwGrid *grid);
void lw_walker_free (LwWalker *walker);

/* For when the grid's exits, or the costs of any legs that it has been given, have changed. */
void lw_walker_forget (LwWalker *walker);

/* Replaces @path with the cells of a shortest walk to @goal, leaving out @from, which must not be
 * at the goal. Of equal steps it takes the one nearest to the target. FALSE if there is no walk. */
gboolean lw_walker_find (LwWalker *walker, const LwLegs *legs, LwCell from, LwWalkGoal goal,
                         GArray *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwWalker, lw_walker_free)
