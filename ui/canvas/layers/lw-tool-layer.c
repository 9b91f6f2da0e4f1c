/* What a click would do, who rides on a stamp or on carried cells, and the selected cells. */
#include "ui/canvas/layers/lw-layer.h"

#define GHOST_ALPHA 0.7
#define MIN_EDGE_CELL 3

/* More take too long to draw at each move of the pointer. */
#define MAX_GHOST_GLYPHS 2000

/* A pixel for each cell in view, so that a fill of a whole large map costs little. */
static cairo_surface_t *
wash_new (const LwScene *scene)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, scene->last.x - scene->first.x + 1,
                                     scene->last.y - scene->first.y + 1);
}

static void
wash_set (const LwScene *scene, cairo_surface_t *wash, LwCell cell, LwColor color)
{
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (wash);

  if (lw_scene_shows (scene, cell, 0))
    pixels[(cell.y - scene->first.y) * (scene->last.x - scene->first.x + 1) + cell.x
           - scene->first.x] = 0xff000000 | color;
}

static void
wash_paint (const LwScene *scene, cairo_t *cr, cairo_surface_t *wash, double alpha)
{
  graphene_rect_t box = lw_viewport_cell_box (scene->viewport, scene->first);

  cairo_surface_mark_dirty (wash);
  cairo_save (cr);
  cairo_translate (cr, box.origin.x, box.origin.y);
  cairo_scale (cr, scene->viewport->cell, scene->viewport->cell);
  cairo_set_source_surface (cr, wash, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha (cr, alpha);
  cairo_restore (cr);
}

static void
trace_edges (const LwScene *scene, cairo_t *cr, const LwArea *area, LwCell cell)
{
  graphene_point_t center = lw_viewport_cell_center (scene->viewport, cell);
  double half = scene->viewport->cell / 2;

  for (int side = LW_NORTH; side < LW_N_DIRECTIONS; side += 2)
    {
      LwCell out = lw_direction_steps[side];

      if (lw_area_holds (area, lw_cell_add (cell, out)))
        continue;
      cairo_move_to (cr, center.x + (out.x + out.y) * half, center.y + (out.y + out.x) * half);
      cairo_line_to (cr, center.x + (out.x - out.y) * half, center.y + (out.y - out.x) * half);
    }
}

static void
draw_area (LwScene *scene, const LwArea *area, double alpha, double edge)
{
  g_autoptr (cairo_surface_t) wash = wash_new (scene);
  cairo_t *cr = lw_scene_get_cairo (scene, area->low, area->high);

  for (LwCell cell = scene->first; cell.y <= scene->last.y; cell.y++)
    for (cell.x = scene->first.x; cell.x <= scene->last.x; cell.x++)
      if (lw_area_holds (area, cell))
        {
          wash_set (scene, wash, cell, LW_COLOR_ACCENT);
          if (scene->viewport->cell >= MIN_EDGE_CELL)
            trace_edges (scene, cr, area, cell);
        }
  wash_paint (scene, cr, wash, scene->viewport->cell >= MIN_EDGE_CELL ? alpha : 2 * alpha);
  lw_color_set_source (cr, LW_COLOR_ACCENT, 1);
  lw_draw_line (cr, edge, NULL);
}

static void
draw_glyph (LwScene *scene, LwCell cell, const char *glyph, LwColor color)
{
  graphene_point_t center = lw_viewport_cell_center (scene->viewport, cell);
  g_autoptr (PangoLayout) layout = NULL;
  cairo_t *cr;

  if (!lw_scene_shows (scene, cell, 0) || scene->viewport->cell < LW_MIN_GLYPH_CELL)
    return;
  layout = lw_glyph_layout_new (scene->widget, glyph, scene->viewport->cell * 0.92);
  cr = lw_scene_get_cairo (scene, cell, cell);
  lw_color_set_source (cr, color, GHOST_ALPHA);
  lw_draw_layout (cr, layout, center.x, center.y);
}

static LwColor
color_of_dab (const LwScene *scene, const LwDab *dab)
{
  const LwTerrainInfo *terrain = &scene->frame->header->terrains.items[MAX (dab->terrain, 0)];

  if (dab->terrain < 0)
    return dab->dark ? LW_COLOR_BACKDROP : LW_COLOR_IDLE;
  return lw_color_mix (lw_ground_color (terrain->color, terrain->background), terrain->color, 0.15);
}

static void
draw_dabs (LwScene *scene, const GArray *dabs)
{
  const LwTraceHeader *header = scene->frame->header;
  const LwDab *first = (const LwDab *) dabs->data, *end = first + dabs->len;
  g_autoptr (cairo_surface_t) wash = wash_new (scene);
  LwCell low = first->at, high = first->at;
  LwColor color = 0;

  for (const LwDab *dab = first; dab != end; dab++)
    {
      if (dab == first || dab->terrain != dab[-1].terrain)
        color = color_of_dab (scene, dab);
      wash_set (scene, wash, dab->at, color);
      low = (LwCell){ MIN (low.x, dab->at.x), MIN (low.y, dab->at.y) };
      high = (LwCell){ MAX (high.x, dab->at.x), MAX (high.y, dab->at.y) };
    }
  wash_paint (scene, lw_scene_get_cairo (scene, low, high), wash, GHOST_ALPHA);
  for (const LwDab *dab = first; dab != end && dabs->len <= MAX_GHOST_GLYPHS; dab++)
    if (dab->terrain > LW_VOID)
      draw_glyph (scene, dab->at, header->terrains.items[dab->terrain].glyph,
                  header->terrains.items[dab->terrain].color);
}

static void
draw_figure (LwScene *scene, const LwModel *model, const LwFigure *figure, LwCell at)
{
  graphene_rect_t box = lw_viewport_cell_box (scene->viewport, at);
  const char *token;
  LwColor color;
  cairo_t *cr;

  if (!lw_scene_shows (scene, at, 0) || !lw_figure_get_look (figure, model, &token, &color))
    return;
  cr = lw_scene_get_cairo (scene, at, at);
  lw_path_rounded (cr, &box, box.size.width / 4);
  lw_color_set_source (cr, scene->viewport->cell < LW_MIN_GLYPH_CELL ? color : LW_COLOR_BACKDROP,
                       GHOST_ALPHA);
  cairo_fill (cr);
  draw_glyph (scene, at, token, lw_color_legible (color));
}

static void
draw_carried (LwScene *scene, const LwStroke *stroke, const LwArea *area)
{
  const LwModel *model = stroke->model;

  for (guint i = 0; i < model->level.items.len; i++)
    {
      const LwPlacedItem *item = &model->level.items.items[i];

      if (lw_area_holds (area, item->at))
        draw_figure (scene, model,
                     &(LwFigure){ LW_FIGURE_ITEM, .name = model->items.items[item->item].def.name },
                     lw_transform_apply (stroke->transform, item->at));
    }
  for (guint i = 0; i < model->level.actors.len; i++)
    {
      const LwPlacement *actor = &model->level.actors.items[i];

      if (lw_area_holds (area, actor->at))
        draw_figure (scene, model,
                     &(LwFigure){ i == LW_PLAYER ? LW_FIGURE_PLAYER : LW_FIGURE_MONSTER,
                                  .name = lw_model_body (model, actor)->def.name },
                     lw_transform_apply (stroke->transform, actor->at));
    }
}

static void
draw_figures (LwScene *scene, const LwStroke *stroke)
{
  LwToolbox *toolbox = lw_workspace_get_toolbox (scene->workspace);
  const LwStamp *stamp = lw_toolbox_get_stamp (toolbox);
  LwInkKind ink = lw_toolbox_get_ink_kind (toolbox);
  LwFigure placed = { ink == LW_INK_ITEM ? LW_FIGURE_ITEM : LW_FIGURE_MONSTER,
                      .name = lw_toolbox_get_ink_name (toolbox) };

  if (placed.name == NULL)
    placed.kind = LW_FIGURE_PLAYER;
  if (stroke->tool == &lw_fork_tool && scene->selected != LW_NOBODY)
    draw_glyph (scene, stroke->at, scene->frame->header->cast.items[scene->selected].token,
                lw_color_legible (scene->frame->header->cast.items[scene->selected].color));
  if (stroke->tool == &lw_place_tool)
    draw_figure (scene, stroke->model, &placed, stroke->at);
  if (stroke->tool == &lw_carry_tool && lw_selection_get_area (scene->selection) != NULL)
    draw_carried (scene, stroke, lw_selection_get_area (scene->selection));
  for (guint i = 0; stroke->tool == &lw_stamp_tool && i < stamp->figures->len; i++)
    {
      const LwFigure *figure = &g_array_index (stamp->figures, LwFigure, i);

      draw_figure (scene, stroke->model, figure,
                   lw_transform_apply (stroke->transform, figure->at));
    }
}

static void
draw (LwScene *scene, gpointer cache)
{
  const LwStroke *stroke = scene->stroke, *preview = scene->preview;
  const LwArea *area = stroke != NULL && stroke->area != NULL
                           ? stroke->area
                           : lw_selection_get_area (scene->selection);

  if (scene->last.x < scene->first.x || scene->last.y < scene->first.y)
    return;
  if (preview != NULL && preview->dabs->len > 0)
    draw_dabs (scene, preview->dabs);
  if (preview != NULL && preview->area != NULL && lw_cell_is_set (preview->area->low))
    draw_area (scene, preview->area, 0.08, 0.5);
  if (stroke != NULL || preview != NULL)
    draw_figures (scene, stroke != NULL ? stroke : preview);
  if (area != NULL && lw_cell_is_set (area->low))
    draw_area (scene, area, 0.16, 2);
}

const LwLayer lw_tool_layer = { draw };
