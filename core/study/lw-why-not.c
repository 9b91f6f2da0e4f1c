#include "core/study/lw-why-not.h"

#include "core/study/lw-words.h"

#include <glib/gi18n.h>

/* How the rule that fired compares one way with another. */
typedef enum
{
  MEASURE_NONE,
  MEASURE_COST,
  MEASURE_STEPS,
} Measure;

static Measure
find_measure (const LwHindsight *past)
{
  const LwReason *motive = lw_hindsight_get_motive (past);

  if (motive == NULL || past->land == NULL || past->record->deed.action.type != LW_ACTION_STEP)
    return MEASURE_NONE;

  switch (motive->code)
    {
    case LW_REASON_TO_FOE:
    case LW_REASON_TO_LAST_SEEN:
    case LW_REASON_TO_HOME:
    case LW_REASON_TO_AIM:
    case LW_REASON_TO_AIM_AT_MEMORY:
    case LW_REASON_TO_COVER:
    case LW_REASON_TO_CONTAINER:
    case LW_REASON_TO_WAYPOINT:
    case LW_REASON_ON_ROUNDS:
      return MEASURE_COST;
    case LW_REASON_WALK_FOUND:
      return MEASURE_STEPS;
    default:
      return MEASURE_NONE;
    }
}

static const LwPlacement *
get_placement (const LwHindsight *past)
{
  return &past->model->level.actors.items[past->record->actor];
}

static const LwMobility *
get_mobility (const LwHindsight *past)
{
  return lw_land_get_mobility (past->land, get_placement (past));
}

static guint32
count_steps (const LwHindsight *past, LwCell from, LwWalkGoal goal, LwCell to, int slack)
{
  if (lw_cell_distance (from, to) <= slack)
    return 0;
  return lw_walker_find (past->land->walker, &get_mobility (past)->legs, from, goal,
                         past->land->path)
             ? past->land->path->len
             : LW_UNREACHED;
}

/* The least that it takes to get from @from to within @slack of @to. */
static guint32
measure_leg (const LwHindsight *past, LwCell from, LwCell to, int slack)
{
  if (find_measure (past) == MEASURE_STEPS)
    return count_steps (past, from, (LwWalkGoal){ to, slack }, to, slack);
  return lw_field_approach (lw_atlas_field (past->land->atlas, get_mobility (past), to), from);
}

/* The whole way to its goal by @cell, on which it can stand; by one step if that is a neighbour. */
static guint32
measure_way_by (const LwHindsight *past, LwCell cell)
{
  const LwRuleInfo *rule = lw_trace_header_fired (past->header, &past->record->thought);
  gboolean stops_short = g_str_equal (rule->primitive, lw_primitive_names[LW_PRIMITIVE_HEEL]);
  LwCell goal = lw_hindsight_get_motive (past)->at;
  LwCell at = past->record->at;
  guint32 there = lw_cell_distance (at, cell) == 1 ? 1 : measure_leg (past, at, cell, 0);
  guint32 onward = measure_leg (past, cell, goal, stops_short);

  if (there == LW_UNREACHED || onward == LW_UNREACHED)
    return LW_UNREACHED;

  /* A leg counts 1 for its last cell, whatever lies there. */
  if (find_measure (past) == MEASURE_COST && !lw_cell_equal (cell, goal))
    there += lw_land_cost (past->land, get_mobility (past), cell) - 1;
  return there + onward;
}

static LwReason
check_ground (const LwHindsight *past, LwCell cell)
{
  const LwRecord *record = past->record;
  const LwTerrain *terrain = lw_land_terrain_at (past->land, cell);
  const LwMobility *mobility = get_mobility (past);

  if (lw_land_cost (past->land, mobility, cell) == 0)
    return (LwReason){ LW_REASON_CANNOT_STAND, cell, .name = terrain->def.symbol };
  if (lw_grid_across_corner (past->land->grid, record->at, cell))
    return (LwReason){ LW_REASON_ILLEGAL_DIAGONAL, cell };
  if (past->model->rule_sets.items[record->thought.rule_set].leashed
      && terrain->leash == LW_LEASH_OUTSIDE
      && lw_land_terrain_at (past->land, record->at)->leash == LW_LEASH_INSIDE)
    return (LwReason){ LW_REASON_LEASH, cell, .name = terrain->def.symbol };
  if (lw_cell_distance (record->at, cell) == 1
      && !(mobility->legs.directions & 1 << lw_direction_of (lw_cell_subtract (cell, record->at))))
    return (LwReason){ LW_REASON_MOVEMENT_SHAPE, cell };
  return (LwReason){ LW_REASON_NONE };
}

