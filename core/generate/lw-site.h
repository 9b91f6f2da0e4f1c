/* A level in the making. Private to core/generate. */
#pragma once

#include "core/generate/lw-generate.h"

/* What a cell is for. Its terrain is chosen last, but for a pool's. */
typedef enum
{
  LW_USE_WALL,
  LW_USE_FLOOR,
  LW_USE_PASSAGE,
  LW_USE_DOOR,
  LW_USE_POOL,
} LwUse;

typedef struct
{
  LwModel *model; /* whose level is being filled */
  const LwSettings *settings;
  const LwRecipe *recipe;
  int width, height;
  guint8 *uses; /* LwUse, row by row; the outermost cells stay walls */
  LwCell start, stairs;
  LwDice dice;
} LwSite;

static inline int
lw_site_index (const LwSite *site, LwCell cell)
{
  return cell.y * site->width + cell.x;
}

static inline LwUse
lw_site_use (const LwSite *site, LwCell cell)
{
  return site->uses[lw_site_index (site, cell)];
}

/* From @least to @most. */
static inline int
lw_site_roll (LwSite *site, int least, int most)
{
  return least + lw_dice_roll (&site->dice, most - least + 1) - 1;
}

/* Each digs out the floor, and sets the start and the stairs on two different cells of it. */
void lw_site_dig_rooms (LwSite *site);
void lw_site_dig_cave (LwSite *site);

/* Turns patches of floor into pools, and sets their terrain. No floor is cut off. */
void lw_site_lay_pools (LwSite *site);

/* Places the player, monsters and items, each on a cell of its own. The terrain must be set. */
void lw_site_populate (LwSite *site);
