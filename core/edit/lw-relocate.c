#include "core/edit/lw-relocate.h"

#include "core/edit/lw-level-private.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  char *text;
  LwSpan span; /* what the text replaces; unset if it must go by its path, as others may share it */
} Rewrite;

/* The changes are gathered first, as each that is made by itself costs a parse of the file. */
typedef struct
{
  LwYamlEdit *edit;
  const LwModel *model;
  const LwRelocation *how;
  LwLosses losses;
  guint8 *gone;         /* by actor */
  guint8 *named;        /* by actor: the script or an expectation needs its id */
  GArray *rewrites;     /* of Rewrite */
  GHashTable *doomed;   /* by the path of a list, an ascending array of its indexes */
  GPtrArray *lost_keys; /* paths */
  GPtrArray *waits;     /* paths */
} Plan;

static gboolean
is_on_map (const Plan *plan, LwCell cell)
{
  return lw_cell_within (cell, plan->how->size.x, plan->how->size.y);
}

static gboolean
travels (const Plan *plan, LwCell cell)
{
  return !plan->how->clears && lw_area_holds (plan->how->area, cell);
}

static LwCell
follow (const Plan *plan, LwCell cell)
{
  return travels (plan, cell) ? lw_transform_apply (plan->how->transform, cell) : cell;
}

static gboolean
is_removed (const Plan *plan, LwCell cell)
{
  return lw_area_holds (plan->how->area, cell)
         && (plan->how->clears || !is_on_map (plan, follow (plan, cell)));
}

static void
doom (Plan *plan, const char *list, guint index)
{
  if (!g_hash_table_contains (plan->doomed, list))
    g_hash_table_insert (plan->doomed, g_strdup (list), g_array_new (FALSE, FALSE, sizeof (guint)));
  g_array_append_val (g_hash_table_lookup (plan->doomed, list), index);
}

/* The scalar at @path, unless an anchor or a merge is on the way to it. */
static const LwNode *
find_unshared (LwYamlEdit *edit, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  const LwNode *node = lw_yaml_edit_get (edit, "");

  for (guint i = 0; node != NULL && steps[i] != NULL; i++)
    {
      const LwEntry *entry = lw_node_find (node, steps[i]);
      guint64 index = g_ascii_strtoull (steps[i], NULL, 10);

      if (node->kind == LW_NODE_SEQUENCE)
        node = index < node->children.len ? node->children.items[index] : NULL;
      else
        node = entry != NULL && !entry->inherited ? entry->value : NULL;
      if (node != NULL && (node->kind == LW_NODE_ALIAS || node->anchor != NULL))
        return NULL;
    }
  return node;
}

static void
set_number (Plan *plan, const char *cell_path, int axis, int value)
{
  Rewrite rewrite = { g_strdup_printf ("%s/%d", cell_path, axis), g_strdup_printf ("%d", value) };
  const LwNode *node = find_unshared (plan->edit, rewrite.path);

  if (node != NULL)
    rewrite.span = node->span;
  g_array_append_val (plan->rewrites, rewrite);
}

static void
move_cell (Plan *plan, const char *owner, const char *key, LwCell from, LwCell to)
{
  g_autofree char *path = g_strjoin ("/", owner, key, NULL);

  if (plan->edit != NULL && to.x != from.x)
    set_number (plan, path, 0, to.x);
  if (plan->edit != NULL && to.y != from.y)
    set_number (plan, path, 1, to.y);
}

/* One item may stand in for a list. */
static char *
item_path (const Plan *plan, const char *list, guint index)
{
  const LwNode *node = plan->edit != NULL ? lw_yaml_edit_get (plan->edit, list) : NULL;

  return node != NULL && node->kind != LW_NODE_SEQUENCE ? g_strdup (list)
                                                        : g_strdup_printf ("%s/%u", list, index);
}

