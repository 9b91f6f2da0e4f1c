#include "core/study/lw-evidence.h"

#include "core/grid/lw-line.h"
#include "core/mind/lw-footprint.h"
#include "core/study/lw-why-not.h"
#include "core/study/lw-words.h"

#include <glib/gi18n.h>

/* How far from the refused step a leash's edge is followed. */
#define LEASH_REACH 24

typedef struct
{
  const LwHindsight *past;
  LwCell self;
  GArray *clues;
} Case;

static void
clear_clue (gpointer data)
{
  g_free (((LwClue *) data)->label);
}

static Case
open_case (const LwHindsight *past)
{
  Case c = { past, past->record->at, g_array_new (FALSE, FALSE, sizeof (LwClue)) };

  g_array_set_clear_func (c.clues, clear_clue);
  return c;
}

static gboolean
is_on_map (const Case *c, LwCell cell)
{
  return lw_cell_within (cell, c->past->header->width, c->past->header->height);
}

static void
add (const Case *c, LwClueType type, LwCell at, const char *label)
{
  if (is_on_map (c, at))
    g_array_append_vals (c->clues, &(LwClue){ type, c->self, at, 0, g_strdup (label) }, 1);
}

static void
add_range (const Case *c, LwCell center, LwValue radius, const char *name)
{
  if (is_on_map (c, center) && radius >= 0 && radius <= LW_MAX_MAP_SIDE)
    g_array_append_vals (c->clues,
                         &(LwClue){ LW_CLUE_RANGE, center, center, (int) radius,
                                    g_strdup_printf ("%s %d", name, (int) radius) },
                         1);
}

static void
add_distance (const Case *c, LwCell to)
{
  g_autofree char *label = g_strdup_printf (_ ("%d away"), lw_cell_distance (c->self, to));

  add (c, LW_CLUE_LINE, to, NULL);
  add (c, LW_CLUE_PLACE, to, label);
}

static LwCell
read_cell (const Case *c, LwFieldId field)
{
  LwValue value = lw_hindsight_read (c->past, field);

  return value != LW_ABSENT ? lw_value_to_cell (value) : LW_NO_CELL;
}

static const LwTerrainInfo *
terrain_at (const Case *c, LwCell cell)
{
  const LwTraceHeader *header = c->past->header;

  return &header->terrains.items[c->past->frame->cells[cell.y * header->width + cell.x]];
}

static LwCell
find_nearest_foe (const Case *c)
{
  const LwTraceHeader *header = c->past->header;
  int field = lw_trace_header_find_field (header, LW_FIELD_FOES);

  if (lw_hindsight_read (c->past, LW_FIELD_FOES) <= 0)
    return LW_NO_CELL;
  return c->past->frame
      ->actors[*lw_thought_items (&c->past->record->thought, header->fields.items, field)]
      .at;
}

/* Whom it perceives, or else what lies between it and the player. */
static void
add_sight (const Case *c)
{
  LwCell foe = find_nearest_foe (c);
  LwCell player = c->past->frame->actors[LW_PLAYER].at;
  LwLine line;

  add_range (c, c->self, lw_hindsight_read (c->past, LW_FIELD_SIGHT), _ ("sight"));
  add_range (c, c->self, lw_hindsight_read (c->past, LW_FIELD_NOTICE_RANGE), _ ("notices within"));
  if (lw_cell_is_set (foe))
    add_distance (c, foe);
  if (lw_cell_is_set (foe) || !is_on_map (c, player) || lw_cell_equal (player, c->self)
      || lw_hindsight_read (c->past, LW_FIELD_ALLY) > 0)
    return;

  add_distance (c, player);
  for (line = lw_line_begin (c->self, player);
       lw_line_next (&line) && !lw_cell_equal (line.at, player);)
    if (terrain_at (c, line.at)->blocks & LW_BLOCKS_SIGHT)
      {
        add (c, LW_CLUE_CULPRIT, line.at, terrain_at (c, line.at)->name);
        break;
      }
}

