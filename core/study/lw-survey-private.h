#pragma once

#include "core/grid/lw-view.h"
#include "core/mind/lw-land.h"
#include "core/study/lw-survey.h"

struct _LwSurveyor
{
  LwModel *model;
  LwLand *land;
  LwActorState *actors;
  LwView *player_view;
};

static inline const LwMobility *
lw_surveyor_mobility (LwSurveyor *surveyor, int actor)
{
  return lw_land_get_mobility (surveyor->land, &surveyor->model->level.actors.items[actor]);
}

/* Whether @actor would perceive a foe on @cell. */
gboolean lw_surveyor_perceives (const LwSurveyor *surveyor, int actor, LwCell cell);
