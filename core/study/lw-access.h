/* Whether a monster can enter a terrain, wherever that lies. */
#pragma once

#include "core/model/lw-ways.h"

typedef struct
{
  /* The cheapest way that is open to it anywhere, else the cheapest that depends on the
   * neighbours, else NULL. */
  const LwWay *way;
  int missing; /* without a way: an ability of the way that it lacks least for, or -1 */
} LwAccess;

LwAccess lw_access_judge (const LwTerrain *terrain, const LwMonster *body);

/* A sentence or two that say how it enters, or all that would let it. */
char *lw_access_describe (const LwModel *model, const LwTerrain *terrain, const LwMonster *body);
