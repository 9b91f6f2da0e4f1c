/* The primitive that opens the containers near the last sighting. */
#include "core/mind/lw-travel.h"

typedef struct
{
  const LwPercept *percept;
  LwField *from_sighting;
  guint32 range;
  LwCell container;
  int helping_friend; /* one who has claimed a container that it would have opened */
} Search;

static gboolean
is_unsearched (const Search *search, LwCell cell)
{
  const LwLand *land = search->percept->land;
  const GArray *searched = search->percept->memory->searched;

  if (!lw_grid_contains (land->grid, cell) || !lw_land_terrain_at (land, cell)->container
      || lw_land_terrain_at (land, cell)->opens < 0)
    return FALSE;
  for (guint i = 0; searched != NULL && i < searched->len; i++)
    if (lw_cell_equal (g_array_index (searched, LwCell, i), cell))
      return FALSE;
  return TRUE;
}

/* A look at the square first saves searching for a path when there is nothing to find. */
static gboolean
any_container_near (const Search *search, LwCell center)
{
  const LwGrid *grid = search->percept->land->grid;
  int reach = (int) search->range + 1;

  for (LwCell cell = { 0, MAX (center.y - reach, 0) };
       cell.y <= MIN (center.y + reach, grid->height - 1); cell.y++)
    for (cell.x = MAX (center.x - reach, 0); cell.x <= MIN (center.x + reach, grid->width - 1);
         cell.x++)
      if (is_unsearched (search, cell))
        return TRUE;
  return FALSE;
}

static LwSeekAnswer
look_around (LwCell cell, int cost, gpointer user_data)
{
  Search *search = user_data;
  const LwPercept *percept = search->percept;

  if (lw_field_threat (search->from_sighting, cell, search->range + 1) > search->range)
    return LW_SEEK_PASS;

  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    {
      LwCell next = lw_cell_add (cell, lw_direction_steps[d]);
      int claimant;

      if (!is_unsearched (search, next) || lw_grid_across_corner (percept->land->grid, cell, next))
        continue;

      /* What is at hand it opens, whoever was coming for it. */
      claimant = lw_friend_is_on (percept, cell) ? lw_crowd_occupant (percept->crowd, cell)
                                                 : lw_crowd_claimant (percept->crowd, next);
      if (cost == 0 || claimant == LW_NOBODY || claimant == percept->actor)
        {
          search->container = next;
          return LW_SEEK_STOP;
        }
      search->helping_friend = claimant;
    }
  return LW_SEEK_PASS;
}

gboolean
lw_primitive_search (const LwPercept *percept, const LwRule *rule, LwProposal *proposal)
{
  LwLand *land = percept->land;
  LwCell sighting = percept->memory->last_seen;
  Search search = { percept, NULL, rule->farthest, LW_NO_CELL, LW_NOBODY };
  LwReason nothing_left = { LW_REASON_NOTHING_TO_SEARCH, sighting, .limit = rule->farthest };
  guint32 way_there;
  LwCell stand;
  int name;

  if (!lw_cell_is_set (sighting))
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_MEMORY });
  if (!land->has_containers || !any_container_near (&search, sighting))
    return lw_decline (proposal, nothing_left);

  search.from_sighting = lw_atlas_field (land->atlas, percept->mobility, sighting);
  way_there = lw_field_approach (search.from_sighting, percept->at);
  if (way_there == LW_UNREACHED)
    return lw_decline (proposal, (LwReason){ LW_REASON_NO_PATH, sighting });

  stand = lw_seek (land->seeker, &percept->mobility->legs, percept->at,
                   (int) way_there + 2 * rule->farthest, look_around, &search);
  if (!lw_cell_is_set (stand) && search.helping_friend != LW_NOBODY)
    return lw_fire (proposal, (LwAction){ LW_ACTION_WAIT, percept->at },
                    (LwReason){ LW_REASON_SEARCH_SHARED, .who = search.helping_friend });
  if (!lw_cell_is_set (stand))
    return lw_decline (proposal, nothing_left);

  name = lw_land_terrain_at (land, search.container)->def.symbol;
  if (lw_cell_equal (stand, percept->at))
    return lw_fire (proposal, (LwAction){ LW_ACTION_OPEN, search.container },
                    (LwReason){ LW_REASON_OPENING, search.container, .name = name });

  proposal->intent.claim = search.container;
  return lw_travel (percept, stand, (LwReason){ LW_REASON_TO_CONTAINER, .name = name }, proposal);
}
