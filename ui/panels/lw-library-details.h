/* One scenario: its picture, the fields that describe it, and its revisions. */
#pragma once

#include "ui/state/lw-shelf.h"

#include <adwaita.h>

#define LW_TYPE_LIBRARY_DETAILS (lw_library_details_get_type ())
G_DECLARE_FINAL_TYPE (LwLibraryDetails, lw_library_details, LW, LIBRARY_DETAILS, AdwBin)

LwLibraryDetails *lw_library_details_new (LwShelf *shelf);

/* @scenario may be NULL. What was typed about the last one is stored first. */
void lw_library_details_show (LwLibraryDetails *self, LwScenario *scenario);
void lw_library_details_delete (LwLibraryDetails *self);
