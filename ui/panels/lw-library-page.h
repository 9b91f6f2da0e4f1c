/* The stored traces. It emits "opened" once it has put one of them in view. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <adwaita.h>

#define LW_TYPE_LIBRARY_PAGE (lw_library_page_get_type ())
G_DECLARE_FINAL_TYPE (LwLibraryPage, lw_library_page, LW, LIBRARY_PAGE, AdwBin)

/* @workspace must outlive the panel. */
GtkWidget *lw_library_page_new (LwWorkspace *workspace);

/* Reads the library again, as it does whenever it comes into view. */
void lw_library_page_refresh (LwLibraryPage *self);
