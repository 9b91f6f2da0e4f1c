#include "core/lab/lw-vary.h"

#include "core/base/lw-limits.h"
#include "core/base/lw-text.h"
#include "core/model/lw-schema.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

/* Either lists the parameters, or sets one. */
typedef struct
{
  GArray *found;
  LwArena *arena; /* of the model that is being changed, or NULL */
  guint wanted;   /* an index into the list */
  double value;
  GHashTable *uses;     /* folded name → how many have had it */
  LwParameterHome home; /* of the next parameter */
} Visit;

/* Whether it is the one to set. Takes the parameter's name. */
static gboolean
offer (Visit *visit, LwParameter parameter)
{
  char *folded = lw_name_fold (parameter.name);
  int use = GPOINTER_TO_INT (g_hash_table_lookup (visit->uses, folded)) + 1;

  g_hash_table_insert (visit->uses, folded, GINT_TO_POINTER (use));
  if (use > 1)
    {
      g_autofree char *plain = parameter.name;

      parameter.name = g_strdup_printf ("%s#%d", plain, use);
    }
  parameter.home = visit->home;
  g_array_append_val (visit->found, parameter);
  return visit->arena != NULL && visit->wanted == visit->found->len - 1;
}

static void
visit_key (Visit *visit, const char *prefix, const LwKey *key, gpointer record, double least)
{
  gpointer member = (guint8 *) record + key->offset;
  gboolean is_whole = key->type == LW_KEY_INT;

  visit->home.key = key->name;
  if (key->is_list || (!is_whole && key->type != LW_KEY_REAL)
      || !offer (visit, (LwParameter){ g_strconcat (prefix, "/", key->name, NULL),
                                       is_whole ? *(int *) member : *(double *) member, least,
                                       (double) key->most, is_whole }))
    return;
  if (is_whole)
    *(int *) member = (int) visit->value;
  else
    *(double *) member = visit->value;
}

static void
visit_keys (Visit *visit, const char *prefix, const LwSchema *schema, gpointer record)
{
  for (const LwKey *key = schema->keys; key->name != NULL; key++)
    visit_key (visit, prefix, key, record, (double) key->least);
}

/* One who starts unhurt stays so. */
static void
visit_hit_points (Visit *visit, char *name, LwPlacement *actor)
{
  visit->home.key = "hp";
  if (!offer (visit, (LwParameter){ name, actor->hp, 1, LW_MAX_AMOUNT, TRUE }))
    return;
  actor->max_hp = MAX (actor->hp < actor->max_hp ? actor->max_hp : 0, (int) visit->value);
  actor->hp = (int) visit->value;
}

static void
visit_player (Visit *visit, LwModel *model)
{
  for (const LwKey *key = lw_monster_schema.keys; key->name != NULL; key++)
    if (key->offset == G_STRUCT_OFFSET (LwMonster, hp))
      visit_hit_points (visit, g_strdup ("player/hp"), &model->level.actors.items[LW_PLAYER]);
    else
      visit_key (visit, "player", key, &model->player,
                 key->offset == G_STRUCT_OFFSET (LwMonster, speed) ? LW_SLOWEST_PLAYER
                                                                   : (double) key->least);
}

static void
visit_clauses (Visit *visit, const char *prefix, LwRule *rule)
{
  for (guint i = 0; i < rule->when.len; i++)
    {
      const LwClause *clause = &rule->when.items[i];
      g_autofree char *operand = NULL;

      visit->home.key = NULL;
      visit->home.clause = (int) i;
      if (clause->test < LW_TEST_LESS || clause->other >= 0
          || lw_field_compared_type (&lw_fields[clause->field]) != LW_FIELD_TYPE_NUMBER
          || !offer (visit, (LwParameter){
                                g_strjoin ("/", prefix, lw_fields[clause->field].name, NULL),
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
visit_rules (Visit *visit, const char *set_prefix, LwRules *rules)
{
  for (guint i = 0; i < rules->len; i++)
    {
      LwRule *rule = &rules->items[i];
      g_autofree char *prefix = g_strconcat (set_prefix, "/", rule->name, NULL);

      visit->home.rule = (int) i;
      visit_clauses (visit, prefix, rule);
      visit_keys (visit, prefix, lw_primitives[rule->primitive].schema, rule);
    }
}

static void
visit_model (Visit *visit, LwModel *model)
{
  g_autoptr (GHashTable) uses = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  visit->uses = uses;
  visit->home = (LwParameterHome){ LW_N_KINDS, LW_PLAYER, .rule = -1 };
  visit_player (visit, model);
  for (guint i = LW_PLAYER + 1; i < model->level.actors.len; i++)
    {
      LwPlacement *actor = &model->level.actors.items[i];

      visit->home.index = (int) i;
      if (actor->hp != lw_model_body (model, actor)->hp)
        visit_hit_points (visit, g_strconcat ("actors/", actor->id, "/hp", NULL), actor);
    }
  visit->home.index = -1;
  visit_keys (visit, "settings", &lw_settings_schema, &model->settings);
  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    for (int i = kind == LW_KIND_TERRAIN; i < (int) lw_model_count (model, kind); i++)
      {
        LwDefinition *definition = (LwDefinition *) lw_model_definition (model, kind, i);
        g_autofree char *prefix = g_strconcat (lw_kinds[kind].section, "/", definition->name, NULL);

        visit->home = (LwParameterHome){ kind, i, .rule = -1 };
        visit_keys (visit, prefix, lw_kinds[kind].schema, definition);
        for (; visit->home.phase < LW_N_PHASES && kind == LW_KIND_RULE_SET; visit->home.phase++)
          visit_rules (visit, prefix, &model->rule_sets.items[i].phases[visit->home.phase]);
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

  /* With no arena, nothing is written. */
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

/* Monsters with no hit points of their own follow their definition's, as they do when loaded. */
static void
settle_hit_points (LwModel *copy, const LwModel *model)
{
  for (guint i = LW_PLAYER + 1; i < copy->level.actors.len; i++)
    {
      LwPlacement *actor = &copy->level.actors.items[i];
      int before = lw_model_body (model, actor)->hp;
      int after = lw_model_body (copy, actor)->hp;
      gboolean has_own_most = actor->max_hp != MAX (actor->hp, before);

      if (before == after)
        continue;
      if (actor->hp == before)
        actor->hp = has_own_most ? MIN (after, actor->max_hp) : after;
      if (!has_own_most)
        actor->max_hp = MAX (actor->hp, after);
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
  g_autoptr (GArray) all = lw_parameters_list (model);
  g_autoptr (GArray) visited = parameter_array_new ();
  const LwParameter *parameter = lw_parameters_find (all, name, error);
  LwModel *copy;

  if (parameter == NULL)
    return NULL;
  if (!(value >= parameter->least && value <= parameter->most)
      || (parameter->is_whole && value != floor (value)))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   parameter->is_whole
                       ? _ ("“%s” cannot be %.15g; it is a whole number from %.15g to %.15g")
                       : _ ("“%s” cannot be %.15g; it is a number from %.15g to %.15g"),
                   parameter->name, value, parameter->least, parameter->most);
      return NULL;
    }

  copy = copy_model (model);
  visit_model (&(Visit){ visited, copy->arena,
                         (guint) (parameter - &g_array_index (all, LwParameter, 0)), value },
               copy);
  settle_hit_points (copy, model);
  return copy;
}

LwModel *
lw_vary_player_mind (LwModel *model, int rule_set)
{
  LwModel *copy = copy_model (model);

  copy->player.mind = copy->level.actors.items[LW_PLAYER].mind = rule_set;
  copy->level.script.len = 0;
  return copy;
}
