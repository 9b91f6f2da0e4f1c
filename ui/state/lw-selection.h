/* Who is selected and what is pointed at, shared by the canvas and the panels. */
#pragma once

#include "core/grid/lw-area.h"
#include "core/trace/lw-frame.h"

#include <glib-object.h>

#define LW_TYPE_SELECTION (lw_selection_get_type ())
G_DECLARE_FINAL_TYPE (LwSelection, lw_selection, LW, SELECTION, GObject)

/* Properties: "actor" (its id, which outlives edits; NULL for nobody).
 * Signals: "cells-changed" (): the hovered, the lit or the selected item's cell is another.
 *          "area-changed" (). */

LwSelection *lw_selection_new (void);

const char *lw_selection_get_actor (LwSelection *self);
void lw_selection_set_actor (LwSelection *self, const char *id);

/* The selected actor's index in @frame, which may be NULL, or LW_NOBODY. */
int lw_selection_find_actor (LwSelection *self, const LwFrame *frame);

/* The cell of the selected item, or LW_NO_CELL. An item and an actor are never both selected. */
LwCell lw_selection_get_item (LwSelection *self);
void lw_selection_set_item (LwSelection *self, LwCell cell);

/* The selected cells of the level, or NULL. An empty @area is the same as none. */
const LwArea *lw_selection_get_area (LwSelection *self);
void lw_selection_take_area (LwSelection *self, LwArea *area);

/* The cell under the pointer on the canvas, or LW_NO_CELL. */
LwCell lw_selection_get_hovered (LwSelection *self);
void lw_selection_set_hovered (LwSelection *self, LwCell cell);

/* The cell that a panel asks the canvas to light, or LW_NO_CELL. */
LwCell lw_selection_get_lit (LwSelection *self);
void lw_selection_set_lit (LwSelection *self, LwCell cell);

/* Has the canvas mark @cells, an array of LwCell, for a moment. */
void lw_selection_flash (LwSelection *self, GArray *cells);
LwCells lw_selection_get_flashed (LwSelection *self);
