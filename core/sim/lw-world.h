/* The state of a run. Only core/sim changes it; actors are known by their index. */
#pragma once

#include "core/grid/lw-view.h"
#include "core/mind/lw-think.h"
#include "core/sim/lw-recorder.h"
#include "core/sim/lw-run.h"

/* Energy is counted in millionths of an action, so that a speed of 0.1 adds up exactly. */
#define LW_ACTION_ENERGY 1000000

/* What a roll is for. Stored runs depend on the numbers: append only. */
typedef enum
{
  LW_DICE_ROLL,
  LW_DICE_CHANCE,
  LW_DICE_HARM,
  LW_DICE_HAZARD,
  LW_DICE_EMISSION,
  LW_DICE_SPREAD,
} LwPurpose;

typedef struct
{
  const LwPlacement *placement;
  const LwMonster *body;
  const LwMobility *mobility;
  guint64 key; /* of its id, for its dice */
  LwFaction faction;
  int speed; /* the energy of one round */

  LwCell at;
  int hp;
  int strength;
  int magic;
  int energy;      /* under the fraction clock, only what it owes for a costly step */
  double fraction; /* of an action, saved up under that clock */
  guint statuses;
  guint n_rolls_used;
  gint64 forced_roll; /* for its next decision, or -1 */
  LwMemory memory;

  int n_decisions;                /* in this turn */
  gboolean had_go;                /* in this turn, be it only at a gate */
  int status_ends[LW_N_STATUSES]; /* the last turn of each, or 0 for good */
} LwActor;

typedef struct
{
  int attacker;
  int victim;
  LwDice dice;
} LwBlow;

typedef struct
{
  const LwItem *kind;
  LwCell at;
  GArray *area; /* of LwCell */
  gboolean sprung;
} LwLyingItem;

/* The state of the player's mind, if they have one. */
typedef struct
{
  guint8 *knowledge; /* as in LwPercept */

  /* Of the deed that is about to be done */
  gboolean has_decided;
  LwPercept percept;
  LwThought thought;
  LwIntent intent;
} LwAutoplay;

/* One floor of a run. */
struct _LwWorld
{
  LwModel *model;
  const LwSettings *settings;
  LwLand *land;
  gint64 seed;
  LwDice dice;
  int turn;
  int n_still_turns; /* in which a cheat was played and no time passed */
  int depth;
  int kills, experience;
  LwEnding ending;
  LW_LIST (LwActor) actors;
  LW_LIST (LwLyingItem) items;
  GArray *sprung; /* the items that have been set off, in that order */
  int time_owed;  /* the player's, toward the next round */
  GArray *blows;  /* queued this turn */
  LwCrowd *crowd;
  LwAutoplay autoplay;
  GTree *lively; /* grid index → the turn that it became so, for cells that emit or decay */

  /* Worked out from the above */
  GArray *members[2]; /* the actors of each side, less one, in order */
  LwView *view;
  gboolean view_is_stale;

  /* Working memory */
  LwMind *mind;
  LwSighting *foes;
  GArray *spellset;
  GArray *area;
  GArray *nearby;       /* of actors */
  LwRecorder *recorder; /* NULL when nothing is recorded */
};

/* @above is the floor that the player comes down from, or NULL at the start of a run. */
LwWorld *lw_world_new (LwModel *model, gint64 seed, LwRunFlags flags, const LwWorld *above);
void lw_world_free (LwWorld *world);

/* Covers all that can affect a later turn; see LW_HASH_VERSION. */
guint64 lw_world_hash (const LwWorld *world);

/* Moves a living actor to a cell, or takes a dead one off the map with LW_NO_CELL. Anyone who
 * stands on that cell must be moved next. */
void lw_world_relocate (LwWorld *world, int index, LwCell to);

/* Brings the player's view up to date. */
void lw_world_look (LwWorld *world);

/* Adds to @view what the player, who must be on the map, would see now. */
void lw_world_cast_view (const LwWorld *world, LwView *view);

/* Goes back to turn 0, but with the player on the free cell @player_at, at far less cost than a new
 * world. For a first floor without items, a trace or a mind for the player. The caller must then
 * begin nature again. */
void lw_world_rewind (LwWorld *world, LwCell player_at);

/* Records that @event befell @actor, if anything is recorded. */
void lw_world_report (LwWorld *world, int actor, LwEvent event);

/* Dice, memory and decay go by this and not by the turn, so a cheat changes only what it names. */
static inline int
lw_world_time (const LwWorld *world)
{
  return world->turn - world->n_still_turns;
}

/* The dice of an actor's present decision. */
static inline LwDice
lw_world_dice (const LwWorld *world, const LwActor *actor, LwPurpose purpose)
{
  return lw_dice_for (lw_dice_for (world->dice, actor->key), (guint64) lw_world_time (world) << 32
                                                                 | (guint64) actor->n_decisions << 8
                                                                 | purpose);
}

static inline gboolean
lw_actor_is_present (const LwActor *actor)
{
  return actor->hp > 0 && lw_cell_is_set (actor->at);
}

static inline gboolean
lw_actor_has (const LwActor *actor, LwStatus status)
{
  return (actor->statuses & LW_STATUS_BIT (status)) != 0;
}

static inline gboolean
lw_actor_is_pinned (const LwActor *actor)
{
  return lw_actor_has (actor, LW_STATUS_PINNED) || lw_actor_has (actor, LW_STATUS_ROOTED)
         || lw_actor_has (actor, LW_STATUS_CLAMPED);
}

static inline gboolean
lw_actor_is_unseen (const LwActor *actor)
{
  return lw_actor_has (actor, LW_STATUS_HIDDEN) || lw_actor_has (actor, LW_STATUS_INVISIBLE);
}

static inline LwSide
lw_actor_side (const LwActor *actor)
{
  return actor->faction == LW_FACTION_MONSTER ? LW_SIDE_MONSTERS : LW_SIDE_PLAYER;
}

/* How far it sees by its own senses. */
static inline int
lw_actor_sight (const LwWorld *world, const LwActor *actor)
{
  return lw_model_sight (world->model, actor->body, actor->statuses);
}
