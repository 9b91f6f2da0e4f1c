#include "ui/panels/lw-rules-users.h"

#include "core/edit/lw-mentions.h"
#include "ui/forms/lw-chooser.h"
#include "ui/panels/lw-rules-change.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define MOST_NAMED 6

struct _LwRulesUsers
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  int rule_set;
  GtkLabel *names;
};

G_DEFINE_FINAL_TYPE (LwRulesUsers, lw_rules_users, GTK_TYPE_BOX)

static const LwModel *
model_of (LwRulesUsers *self)
{
  return lw_document_get_model (lw_workspace_get_document (self->workspace));
}

static int
mind_of (const LwModel *model, int monster)
{
  int own = model->monsters.items[monster].mind;

  return own >= 0 ? own : model->settings.default_mind;
}

static int
find_on_level (const LwModel *model, int monster)
{
  for (int actor = LW_PLAYER + 1; actor < (int) model->level.actors.len; actor++)
    if (model->level.actors.items[actor].monster == monster)
      return actor;
  return LW_NOBODY;
}

static void
offer_some (LwRulesUsers *self, GtkStringList *names, gboolean on_level)
{
  const LwModel *model = model_of (self);

  for (gboolean stock = FALSE; stock <= TRUE; stock++)
    for (int i = 0; i < (int) model->monsters.len; i++)
      if (lw_span_is_stock (&model->monsters.items[i].def.origin) == stock
          && mind_of (model, i) != self->rule_set
          && (find_on_level (model, i) != LW_NOBODY) == on_level)
        lw_chooser_offer (names, model->monsters.items[i].def.name,
                          on_level ? _ ("On this level") : NULL);
}

static void
offer_monsters (LwRulesUsers *self, GtkStringList *names)
{
  offer_some (self, names, TRUE);
  offer_some (self, names, FALSE);
}

static void
monster_chosen (LwRulesUsers *self, const char *name)
{
  LwRulePlace place = { 0 };
  GError *error = NULL;
  int monster, actor;

  if (!lw_rules_begin_change (self->workspace, &place))
    return;
  monster = lw_model_find (place.model, LW_KIND_MONSTER, name);
  if (monster < 0)
    return;
  actor = find_on_level (place.model, monster);
  lw_monster_set_mind (place.project, place.model, monster, self->rule_set, &error);
  if (lw_rules_end_change (self->workspace, error) && actor != LW_NOBODY)
    lw_selection_set_actor (lw_workspace_get_selection (self->workspace),
                            model_of (self)->level.actors.items[actor].id);
}

/* The player, monsters, and the level's actors that have it in place of their monster's. */
static GPtrArray *
list_users (const LwModel *model, int rule_set)
{
  GPtrArray *names = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  if (model->player.mind == rule_set)
    g_ptr_array_add (names, (gpointer) model->player.def.name);
  for (guint i = LW_PLAYER + 1; i < model->level.actors.len; i++)
    {
      const LwPlacement *actor = &model->level.actors.items[i];

      if (actor->mind == rule_set && mind_of (model, actor->monster) != rule_set)
        g_ptr_array_add (names, (gpointer) actor->id);
    }
  for (int i = 0; i < (int) model->monsters.len; i++)
    if (mind_of (model, i) == rule_set)
      g_ptr_array_add (names, (gpointer) model->monsters.items[i].def.name);
  return names;
}

static char *
describe_users (const LwModel *model, int rule_set)
{
  g_autoptr (GPtrArray) names = list_users (model, rule_set);
  guint n_more = MAX (names->len, MOST_NAMED) - MOST_NAMED;
  g_autofree char *joined = NULL;

  for (guint i = 0; i < model->settings.mind_overrides.len && names->len == 0; i++)
    if (model->settings.mind_overrides.items[i].use == rule_set)
      return g_strdup (_ ("Any monster thinks with it while a mind override holds."));
  if (names->len == 0)
    return g_strdup (_ ("No monster has this mind yet. Give it to one to see it at work."));

  g_ptr_array_set_size (names, (int) (names->len - n_more));
  joined = g_strjoinv (", ", (GStrv) names->pdata);
  if (n_more == 0)
    return g_strdup_printf (_ ("The mind of %s."), joined);
  return g_strdup_printf (
      ngettext ("The mind of %s and %u more.", "The mind of %s and %u more.", n_more), joined,
      n_more);
}

void
lw_rules_users_show (LwRulesUsers *self, int rule_set)
{
  g_autofree char *text = rule_set >= 0 ? describe_users (model_of (self), rule_set) : NULL;

  self->rule_set = rule_set;
  gtk_label_set_text (self->names, text);
  gtk_widget_set_visible (GTK_WIDGET (self), rule_set >= 0);
}

static void
lw_rules_users_class_init (LwRulesUsersClass *klass)
{
}

static void
lw_rules_users_init (LwRulesUsers *self)
{
  self->names = lw_wrapping_label_new (NULL, "body");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->names));
  gtk_box_append (GTK_BOX (self),
                  GTK_WIDGET (lw_chooser_new_labelled (
                      _ ("Give To"), _ ("Make This a Monster’s Mind"), (LwOfferFunc) offer_monsters,
                      (LwChosenFunc) monster_chosen, self)));
}

LwRulesUsers *
lw_rules_users_new (LwWorkspace *workspace)
{
  LwRulesUsers *self = g_object_new (LW_TYPE_RULES_USERS, "spacing", 10, NULL);

  self->workspace = workspace;
  return self;
}
