/* Plain-text labels for rows that are built in code. */
#pragma once

#include <gtk/gtk.h>

/* Aligned to the start, with one style class. */
GtkLabel *lw_label_new (const char *text, const char *style);

/* The same, taking the width that is left and never asking for more. */
GtkLabel *lw_wrapping_label_new (const char *text, const char *style);

void lw_widget_set_class (GtkWidget *widget, const char *style, gboolean present);
