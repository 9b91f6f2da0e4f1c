/* The actors as tokens: round on the player's side and square against it, each with its health,
 * its statuses and the harm that it has taken this turn. */
#include "ui/canvas/layers/lw-layer.h"

#include <math.h>

#define MAX_BADGES 3
#define MAX_NUMBERS 24

/* In the order of LwStatus. */
static const char *const status_signs[] = { "~", "_", "○", "ø", "↓", "⊥", "∩",
                                            "z", "■", "?", "†", "★", "◎" };

G_STATIC_ASSERT (G_N_ELEMENTS (status_signs) == LW_N_STATUSES);

typedef struct
{
  double cell;
  int scale;
  GHashTable *tokens; /* images, by a description of their look */
} Cache;

static gpointer
create_cache (void)
{
  Cache *cache = g_new0 (Cache, 1);

  cache->tokens = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                         (GDestroyNotify) cairo_surface_destroy);
  return cache;
}

static void
free_cache (gpointer data)
{
  g_hash_table_unref (((Cache *) data)->tokens);
  g_free (data);
}

static double
corner_radius (const LwActorInfo *info, double side)
{
  return info->faction == LW_FACTION_MONSTER ? side * 0.2 : side;
}

static void
paint_token (cairo_t *cr, GtkWidget *widget, const LwActorInfo *info, double side)
{
  double inset = floor (side * 0.06) + 0.5, size = side - 1 - 2 * inset;
  LwColor color = lw_color_legible (info->color);
  g_autoptr (PangoLayout) layout = lw_glyph_layout_new (widget, info->token, side);

  lw_path_rounded (cr, &GRAPHENE_RECT_INIT (inset, inset, size, size), corner_radius (info, side));
  lw_color_set_source (cr, lw_color_mix (0x08080c, color, 0.08), 1);
  cairo_fill_preserve (cr);
  cairo_set_line_width (cr, info->faction == LW_FACTION_MONSTER ? 1 : 1.5);
  lw_color_set_source (cr, color, info->faction == LW_FACTION_MONSTER ? 0.5 : 0.85);
  cairo_stroke (cr);
  lw_color_set_source (cr, color, 1);
  lw_draw_layout (cr, layout, (side - 1) / 2, side * 0.41);
}

static void
draw_token (LwScene *scene, Cache *cache, int actor, LwCell at, double alpha)
{
  const LwActorInfo *info = &scene->frame->header->cast.items[actor];
  graphene_rect_t box = lw_viewport_cell_box (scene->viewport, at);
  cairo_t *cr = lw_scene_get_cairo (scene, at, at);
  g_autofree char *key = NULL;
  cairo_surface_t *token;

  if (cache->cell < LW_MIN_GLYPH_CELL)
    {
      double side = MAX (cache->cell, 3), spill = floor ((side - cache->cell) / 2);

      lw_color_set_source (cr, lw_color_legible (info->color), alpha);
      cairo_rectangle (cr, floor (box.origin.x - spill), floor (box.origin.y - spill), side, side);
      cairo_fill (cr);
      return;
    }
  key = g_strdup_printf ("%x %d %s", info->color, info->faction, info->token);
  token = g_hash_table_lookup (cache->tokens, key);
  if (token == NULL)
    {
      g_autoptr (cairo_t) painter = NULL;

      token = lw_surface_new (scene->widget, CAIRO_FORMAT_ARGB32, (int) cache->cell,
                              (int) cache->cell);
      painter = cairo_create (token);
      paint_token (painter, scene->widget, info, cache->cell);
      g_hash_table_insert (cache->tokens, g_steal_pointer (&key), token);
    }
  cairo_set_source_surface (cr, token, box.origin.x, box.origin.y);
  cairo_paint_with_alpha (cr, alpha);
}

