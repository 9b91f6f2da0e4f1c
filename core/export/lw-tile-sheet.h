/* The layout of an exported map's tileset: a tile for each terrain but void, then one for darkness.
 * So the id of a terrain's tile on the map is the terrain's index. */
#pragma once

#include "core/model/lw-model.h"

#define LW_TILE_SIDE 16
#define LW_SHEET_COLUMNS 16

static inline int
lw_sheet_count_tiles (const LwModel *model)
{
  return (int) model->terrains.len;
}

static inline int
lw_sheet_dark_id (const LwModel *model)
{
  return lw_sheet_count_tiles (model);
}

static inline int
lw_sheet_height (const LwModel *model)
{
  return (lw_sheet_count_tiles (model) + LW_SHEET_COLUMNS - 1) / LW_SHEET_COLUMNS * LW_TILE_SIDE;
}
