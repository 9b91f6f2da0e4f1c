#include "ui/panels/lw-terrain-footprint.h"

#include "core/mind/lw-footprint.h"
#include "ui/widgets/lw-draw.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define PICTURE_HEIGHT 150
#define LARGEST_CELL 26
#define LONGEST_RANGE_DRAWN 64

struct _LwTerrainFootprint
{
  GtkBox parent_instance;
  GtkWidget *picture;
  GtkLabel *caption;
  LwGrid *grid;
  GArray *covered, *feared; /* of LwCell */
  LwCell caster, target;
};

G_DEFINE_FINAL_TYPE (LwTerrainFootprint, lw_terrain_footprint, GTK_TYPE_BOX)

static void
fill_cells (cairo_t *cr, const GArray *cells, double side, double alpha)
{
  for (guint i = 0; i < cells->len; i++)
    cairo_rectangle (cr, g_array_index (cells, LwCell, i).x * side,
                     g_array_index (cells, LwCell, i).y * side, side * 0.94, side * 0.94);
  lw_color_set_source (cr, LW_COLOR_HARM, alpha);
  cairo_fill (cr);
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  LwTerrainFootprint *self = user_data;
  const LwGrid *grid = self->grid;
  double side = MIN (MIN ((double) width / grid->width, (double) height / grid->height),
                     LARGEST_CELL);
  g_autoptr (PangoLayout) caster = lw_glyph_layout_new (GTK_WIDGET (area), "@", side);

  lw_path_rounded (cr, &GRAPHENE_RECT_INIT (0, 0, width, height), 12);
  lw_color_set_source (cr, LW_COLOR_BACKDROP, 1);
  cairo_fill (cr);
  cairo_translate (cr, (width - side * grid->width) / 2, (height - side * grid->height) / 2);
  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      cairo_rectangle (cr, x * side, y * side, side * 0.94, side * 0.94);
  lw_color_set_source (cr, LW_COLOR_IDLE, 0.15);
  cairo_fill (cr);
  fill_cells (cr, self->feared, side, 0.2);
  fill_cells (cr, self->covered, side, 0.6);

  lw_color_set_source (cr, LW_COLOR_BRIGHT, 1);
  lw_path_circle (cr, (self->target.x + 0.47) * side, (self->target.y + 0.47) * side, side * 0.4);
  lw_draw_line (cr, 1.5, NULL);
  lw_draw_layout (cr, caster, (self->caster.x + 0.47) * side, (self->caster.y + 0.47) * side);
}

void
lw_terrain_footprint_show (LwTerrainFootprint *self, const LwSpell *spell)
{
  int range = MIN (spell->range, LONGEST_RANGE_DRAWN);
  int reach = spell->spread + (spell->footprint == LW_FOOTPRINT_BLAST ? spell->radius : 0);
  g_autofree char *caption = NULL;

  self->caster = (LwCell){ MAX (reach - range, 0) + 1, reach + 1 };
  self->target = (LwCell){ self->caster.x + range, self->caster.y };
  g_clear_pointer (&self->grid, lw_grid_free);
  self->grid = lw_grid_new (self->target.x + reach + 2, 2 * reach + 3, LW_DIAGONALS_FREE);
  for (int y = 0; y < self->grid->height; y++)
    memset (self->grid->flags + lw_grid_index (self->grid, (LwCell){ 0, y }), 0, self->grid->width);

  lw_footprint_list (self->grid, spell, self->caster, self->target,
                     g_array_set_size (self->covered, 0));
  g_array_set_size (self->feared, 0);
  if (spell->repeat_chance > 0)
    lw_grid_list_blast (self->grid, self->target, reach, self->feared);

  caption = g_strdup_printf (ngettext ("Cast at a range of %d, it covers %u cell.",
                                       "Cast at a range of %d, it covers %u cells.",
                                       self->covered->len),
                             range, self->covered->len);
  gtk_label_set_text (self->caption, caption);
  gtk_widget_set_tooltip_text (
      self->picture,
      self->feared->len > 0 ? _ ("A second strike may fall on the fainter cells") : NULL);
  gtk_widget_queue_draw (self->picture);
}

static void
lw_terrain_footprint_finalize (GObject *object)
{
  LwTerrainFootprint *self = LW_TERRAIN_FOOTPRINT (object);

  lw_grid_free (self->grid);
  g_array_unref (self->covered);
  g_array_unref (self->feared);
  G_OBJECT_CLASS (lw_terrain_footprint_parent_class)->finalize (object);
}

static void
lw_terrain_footprint_class_init (LwTerrainFootprintClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_terrain_footprint_finalize;
}

static void
lw_terrain_footprint_init (LwTerrainFootprint *self)
{
  self->covered = lw_cell_array_new ();
  self->feared = lw_cell_array_new ();
  self->caption = lw_wrapping_label_new (NULL, "dim-label");
  self->picture = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", PICTURE_HEIGHT, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw, self, NULL);
  gtk_box_append (GTK_BOX (self), self->picture);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->caption));
  lw_terrain_footprint_show (self, &(LwSpell){ 0 });
}

LwTerrainFootprint *
lw_terrain_footprint_new (void)
{
  return g_object_new (LW_TYPE_TERRAIN_FOOTPRINT, "orientation", GTK_ORIENTATION_VERTICAL,
                       "spacing", 6, NULL);
}
