/* The projects opened lately, kept in the desktop's list of recent files. */
#pragma once

#include <gtk/gtk.h>

void lw_recent_add (GFile *location);

/* Those that still exist, newest first, as a new list of GtkRecentInfo references. */
GList *lw_recent_list (void);
