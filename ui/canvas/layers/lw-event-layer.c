/* What has happened so far this turn: terrain that changed, places swapped, and shouts. */
#include "ui/canvas/layers/lw-layer.h"

static void
draw_change (LwScene *scene, const LwRecord *record)
{
  cairo_t *cr = lw_scene_get_cairo (scene, record->at, record->at);

  lw_scene_path_cells (scene, record->at, record->at, 1, scene->viewport->cell / 8);
  lw_color_set_source (cr, LW_COLOR_CHANGE, 0.9);
  lw_draw_line (cr, CLAMP (scene->viewport->cell / 16, 1, 2), NULL);
}

static void
draw_swap (LwScene *scene, LwCell a, LwCell b)
{
  cairo_t *cr = lw_scene_get_cairo (scene, a, b);
  graphene_point_t one = lw_viewport_cell_center (scene->viewport, a),
                   other = lw_viewport_cell_center (scene->viewport, b), start, end;
  double size = scene->viewport->cell * 0.16;

  graphene_point_interpolate (&one, &other, 0.25, &start);
  graphene_point_interpolate (&one, &other, 0.75, &end);
  cairo_move_to (cr, start.x, start.y);
  cairo_line_to (cr, end.x, end.y);
  lw_path_arrowhead (cr, start, end, size);
  lw_path_arrowhead (cr, end, start, size);
  lw_color_set_source (cr, LW_COLOR_BRIGHT, 0.95);
  lw_draw_line (cr, 2, NULL);
}

/* Sound waves on both sides of @at. */
static void
draw_waves (LwScene *scene, LwCell at, int n_waves)
{
  cairo_t *cr = lw_scene_get_cairo (scene, lw_cell_add (at, (LwCell){ -1, -1 }),
                                    lw_cell_add (at, (LwCell){ 1, 1 }));
  graphene_point_t center = lw_viewport_cell_center (scene->viewport, at);

  for (int wave = 0; wave < n_waves; wave++)
    for (int half = 0; half < 2; half++)
      {
        cairo_new_sub_path (cr);
        cairo_arc (cr, center.x, center.y, scene->viewport->cell * (0.66 + 0.2 * wave),
                   half * G_PI - 0.55, half * G_PI + 0.55);
      }
  lw_color_set_source (cr, lw_primitive_color (lw_action_names[LW_ACTION_SHOUT]), 0.9);
  lw_draw_line (cr, 2, NULL);
}

static void
draw_changes (LwScene *scene, gpointer cache)
{
  for (guint i = 0; i < scene->frame->n_played && scene->viewport->cell >= LW_MIN_GLYPH_CELL; i++)
    {
      const LwRecord *record = &scene->frame->turn->records.items[i];

      if (record->kind == LW_RECORD_EVENT && record->event.type == LW_EVENT_TERRAIN
          && lw_scene_shows (scene, record->at, 0) && lw_scene_is_seen (scene, record->at))
        draw_change (scene, record);
    }
}

static void
draw_meetings (LwScene *scene, gpointer cache)
{
  const LwActorState *actors = scene->frame->actors;

  for (guint i = 0; i < scene->frame->n_played && scene->viewport->cell >= LW_MIN_GLYPH_CELL; i++)
    {
      const LwRecord *record = &scene->frame->turn->records.items[i];
      gboolean is_event = record->kind == LW_RECORD_EVENT;

      if (record->actor == LW_NOBODY || !lw_scene_shows (scene, actors[record->actor].at, 1))
        continue;
      if (record->kind == LW_RECORD_DECISION && record->deed.outcome == LW_OUTCOME_SHOUTED)
        draw_waves (scene, actors[record->actor].at, 3);
      else if (is_event && record->event.type == LW_EVENT_HEARD)
        draw_waves (scene, actors[record->actor].at, 1);
      else if (is_event && record->event.type == LW_EVENT_DISPLACED
               && record->event.by != LW_NOBODY)
        draw_swap (scene, record->at, actors[record->event.by].at);
    }
}

const LwLayer lw_change_layer = { draw_changes };
const LwLayer lw_meeting_layer = { draw_meetings, "show-rule" };
