/* The traces of a scenario, in a list for each revision. */
#pragma once

#include "ui/state/lw-scenario.h"

#include <adwaita.h>

/* Lists the newest @n_traces, as they are now. Its menus activate scenario.delete-trace (trace). */
GtkWidget *lw_library_revisions_new (LwScenario *scenario, guint n_traces);
