/* The tools that select, move and place actors and items. */
#include "ui/canvas/tools/lw-tool.h"

/* The selected actor can also be taken by the ghost on its starting cell. */
static gboolean
select_begin (LwStroke *stroke)
{
  LwPlayback *playback = lw_workspace_get_playback (stroke->workspace);
  const LwFrame *frame = lw_playback_get_frame (playback);
  int actor = lw_frame_actor_at (frame, stroke->at);

  lw_selection_take_area (lw_workspace_get_selection (stroke->workspace), NULL);

  if (actor == LW_NOBODY && lw_cell_equal (stroke->at, lw_tool_selected_start (stroke->workspace)))
    return TRUE;
  if (actor == LW_NOBODY && lw_frame_item_at (frame, stroke->at) >= 0
      && !lw_playback_get_playtesting (playback))
    {
      lw_selection_set_item (lw_workspace_get_selection (stroke->workspace), stroke->at);
      return TRUE;
    }
  lw_selection_set_actor (lw_workspace_get_selection (stroke->workspace),
                          actor == LW_NOBODY ? NULL : frame->header->cast.items[actor].id);
  return actor != LW_NOBODY;
}

static void
select_move (LwStroke *stroke)
{
  stroke->carrying = !lw_cell_equal (stroke->at, stroke->start);
}

static gboolean
select_commit (LwStroke *stroke, LwProject *project, const LwModel *model, GError **error)
{
  LwSelection *selection = lw_workspace_get_selection (stroke->workspace);
  const char *id = lw_selection_get_actor (selection);
  int actor = id != NULL ? lw_model_find_actor (model, id) : LW_NOBODY;
  int item = lw_level_find_item (model, lw_selection_get_item (selection));

  if (item < 0)
    return actor == LW_NOBODY || lw_level_move_actor (project, model, actor, stroke->at, error);
  if (!lw_level_move_item (project, model, item, stroke->at, error))
    return FALSE;
  lw_selection_set_item (selection, stroke->at);
  return TRUE;
}

static gboolean
place_item (LwStroke *stroke, LwProject *project, const LwModel *model, const char *name,
            GError **error)
{
  int item = lw_model_find (model, LW_KIND_ITEM, name);

  if (item < 0 || !lw_level_place_item (project, model, item, stroke->at, error))
    return FALSE;
  lw_selection_set_item (lw_workspace_get_selection (stroke->workspace), stroke->at);
  return TRUE;
}

static gboolean
place_commit (LwStroke *stroke, LwProject *project, const LwModel *model, GError **error)
{
  LwToolbox *toolbox = lw_workspace_get_toolbox (stroke->workspace);
  const char *name = lw_toolbox_get_ink_name (toolbox);
  int monster = name != NULL ? lw_model_find (model, LW_KIND_MONSTER, name) : -1;
  g_autofree char *id = NULL;

  if (lw_toolbox_get_ink_kind (toolbox) == LW_INK_ITEM)
    return place_item (stroke, project, model, name, error);
  if (monster >= 0)
    id = lw_level_place_monster (project, model, monster, stroke->at, error);
  else if (lw_toolbox_get_ink_kind (toolbox) == LW_INK_PLAYER
           && lw_level_move_actor (project, model, LW_PLAYER, stroke->at, error))
    id = g_strdup (model->level.actors.items[LW_PLAYER].id);
  if (id == NULL)
    return FALSE;

  lw_document_flush (lw_workspace_get_document (stroke->workspace));
  lw_selection_set_actor (lw_workspace_get_selection (stroke->workspace), id);
  return TRUE;
}

const LwTool lw_select_tool = { .name = "select",
                                .cursor = "default",
                                .spans = TRUE,
                                .begin = select_begin,
                                .move = select_move,
                                .commit = select_commit };
const LwTool lw_place_tool = {
  .name = "brush", .cursor = "copy", .edits = TRUE, .commit = place_commit
};
