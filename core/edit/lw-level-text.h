/* The text of a level that exists only as a model, such as a variant of one that was loaded. */
#pragma once

#include "core/model/lw-model.h"

/* With @file, it is a level of that name in @model's project, which repeats only what the model's
 * opened file defines. With NULL it needs no other file. It has no `next` and no `expect`. */
GString *lw_level_text_write (const LwModel *model, const char *file);
