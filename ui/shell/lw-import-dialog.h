/* Shows what an importer would make, and lets the designer choose the maps and mend the guesses. */
#pragma once

#include "ui/state/lw-importer.h"

#include <adwaita.h>

#define LW_TYPE_IMPORT_DIALOG (lw_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LwImportDialog, lw_import_dialog, LW, IMPORT_DIALOG, AdwWindow)

GtkWindow *lw_import_dialog_new (GtkWindow *parent, LwImporter *importer);
