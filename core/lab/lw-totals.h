/* What a sweep found, as rows of counts. Counts add, so totals merge in any order to the same rows.
 */
#pragma once

#include "core/base/lw-cell.h"

#define LW_N_LABELS 4

/* Counts stop here, where a JSON reader that keeps doubles is still exact. */
#define LW_MAX_COUNT ((G_GINT64_CONSTANT (1) << 53) - 1)

/* Each says which parts of a row's key it uses; the others are NULL, LW_NO_CELL or 0. */
typedef enum
{
  LW_TABLE_OUTCOMES,    /* runs: label "won", "died" or "unfinished" */
  LW_TABLE_TURNS,       /* runs: that label, and the number of their last turn */
  LW_TABLE_DAMAGE,      /* hit points that the player lost: labels source and cause */
  LW_TABLE_KILLERS,     /* deaths of the player: labels source and cause */
  LW_TABLE_DEATH_MAP,   /* deaths: a cell, and the label "player" or "monster" for the victim */
  LW_TABLE_DAMAGE_MAP,  /* hit points lost: likewise */
  LW_TABLE_TRAFFIC_MAP, /* steps onto a cell: likewise */
  LW_TABLE_COVERAGE,    /* verdicts: labels rule set, rule, verdict, and the reason's name or the
                         * failed clause; the number is the rule's index, with the `after_moves`
                         * following the `rules`. A rule that never fired has a "fired" row of 0. */
  LW_TABLE_FINDINGS,    /* runs that show it: labels detector, monster, rule and detail */
  LW_TABLE_FREE_KILLS,  /* 1: a cell, and the label of a monster that is hurt from it for free */
  LW_N_TABLES,
} LwTable;

/* As JSON, CSV and SQL spell them; NULL-terminated. */
extern const char *const lw_table_names[LW_N_TABLES + 1];

/* The first moment that counted toward a row, by seed and then by turn. A row of 0 has none. */
typedef struct
{
  gint64 seed;
  int turn;
  const char *actor; /* an id */
  LwCell at;         /* where that actor was */
} LwWitness;

typedef struct
{
  LwTable table;
  const char *labels[LW_N_LABELS];
  LwCell at;
  int number;

  gint64 count;
  LwWitness witness;
} LwTotal;

typedef struct _LwTotals LwTotals;

LwTotals *lw_totals_new (void);
void lw_totals_free (LwTotals *totals);

/* Adds @row to the one with the same key. It copies the texts. */
void lw_totals_add (LwTotals *totals, const LwTotal *row);
void lw_totals_merge (LwTotals *totals, const LwTotals *more);

/* The row with the key of @row, or NULL. */
const LwTotal *lw_totals_find (const LwTotals *totals, const LwTotal *row);

/* The LwTotal rows of @table, in the order of their keys. They last as long as @totals does. */
GPtrArray *lw_totals_list (const LwTotals *totals, LwTable table);

typedef struct
{
  gint64 runs, wins;
  double rate, low, high; /* from 0 to 1, with its 95% Wilson interval */
} LwWinRate;

LwWinRate lw_totals_win_rate (const LwTotals *totals);

typedef struct
{
  gint64 runs;
  int fewest, median, most; /* of two middle runs, the shorter is the median */
} LwTurnSpread;

/* How long the runs with this @outcome lasted. */
LwTurnSpread lw_totals_turns (const LwTotals *totals, const char *outcome);

#define LW_WON "won"
#define LW_DIED "died"
#define LW_UNFINISHED "unfinished"

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTotals, lw_totals_free)
