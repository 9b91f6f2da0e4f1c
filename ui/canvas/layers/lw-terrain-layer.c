/* The ground, in square chunks that are kept until their cells, their looks or the zoom change.
 * A chunk is copied together from one ready-drawn sprite for each terrain and shade. */
#include "ui/canvas/layers/lw-layer.h"

#include <math.h>
#include <string.h>

#define CHUNK_PIXELS 256
#define MIN_GRID_CELL 12

/* A header's `dark` holds the first two. */
enum
{
  SHADE_LIT,
  SHADE_DARK,
  SHADE_REMEMBERED,
  N_SHADES
};

typedef struct
{
  LwCell origin;
  int columns, rows;
  guint16 *cells; /* what the node shows */
  guint8 *shades;
  GskRenderNode *node;
} Chunk;

typedef struct
{
  LwTrace *trace;
  const LwTraceHeader *header; /* of that trace: the one whose terrains the sprites show */
  double cell;
  int scale;
  GHashTable *sprites; /* by terrain and shade */
  GHashTable *chunks;  /* by place; only those in view */
} Cache;

typedef struct
{
  const guint16 *cells;
  const guint8 *shades;
  int width;
} Ground;

static void
chunk_free (gpointer data)
{
  Chunk *chunk = data;

  gsk_render_node_unref (chunk->node);
  g_free (chunk->cells);
  g_free (chunk->shades);
  g_free (chunk);
}

static GHashTable *
chunk_table_new (void)
{
  return g_hash_table_new_full (NULL, NULL, NULL, chunk_free);
}

static gpointer
create_cache (void)
{
  Cache *cache = g_new0 (Cache, 1);

  cache->sprites = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  cache->chunks = chunk_table_new ();
  return cache;
}

static void
free_cache (gpointer data)
{
  Cache *cache = data;

  g_clear_pointer (&cache->trace, lw_trace_unref);
  g_hash_table_unref (cache->sprites);
  g_hash_table_unref (cache->chunks);
  g_free (cache);
}

static gboolean
same_looks (const LwTraceHeader *a, const LwTraceHeader *b)
{
  if (a == b)
    return TRUE;
  if (a->terrains.len != b->terrains.len || a->width != b->width || a->height != b->height)
    return FALSE;
  for (guint i = 0; i < a->terrains.len; i++)
    {
      const LwTerrainInfo *one = &a->terrains.items[i], *other = &b->terrains.items[i];

      if (one->color != other->color || one->background != other->background
          || !g_str_equal (one->glyph, other->glyph))
        return FALSE;
    }
  return TRUE;
}

static void
drop_outdated (Cache *cache, const LwScene *scene)
{
  int scale = gtk_widget_get_scale_factor (scene->widget);

  if (cache->trace == NULL || cache->cell != scene->viewport->cell || cache->scale != scale
      || !same_looks (cache->header, scene->frame->header))
    {
      g_hash_table_remove_all (cache->sprites);
      g_hash_table_remove_all (cache->chunks);
    }
  g_clear_pointer (&cache->trace, lw_trace_unref);
  cache->trace = lw_trace_ref (scene->frame->trace);
  cache->header = scene->frame->header;
  cache->cell = scene->viewport->cell;
  cache->scale = scale;
}

/* Hatched as well as dimmed, since dim ground alone could pass for another terrain. */
static void
darken (cairo_t *cr, double side)
{
  lw_color_set_source (cr, 0x03030c, 0.6);
  cairo_paint (cr);
  if (side < MIN_GRID_CELL)
    return;
  for (int i = 1; i < 6; i++)
    {
      cairo_move_to (cr, side * i / 3, 0);
      cairo_line_to (cr, 0, side * i / 3);
    }
  cairo_set_line_width (cr, 1);
  lw_color_set_source (cr, 0x8f8fe0, 0.13);
  cairo_stroke (cr);
}

