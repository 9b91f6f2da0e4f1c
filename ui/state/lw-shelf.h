/* The scenarios of one library, kept up to date through the changes that are made to them. */
#pragma once

#include "ui/state/lw-scenario.h"
#include "ui/state/lw-scenarios.h"

#define LW_TYPE_SHELF (lw_shelf_get_type ())
G_DECLARE_FINAL_TYPE (LwShelf, lw_shelf, LW, SHELF, GObject)

/* Signals:
 *   "listed" (): the scenarios or the error may be new.
 *   "busy-changed" ().
 *   "deleted" (const char *text): a sentence about what lw_shelf_undelete() would bring back.
 *   "failed" (const char *heading, const GError *error). */

LwShelf *lw_shelf_new (void);

/* Reads the library at @path. A scenario that is still there stays the same object. */
void lw_shelf_read (LwShelf *self, const char *path);
const char *lw_shelf_get_path (LwShelf *self);

/* The path as text, for the targets of actions. */
const char *lw_shelf_get_name (LwShelf *self);

/* LwScenario items, the one with the newest trace first. */
GListModel *lw_shelf_get_scenarios (LwShelf *self);

/* Why the last reading failed, or NULL. A library that does not exist is only empty. */
const GError *lw_shelf_get_error (LwShelf *self);
gboolean lw_shelf_is_busy (LwShelf *self);

/* The change is made even if the project or the window is closed meanwhile. */
void lw_shelf_change (LwShelf *self, LwScenario *scenario, LwScenarioChange change, gint64 trace,
                      const char *text);

/* Deletions are undone from the last to the first. */
gboolean lw_shelf_can_undelete (LwShelf *self);
void lw_shelf_undelete (LwShelf *self);

/* Emits "failed". */
void lw_shelf_report (LwShelf *self, const char *heading, const GError *error);
