/* One run's column of a comparison: what the selected actor did, and its rules. */
#pragma once

#include "ui/state/lw-comparison.h"

#include <gtk/gtk.h>

/* As things stand now; make another when they change. */
GtkWidget *lw_compare_rules_new (LwComparison *comparison, int side);
