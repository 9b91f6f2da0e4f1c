/* The stored scenarios and their decisions. It emits "opened" once it has put a trace or a restored
 * level in view. Its parts activate library.open (trace, scenario's name, turn, seq or -1) and
 * library.restore (trace, scenario's name). */
#pragma once

#include "ui/state/lw-shelf.h"

#include <adwaita.h>

#define LW_TYPE_LIBRARY_PAGE (lw_library_page_get_type ())
G_DECLARE_FINAL_TYPE (LwLibraryPage, lw_library_page, LW, LIBRARY_PAGE, AdwBin)

/* @workspace must outlive the panel. */
GtkWidget *lw_library_page_new (LwWorkspace *workspace);

/* Reads the library again, as it does whenever it comes into view. */
void lw_library_page_refresh (LwLibraryPage *self);

LwShelf *lw_library_page_get_shelf (LwLibraryPage *self);
