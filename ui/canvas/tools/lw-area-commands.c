#include "ui/canvas/tools/lw-area-commands.h"

#include "core/edit/lw-area-edit.h"

static LwProject *
get_project (LwWorkspace *workspace)
{
  return lw_document_get_project (lw_workspace_get_document (workspace));
}

static const LwArea *
get_area (LwWorkspace *workspace)
{
  return lw_selection_get_area (lw_workspace_get_selection (workspace));
}

/* Loading what was typed can change the map's size, and so let go of the selection. */
static const LwModel *
begin_with_area (LwWorkspace *workspace)
{
  const LwModel *model = lw_workspace_begin_edit (workspace);

  return get_area (workspace) != NULL ? model : NULL;
}

static void
finish (LwWorkspace *workspace, const LwLosses *losses, const GError *error)
{
  if (error != NULL)
    lw_workspace_tell (workspace, error->message);
  else
    lw_tool_tell_losses (workspace, losses);
  lw_document_flush (lw_workspace_get_document (workspace));
}

void
lw_command_select_all (LwWorkspace *workspace)
{
  const LwModel *model = lw_workspace_begin_edit (workspace);

  if (model != NULL)
    lw_selection_take_area (lw_workspace_get_selection (workspace),
                            lw_area_new_full (model->level.width, model->level.height));
}

void
lw_command_turn (LwWorkspace *workspace, LwTurning turning)
{
  LwToolbox *toolbox = lw_workspace_get_toolbox (workspace);
  g_autoptr (GError) error = NULL;
  const LwModel *model;
  LwTransform transform;
  LwLosses losses;

  if (lw_tool_in_hand (toolbox) == &lw_stamp_tool)
    {
      lw_toolbox_turn_stamp (toolbox, turning);
      return;
    }
  model = begin_with_area (workspace);
  if (model == NULL)
    return;
  transform = lw_area_turning (get_area (workspace), turning);
  if (lw_level_transform (get_project (workspace), model, get_area (workspace), transform, &losses,
                          &error))
    lw_selection_take_area (lw_workspace_get_selection (workspace),
                            lw_area_transform (get_area (workspace), transform));
  finish (workspace, &losses, error);
}

void
lw_command_clear (LwWorkspace *workspace)
{
  const LwModel *model = begin_with_area (workspace);
  g_autoptr (GError) error = NULL;
  LwLosses losses;

  if (model == NULL)
    return;
  lw_level_clear (get_project (workspace), model, get_area (workspace), &losses, &error);
  finish (workspace, &losses, error);
}

LwStamp *
lw_command_capture (LwWorkspace *workspace)
{
  const LwModel *model = begin_with_area (workspace);

  return model != NULL ? lw_stamp_capture (get_project (workspace), model, get_area (workspace))
                       : NULL;
}

void
lw_command_resize (LwWorkspace *workspace, LwCell size, LwCell shift)
{
  const LwModel *model = lw_workspace_begin_edit (workspace);
  g_autoptr (GError) error = NULL;
  LwLosses losses;

  if (model == NULL)
    return;
  lw_level_resize (get_project (workspace), model, size, shift, &losses, &error);
  finish (workspace, &losses, error);
}

void
lw_command_crop (LwWorkspace *workspace)
{
  if (begin_with_area (workspace) != NULL)
    lw_command_resize (workspace, lw_area_get_size (get_area (workspace)),
                       lw_cell_subtract ((LwCell){ 0, 0 }, get_area (workspace)->low));
}
