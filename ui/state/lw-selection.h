/* Who is selected and what is pointed at, shared by the canvas and the panels. */
#pragma once

#include "core/grid/lw-area.h"
#include "core/trace/lw-frame.h"

#include <glib-object.h>

#define LW_TYPE_SELECTION (lw_selection_get_type ())
G_DECLARE_FINAL_TYPE (LwSelection, lw_selection, LW, SELECTION, GObject)

/* Properties: "actor" (its id, which outlives edits; NULL for nobody).
 * Signals: "cells-changed" (): the hovered or the selected item's cell is another.
 *          "evidence-changed" ().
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

/* The LwClue values that a panel asks the canvas to draw, or NULL. */
const GArray *lw_selection_get_evidence (LwSelection *self);
void lw_selection_take_evidence (LwSelection *self, GArray *clues);

/* The index of the selected actor's record that the inspector shows, in the turn in view, or -1. */
int lw_selection_get_record (LwSelection *self);
void lw_selection_set_record (LwSelection *self, int seq);

/* Has the canvas mark @cells, an array of LwCell, for a moment. */
void lw_selection_flash (LwSelection *self, GArray *cells);
LwCells lw_selection_get_flashed (LwSelection *self);
