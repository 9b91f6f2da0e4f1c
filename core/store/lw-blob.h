/* Compression, with a checksum, for the bulky parts of a library. */
#pragma once

#include "core/base/lw-limits.h"

#include <glib.h>

/* A damaged size must not be able to claim all memory. */
#define LW_MAX_BLOB_BYTES ((gsize) LW_MAX_EXPANDED_BYTES)

/* Keeps its working memory from one blob to the next. */
typedef struct _LwBlobCodec LwBlobCodec;

LwBlobCodec *lw_blob_codec_new (void);
void lw_blob_codec_free (LwBlobCodec *codec);

/* NULL if @plain is too large. */
GBytes *lw_blob_compress (LwBlobCodec *codec, GBytes *plain);

/* NULL if the blob is damaged. */
GBytes *lw_blob_expand (LwBlobCodec *codec, gconstpointer blob, gsize size);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwBlobCodec, lw_blob_codec_free)
