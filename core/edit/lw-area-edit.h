/* Changes to a part of a map, or to its size, which take along all that is on it. The terms of
 * lw-level-edit.h hold. Each sets @losses. */
#pragma once

#include "core/edit/lw-level-edit.h"
#include "core/edit/lw-relocate.h"

/* The array of LwDab that moves the ground of @area, and leaves lit floor behind. */
GArray *lw_area_list_dabs (const LwModel *model, const LwArea *area, LwTransform transform);

/* Refused if the area would leave the map, or an actor would land on another. */
gboolean lw_level_transform (LwProject *project, const LwModel *model, const LwArea *area,
                             LwTransform transform, LwLosses *losses, GError **error);

/* Leaves lit floor, with nothing on it. */
gboolean lw_level_clear (LwProject *project, const LwModel *model, const LwArea *area,
                         LwLosses *losses, GError **error);

/* Gives the map @size, with its old [0, 0] at @shift. New cells are the default floor. */
gboolean lw_level_resize (LwProject *project, const LwModel *model, LwCell size, LwCell shift,
                          LwLosses *losses, GError **error);

/* What that would cut off. */
LwLosses lw_level_foresee_resize (const LwModel *model, LwCell size, LwCell shift);
