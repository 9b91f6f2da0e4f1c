#include "core/lab/lw-expect.h"

#include "core/lab/lw-finding.h"
#include "core/sim/lw-world.h"
#include "core/study/lw-explain.h"
#include "core/study/lw-words.h"

#include <glib/gi18n.h>

#define UNDECIDED (-1)

/* The most monsters that a failure explains when the claim names none. */
#define MOST_EXPLAINED 3

/* The end of one turn. */
typedef struct
{
  const LwModel *model;
  const LwLand *land;
  const LwTraceHeader *header;
  const LwTurn *turn;
  guint16 *cells_before; /* terrain as the turn began */
} Moment;

static gboolean
changes_terrain (const LwRecord *record)
{
  return record->kind == LW_RECORD_EVENT && record->event.type == LW_EVENT_TERRAIN;
}

/* The terrain of @cell once the first @n_played records of the turn have happened. */
static int
terrain_after (const Moment *now, guint n_played, LwCell cell)
{
  while (n_played-- > 0)
    {
      const LwRecord *record = &now->turn->records.items[n_played];

      if (changes_terrain (record) && lw_cell_equal (record->at, cell))
        return record->event.value;
    }
  return now->cells_before[cell.y * now->header->width + cell.x];
}

static void
carry_terrain_over (const Moment *now)
{
  for (guint i = 0; i < now->turn->records.len; i++)
    {
      const LwRecord *record = &now->turn->records.items[i];

      if (changes_terrain (record))
        now->cells_before[record->at.y * now->header->width + record->at.x] = record->event.value;
    }
}

static gboolean
place_holds (const Moment *now, guint n_played, const LwPlace *place, LwCell cell)
{
  if (!lw_cell_is_set (cell))
    return FALSE;
  if (place->actor != LW_NOBODY)
    return lw_cell_is_set (now->turn->actors.items[place->actor].at)
           && lw_cell_distance (cell, now->turn->actors.items[place->actor].at) == 1;
  if (place->terrain >= 0)
    return terrain_after (now, n_played, cell) == place->terrain;
  return cell.x >= place->low.x && cell.x <= place->high.x && cell.y >= place->low.y
         && cell.y <= place->high.y;
}

/* A quick monster may be in and out of a place within one turn, and entering may change it. */
static gboolean
visits (const Moment *now, int actor, const LwPlace *place)
{
  for (guint i = 0; i < now->turn->records.len; i++)
    {
      const LwRecord *record = &now->turn->records.items[i];

      if (record->actor == actor && record->deed.outcome == LW_OUTCOME_MOVED
          && place_holds (now, i, place, record->deed.action.at))
        return TRUE;
    }
  return now->turn->actors.items[actor].hp > 0
         && place_holds (now, now->turn->records.len, place, now->turn->actors.items[actor].at);
}

/* Whether it decided with @knows holding and, unless that is NULL, @rule firing. The answer is
 * @if_gated when it made no decision at all. */
static gboolean
decides (const Moment *now, int actor, const char *rule, const LwClauses *knows, gboolean if_gated)
{
  for (guint i = 0; i < now->turn->records.len; i++)
    {
      const LwRecord *record = &now->turn->records.items[i];
      const LwThought *thought = &record->thought;

      if (record->actor != actor || record->kind != LW_RECORD_DECISION)
        continue;
      if (lw_clauses_hold (knows, thought->percept.items)
          && (rule == NULL
              || (thought->rule >= 0
                  && lw_rule_answers_to (&now->model->rule_sets.items[thought->rule_set]
                                              .phases[thought->phase]
                                              .items[thought->rule],
                                         rule))))
        return TRUE;
      if_gated = FALSE;
    }
  return if_gated;
}

static gboolean
state_holds (const LwExpectation *e, const LwActorState *state)
{
  return (e->hp < 0 || state->hp == e->hp) && (e->hp_at_most < 0 || state->hp <= e->hp_at_most)
         && state->hp >= e->hp_at_least
         && (e->has < 0 || (state->statuses & LW_STATUS_BIT (e->has)))
         && (e->lacks < 0 || !(state->statuses & LW_STATUS_BIT (e->lacks)))
         && (!e->dies || state->hp == 0) && (!e->survives || state->hp > 0);
}

