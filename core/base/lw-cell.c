#include "core/base/lw-cell.h"

const LwCell lw_direction_steps[LW_N_DIRECTIONS] = {
  { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { -1, -1 },
};

const char *const lw_direction_names[LW_N_DIRECTIONS + 1] = {
  "north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest", NULL,
};
