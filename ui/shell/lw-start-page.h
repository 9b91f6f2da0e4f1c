/* What a window shows until a project is open: ways to begin, the examples and recent projects. */
#pragma once

#include <adwaita.h>

#define LW_TYPE_START_PAGE (lw_start_page_get_type ())
G_DECLARE_FINAL_TYPE (LwStartPage, lw_start_page, LW, START_PAGE, AdwBin)

GtkWidget *lw_start_page_new (void);
