/* Where the actors are going: paths under them, and refused steps over them. */
#include "core/study/lw-words.h"
#include "ui/canvas/layers/lw-layer.h"

/* For the actors that are not in focus; any more would be a thicket. */
#define MAX_PATHS 40
#define MAX_REASONS 2

static void
draw_path (LwScene *scene, const LwRecord *record, const LwCell *cells, guint n_cells)
{
  cairo_t *cr = lw_scene_get_cairo_for (scene, record->at, cells, n_cells);
  double side = scene->viewport->cell;
  gboolean faint = lw_scene_is_faint (scene, record->actor) || record->kind == LW_RECORD_INPUT;
  double width = CLAMP (side * (faint ? 0.06 : 0.09), 1, 5);
  graphene_point_t from = lw_viewport_cell_center (scene->viewport, record->at), tip;

  lw_path_circle (cr, from.x, from.y, width / 2);
  cairo_move_to (cr, from.x, from.y);
  for (guint i = 0; i + 1 < n_cells; i++)
    {
      from = lw_viewport_cell_center (scene->viewport, cells[i]);
      cairo_line_to (cr, from.x, from.y);
    }

  /* It stops short, since the last cell often holds an actor that would hide the arrowhead. */
  tip = lw_viewport_cell_center (scene->viewport, cells[n_cells - 1]);
  graphene_point_interpolate (&from, &tip, 0.48, &tip);
  cairo_line_to (cr, tip.x, tip.y);
  lw_path_arrowhead (cr, from, tip, side * 0.2);
  cairo_set_line_width (cr, width);
  lw_color_set_source (cr, lw_deed_color (scene->frame->header, record), faint ? 0.42 : 0.95);
  cairo_stroke (cr);
}

static void
draw_paths (LwScene *scene, gpointer cache)
{
  int n_drawn = 0;

  for (int i = 0; i < (int) scene->frame->header->cast.len; i++)
    {
      const LwRecord *record = lw_scene_get_deed (scene, i);

      if (record == NULL
          || (record->deed.path.len == 0 && record->deed.action.type != LW_ACTION_STEP))
        continue;
      if (!lw_scene_in_focus (scene, i)
          && (scene->viewport->cell < LW_MIN_GLYPH_CELL || !lw_scene_shows (scene, record->at, 1)
              || n_drawn++ >= MAX_PATHS))
        continue;
      if (record->deed.path.len > 0)
        draw_path (scene, record, record->deed.path.items, record->deed.path.len);
      else
        draw_path (scene, record, &record->deed.action.at, 1);
    }
}

/* Toward the near edge of the cell, where it hides neither the actor nor what stopped it. */
static void
draw_cross (LwScene *scene, const LwRecord *record)
{
  cairo_t *cr = lw_scene_get_cairo (scene, record->at, record->deed.action.at);
  graphene_point_t from = lw_viewport_cell_center (scene->viewport, record->at);
  graphene_point_t at = lw_viewport_cell_center (scene->viewport, record->deed.action.at);
  double reach = MAX (scene->viewport->cell * 0.14, 2);

  graphene_point_interpolate (&from, &at, 0.62, &at);
  lw_path_cross (cr, at.x, at.y, reach);
  cairo_set_line_width (cr, reach * 0.55 + 3);
  lw_color_set_source (cr, LW_COLOR_BACKDROP, 0.9);
  cairo_stroke_preserve (cr);
  cairo_set_line_width (cr, reach * 0.55);
  lw_color_set_source (cr, LW_COLOR_HARM, lw_scene_is_faint (scene, record->actor) ? 0.6 : 1);
  cairo_stroke (cr);
  lw_placer_reserve (scene->placer,
                     &GRAPHENE_RECT_INIT (at.x - reach, at.y - reach, 2 * reach, 2 * reach));
}

static void
draw_reason (LwScene *scene, const LwRecord *record)
{
  g_autofree char *reason = lw_words_reason (scene->frame->header, &record->deed.refusal);

  if (!lw_scene_label (scene, record->deed.action.at, reason, LW_COLOR_HARM, LW_LABEL_QUIET))
    lw_scene_label (scene, record->at, reason, LW_COLOR_HARM, LW_LABEL_QUIET);
}

static void
draw_refusals (LwScene *scene, gpointer cache)
{
  double side = scene->viewport->cell;
  int n_reasons = 0;

  for (int i = 0; i < (int) scene->frame->header->cast.len; i++)
    {
      const LwRecord *record = lw_scene_get_deed (scene, i);
      gboolean focus = lw_scene_in_focus (scene, i);

      if (record == NULL || record->deed.outcome != LW_OUTCOME_REFUSED
          || !lw_scene_shows (scene, record->at, 1))
        continue;
      if (focus || side >= LW_MIN_GLYPH_CELL)
        draw_cross (scene, record);
      if (focus
          || (side >= LW_MIN_LABEL_CELL && !lw_scene_is_faint (scene, i)
              && n_reasons++ < MAX_REASONS))
        draw_reason (scene, record);
    }
}

const LwLayer lw_path_layer = { draw_paths, "show-path" };
const LwLayer lw_refusal_layer = { draw_refusals, "show-path" };
