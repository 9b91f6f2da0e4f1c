/* The cell under the pointer, and the size of a shape being dragged. */
#include "ui/canvas/layers/lw-layer.h"

static void
outline (LwScene *scene, LwCell a, LwCell b, LwColor color, double width, double fill)
{
  cairo_t *cr = lw_scene_get_cairo (scene, a, b);
  double side = scene->viewport->cell;

  lw_scene_path_cells (scene, a, b, side < LW_MIN_GLYPH_CELL ? -1.5 : -0.5, side / 8);
  lw_color_set_source (cr, color, fill);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, width);
  lw_color_set_source (cr, color, 0.9);
  cairo_stroke (cr);
}

static void
draw_extent (LwScene *scene, const LwStroke *stroke)
{
  g_autofree char *size = g_strdup_printf ("%d × %d", ABS (stroke->at.x - stroke->start.x) + 1,
                                           ABS (stroke->at.y - stroke->start.y) + 1);

  outline (scene, stroke->start, stroke->at, LW_COLOR_ACCENT, 1, 0);
  lw_scene_label (scene, stroke->at, size, LW_COLOR_ACCENT, LW_LABEL_SOLID);
}

static void
draw (LwScene *scene, gpointer cache)
{
  LwCell hovered = lw_selection_get_hovered (scene->selection);

  if (scene->stroke != NULL && scene->stroke->tool->shows_extent)
    draw_extent (scene, scene->stroke);
  else if (lw_scene_shows (scene, hovered, 0))
    outline (scene, hovered, hovered, LW_COLOR_ACCENT, scene->has_cursor ? 3 : 1, 0.1);
}

const LwLayer lw_pointer_layer = { draw };
