#include "core/lab/lw-vary.h"

#include "core/base/lw-text.h"
#include "core/model/lw-schema.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

#define SLOWEST_PLAYER 0.01

/* Either lists the parameters, or sets one. */
typedef struct
{
  GArray *found;
  LwArena *arena;     /* of the model that is being changed */
  const char *wanted; /* folded */
  double value;
} Visit;

/* Whether it is the wanted one, and may have the value. Takes the parameter's name. */
static gboolean
offer (Visit *visit, LwParameter parameter)
{
  g_autofree char *folded = visit->wanted != NULL ? lw_name_fold (parameter.name) : NULL;
  gboolean is_wanted = folded != NULL && g_str_equal (folded, visit->wanted);

  if (visit->wanted != NULL && (!is_wanted || visit->found->len > 0))
    {
      g_free (parameter.name);
      return FALSE;
    }
  g_array_append_val (visit->found, parameter);
  return is_wanted && visit->value >= parameter.least && visit->value <= parameter.most;
}

static void
visit_keys (Visit *visit, const char *prefix, const LwSchema *schema, gpointer record)
{
  for (const LwKey *key = schema->keys; key->name != NULL; key++)
    {
      gpointer member = (guint8 *) record + key->offset;
      gboolean is_whole = key->type == LW_KEY_INT;

      if (key->is_list || (!is_whole && key->type != LW_KEY_REAL))
        continue;
      if (!offer (visit, (LwParameter){ g_strconcat (prefix, "/", key->name, NULL),
                                        is_whole ? *(int *) member : *(double *) member,
                                        (double) key->least, (double) key->most, is_whole }))
        continue;
      if (is_whole)
        *(int *) member = (int) visit->value;
      else
        *(double *) member = visit->value;
    }
}

static void
visit_clauses (Visit *visit, const char *prefix, LwRule *rule)
{
  for (guint i = 0; i < rule->when.len; i++)
    {
      const LwClause *clause = &rule->when.items[i];
      g_autofree char *operand = NULL;

      if (clause->test < LW_TEST_LESS || clause->other >= 0
          || lw_field_compared_type (&lw_fields[clause->field]) != LW_FIELD_TYPE_NUMBER
          || !offer (visit,
                     (LwParameter){
                         g_strjoin ("/", prefix, rule->name, lw_fields[clause->field].name, NULL),
                         (double) clause->literal, -LW_MAX_AMOUNT, LW_MAX_AMOUNT, TRUE }))
        continue;

      operand = g_strdup_printf ("%d", (int) visit->value);
      rule->when.items = lw_arena_copy (visit->arena, rule->when.items, rule->when.len,
                                        sizeof *clause);
      rule->when.items[i].literal = (LwValue) visit->value;
      rule->when.items[i].operand = lw_arena_strdup (visit->arena, operand);
    }
}

static void
visit_model (Visit *visit, LwModel *model)
{
  visit_keys (visit, "player", &lw_monster_schema, &model->player);
  visit_keys (visit, "settings", &lw_settings_schema, &model->settings);
  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    for (int i = kind == LW_KIND_TERRAIN; i < (int) lw_model_count (model, kind); i++)
      {
        LwDefinition *definition = (LwDefinition *) lw_model_definition (model, kind, i);
        g_autofree char *prefix = g_strconcat (lw_kinds[kind].section, "/", definition->name, NULL);

        visit_keys (visit, prefix, lw_kinds[kind].schema, definition);
        for (LwPhase phase = 0; phase < LW_N_PHASES && kind == LW_KIND_RULE_SET; phase++)
          for (guint rule = 0; rule < model->rule_sets.items[i].phases[phase].len; rule++)
            visit_clauses (visit, prefix, &model->rule_sets.items[i].phases[phase].items[rule]);
      }
}

static void
clear_parameter (gpointer data)
{
  g_free (((LwParameter *) data)->name);
}

