#include "core/store/lw-decision-rows.h"

/* Most of the cost of an INSERT is the same for one row as for many. */
#define BATCH_ROWS 100

/* The columns of the `decision` table, after `trace`. */
#define N_COLUMNS 8

typedef struct
{
  int values[N_COLUMNS];
} Row;

struct _LwDecisionRows
{
  LwLibrary *library;
  gint64 trace;
  int first_actor; /* of this floor: actors and choices are numbered through the trace */
  int n_actors, n_choices;
  int *no_rule_choices; /* by rule set and phase; the choices for its rules follow each */
  sqlite3_stmt *insert_batch;
  Row pending[BATCH_ROWS];
  int n_pending;
  gint64 count;
};

static void
add_actors (LwDecisionRows *rows, const LwTraceHeader *header)
{
  g_autoptr (sqlite3_stmt) insert = lw_sql_prepare (
      rows->library, "INSERT INTO actor (trace, number, name, monster) VALUES (?, ?, ?, ?)", NULL);

  rows->first_actor = rows->n_actors;
  for (guint i = 0; i < header->cast.len; i++, rows->n_actors++)
    {
      const LwActorInfo *actor = &header->cast.items[i];

      lw_sql_rerun (rows->library, insert,
                    LW_SQL_VALUES (LW_SQL_INT (rows->trace), LW_SQL_INT (rows->n_actors),
                                   LW_SQL_TEXT (actor->id), LW_SQL_TEXT (actor->name)));
    }
}

/* A choice is a rule set, a phase, and the rule that fired or none. */
static void
add_choices (LwDecisionRows *rows, const LwTraceHeader *header)
{
  g_autoptr (sqlite3_stmt) insert = lw_sql_prepare (
      rows->library,
      "INSERT INTO choice (trace, number, phase, rule_set, rule) VALUES (?, ?, ?, ?, ?)", NULL);

  rows->no_rule_choices = g_renew (int, rows->no_rule_choices,
                                   LW_N_PHASES *(gsize) header->rule_sets.len);
  for (guint i = 0; i < header->rule_sets.len * LW_N_PHASES; i++)
    {
      const LwRuleSetInfo *set = &header->rule_sets.items[i / LW_N_PHASES];
      guint phase = i % LW_N_PHASES;

      rows->no_rule_choices[i] = rows->n_choices;
      for (int rule = -1; rule < (int) set->phases[phase].len; rule++, rows->n_choices++)
        {
          const char *name = rule >= 0 ? set->phases[phase].items[rule].name : NULL;

          lw_sql_rerun (rows->library, insert,
                        LW_SQL_VALUES (LW_SQL_INT (rows->trace), LW_SQL_INT (rows->n_choices),
                                       LW_SQL_TEXT (lw_phase_names[phase]), LW_SQL_TEXT (set->name),
                                       LW_SQL_TEXT (name)));
        }
    }
}

static sqlite3_stmt *
prepare_insert (LwDecisionRows *rows, int n_rows)
{
  g_autoptr (GString) sql = g_string_new (
      "INSERT OR FAIL INTO decision (trace, turn, seq, actor, choice, action, outcome, x, y) VALUES");

  for (int i = 0; i < n_rows; i++)
    g_string_append_printf (sql, "%s (?1, ?, ?, ?, ?, ?, ?, ?, ?)", i > 0 ? "," : "");
  return lw_sql_prepare (rows->library, sql->str, LW_SQL_VALUES (LW_SQL_INT (rows->trace)));
}

static void
flush (LwDecisionRows *rows, sqlite3_stmt *insert)
{
  int parameter = 2;

  for (int i = 0; i < rows->n_pending && rows->library->failure == NULL; i++)
    for (int column = 0; column < N_COLUMNS; column++)
      sqlite3_bind_int (insert, parameter++, rows->pending[i].values[column]);
  lw_sql_step (rows->library, insert);
  rows->count += rows->n_pending;
  rows->n_pending = 0;
}

LwDecisionRows *
lw_decision_rows_begin (LwLibrary *library, gint64 trace)
{
  LwDecisionRows *rows = g_new0 (LwDecisionRows, 1);

  rows->library = library;
  rows->trace = trace;
  rows->insert_batch = prepare_insert (rows, BATCH_ROWS);
  return rows;
}

static Row
make_row (const LwDecisionRows *rows, int turn, int seq, const LwRecord *record)
{
  const LwThought *thought = &record->thought;
  int choice = rows->no_rule_choices[thought->rule_set * LW_N_PHASES + thought->phase] + 1
               + thought->rule;

  return (Row){ { turn, seq, rows->first_actor + record->actor, choice,
                  (int) record->deed.action.type, (int) record->deed.outcome, record->at.x,
                  record->at.y } };
}

void
lw_decision_rows_add (LwDecisionRows *rows, const LwTraceHeader *header, const LwTurn *turn)
{
  if (turn->number == header->first_turn)
    {
      add_actors (rows, header);
      add_choices (rows, header);
    }
  for (guint seq = 0; seq < turn->records.len; seq++)
    {
      if (turn->records.items[seq].kind != LW_RECORD_DECISION)
        continue;

      rows->pending[rows->n_pending++] = make_row (rows, turn->number, (int) seq,
                                                   &turn->records.items[seq]);
      if (rows->n_pending == BATCH_ROWS)
        flush (rows, rows->insert_batch);
    }
}

gint64
lw_decision_rows_end (LwDecisionRows *rows)
{
  gint64 count;

  if (rows->n_pending > 0)
    {
      g_autoptr (sqlite3_stmt) insert_rest = prepare_insert (rows, rows->n_pending);

      flush (rows, insert_rest);
    }
  count = rows->count;
  sqlite3_finalize (rows->insert_batch);
  g_free (rows->no_rule_choices);
  g_free (rows);
  return count;
}
