/* Compresses what a test then hands to a reader. */
#pragma once

#include <glib.h>

/* @method is "zlib", "gzip" or "zstd". A NUL follows the result. */
GBytes *packing_compress (const char *method, gconstpointer data, gsize size);