static void
draw_health (cairo_t *cr, const graphene_rect_t *box, double share)
{
  double side = box->size.width, width = round (side * 0.44), height = MAX (round (side / 16), 2);
  double x = box->origin.x + floor ((side - 1 - width) / 2),
         y = box->origin.y + round (side * 0.82) - height;

  if (share < 1)
    {
      lw_color_set_source (cr, 0x4a4d5a, 1);
      cairo_rectangle (cr, x, y, width, height);
      cairo_fill (cr);
    }
  lw_color_set_source (cr,
                       share > 0.6   ? LW_COLOR_HEALTH
                       : share > 0.3 ? LW_COLOR_PERCEPT
                                     : LW_COLOR_HARM,
                       1);
  cairo_rectangle (cr, x, y, ceil (width * MIN (share, 1)), height);
  cairo_fill (cr);
}

static void
draw_badges (cairo_t *cr, GtkWidget *widget, const graphene_rect_t *box, guint statuses)
{
  double radius = MAX (box->size.width * 0.17, 4.5), y = box->origin.y + radius * 0.7;
  int n_drawn = 0;

  for (LwStatus status = 0; status < LW_N_STATUSES && n_drawn < MAX_BADGES; status++)
    {
      double x = box->origin.x + box->size.width - radius * (0.8 + 2 * n_drawn);
      g_autoptr (PangoLayout) layout = NULL;

      if (!(statuses & LW_STATUS_BIT (status)))
        continue;
      layout = lw_glyph_layout_new (widget, status_signs[status], radius * 2.6);
      lw_path_circle (cr, x, y, radius);
      lw_color_set_source (cr, 0xe8e6f5, 1);
      cairo_fill (cr);
      lw_color_set_source (cr, LW_COLOR_BACKDROP, 1);
      lw_draw_layout (cr, layout, x, y);
      n_drawn++;
    }
}

static void
draw_ring (LwScene *scene, int actor, LwCell at, LwColor color, gboolean dashed)
{
  static const double dashes[] = { 2, 4 };
  cairo_t *cr = lw_scene_get_cairo (scene, at, at);
  graphene_rect_t box = lw_viewport_cell_box (scene->viewport, at);
  float spill = box.size.width < LW_MIN_GLYPH_CELL ? 4 : 0;

  box = GRAPHENE_RECT_INIT (box.origin.x - spill, box.origin.y - spill,
                            box.size.width + 2 * spill - 1, box.size.height + 2 * spill - 1);
  lw_path_rounded (cr, &box,
                   corner_radius (&scene->frame->header->cast.items[actor], box.size.width * 1.25));
  lw_color_set_source (cr, color, dashed ? 0.7 : 1);
  lw_draw_line (cr, dashed ? 1.25 : 2, dashed ? dashes : NULL);
}

static void
draw_living (LwScene *scene, Cache *cache, int actor)
{
  const LwActorState *state = &scene->frame->actors[actor];
  graphene_rect_t box = lw_viewport_cell_box (scene->viewport, state->at);
  gboolean unseen = (state->statuses
                     & (LW_STATUS_BIT (LW_STATUS_HIDDEN) | LW_STATUS_BIT (LW_STATUS_INVISIBLE)))
                    != 0;

  cairo_t *cr = lw_scene_get_cairo (scene, state->at, state->at);

  draw_token (scene, cache, actor, state->at, unseen ? 0.5 : 1);
  if (unseen && cache->cell >= LW_MIN_GLYPH_CELL)
    draw_ring (scene, actor, state->at,
               lw_color_legible (scene->frame->header->cast.items[actor].color), TRUE);
  if (cache->cell < LW_MIN_LABEL_CELL)
    return;
  draw_health (cr, &box,
               (double) state->hp / MAX (scene->frame->header->cast.items[actor].max_hp, 1));
  draw_badges (cr, scene->widget, &box, state->statuses);
}

/* Draws it through a viewport that lags behind, by what is left of its move. */
static void
draw_sliding (LwScene *scene, Cache *cache, int actor)
{
  const LwViewport *viewport = scene->viewport;
  LwViewport lagging = *viewport;
  double lag = lw_slide_left (scene->since_move) * viewport->cell;

  if (lag > 0 && scene->frame->previous != NULL
      && lw_scene_is_known (scene, scene->frame->previous->actors.items[actor].at))
    {
      LwCell back = lw_cell_subtract (scene->frame->previous->actors.items[actor].at,
                                      scene->frame->actors[actor].at);

      lagging.x += back.x * lag;
      lagging.y += back.y * lag;
    }
  scene->viewport = &lagging;
  draw_living (scene, cache, actor);
  scene->viewport = viewport;
}

