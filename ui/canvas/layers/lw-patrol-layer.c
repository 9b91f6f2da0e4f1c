/* The route that the selected monster patrols: dotted on the way to its loop, then with arrows. */
#include "ui/canvas/layers/lw-layer.h"

#include <string.h>

#define STEPS_BETWEEN_ARROWS 4

/* A route takes many fields to work out, and changes only with the model and the terrain. */
typedef struct
{
  LwModel *model;
  int actor;
  guint16 *cells;
  GArray *route;
  guint loop_start;
} Cache;

static gpointer
create_cache (void)
{
  return g_new0 (Cache, 1);
}

static void
clear_cache (Cache *cache)
{
  g_clear_pointer (&cache->model, lw_model_unref);
  g_clear_pointer (&cache->route, g_array_unref);
  g_clear_pointer (&cache->cells, g_free);
}

static void
free_cache (gpointer cache)
{
  clear_cache (cache);
  g_free (cache);
}

static void
renew (Cache *cache, const LwScene *scene, LwModel *model)
{
  gsize size = sizeof *cache->cells * model->level.width * model->level.height;

  if (cache->model == model && cache->actor == scene->selected
      && memcmp (cache->cells, scene->frame->cells, size) == 0)
    return;
  clear_cache (cache);
  *cache = (Cache){ lw_model_ref (model), scene->selected, g_memdup2 (scene->frame->cells, size) };
  cache->route = lw_surveyor_patrol_route (lw_workspace_get_surveyor (scene->workspace),
                                           scene->selected, &cache->loop_start);
}

/* A step keeps to its own right, so that the way out and the way back lie side by side. */
static graphene_point_t
midpoint (const LwScene *scene, LwCell from, LwCell to, double along)
{
  graphene_point_t point = lw_viewport_cell_center (scene->viewport, from);
  LwCell step = lw_cell_subtract (to, from);
  double side = scene->viewport->cell;

  return GRAPHENE_POINT_INIT (point.x + side * (step.x * along - step.y * 0.16),
                              point.y + side * (step.y * along + step.x * 0.16));
}

static void
path_steps (const LwScene *scene, cairo_t *cr, const LwCell *cells, guint n_steps)
{
  for (guint i = 0; i < 2 * n_steps; i++)
    {
      graphene_point_t point = midpoint (scene, cells[i / 2], cells[i / 2 + 1],
                                         i % 2 == 0 ? 0.2 : 0.8);

      cairo_line_to (cr, point.x, point.y);
    }
}

static void
draw (LwScene *scene, gpointer data)
{
  static const double dots[] = { 1, 5 };
  LwModel *model = lw_playback_get_shown_model (lw_workspace_get_playback (scene->workspace));
  double width = CLAMP (scene->viewport->cell * 0.06, 1, 3);
  Cache *cache = data;
  LwCells route;
  cairo_t *cr;

  if (model == NULL || scene->selected == LW_NOBODY
      || !lw_survey_may_patrol (model, scene->selected))
    return;
  renew (cache, scene, model);
  route = lw_cells_of (cache->route);
  if (route.len < 2)
    return;

  cr = lw_scene_get_cairo_for (scene, route.items[0], route.items, route.len);
  lw_color_set_source (cr, lw_primitive_color (lw_primitive_names[LW_PRIMITIVE_PATROL]), 0.6);
  path_steps (scene, cr, route.items, cache->loop_start);
  lw_draw_line (cr, width, dots);
  path_steps (scene, cr, route.items + cache->loop_start, route.len - 1 - cache->loop_start);
  for (guint i = cache->loop_start; i + 1 < route.len; i += STEPS_BETWEEN_ARROWS)
    lw_path_arrowhead (cr, midpoint (scene, route.items[i], route.items[i + 1], 0),
                       midpoint (scene, route.items[i], route.items[i + 1], 0.6),
                       scene->viewport->cell * 0.22);
  lw_draw_line (cr, width, NULL);
}

const LwLayer lw_patrol_layer = { draw, "show-path", create_cache, free_cache };
