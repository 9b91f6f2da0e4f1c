/* Where two models differ, for showing what an edit did. */
#pragma once

#include "core/model/lw-model.h"

/* The first definition of @after that is written otherwise than in @before. If one has gone, this
 * is its neighbour, and @index is -1 if it had none. FALSE if all are alike. */
gboolean lw_difference_find_definition (const LwModel *before, const LwModel *after, LwKind *kind,
                                        int *index);

/* Each LwCell whose terrain, darkness, actor or item differs. There are none unless both models are
 * of one level at one size. */
GArray *lw_difference_list_cells (const LwModel *before, const LwModel *after);