static void
draw_dead (LwScene *scene, Cache *cache, int actor)
{
  LwCell at = scene->frame->actors[actor].at;
  cairo_t *cr = lw_scene_get_cairo (scene, at, at);
  graphene_point_t center = lw_viewport_cell_center (scene->viewport, at);

  draw_token (scene, cache, actor, at, 0.5);
  lw_path_cross (cr, center.x, center.y, cache->cell * 0.26);
  cairo_set_line_width (cr, MAX (cache->cell / 18, 1));
  lw_color_set_source (cr, LW_COLOR_HARM, 0.85);
  cairo_stroke (cr);
}

static void
draw_ghost (LwScene *scene, Cache *cache, LwCell at, double alpha)
{
  if (!lw_scene_shows (scene, at, 0)
      || lw_cell_equal (at, scene->frame->actors[scene->selected].at))
    return;
  draw_token (scene, cache, scene->selected, at, alpha);
  draw_ring (scene, scene->selected, at, LW_COLOR_BRIGHT, TRUE);
}

static void
draw_harm (LwScene *scene, const int *harm)
{
  int n_drawn = 0;

  for (guint i = 0; i < scene->frame->header->cast.len && n_drawn < MAX_NUMBERS; i++)
    if (harm[i] > 0 && lw_scene_shows_actor (scene, (int) i))
      {
        g_autofree char *text = g_strdup_printf ("−%d", harm[i]);

        n_drawn += lw_scene_label (scene, scene->frame->actors[i].at, text, LW_COLOR_HARM,
                                   LW_LABEL_NUMBER);
      }
}

/* The damage that each of the cast has taken so far this turn. */
static int *
sum_harm (const LwFrame *frame)
{
  int *harm = g_new0 (int, frame->header->cast.len);

  for (guint i = 0; i < frame->n_played; i++)
    {
      const LwRecord *record = &frame->turn->records.items[i];

      if (record->kind == LW_RECORD_EVENT && record->event.type == LW_EVENT_DAMAGE
          && record->actor != LW_NOBODY)
        harm[record->actor] = (int) CLAMP ((gint64) harm[record->actor] + record->event.amount, 0,
                                           G_MAXINT);
    }
  return harm;
}

static void
draw (LwScene *scene, gpointer data)
{
  Cache *cache = data;
  const LwActorState *actors = scene->frame->actors;
  int n_actors = (int) scene->frame->header->cast.len,
      scale = gtk_widget_get_scale_factor (scene->widget);
  g_autofree int *harm = sum_harm (scene->frame);

  if (cache->cell != scene->viewport->cell || cache->scale != scale)
    g_hash_table_remove_all (cache->tokens);
  cache->cell = scene->viewport->cell;
  cache->scale = scale;

  if (scene->selected != LW_NOBODY)
    draw_ghost (scene, cache, scene->selected_start, 0.35);
  for (int i = 0; i < n_actors; i++)
    if (actors[i].hp <= 0
        && (harm[i] > 0 || (i == scene->selected && !scene->frame->header->is_foreign)
            || i == LW_PLAYER)
        && lw_scene_shows_actor (scene, i))
      draw_dead (scene, cache, i);
  for (int i = 0; i < n_actors; i++)
    if (lw_scene_shows_actor (scene, i))
      {
        if (lw_scene_in_focus (scene, i))
          draw_ring (scene, i, actors[i].at,
                     i == scene->selected ? LW_COLOR_BRIGHT : LW_COLOR_ACCENT, FALSE);
        if (actors[i].hp > 0)
          draw_sliding (scene, cache, i);
      }
  if (scene->selected != LW_NOBODY && scene->stroke != NULL && scene->stroke->carrying)
    draw_ghost (scene, cache, scene->stroke->at, 0.85);
  if (cache->cell >= LW_MIN_GLYPH_CELL)
    draw_harm (scene, harm);
}

const LwLayer lw_actor_layer = { draw, NULL, create_cache, free_cache };
