#include "core/study/lw-breakpoint.h"

#include "core/mind/lw-think.h"

#include <glib/gi18n.h>

/* A breakpoint in the numbers of one header. */
typedef struct
{
  const LwBreakpoint *point;
  int actor;
  int rule_set;
  LwClauses clauses;
} Bound;

LwBreakpoint *
lw_breakpoint_new (LwBreakKind kind)
{
  LwBreakpoint *point = g_rc_box_new0 (LwBreakpoint);

  point->kind = kind;
  point->enabled = TRUE;
  point->clauses = g_ptr_array_new_with_free_func (g_free);
  return point;
}

LwBreakpoint *
lw_breakpoint_ref (LwBreakpoint *point)
{
  return g_rc_box_acquire (point);
}

static void
clear_point (gpointer data)
{
  LwBreakpoint *point = data;

  g_free (point->actor);
  g_free (point->rule_set);
  g_free (point->rule);
  g_free (point->floor);
  g_ptr_array_unref (point->clauses);
}

void
lw_breakpoint_unref (LwBreakpoint *point)
{
  g_rc_box_release_full (point, clear_point);
}

char *
lw_breakpoint_name_floor (const LwTraceHeader *header)
{
  return header->level != NULL ? g_strdup (header->level) : g_strdup_printf ("%d", header->depth);
}

static int
find_field (const LwFieldInfo *fields, guint n_fields, const char *name)
{
  for (guint i = 0; i < n_fields; i++)
    if (g_strcmp0 (fields[i].name, name) == 0)
      return (int) i;
  return -1;
}

static gboolean
split_clause (const char *text, const LwFieldInfo *fields, guint n_fields, LwArena *arena,
              LwClause *clause)
{
  g_auto (GStrv) words = g_strsplit (text, " ", 3);
  guint n_words = g_strv_length (words);
  gboolean negated = n_words == 2 && g_str_equal (words[0], "not");
  int field = find_field (fields, n_fields, words[negated]);

  *clause = (LwClause){ .field = MAX (field, 0),
                        .test = negated ? LW_TEST_NOT_SET : LW_TEST_SET,
                        .other = -1,
                        .operand = "" };
  if (field < 0 || n_words < 3)
    return field >= 0 && (negated || n_words == 1);
  clause->operand = lw_arena_strdup (arena, words[2]);
  if (!lw_field_type_is_name (lw_field_compared_type (&fields[field])))
    clause->other = find_field (fields, n_fields, words[2]);
  for (clause->test = LW_TEST_LESS; clause->test < LW_N_TESTS; clause->test++)
    if (g_str_equal (lw_test_signs[clause->test], words[1]))
      return TRUE;
  return FALSE;
}

gboolean
lw_breakpoint_split_clauses (const LwBreakpoint *point, const LwFieldInfo *fields, guint n_fields,
                             LwArena *arena, LwClauses *clauses)
{
  lw_list_init (*clauses, arena, point->clauses->len);
  for (guint i = 0; i < clauses->len; i++)
    if (!split_clause (point->clauses->pdata[i], fields, n_fields, arena, &clauses->items[i]))
      return FALSE;
  return TRUE;
}

static gboolean
bind_literal (LwClause *clause, const LwTraceHeader *header)
{
  LwFieldType type = lw_field_compared_type (&header->fields.items[clause->field]);

  if (lw_test_signs[clause->test] == NULL || clause->other >= 0)
    return TRUE;
  if (type == LW_FIELD_TYPE_FLAG)
    {
      clause->literal = g_str_equal (clause->operand, "true");
      return clause->literal || g_str_equal (clause->operand, "false");
    }
  if (!lw_field_type_is_name (type))
    return g_ascii_string_to_signed (clause->operand, 10, -G_MAXINT64, G_MAXINT64, &clause->literal,
                                     NULL);
  for (clause->literal = 0; clause->literal < header->symbols.len; clause->literal++)
    if (g_str_equal (header->symbols.items[clause->literal], clause->operand))
      return TRUE;
  return FALSE;
}

static char *
bind_clauses (Bound *bound, const LwTraceHeader *header, LwArena *arena)
{
  if (!lw_breakpoint_split_clauses (bound->point, header->fields.items, header->fields.len, arena,
                                    &bound->clauses))
    return g_strdup (_ ("One of its clauses tests nothing that this run records."));
  for (guint i = 0; i < bound->clauses.len; i++)
    if (!bind_literal (&bound->clauses.items[i], header))
      return g_strdup_printf (_ ("Nothing here is called “%s”."), bound->clauses.items[i].operand);
  return NULL;
}

