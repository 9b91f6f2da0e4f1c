/* The detectors that judge a level as it starts. They take no notice of a sweep's seeds, and every
 * run counts toward what they find, so that ranges of seeds add up. */
#pragma once

#include "core/lab/lw-finding.h"
#include "core/mind/lw-land.h"

#include <gio/gio.h>

/* Adds to LW_TABLE_FINDINGS and LW_TABLE_FREE_KILLS. It stops short if it is cancelled. */
void lw_inspect_level (LwModel *model, gint64 first_seed, gint64 last_seed, LwTotals *totals,
                       GCancellable *cancellable);

/* The rest is for those detectors. */

typedef struct
{
  LwModel *model;
  LwLand *land;
  guint8 *reached; /* by grid index: whether the player can get there */
  int range;       /* of the player's longest attack other than a blow, or 0 */
  LwTotals *found; /* each row once, whatever its count */
  GCancellable *cancellable;
} LwInspection;

void lw_inspection_report (const LwInspection *inspection, LwDetectorId id, const char *subject,
                           const char *detail, int actor, LwCell at);

/* Whether the player at @from could strike, or else shoot or cast at, someone on @cell. */
gboolean lw_inspection_can_strike (const LwInspection *inspection, LwLand *land, LwCell from,
                                   LwCell cell);
gboolean lw_inspection_can_shoot (const LwInspection *inspection, LwLand *land, LwCell from,
                                  LwCell cell);

/* It fills `reached`, and so comes first. */
void lw_inspect_reach (LwInspection *inspection);
void lw_inspect_free_kills (const LwInspection *inspection);
