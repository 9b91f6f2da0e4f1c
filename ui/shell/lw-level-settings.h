/* The dialog for the preset, the seed, the stairs and every setting, of a level
 * or its project. */
#pragma once

#include "ui/shell/lw-window.h"

#define LW_TYPE_LEVEL_SETTINGS (lw_level_settings_get_type ())
G_DECLARE_FINAL_TYPE (LwLevelSettings, lw_level_settings, LW, LEVEL_SETTINGS, AdwWindow)

/* For the level in view, which must have a model. Each change is made at once,
 * as an undo step. */
void lw_level_settings_present (LwWindow *window);