static GArray *
parameter_array_new (void)
{
  GArray *parameters = g_array_new (FALSE, FALSE, sizeof (LwParameter));

  g_array_set_clear_func (parameters, clear_parameter);
  return parameters;
}

GArray *
lw_parameters_list (const LwModel *model)
{
  Visit visit = { parameter_array_new () };

  /* With nothing wanted, nothing is written. */
  visit_model (&visit, (LwModel *) model);
  return visit.found;
}

#define OWN(model, list) \
  ((list).items = lw_arena_copy ((model)->arena, (list).items, (list).len, sizeof *(list).items))

/* The same level, with lists of its own for whatever may be changed. */
static LwModel *
copy_model (LwModel *model)
{
  LwModel *copy = lw_model_new_variant (model);

  OWN (copy, copy->level.actors);
  OWN (copy, copy->terrains);
  OWN (copy, copy->spells);
  OWN (copy, copy->monsters);
  OWN (copy, copy->items);
  OWN (copy, copy->rule_sets);
  for (guint i = 0; i < copy->rule_sets.len; i++)
    for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
      OWN (copy, copy->rule_sets.items[i].phases[phase]);
  return copy;
}

/* Those who start unhurt follow their definition's hit points, and so does the player always. */
static void
settle_hit_points (LwModel *copy, const LwModel *model)
{
  for (guint i = 0; i < copy->level.actors.len; i++)
    {
      LwPlacement *actor = &copy->level.actors.items[i];
      int before = lw_model_body (model, actor)->hp;
      int after = lw_model_body (copy, actor)->hp;

      if (before != after && (i == LW_PLAYER || (actor->hp == before && actor->max_hp == before)))
        actor->hp = actor->max_hp = after;
    }
}

const LwParameter *
lw_parameters_find (const GArray *parameters, const char *name, GError **error)
{
  g_autofree char *wanted = lw_name_fold (name);
  LwGuess guess = { name };

  for (guint i = 0; i < parameters->len; i++)
    {
      const LwParameter *parameter = &g_array_index (parameters, LwParameter, i);
      g_autofree char *folded = lw_name_fold (parameter->name);

      if (g_str_equal (folded, wanted))
        return parameter;
      lw_guess_offer (&guess, parameter->name);
    }
  if (guess.best != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                 _ ("There is no parameter “%s”; did you mean “%s”?"), name, guess.best);
  else
    g_set_error (
        error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
        _ ("There is no parameter “%s”; write one such as “player/hp” or “monsters/NAME/speed”"),
        name);
  return NULL;
}

LwModel *
lw_vary_parameter (LwModel *model, const char *name, double value, GError **error)
{
  g_autoptr (LwModel) copy = copy_model (model);
  g_autoptr (GArray) found = parameter_array_new ();
  g_autofree char *wanted = lw_name_fold (name);
  const LwParameter *parameter;

  visit_model (&(Visit){ found, copy->arena, wanted, value }, copy);
  if (found->len == 0)
    {
      g_autoptr (GArray) all = lw_parameters_list (model);

      lw_parameters_find (all, name, error);
      return NULL;
    }

  parameter = &g_array_index (found, LwParameter, 0);
  if (!(value >= parameter->least && value <= parameter->most)
      || (parameter->is_whole && value != floor (value)) || copy->player.speed < SLOWEST_PLAYER)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   parameter->is_whole
                       ? _ ("“%s” cannot be %g; it is a whole number from %.0f to %.0f")
                       : _ ("“%s” cannot be %g; it is a number from %.0f to %.0f"),
                   parameter->name, value, parameter->least, parameter->most);
      return NULL;
    }
  settle_hit_points (copy, model);
  return g_steal_pointer (&copy);
}

LwModel *
lw_vary_player_mind (LwModel *model, int rule_set)
{
  LwModel *copy = copy_model (model);

  copy->player.mind = copy->level.actors.items[LW_PLAYER].mind = rule_set;
  copy->level.script.len = 0;
  return copy;
}