LwReason
lw_why_not_find_obstacle (const LwHindsight *past, LwCell cell)
{
  const LwRecord *record = past->record;
  int occupant = lw_frame_actor_at (past->frame, cell);
  LwReason reason = { LW_REASON_NONE };

  if (record->kind != LW_RECORD_DECISION || lw_cell_equal (cell, record->at))
    return reason;
  if (lw_cell_equal (cell, record->deed.action.at))
    return record->deed.outcome == LW_OUTCOME_REFUSED ? record->deed.refusal : reason;

  if (past->land != NULL)
    reason = check_ground (past, cell);
  if (reason.code == LW_REASON_NONE && occupant != LW_NOBODY
      && lw_cell_distance (record->at, cell) == 1)
    return (LwReason){ LW_REASON_OCCUPIED, cell, occupant };
  if (reason.code == LW_REASON_NONE && lw_hindsight_read (past, LW_FIELD_PINNED) > 0)
    return (LwReason){ LW_REASON_PINNED };
  return reason;
}

guint
lw_why_not_find_ties (const LwHindsight *past)
{
  guint ties = 0;

  if (past->land == NULL || find_measure (past) == MEASURE_NONE)
    return 0;
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    {
      LwCell cell = lw_cell_add (past->record->at, lw_direction_steps[d]);

      if (lw_grid_contains (past->land->grid, cell)
          && !lw_cell_equal (cell, past->record->deed.action.at)
          && lw_why_not_find_obstacle (past, cell).code == LW_REASON_NONE
          && measure_way_by (past, cell) == (guint32) lw_hindsight_get_motive (past)->value)
        ties |= 1 << d;
    }
  return ties;
}

static char *
describe_tie_break (const LwHindsight *past, const char *rivals)
{
  LwCell chosen = past->record->deed.action.at;
  if (find_measure (past) == MEASURE_STEPS)
    return g_strdup_printf (
        _ ("A way by %s is as short, but the walk tries directions in a fixed order, and found %d,%d first."),
        rivals, chosen.x, chosen.y);
  return g_strdup_printf (
      get_placement (past)->hand == LW_HAND_LEFT
          ? _ (
              "A way by %s costs the same, but its left hand chose %d,%d, the first anticlockwise from its goal.")
          : _ (
              "A way by %s costs the same, but its right hand chose %d,%d, the first clockwise from its goal."),
      rivals, chosen.x, chosen.y);
}

/* Names the steps that tied and what decided between them; NULL if there were none. */
static char *
describe_tie (const LwHindsight *past)
{
  g_autoptr (GString) rivals = g_string_new (NULL);
  guint ties = lw_why_not_find_ties (past);

  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    if (ties & 1 << d)
      {
        LwCell cell = lw_cell_add (past->record->at, lw_direction_steps[d]);

        g_string_append_printf (rivals, "%s%d,%d", rivals->len > 0 ? _ (" or ") : "", cell.x,
                                cell.y);
      }
  return ties != 0 ? describe_tie_break (past, rivals->str) : NULL;
}

char *
lw_why_not_remark (const LwHindsight *past, int rule)
{
  const LwThought *thought = &past->record->thought;

  if (thought->verdicts.items[rule].type == LW_VERDICT_NOT_REACHED)
    return g_strdup_printf (_ ("“%s” comes earlier and fired, so this rule was not asked."),
                            lw_trace_header_fired (past->header, thought)->name);
  return rule == thought->rule ? describe_tie (past) : NULL;
}

