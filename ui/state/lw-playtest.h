/* The player's side of a playtest: what they know, what they are told, and a walk under way. */
#pragma once

#include "core/study/lw-fog.h"
#include "ui/state/lw-picker.h"

#define LW_TYPE_PLAYTEST (lw_playtest_get_type ())
G_DECLARE_FINAL_TYPE (LwPlaytest, lw_playtest, LW, PLAYTEST, GObject)

/* After a jump, only so many turns are told again. */
#define LW_N_TOLD_TURNS 100

/* Signals:
 *   "rewound" (): all that was told is void.
 *   "told" (int turn, const char *text): what the player could know of a turn.
 * Properties: "fog-lifted". */

/* Make it before any view, so that it follows the playback before they do. */
LwPlaytest *lw_playtest_new (LwPlayback *playback, LwPicker *picker);

/* NULL outside a playtest, and while the fog is lifted. */
const LwFog *lw_playtest_get_fog (LwPlaytest *self);

/* Takes a step at once, and more on a timer, until the player is there, is hurt, or sights a foe.
 * Any other move ends the walk. */
void lw_playtest_walk_to (LwPlaytest *self, LwCell goal);
void lw_playtest_stop_walking (LwPlaytest *self);
gboolean lw_playtest_is_walking (LwPlaytest *self);
