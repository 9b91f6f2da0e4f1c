/* What the editor remembers between starts. A copy that is not installed, and is not told where its
 * schema is, remembers nothing. */
#pragma once

#include "ui/state/lw-toolbox.h"

#include <gtk/gtk.h>

/* Adds the actions app.style and app.reopen-project, and follows the first. */
void lw_settings_add_preferences (GtkApplication *application);

gboolean lw_settings_reopens_project (GtkApplication *application);
void lw_settings_restore_window (GtkWindow *window);
void lw_settings_remember_window (GtkWindow *window);

/* Switches on the overlays that were on last, and notes each change. */
void lw_settings_keep_overlays (GtkWindow *window, LwToolbox *toolbox);
