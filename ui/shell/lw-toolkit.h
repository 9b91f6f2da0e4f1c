/* What has to be set up by hand for every supported version of GTK and libadwaita to behave alike.
 */
#pragma once

#include <gtk/gtk.h>

void lw_toolkit_prepare (GtkApplication *application);
