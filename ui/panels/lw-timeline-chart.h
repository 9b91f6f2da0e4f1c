/* The timeline's measurements, and its drawing. Turn 1 fills the first column. */
#pragma once

#include "core/trace/lw-frame.h"
#include "ui/panels/lw-timeline-blocks.h"
#include "ui/panels/lw-timeline-summary.h"

#include <gtk/gtk.h>

#define LW_NAMES_WIDTH 184
#define LW_RULER_HEIGHT 22
#define LW_LANE_HEIGHT 24
#define LW_TURN_WIDTH 58 /* until it is zoomed */

/* Narrower turns are drawn from the summary. */
#define LW_DETAILED_TURN_WIDTH 28

typedef struct
{
  GtkWidget *widget;
  const LwFrame *frame;
  LwTimelineBlocks *blocks;
  LwTimelineSummary *summary;
  const GArray *lanes; /* the actor of each */
  gboolean has_breakpoints;
  double turn_width;
  int selected;
  int width, height;
  double scroll_x, scroll_y;
  LwColor foreground;
} LwTimelineChart;

/* How far from the start of the first column the frame's moment lies. */
double lw_timeline_playhead (const LwFrame *frame, double turn_width);
double lw_timeline_turn_left (const LwTimelineChart *chart, int turn);

/* The lanes are those of the floor in view, and only the player's runs on through the others. */
gboolean lw_timeline_lane_holds (const LwFrame *frame, int actor, int turn);

void lw_timeline_chart_draw (const LwTimelineChart *chart, cairo_t *cr);

/* Draws on the lane of @actor at @top, or on the ruler for LW_NOBODY. */
void lw_timeline_overview_draw (const LwTimelineChart *chart, cairo_t *cr, int actor, double top,
                                int first_turn, int last_turn);
