/* Keeps breakpoints on what has been renamed. Only the names before and after are compared, so a
 * form, the YAML pane, undo and another program are all followed alike. */
#include "core/study/lw-breakpoint.h"

/* The one name of @names that @others lacks; NULL if there are none or several. */
static const char *
find_only_stranger (const char *const *names, const char *const *others)
{
  const char *found = NULL;

  for (; *names != NULL; names++)
    if (!g_strv_contains (others, *names))
      {
        if (found != NULL)
          return NULL;
        found = *names;
      }
  return found;
}

static gboolean
follow (char **name, gconstpointer before, gconstpointer after)
{
  const char *came;

  if (*name == NULL || g_strv_contains (after, *name)
      || g_strcmp0 (*name, find_only_stranger (before, after)) != 0)
    return FALSE;
  came = find_only_stranger (after, before);
  if (came == NULL)
    return FALSE;
  g_free (*name);
  *name = g_strdup (came);
  return TRUE;
}

static GStrv
list_actors (const LwModel *model, const char *unused)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < model->level.actors.len; i++)
    g_strv_builder_add (names, model->level.actors.items[i].id);
  return g_strv_builder_end (names);
}

/* The rules of @rule_set, or without one the rule sets. */
static GStrv
list_rules (const LwModel *model, const char *rule_set)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < model->rule_sets.len; i++)
    {
      const LwRuleSet *set = &model->rule_sets.items[i];

      if (rule_set == NULL)
        g_strv_builder_add (names, set->def.name);
      else if (g_str_equal (set->def.name, rule_set))
        for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
          for (guint j = 0; j < set->phases[phase].len; j++)
            g_strv_builder_add (names, set->phases[phase].items[j].name);
    }
  return g_strv_builder_end (names);
}

static gboolean
follow_among (char **name, GStrv (*list) (const LwModel *, const char *), const char *scope,
              const LwModel *before, const LwModel *after)
{
  g_auto (GStrv) old = *name != NULL ? list (before, scope) : NULL;
  g_auto (GStrv) new = *name != NULL ? list (after, scope) : NULL;

  return follow (name, old, new);
}

gboolean
lw_breakpoints_follow_names (GPtrArray *points, const LwModel *before, const LwModel *after)
{
  gboolean changed = FALSE;

  for (guint i = 0; i < points->len; i++)
    {
      LwBreakpoint *point = points->pdata[i];

      changed |= follow_among (&point->actor, list_actors, NULL, before, after);
      changed |= follow_among (&point->rule_set, list_rules, NULL, before, after);
      changed |= follow_among (&point->rule, list_rules, point->rule_set, before, after);
    }
  return changed;
}

gboolean
lw_breakpoints_follow_levels (GPtrArray *points, const char *const *before,
                              const char *const *after)
{
  gboolean changed = FALSE;

  for (guint i = 0; i < points->len; i++)
    changed |= follow (&((LwBreakpoint *) points->pdata[i])->floor, before, after);
  return changed;
}
