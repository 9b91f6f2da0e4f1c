#include "core/import/lw-inflate.h"

#include "core/import/lw-import-reader.h"

#include <glib/gi18n.h>
#include <zstd.h>

#define SPILL_BYTES 65536

typedef enum
{
  STEP_MORE,
  STEP_FINISHED,
  STEP_DAMAGED,
} Step;

/* One of the two decoders is set. */
typedef struct
{
  GConverter *zlib;
  ZSTD_DCtx *zstd;
  ZSTD_inBuffer in;
} Stream;

static Step
step_zlib (Stream *stream, ZSTD_outBuffer *out)
{
  gsize n_read = 0;
  GConverterResult result = g_converter_convert (
      stream->zlib, (const guint8 *) stream->in.src + stream->in.pos,
      stream->in.size - stream->in.pos, out->dst, out->size, G_CONVERTER_INPUT_AT_END, &n_read,
      &out->pos, NULL);

  stream->in.pos += n_read;
  if (result == G_CONVERTER_ERROR)
    return STEP_DAMAGED;
  return result == G_CONVERTER_FINISHED ? STEP_FINISHED : STEP_MORE;
}

static Step
step_zstd (Stream *stream, ZSTD_outBuffer *out)
{
  size_t result = ZSTD_decompressStream (stream->zstd, out, &stream->in);

  if (result == 0)
    return STEP_FINISHED;
  return ZSTD_isError (result) || (stream->in.pos == stream->in.size && out->pos < out->size)
             ? STEP_DAMAGED
             : STEP_MORE;
}

gssize
lw_inflate (LwImport *import, LwPacking packing, const guint8 *packed, gsize size, guint8 *kept,
            gsize room)
{
  g_autofree guint8 *spill = g_malloc (SPILL_BYTES);
  Stream stream = { .in = { packed, size } };
  Step step = size > 0 ? STEP_MORE : STEP_DAMAGED;
  gsize total = 0;

  if (packing == LW_PACKING_ZSTD)
    stream.zstd = ZSTD_createDCtx ();
  else
    stream.zlib = G_CONVERTER (g_zlib_decompressor_new (packing == LW_PACKING_GZIP
                                                            ? G_ZLIB_COMPRESSOR_FORMAT_GZIP
                                                            : G_ZLIB_COMPRESSOR_FORMAT_ZLIB));

  while (step == STEP_MORE && total <= LW_MAX_EXPANDED_BYTES)
    {
      ZSTD_outBuffer out = total < room ? (ZSTD_outBuffer){ kept + total, room - total }
                                        : (ZSTD_outBuffer){ spill, SPILL_BYTES };

      step = stream.zstd != NULL ? step_zstd (&stream, &out) : step_zlib (&stream, &out);
      total += out.pos;
    }
  ZSTD_freeDCtx (stream.zstd);
  g_clear_object (&stream.zlib);

  if (total > LW_MAX_EXPANDED_BYTES)
    lw_import_charge (import, (gint64) total);
  else if (step == STEP_DAMAGED)
    lw_import_fail (import, 0, _ ("its compressed data is damaged or cut short"));
  return lw_import_has_failed (import) ? -1 : (gssize) total;
}
