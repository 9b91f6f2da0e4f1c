/* The controls above a timeline: its filter and zoom, the searches, and the speed of Run. */
#pragma once

#include "ui/panels/lw-timeline.h"

#define LW_TYPE_TIMELINE_BAR (lw_timeline_bar_get_type ())
G_DECLARE_FINAL_TYPE (LwTimelineBar, lw_timeline_bar, LW, TIMELINE_BAR, GtkBox)

/* @workspace and @timeline must outlive the bar. */
GtkWidget *lw_timeline_bar_new (LwWorkspace *workspace, LwTimeline *timeline);
