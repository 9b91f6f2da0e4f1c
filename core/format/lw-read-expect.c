/* A level's `expect` list: its places, and what the table of its keys cannot check. */
#include "core/base/lw-text.h"
#include "core/format/lw-reader.h"

#include <glib/gi18n.h>

/* The length of the run when neither a script nor any expectation gives one. */
#define USUAL_TURNS 100

gboolean
lw_read_place (LwReader *reader, const LwNode *node, const LwKey *key, LwPlace *place)
{
  const LwKey cell = { key->name, LW_KEY_CELL };
  const LwKey terrain = { key->name, LW_KEY_REFERENCE, .kind = LW_KIND_TERRAIN };
  gboolean has_corners = node->children.len == 2
                         && lw_node_item (node, 0)->kind == LW_NODE_SEQUENCE;
  LwCell a = LW_NO_CELL;
  LwCell b = LW_NO_CELL;

  if (node->kind == LW_NODE_SCALAR)
    {
      place->actor = lw_reader_find_actor (reader, node->text);
      return place->actor != LW_NOBODY || lw_read_scalar (reader, node, &terrain, &place->terrain);
    }

  if (!lw_read_scalar (reader, has_corners ? lw_node_item (node, 0) : node, &cell, &a)
      || !lw_read_scalar (reader, has_corners ? lw_node_item (node, 1) : node, &cell, &b))
    return FALSE;
  place->low = (LwCell){ MIN (a.x, b.x), MIN (a.y, b.y) };
  place->high = (LwCell){ MAX (a.x, b.x), MAX (a.y, b.y) };
  return TRUE;
}

/* A misspelt rule would make "never_fires" pass for good. */
static void
check_rule_name (LwReader *reader, const LwNode *node)
{
  const LwModel *model = reader->model;
  g_autofree char *message = NULL;
  LwGuess guess = { 0 };

  if (node == NULL || node->kind != LW_NODE_SCALAR
      || lw_keyword_find (lw_primitive_names, node->text) >= 0)
    return;

  guess.typed = node->text;
  for (guint set = 0; set < model->rule_sets.len; set++)
    for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
      for (guint i = 0; i < model->rule_sets.items[set].phases[phase].len; i++)
        {
          const LwRule *rule = &model->rule_sets.items[set].phases[phase].items[i];

          if (lw_rule_answers_to (rule, node->text))
            return;
          lw_guess_offer (&guess, rule->name);
        }
  message = g_strdup_printf (_ ("no rule set has a rule “%s”"), node->text);
  lw_report_unknown (reader->diagnostics, LW_SEVERITY_ERROR, &node->span, message, guess.best);
}

static gboolean
claims_something (const LwExpectation *e)
{
  return lw_expectation_forbids (e) || e->fires != NULL || e->knows.len > 0
         || lw_place_is_set (&e->reaches) || e->dies
         || MAX (MAX (e->hp, e->hp_at_most), MAX (e->hp_at_least, e->becomes)) >= 0
         || MAX (e->has, e->lacks) >= 0;
}

/* Each of these claims would be passed over, or could never fail. */
static void
check_subject (LwReader *reader, const LwExpectation *e, const LwLevel *level)
{
  if (e->monster >= 0)
    lw_diagnostics_error (
        reader->diagnostics, &e->origin,
        _ ("“monster” goes with “never_shows”; to name one on the map, write “actor”"));
  if (lw_cell_is_set (e->cell) && e->becomes < 0)
    lw_diagnostics_error (reader->diagnostics, &e->origin,
                          _ ("“cell” goes with “becomes”; for where an actor is, write “reaches”"));
  if (e->actor == LW_PLAYER && reader->model->player.mind < 0
      && (e->fires != NULL || e->never_fires != NULL || e->knows.len > 0))
    lw_diagnostics_error (
        reader->diagnostics, &e->origin,
        _ ("the player follows the script, and has no rules or percept; give them a “mind”, or name a monster as the “actor”"));
  if (e->actor != LW_NOBODY && (e->reaches.actor == e->actor || e->avoids.actor == e->actor))
    lw_diagnostics_error (reader->diagnostics, &e->origin,
                          _ ("an actor is never beside itself; name another as the place"));
  if (e->actor == LW_NOBODY && e->becomes < 0 && level->actors.len == 1)
    lw_diagnostics_warn (
        reader->diagnostics, &e->origin,
        _ ("this is about monsters, and the level has none; for the player, add “actor: player”"));
}

