/* What the player is aiming at in a playtest: the line, the footprint and the cursor. */
#include "core/grid/lw-line.h"
#include "ui/canvas/layers/lw-layer.h"

static void
draw_line (LwScene *scene, const LwAim *aim, LwColor color)
{
  LwLine line = lw_line_begin (scene->frame->actors[LW_PLAYER].at, aim->cursor);
  cairo_t *cr = lw_scene_get_cairo (scene, line.at, aim->cursor);
  double side = scene->viewport->cell, alpha = 0.95;

  while (lw_line_next (&line) && !lw_cell_equal (line.at, aim->cursor))
    {
      graphene_point_t center = lw_viewport_cell_center (scene->viewport, line.at);

      lw_color_set_source (cr, color, alpha);
      if (lw_cell_equal (line.at, aim->obstacle))
        {
          lw_path_cross (cr, center.x, center.y, side * 0.3);
          lw_draw_line (cr, 3, NULL);
          alpha = 0.35;
        }
      else
        {
          lw_path_circle (cr, center.x, center.y, MAX (side * 0.12, 1.5));
          cairo_fill (cr);
        }
    }
}

static void
draw (LwScene *scene, gpointer cache)
{
  static const double dashes[] = { 3, 5 };
  const LwAim *aim = lw_picker_get_aim (lw_workspace_get_picker (scene->workspace));
  LwColor color;
  cairo_t *cr;

  if (aim == NULL)
    return;
  color = aim->possible ? LW_COLOR_HEALTH : LW_COLOR_HARM;
  if (aim->area->len > 0)
    lw_scene_tint_cells (scene, lw_cells_of (aim->area),
                         lw_primitive_color (lw_action_names[LW_ACTION_CAST]), 0.4);
  draw_line (scene, aim, color);
  cr = lw_scene_get_cairo (scene, aim->cursor, aim->cursor);
  lw_scene_path_cells (scene, aim->cursor, aim->cursor, -2, scene->viewport->cell / 5);
  lw_color_set_source (cr, color, 1);
  lw_draw_line (cr, 3, aim->possible ? NULL : dashes);
}

const LwLayer lw_aim_layer = { draw };
