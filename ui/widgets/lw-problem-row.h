/* How a problem looks in a list. */
#pragma once

#include "core/base/lw-diagnostics.h"

#include <gtk/gtk.h>

const char *lw_severity_icon_name (LwSeverity severity);

GtkWidget *lw_problem_row_new (const LwDiagnostic *problem);
