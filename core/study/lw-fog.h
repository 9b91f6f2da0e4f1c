/* What the player knows of one floor: the cells and actors in sight, and terrain as last seen. */
#pragma once

#include "core/trace/lw-frame.h"

typedef enum
{
  LW_FOG_UNKNOWN,
  LW_FOG_REMEMBERED,
  LW_FOG_SEEN,
} LwKnowledge;

typedef enum
{
  LW_SIGHTING_NONE,
  LW_SIGHTING_NEW, /* it was not in sight at the look before */
  LW_SIGHTING_OLD,
} LwSightingAge;

/* Read the members; change them only by looking. */
typedef struct
{
  int width, height;
  guint8 *knowledge; /* LwKnowledge, row by row */
  guint16 *cells;    /* LW_VOID where unknown */
  guint8 *sightings; /* LwSightingAge, for each of the cast, dead or alive */
  GArray *seen;      /* private */
} LwFog;

/* Nothing is known yet. */
LwFog *lw_fog_new (const LwTraceHeader *header);
void lw_fog_free (LwFog *fog);

/* Takes in one turn. Give it each turn of the floor, whole and in order. */
void lw_fog_look (LwFog *fog, const LwFrame *frame);

/* Whether blindness and darkness let the player make out a @cell of their view. */
gboolean lw_fog_is_made_out (const LwFrame *frame, LwCell cell);

static inline LwKnowledge
lw_fog_at (const LwFog *fog, LwCell cell)
{
  return lw_cell_within (cell, fog->width, fog->height)
             ? fog->knowledge[cell.y * fog->width + cell.x]
             : LW_FOG_UNKNOWN;
}

/* As lw_frame_actor_at(), for those in sight. With no @fog, everyone is. */
int lw_fog_actor_at (const LwFog *fog, const LwFrame *frame, LwCell cell);

/* Whether @actor is a living foe who came into sight at the last look. */
gboolean lw_fog_is_new_foe (const LwFog *fog, const LwFrame *frame, int actor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwFog, lw_fog_free)
