#include "ui/panels/lw-sign-picture.h"

#define SIDE 32

/* A small file can declare a vast image. */
#define MOST_PIXELS ((gint64) 4096 * 4096)

static void
free_sheet (gpointer sheet)
{
  if (sheet != NULL)
    g_object_unref (sheet);
}

LwSignSheets *
lw_sign_sheets_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_sheet);
}

static GdkPixbuf *
get_sheet (LwSignSheets *sheets, const char *path)
{
  gpointer sheet = NULL;
  int width, height;

  if (g_hash_table_lookup_extended (sheets, path, NULL, &sheet))
    return sheet;
  if (g_file_test (path, G_FILE_TEST_IS_REGULAR)
      && gdk_pixbuf_get_file_info (path, &width, &height) != NULL
      && (gint64) width * height <= MOST_PIXELS)
    sheet = gdk_pixbuf_new_from_file (path, NULL);
  g_hash_table_insert (sheets, g_strdup (path), sheet);
  return sheet;
}

GdkTexture *
lw_sign_sheets_cut (LwSignSheets *sheets, const LwSignPicture *picture)
{
  GdkPixbuf *sheet = picture->path != NULL ? get_sheet (sheets, picture->path) : NULL;
  g_autoptr (GdkPixbuf) tile = NULL;
  g_autoptr (GdkPixbuf) scaled = NULL;
  g_autoptr (GBytes) pixels = NULL;

  if (sheet != NULL && (picture->width == 0 || picture->height == 0))
    tile = g_object_ref (sheet);
  else if (sheet != NULL && picture->x <= gdk_pixbuf_get_width (sheet) - picture->width
           && picture->y <= gdk_pixbuf_get_height (sheet) - picture->height)
    tile = gdk_pixbuf_new_subpixbuf (sheet, picture->x, picture->y, picture->width,
                                     picture->height);
  if (tile == NULL)
    return NULL;

  scaled = gdk_pixbuf_scale_simple (tile, SIDE, SIDE, GDK_INTERP_NEAREST);
  pixels = gdk_pixbuf_read_pixel_bytes (scaled);
  return gdk_memory_texture_new (
      SIDE, SIDE, gdk_pixbuf_get_has_alpha (scaled) ? GDK_MEMORY_R8G8B8A8 : GDK_MEMORY_R8G8B8,
      pixels, gdk_pixbuf_get_rowstride (scaled));
}
