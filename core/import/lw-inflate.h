/* Decompression that a bomb cannot abuse. */
#pragma once

#include "core/import/lw-import.h"

typedef enum
{
  LW_PACKING_ZLIB,
  LW_PACKING_GZIP,
  LW_PACKING_ZSTD,
} LwPacking;

/* Puts the first @room bytes of what @packed expands to in @kept, and only counts the rest. Returns
 * the whole size, or -1 after failing @import if the data is damaged or past the limit. */
gssize lw_inflate (LwImport *import, LwPacking packing, const guint8 *packed, gsize size,
                   guint8 *kept, gsize room);
