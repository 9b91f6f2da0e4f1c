/* All that an actor knows at one decision. Thinking reads nothing else, and changes nothing. */
#pragma once

#include "core/mind/lw-land.h"

typedef struct
{
  int actor;
  LwCell at;
  int distance;
} LwSighting;

typedef struct
{
  LwValue values[LW_N_FIELDS]; /* but for `chance`, which each rule rolls from `dice` */
  LW_LIST (const LwSighting) foes;
  LW_LIST (const int) spellset;

  LwCell at;
  LwCell player_at; /* unset without a living player */
  int mind;
  LwDice dice;
  const LwModel *model;
  const LwMobility *mobility;
  LwLand *land;
} LwPercept;