static void
move_waypoints (Plan *plan, const char *owner, LwCells waypoints)
{
  g_autofree char *list = g_strconcat (owner, "/waypoints", NULL);
  g_autofree char *first = g_strconcat (list, "/0/0", NULL);
  gboolean is_bare_cell = plan->edit != NULL && lw_yaml_edit_get (plan->edit, first) == NULL;

  for (guint i = 0; i < waypoints.len; i++)
    {
      LwCell to = lw_transform_apply (plan->how->transform, waypoints.items[i]);
      g_autofree char *index = g_strdup_printf ("%u", i);

      plan->losses.goals += !is_on_map (plan, to);
      if (is_on_map (plan, to))
        move_cell (plan, list, is_bare_cell ? NULL : index, waypoints.items[i], to);
      else if (waypoints.len == 1)
        g_ptr_array_add (plan->lost_keys, g_strdup (list));
      else
        doom (plan, list, i);
    }
}

/* The right hand is the default, so a second mirror gives the text back. */
static void
swap_hand (Plan *plan, const char *owner, LwHand hand)
{
  const LwNode *actor = find_unshared (plan->edit, owner);
  g_autofree char *path = g_strconcat (owner, "/hand", NULL);
  const LwNode *written = find_unshared (plan->edit, path);
  const char *left = lw_hand_names[LW_HAND_LEFT];
  guint n = actor != NULL && actor->style == LW_STYLE_FLOW ? actor->children.len : 0;
  LwSpan last = n > 2 ? actor->children.items[n - 1]->span : (LwSpan){ 0 };
  LwSpan before = n > 2 ? actor->children.items[n - 3]->span : last;
  Rewrite rewrite;

  if (last.end > last.start && lw_yaml_edit_get (plan->edit, path) == NULL)
    rewrite = (Rewrite){ NULL,
                         g_strconcat (", hand: ", left, NULL),
                         { .start = last.end, .end = last.end } };
  else if (hand == LW_HAND_RIGHT)
    rewrite = (Rewrite){ g_steal_pointer (&path), g_strdup (left) };
  else if (n > 2 && written == actor->children.items[n - 1] && before.line == last.line)
    rewrite = (Rewrite){ NULL, g_strdup (""), { .start = before.end, .end = last.end } };
  else
    {
      g_ptr_array_add (plan->lost_keys, g_steal_pointer (&path));
      return;
    }
  g_array_append_val (plan->rewrites, rewrite);
}

static void
plan_actor (Plan *plan, guint index)
{
  const LwPlacement *actor = &plan->model->level.actors.items[index];
  LwCell aggravated = lw_transform_apply (plan->how->transform, actor->aggravated);
  g_autofree char *path = NULL;

  if (is_removed (plan, actor->at) && index == LW_PLAYER)
    plan->losses.player = TRUE;
  else if (is_removed (plan, actor->at))
    {
      plan->gone[index] = TRUE;
      plan->losses.monsters++;
      doom (plan, "actors", index - 1);
    }
  else if (travels (plan, actor->at))
    {
      path = index == LW_PLAYER ? g_strdup ("player") : item_path (plan, "actors", index - 1);
      move_cell (plan, path, "at", actor->at, follow (plan, actor->at));
      move_waypoints (plan, path, actor->waypoints);
      if (plan->edit != NULL && index != LW_PLAYER && lw_transform_is_mirror (plan->how->transform))
        swap_hand (plan, path, actor->hand);
      if (lw_cell_is_set (actor->aggravated) && is_on_map (plan, aggravated))
        move_cell (plan, path, "aggravated", actor->aggravated, aggravated);
      else if (lw_cell_is_set (actor->aggravated))
        {
          plan->losses.goals++;
          g_ptr_array_add (plan->lost_keys, g_strconcat (path, "/aggravated", NULL));
        }
    }
}

static void
plan_items (Plan *plan)
{
  g_autoptr (GArray) entries = plan->edit != NULL ? lw_level_list_item_entries (plan->edit) : NULL;

  for (guint i = 0; i < plan->model->level.items.len; i++)
    {
      LwCell at = plan->model->level.items.items[i].at;
      guint entry = entries != NULL && i < entries->len ? g_array_index (entries, guint, i) : i;
      g_autofree char *path = item_path (plan, "items", entry);

      plan->losses.items += is_removed (plan, at);
      if (is_removed (plan, at))
        doom (plan, "items", entry);
      else
        move_cell (plan, path, "at", at, follow (plan, at));
    }
}

