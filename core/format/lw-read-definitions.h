/* The sections that define things by name. Private to core/format. */
#pragma once

#include "core/format/lw-reader.h"

/* Fills the four lists of @model from @sources, an array of LwParsedSource. All names are
 * collected first, so that a reference may lead to a later file. */
void lw_read_definitions (LwReader *reader, GArray *sources, LwModel *model);
