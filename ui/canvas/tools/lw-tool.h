/* The tools, and the stroke that one makes between a press and a release. */
#pragma once

#include "core/edit/lw-level-edit.h"
#include "core/edit/lw-relocate.h"
#include "ui/state/lw-workspace.h"

typedef struct _LwTool LwTool;

/* What becomes of the cells that were selected before. */
typedef enum
{
  LW_STROKE_PLAIN,
  LW_STROKE_ADD,
  LW_STROKE_SUBTRACT,
} LwStrokeMode;

typedef struct
{
  const LwTool *tool;
  LwWorkspace *workspace;
  LwModel *model;    /* that the stroke began on; NULL for a tool that edits nothing at first */
  LwCell start;      /* where the button went down */
  LwCell previous;   /* where the pointer was at the last move */
  LwCell at;         /* where it is now */
  LwDab ink;         /* what to put on each cell */
  GArray *dabs;      /* of LwDab: the preview */
  gboolean carrying; /* the selected actor or item is being dragged to `at` */
  LwStrokeMode mode;
  LwArea *area;          /* what will be selected afterwards, or NULL for no change */
  LwTransform transform; /* of the stamp, or of the cells being carried */
} LwStroke;

struct _LwTool
{
  const char *name; /* as the toolbox knows it */
  const char *cursor;
  gboolean edits; /* whether even a click needs a level that can be changed */
  gboolean inkless;
  gboolean spans; /* it goes from one cell to another, so the keyboard presses it twice */
  gboolean shows_extent;

  /* FALSE if there is nothing to drag. May be NULL. */
  gboolean (*begin) (LwStroke *stroke);

  /* Called for the first cell too. May be NULL. */
  void (*move) (LwStroke *stroke);

  /* Makes the edit, as one undo step. */
  gboolean (*commit) (LwStroke *stroke, LwProject *project, const LwModel *model, GError **error);
};

extern const LwTool lw_select_tool;
extern const LwTool lw_place_tool;
extern const LwTool lw_brush_tool;
extern const LwTool lw_line_tool;
extern const LwTool lw_rectangle_tool;
extern const LwTool lw_room_tool;
extern const LwTool lw_fill_tool;
extern const LwTool lw_eraser_tool;
extern const LwTool lw_ellipse_tool;
extern const LwTool lw_marquee_tool;
extern const LwTool lw_wand_tool;
extern const LwTool lw_carry_tool;
extern const LwTool lw_stamp_tool;
extern const LwTool lw_fork_tool;

const LwTool *lw_tool_in_hand (LwToolbox *toolbox);

/* Takes up the actor on @cell as the ink, or else its item, or else its terrain. */
void lw_tool_pick (LwWorkspace *workspace, LwCell cell);

void lw_tool_delete_selected (LwWorkspace *workspace);
void lw_tool_tell_losses (LwWorkspace *workspace, const LwLosses *losses);

/* The tool in hand, or the one that stands in for it on @cell. */
const LwTool *lw_tool_at (LwWorkspace *workspace, LwCell cell, LwStrokeMode mode);

/* The cell on which the level places the selected actor, or LW_NO_CELL. */
LwCell lw_tool_selected_start (LwWorkspace *workspace);

/* Presses the tool in hand on @cell, of the frame in view. A brush first draws a line from @from,
 * if that is set. NULL if there is nothing more to do. */
LwStroke *lw_stroke_begin (LwWorkspace *workspace, LwCell cell, LwCell from, LwStrokeMode mode);

/* What a plain press would begin, only to be drawn. It changes nothing and says nothing. */
LwStroke *lw_stroke_preview (LwWorkspace *workspace, LwCell cell);
void lw_stroke_move (LwStroke *stroke, LwCell cell);

/* Makes the edit, or tells the designer why it cannot be made. */
void lw_stroke_commit (LwStroke *stroke);
void lw_stroke_free (LwStroke *stroke);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwStroke, lw_stroke_free)
