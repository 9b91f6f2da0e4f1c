#pragma once

#include "core/edit/lw-actor-edit.h"
#include "ui/canvas/tools/lw-tool.h"

extern const LwTool lw_waypoints_tool;
extern const LwTool lw_aggravation_tool;

/* One of those two, or NULL. */
const LwTool *lw_mark_tool_in_hand (LwToolbox *toolbox);

/* Removes the mark under the pointer, or else the last. FALSE if neither tool is in hand. */
gboolean lw_mark_tool_delete (LwWorkspace *workspace);
