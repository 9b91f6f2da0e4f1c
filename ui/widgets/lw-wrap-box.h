/* Lays its children out in lines, as words. Unlike a flow box, it leaves Tab to go through them.
 * Children are added with gtk_widget_insert_before(), and taken away with gtk_widget_unparent(). */
#pragma once

#include <gtk/gtk.h>

#define LW_TYPE_WRAP_BOX (lw_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (LwWrapBox, lw_wrap_box, LW, WRAP_BOX, GtkWidget)
