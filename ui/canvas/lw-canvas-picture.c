/* The whole map as an image, whatever part of it is in view. */
#include "ui/canvas/lw-canvas-private.h"
#include "ui/widgets/lw-draw.h"

/* Cells get smaller so that a large map stays within this many pixels a side. */
#define LONGEST_SIDE 4096

/* Room for the labels of actors at the edge. */
#define MARGIN 24

static cairo_status_t
append_bytes (void *png, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (png, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *
lw_canvas_take_picture (LwCanvas *self)
{
  int columns = self->viewport.columns, rows = self->viewport.rows;
  int cell = MIN ((int) LW_CELL_AT_ZOOM_1, LONGEST_SIDE / MAX (columns, rows));
  LwViewport whole = {
    columns * cell + 2 * MARGIN, rows * cell + 2 * MARGIN, columns, rows, cell, MARGIN, MARGIN
  };
  g_autoptr (cairo_surface_t)
      image = cairo_image_surface_create (CAIRO_FORMAT_RGB24, whole.width, whole.height);
  g_autoptr (cairo_t) cr = cairo_create (image);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  GByteArray *png = g_byte_array_new ();

  lw_canvas_draw_still (self, snapshot, &whole);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_surface_write_to_png_stream (image, append_bytes, png);
  return g_byte_array_free_to_bytes (png);
}
