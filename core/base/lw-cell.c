#include "core/base/lw-cell.h"

const LwCell lw_direction_steps[LW_N_DIRECTIONS] = {
  { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 },
};

const char *const lw_direction_names[LW_N_DIRECTIONS + 1] = {
  "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", NULL,
};

LwDirection
lw_direction_of (LwCell step)
{
  static const LwDirection by_sign[3][3] = {
    { LW_NORTHWEST, LW_NORTH, LW_NORTHEAST },
    { LW_WEST, LW_N_DIRECTIONS, LW_EAST },
    { LW_SOUTHWEST, LW_SOUTH, LW_SOUTHEAST },
  };
  LwCell sign = lw_cell_toward ((LwCell){ 0, 0 }, step);

  return by_sign[sign.y + 1][sign.x + 1];
}
