#include "core/edit/lw-rule-edit.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-definition-edit.h"
#include "core/edit/lw-key-edit.h"
#include "core/edit/lw-mentions.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-yaml-sharing.h"
#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

/* The edit of the file that holds a rule, and the paths in it. */
typedef struct
{
  LwYamlEdit *edit;
  char *list;
  char *path;
} Change;

static void
change_clear (Change *change)
{
  g_clear_pointer (&change->edit, lw_yaml_edit_free);
  g_free (change->list);
  g_free (change->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Change, change_clear)

static const LwRuleSet *
set_at (const LwRulePlace *place)
{
  return &place->model->rule_sets.items[place->rule_set];
}

static const LwRule *
rule_at (const LwRulePlace *place)
{
  return &set_at (place)->phases[place->phase].items[place->index];
}

static gboolean
begin (Change *change, const LwRulePlace *place, GError **error)
{
  const LwDefinition *set = &set_at (place)->def;
  g_autofree char *path = NULL;

  if (lw_span_is_stock (&set->origin))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY,
                   _ ("“%s” belongs to the preset; customise it first"), set->name);
      return FALSE;
    }
  change->edit = lw_yaml_edit_new (place->project, set->origin.file);
  path = lw_definition_find_path (change->edit, LW_KIND_RULE_SET, set->name);
  change->list = g_strconcat (path, "/", lw_phase_names[place->phase], NULL);
  change->path = g_strdup_printf ("%s/%u", change->list, place->index);
  lw_yaml_edit_make_list (change->edit, change->list);
  return TRUE;
}

static gboolean
is_short (Change *change)
{
  const LwNode *node = lw_yaml_edit_get (change->edit, change->path);

  return node != NULL && node->kind == LW_NODE_SCALAR;
}

static void
spell_out (Change *change)
{
  g_autofree char *mapping = NULL;

  if (!is_short (change))
    return;
  mapping = g_strdup_printf ("{do: %s}", lw_yaml_edit_get (change->edit, change->path)->text);
  lw_yaml_edit_set (change->edit, change->path, mapping);
}

static void
set_key (Change *change, const char *key, const char *value)
{
  g_autofree char *path = g_strconcat (change->path, "/", key, NULL);

  if (value == NULL)
    {
      lw_yaml_edit_remove_key (change->edit, path);
      return;
    }
  spell_out (change);
  lw_yaml_edit_set (change->edit, path, value);
}

/* A key that comes through a merge cannot be removed, so it is given @usual. */
static void
reset_key (Change *change, const char *key, const char *usual)
{
  const LwNode *rule;

  set_key (change, key, NULL);
  rule = lw_yaml_edit_get (change->edit, change->path);
  if (lw_node_find (rule, key) != NULL)
    set_key (change, key, usual);
}

static void
insert (Change *change, const LwRulePlace *place, guint index, const char *text)
{
  lw_yaml_edit_append (change->edit, change->list, text);
  lw_yaml_edit_move_item (change->edit, change->list, set_at (place)->phases[place->phase].len,
                          index);
}

gboolean
lw_rule_add (const LwRulePlace *place, LwPrimitive primitive, GError **error)
{
  g_auto (Change) change = { 0 };

  if (!begin (&change, place, error))
    return FALSE;
  insert (&change, place, place->index, lw_primitive_names[primitive]);
  return lw_yaml_edit_commit (change.edit, _ ("Add Rule"), error);
}

gboolean
lw_rule_duplicate (const LwRulePlace *place, GError **error)
{
  g_auto (Change) change = { 0 };
  g_autofree char *copy = NULL;

  if (!begin (&change, place, error) || !lw_yaml_edit_check (change.edit, error))
    return FALSE;
  copy = lw_sharing_copy (lw_yaml_edit_get (change.edit, change.path));
  insert (&change, place, place->index + 1, copy);
  return lw_yaml_edit_commit (change.edit, _ ("Duplicate Rule"), error);
}

gboolean
lw_rule_move (const LwRulePlace *place, guint to, GError **error)
{
  g_auto (Change) change = { 0 };

  if (!begin (&change, place, error))
    return FALSE;
  lw_yaml_edit_move_item (change.edit, change.list, place->index, to);
  return lw_yaml_edit_commit (change.edit, _ ("Move Rule"), error);
}

gboolean
lw_rule_set_enabled (const LwRulePlace *place, gboolean enabled, GError **error)
{
  g_auto (Change) change = { 0 };

  if (!begin (&change, place, error))
    return FALSE;
  if (enabled)
    reset_key (&change, "enabled", "true");
  else
    set_key (&change, "enabled", "false");
  return lw_yaml_edit_commit (change.edit, enabled ? _ ("Switch Rule On") : _ ("Switch Rule Off"),
                              error);
}

