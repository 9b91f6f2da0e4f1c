/* The inks of the level in view: terrain, darkness and light, the player and the monsters. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_PALETTE (lw_palette_get_type ())
G_DECLARE_FINAL_TYPE (LwPalette, lw_palette, LW, PALETTE, GtkBox)

/* @workspace must outlive the panel. */
GtkWidget *lw_palette_new (LwWorkspace *workspace);
