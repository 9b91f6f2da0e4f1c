/* A frame and a dot on each cell that has a breakpoint; faint when it is switched off. */
#include "ui/canvas/layers/lw-layer.h"

static void
draw (LwScene *scene, gpointer cache)
{
  const GPtrArray *points = lw_breakpoints_get_all (
      lw_workspace_get_breakpoints (scene->workspace));
  g_autofree char *floor = lw_breakpoint_name_floor (scene->frame->header);
  double side = scene->viewport->cell;

  for (guint i = 0; scene->fog == NULL && i < points->len; i++)
    {
      const LwBreakpoint *point = points->pdata[i];
      graphene_point_t center = lw_viewport_cell_center (scene->viewport, point->cell);
      cairo_t *cr;

      if (point->kind != LW_BREAK_CELL || !g_str_equal (point->floor, floor)
          || !lw_scene_shows (scene, point->cell, 0))
        continue;
      cr = lw_scene_get_cairo (scene, point->cell, point->cell);
      lw_color_set_source (cr, LW_COLOR_BREAKPOINT, point->enabled ? 1 : 0.35);
      lw_scene_path_cells (scene, point->cell, point->cell, 1, 3);
      lw_draw_line (cr, 1.5, NULL);
      lw_path_circle (cr, center.x - side * 0.32, center.y - side * 0.32, MAX (side * 0.15, 2));
      cairo_fill (cr);
    }
}

const LwLayer lw_breakpoint_layer = { draw };
