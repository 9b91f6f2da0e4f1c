/* A button that counts what the detectors find in a foreign trace, and lists it with what was
 * passed over in reading the file. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <adwaita.h>

#define LW_TYPE_TRACE_FINDINGS (lw_trace_findings_get_type ())
G_DECLARE_FINAL_TYPE (LwTraceFindings, lw_trace_findings, LW, TRACE_FINDINGS, AdwBin)

GtkWidget *lw_trace_findings_new (LwWorkspace *workspace);
