#include "core/store/lw-blob.h"

#include <zstd.h>

struct _LwBlobCodec
{
  ZSTD_CCtx *compressor;
  ZSTD_DCtx *expander;
};

LwBlobCodec *
lw_blob_codec_new (void)
{
  LwBlobCodec *codec = g_new (LwBlobCodec, 1);

  codec->compressor = ZSTD_createCCtx ();
  codec->expander = ZSTD_createDCtx ();
  ZSTD_CCtx_setParameter (codec->compressor, ZSTD_c_compressionLevel, 1);
  ZSTD_CCtx_setParameter (codec->compressor, ZSTD_c_checksumFlag, 1);
  return codec;
}

void
lw_blob_codec_free (LwBlobCodec *codec)
{
  ZSTD_freeCCtx (codec->compressor);
  ZSTD_freeDCtx (codec->expander);
  g_free (codec);
}

GBytes *
lw_blob_compress (LwBlobCodec *codec, GBytes *plain)
{
  gsize size;
  gconstpointer data = g_bytes_get_data (plain, &size);
  gsize room = ZSTD_compressBound (size);
  g_autofree guint8 *blob = NULL;

  if (size > LW_MAX_BLOB_BYTES)
    return NULL;

  blob = g_malloc (room);
  size = ZSTD_compress2 (codec->compressor, blob, room, data, size);
  return ZSTD_isError (size) ? NULL : g_bytes_new_take (g_steal_pointer (&blob), size);
}

GBytes *
lw_blob_expand (LwBlobCodec *codec, gconstpointer blob, gsize size)
{
  /* The values that mean “unknown” and “error” are above the limit too. */
  guint64 plain_size = ZSTD_getFrameContentSize (blob, size);
  g_autofree guint8 *plain = plain_size <= LW_MAX_BLOB_BYTES ? g_try_malloc (plain_size + 1) : NULL;

  if (plain == NULL
      || ZSTD_decompressDCtx (codec->expander, plain, plain_size, blob, size) != plain_size)
    return NULL;
  return g_bytes_new_take (g_steal_pointer (&plain), plain_size);
}
