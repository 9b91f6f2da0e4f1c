/* Stacked columns, or points with intervals, over a labelled axis. Each is a button, which the
 * arrow keys move among. */
#pragma once

#include "ui/widgets/lw-meter.h"

#define LW_TYPE_CHART (lw_chart_get_type ())
G_DECLARE_FINAL_TYPE (LwChart, lw_chart, LW, CHART, GtkWidget)

/* Signal: "activated" (int index). */

/* @name is the accessible one. Points lie between 0 and 1, on an axis of percentages. */
LwChart *lw_chart_new_columns (const char *name, const LwColor colors[LW_N_PARTS]);
LwChart *lw_chart_new_points (const char *name, LwColor color);

/* @label goes on the axis if there is room. @hint is the tooltip and the accessible name. */
void lw_chart_add_column (LwChart *self, const char *label, const char *hint,
                          const double parts[LW_N_PARTS]);
void lw_chart_add_point (LwChart *self, const char *label, const char *hint, double value,
                         double low, double high);

/* Draws one point larger than the others. */
void lw_chart_emphasize (LwChart *self, int index);
