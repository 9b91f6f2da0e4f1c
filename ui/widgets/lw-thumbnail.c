#include "ui/widgets/lw-thumbnail.h"

#include "ui/widgets/lw-draw.h"

#include <math.h>

#define MARGIN 8
#define MIN_GLYPH_CELL 6

/* More would only bury the map. */
#define MAX_TOKENS 2000

struct _LwThumbnail
{
  GtkWidget parent_instance;
  LwModel *model;
  LwWashFunc wash;
  gpointer wash_data;
};

G_DEFINE_FINAL_TYPE (LwThumbnail, lw_thumbnail, GTK_TYPE_WIDGET)

static LwColor
color_of_cell (const LwModel *model, int index)
{
  const LwTerrain *terrain = &model->terrains.items[model->level.cells[index]];
  LwColor color = lw_color_mix (lw_ground_color (terrain->color, terrain->background),
                                terrain->color, terrain->stairs ? 1 : 0.15);

  if (model->level.cells[index] == LW_VOID)
    return LW_COLOR_BACKDROP;
  return model->level.dark[index] ? lw_color_mix (LW_COLOR_BACKDROP, color, 0.4) : color;
}

/* An image with no more pixels than are shown, so that a huge level costs no more than a small. */
static void
draw_ground (cairo_t *cr, const LwModel *model, double side)
{
  const LwLevel *level = &model->level;
  int width = (int) ceil (level->width * MIN (side, 1));
  int height = (int) ceil (level->height * MIN (side, 1));
  g_autoptr (cairo_surface_t)
      image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, width, height);
  guint32 *pixels = (gpointer) cairo_image_surface_get_data (image);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      pixels[y * width + x] = color_of_cell (model, y * level->height / height * level->width
                                                        + x * level->width / width);
  cairo_surface_mark_dirty (image);

  cairo_save (cr);
  cairo_scale (cr, MAX (side, 1), MAX (side, 1));
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  cairo_restore (cr);
}

/* @size is that of the glyph, where the cells are large enough for one. */
static void
draw_token (LwThumbnail *self, cairo_t *cr, LwCell at, const char *token, LwColor color,
            double side, double size)
{
  double x = (at.x + 0.5) * side, y = (at.y + 0.5) * side;
  double dot = side < 1 ? 1 : MAX (floor (side), 2);

  lw_color_set_source (cr, lw_color_legible (color), 1);
  if (side >= MIN_GLYPH_CELL)
    {
      g_autoptr (PangoLayout) layout = lw_glyph_layout_new (GTK_WIDGET (self), token, size);

      lw_draw_layout (cr, layout, x, y);
      return;
    }
  cairo_rectangle (cr, round (x - dot / 2), round (y - dot / 2), dot, dot);
  cairo_fill (cr);
}

static void
draw_tokens (LwThumbnail *self, cairo_t *cr, double side)
{
  const LwLevel *level = &self->model->level;

  for (guint i = 0; i < MIN (level->items.len, MAX_TOKENS); i++)
    {
      const LwItem *item = &self->model->items.items[level->items.items[i].item];

      draw_token (self, cr, level->items.items[i].at, item->token, item->color, side,
                  MAX (side * 1.3, 14));
    }
  for (guint i = 0; i < MIN (level->actors.len, MAX_TOKENS); i++)
    {
      const LwPlacement *actor = &level->actors.items[i];
      const LwMonster *body = lw_model_body (self->model, actor);

      if (lw_cell_is_set (actor->at))
        draw_token (self, cr, actor->at, body->token, body->color, side, MAX (side * 1.6, 20));
    }
}

double
lw_thumbnail_fit (LwThumbnail *self, graphene_point_t *corner)
{
  double width = gtk_widget_get_width (GTK_WIDGET (self));
  double height = gtk_widget_get_height (GTK_WIDGET (self));
  const LwLevel *level = &self->model->level;
  double side = MIN ((width - 2 * MARGIN) / level->width, (height - 2 * MARGIN) / level->height);

  if (side > 2)
    side = floor (side);
  *corner = GRAPHENE_POINT_INIT (round ((width - side * level->width) / 2),
                                 round ((height - side * level->height) / 2));
  return side;
}

static void
lw_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwThumbnail *self = LW_THUMBNAIL (widget);
  double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  graphene_rect_t box = GRAPHENE_RECT_INIT (0, 0, width, height);
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &box);
  graphene_point_t corner;
  double side;

  lw_path_rounded (cr, &box, MARGIN);
  lw_color_set_source (cr, LW_COLOR_BACKDROP, 1);
  cairo_fill (cr);
  if (self->model == NULL || !lw_model_has_map (self->model) || MIN (width, height) <= 2 * MARGIN)
    return;

  side = lw_thumbnail_fit (self, &corner);
  cairo_translate (cr, corner.x, corner.y);
  draw_ground (cr, self->model, side);
  if (self->wash != NULL)
    self->wash (cr, side, self->wash_data);
  draw_tokens (self, cr, side);
}

static void
lw_thumbnail_finalize (GObject *object)
{
  g_clear_pointer (&LW_THUMBNAIL (object)->model, lw_model_unref);
  G_OBJECT_CLASS (lw_thumbnail_parent_class)->finalize (object);
}

static void
lw_thumbnail_class_init (LwThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_thumbnail_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = lw_thumbnail_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
lw_thumbnail_init (LwThumbnail *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), 160, 100);
}

GtkWidget *
lw_thumbnail_new (LwModel *model)
{
  LwThumbnail *self = g_object_new (LW_TYPE_THUMBNAIL, NULL);

  lw_thumbnail_set_model (self, model);
  return GTK_WIDGET (self);
}

void
lw_thumbnail_set_model (LwThumbnail *self, LwModel *model)
{
  g_autoptr (LwModel) old_model = self->model;

  self->model = model != NULL ? lw_model_ref (model) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lw_thumbnail_set_wash (LwThumbnail *self, LwWashFunc wash, gpointer user_data)
{
  self->wash = wash;
  self->wash_data = user_data;
}
