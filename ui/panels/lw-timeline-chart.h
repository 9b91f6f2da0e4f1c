/* The timeline's measurements, and its drawing. Turn 1 fills the first column. */
#pragma once

#include "core/trace/lw-frame.h"
#include "ui/panels/lw-timeline-blocks.h"

#include <gtk/gtk.h>

#define LW_NAMES_WIDTH 184
#define LW_RULER_HEIGHT 22
#define LW_LANE_HEIGHT 24
#define LW_TURN_WIDTH 58

typedef struct
{
  GtkWidget *widget;
  const LwFrame *frame;
  LwTimelineBlocks *blocks;
  int selected;
  int width, height;
  double scroll_x, scroll_y;
  LwColor foreground;
} LwTimelineChart;

/* How far from the start of the first column the frame's moment lies. */
double lw_timeline_playhead (const LwFrame *frame);

/* The lanes are those of the floor in view, and only the player's runs on through the others. */
gboolean lw_timeline_lane_holds (const LwFrame *frame, int lane, int turn);

void lw_timeline_chart_draw (const LwTimelineChart *chart, cairo_t *cr);