gboolean
lw_rule_set_primitive (const LwRulePlace *place, LwPrimitive primitive, GError **error)
{
  const LwSchema *old = lw_primitives[rule_at (place)->primitive].schema;
  g_auto (Change) change = { 0 };

  if (!begin (&change, place, error))
    return FALSE;
  if (is_short (&change))
    lw_yaml_edit_set (change.edit, change.path, lw_primitive_names[primitive]);
  else
    set_key (&change, "do", lw_primitive_names[primitive]);
  for (const LwKey *key = old->keys; key->name != NULL; key++)
    if (lw_schema_find (lw_primitives[primitive].schema, key->name) == NULL)
      set_key (&change, key->name, NULL);
  return lw_yaml_edit_commit (change.edit, _ ("Change Primitive"), error);
}

static void
reset_parameter (Change *change, const LwRulePlace *place, const char *key)
{
  lw_key_edit (change->edit, change->path, lw_primitives[rule_at (place)->primitive].schema,
               place->model, rule_at (place), key, NULL);
}

static gboolean
check_band (Change *change, GError **error)
{
  const LwNode *rule = lw_yaml_edit_get (change->edit, change->path);
  const LwNode *nearest = lw_node_get (rule, "nearest");
  const LwNode *farthest = lw_node_get (rule, "farthest");

  if (nearest == NULL || farthest == NULL
      || g_ascii_strtod (nearest->text, NULL) <= g_ascii_strtod (farthest->text, NULL))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                       _ ("“nearest” cannot be more than “farthest”"));
  return FALSE;
}

gboolean
lw_rule_set_parameter (const LwRulePlace *place, const char *key, const char *value, GError **error)
{
  g_auto (Change) change = { 0 };

  if (!begin (&change, place, error))
    return FALSE;
  if (value != NULL)
    set_key (&change, key, value);
  else
    reset_parameter (&change, place, key);
  if (!check_band (&change, error))
    return FALSE;
  return lw_yaml_edit_commit (change.edit, _ ("Change Parameter"), error);
}

void
lw_clauses_edit (LwYamlEdit *edit, const char *path, guint clause, const char *text)
{
  const LwNode *list = lw_yaml_edit_get (edit, path);
  guint count = lw_node_count_items (list);
  gboolean is_lone = count == 1 && list->kind != LW_NODE_SEQUENCE;
  g_autofree char *item = is_lone ? g_strdup (path) : g_strdup_printf ("%s/%u", path, clause);
  g_autofree char *quoted = text != NULL ? lw_quote (text) : NULL;

  if (text == NULL)
    lw_yaml_edit_remove_items (edit, path, &clause, 1);
  else if (clause < count)
    lw_yaml_edit_set (edit, item, quoted);
  else
    lw_yaml_edit_append (edit, path, quoted);
}

gboolean
lw_rule_set_clause (const LwRulePlace *place, guint clause, const char *text, GError **error)
{
  g_auto (Change) change = { 0 };
  g_autofree char *path = NULL;

  if (!begin (&change, place, error))
    return FALSE;
  path = g_strconcat (change.path, "/when", NULL);
  spell_out (&change);
  if (text == NULL && rule_at (place)->when.len == 1)
    reset_key (&change, "when", "[]");
  else
    lw_clauses_edit (change.edit, path, clause, text);
  return lw_yaml_edit_commit (change.edit, _ ("Change Clause"), error);
}

/* Expectations */

static const char *const claims[] = { "fires", "never_fires" };

/* The rule at @place as @level has it, or NULL if that level has another set of the name. */
static const LwRule *
find_in_level (const LwRulePlace *place, const LwModel *level)
{
  int index = lw_model_find (level, LW_KIND_RULE_SET, set_at (place)->def.name);
  const LwRuleSet *set = index >= 0 ? &level->rule_sets.items[index] : NULL;

  if (set == NULL || !g_str_equal (set->def.origin.file, set_at (place)->def.origin.file))
    return NULL;
  return &set->phases[place->phase].items[place->index];
}

static gboolean
may_think_with (const LwModel *level, int actor, int rule_set)
{
  for (guint i = 0; i < level->settings.mind_overrides.len; i++)
    if (level->settings.mind_overrides.items[i].use == rule_set)
      return TRUE;
  for (int i = LW_PLAYER + 1; i < (int) level->level.actors.len; i++)
    if ((actor == LW_NOBODY || actor == i) && level->level.actors.items[i].mind == rule_set)
      return TRUE;
  return FALSE;
}

static gboolean
has_namesake (const LwRuleSet *set, const LwRule *rule)
{
  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    for (guint i = 0; i < set->phases[phase].len; i++)
      if (&set->phases[phase].items[i] != rule
          && lw_rule_answers_to (&set->phases[phase].items[i], rule->name))
        return TRUE;
  return FALSE;
}

/* Whether a claim about @actor that uses the name of @rule can mean no other. With @anywhere,
 * rules that the actor never tries count as well. */
static gboolean
is_only_match (const LwModel *level, const LwRule *rule, int own_set, int actor, gboolean anywhere)
{
  for (int i = 0; i < (int) level->rule_sets.len; i++)
    if (has_namesake (&level->rule_sets.items[i], rule)
        && (anywhere || may_think_with (level, actor, i)
            || !may_think_with (level, actor, own_set)))
      return FALSE;
  return TRUE;
}

