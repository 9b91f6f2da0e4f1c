#include "tests/packing.h"

#include <gio/gio.h>
#include <zstd.h>

GBytes *
packing_compress (const char *method, gconstpointer data, gsize size)
{
  gsize room = ZSTD_compressBound (size) + 64, n_read, n_written = 0;
  guint8 *packed = g_malloc0 (room + 1);
  g_autoptr (GZlibCompressor) zlib = NULL;

  if (g_str_equal (method, "zstd"))
    return g_bytes_new_take (packed, ZSTD_compress (packed, room, data, size, 1));

  zlib = g_zlib_compressor_new (g_str_equal (method, "gzip") ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                             : G_ZLIB_COMPRESSOR_FORMAT_ZLIB,
                                1);
  g_assert_cmpint (g_converter_convert (G_CONVERTER (zlib), size > 0 ? data : "", size, packed,
                                        room, G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL),
                   ==, G_CONVERTER_FINISHED);
  return g_bytes_new_take (packed, n_written);
}
