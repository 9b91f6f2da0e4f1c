#pragma once

#include <gtk/gtk.h>

/* While the focused button is scrolled out of @window, Space and Enter bring it back and do not
 * press it. Its menu would have no place on the screen, which is a critical error in GTK. */
void lw_focus_guard_add (GtkWindow *window);
