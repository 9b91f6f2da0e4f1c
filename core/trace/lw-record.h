/* What a trace says about one turn. Nothing here points into a model: actors, terrain, spells,
 * rule sets and symbols are indexes into the trace's own header.
 * Libraries store these enumerations by number: append only. */
#pragma once

#include "core/model/lw-model.h"

typedef enum
{
  LW_EVENT_DAMAGE,        /* `by` took `amount`, leaving `value` hit points */
  LW_EVENT_DEATH,         /* killed `by` */
  LW_EVENT_STATUS_GAINED, /* status `value`, for `amount` turns or (0) for good */
  LW_EVENT_STATUS_LOST,   /* status `value` */
  LW_EVENT_WEAKENED,      /* strength fell by `amount`, to `value` */
  LW_EVENT_BLOW_DROPPED,  /* the queued blow of `by` never landed */
  LW_EVENT_TERRAIN,       /* the record's cell became terrain `value` */
  LW_EVENT_DISPLACED, /* it came to the record's cell without a step, making way for `by` if anyone
                       */
  LW_EVENT_HEARD,     /* the shout of `by` */
  LW_EVENT_HEALED,    /* it gained `amount`, making `value` hit points */
  LW_EVENT_ITEM,      /* it set off the header's item `value` */
  LW_EVENT_WARNED,    /* it is near the header's item `value`, which has not been set off */
  LW_EVENT_STAIRS,    /* it took the stairs */
  LW_EVENT_ARRIVED, /* it came to depth `value`; the first turn of a later floor holds only this */
  LW_EVENT_ROLL_FORCED, /* its next decision will have the roll lw_event_roll() */
  LW_EVENT_OTHER,       /* one of another program's own, called `name` */
  LW_N_EVENTS,
} LwEventType;

typedef enum
{
  LW_CAUSE_NONE,
  LW_CAUSE_BLOW,
  LW_CAUSE_CRITICAL_BLOW,
  LW_CAUSE_SHOT,
  LW_CAUSE_SPELL,
  LW_CAUSE_POISON,
  LW_CAUSE_TERRAIN,
  LW_CAUSE_ITEM,
  LW_CAUSE_WHAT_IF, /* a cheat in the script */
  LW_N_CAUSES,
} LwCause;

/* Something that happened to the record's actor, or to its cell. */
typedef struct
{
  LwEventType type;
  int by; /* or LW_NOBODY */
  LwCause cause;
  int name; /* the symbol of the spell, terrain or item behind it, or -1 */
  int amount;
  int value;
} LwEvent;

/* A roll has one bit more than `value` holds, so its upper half is in `amount`. */
#define LW_ROLL_HALF_BITS 16

static inline gint64
lw_event_roll (const LwEvent *event)
{
  return (gint64) event->amount << LW_ROLL_HALF_BITS | event->value;
}

typedef enum
{
  LW_RECORD_INPUT,    /* what the player did: `deed` */
  LW_RECORD_DECISION, /* `thought` and `deed` */
  LW_RECORD_GATE,     /* why an actor made no decision: `gate` */
  LW_RECORD_EVENT,    /* `event`; those that follow a deed directly are its effects */
  LW_N_RECORD_KINDS,
} LwRecordKind;

typedef struct
{
  LwRecordKind kind;
  int actor; /* LW_NOBODY only for an event */
  LwCell at; /* before the deed */
  LwGate gate;
  LwEvent event;
  LwThought thought;
  LwDeed deed;
} LwRecord;

typedef struct
{
  LwCell at;      /* unset for a player whom the level does not place */
  int hp;         /* 0 when dead; it then keeps its last cell */
  guint statuses; /* LW_STATUS_BIT()s */
} LwActorState;

/* What is counted for the player alone. */
typedef struct
{
  int kills;
  int experience;
  int magic;
} LwTally;

/* One turn, unpacked. Turn 0 has no records. */
typedef struct
{
  LwArena *arena;
  int number;
  LW_LIST (LwRecord) records;    /* the index of each is its `seq` */
  LW_LIST (LwActorState) actors; /* the whole cast, as the turn ends */
  LwCells view;                  /* what the player saw after their move, in no order */
  LwIndexes sprung;              /* the header's items that have been set off, as the turn ends */
  LwTally tally;
  guint64 hash;
} LwTurn;

void lw_turn_free (LwTurn *turn);

/* Changes @actor, the state of the record's own, as the record says. */
void lw_record_play (const LwRecord *record, LwActorState *actor);

/* The first of the items of @field, a list, in the percept of @thought. */
const LwValue *lw_thought_items (const LwThought *thought, const LwFieldInfo *fields, int field);

/* As JSON spells them; NULL-terminated. */
extern const char *const lw_event_names[LW_N_EVENTS + 1];
extern const char *const lw_cause_names[LW_N_CAUSES + 1];

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTurn, lw_turn_free)
