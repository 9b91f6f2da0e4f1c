/* The list of scenarios, beside the one that is selected. */
#pragma once

#include "ui/state/lw-shelf.h"

#include <adwaita.h>

#define LW_TYPE_LIBRARY_BROWSER (lw_library_browser_get_type ())
G_DECLARE_FINAL_TYPE (LwLibraryBrowser, lw_library_browser, LW, LIBRARY_BROWSER, GtkBox)

GtkWidget *lw_library_browser_new (LwShelf *shelf);

/* Moves the focus to the search field. */
void lw_library_browser_search (LwLibraryBrowser *self);