/* Notes that the actor is named. */
static gboolean
misses_actor (Plan *plan, int actor)
{
  if (actor == LW_NOBODY)
    return FALSE;
  plan->named[actor] = TRUE;
  return plan->gone[actor];
}

static gboolean
misses_cell (const Plan *plan, LwCell cell)
{
  return travels (plan, cell) && !is_on_map (plan, follow (plan, cell));
}

static void
plan_input (Plan *plan, guint index)
{
  const LwInput *input = &plan->model->level.script.items[index];
  g_autofree char *path = item_path (plan, "script", index);

  if ((input->target != NULL
       && misses_actor (plan, lw_model_find_actor (plan->model, input->target)))
      || (input->has_cell && misses_cell (plan, input->at)))
    {
      plan->losses.inputs++;
      g_ptr_array_add (plan->waits, g_steal_pointer (&path));
    }
  else if (input->has_cell)
    move_cell (plan, path, input->type == LW_INPUT_CAST ? "at" : lw_input_names[input->type],
               input->at, follow (plan, input->at));
}

static gboolean
place_travels (const Plan *plan, const LwPlace *place)
{
  return travels (plan, place->low) && travels (plan, place->high);
}

static gboolean
misses_place (Plan *plan, const LwPlace *place)
{
  LwCell a = follow (plan, place->low), b = follow (plan, place->high);

  return misses_actor (plan, place->actor)
         || (place_travels (plan, place)
             && (MAX (a.x, b.x) < 0 || MAX (a.y, b.y) < 0 || MIN (a.x, b.x) >= plan->how->size.x
                 || MIN (a.y, b.y) >= plan->how->size.y));
}

static void
move_corner (Plan *plan, const char *owner, const char *key, LwCell from)
{
  LwCell to = lw_transform_apply (plan->how->transform, from);

  move_cell (
      plan, owner, key, from,
      (LwCell){ CLAMP (to.x, 0, plan->how->size.x - 1), CLAMP (to.y, 0, plan->how->size.y - 1) });
}

/* Two corners may be written in any order. What is left of their rectangle is kept. */
static void
move_place (Plan *plan, const char *owner, const char *key, const LwPlace *place)
{
  g_autofree char *path = g_strjoin ("/", owner, key, NULL);
  const LwNode *node = plan->edit != NULL ? lw_yaml_edit_get (plan->edit, path) : NULL;
  const LwNode *first;
  LwCell a = place->low, b = place->high;

  if (node == NULL || !place_travels (plan, place))
    return;
  first = lw_node_item (node, 0);
  if (first->kind != LW_NODE_SEQUENCE)
    {
      move_corner (plan, owner, key, a);
      return;
    }
  a = (LwCell){ (int) g_ascii_strtoll (lw_node_item (first, 0)->text, NULL, 10),
                (int) g_ascii_strtoll (lw_node_item (first, 1)->text, NULL, 10) };
  move_corner (plan, path, "0", a);
  move_corner (plan, path, "1", lw_cell_subtract (lw_cell_add (place->low, b), a));
}

static void
plan_expectation (Plan *plan, guint index)
{
  const LwExpectation *claim = &plan->model->level.expect.items[index];
  g_autofree char *path = item_path (plan, "expect", index);

  if (misses_actor (plan, claim->actor) || misses_place (plan, &claim->reaches)
      || misses_place (plan, &claim->avoids) || misses_cell (plan, claim->cell))
    {
      plan->losses.expectations++;
      doom (plan, "expect", index);
      return;
    }
  move_place (plan, path, "reaches", &claim->reaches);
  move_place (plan, path, "avoids", &claim->avoids);
  move_cell (plan, path, "cell", claim->cell, follow (plan, claim->cell));
}

static int
compare_last_first (gconstpointer a, gconstpointer b)
{
  gsize first = ((const Rewrite *) a)->span.end, second = ((const Rewrite *) b)->span.end;

  return (first < second) - (first > second);
}

static int
compare_longest_first (gconstpointer a, gconstpointer b)
{
  int order = (int) strlen (b) - (int) strlen (a);

  return order != 0 ? order : strcmp (a, b);
}

