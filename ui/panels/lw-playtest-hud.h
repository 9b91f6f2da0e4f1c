/* Beside the map in a playtest: how the player stands, the designer's switches and the messages. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_PLAYTEST_HUD (lw_playtest_hud_get_type ())
G_DECLARE_FINAL_TYPE (LwPlaytestHud, lw_playtest_hud, LW, PLAYTEST_HUD, GtkBox)

GtkWidget *lw_playtest_hud_new (LwWorkspace *workspace);
