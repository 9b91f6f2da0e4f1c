#include "ui/canvas/lw-scene.h"

#include <math.h>

#define MAX_LABEL_WIDTH 360

/* What a node costs by itself, as a number of pixels. */
#define NODE_PIXELS 2000

void
lw_scene_begin (LwScene *self, int current_record)
{
  const LwFrame *frame = self->frame;

  lw_viewport_get_visible (self->viewport, &self->first, &self->last);
  self->selected = self->fog == NULL ? lw_selection_find_actor (self->selection, frame) : LW_NOBODY;
  self->acting = current_record < 0 ? LW_NOBODY : frame->turn->records.items[current_record].actor;
  self->records = g_new (int, frame->header->cast.len);
  lw_turn_telling_records (frame->turn, frame->n_played, self->records);
  if (self->acting != LW_NOBODY)
    self->records[self->acting] = current_record;

  self->placer = lw_placer_new (self->viewport->width, self->viewport->height);
  for (guint i = 0; i < frame->header->cast.len; i++)
    {
      graphene_rect_t box = lw_viewport_cell_box (self->viewport, frame->actors[i].at);

      if (frame->actors[i].hp > 0 && lw_scene_shows_actor (self, (int) i))
        lw_placer_reserve (self->placer, &box);
    }
}

void
lw_scene_end (LwScene *self)
{
  lw_scene_release_cairo (self);
  g_clear_pointer (&self->placer, lw_placer_free);
  g_clear_pointer (&self->records, g_free);
}

/* The renderer clears and blends all of a cairo node, however little is drawn on it. So each thing
 * gets a small node, until together they have cost as much as one over the whole view. */
