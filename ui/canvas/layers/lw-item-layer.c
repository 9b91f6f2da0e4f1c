/* The items that lie on the map, and what those that have been set off do to it. */
#include "ui/canvas/layers/lw-layer.h"

#define FLAME_COLOR 0xf6d32d
#define SMALLEST_GLYPH 14

static const double dashes[] = { 3, 4 };

static const LwItemKindInfo *
kind_of (const LwScene *scene, int item)
{
  const LwTraceHeader *header = scene->frame->header;

  return &header->item_kinds.items[header->items.items[item].kind];
}

/* A trace does not record all of a definition. NULL if its model is unknown. */
static const LwItem *
definition_of (const LwScene *scene, int item)
{
  const LwModel *model = lw_playback_get_shown_model (lw_workspace_get_playback (scene->workspace));
  int index = model != NULL ? lw_model_find (model, LW_KIND_ITEM, kind_of (scene, item)->name) : -1;

  return index >= 0 ? &model->items.items[index] : NULL;
}

static gboolean
is_known (const LwScene *scene, LwCell cell)
{
  return lw_scene_shows (scene, cell, 0) && lw_scene_is_known (scene, cell);
}

/* What is only remembered is dim, as its ground is. */
static double
strength_at (const LwScene *scene, LwCell cell)
{
  return lw_scene_is_seen (scene, cell) ? 1 : 0.45;
}

static gboolean
is_hidden (const LwScene *scene, int item)
{
  return kind_of (scene, item)->hidden && !scene->frame->sprung[item];
}

/* Through a mask with a pixel for each cell, since a whole map of walls may be in view. */
static void
tint_walls (LwScene *scene, LwColor color)
{
  const LwTraceHeader *header = scene->frame->header;
  const guint16 *cells = scene->fog != NULL ? scene->fog->cells : scene->frame->cells;
  LwCell size = { scene->last.x - scene->first.x + 1, scene->last.y - scene->first.y + 1 };
  graphene_rect_t corner = lw_viewport_cell_box (scene->viewport, scene->first);
  g_autoptr (cairo_surface_t) mask = NULL;
  cairo_pattern_t *pattern;
  guint8 *row;
  cairo_t *cr;

  if (MIN (size.x, size.y) <= 0)
    return;
  mask = cairo_image_surface_create (CAIRO_FORMAT_A8, size.x, size.y);
  row = cairo_image_surface_get_data (mask);
  for (LwCell cell = scene->first; cell.y <= scene->last.y;
       cell.y++, row += cairo_image_surface_get_stride (mask))
    for (cell.x = scene->first.x; cell.x <= scene->last.x; cell.x++)
      {
        int terrain = cells[cell.y * header->width + cell.x];

        if (terrain != LW_VOID && (header->terrains.items[terrain].blocks & LW_BLOCKS_SIGHT))
          row[cell.x - scene->first.x] = (guint8) (G_MAXUINT8 * strength_at (scene, cell));
      }
  cairo_surface_mark_dirty (mask);

  pattern = cairo_pattern_create_for_surface (mask);
  cairo_pattern_set_filter (pattern, CAIRO_FILTER_NEAREST);
  cr = lw_scene_get_cairo (scene, scene->first, scene->last);
  cairo_save (cr);
  cairo_translate (cr, corner.origin.x, corner.origin.y);
  cairo_scale (cr, scene->viewport->cell, scene->viewport->cell);
  lw_color_set_source (cr, color, 0.38);
  cairo_mask (cr, pattern);
  cairo_restore (cr);
  cairo_pattern_destroy (pattern);
}

static void
path_flame (cairo_t *cr, graphene_point_t center, double height)
{
  double x = center.x, foot = center.y + height / 2;

  cairo_move_to (cr, x + height * 0.08, foot - height);
  cairo_curve_to (cr, x + height * 0.1, foot - height * 0.6, x + height * 0.7, foot - height * 0.1,
                  x, foot);
  cairo_curve_to (cr, x - height * 0.6, foot - height * 0.1, x - height * 0.2, foot - height * 0.6,
                  x + height * 0.08, foot - height);
}

/* An area that hurts has flames, which change with the turn. */
static void
draw_area (LwScene *scene, int item)
{
  const LwItemInfo *info = &scene->frame->header->items.items[item];
  const LwItem *definition = definition_of (scene, item);
  gboolean has_flames = definition != NULL && definition->area_damage > 0
                        && scene->viewport->cell >= LW_MIN_GLYPH_CELL;
  LwColor color = kind_of (scene, item)->color;

  for (guint i = 0; i < info->area.len; i++)
    {
      LwCell cell = info->area.items[i];
      int heat = (cell.x + 2 * cell.y + scene->frame->turn->number) % 3;
      cairo_t *cr;

      if (!is_known (scene, cell))
        continue;
      lw_scene_tint_cells (scene, (LwCells){ &cell, 1 }, color,
                           strength_at (scene, cell) * (has_flames ? 0.24 + 0.05 * heat : 0.2));
      if (!has_flames || lw_cell_equal (cell, info->at))
        continue;
      cr = lw_scene_get_cairo (scene, cell, cell);
      path_flame (cr, lw_viewport_cell_center (scene->viewport, cell),
                  scene->viewport->cell * (0.4 + 0.1 * heat));
      lw_color_set_source (cr, lw_color_mix (color, FLAME_COLOR, 0.3 * heat),
                           0.8 * strength_at (scene, cell));
      cairo_fill (cr);
    }
}

