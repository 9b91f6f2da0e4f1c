/* The tiles of a tileset, cut from its image so that a table can show them. */
#pragma once

#include "core/import/lw-import.h"

#include <gtk/gtk.h>

/* Keeps the images that have been read. */
typedef GHashTable LwSignSheets;

LwSignSheets *lw_sign_sheets_new (void);

/* NULL if the sign has no picture, or if that cannot be read. */
GdkTexture *lw_sign_sheets_cut (LwSignSheets *sheets, const LwSignPicture *picture);
