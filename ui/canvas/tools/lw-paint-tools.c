/* The tools that change terrain and darkness. */
#include "core/grid/lw-brush.h"
#include "ui/canvas/tools/lw-tool.h"

typedef void (*Shape) (LwCell a, LwCell b, GArray *cells);

/* Paint keeps to the selected cells, if there are any. */
static void
add_dabs (LwStroke *stroke, const GArray *cells, LwDab ink)
{
  const LwArea *area = lw_selection_get_area (lw_workspace_get_selection (stroke->workspace));

  for (guint i = 0; i < cells->len; i++)
    {
      ink.at = g_array_index (cells, LwCell, i);
      if (area == NULL || lw_area_holds (area, ink.at))
        g_array_append_val (stroke->dabs, ink);
    }
}

static void
add_shape (LwStroke *stroke, Shape shape, LwCell from, LwDab ink)
{
  g_autoptr (GArray) cells = lw_cell_array_new ();

  shape (from, stroke->at, cells);
  add_dabs (stroke, cells, ink);
}

static void
replace_shape (LwStroke *stroke, Shape shape, LwDab ink)
{
  g_array_set_size (stroke->dabs, 0);
  add_shape (stroke, shape, stroke->start, ink);
}

static void
add_line (LwStroke *stroke, LwCell from)
{
  g_autoptr (GArray) cells = lw_cell_array_new ();

  lw_brush_wide_line (from, stroke->at,
                      lw_toolbox_get_brush_size (lw_workspace_get_toolbox (stroke->workspace)),
                      cells);
  add_dabs (stroke, cells, stroke->ink);
}

static void
brush_move (LwStroke *stroke)
{
  add_line (stroke, stroke->previous);
}

static void
line_move (LwStroke *stroke)
{
  g_array_set_size (stroke->dabs, 0);
  add_line (stroke, stroke->start);
}

static gboolean
is_filled (const LwStroke *stroke)
{
  return lw_toolbox_get_filled (lw_workspace_get_toolbox (stroke->workspace));
}

static void
rectangle_move (LwStroke *stroke)
{
  replace_shape (stroke, is_filled (stroke) ? lw_brush_rectangle : lw_brush_outline, stroke->ink);
}

static void
ellipse_move (LwStroke *stroke)
{
  replace_shape (stroke, is_filled (stroke) ? lw_brush_ellipse : lw_brush_ring, stroke->ink);
}

static void
room_move (LwStroke *stroke)
{
  const LwModel *model = stroke->model;
  LwDab floor = stroke->ink,
        wall = { .terrain = model->settings.default_wall, .dark = stroke->ink.dark };

  /* Nothing can enter a wall, so a room filled with one would be no room. */
  if (floor.terrain >= 0 && model->terrains.items[floor.terrain].ways.len == 0)
    {
      wall.terrain = floor.terrain;
      floor.terrain = -1;
    }
  if (floor.terrain < 0)
    floor.terrain = model->settings.default_floor;
  replace_shape (stroke, lw_brush_rectangle, floor);
  add_shape (stroke, lw_brush_outline, stroke->start, wall);
}

static gboolean
fill_begin (LwStroke *stroke)
{
  const LwLevel *level = &stroke->model->level;
  g_autoptr (GArray) cells = lw_cell_array_new ();

  if (!lw_cell_within (stroke->at, level->width, level->height))
    return FALSE;
  lw_brush_fill (level->cells, level->width, level->height, stroke->at, cells);
  add_dabs (stroke, cells, stroke->ink);
  return TRUE;
}

static gboolean
paint (LwStroke *stroke, LwProject *project, const LwModel *model, GError **error)
{
  return lw_level_paint (project, model, (const LwDab *) stroke->dabs->data, stroke->dabs->len,
                         error);
}

/* An actor is erased where the designer sees it, which may not be where it starts. */
static gboolean
erase (LwStroke *stroke, LwProject *project, const LwModel *model, GError **error)
{
  const LwFrame *frame = lw_playback_get_frame (lw_workspace_get_playback (stroke->workspace));
  g_autoptr (GArray) cells = lw_cell_array_new ();

  for (guint i = 0; i < stroke->dabs->len; i++)
    {
      LwCell cell = g_array_index (stroke->dabs, LwDab, i).at;
      int actor = lw_frame_actor_at (frame, cell);

      if (actor != LW_NOBODY && actor < (int) model->level.actors.len)
        cell = model->level.actors.items[actor].at;
      g_array_append_val (cells, cell);
    }
  return lw_level_erase (project, model, (const LwCell *) cells->data, cells->len, error);
}

const LwTool lw_brush_tool = {
  .name = "brush", .cursor = "crosshair", .edits = TRUE, .move = brush_move, .commit = paint
};
const LwTool lw_line_tool = { .name = "line",
                              .cursor = "crosshair",
                              .edits = TRUE,
                              .spans = TRUE,
                              .move = line_move,
                              .commit = paint };
const LwTool lw_rectangle_tool = { .name = "rectangle",
                                   .cursor = "crosshair",
                                   .edits = TRUE,
                                   .shows_extent = TRUE,
                                   .spans = TRUE,
                                   .move = rectangle_move,
                                   .commit = paint };
const LwTool lw_ellipse_tool = { .name = "ellipse",
                                 .cursor = "crosshair",
                                 .edits = TRUE,
                                 .shows_extent = TRUE,
                                 .spans = TRUE,
                                 .move = ellipse_move,
                                 .commit = paint };
const LwTool lw_room_tool = { .name = "room",
                              .cursor = "crosshair",
                              .edits = TRUE,
                              .shows_extent = TRUE,
                              .spans = TRUE,
                              .move = room_move,
                              .commit = paint };
const LwTool lw_fill_tool = {
  .name = "fill", .cursor = "crosshair", .edits = TRUE, .begin = fill_begin, .commit = paint
};
const LwTool lw_eraser_tool = {
  .name = "eraser", .cursor = "crosshair", .edits = TRUE, .move = brush_move, .commit = erase
};
