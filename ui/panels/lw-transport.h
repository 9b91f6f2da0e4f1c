/* The buttons that move through a run, and where in it the frame stands. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_TRANSPORT (lw_transport_get_type ())
G_DECLARE_FINAL_TYPE (LwTransport, lw_transport, LW, TRANSPORT, GtkBox)

/* @workspace must outlive the panel. */
GtkWidget *lw_transport_new (LwWorkspace *workspace);

/* Without the seed, the count of decisions, and the button that saves the run. */
GtkWidget *lw_transport_new_compact (LwWorkspace *workspace);
