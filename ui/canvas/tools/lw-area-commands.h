/* What can be done to the selected cells, the stamp in hand and the map's size. Each is at most one
 * undo step, and tells the designer what was lost or why it cannot be done. */
#pragma once

#include "ui/canvas/tools/lw-tool.h"

void lw_command_select_all (LwWorkspace *workspace);

/* Turns the stamp if that is the tool in hand, and else the selected cells. */
void lw_command_turn (LwWorkspace *workspace, LwTurning turning);
void lw_command_clear (LwWorkspace *workspace);

/* NULL if no cells are selected. */
LwStamp *lw_command_capture (LwWorkspace *workspace);

/* See lw_level_resize(). */
void lw_command_resize (LwWorkspace *workspace, LwCell size, LwCell shift);
void lw_command_crop (LwWorkspace *workspace);