static gboolean
holds_for (const Moment *now, const LwExpectation *e, int actor)
{
  if (e->never_fires != NULL && decides (now, actor, e->never_fires, &e->knows, FALSE))
    return FALSE;
  if ((e->fires != NULL || (e->knows.len > 0 && e->never_fires == NULL))
      && !decides (now, actor, e->fires, &e->knows, e->until_turn >= 0))
    return FALSE;
  return state_holds (e, &now->turn->actors.items[actor])
         && (!lw_place_is_set (&e->reaches) || visits (now, actor, &e->reaches))
         && (!lw_place_is_set (&e->avoids) || !visits (now, actor, &e->avoids));
}

static gboolean
terrain_holds (const Moment *now, const LwExpectation *e)
{
  if (e->becomes < 0)
    return TRUE;
  if (lw_cell_is_set (e->cell))
    return lw_land_terrain_at (now->land, e->cell) == &now->model->terrains.items[e->becomes];

  for (guint i = 0; i < now->turn->records.len; i++)
    if (changes_terrain (&now->turn->records.items[i])
        && now->turn->records.items[i].event.value == e->becomes)
      return TRUE;
  return FALSE;
}

/* Without an actor, what is forbidden is forbidden to all monsters, and one is enough for the rest.
 * Sets @actor to the one that settles it. */
static gboolean
holds (const Moment *now, const LwExpectation *e, int *actor)
{
  gboolean for_all = lw_expectation_forbids (e);

  if (!terrain_holds (now, e))
    return FALSE;
  if (e->actor != LW_NOBODY)
    return holds_for (now, e, e->actor);
  if (e->becomes >= 0 && now->turn->actors.len == 1)
    return TRUE;

  for (int monster = LW_PLAYER + 1; monster < (int) now->turn->actors.len; monster++)
    if (holds_for (now, e, monster) != for_all)
      {
        *actor = for_all || e->becomes < 0 ? monster : LW_NOBODY;
        return !for_all;
      }
  return for_all;
}

static void
append_actor (GString *text, const Moment *now, int actor)
{
  const LwActorState *state = &now->turn->actors.items[actor];
  g_autofree char *name = lw_words_actor (now->header, actor);
  g_autofree char *statuses = lw_words_statuses (state->statuses);
  g_autofree char *decisions = now->turn->number > 0
                                   ? lw_explain_actor (now->header, now->turn, actor, FALSE)
                                   : g_strdup ("");

  g_string_append_printf (text, _ ("That turn left %s at %d,%d with %d HP."), name, state->at.x,
                          state->at.y, state->hp);
  if (*statuses != '\0')
    g_string_append_printf (text, " (%s)", statuses);
  g_string_append_printf (text, "\n%s", decisions);
}

static char *
describe_failure (const Moment *now, const LwExpectResult *result)
{
  const LwExpectation *e = result->expectation;
  GString *text = g_string_new (NULL);

  if (e->until_turn >= 0 && result->turn >= e->from_turn)
    g_string_append_printf (text, _ ("Broken on turn %d."), result->turn);
  else if (result->turn == e->by_turn)
    g_string_append_printf (text, _ ("Not met by turn %d."), result->turn);
  else
    g_string_append_printf (text, _ ("Not met when the run ended, on turn %d."), result->turn);
  g_string_append_c (text, '\n');

  if (lw_cell_is_set (e->cell))
    {
      g_string_append_printf (text, _ ("The cell at %d,%d is %s."), e->cell.x, e->cell.y,
                              lw_land_terrain_at (now->land, e->cell)->def.name);
      g_string_append_c (text, '\n');
    }
  if (result->actor != LW_NOBODY)
    append_actor (text, now, result->actor);
  else if (e->becomes < 0)
    for (int i = 0; i < MIN ((int) now->turn->actors.len - 1, MOST_EXPLAINED); i++)
      append_actor (text, now, LW_PLAYER + 1 + i);
  return g_string_free (text, FALSE);
}

/* Returns whether the result is now decided. */
static gboolean
judge (const Moment *now, LwExpectResult *result, gboolean run_has_ended)
{
  const LwExpectation *e = result->expectation;
  int number = now->turn->number;
  gboolean always = e->until_turn >= 0;
  gboolean counts = number >= e->from_turn;
  gboolean held = counts && holds (now, e, &result->actor);

  if ((!counts || held == always) && !run_has_ended && number < MAX (e->by_turn, e->until_turn))
    return FALSE;

  result->turn = number;
  result->passed = held;
  if (!held)
    result->failure = describe_failure (now, result);
  return TRUE;
}

