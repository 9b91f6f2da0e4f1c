#include "core/grid/lw-rounds.h"

/* How far it follows a wall in its head. In a cavern it then makes for the farthest point. */
#define FORESIGHT 256

typedef struct
{
  const LwGrid *grid;
  const LwLegs *legs;
  int turn; /* what turning toward its hand adds to a direction */
} Patrol;

static Patrol
patrol_new (const LwGrid *grid, const LwLegs *legs, LwHand hand)
{
  return (Patrol){ grid, legs, hand == LW_HAND_RIGHT ? 2 : LW_N_DIRECTIONS - 2 };
}

static gboolean
is_open (const Patrol *patrol, LwCell cell, int direction)
{
  return patrol->legs->costs[lw_grid_index (patrol->grid, cell)
                             + patrol->grid->offsets[direction % LW_N_DIRECTIONS]]
         != 0;
}

static gboolean
is_in_room (const Patrol *patrol, LwCell cell)
{
  for (int d = LW_NORTH; d < LW_N_DIRECTIONS; d += 2)
    if (is_open (patrol, cell, d) && is_open (patrol, cell, d + 1) && is_open (patrol, cell, d + 2))
      return TRUE;
  return FALSE;
}

/* Toward its hand if it can, else straight on, else away from it, else back. */
static LwPost
follow_wall (const Patrol *patrol, LwPost post)
{
  for (int i = 0; i < 4; i++)
    {
      LwDirection heading = (post.heading + patrol->turn + i * (LW_N_DIRECTIONS - patrol->turn))
                            % LW_N_DIRECTIONS;

      if (is_open (patrol, post.at, heading))
        return (LwPost){ lw_cell_add (post.at, lw_direction_steps[heading]), heading };
    }
  return post;
}

static gboolean
post_equal (LwPost a, LwPost b)
{
  return lw_cell_equal (a.at, b.at) && a.heading == b.heading;
}

static int
measure_wall (const Patrol *patrol, LwPost post)
{
  LwPost first = follow_wall (patrol, post);
  int length = 1;

  for (post = follow_wall (patrol, first); length < FORESIGHT && !post_equal (post, first);
       length++)
    post = follow_wall (patrol, post);
  return length;
}

/* Whether the passage that starts at @post leads to @cell before it leads to any room. */
static gboolean
passage_leads_to (const Patrol *patrol, LwPost post, LwCell cell)
{
  for (int i = 0; i < FORESIGHT && !is_in_room (patrol, post.at); i++)
    {
      if (lw_cell_equal (post.at, cell))
        return TRUE;
      post = follow_wall (patrol, post);
    }
  return FALSE;
}

LwPost
lw_rounds_next (const LwGrid *grid, const LwLegs *legs, LwPost post, LwHand hand)
{
  Patrol patrol = patrol_new (grid, legs, hand);
  LwCell origin = post.at;
  LwPost farthest = post;

  for (int i = 0; i < FORESIGHT; i++)
    {
      post = follow_wall (&patrol, post);
      if (lw_cell_equal (post.at, origin) || (i > 0 && passage_leads_to (&patrol, post, origin)))
        break;
      if (!is_in_room (&patrol, post.at))
        return post;
      if (lw_cell_distance_squared (post.at, origin)
          > lw_cell_distance_squared (farthest.at, origin))
        farthest = post;
    }

  /* The only exit is an end of the passage that it came by, so it crosses the room first. */
  return farthest;
}

LwPost
lw_rounds_begin (const LwGrid *grid, const LwLegs *legs, LwCell at, LwHand hand)
{
  Patrol patrol = patrol_new (grid, legs, hand);
  LwPost best = { at, LW_NORTH };
  int longest = 0;

  /* The nearest wall may be a pillar; take the longest of those in the four directions. */
  for (int d = LW_NORTH; d < LW_N_DIRECTIONS; d += 2)
    {
      LwPost post = { at, (d + LW_N_DIRECTIONS - patrol.turn) % LW_N_DIRECTIONS };
      int length;

      for (int i = 0; i < FORESIGHT && is_open (&patrol, post.at, d); i++)
        post.at = lw_cell_add (post.at, lw_direction_steps[d]);
      length = is_open (&patrol, post.at, d) ? 0 : measure_wall (&patrol, post);
      if (length > longest || (longest == 0 && length == 0)
          || (length == longest && lw_cell_distance (post.at, at) < lw_cell_distance (best.at, at)))
        {
          best = post;
          longest = length;
        }
    }
  return lw_rounds_next (grid, legs, best, hand);
}
