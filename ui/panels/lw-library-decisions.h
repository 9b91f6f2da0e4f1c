/* Finds decisions in all the traces of a library. */
#pragma once

#include "ui/state/lw-shelf.h"

#include <adwaita.h>

#define LW_TYPE_LIBRARY_DECISIONS (lw_library_decisions_get_type ())
G_DECLARE_FINAL_TYPE (LwLibraryDecisions, lw_library_decisions, LW, LIBRARY_DECISIONS, GtkBox)

GtkWidget *lw_library_decisions_new (LwShelf *shelf);