static gboolean
has_rule (const LwRuleSetInfo *set, const char *name)
{
  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    for (guint i = 0; i < set->phases[phase].len; i++)
      if (g_str_equal (set->phases[phase].items[i].name, name))
        return TRUE;
  return FALSE;
}

static char *
bind_rule (Bound *bound, const LwTraceHeader *header)
{
  const LwBreakpoint *point = bound->point;

  for (; bound->rule_set < (int) header->rule_sets.len; bound->rule_set++)
    {
      const LwRuleSetInfo *set = &header->rule_sets.items[bound->rule_set];

      if (g_str_equal (set->name, point->rule_set) && has_rule (set, point->rule))
        return NULL;
    }
  return g_strdup_printf (_ ("There is no rule “%s” in “%s” here."), point->rule, point->rule_set);
}

static char *
check_cell (const LwBreakpoint *point, const LwTraceHeader *header)
{
  g_autofree char *floor = lw_breakpoint_name_floor (header);

  if (!g_str_equal (floor, point->floor))
    return g_strdup_printf (_ ("It is on another level (%s)."), point->floor);
  if (point->cell.x >= header->width || point->cell.y >= header->height)
    return g_strdup (_ ("The cell is off the map."));
  return NULL;
}

/* Returns the fault, if there is one. */
static char *
bind (Bound *bound, const LwBreakpoint *point, const LwTraceHeader *header, LwArena *arena)
{
  *bound = (Bound){ point, point->actor != NULL ? lw_trace_header_find_actor (header, point->actor)
                                                : LW_NOBODY };
  if (point->actor != NULL && bound->actor == LW_NOBODY)
    return g_strdup_printf (_ ("There is no actor “%s” here."), point->actor);
  if (point->kind == LW_BREAK_RULE)
    return bind_rule (bound, header);
  if (point->kind == LW_BREAK_CELL)
    return check_cell (point, header);
  return bind_clauses (bound, header, arena);
}

char *
lw_breakpoint_find_fault (const LwBreakpoint *point, const LwTraceHeader *header)
{
  g_autoptr (LwArena) arena = lw_arena_create ();
  Bound bound;

  return bind (&bound, point, header, arena);
}

static gboolean
matches_event (const LwBreakpoint *point, const LwRecord *record)
{
  if (point->kind == LW_BREAK_DEATH)
    return record->event.type == LW_EVENT_DEATH;
  return point->kind == LW_BREAK_CELL && record->event.type == LW_EVENT_DISPLACED
         && lw_cell_equal (record->at, point->cell);
}

static gboolean
matches (const Bound *bound, const LwTraceHeader *header, const LwRecord *record)
{
  const LwBreakpoint *point = bound->point;
  const LwThought *thought = &record->thought;
  const LwDeed *deed = &record->deed;

  if (record->kind == LW_RECORD_GATE || record->actor == LW_NOBODY
      || (point->actor != NULL && record->actor != bound->actor))
    return FALSE;
  if (record->kind == LW_RECORD_EVENT)
    return matches_event (point, record);
  if (point->kind == LW_BREAK_REFUSAL)
    return deed->outcome == LW_OUTCOME_REFUSED && deed->action.type == LW_ACTION_STEP;
  if (point->kind == LW_BREAK_CELL)
    return deed->outcome == LW_OUTCOME_MOVED && lw_cell_equal (deed->action.at, point->cell);
  if (record->kind != LW_RECORD_DECISION)
    return FALSE;
  if (point->kind == LW_BREAK_RULE)
    return thought->rule_set == bound->rule_set && thought->rule >= 0
           && g_str_equal (lw_trace_header_fired (header, thought)->name, point->rule);
  return point->kind == LW_BREAK_CLAUSES
         && lw_clauses_hold (&bound->clauses, thought->percept.items);
}

GArray *
lw_breakpoints_find_hits (const GPtrArray *points, const LwTraceHeader *header, const LwTurn *turn)
{
  g_autoptr (LwArena) arena = lw_arena_create ();
  Bound *bound = lw_arena_new (arena, Bound, points->len);
  GArray *hits = g_array_new (FALSE, FALSE, sizeof (LwHit));
  guint n_bound = 0;

  for (guint i = 0; i < points->len; i++)
    {
      const LwBreakpoint *point = points->pdata[i];
      g_autofree char *fault = bind (&bound[n_bound], point, header, arena);

      n_bound += point->enabled && fault == NULL;
    }
  for (guint seq = 0; seq < turn->records.len; seq++)
    for (guint i = 0; i < n_bound; i++)
      if (matches (&bound[i], header, &turn->records.items[seq]))
        {
          g_array_append_vals (hits, &(LwHit){ seq, bound[i].point }, 1);
          break;
        }
  return hits;
}