static cairo_t *
open_node (LwScene *self, graphene_rect_t bounds)
{
  graphene_rect_t view = GRAPHENE_RECT_INIT (0, 0, self->viewport->width, self->viewport->height);

  graphene_rect_round_extents (&bounds, &bounds);
  graphene_rect_intersection (&bounds, &view, &bounds);
  if (self->cr != NULL && graphene_rect_contains_rect (&self->cr_bounds, &bounds))
    return self->cr;

  self->pixels_used += graphene_rect_get_area (&bounds) + NODE_PIXELS;
  self->cr_bounds = self->pixels_used > graphene_rect_get_area (&view) ? view : bounds;
  g_clear_pointer (&self->cr, cairo_destroy);
  self->cr = gtk_snapshot_append_cairo (self->snapshot, &self->cr_bounds);
  cairo_set_line_cap (self->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (self->cr, CAIRO_LINE_JOIN_ROUND);
  return self->cr;
}

static graphene_rect_t
span_cells (const LwScene *self, LwCell a, LwCell b, double inset)
{
  graphene_rect_t box = lw_viewport_cell_box (self->viewport, a);
  graphene_rect_t other = lw_viewport_cell_box (self->viewport, b);

  graphene_rect_union (&box, &other, &box);
  return *graphene_rect_inset (&box, (float) inset, (float) inset);
}

cairo_t *
lw_scene_get_cairo (LwScene *self, LwCell a, LwCell b)
{
  return open_node (self, span_cells (self, a, b, -6 - self->viewport->cell / 8));
}

cairo_t *
lw_scene_get_cairo_for (LwScene *self, LwCell cell, const LwCell *cells, guint n_cells)
{
  LwCell low = cell, high = cell;

  for (guint i = 0; i < n_cells; i++)
    {
      low = (LwCell){ MIN (low.x, cells[i].x), MIN (low.y, cells[i].y) };
      high = (LwCell){ MAX (high.x, cells[i].x), MAX (high.y, cells[i].y) };
    }
  return lw_scene_get_cairo (self, low, high);
}

void
lw_scene_release_cairo (LwScene *self)
{
  g_clear_pointer (&self->cr, cairo_destroy);
}

void
lw_scene_tint_cells (LwScene *self, LwCells cells, LwColor color, double alpha)
{
  cairo_t *cr = lw_scene_get_cairo_for (self, cells.items[0], cells.items, cells.len);
  double side = self->viewport->cell;

  for (guint i = 0; i < cells.len; i++)
    lw_scene_path_cells (self, cells.items[i], cells.items[i], side / 16, side / 8);
  lw_color_set_source (cr, color, alpha);
  cairo_fill (cr);
}

const LwRecord *
lw_scene_get_record (const LwScene *self, int actor)
{
  return actor == LW_NOBODY || self->records[actor] < 0
             ? NULL
             : &self->frame->turn->records.items[self->records[actor]];
}

const LwRecord *
lw_scene_get_deed (const LwScene *self, int actor)
{
  const LwRecord *record = lw_scene_get_record (self, actor);

  return record != NULL && record->kind != LW_RECORD_GATE ? record : NULL;
}

gboolean
lw_scene_in_focus (const LwScene *self, int actor)
{
  return actor == self->selected || actor == self->acting;
}

gboolean
lw_scene_is_faint (const LwScene *self, int actor)
{
  return (self->selected != LW_NOBODY || self->acting != LW_NOBODY)
         && !lw_scene_in_focus (self, actor);
}

gboolean
lw_scene_shows (const LwScene *self, LwCell cell, int reach)
{
  return cell.x + reach >= self->first.x && cell.x - reach <= self->last.x
         && cell.y + reach >= self->first.y && cell.y - reach <= self->last.y;
}

gboolean
lw_scene_is_seen (const LwScene *self, LwCell cell)
{
  return self->fog == NULL || lw_fog_at (self->fog, cell) == LW_FOG_SEEN;
}

gboolean
lw_scene_is_known (const LwScene *self, LwCell cell)
{
  return self->fog == NULL || lw_fog_at (self->fog, cell) != LW_FOG_UNKNOWN;
}

gboolean
lw_scene_shows_actor (const LwScene *self, int actor)
{
  return lw_scene_shows (self, self->frame->actors[actor].at, 0)
         && (self->fog == NULL || self->fog->sightings[actor] != LW_SIGHTING_NONE);
}

void
lw_scene_path_cells (LwScene *self, LwCell a, LwCell b, double inset, double radius)
{
  graphene_rect_t box = span_cells (self, a, b, inset);

  lw_path_rounded (self->cr, &box, radius);
}

gboolean
lw_scene_label (LwScene *self, LwCell cell, const char *text, LwColor color, LwLabelStyle style)
{
  double pixels = round (CLAMP (self->viewport->cell * 0.32, 11, 13))
                  + (style == LW_LABEL_NUMBER ? 3 : 0);
  g_autoptr (PangoLayout)
      layout = lw_text_layout_new (self->widget, text, pixels, PANGO_WEIGHT_BOLD);
  graphene_rect_t anchor = lw_viewport_cell_box (self->viewport, cell), box;
  cairo_t *cr;
  int width;

  pango_layout_set_width (layout, MAX_LABEL_WIDTH * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, NULL);
  box.size = GRAPHENE_SIZE_INIT (width + (style == LW_LABEL_NUMBER ? 8 : 16),
                                 pixels + (style == LW_LABEL_NUMBER ? 4 : 8));
  if (!lw_placer_place (self->placer, &anchor, &box))
    return FALSE;

  cr = open_node (self, box);
  lw_path_rounded (cr, &box, box.size.height / 2);
  if (style == LW_LABEL_SOLID)
    lw_color_set_source (cr, color, 1);
  else
    lw_color_set_source (cr, lw_color_mix (LW_COLOR_BACKDROP, color, 0.14), 0.9);
  cairo_fill (cr);
  lw_color_set_source (cr, style == LW_LABEL_SOLID ? LW_COLOR_BACKDROP : color, 1);
  lw_draw_layout (cr, layout, box.origin.x + box.size.width / 2,
                  box.origin.y + box.size.height / 2);
  return TRUE;
}
