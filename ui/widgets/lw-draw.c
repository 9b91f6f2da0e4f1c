#include "ui/widgets/lw-draw.h"

#include <math.h>

#define GLYPH_SHARE 0.62

cairo_surface_t *
lw_surface_new (GtkWidget *widget, cairo_format_t format, int width, int height)
{
  int scale = gtk_widget_get_scale_factor (widget);
  cairo_surface_t *surface = cairo_image_surface_create (format, width * scale, height * scale);

  cairo_surface_set_device_scale (surface, scale, scale);
  return surface;
}

static void
set_font (PangoLayout *layout, const char *family, double pixels, PangoWeight weight)
{
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();

  if (family != NULL)
    pango_font_description_set_family_static (font, family);
  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, MAX (pixels, 1) * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
}

PangoLayout *
lw_glyph_layout_new (GtkWidget *widget, const char *glyph, double side)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, glyph);
  double pixels = round (side * GLYPH_SHARE);
  int width;

  set_font (layout, "Monospace", pixels, PANGO_WEIGHT_BOLD);
  pango_layout_get_pixel_size (layout, &width, NULL);
  if (width > side * 0.8)
    set_font (layout, "Monospace", pixels * side * 0.8 / width, PANGO_WEIGHT_BOLD);
  return layout;
}

PangoLayout *
lw_text_layout_new (GtkWidget *widget, const char *text, double pixels, PangoWeight weight)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (widget, text);

  set_font (layout, NULL, pixels, weight);
  pango_layout_set_single_paragraph_mode (layout, TRUE);
  pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  return layout;
}

void
lw_draw_layout (cairo_t *cr, PangoLayout *layout, double x, double y)
{
  PangoRectangle extents;

  pango_layout_get_pixel_extents (layout, NULL, &extents);
  cairo_move_to (cr, round (x - extents.width / 2.0) - extents.x, floor (y - extents.height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

void
lw_path_rounded (cairo_t *cr, const graphene_rect_t *box, double radius)
{
  double r = MIN (radius, MIN (box->size.width, box->size.height) / 2);
  double left = box->origin.x + r, right = box->origin.x + box->size.width - r;
  double top = box->origin.y + r, bottom = box->origin.y + box->size.height - r;

  cairo_new_sub_path (cr);
  cairo_arc (cr, right, top, r, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, r, 0, G_PI_2);
  cairo_arc (cr, left, bottom, r, G_PI_2, G_PI);
  cairo_arc (cr, left, top, r, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
lw_path_circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

void
lw_path_cross (cairo_t *cr, double x, double y, double reach)
{
  cairo_move_to (cr, x - reach, y - reach);
  cairo_line_to (cr, x + reach, y + reach);
  cairo_move_to (cr, x + reach, y - reach);
  cairo_line_to (cr, x - reach, y + reach);
}

void
lw_path_arrowhead (cairo_t *cr, graphene_point_t from, graphene_point_t tip, double size)
{
  double angle = atan2f (tip.y - from.y, tip.x - from.x);

  cairo_move_to (cr, tip.x - size * cos (angle - 0.6), tip.y - size * sin (angle - 0.6));
  cairo_line_to (cr, tip.x, tip.y);
  cairo_line_to (cr, tip.x - size * cos (angle + 0.6), tip.y - size * sin (angle + 0.6));
}

void
lw_draw_line (cairo_t *cr, double width, const double *dashes)
{
  cairo_set_line_width (cr, width);
  cairo_set_dash (cr, dashes, dashes != NULL ? 2 : 0, 0);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);
}

void
lw_snapshot_box (GtkSnapshot *snapshot, const graphene_rect_t *box, LwColor color, double alpha)
{
  GdkRGBA rgba = lw_color_to_rgba (color, alpha);

  gtk_snapshot_append_color (snapshot, &rgba, box);
}
