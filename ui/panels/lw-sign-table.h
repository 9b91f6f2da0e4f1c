/* A row for each sign of the map being imported, with what it becomes. */
#pragma once

#include "ui/state/lw-importer.h"

#include <adwaita.h>

#define LW_TYPE_SIGN_TABLE (lw_sign_table_get_type ())
G_DECLARE_FINAL_TYPE (LwSignTable, lw_sign_table, LW, SIGN_TABLE, AdwBin)

GtkWidget *lw_sign_table_new (LwImporter *importer);
