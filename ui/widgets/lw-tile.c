#include "ui/widgets/lw-tile.h"

#include "ui/widgets/lw-draw.h"

struct _LwTile
{
  GtkWidget parent_instance;
  char *glyph;
  LwColor color;
  LwColor ground;
};

G_DEFINE_FINAL_TYPE (LwTile, lw_tile, GTK_TYPE_WIDGET)

static void
lw_tile_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwTile *self = LW_TILE (widget);
  int side = gtk_widget_get_width (widget);
  graphene_rect_t box = GRAPHENE_RECT_INIT (0, 0, side, side);
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (snapshot, &box);
  g_autoptr (PangoLayout) layout = lw_glyph_layout_new (widget, self->glyph, side);

  lw_path_rounded (cr, &box, side * 0.2);
  lw_color_set_source (cr, self->ground, 1);
  cairo_fill (cr);
  lw_color_set_source (cr, lw_color_legible (self->color), 1);
  lw_draw_layout (cr, layout, side / 2.0, side / 2.0);
}

static void
lw_tile_finalize (GObject *object)
{
  g_free (LW_TILE (object)->glyph);
  G_OBJECT_CLASS (lw_tile_parent_class)->finalize (object);
}

static void
lw_tile_class_init (LwTileClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_tile_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = lw_tile_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "tile");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
lw_tile_init (LwTile *self)
{
  self->ground = LW_COLOR_BACKDROP;
}

GtkWidget *
lw_tile_new (int size)
{
  return g_object_new (LW_TYPE_TILE, "width-request", size, "height-request", size, "halign",
                       GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
}

void
lw_tile_set (LwTile *self, const char *glyph, LwColor color, LwColor background)
{
  g_return_if_fail (LW_IS_TILE (self));

  g_free (self->glyph);
  self->glyph = g_strdup (glyph);
  self->color = color;
  self->ground = lw_ground_color (color, background);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
