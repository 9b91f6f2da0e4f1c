/* Shapes and text for the widgets that draw with cairo. */
#pragma once

#include "ui/widgets/lw-colors.h"

#include <gtk/gtk.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

/* An image of this size in @widget's units, with as many pixels as its screen has. */
cairo_surface_t *lw_surface_new (GtkWidget *widget, cairo_format_t format, int width, int height);

/* @glyph in a bold monospace font, or one that has it, sized to fit a square cell of @side. */
PangoLayout *lw_glyph_layout_new (GtkWidget *widget, const char *glyph, double side);

/* One line of plain text in the widget's own font, @pixels high. */
PangoLayout *lw_text_layout_new (GtkWidget *widget, const char *text, double pixels,
                                 PangoWeight weight);

/* In the current source, centred on a point. */
void lw_draw_layout (cairo_t *cr, PangoLayout *layout, double x, double y);

/* These add to the current path. */
void lw_path_rounded (cairo_t *cr, const graphene_rect_t *box, double radius);
void lw_path_circle (cairo_t *cr, double x, double y, double radius);
void lw_path_cross (cairo_t *cr, double x, double y, double reach);
void lw_path_arrowhead (cairo_t *cr, graphene_point_t from, graphene_point_t tip, double size);

/* Strokes the current path. @dashes is a length on and a length off, or NULL for a solid line. */
void lw_draw_line (cairo_t *cr, double width, const double *dashes);

/* Plain boxes, which cost far less than a cairo node of their size. */
void lw_snapshot_box (GtkSnapshot *snapshot, const graphene_rect_t *box, LwColor color,
                      double alpha);
