/* Plain-text labels for rows that are built in code. */
#pragma once

#include <gtk/gtk.h>

/* Aligned to the start, with one style class. */
GtkLabel *lw_label_new (const char *text, const char *style);

/* The same, taking the width that is left and never asking for more. */
GtkLabel *lw_wrapping_label_new (const char *text, const char *style);

void lw_widget_set_class (GtkWidget *widget, const char *style, gboolean present);

void lw_accessible_set_name (gpointer accessible, const char *label);

/* Passes its name on to the button inside it, which takes the focus. Returns @drop_down. */
GtkWidget *lw_drop_down_name_button (gpointer drop_down);

/* Sets both the tooltip and the accessible name. */
void lw_widget_set_hint (GtkWidget *widget, const char *hint);

/* Lets the labels of the buttons in @widget be cut short, where a translation or large text would
 * otherwise push the window past the edge of the screen. */
void lw_widget_let_buttons_shrink (GtkWidget *widget);

/* Flat, and centred on its line. */
GtkWidget *lw_icon_button_new (const char *icon, const char *hint);

/* Whether @label holds each word of @typed, in any order and letter case. */
gboolean lw_search_matches (const char *typed, const char *label);
