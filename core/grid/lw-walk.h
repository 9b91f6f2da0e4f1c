/* Breadth-first walks, which count steps and take no notice of their costs. */
#pragma once

#include "core/grid/lw-grid.h"

/* Working memory, kept between walks so that a short one costs little on a large map. */
typedef struct _LwWalker LwWalker;

/* @grid must outlive it. */
LwWalker *lw_walker_new (const LwGrid *grid);
void lw_walker_free (LwWalker *walker);

typedef gboolean (*LwGoalFunc) (LwCell cell, gconstpointer user_data);

/* Replaces @path with the cells of a shortest walk to a goal, leaving out @from. Of equal walks
 * it takes the one that keeps nearest to @lure. FALSE if there is none. */
gboolean lw_walker_find (LwWalker *walker, const LwLegs *legs, LwCell from, LwCell lure,
                         LwGoalFunc is_goal, gconstpointer user_data, GArray *path);

/* A search marks each cell with one of these, or with the direction that entered it plus one. */
#define LW_NOT_ENTERED 0
#define LW_ENTERED_AT_START (LW_N_DIRECTIONS + 1)

/* Replaces @path with the way that such marks give to @goal, leaving out the start. */
void lw_trace_back (const LwGrid *grid, const guint8 *entered_by, LwCell goal, GArray *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwWalker, lw_walker_free)
