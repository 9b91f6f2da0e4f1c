/* One scenario of a library, as an item for lists. */
#pragma once

#include "core/store/lw-library.h"

#define LW_TYPE_SCENARIO (lw_scenario_get_type ())
G_DECLARE_FINAL_TYPE (LwScenario, lw_scenario, LW, SCENARIO, GObject)

/* Signals: "changed" (): it was read again, or its preview has arrived. */

LwScenario *lw_scenario_new (const char *library);

/* Takes @entries, an array of LwLibraryEntry that frees them: at least one, the newest first. */
void lw_scenario_take_entries (LwScenario *self, GPtrArray *entries);
const GPtrArray *lw_scenario_get_entries (LwScenario *self);
const LwLibraryEntry *lw_scenario_get_latest (LwScenario *self);
const char *lw_scenario_get_library (LwScenario *self);

/* The level of the latest revision. NULL until it has been read, which this call sets going, and
 * if it no longer loads. */
LwModel *lw_scenario_get_preview (LwScenario *self);