static void
add_footprint (const Case *c, const char *name, LwCell target)
{
  int index = c->past->model != NULL ? lw_model_find (c->past->model, LW_KIND_SPELL, name) : -1;
  const LwSpell *spell = index >= 0 ? &c->past->model->spells.items[index] : NULL;
  g_autoptr (GArray) cells = lw_cell_array_new ();

  if (spell == NULL || !is_on_map (c, target))
    return;

  /* A careful caster reckons with a second strike, which lands wider than the first. */
  if (spell->footprint == LW_FOOTPRINT_LINE)
    lw_footprint_list (c->past->land->grid, spell, c->self, target, cells);
  lw_grid_list_blast (c->past->land->grid, target,
                      spell->spread + (spell->footprint == LW_FOOTPRINT_BLAST ? spell->radius : 0),
                      cells);
  for (guint i = 0; i < cells->len; i++)
    add (c, LW_CLUE_AREA, g_array_index (cells, LwCell, i), NULL);
}

static gboolean
is_leashed_as (const Case *c, LwCell cell, LwLeash leash)
{
  return is_on_map (c, cell) && lw_land_terrain_at (c->past->land, cell)->leash == leash;
}

/* Floods its room, and marks each side of it that leads out. */
static void
add_leash (const Case *c)
{
  guint8 seen[2 * LEASH_REACH + 1][2 * LEASH_REACH + 1] = { 0 };
  g_autoptr (GArray) room = lw_cell_array_new ();

  g_array_append_val (room, c->self);
  seen[LEASH_REACH][LEASH_REACH] = TRUE;
  for (guint i = 0; c->past->model != NULL && i < room->len; i++)
    for (int d = LW_NORTH; d < LW_N_DIRECTIONS; d += 2)
      {
        LwCell inside = g_array_index (room, LwCell, i);
        LwCell next = lw_cell_add (inside, lw_direction_steps[d]);
        LwCell offset = lw_cell_subtract (next, c->self);

        if (is_leashed_as (c, next, LW_LEASH_OUTSIDE))
          g_array_append_vals (c->clues, &(LwClue){ LW_CLUE_EDGE, inside, next }, 1);
        else if (is_leashed_as (c, next, LW_LEASH_INSIDE)
                 && lw_cell_distance (next, c->self) <= LEASH_REACH
                 && !seen[offset.y + LEASH_REACH][offset.x + LEASH_REACH])
          {
            seen[offset.y + LEASH_REACH][offset.x + LEASH_REACH] = TRUE;
            g_array_append_val (room, next);
          }
      }
}

static void
add_corners (const Case *c, LwCell to)
{
  const LwCell sides[] = { { to.x, c->self.y }, { c->self.x, to.y } };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    if (is_on_map (c, sides[i]) && terrain_at (c, sides[i])->blocks & LW_BLOCKS_CORNERS)
      add (c, LW_CLUE_CULPRIT, sides[i], _ ("corner"));
}

/* Whether the reason's cell is to blame, rather than where the actor was bound. */
static gboolean
blames_cell (LwReasonCode code)
{
  switch (code)
    {
    case LW_REASON_LINE_BLOCKED:
    case LW_REASON_SIGHT_BLOCKED:
    case LW_REASON_AIM_BLOCKED:
    case LW_REASON_WOULD_HIT_PLAYER:
    case LW_REASON_FOE_OUT_OF_ELEMENT:
    case LW_REASON_NO_PATH:
    case LW_REASON_CANNOT_STAND:
    case LW_REASON_ILLEGAL_DIAGONAL:
    case LW_REASON_LEASH:
    case LW_REASON_OCCUPIED:
    case LW_REASON_QUEUED:
    case LW_REASON_MOVEMENT_SHAPE:
      return TRUE;
    default:
      return FALSE;
    }
}

