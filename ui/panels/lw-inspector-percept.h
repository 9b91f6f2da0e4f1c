/* A decision's percept: first the fields that changed or that its rules test, then the rest,
 * folded. */
#pragma once

#include "core/trace/lw-frame.h"

#include <gtk/gtk.h>

#define LW_TYPE_INSPECTOR_PERCEPT (lw_inspector_percept_get_type ())
G_DECLARE_FINAL_TYPE (LwInspectorPercept, lw_inspector_percept, LW, INSPECTOR_PERCEPT, GtkBox)

LwInspectorPercept *lw_inspector_percept_new (void);

/* @decision is a record of the frame's turn; NULL hides the table. */
void lw_inspector_percept_show (LwInspectorPercept *self, const LwFrame *frame,
                                const LwRecord *decision);
