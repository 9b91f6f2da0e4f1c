/* Where everyone goes in the turns after the one in view, on the level as it is or as a stroke
 * would leave it. What the live run has not played is played in another thread. */
#pragma once

#include "core/edit/lw-level-edit.h"
#include "ui/state/lw-playback.h"

#define LW_FORECAST_TURNS 10

typedef struct
{
  LwCell at;
  int turns_ahead; /* 0 for the rest of the turn in view */
} LwFootstep;

typedef struct _LwForecast LwForecast;

/* @ready is called whenever the other thread has brought new trails. @playback must outlive it. */
LwForecast *lw_forecast_new (LwPlayback *playback, void (*ready) (gpointer), gpointer user_data);
void lw_forecast_free (LwForecast *self);

/* Looks ahead from the frame in view. @dabs, an array of LwDab, may be NULL. The last trails of
 * the same turn stand until the new ones are ready. */
void lw_forecast_update (LwForecast *self, const GArray *dabs);
gboolean lw_forecast_is_pending (const LwForecast *self);

/* The LwFootstep values of one of the cast, from where it stands; NULL if it stays there. */
const GArray *lw_forecast_get_trail (const LwForecast *self, int actor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwForecast, lw_forecast_free)
