/* The parts of a decision that the mind produces, the world judges and the trace keeps.
 * Libraries store these enumerations by number: append only. */
#pragma once

#include "core/base/lw-arena.h"
#include "core/model/lw-fields.h"
#include "core/model/lw-reasons.h"

typedef LW_LIST (LwCell) LwCells;

/* The contents of @array, an array of LwCell, until it next changes. */
static inline LwCells
lw_cells_of (const GArray *array)
{
  return (LwCells){ (LwCell *) (gpointer) array->data, array->len };
}

/* How many of @cells, from @start on, follow one another eastward in a row. */
static inline guint
lw_cells_run_length (LwCells cells, guint start)
{
  LwCell next = cells.items[start];
  guint end = start;

  for (; end < cells.len && lw_cell_equal (cells.items[end], next); end++)
    next.x++;
  return end - start;
}

/* The player is the first of every cast, even on a level that places none. */
#define LW_PLAYER 0
#define LW_NOBODY (-1)

typedef enum
{
  LW_ACTION_WAIT,
  LW_ACTION_STEP,
  LW_ACTION_STRIKE,
  LW_ACTION_SHOOT,
  LW_ACTION_CAST,
  LW_ACTION_OPEN,
  LW_ACTION_CLOSE,
  LW_ACTION_HIDE,
  LW_ACTION_SHOUT,
  LW_ACTION_ATTACK,
  LW_ACTION_OTHER, /* one of another program's own */
  LW_N_ACTIONS,
} LwActionType;

typedef struct
{
  LwActionType type;
  LwCell at;  /* the cell that it acts on: its own, for a wait; off the map, for a step that way */
  int target; /* strike, shoot, attack */
  int spell;  /* cast; for another program's action, its name is listed as a spell's */
} LwAction;

typedef enum
{
  LW_OUTCOME_WAITED,
  LW_OUTCOME_REFUSED,
  LW_OUTCOME_MOVED,
  LW_OUTCOME_BLOW, /* queued, to land after all have moved */
  LW_OUTCOME_HIT,  /* a blow that lands at once */
  LW_OUTCOME_SHOT,
  LW_OUTCOME_CAST,
  LW_OUTCOME_OPENED,
  LW_OUTCOME_CLOSED,
  LW_OUTCOME_HID,
  LW_OUTCOME_SHOUTED,
  LW_OUTCOME_OTHER, /* one of another program's own, which the `refusal` may put in words */
  LW_N_OUTCOMES,
} LwOutcome;

/* An action, and what came of it. */
typedef struct
{
  LwAction action;
  LwOutcome outcome;
  LwReason refusal;
  LwCells path; /* the cells that it means to enter, each a step from the one before */
  LwCells area; /* the cells that a spell covers */
} LwDeed;

typedef enum
{
  LW_VERDICT_NOT_REACHED,
  LW_VERDICT_GUARD_FAILED,
  LW_VERDICT_DECLINED,
  LW_VERDICT_FIRED,
  LW_N_VERDICTS,
} LwVerdictType;

typedef struct
{
  int clause; /* an index into the rule's clauses */
  LwValue seen;
  LwValue wanted;
} LwFailure;

typedef struct
{
  LwVerdictType type;
  LwReason reason;              /* declined, fired */
  LW_LIST (LwFailure) failures; /* guard failed */
} LwVerdict;

typedef enum
{
  LW_PHASE_RULES,
  LW_PHASE_AFTER_MOVES,
  LW_N_PHASES,
} LwPhase;

/* How an action was chosen. */
typedef struct
{
  LwPhase phase;
  int rule_set;
  int override;                 /* the mind override that named the rule set, or -1 */
  int rule;                     /* the one that fired, or -1 */
  LW_LIST (LwVerdict) verdicts; /* one for each rule of the phase */
  LW_LIST (LwValue) percept;    /* one for each field */
  LW_LIST (LwValue) items;      /* the contents of the fields that are lists, in field order */
} LwThought;

typedef enum
{
  LW_GATE_DEAD,
  LW_GATE_ASLEEP,
  LW_GATE_PETRIFIED,
  LW_GATE_ENERGY,
  LW_N_GATES,
} LwGate;

/* Each as JSON and SQL spell it; NULL-terminated. */
extern const char *const lw_action_names[LW_N_ACTIONS + 1];
extern const char *const lw_outcome_names[LW_N_OUTCOMES + 1];
extern const char *const lw_verdict_names[LW_N_VERDICTS + 1];
extern const char *const lw_phase_names[LW_N_PHASES + 1];
extern const char *const lw_gate_names[LW_N_GATES + 1];

static inline gboolean
lw_action_has_target (LwActionType type)
{
  return type == LW_ACTION_STRIKE || type == LW_ACTION_SHOOT || type == LW_ACTION_ATTACK;
}

static inline gboolean
lw_action_has_name (LwActionType type)
{
  return type == LW_ACTION_CAST || type == LW_ACTION_OTHER;
}

static inline gboolean
lw_outcome_has_reason (LwOutcome outcome)
{
  return outcome == LW_OUTCOME_REFUSED || outcome == LW_OUTCOME_OTHER;
}
