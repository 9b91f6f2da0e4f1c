/* The tools that edit the selected monster's waypoints, and the cell that it is drawn toward. */
#include "ui/canvas/tools/lw-mark-tools.h"

#include <glib/gi18n.h>

static LwMarkKind
kind_of (const LwTool *tool)
{
  return tool == &lw_waypoints_tool ? LW_MARK_WAYPOINT : LW_MARK_AGGRAVATION;
}

/* The selected monster, or LW_NOBODY after saying that one is needed. */
static int
find_owner (LwWorkspace *workspace, const LwModel *model)
{
  const char *id = lw_selection_get_actor (lw_workspace_get_selection (workspace));
  int actor = id != NULL ? lw_model_find_actor (model, id) : LW_NOBODY;

  if (actor > LW_PLAYER)
    return actor;
  lw_workspace_tell (workspace, _ ("Select a monster first"));
  return LW_NOBODY;
}

static int
find_mark (LwCells marks, LwCell cell)
{
  int index = (int) marks.len - 1;

  while (index >= 0 && !lw_cell_equal (marks.items[index], cell))
    index--;
  return index;
}

/* A drag moves the mark that it began on, and a click removes it. Elsewhere, either adds one. */
static gboolean
commit (LwStroke *stroke, LwProject *project, const LwModel *model, GError **error)
{
  LwMarkKind kind = kind_of (stroke->tool);
  int actor = find_owner (stroke->workspace, model);
  int index;

  if (actor == LW_NOBODY || !lw_cell_within (stroke->at, model->level.width, model->level.height))
    return FALSE;
  index = find_mark (lw_actor_get_marks (&model->level.actors.items[actor], kind), stroke->start);
  return lw_actor_set_mark (
      project, model, actor, kind, index,
      index >= 0 && lw_cell_equal (stroke->at, stroke->start) ? LW_NO_CELL : stroke->at, error);
}

const LwTool lw_waypoints_tool = { .name = "waypoints",
                                   .cursor = "crosshair",
                                   .edits = TRUE,
                                   .inkless = TRUE,
                                   .spans = TRUE,
                                   .commit = commit };
const LwTool lw_aggravation_tool = { .name = "aggravation",
                                     .cursor = "crosshair",
                                     .edits = TRUE,
                                     .inkless = TRUE,
                                     .spans = TRUE,
                                     .commit = commit };

const LwTool *
lw_mark_tool_in_hand (LwToolbox *toolbox)
{
  if (g_str_equal (lw_toolbox_get_tool (toolbox), lw_waypoints_tool.name))
    return &lw_waypoints_tool;
  return g_str_equal (lw_toolbox_get_tool (toolbox), lw_aggravation_tool.name)
             ? &lw_aggravation_tool
             : NULL;
}

gboolean
lw_mark_tool_delete (LwWorkspace *workspace)
{
  const LwTool *tool = lw_mark_tool_in_hand (lw_workspace_get_toolbox (workspace));
  const LwModel *model = tool != NULL ? lw_workspace_begin_edit (workspace) : NULL;
  int actor = model != NULL ? find_owner (workspace, model) : LW_NOBODY;
  LwDocument *document = lw_workspace_get_document (workspace);
  g_autoptr (GError) error = NULL;
  LwCells marks;
  int index;

  if (actor == LW_NOBODY)
    return tool != NULL;

  marks = lw_actor_get_marks (&model->level.actors.items[actor], kind_of (tool));
  index = find_mark (marks, lw_selection_get_hovered (lw_workspace_get_selection (workspace)));
  if (marks.len > 0
      && !lw_actor_set_mark (lw_document_get_project (document), model, actor, kind_of (tool),
                             index >= 0 ? index : (int) marks.len - 1, LW_NO_CELL, &error))
    lw_workspace_tell (workspace, error->message);
  lw_document_flush (document);
  return TRUE;
}
