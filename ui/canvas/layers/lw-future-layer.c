/* The next turns as ghost trails. */
#include "ui/canvas/layers/lw-layer.h"
#include "ui/state/lw-forecast.h"

/* For the actors that are not in focus; any more would be a thicket. */
#define MAX_TRAILS 60

typedef struct
{
  LwForecast *forecast; /* NULL until it is first drawn */
  guint64 moment;
  GBytes *dabs; /* that the forecast was last asked about */
} Cache;

static void
free_cache (gpointer data)
{
  Cache *cache = data;

  g_clear_pointer (&cache->forecast, lw_forecast_free);
  g_clear_pointer (&cache->dabs, g_bytes_unref);
  g_free (cache);
}

static gpointer
create_cache (void)
{
  return g_new0 (Cache, 1);
}

static void
catch_up (LwScene *scene, Cache *cache)
{
  const GArray *dabs = scene->stroke != NULL ? scene->stroke->dabs : NULL;
  g_autoptr (GBytes) bytes = dabs != NULL ? g_bytes_new (dabs->data, dabs->len * sizeof (LwDab))
                                          : g_bytes_new (NULL, 0);

  if (cache->forecast == NULL)
    cache->forecast = lw_forecast_new (lw_workspace_get_playback (scene->workspace),
                                       (void (*) (gpointer)) gtk_widget_queue_draw, scene->widget);
  else if (cache->moment == scene->moment && g_bytes_equal (cache->dabs, bytes))
    return;
  cache->moment = scene->moment;
  g_clear_pointer (&cache->dabs, g_bytes_unref);
  cache->dabs = g_steal_pointer (&bytes);
  lw_forecast_update (cache->forecast, dabs);
}

static void
draw_ghost (LwScene *scene, cairo_t *cr, LwCell cell, const char *text, LwColor color, double alpha)
{
  graphene_point_t center = lw_viewport_cell_center (scene->viewport, cell);
  double side = scene->viewport->cell;
  g_autoptr (PangoLayout) layout = lw_glyph_layout_new (scene->widget, text, side * 0.52);

  lw_path_circle (cr, center.x, center.y, side * 0.3);
  lw_color_set_source (cr, LW_COLOR_BACKDROP, 0.9);
  cairo_fill_preserve (cr);
  lw_color_set_source (cr, color, alpha);
  lw_draw_line (cr, 1, NULL);
  lw_draw_layout (cr, layout, center.x, center.y);
  cairo_new_path (cr);
}

/* In full, each step says how many turns away it is. Otherwise a ghost stands where it ends. */
static void
draw_trail (LwScene *scene, int actor, const GArray *trail, gboolean in_full)
{
  const LwActorInfo *info = &scene->frame->header->cast.items[actor];
  const LwFootstep *steps = (const LwFootstep *) (gpointer) trail->data;
  g_autofree LwCell *cells = g_new (LwCell, trail->len);
  LwColor color = lw_color_legible (info->color);
  double side = scene->viewport->cell;
  cairo_t *cr;

  for (guint i = 0; i < trail->len; i++)
    cells[i] = steps[i].at;
  cr = lw_scene_get_cairo_for (scene, steps->at, cells, trail->len);
  for (guint i = 0; i < trail->len; i++)
    {
      graphene_point_t center = lw_viewport_cell_center (scene->viewport, cells[i]);

      cairo_line_to (cr, center.x, center.y);
    }
  lw_color_set_source (cr, color, in_full ? 0.9 : 0.5);
  lw_draw_line (cr, CLAMP (side * (in_full ? 0.1 : 0.07), 1, 5),
                (const double[]){ 0.1, MAX (side * 0.18, 2) });

  if (side >= LW_MIN_LABEL_CELL && in_full)
    for (guint i = trail->len - 1; i > 0; i--)
      {
        g_autofree char *number = g_strdup_printf ("%d", steps[i].turns_ahead);

        draw_ghost (scene, cr, cells[i], number, color, 1);
      }
  else if (side >= LW_MIN_GLYPH_CELL)
    draw_ghost (scene, cr, cells[trail->len - 1], info->token, color, 0.6);
}

static void
draw (LwScene *scene, gpointer data)
{
  Cache *cache = data;
  const GArray *trail;
  int n_drawn = 0;

  catch_up (scene, cache);
  for (int i = 0; i < (int) scene->frame->header->cast.len && n_drawn < MAX_TRAILS; i++)
    {
      trail = lw_forecast_get_trail (cache->forecast, i);
      if (trail != NULL && i != scene->selected
          && lw_scene_shows (scene, scene->frame->actors[i].at, (int) trail->len))
        {
          draw_trail (scene, i, trail, FALSE);
          n_drawn++;
        }
    }
  trail = lw_forecast_get_trail (cache->forecast, scene->selected);
  if (trail != NULL)
    draw_trail (scene, scene->selected, trail, TRUE);
}

const LwLayer lw_future_layer = { draw, "show-future", create_cache, free_cache };
