/* All that an actor knows at one decision. Thinking reads nothing else, and changes nothing. */
#pragma once

#include "core/mind/lw-crowd.h"
#include "core/mind/lw-land.h"

typedef struct
{
  int actor;
  LwCell at;
  int distance;
} LwSighting;

/* Where a patrol is bound. */
typedef struct
{
  LwCell target; /* unset until it first patrols */
  int place;     /* the index of that waypoint or, without waypoints, the heading at the target */
} LwPatrol;

/* What an actor keeps between decisions. Only acting writes it. */
typedef struct
{
  LwCell last_seen;   /* where a foe was, by its own eyes or a friend's shout */
  int last_seen_turn; /* -1 until then */
  int last_foe;
  gboolean investigated; /* it has been there since, and found nobody */
  gboolean alerted;      /* it has shouted, or heard a shout, about this hunt */
  LwPatrol patrol;
  GArray *searched; /* the containers that it has opened in this hunt; NULL for none */
} LwMemory;

/* What the player's mind knows of a cell. */
typedef enum
{
  LW_KNOWN_SEEN = 1 << 0,
  LW_KNOWN_REMEDY = 1 << 1, /* something that heals lies there, seen or not */
} LwKnown;

typedef struct
{
  LwValue values[LW_N_FIELDS]; /* but for `chance`, which each rule rolls from `dice` */
  LW_LIST (const LwSighting) foes;
  LW_LIST (const int) spellset;
  const LwMemory *memory;
  const guint8 *knowledge; /* LwKnown, by grid index; NULL for all but the player */

  int actor;
  LwCell at;
  LwCell player_at; /* unset without a living player */
  LwDice dice;
  const LwPlacement *placement;
  const LwMonster *body;
  const LwMobility *mobility;
  const LwModel *model;
  const LwCrowd *crowd;
  LwLand *land;
} LwPercept;

/* What a rule that fires asks to have remembered. */
typedef struct
{
  LwPatrol patrol;
  LwCell wants; /* as in LwPresence */
  LwCell claim;
  gboolean was_blocked; /* some rule, fired or not, tried a step and found no cell free */
} LwIntent;