/* What a reason means beyond the cell and the actor that it names, who stands at @who. */
static void
add_circumstances (const Case *c, const LwReason *reason, LwCell who)
{
  switch (reason->code)
    {
    case LW_REASON_NO_FOES:
    case LW_REASON_PLAYER_NOT_A_FOE:
      add_sight (c);
      break;
    case LW_REASON_NO_FOE_ALONGSIDE:
      add_range (c, c->self, 1, _ ("reach"));
      add_distance (c, find_nearest_foe (c));
      break;
    case LW_REASON_AT_HEEL:
      add_distance (c, read_cell (c, LW_FIELD_PLAYER_AT));
      break;
    case LW_REASON_OUT_OF_RANGE:
    case LW_REASON_IN_RANGE:
    case LW_REASON_CLEAR_SHOT:
    case LW_REASON_SPELL_IN_RANGE:
    case LW_REASON_CELL_OUT_OF_RANGE:
    case LW_REASON_NO_TARGET:
    case LW_REASON_NO_COVER:
    case LW_REASON_NOBODY_TO_HEAR:
    case LW_REASON_SHOUTING:
      add_range (c, c->self, reason->limit, _ ("range"));
      break;
    case LW_REASON_FAR_ENOUGH:
    case LW_REASON_BACKING_OFF:
    case LW_REASON_CORNERED:
      add_range (c, who, reason->limit - 1, _ ("too near within"));
      break;
    case LW_REASON_NO_AIM:
      add_range (c, reason->at, reason->value, _ ("nearest"));
      add_range (c, reason->at, reason->limit, _ ("farthest"));
      break;
    case LW_REASON_NOTHING_TO_SEARCH:
      add_range (c, reason->at, reason->limit, _ ("range"));
      break;
    case LW_REASON_IN_POSITION:
    case LW_REASON_HEADING_FOR:
      add (c, LW_CLUE_LINE, reason->at, NULL);
      break;
    case LW_REASON_WOULD_HIT_PLAYER:
      add_footprint (c, c->past->header->symbols.items[reason->name], who);
      break;
    case LW_REASON_ACROSS_CORNER:
    case LW_REASON_ILLEGAL_DIAGONAL:
      add_corners (c, reason->at);
      break;
    case LW_REASON_LEASH:
      add_leash (c);
      break;
    case LW_REASON_PINNED:
      add (c, LW_CLUE_CULPRIT, c->self, _ ("held in place"));
      break;
    case LW_REASON_GOING_UNDER:
    case LW_REASON_ALREADY_HIDDEN:
      add (c, LW_CLUE_PLACE, c->self, terrain_at (c, c->self)->name);
      break;
    default:
      break;
    }
}

static const char *
name_cell (const Case *c, const LwReason *reason, LwCell who)
{
  if (lw_cell_equal (reason->at, who))
    return c->past->header->cast.items[reason->who].name;
  if (reason->code == LW_REASON_WOULD_HIT_PLAYER)
    return _ ("would be hit");
  return lw_reason_has (reason->code, "{name}") ? c->past->header->symbols.items[reason->name]
                                                : NULL;
}

static void
add_reason (const Case *c, const LwReason *reason)
{
  LwCell who = lw_reason_has (reason->code, "{who}") ? c->past->frame->actors[reason->who].at
                                                     : LW_NO_CELL;
  gboolean has_cell = lw_reason_has (reason->code, "{at}");

  add_circumstances (c, reason, who);
  if (has_cell)
    add (c, blames_cell (reason->code) ? LW_CLUE_CULPRIT : LW_CLUE_PLACE, reason->at,
         name_cell (c, reason, who));
  if (!has_cell || !lw_cell_equal (who, reason->at))
    add_distance (c, who);
}

/* For a clause that compared the distance to @to with @failure's number. */
static void
add_comparison (const Case *c, const LwClauseInfo *clause, const LwFailure *failure, LwCell to)
{
  add_distance (c, to);
  if (lw_test_signs[clause->test] != NULL && failure->wanted != LW_ABSENT)
    {
      /* The ring runs round the last cells on the near side of the comparison. */
      gboolean excludes = clause->test == LW_TEST_LESS || clause->test == LW_TEST_AT_LEAST;

      add_range (c, c->self, failure->wanted - excludes, _ ("within"));
    }
}

/* A field that is no place is shown on the actor that it belongs to. */
static void
add_field (const Case *c, int field)
{
  g_autofree char *value = lw_words_field (c->past->header, &c->past->record->thought, field);
  g_autofree char *label = g_strdup_printf ("%s: %s", c->past->header->fields.items[field].name,
                                            value);

  add (c, LW_CLUE_CULPRIT, c->self, label);
}