static void
draw_terrain (cairo_t *cr, GtkWidget *widget, const LwTerrainInfo *terrain, double side)
{
  LwColor ground = lw_ground_color (terrain->color, terrain->background);
  double filled = side >= MIN_GRID_CELL ? side - 1 : side;
  g_autoptr (PangoLayout) layout = NULL;

  /* With no room for its glyph, the ground takes on some of the glyph's colour. */
  lw_color_set_source (
      cr, side < LW_MIN_GLYPH_CELL ? lw_color_mix (ground, terrain->color, 0.18) : ground, 1);
  cairo_rectangle (cr, 0, 0, filled, filled);
  cairo_fill (cr);
  if (side < LW_MIN_GLYPH_CELL)
    return;
  layout = lw_glyph_layout_new (widget, terrain->glyph, side * 0.92);
  lw_color_set_source (cr, terrain->color, 1);
  lw_draw_layout (cr, layout, filled / 2, filled / 2);
}

static cairo_surface_t *
get_sprite (Cache *cache, const LwScene *scene, int terrain, int shade)
{
  gpointer key = GINT_TO_POINTER (terrain * N_SHADES + shade);
  cairo_surface_t *sprite = g_hash_table_lookup (cache->sprites, key);
  int side = (int) ceil (cache->cell);
  g_autoptr (cairo_t) cr = NULL;

  if (sprite != NULL)
    return sprite;
  sprite = lw_surface_new (scene->widget, CAIRO_FORMAT_RGB24, side, side);
  cr = cairo_create (sprite);
  lw_color_set_source (cr, LW_COLOR_BACKDROP, 1);
  cairo_paint (cr);
  if (terrain != LW_VOID)
    draw_terrain (cr, scene->widget, &scene->frame->header->terrains.items[terrain], side);
  if (terrain != LW_VOID && shade == SHADE_DARK)
    darken (cr, side);
  if (shade == SHADE_REMEMBERED)
    {
      lw_color_set_source (cr, LW_COLOR_BACKDROP, 0.48);
      cairo_paint (cr);
    }
  cairo_surface_flush (sprite);
  g_hash_table_insert (cache->sprites, key, sprite);
  return sprite;
}

/* Rows are copied by hand: a call into cairo for each cell is too slow for cells of a few pixels.
 */
static void
copy_sprites (Cache *cache, const LwScene *scene, const Chunk *chunk, cairo_surface_t *image)
{
  int step = (int) ceil (1 / cache->cell);
  gsize side = (gsize) ceil (cache->cell) * cache->scale, bytes = side * sizeof (guint32);
  gsize stride = cairo_image_surface_get_stride (image);
  guchar *pixels = cairo_image_surface_get_data (image);
  const guchar *sprite = NULL;
  int shown = 0;

  for (int y = 0; y < chunk->rows; y += step)
    {
      guchar *corner = pixels + (y / step) * side * stride;

      for (int x = 0; x < chunk->columns; x += step, corner += bytes)
        {
          int i = y * chunk->columns + x;

          if (sprite == NULL || chunk->cells[i] != chunk->cells[shown]
              || chunk->shades[i] != chunk->shades[shown])
            {
              sprite = cairo_image_surface_get_data (
                  get_sprite (cache, scene, chunk->cells[i], chunk->shades[i]));
              shown = i;
            }
          for (gsize row = 0; row < side; row++)
            memcpy (corner + row * stride, sprite + row * bytes, bytes);
        }
    }
  cairo_surface_mark_dirty (image);
}

static GskRenderNode *
render_chunk (Cache *cache, const LwScene *scene, const Chunk *chunk)
{
  int width = (int) ceil (chunk->columns * cache->cell),
      height = (int) ceil (chunk->rows * cache->cell);
  g_autoptr (cairo_surface_t)
      image = lw_surface_new (scene->widget, CAIRO_FORMAT_RGB24, width, height);
  GskRenderNode *node = gsk_cairo_node_new (&GRAPHENE_RECT_INIT (0, 0, width, height));
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);

  copy_sprites (cache, scene, chunk, image);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_paint (cr);
  return node;
}

static gsize
row_start (const Chunk *chunk, const Ground *ground, int row)
{
  return (gsize) (chunk->origin.y + row) * ground->width + chunk->origin.x;
}

static Chunk *
chunk_new (Cache *cache, const LwScene *scene, const Ground *ground, LwCell origin, int span)
{
  Chunk *chunk = g_new (Chunk, 1);
  gsize columns = MIN (span, ground->width - origin.x);

  *chunk = (Chunk){ origin, (int) columns, MIN (span, scene->frame->header->height - origin.y) };
  chunk->cells = g_new (guint16, columns * chunk->rows);
  chunk->shades = g_new (guint8, columns * chunk->rows);
  for (int y = 0; y < chunk->rows; y++)
    {
      memcpy (chunk->cells + y * columns, ground->cells + row_start (chunk, ground, y),
              columns * sizeof (guint16));
      memcpy (chunk->shades + y * columns, ground->shades + row_start (chunk, ground, y), columns);
    }
  chunk->node = render_chunk (cache, scene, chunk);
  return chunk;
}