/* What an item that has not been set off will cover, and how near it warns. */
static void
draw_promise (LwScene *scene, int item)
{
  const LwItemInfo *info;
  const LwItem *definition;
  LwCell reach, low, high;
  cairo_t *cr;

  if (item < 0 || scene->frame->sprung[item])
    return;
  info = &scene->frame->header->items.items[item];
  definition = definition_of (scene, item);
  if (info->area.len > 0)
    lw_scene_tint_cells (scene, info->area, kind_of (scene, item)->color, 0.18);
  if (definition == NULL || definition->warns_within == 0)
    return;

  reach = (LwCell){ definition->warns_within, definition->warns_within };
  low = lw_cell_subtract (info->at, reach);
  high = lw_cell_add (info->at, reach);
  cr = lw_scene_get_cairo (scene, low, high);
  lw_scene_path_cells (scene, low, high, 1, scene->viewport->cell / 6);
  lw_color_set_source (cr, lw_color_legible (definition->color), 0.9);
  lw_draw_line (cr, 1.5, dashes);
}

static void
draw_item (LwScene *scene, int item, LwCell cell, gboolean is_selected)
{
  const LwItemKindInfo *kind = kind_of (scene, item);
  LwColor color = lw_color_mix (LW_COLOR_BACKDROP, lw_color_legible (kind->color),
                                strength_at (scene, cell));
  graphene_point_t center = lw_viewport_cell_center (scene->viewport, cell);
  cairo_t *cr = lw_scene_get_cairo (scene, cell, cell);
  double side = scene->viewport->cell;
  g_autoptr (PangoLayout) layout = NULL;

  if (is_selected)
    {
      lw_scene_path_cells (scene, cell, cell, -1, side / 5);
      lw_color_set_source (cr, LW_COLOR_BRIGHT, 1);
      lw_draw_line (cr, 2, NULL);
    }
  lw_scene_path_cells (scene, cell, cell, side / 8, side / 5);
  if (side < LW_MIN_GLYPH_CELL)
    {
      lw_color_set_source (cr, color, is_hidden (scene, item) ? 0.5 : 1);
      cairo_fill (cr);
      return;
    }

  lw_color_set_source (cr, lw_color_mix (LW_COLOR_BACKDROP, color, 0.16), 1);
  if (is_hidden (scene, item))
    {
      cairo_fill_preserve (cr);
      lw_color_set_source (cr, color, 0.9);
      lw_draw_line (cr, 1.2, dashes);
    }
  else
    cairo_fill (cr);
  layout = lw_glyph_layout_new (scene->widget, kind->token, MAX (side * 0.85, SMALLEST_GLYPH));
  lw_color_set_source (cr, color, is_hidden (scene, item) ? 0.75 : 1);
  lw_draw_layout (cr, layout, center.x, center.y);
}

static void
draw_aftermath (LwScene *scene)
{
  const LwFrame *frame = scene->frame;
  LwColor wall_color = LW_NO_COLOR;

  for (int item = 0; item < (int) frame->header->items.len; item++)
    if (frame->sprung[item] && kind_of (scene, item)->wall_color != LW_NO_COLOR)
      wall_color = kind_of (scene, item)->wall_color;
  if (wall_color != LW_NO_COLOR)
    tint_walls (scene, wall_color);

  for (int item = 0; item < (int) frame->header->items.len; item++)
    if (frame->sprung[item] && frame->header->items.items[item].area.len > 0)
      draw_area (scene, item);
}

static void
draw (LwScene *scene, gpointer cache)
{
  const LwFrame *frame = scene->frame;
  gboolean fogged = scene->fog != NULL;
  int selected = fogged ? -1 : lw_frame_item_at (frame, lw_selection_get_item (scene->selection));
  int pointed = fogged ? -1 : lw_frame_item_at (frame, lw_selection_get_hovered (scene->selection));

  draw_aftermath (scene);
  draw_promise (scene, selected);
  if (pointed != selected)
    draw_promise (scene, pointed);

  for (int item = 0; item < (int) frame->header->items.len; item++)
    {
      LwCell at = frame->header->items.items[item].at;

      if (lw_frame_has_item (frame, item) && is_known (scene, at)
          && !(fogged && is_hidden (scene, item)))
        draw_item (scene, item, at, item == selected);
    }
  if (selected >= 0 && scene->stroke != NULL && scene->stroke->carrying)
    draw_item (scene, selected, scene->stroke->at, FALSE);
  lw_scene_release_cairo (scene);
}

const LwLayer lw_item_layer = { draw };
