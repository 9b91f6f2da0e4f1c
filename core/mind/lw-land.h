/* A level's map as it is now, with what is worked out from it. The world changes it; a percept
 * lends it to the rules, which only ask it questions. */
#pragma once

#include "core/grid/lw-seek.h"
#include "core/grid/lw-walk.h"
#include "core/mind/lw-atlas.h"

typedef struct
{
  const LwModel *model;
  guint16 *cells; /* terrain, row by row */
  LwGrid *grid;
  guint64 hash;            /* of how `cells` differs from the level's */
  gboolean has_containers; /* now or ever */
  gboolean caches;
  LwAtlas *atlas;

  /* Private */
  GArray *palette;        /* the terrains that are on the level, or can come to be */
  GHashTable *mobilities; /* by what their costs depend on */
  LwMobility **by_monster;

  /* Working memory for questions; an answer lasts until the next one. */
  LwWalker *walker;
  LwSeeker *seeker;
  GArray *path;
} LwLand;

/* @model must outlive it. @cells is copied: the level's map, or a later state of it. */
LwLand *lw_land_new (const LwModel *model, const guint16 *cells, gboolean caches);
void lw_land_free (LwLand *land);

/* The land keeps the result, and keeps it up to date. */
const LwMobility *lw_land_get_mobility (LwLand *land, const LwPlacement *placement);

/* Whether @cell touches an obstacle that @mobility could run round. */
gboolean lw_land_is_on_loop (LwLand *land, const LwMobility *mobility, LwCell cell);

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
