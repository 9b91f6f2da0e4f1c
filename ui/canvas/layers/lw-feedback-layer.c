/* For a moment after a move in a playtest: missiles in flight, and a flash where harm lands. */
#include "ui/canvas/layers/lw-layer.h"

#define FLIGHT_SHARE 0.6
#define TRAIL_SHARE 0.25

static void
draw_missile (LwScene *scene, const LwRecord *record, double progress)
{
  LwCell target = record->deed.action.at;
  graphene_point_t from = lw_viewport_cell_center (scene->viewport, record->at),
                   to = lw_viewport_cell_center (scene->viewport, target), tail, head;
  cairo_t *cr;

  graphene_point_interpolate (&from, &to, MAX (progress - TRAIL_SHARE, 0), &tail);
  graphene_point_interpolate (&from, &to, progress, &head);
  if (!lw_scene_is_seen (scene, lw_viewport_cell_at (scene->viewport, head.x, head.y)))
    return;
  cr = lw_scene_get_cairo (scene, record->at, target);
  cairo_move_to (cr, tail.x, tail.y);
  cairo_line_to (cr, head.x, head.y);
  lw_color_set_source (cr, lw_primitive_color (lw_action_names[record->deed.action.type]), 1);
  lw_draw_line (cr, scene->viewport->cell / (record->deed.outcome == LW_OUTCOME_CAST ? 4 : 10),
                NULL);
}

static void
draw_flash (LwScene *scene, int actor, LwColor color, double progress)
{
  LwCell at = scene->frame->actors[actor].at;

  if (lw_scene_shows_actor (scene, actor))
    lw_scene_tint_cells (scene, (LwCells){ &at, 1 }, color, 0.7 * (1 - progress));
}

static void
draw (LwScene *scene, gpointer cache)
{
  double progress = scene->since_move / LW_FEEDBACK_MSEC;

  for (guint i = 0; progress < 1 && i < scene->frame->n_played; i++)
    {
      const LwRecord *record = &scene->frame->turn->records.items[i];
      LwOutcome outcome = record->deed.outcome;

      if (record->kind != LW_RECORD_EVENT)
        {
          if ((outcome == LW_OUTCOME_SHOT || outcome == LW_OUTCOME_CAST) && progress < FLIGHT_SHARE)
            draw_missile (scene, record, progress / FLIGHT_SHARE);
        }
      else if (record->event.type == LW_EVENT_DAMAGE && record->event.amount > 0)
        draw_flash (scene, record->actor, LW_COLOR_HARM, progress);
      else if (record->event.type == LW_EVENT_HEALED)
        draw_flash (scene, record->actor, LW_COLOR_HEALTH, progress);
    }
}

const LwLayer lw_feedback_layer = { draw };
