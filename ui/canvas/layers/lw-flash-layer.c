/* For a moment: the cells that an undo or a redo has changed. */
#include "ui/canvas/layers/lw-layer.h"

static void
draw (LwScene *scene, gpointer cache)
{
  LwCells cells = lw_selection_get_flashed (scene->selection);
  cairo_t *cr;

  if (cells.len == 0)
    return;
  cr = lw_scene_get_cairo_for (scene, cells.items[0], cells.items, cells.len);
  /* A fill can change a whole map, so neighbours in a row are drawn as one. */
  for (guint i = 0, first = 0; i < cells.len; i++)
    if (i + 1 == cells.len
        || !lw_cell_equal (cells.items[i + 1], (LwCell){ cells.items[i].x + 1, cells.items[i].y }))
      {
        lw_scene_path_cells (scene, cells.items[first], cells.items[i], 0, 0);
        first = i + 1;
      }
  lw_color_set_source (cr, LW_COLOR_BRIGHT, 0.4);
  cairo_fill (cr);
}

const LwLayer lw_flash_layer = { draw };
