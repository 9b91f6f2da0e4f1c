/* A stamp as people draw one in a message: a character for each cell, with monsters in place. */
#pragma once

#include "core/edit/lw-stamp.h"

char *lw_sketch_write (const LwStamp *stamp, const LwModel *model);

/* Makes what sense it can of any @text. Each character that @model does not know is added once to
 * @unknown. Fails if there is nothing but blanks, or too much. */
LwStamp *lw_sketch_read (const char *text, const LwModel *model, GString *unknown, GError **error);
