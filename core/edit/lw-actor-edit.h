/* Changes to one placed actor, on the terms of lw-level-edit.h. */
#pragma once

#include "core/edit/lw-level-edit.h"

/* Gives a monster another id, in `script` and `expect` too. */
gboolean lw_actor_rename (LwProject *project, const LwModel *model, int actor, const char *id,
                          GError **error);

/* The cells of the map that an actor's keys name. */
typedef enum
{
  LW_MARK_WAYPOINT,
  LW_MARK_AGGRAVATION,
} LwMarkKind;

/* They last as long as @placement does. */
LwCells lw_actor_get_marks (const LwPlacement *placement, LwMarkKind kind);

/* Moves a monster's mark to @cell, or removes it if that is unset. An @index of -1 adds a waypoint
 * after the last. */
gboolean lw_actor_set_mark (LwProject *project, const LwModel *model, int actor, LwMarkKind kind,
                            int index, LwCell cell, GError **error);
