/* The palette's section of saved stamps. It is hidden while there are none. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_STAMP_LIST (lw_stamp_list_get_type ())
G_DECLARE_FINAL_TYPE (LwStampList, lw_stamp_list, LW, STAMP_LIST, GtkBox)

GtkWidget *lw_stamp_list_new (LwWorkspace *workspace);
