/* The levels that the engine's benchmarks run on. All are seeded. */
#pragma once

#include "core/model/lw-model.h"

typedef enum
{
  WORLD_DUNGEON,
  WORLD_CAVE,
} WorldStyle;

typedef struct
{
  WorldStyle style;
  int width, height;
  int n_terrains;     /* besides wall and floor, in patches over a third of the ground; or 0 */
  int n_ability_sets; /* no two of which have the same costs; at most 64 */
  int n_monsters;     /* hunters who always know where the player is */
} WorldPlan;

/* Everyone is invulnerable, so that the load stays the same from turn to turn. */
LwModel *world_build (WorldPlan plan);