/* A detector judges a whole run from its start, and tells monsters apart only by their kind. */
static void
check_detector (LwReader *reader, const LwExpectation *e)
{
  LwExpectation rest = *e;

  rest.never_shows = -1;
  if (claims_something (&rest) || e->actor != LW_NOBODY || lw_cell_is_set (e->cell)
      || MAX (e->from_turn, e->on_turn) >= 0)
    lw_diagnostics_error (
        reader->diagnostics, &e->origin,
        _ ("“never_shows” goes only with “monster”, “until_turn” and “description”"));
}

static int
last_turn_of (const LwExpectation *e)
{
  return MAX (e->on_turn, MAX (e->by_turn, e->until_turn));
}

static void
settle_turns (LwReader *reader, LwExpectation *e, int run_length)
{
  int last = last_turn_of (e);
  gboolean always = e->until_turn >= 0 || lw_expectation_forbids (e)
                    || (last < 0 && MAX (e->hp_at_least, e->lacks) >= 0);

  if ((e->on_turn >= 0) + (e->by_turn >= 0) + (e->until_turn >= 0) > 1)
    lw_diagnostics_error (reader->diagnostics, &e->origin,
                          _ ("give only one of “by_turn”, “until_turn” and “on_turn”"));

  last = last >= 0 ? last : run_length;
  if (e->never_shows >= 0)
    e->from_turn = 0;
  if (e->from_turn < 0)
    e->from_turn = e->on_turn >= 0 ? e->on_turn : MIN (last, 1);
  if (e->from_turn > last)
    lw_diagnostics_error (reader->diagnostics, &e->origin,
                          _ ("“from_turn” is after the last turn, %d, so no turn would count"),
                          last);

  e->on_turn = -1;
  e->by_turn = always ? -1 : last;
  e->until_turn = always ? last : -1;
}

/* An ignored key would leave a claim unchecked, so here it is an error as well. */
static void
check_keys (LwReader *reader, const LwNode *node)
{
  for (guint i = 0; i < node->entries.len; i++)
    if (lw_schema_find (&lw_expectation_schema, node->entries.items[i].key->text) == NULL)
      lw_diagnostics_error (reader->diagnostics, &node->entries.items[i].key->span,
                            _ ("an expectation cannot be checked with the unknown key “%s”"),
                            node->entries.items[i].key->text);
}

void
lw_settle_expectations (LwReader *reader, const LwNode *list, LwLevel *level)
{
  guint errors_before = lw_diagnostics_get_n_errors (reader->diagnostics);
  int run_length = (int) level->script.len;

  /* Otherwise one is no mapping, which has been reported. */
  if (level->expect.len != lw_node_count_items (list))
    return;

  for (guint i = 0; i < level->expect.len; i++)
    run_length = MAX (run_length, last_turn_of (&level->expect.items[i]));

  for (guint i = 0; i < level->expect.len; i++)
    {
      const LwNode *node = lw_node_item (list, i);
      LwExpectation *expectation = &level->expect.items[i];
      gboolean says_no_death = !expectation->dies && lw_node_find (node, "dies") != NULL;

      expectation->dies |= !expectation->survives && lw_node_find (node, "survives") != NULL;
      expectation->survives |= says_no_death;
      check_keys (reader, node);
      check_rule_name (reader, lw_node_get (node, "fires"));
      check_rule_name (reader, lw_node_get (node, "never_fires"));
      if (errors_before == 0 && !claims_something (expectation))
        lw_diagnostics_error (
            reader->diagnostics, &node->span,
            _ ("this expects nothing; add a claim such as “fires”, “reaches”, “becomes”, “hp” or “dies”"));
      else if (errors_before == 0 && expectation->never_shows >= 0)
        check_detector (reader, expectation);
      else if (errors_before == 0)
        check_subject (reader, expectation, level);
      settle_turns (reader, expectation, run_length > 0 ? run_length : USUAL_TURNS);
    }
}