/* The index, counting two for each expectation, of the next claim of @level from @start on that
 * goes by the rule's own name and means it alone; or -1. */
static int
next_claim (const LwRulePlace *place, const LwModel *level, int start, gboolean anywhere)
{
  const LwRule *rule = find_in_level (place, level);
  int own_set = lw_model_find (level, LW_KIND_RULE_SET, set_at (place)->def.name);

  for (int i = start; rule != NULL && i < 2 * (int) level->level.expect.len; i++)
    {
      const LwExpectation *expectation = &level->level.expect.items[i / 2];
      const char *name = i % 2 == 0 ? expectation->fires : expectation->never_fires;

      if (name != NULL && lw_rule_answers_to (rule, name)
          && g_ascii_strcasecmp (name, lw_primitive_names[rule->primitive]) != 0
          && is_only_match (level, rule, own_set, expectation->actor, anywhere))
        return i;
    }
  return -1;
}

/* NULL if the rule has no name of its own, so that nothing can depend on it. */
static LwCensus *
take_census (const LwRulePlace *place)
{
  const LwRule *rule = rule_at (place);

  return g_str_equal (rule->name, lw_primitive_names[rule->primitive])
             ? NULL
             : lw_census_new (place->project);
}

gboolean
lw_rule_delete (const LwRulePlace *place, GError **error)
{
  g_autoptr (LwCensus) census = take_census (place);
  g_auto (Change) change = { 0 };

  if (!begin (&change, place, error) || (census != NULL && !lw_census_check_whole (census, error)))
    return FALSE;

  for (guint i = 0; census != NULL && i < census->models->len; i++)
    {
      const LwModel *level = census->models->pdata[i];
      int claim = next_claim (place, level, 0, TRUE);

      if (claim >= 0)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY,
                       _ ("“%s” is named by an expectation, in %s:%u"), rule_at (place)->name,
                       level->file, level->level.expect.items[claim / 2].origin.line);
          return FALSE;
        }
    }
  lw_yaml_edit_remove_items (change.edit, change.list, &place->index, 1);
  return lw_yaml_edit_commit (change.edit, _ ("Delete Rule"), error);
}

static void
rename_claims (LwYamlEdit *edit, const LwRulePlace *place, const LwModel *level, const char *name)
{
  for (int i = next_claim (place, level, 0, FALSE); i >= 0;
       i = next_claim (place, level, i + 1, FALSE))
    {
      g_autofree char *path = g_strdup_printf ("expect/%d/%s", i / 2, claims[i % 2]);

      lw_yaml_edit_make_list (edit, "expect");
      lw_yaml_edit_set (edit, path, name);
    }
}

gboolean
lw_rule_rename (const LwRulePlace *place, const char *name, GError **error)
{
  const char *usual = lw_primitive_names[rule_at (place)->primitive];
  const char *file = set_at (place)->def.origin.file;
  g_autofree char *stripped = g_strstrip (g_strdup (name));
  g_autofree char *quoted = lw_quote (*stripped != '\0' ? stripped : usual);
  g_autoptr (LwCensus) census = take_census (place);
  g_autoptr (LwYamlEdits) edits = lw_yaml_edits_new ();
  g_auto (Change) change = { 0 };

  if (!begin (&change, place, error) || (census != NULL && !lw_census_check_whole (census, error)))
    return FALSE;

  if (g_str_equal (quoted, usual))
    reset_key (&change, "name", usual);
  else
    set_key (&change, "name", quoted);
  g_hash_table_insert (edits, (gpointer) file, g_steal_pointer (&change.edit));

  for (guint i = 0; census != NULL && i < census->models->len; i++)
    {
      const LwModel *level = census->models->pdata[i];

      if (next_claim (place, level, 0, FALSE) >= 0)
        rename_claims (lw_yaml_edits_get (edits, place->project, level->file), place, level,
                       quoted);
    }
  return lw_yaml_edits_commit (edits, place->project, _ ("Rename Rule"), error);
}

gboolean
lw_monster_set_mind (LwProject *project, const LwModel *model, int monster, int rule_set,
                     GError **error)
{
  const LwDefinition *definition = &model->monsters.items[monster].def;
  gboolean is_stock = lw_span_is_stock (&definition->origin);
  g_autofree char *mind = lw_quote (model->rule_sets.items[rule_set].def.name);
  g_auto (Change) change = { 0 };
  gboolean done;

  lw_project_begin_step (project, _ ("Change Mind"));
  done = !is_stock
         || lw_definition_copy (project, model, LW_KIND_MONSTER, monster, definition->name, error);
  if (done)
    {
      change.edit = lw_yaml_edit_new (project, is_stock
                                                   ? lw_definition_home (model, LW_KIND_MONSTER)
                                                   : definition->origin.file);
      change.path = lw_definition_find_path (change.edit, LW_KIND_MONSTER, definition->name);
      set_key (&change, "mind", mind);
      done = lw_yaml_edit_commit (change.edit, _ ("Change Mind"), error);
    }
  lw_project_end_step (project);
  return done;
}