static gboolean
chunk_is_current (const Chunk *chunk, const Ground *ground)
{
  gsize columns = chunk->columns;

  for (int y = 0; y < chunk->rows; y++)
    if (memcmp (chunk->cells + y * columns, ground->cells + row_start (chunk, ground, y),
                columns * sizeof (guint16))
            != 0
        || memcmp (chunk->shades + y * columns, ground->shades + row_start (chunk, ground, y),
                   columns)
               != 0)
      return FALSE;
  return TRUE;
}

static void
append_chunk (LwScene *scene, const Chunk *chunk)
{
  graphene_rect_t box = lw_viewport_cell_box (scene->viewport, chunk->origin);

  gtk_snapshot_save (scene->snapshot);
  gtk_snapshot_translate (scene->snapshot, &box.origin);
  gtk_snapshot_append_node (scene->snapshot, chunk->node);
  gtk_snapshot_restore (scene->snapshot);
}

static void
draw_ground (LwScene *scene, Cache *cache, const Ground *ground)
{
  g_autoptr (GHashTable) old = g_steal_pointer (&cache->chunks);
  int span = (int) (CHUNK_PIXELS / cache->cell);

  cache->chunks = chunk_table_new ();
  for (int y = scene->first.y / span * span; y <= scene->last.y; y += span)
    for (int x = scene->first.x / span * span; x <= scene->last.x; x += span)
      {
        gpointer key = GINT_TO_POINTER (y * ground->width + x);
        Chunk *chunk = g_hash_table_lookup (old, key);

        if (chunk != NULL && chunk_is_current (chunk, ground))
          g_hash_table_steal (old, key);
        else
          chunk = chunk_new (cache, scene, ground, (LwCell){ x, y }, span);
        g_hash_table_insert (cache->chunks, key, chunk);
        append_chunk (scene, chunk);
      }
}

/* A stroke in progress is drawn as if it had been made. */
static void
draw_preview (LwScene *scene, Cache *cache, const GArray *dabs)
{
  const LwTraceHeader *header = scene->frame->header;
  gsize n_cells = (gsize) header->width * header->height;
  g_autofree guint16 *cells = g_memdup2 (scene->frame->cells, n_cells * sizeof *cells);
  g_autofree guint8 *dark = g_memdup2 (header->dark, n_cells);

  for (guint i = 0; i < dabs->len; i++)
    {
      const LwDab *dab = &g_array_index (dabs, LwDab, i);

      if (!lw_cell_within (dab->at, header->width, header->height))
        continue;
      if (dab->terrain >= 0)
        cells[dab->at.y * header->width + dab->at.x] = (guint16) dab->terrain;
      if (dab->dark >= 0)
        dark[dab->at.y * header->width + dab->at.x] = (guint8) dab->dark;
    }
  draw_ground (scene, cache, &(Ground){ cells, dark, header->width });
}

static void
draw_known (LwScene *scene, Cache *cache)
{
  const LwFog *fog = scene->fog;
  int n_cells = fog->width * fog->height;
  g_autofree guint8 *shades = g_new (guint8, n_cells);

  for (int i = 0; i < n_cells; i++)
    shades[i] = fog->knowledge[i] == LW_FOG_REMEMBERED ? SHADE_REMEMBERED
                                                       : scene->frame->header->dark[i];
  draw_ground (scene, cache, &(Ground){ fog->cells, shades, fog->width });
}

static void
draw (LwScene *scene, gpointer cache)
{
  const LwTraceHeader *header = scene->frame->header;

  drop_outdated (cache, scene);
  if (scene->fog != NULL)
    draw_known (scene, cache);
  else if (scene->stroke != NULL && scene->stroke->dabs->len > 0)
    draw_preview (scene, cache, scene->stroke->dabs);
  else
    draw_ground (scene, cache, &(Ground){ scene->frame->cells, header->dark, header->width });
}

const LwLayer lw_terrain_layer = { draw, NULL, create_cache, free_cache };
