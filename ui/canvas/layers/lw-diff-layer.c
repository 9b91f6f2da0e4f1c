/* Both runs of a comparison: A dashed and with square ghosts, B solid, each with its letter. */
#include "ui/canvas/layers/lw-layer.h"

#define MAX_GHOSTS 60

static void
stroke (LwScene *scene, cairo_t *cr, int side, gboolean dashed)
{
  double width = CLAMP (scene->viewport->cell * 0.06, 1.5, 4);
  const double dashes[] = { width * 1.5, width * 2.5 };

  cairo_set_line_width (cr, width + 3);
  lw_color_set_source (cr, LW_COLOR_BACKDROP, 0.85);
  cairo_stroke_preserve (cr);
  lw_color_set_source (cr, side == LW_DIFF_A ? LW_COLOR_PERCEPT : LW_COLOR_BRIGHT, 1);
  lw_draw_line (cr, width, dashed ? dashes : NULL);
}

/* The runs keep to either side of a cell's centre, so that neither hides the other. */
static graphene_point_t
lane (LwScene *scene, LwCell cell, int side)
{
  graphene_point_t point = lw_viewport_cell_center (scene->viewport, cell);
  float shift = (float) (scene->viewport->cell * (side == LW_DIFF_A ? -0.16 : 0.16));

  return GRAPHENE_POINT_INIT (point.x + shift / 2, point.y + shift * 1.5F);
}

static graphene_point_t
stop_short (graphene_point_t from, graphene_point_t to, double gap)
{
  double length = graphene_point_distance (&from, &to, NULL, NULL);

  graphene_point_interpolate (&to, &from, gap / MAX (length, gap), &to);
  return to;
}

static void
draw_deed (LwScene *scene, const LwRecord *record, int side)
{
  LwCell aim = record->deed.action.at;
  LwCells cells = record->deed.path.len > 0 ? record->deed.path : (LwCells){ &aim, 1 };
  cairo_t *cr = lw_scene_get_cairo_for (scene, record->at, cells.items, cells.len);
  graphene_point_t tip = lane (scene, record->at, side), from = tip;

  if (lw_cell_equal (cells.items[cells.len - 1], record->at))
    return;
  cairo_move_to (cr, tip.x, tip.y);
  for (guint i = 0; i < cells.len; i++)
    {
      from = tip;
      tip = lane (scene, cells.items[i], side);

      /* It stops short of whoever stands on the last cell. */
      if (i + 1 == cells.len)
        tip = stop_short (from, tip, scene->viewport->cell * 0.45);
      cairo_line_to (cr, tip.x, tip.y);
    }
  stroke (scene, cr, side, side == LW_DIFF_A);
  lw_path_arrowhead (cr, from, tip, scene->viewport->cell * 0.22);
  stroke (scene, cr, side, FALSE);
}

static void
draw_ghost (LwScene *scene, LwCell cell)
{
  cairo_t *cr = lw_scene_get_cairo (scene, cell, cell);

  lw_scene_path_cells (scene, cell, cell, scene->viewport->cell * 0.08, 0);
  stroke (scene, cr, LW_DIFF_A, TRUE);
}

/* Where run A has those who are elsewhere, or dead, in the run in view. */
static void
draw_ghosts (LwScene *scene, const LwFrame *a)
{
  int n_drawn = 0;

  for (guint i = 0; i < a->header->cast.len && n_drawn < MAX_GHOSTS; i++)
    {
      LwCell cell = a->actors[i].at;
      int twin;

      if (a->actors[i].hp <= 0 || !lw_cell_is_set (cell) || !lw_scene_shows (scene, cell, 0))
        continue;
      twin = lw_trace_header_find_actor (scene->frame->header, a->header->cast.items[i].id);
      if (twin == LW_NOBODY || scene->frame->turn->actors.items[twin].hp <= 0
          || !lw_cell_equal (scene->frame->turn->actors.items[twin].at, cell))
        {
          draw_ghost (scene, cell);
          n_drawn++;
        }
    }
}

static void
draw (LwScene *scene, gpointer cache)
{
  LwComparison *comparison = lw_workspace_get_comparison (scene->workspace);
  const LwFrame *a = lw_comparison_get_frame (comparison, LW_DIFF_A);

  if (a == NULL)
    return;
  draw_ghosts (scene, a);
  for (int side = 0; side < LW_N_DIFF_SIDES; side++)
    {
      const LwRecord *record = lw_comparison_get_record (comparison, side);

      if (record != NULL && record->kind != LW_RECORD_GATE)
        draw_deed (scene, record, side);
    }
  for (int side = 0; side < LW_N_DIFF_SIDES; side++)
    {
      const LwFrame *frame = lw_comparison_get_frame (comparison, side);
      int actor = lw_selection_find_actor (scene->selection, frame);

      if (actor != LW_NOBODY && lw_cell_is_set (frame->actors[actor].at))
        lw_scene_label (scene, frame->actors[actor].at, side == LW_DIFF_A ? "A" : "B",
                        side == LW_DIFF_A ? LW_COLOR_PERCEPT : LW_COLOR_BRIGHT, LW_LABEL_SOLID);
    }
}

const LwLayer lw_diff_layer = { draw };