/* The first finding that breaks the claim of @e, or NULL. */
static const LwTotal *
find_breach (const LwModel *model, const LwExpectation *e, const LwTotals *totals)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_FINDINGS);
  const LwTotal *first = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];

      if ((int) lw_finding_get_detector (row) == e->never_shows
          && (e->monster < 0
              || model->level.actors.items[lw_model_find_actor (model, row->witness.actor)].monster
                     == e->monster)
          && (first == NULL || row->witness.turn < first->witness.turn))
        first = row;
    }
  return first;
}

/* Detectors watch a run of their own, which settles the result. */
static void
judge_by_detector (LwModel *model, gint64 seed, LwExpectResult *result, GCancellable *cancellable)
{
  const LwExpectation *e = result->expectation;
  g_autoptr (LwTotals)
      totals = lw_finding_search (model, e->never_shows, seed, e->until_turn, cancellable);
  const LwTotal *breach = totals != NULL ? find_breach (model, e, totals) : NULL;
  g_autofree char *sentence = breach != NULL ? lw_finding_describe (breach) : NULL;

  result->passed = breach == NULL;
  result->turn = lw_detector_infos[e->never_shows].is_of_level ? 0 : e->until_turn;
  if (breach == NULL)
    return;
  result->turn = breach->witness.turn;
  result->actor = lw_model_find_actor (model, breach->witness.actor);
  result->failure = g_strdup_printf (_ ("Broken on turn %d, at %d,%d.\n%s\n"), result->turn,
                                     breach->witness.at.x, breach->witness.at.y, sentence);
}

static char *
quote_claim (const LwModel *model, const LwSpan *origin)
{
  g_autoptr (GRegex) breaks = g_regex_new ("\\s*\\n\\s*", 0, 0, NULL);
  const LwSource *source = model->sources.items;

  while (!g_str_equal (source->name, origin->file))
    source++;
  return g_regex_replace_literal (
      breaks, (const char *) g_bytes_get_data (source->text, NULL) + origin->start,
      origin->end - origin->start, 0, " ", 0, NULL);
}

static void
clear_result (gpointer data)
{
  g_free (((LwExpectResult *) data)->claim);
  g_free (((LwExpectResult *) data)->failure);
}

GArray *
lw_expect_check_cancellable (LwModel *model, gint64 seed, GCancellable *cancellable)
{
  g_autoptr (GArray) results = g_array_new (FALSE, FALSE, sizeof (LwExpectResult));
  g_autoptr (LwRun) run = lw_run_new (model, seed, LW_RUN_RECORD);
  LwTrace *trace = lw_run_get_trace (run);
  g_autofree guint16 *cells = g_memdup2 (model->level.cells,
                                         sizeof *cells * model->level.width * model->level.height);
  guint n_undecided = model->level.expect.len;
  guint next = 0;

  g_array_set_clear_func (results, clear_result);
  for (guint i = 0; i < model->level.expect.len; i++)
    {
      const LwExpectation *e = &model->level.expect.items[i];

      g_array_append_vals (
          results,
          &(LwExpectResult){ e, FALSE, UNDECIDED, e->actor, quote_claim (model, &e->origin) }, 1);
      if (e->never_shows >= 0)
        {
          judge_by_detector (model, seed, &g_array_index (results, LwExpectResult, i), cancellable);
          n_undecided--;
        }
    }

  do
    {
      g_autoptr (LwTurn) turn = lw_trace_unpack (trace, lw_run_get_turn (run));
      Moment now = { model, lw_run_get_world (run)->land, lw_trace_get_header (trace), turn,
                     cells };

      for (guint i = 0; i < results->len; i++)
        if (g_array_index (results, LwExpectResult, i).turn == UNDECIDED)
          n_undecided -= judge (&now, &g_array_index (results, LwExpectResult, i),
                                lw_run_get_ending (run) != LW_ENDING_NONE
                                    || lw_run_is_on_stairs (run));
      carry_terrain_over (&now);
      lw_trace_forget_before (trace, turn->number);
    }
  while (n_undecided > 0 && !g_cancellable_is_cancelled (cancellable)
         && lw_run_play_script (run, &model->level.script, &next, TRUE));
  return g_cancellable_is_cancelled (cancellable) ? NULL : g_steal_pointer (&results);
}
