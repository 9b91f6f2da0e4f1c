/* A ruler of turns over a lane for each actor, coloured by the rule that fired. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

#define LW_TYPE_TIMELINE (lw_timeline_get_type ())
G_DECLARE_FINAL_TYPE (LwTimeline, lw_timeline, LW, TIMELINE, GtkWidget)

/* It scrolls by itself, so it needs no scrolled window. */
GtkWidget *lw_timeline_new (LwWorkspace *workspace);

/* In or out by so many steps; 0 fits the whole run, and keeps doing so as it grows. */
void lw_timeline_zoom (LwTimeline *self, int steps);

/* As the members of LwLaneFilter. */
void lw_timeline_set_filter (LwTimeline *self, const char *text, gboolean only_alive,
                             gboolean only_seen);
