/* What the designer holds: a tool, an ink from the palette, and the overlays that are on. */
#pragma once

#include "core/edit/lw-stamp.h"
#include "core/study/lw-survey.h"

#include <glib-object.h>

#define LW_MAX_BRUSH_SIZE 32

#define LW_TYPE_TOOLBOX (lw_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (LwToolbox, lw_toolbox, LW, TOOLBOX, GObject)

typedef enum
{
  LW_INK_TERRAIN,
  LW_INK_DARKNESS,
  LW_INK_LIGHT,
  LW_INK_PLAYER,
  LW_INK_MONSTER,
  LW_INK_ITEM,
} LwInkKind;

/* Whether it goes on one cell at a time, and is not painted. */
static inline gboolean
lw_ink_is_placed (LwInkKind kind)
{
  return kind == LW_INK_PLAYER || kind == LW_INK_MONSTER || kind == LW_INK_ITEM;
}

/* Properties, each fit for a GPropertyAction:
 *   "brush-size": in cells a side; "filled": whether rectangles and ellipses are
 *   "tool": "select", "marquee", "wand", "stamp" (once there is one), "brush", "line",
 *           "rectangle", "ellipse", "room", "fill", "eraser", "waypoints" or "aggravation"
 *   "ink": as lw_ink_to_string() spells it
 *   "show-percept", "show-rule", "show-path", "show-field"
 *   "field": "approach", "threat", "escape" or "dead-ends"
 * Signals: "ink-changed" (). */

/* "terrain:NAME", "darkness", "light", "player", "monster:NAME" or "item:NAME". */
char *lw_ink_to_string (LwInkKind kind, const char *name);

LwToolbox *lw_toolbox_new (void);

const char *lw_toolbox_get_tool (LwToolbox *self);
void lw_toolbox_set_tool (LwToolbox *self, const char *tool);

int lw_toolbox_get_brush_size (LwToolbox *self);

/* To the nearest size that there is. */
void lw_toolbox_set_brush_size (LwToolbox *self, int size);
gboolean lw_toolbox_get_filled (LwToolbox *self);

/* NULL until one is taken up. Taking and turning it both notify "tool". */
const LwStamp *lw_toolbox_get_stamp (LwToolbox *self);
void lw_toolbox_take_stamp (LwToolbox *self, LwStamp *stamp);
void lw_toolbox_turn_stamp (LwToolbox *self, LwTurning turning);

LwSurveyKind lw_toolbox_get_field (LwToolbox *self);

LwInkKind lw_toolbox_get_ink_kind (LwToolbox *self);

/* The definition's name, which outlives edits. NULL for other inks, and for terrain
 * until one is chosen, which stands for the default wall. */
const char *lw_toolbox_get_ink_name (LwToolbox *self);

/* Also takes up the brush, unless the tool in hand can use this ink. */
void lw_toolbox_set_ink (LwToolbox *self, LwInkKind kind, const char *name);
