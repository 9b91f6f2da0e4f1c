#include "ui/widgets/lw-thumbnail.h"

#include "ui/widgets/lw-draw.h"

#include <math.h>

#define MARGIN 8
#define MIN_GLYPH_CELL 6

struct _LwThumbnail
{
  GtkWidget parent_instance;
  LwModel *model;
};

G_DEFINE_FINAL_TYPE (LwThumbnail, lw_thumbnail, GTK_TYPE_WIDGET)

static void
draw_ground (cairo_t *cr, const LwModel *model, double side)
{
  const LwLevel *level = &model->level;
  int stride = (int) ceil (1 / side);

  for (int y = 0; y < level->height; y += stride)
    for (int x = 0; x < level->width; x += stride)
      {
        int index = y * level->width + x;
        const LwTerrain *terrain = &model->terrains.items[level->cells[index]];

        if (level->cells[index] == LW_VOID)
          continue;
        lw_color_set_source (cr,
                             lw_color_mix (lw_ground_color (terrain->color, terrain->background),
                                           terrain->color, 0.15),
                             level->dark[index] ? 0.4 : 1);
        cairo_rectangle (cr, floor (x * side), floor (y * side), ceil (side), ceil (side));
        cairo_fill (cr);
      }
}

static void
draw_actor (LwThumbnail *self, cairo_t *cr, const LwPlacement *actor, double side)
{
  const LwMonster *body = lw_model_body (self->model, actor);
  double x = (actor->at.x + 0.5) * side, y = (actor->at.y + 0.5) * side;

  lw_color_set_source (cr, lw_color_legible (body->color), 1);
  if (side >= MIN_GLYPH_CELL)
    {
      g_autoptr (PangoLayout)
          layout = lw_glyph_layout_new (GTK_WIDGET (self), body->token, MAX (side * 1.6, 20));

      lw_draw_layout (cr, layout, x, y);
      return;
    }
  lw_path_circle (cr, x, y, MAX (side * 0.45, 1.5));
  cairo_fill (cr);
}

static void
lw_thumbnail_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwThumbnail *self = LW_THUMBNAIL (widget);
  double width = gtk_widget_get_width (widget), height = gtk_widget_get_height (widget);
  graphene_rect_t box = GRAPHENE_RECT_INIT (0, 0, width, height);
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &box);
  const LwLevel *level;
  double side;

  lw_path_rounded (cr, &box, MARGIN);
  lw_color_set_source (cr, LW_COLOR_BACKDROP, 1);
  cairo_fill (cr);
  if (self->model == NULL || !lw_model_has_map (self->model) || MIN (width, height) <= 2 * MARGIN)
    return;

  level = &self->model->level;
  side = MIN ((width - 2 * MARGIN) / level->width, (height - 2 * MARGIN) / level->height);
  if (side > 2)
    side = floor (side);
  cairo_translate (cr, round ((width - side * level->width) / 2),
                   round ((height - side * level->height) / 2));
  draw_ground (cr, self->model, side);
  for (guint i = 0; i < level->actors.len; i++)
    if (lw_cell_is_set (level->actors.items[i].at))
      draw_actor (self, cr, &level->actors.items[i], side);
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

  self->model = model != NULL ? lw_model_ref (model) : NULL;
  return GTK_WIDGET (self);
}
