/* A level's map as it is now, with what is worked out from it. The world changes it; a percept
 * lends it to the rules, which only ask it questions. */
#pragma once

#include "core/grid/lw-walk.h"
#include "core/model/lw-model.h"

/* How a kind of actor gets about. All whose costs on this level are equal share one. */
typedef struct
{
  LwLegs legs;
  const LwMonster *body; /* any one of them */
} LwMobility;

typedef struct
{
  const LwModel *model;
  guint16 *cells; /* terrain, row by row */
  LwGrid *grid;
  guint64 hash; /* of how `cells` differs from the level's */

  /* Private */
  GArray *palette;        /* the terrains that are on the level, or can come to be */
  GHashTable *mobilities; /* by what their costs depend on */
  LwMobility **by_monster;

  /* Working memory for questions; an answer lasts until the next one. */
  LwWalker *walker;
  GArray *path;
} LwLand;

/* @model must outlive it. */
LwLand *lw_land_new (const LwModel *model);
void lw_land_free (LwLand *land);

/* The land keeps the result, and keeps it up to date. */
const LwMobility *lw_land_get_mobility (LwLand *land, const LwPlacement *placement);

void lw_land_set_terrain (LwLand *land, LwCell cell, int terrain);

static inline const LwTerrain *
lw_land_terrain_at (const LwLand *land, LwCell cell)
{
  return &land->model->terrains.items[land->cells[cell.y * land->grid->width + cell.x]];
}

/* 0 where it cannot stand. */
static inline int
lw_land_cost (const LwLand *land, const LwMobility *mobility, LwCell cell)
{
  return mobility->legs.costs[lw_grid_index (land->grid, cell)];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwLand, lw_land_free)
