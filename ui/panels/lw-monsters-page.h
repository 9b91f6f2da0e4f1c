/* The page on which monsters and the player are defined. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

GtkWidget *lw_monsters_page_new (LwWorkspace *workspace);
