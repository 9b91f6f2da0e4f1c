#include "core/edit/lw-actor-edit.h"

#include "core/edit/lw-quote.h"

#include <glib/gi18n.h>

static void
set_in_list (LwYamlEdit *edit, const char *list, guint index, const char *key, const char *value)
{
  g_autofree char *path = g_strdup_printf ("%s/%u/%s", list, index, key);

  lw_yaml_edit_make_list (edit, list);
  lw_yaml_edit_set (edit, path, value);
}

static gboolean
check_id (const LwModel *model, int actor, const char *id, GError **error)
{
  int other = lw_model_find_actor (model, id);

  if (*id == '\0')
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                         _ ("An id cannot be empty"));
  else if (other != LW_NOBODY && other != actor)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("The id “%s” is taken"), id);
  else if (lw_model_find (model, LW_KIND_TERRAIN, id) >= 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 _ ("“%s” is a terrain, so an expectation could not tell the two apart"), id);
  else
    return TRUE;
  return FALSE;
}

gboolean
lw_actor_rename (LwProject *project, const LwModel *model, int actor, const char *id,
                 GError **error)
{
  const LwLevel *level = &model->level;
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  g_autofree char *stripped = g_strstrip (g_strdup (id));
  g_autofree char *quoted = lw_quote (stripped);

  if (g_str_equal (stripped, level->actors.items[actor].id))
    return TRUE;
  if (!check_id (model, actor, stripped, error))
    return FALSE;

  g_free (lw_level_reach_actor (edit, model, actor));
  set_in_list (edit, "actors", actor - 1, "id", quoted);
  for (guint i = 0; i < level->script.len; i++)
    if (g_strcmp0 (level->script.items[i].target, level->actors.items[actor].id) == 0)
      set_in_list (edit, "script", i, level->script.items[i].type == LW_INPUT_CAST ? "at" : "shoot",
                   quoted);
  for (guint i = 0; i < level->expect.len; i++)
    {
      if (level->expect.items[i].actor == actor)
        set_in_list (edit, "expect", i, "actor", quoted);
      if (level->expect.items[i].reaches.actor == actor)
        set_in_list (edit, "expect", i, "reaches", quoted);
      if (level->expect.items[i].avoids.actor == actor)
        set_in_list (edit, "expect", i, "avoids", quoted);
    }
  return lw_yaml_edit_commit (edit, _ ("Rename Actor"), error);
}

LwCells
lw_actor_get_marks (const LwPlacement *placement, LwMarkKind kind)
{
  return kind == LW_MARK_WAYPOINT ? placement->waypoints
                                  : (LwCells){ (LwCell *) &placement->aggravated,
                                               lw_cell_is_set (placement->aggravated) };
}

static void
set_waypoint (LwYamlEdit *edit, const char *path, LwCells waypoints, int index, const char *cell)
{
  g_autofree char *item = g_strdup_printf ("%s/%d", path, index);
  const LwNode *written = lw_yaml_edit_get (edit, path);

  /* One bare cell may stand for the list, and is itself a list of two numbers. */
  if (waypoints.len == 0 || lw_node_item (written, 0)->kind == LW_NODE_SCALAR)
    {
      g_autofree char *list = waypoints.len == 0
                                  ? g_strdup ("[]")
                                  : g_strdup_printf ("[[%d, %d]]", waypoints.items[0].x,
                                                     waypoints.items[0].y);

      lw_yaml_edit_set (edit, path, list);
    }
  if (cell == NULL)
    lw_yaml_edit_remove_items (edit, path, &(guint){ index }, 1);
  else if (index < 0)
    lw_yaml_edit_append (edit, path, cell);
  else
    lw_yaml_edit_set (edit, item, cell);
}

gboolean
lw_actor_set_mark (LwProject *project, const LwModel *model, int actor, LwMarkKind kind, int index,
                   LwCell cell, GError **error)
{
  LwCells marks = lw_actor_get_marks (&model->level.actors.items[actor], kind);
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  g_autofree char *owner = lw_level_reach_actor (edit, model, actor);
  g_autofree char *path = g_strconcat (
      owner, kind == LW_MARK_WAYPOINT ? "/waypoints" : "/aggravated", NULL);
  g_autofree char *value = lw_cell_is_set (cell) ? g_strdup_printf ("[%d, %d]", cell.x, cell.y)
                                                 : NULL;

  if (value == NULL && marks.len == 1)
    lw_yaml_edit_remove_key (edit, path);
  else if (kind == LW_MARK_WAYPOINT)
    set_waypoint (edit, path, marks, index, value);
  else
    lw_yaml_edit_set (edit, path, value);
  return lw_yaml_edit_commit (
      edit, kind == LW_MARK_WAYPOINT ? _ ("Edit Waypoints") : _ ("Edit Aggravation"), error);
}
