/* Plain tiles in the terrain's colours, so that an exported map can be seen and painted in Tiled.
 */
#include "core/export/lw-tile-sheet.h"

#include "core/export/lw-export.h"

#include <png.h>

#define SHEET_WIDTH (LW_SHEET_COLUMNS * LW_TILE_SIDE)
#define OPAQUE 0xff
#define DARK_ALPHA 0x90

/* Of the square in the glyph's colour. */
#define SOLID_INSET 2
#define OPEN_INSET 6

typedef struct
{
  guint8 red, green, blue, alpha;
} Pixel;

static Pixel
pixel_of (LwColor color, int dimming)
{
  return (Pixel){ (color >> 16 & 0xff) / dimming, (color >> 8 & 0xff) / dimming,
                  (color & 0xff) / dimming, OPAQUE };
}

static void
fill_tile (Pixel *sheet, int id, int inset, Pixel pixel)
{
  int left = (id - 1) % LW_SHEET_COLUMNS * LW_TILE_SIDE;
  int top = (id - 1) / LW_SHEET_COLUMNS * LW_TILE_SIDE;

  for (int y = inset; y < LW_TILE_SIDE - inset; y++)
    for (int x = inset; x < LW_TILE_SIDE - inset; x++)
      sheet[(top + y) * SHEET_WIDTH + left + x] = pixel;
}

GBytes *
lw_export_tile_sheet (const LwModel *model)
{
  png_image image = { .version = PNG_IMAGE_VERSION,
                      .width = SHEET_WIDTH,
                      .height = lw_sheet_height (model),
                      .format = PNG_FORMAT_RGBA };
  g_autofree Pixel *sheet = g_new0 (Pixel, (gsize) image.width * image.height);
  png_alloc_size_t size = 2 * sizeof (Pixel) * image.width * image.height;
  guint8 *png = g_malloc (size);

  for (int id = LW_VOID + 1; id < (int) model->terrains.len; id++)
    {
      const LwTerrain *terrain = &model->terrains.items[id];

      fill_tile (sheet, id, 0,
                 terrain->background != LW_NO_COLOR ? pixel_of (terrain->background, 1)
                                                    : pixel_of (terrain->color, 4));
      fill_tile (sheet, id, terrain->ways.len == 0 ? SOLID_INSET : OPEN_INSET,
                 pixel_of (terrain->color, 1));
    }
  fill_tile (sheet, lw_sheet_dark_id (model), 0, (Pixel){ .alpha = DARK_ALPHA });
  png_image_write_to_memory (&image, png, &size, FALSE, sheet, 0, NULL);
  return g_bytes_new_take (png, size);
}
