/* The YAML beside a definition: its whole file, scrolled to it, and live both ways. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_DEFINITION_TEXT (lw_definition_text_get_type ())
G_DECLARE_FINAL_TYPE (LwDefinitionText, lw_definition_text, LW, DEFINITION_TEXT, GtkBox)

GtkWidget *lw_definition_text_new (LwWorkspace *workspace);

/* Does nothing while it is being typed in. */
void lw_definition_text_show (LwDefinitionText *self, const LwSpan *span);
