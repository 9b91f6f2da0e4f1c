/* What a primitive answers. To add a primitive, add a row to LW_PRIMITIVES and write its function.
 */
#pragma once

#include "core/mind/lw-percept.h"

typedef struct
{
  guint path_limit; /* set by the caller: how much of a path that costs time to find is wanted */
  LwAction action;
  LwReason reason; /* for firing, or for declining */
  LwCells path;
  LwIntent intent; /* starts as the intent to change nothing */
} LwProposal;

/* Returns whether the rule fires. */
typedef gboolean (*LwPrimitiveFunc) (const LwPercept *percept, const LwRule *rule,
                                     LwProposal *proposal);

#define X(id, name, schema, help) \
  gboolean lw_primitive_##name (const LwPercept *percept, const LwRule *rule, LwProposal *proposal);
LW_PRIMITIVES (X)
#undef X

/* Where @roll sends one who staggers. */
LwCell lw_stagger_step (guint32 roll);

static inline gboolean
lw_decline (LwProposal *proposal, LwReason reason)
{
  proposal->reason = reason;
  return FALSE;
}

static inline gboolean
lw_fire (LwProposal *proposal, LwAction action, LwReason reason)
{
  proposal->action = action;
  proposal->reason = reason;
  return TRUE;
}

/* Fires with the first step of the land's `path`. */
static inline gboolean
lw_fire_along_path (const LwPercept *percept, LwProposal *proposal, LwReason reason)
{
  proposal->path = lw_cells_of (percept->land->path);
  return lw_fire (proposal, (LwAction){ LW_ACTION_STEP, proposal->path.items[0] }, reason);
}

static inline gboolean
lw_fire_step (const LwPercept *percept, LwProposal *proposal, LwCell step, LwReason reason)
{
  g_array_set_size (percept->land->path, 1);
  g_array_index (percept->land->path, LwCell, 0) = lw_cell_add (percept->at, step);
  return lw_fire_along_path (percept, proposal, reason);
}