static char *
compare_ways (const LwHindsight *past, LwCell cell)
{
  const LwReason *motive = lw_hindsight_get_motive (past);
  g_autofree char *place = g_strdup_printf ("%d,%d", cell.x, cell.y);
  guint32 way = measure_way_by (past, cell);
  int more = (int) way - motive->value;

  if (way == LW_UNREACHED)
    return g_strdup_printf (_ ("No way leads by %s to its goal at %d,%d."), place, motive->at.x,
                            motive->at.y);
  if (more < 0)
    return g_strdup_printf (_ ("A way by %s costs %d less, but a friend blocks its first step."),
                            place, -more);
  if (more == 0 && lw_cell_distance (past->record->at, cell) == 1)
    return describe_tie_break (past, place);
  if (more == 0)
    return g_strdup_printf (_ ("A way by %s is just as good, and lost a tie between equal steps."),
                            place);
  return g_strdup_printf (
      find_measure (past) == MEASURE_COST
          ? ngettext ("A way by %s to %d,%d costs %d more: %u against %d.",
                      "A way by %s to %d,%d costs %d more: %u against %d.", more)
          : ngettext ("A way by %s to %d,%d is %d step longer: %u against %d.",
                      "A way by %s to %d,%d is %d steps longer: %u against %d.", more),
      place, motive->at.x, motive->at.y, more, way, motive->value);
}

/* NULL unless it stepped to @cell, or means to. */
static char *
describe_own_way (const LwHindsight *past, LwCell cell)
{
  const LwDeed *deed = &past->record->deed;
  g_autofree char *tie = NULL;

  if (deed->outcome == LW_OUTCOME_MOVED && lw_cell_equal (cell, deed->action.at))
    {
      tie = describe_tie (past);
      return g_strjoin (" ", _ ("It did step there."), tie, NULL);
    }
  for (guint i = 1; i < deed->path.len; i++)
    if (lw_cell_equal (cell, deed->path.items[i]))
      return g_strdup_printf (_ ("It is heading there: that is step %u of its path."), i + 1);
  if (find_measure (past) != MEASURE_NONE
      && lw_cell_equal (cell, lw_hindsight_get_motive (past)->at))
    return g_strdup (_ ("It is heading there: that is its goal."));
  return NULL;
}

static char *
describe_other_plan (const LwHindsight *past)
{
  const LwThought *thought = &past->record->thought;
  const LwRuleInfo *rule = lw_trace_header_fired (past->header, thought);
  g_autofree char *why = NULL;

  if (rule == NULL)
    return g_strdup (_ ("No rule fired, so it went nowhere."));

  why = lw_words_verdict (past->header, thought, thought->rule);
  return g_strdup_printf (past->record->deed.action.type == LW_ACTION_STEP
                              ? _ ("“%s” fired, and sent it another way: %s.")
                              : _ ("“%s” fired, and took no step: %s."),
                          rule->name, why);
}

char *
lw_why_not_here (const LwHindsight *past, LwCell cell)
{
  LwReason obstacle = lw_why_not_find_obstacle (past, cell);
  g_autofree char *words = NULL;

  if (past->record->kind == LW_RECORD_INPUT)
    return g_strdup (_ ("The player goes where the script or the playtest says."));
  if (past->record->kind == LW_RECORD_GATE)
    return lw_words_record (past->header, past->frame->turn, past->seq);
  if (lw_cell_equal (cell, past->record->at))
    return g_strdup (_ ("It stood there when it decided."));

  if (obstacle.code != LW_REASON_NONE)
    {
      words = lw_words_reason (past->header, &obstacle);
      return g_strdup_printf (lw_cell_equal (cell, past->record->deed.action.at)
                                  ? _ ("It tried, but %s.")
                                  : _ ("It could not: %s."),
                              words);
    }
  words = describe_own_way (past, cell);
  if (words != NULL)
    return g_steal_pointer (&words);
  if (past->land == NULL || find_measure (past) == MEASURE_NONE)
    return describe_other_plan (past);

  /* Each cell that is asked about has a field of its own, which would otherwise pile up. */
  lw_atlas_begin_turn (past->land->atlas);
  return compare_ways (past, cell);
}
