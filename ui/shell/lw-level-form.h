/* The fields of New Level, and a preview that is made in another thread. */
#pragma once

#include "ui/state/lw-document.h"

#include <gtk/gtk.h>

#define LW_TYPE_LEVEL_FORM (lw_level_form_get_type ())
G_DECLARE_FINAL_TYPE (LwLevelForm, lw_level_form, LW, LEVEL_FORM, GtkBox)

/* Properties: "complete", read-only: the level has a name, and nothing is known to be wrong. */

/* @document must have a model. NULL if the project's definitions have errors. */
GtkWidget *lw_level_form_new (LwDocument *document, GError **error);

/* Adds the level to the document as one undo step, and returns its file. */
char *lw_level_form_create (LwLevelForm *self, GError **error);