static void
make_rewrites (Plan *plan)
{
  g_array_sort (plan->rewrites, compare_last_first);
  for (guint i = 0; i < plan->rewrites->len; i++)
    {
      const Rewrite *rewrite = &g_array_index (plan->rewrites, Rewrite, i);

      if (rewrite->span.end > 0)
        lw_yaml_edit_rewrite_as (plan->edit, &rewrite->span, rewrite->text);
      else
        lw_yaml_edit_set (plan->edit, rewrite->path, rewrite->text);
    }
}

static void
carry_out (Plan *plan)
{
  /* An inner list goes before the one whose indexes lead to it. */
  g_autoptr (GList)
      lists = g_list_sort (g_hash_table_get_keys (plan->doomed), compare_longest_first);

  make_rewrites (plan);
  for (guint i = 0; i < plan->waits->len; i++)
    lw_yaml_edit_set (plan->edit, plan->waits->pdata[i], lw_input_names[LW_INPUT_WAIT]);
  for (guint i = 0; i < plan->lost_keys->len; i++)
    lw_yaml_edit_remove_key (plan->edit, plan->lost_keys->pdata[i]);
  for (guint i = LW_PLAYER + 1; i < plan->model->level.actors.len; i++)
    if (plan->named[i] && !plan->gone[i] && travels (plan, plan->model->level.actors.items[i].at))
      {
        lw_yaml_edit_make_list (plan->edit, "actors");
        lw_level_write_down_id (plan->edit, plan->model, (int) i);
      }
  for (const GList *list = lists; list != NULL; list = list->next)
    {
      const GArray *indexes = g_hash_table_lookup (plan->doomed, list->data);

      lw_yaml_edit_remove_items (plan->edit, list->data, (const guint *) indexes->data,
                                 indexes->len);
    }
  if (plan->losses.player)
    lw_level_remove_player (plan->edit);
}

static void
rewrite_clear (gpointer rewrite)
{
  g_free (((Rewrite *) rewrite)->path);
  g_free (((Rewrite *) rewrite)->text);
}

LwLosses
lw_relocate (LwYamlEdit *edit, const LwModel *model, const LwRelocation *relocation)
{
  const LwLevel *level = &model->level;
  g_autofree guint8 *gone = g_new0 (guint8, level->actors.len);
  g_autofree guint8 *named = g_new0 (guint8, level->actors.len);
  g_autoptr (GArray) rewrites = g_array_new (FALSE, FALSE, sizeof (Rewrite));
  g_autoptr (GHashTable) doomed = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                         (GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) lost_keys = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) waits = g_ptr_array_new_with_free_func (g_free);
  Plan plan = { edit, model, relocation, { 0 }, gone, named, rewrites, doomed, lost_keys, waits };

  g_array_set_clear_func (rewrites, rewrite_clear);
  for (guint i = 0; i < level->actors.len; i++)
    plan_actor (&plan, i);
  plan_items (&plan);
  for (guint i = 0; i < level->script.len; i++)
    plan_input (&plan, i);
  for (guint i = 0; i < level->expect.len; i++)
    plan_expectation (&plan, i);
  if (edit != NULL)
    carry_out (&plan);
  return plan.losses;
}

char *
lw_losses_describe (const LwLosses *losses)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (losses->player)
    g_ptr_array_add (parts, g_strdup (_ ("the player")));
  if (losses->monsters > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("%u monster", "%u monsters", losses->monsters),
                                      losses->monsters));
  if (losses->items > 0)
    g_ptr_array_add (
        parts, g_strdup_printf (ngettext ("%u item", "%u items", losses->items), losses->items));
  if (losses->goals > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u waypoint or target",
                                                       "%u waypoints or targets", losses->goals),
                                             losses->goals));
  if (losses->inputs > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u move of the script",
                                                       "%u moves of the script", losses->inputs),
                                             losses->inputs));
  if (losses->expectations > 0)
    g_ptr_array_add (parts, g_strdup_printf (ngettext ("%u expectation", "%u expectations",
                                                       losses->expectations),
                                             losses->expectations));
  return parts->len > 0 ? g_strjoinv (", ", (char **) parts->pdata) : NULL;
}
