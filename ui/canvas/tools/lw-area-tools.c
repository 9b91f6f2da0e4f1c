/* The tools that select cells, carry them, and put down a stamp. */
#include "core/edit/lw-area-edit.h"
#include "core/grid/lw-brush.h"
#include "ui/canvas/tools/lw-tool.h"

#include <glib/gi18n.h>

static LwSelection *
get_selection (const LwStroke *stroke)
{
  return lw_workspace_get_selection (stroke->workspace);
}

static void
combine (LwStroke *stroke, const GArray *cells)
{
  const LwArea *old = lw_selection_get_area (get_selection (stroke));

  g_clear_pointer (&stroke->area, lw_area_free);
  stroke->area = old != NULL && stroke->mode != LW_STROKE_PLAIN
                     ? lw_area_copy (old)
                     : lw_area_new (stroke->model->level.width, stroke->model->level.height);
  lw_area_set (stroke->area, cells, stroke->mode != LW_STROKE_SUBTRACT);
}

/* A plain click selects nothing, as a way to let go. */
static void
marquee_move (LwStroke *stroke)
{
  g_autoptr (GArray) cells = lw_cell_array_new ();

  if (stroke->area != NULL || stroke->mode != LW_STROKE_PLAIN)
    lw_brush_rectangle (stroke->start, stroke->at, cells);
  combine (stroke, cells);
}

static gboolean
wand_begin (LwStroke *stroke)
{
  const LwLevel *level = &stroke->model->level;
  g_autoptr (GArray) cells = lw_cell_array_new ();

  lw_brush_fill (level->cells, level->width, level->height, stroke->at, cells);
  combine (stroke, cells);
  return TRUE;
}

static gboolean
select_cells (LwStroke *stroke, LwProject *project, const LwModel *model, GError **error)
{
  lw_selection_take_area (get_selection (stroke), g_steal_pointer (&stroke->area));
  return TRUE;
}

static void
carry_move (LwStroke *stroke)
{
  const LwArea *area = lw_selection_get_area (get_selection (stroke));

  if (area == NULL)
    return;
  stroke->transform = lw_area_keep_on_map (
      area, lw_transform_shift (lw_cell_subtract (stroke->at, stroke->start)));
  g_array_unref (stroke->dabs);
  stroke->dabs = lw_area_list_dabs (stroke->model, area, stroke->transform);
  g_clear_pointer (&stroke->area, lw_area_free);
  stroke->area = lw_area_transform (area, stroke->transform);
}

static gboolean
carry_commit (LwStroke *stroke, LwProject *project, const LwModel *model, GError **error)
{
  const LwArea *area = lw_selection_get_area (get_selection (stroke));
  LwLosses losses;

  if (area == NULL || !lw_level_transform (project, model, area, stroke->transform, &losses, error))
    return FALSE;
  lw_tool_tell_losses (stroke->workspace, &losses);
  return select_cells (stroke, project, model, error);
}

static const LwStamp *
get_stamp (const LwStroke *stroke)
{
  return lw_toolbox_get_stamp (lw_workspace_get_toolbox (stroke->workspace));
}

/* It is held by its middle. */
static void
stamp_move (LwStroke *stroke)
{
  const LwStamp *stamp = get_stamp (stroke);

  stroke->transform = lw_transform_shift (
      lw_cell_subtract (stroke->at, (LwCell){ stamp->width / 2, stamp->height / 2 }));
  g_array_unref (stroke->dabs);
  stroke->dabs = lw_stamp_list_dabs (stamp, stroke->model, stroke->transform.shift);
}

static gboolean
stamp_commit (LwStroke *stroke, LwProject *project, const LwModel *model, GError **error)
{
  g_autofree char *message = NULL;
  guint n_left_out;

  /* It may have been turned since the last move. */
  stamp_move (stroke);
  if (!lw_level_stamp (project, model, get_stamp (stroke), stroke->transform.shift, &n_left_out,
                       error))
    return FALSE;
  message = g_strdup_printf (
      ngettext ("%u actor or item was left out: it is not defined here, or has no free cell",
                "%u actors or items were left out: they are not defined here, or have no free cell",
                n_left_out),
      n_left_out);
  if (n_left_out > 0)
    lw_workspace_tell (stroke->workspace, message);
  return TRUE;
}

const LwTool lw_marquee_tool = { .name = "marquee",
                                 .cursor = "crosshair",
                                 .edits = TRUE,
                                 .inkless = TRUE,
                                 .spans = TRUE,
                                 .shows_extent = TRUE,
                                 .move = marquee_move,
                                 .commit = select_cells };
const LwTool lw_wand_tool = { .name = "wand",
                              .cursor = "crosshair",
                              .edits = TRUE,
                              .inkless = TRUE,
                              .begin = wand_begin,
                              .commit = select_cells };
const LwTool lw_carry_tool = { .name = "marquee",
                               .cursor = "move",
                               .edits = TRUE,
                               .inkless = TRUE,
                               .spans = TRUE,
                               .move = carry_move,
                               .commit = carry_commit };
const LwTool lw_stamp_tool = { .name = "stamp",
                               .cursor = "copy",
                               .edits = TRUE,
                               .inkless = TRUE,
                               .move = stamp_move,
                               .commit = stamp_commit };