static void
add_failure (const Case *c, const LwClauseInfo *clause, const LwFailure *failure)
{
  const LwTraceHeader *header = c->past->header;
  const LwFieldInfo *field = &header->fields.items[clause->field];
  LwCell foe = find_nearest_foe (c);
  guint n_before = c->clues->len;

  switch (lw_field_find (field->name))
    {
    case LW_FIELD_FOE_DISTANCE:
      if (lw_cell_is_set (foe))
        add_comparison (c, clause, failure, foe);
      else
        add_sight (c);
      break;
    case LW_FIELD_PLAYER_DISTANCE:
      add_comparison (c, clause, failure, read_cell (c, LW_FIELD_PLAYER_AT));
      break;
    case LW_FIELD_HOME_DISTANCE:
      add_comparison (c, clause, failure, read_cell (c, LW_FIELD_HOME));
      break;
    case LW_FIELD_FOES:
    case LW_FIELD_FOE_COUNT:
    case LW_FIELD_IN_VIEW:
    case LW_FIELD_NOTICED:
    case LW_FIELD_NOTICE_RANGE:
    case LW_FIELD_SIGHT:
      add_sight (c);
      break;
    case LW_FIELD_SHOT_RANGE:
    case LW_FIELD_SPELL_RANGE:
      add_range (c, c->self, failure->seen, field->name);
      break;
    case LW_FIELD_FRIENDS_NEAR:
      if (c->past->model != NULL)
        add_range (c, c->self, c->past->model->settings.friends_range, _ ("friends within"));
      break;
    case LW_FIELD_TERRAIN:
      add (c, LW_CLUE_CULPRIT, c->self, terrain_at (c, c->self)->name);
      break;
    case LW_FIELD_FOE_TERRAIN:
      if (is_on_map (c, foe))
        add (c, LW_CLUE_CULPRIT, foe, terrain_at (c, foe)->name);
      else
        add_sight (c);
      break;
    case LW_FIELD_LAST_SEEN_TURN:
    case LW_FIELD_TURNS_SINCE_SEEN:
    case LW_FIELD_INVESTIGATED:
      add (c, LW_CLUE_PLACE, read_cell (c, LW_FIELD_LAST_SEEN), _ ("last seen"));
      break;
    default:
      if (field->type == LW_FIELD_TYPE_CELL && !field->is_list && failure->seen != LW_ABSENT)
        add (c, LW_CLUE_PLACE, lw_value_to_cell (failure->seen), field->name);
      break;
    }
  if (c->clues->len == n_before)
    add_field (c, clause->field);
}

static void
add_deed (const Case *c)
{
  const LwDeed *deed = &c->past->record->deed;
  guint ties = lw_why_not_find_ties (c->past);

  for (guint i = 0; i < deed->area.len; i++)
    add (c, LW_CLUE_AREA, deed->area.items[i], NULL);
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    if (ties & 1 << d)
      add (c, LW_CLUE_RIVAL, lw_cell_add (c->self, lw_direction_steps[d]), _ ("as good"));
  if (deed->action.type == LW_ACTION_STEP)
    add (c, LW_CLUE_STEP, deed->action.at, NULL);
  if (deed->outcome == LW_OUTCOME_REFUSED)
    add_reason (c, &deed->refusal);
}

GArray *
lw_evidence_for_rule (const LwHindsight *past, int rule)
{
  const LwThought *thought = &past->record->thought;
  int asked = thought->verdicts.items[rule].type == LW_VERDICT_NOT_REACHED ? thought->rule : rule;
  const LwVerdict *verdict = &thought->verdicts.items[asked];
  const LwClauseInfos *when =
      &past->header->rule_sets.items[thought->rule_set].phases[thought->phase].items[asked].when;
  Case c = open_case (past);

  for (guint i = 0; i < verdict->failures.len; i++)
    add_failure (&c, &when->items[verdict->failures.items[i].clause], &verdict->failures.items[i]);
  if (verdict->type != LW_VERDICT_GUARD_FAILED)
    add_reason (&c, &verdict->reason);
  if (verdict->type == LW_VERDICT_FIRED)
    add_deed (&c);

  /* The reason lies in the actor itself, as with a missing launcher. */
  if (c.clues->len == 0)
    {
      g_autofree char *why = lw_words_verdict (past->header, thought, asked);

      add (&c, verdict->type == LW_VERDICT_FIRED ? LW_CLUE_PLACE : LW_CLUE_CULPRIT, c.self, why);
    }
  return c.clues;
}

GArray *
lw_evidence_for_cell (const LwHindsight *past, LwCell cell)
{
  LwReason obstacle = lw_why_not_find_obstacle (past, cell);
  Case c = open_case (past);

  /* Far away, it would only flash under the pointer at every wall. */
  if (past->record->kind != LW_RECORD_DECISION || lw_cell_distance (c.self, cell) != 1)
    return c.clues;

  add_reason (&c, &obstacle);
  if (past->record->deed.action.type == LW_ACTION_STEP)
    add (&c, LW_CLUE_STEP, past->record->deed.action.at, NULL);
  if (!lw_cell_equal (cell, past->record->deed.action.at))
    add (&c, LW_CLUE_RIVAL, cell, NULL);
  return c.clues;
}
