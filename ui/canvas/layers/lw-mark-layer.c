/* The selected monster's numbered waypoints, and the cell that it is drawn toward. */
#include "ui/canvas/layers/lw-layer.h"

#include "ui/canvas/tools/lw-mark-tools.h"

static void
draw_mark (LwScene *scene, LwCell cell, const char *text, LwColor color, gboolean in_hand)
{
  graphene_point_t center = lw_viewport_cell_center (scene->viewport, cell);
  double radius = scene->viewport->cell * (in_hand ? 0.4 : 0.28);
  g_autoptr (PangoLayout) layout = NULL;
  cairo_t *cr;

  if (!lw_scene_shows (scene, cell, 0))
    return;
  cr = lw_scene_get_cairo (scene, cell, cell);
  lw_color_set_source (cr, color, in_hand ? 1 : 0.8);
  lw_path_circle (cr, center.x, center.y, radius);
  cairo_fill (cr);
  if (scene->viewport->cell < LW_MIN_GLYPH_CELL)
    return;
  layout = lw_text_layout_new (scene->widget, text, radius * 1.3, PANGO_WEIGHT_BOLD);
  lw_color_set_source (cr, LW_COLOR_BACKDROP, 1);
  lw_draw_layout (cr, layout, center.x, center.y);
}

static void
draw_marks (LwScene *scene, LwCells marks, const LwTool *tool, LwColor color)
{
  gboolean in_hand = lw_mark_tool_in_hand (lw_workspace_get_toolbox (scene->workspace)) == tool;
  const LwStroke *stroke = in_hand ? scene->stroke : NULL;

  for (guint i = 0; i < marks.len; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);
      LwCell cell = marks.items[i];

      draw_mark (scene, stroke != NULL && lw_cell_equal (stroke->start, cell) ? stroke->at : cell,
                 tool == &lw_waypoints_tool ? number : "!", color, in_hand);
    }
}

static void
draw (LwScene *scene, gpointer cache)
{
  const LwModel *model = lw_playback_get_shown_model (lw_workspace_get_playback (scene->workspace));
  const LwPlacement *placement;

  if (model == NULL || scene->selected == LW_NOBODY || !lw_cell_is_set (scene->selected_start))
    return;
  placement = &model->level.actors.items[scene->selected];
  draw_marks (scene, lw_actor_get_marks (placement, LW_MARK_WAYPOINT), &lw_waypoints_tool,
              lw_primitive_color (lw_primitive_names[LW_PRIMITIVE_PATROL]));
  draw_marks (scene, lw_actor_get_marks (placement, LW_MARK_AGGRAVATION), &lw_aggravation_tool,
              LW_COLOR_HARM);
}

const LwLayer lw_mark_layer = { draw };
