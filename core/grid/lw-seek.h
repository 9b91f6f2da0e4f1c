/* A search outward from one cell, cheapest first, for rules that look for a kind of place. */
#pragma once

#include "core/grid/lw-grid.h"

/* Working memory, kept between searches so that a short one costs little on a large map. */
typedef struct _LwSeeker LwSeeker;

typedef enum
{
  LW_SEEK_AVOID, /* no path may lead through this cell */
  LW_SEEK_PASS,
  LW_SEEK_STOP,
} LwSeekAnswer;

/* @cost is that of the cheapest path to @cell. */
typedef LwSeekAnswer (*LwSeekFunc) (LwCell cell, int cost, gpointer user_data);

/* @grid must outlive it. */
LwSeeker *lw_seeker_new (const LwGrid *grid);
void lw_seeker_free (LwSeeker *seeker);

/* Visits @from, then each cell that costs at most @limit. Of equals, the one found first goes
 * first, and neighbours are found clockwise from north, straight steps before diagonal ones.
 * Returns the cell that it stopped at, or LW_NO_CELL. */
LwCell lw_seek (LwSeeker *seeker, const LwLegs *legs, LwCell from, int limit, LwSeekFunc visit,
                gpointer user_data);

/* Replaces @path with the way to a cell that the last search visited, leaving out its start. */
void lw_seeker_get_path (const LwSeeker *seeker, LwCell cell, GArray *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwSeeker, lw_seeker_free)
