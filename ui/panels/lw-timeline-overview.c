/* The parts of the chart that are drawn from the summary: the lanes when zoomed out, and the marks
 * of breakpoints and changes of terrain. */
#include "ui/panels/lw-timeline-chart.h"

#include "ui/widgets/lw-draw.h"

#include <math.h>

#define MIN_COLUMN_WIDTH 3
#define BAND_HEIGHT 14

/* Enough turns to be seen, so that the cost of drawing goes with the pixels. */
static int
turns_per_column (const LwTimelineChart *chart)
{
  return (int) ceil (MIN_COLUMN_WIDTH / chart->turn_width);
}

/* The flags of all the column's turns, with the colour of the first deed that was no idling.
 * For LW_NOBODY, the turns' own flags. */
static guint32
read_column (const LwTimelineChart *chart, int actor, int first)
{
  int last = MIN (first + turns_per_column (chart) - 1,
                  lw_trace_get_last_turn (chart->frame->trace));
  guint32 flags = 0, color = LW_COLOR_IDLE;

  for (int turn = first; turn <= last; turn++)
    {
      const LwTurnSummary *summary = lw_timeline_summary_get (chart->summary, turn);
      guint32 mark;

      if (summary == NULL
          || (actor != LW_NOBODY && !lw_timeline_lane_holds (chart->frame, actor, turn)))
        continue;
      mark = actor == LW_NOBODY ? summary->flags : summary->marks[actor];
      flags |= mark & ~LW_MARK_COLOR;
      if (color == LW_COLOR_IDLE && (mark & LW_MARK_ACTED))
        color = mark & LW_MARK_COLOR;
    }
  return flags | color;
}

static void
fill_box (cairo_t *cr, double x, double y, double width, double height, LwColor color, double alpha)
{
  cairo_rectangle (cr, x, y, width, height);
  lw_color_set_source (cr, color, alpha);
  cairo_fill (cr);
}

static void
draw_band (cairo_t *cr, guint32 mark, double left, double top, double width, double alpha)
{
  LwColor color = (LwColor) (mark & LW_MARK_COLOR);

  if (mark & LW_MARK_ACTED)
    fill_box (cr, left, top + 5, width, BAND_HEIGHT, color,
              alpha * (color == LW_COLOR_IDLE ? 0.42 : 1));
  if (mark & LW_MARK_HURT)
    fill_box (cr, left, top + 2, width, 3, LW_COLOR_WOUND, 1);
  if (mark & LW_MARK_DIED)
    {
      lw_path_cross (cr, left + width + 4, top + LW_LANE_HEIGHT / 2.0, 4);
      lw_color_set_source (cr, LW_COLOR_WOUND, 1);
      lw_draw_line (cr, 2.5, NULL);
    }
}

static void
draw_flags (cairo_t *cr, guint32 flags, double left, double width)
{
  if (flags & LW_MARK_TERRAIN)
    fill_box (cr, left, 0, width, 3, LW_COLOR_CHANGE, 1);
  if (flags & LW_MARK_HIT)
    fill_box (cr, left, LW_RULER_HEIGHT - 4, width, 3, LW_COLOR_BREAKPOINT, 1);
}

void
lw_timeline_overview_draw (const LwTimelineChart *chart, cairo_t *cr, int actor, double top,
                           int first_turn, int last_turn)
{
  gboolean is_detailed = chart->turn_width >= LW_DETAILED_TURN_WIDTH;
  int stride = turns_per_column (chart);

  for (int turn = first_turn - (first_turn - 1) % stride; turn <= last_turn; turn += stride)
    {
      guint32 mark = read_column (chart, actor, turn);
      double gap = chart->turn_width >= 8 ? 1 + is_detailed : 0;
      double left = round (lw_timeline_turn_left (chart, turn)) + gap;
      double width = round (lw_timeline_turn_left (chart, turn + stride)) - left - is_detailed;

      if (actor == LW_NOBODY)
        {
          draw_flags (cr, is_detailed ? mark & LW_MARK_HIT : mark, left, width);
          continue;
        }
      if (!is_detailed)
        draw_band (cr, mark, left, top, width, turn > chart->frame->turn->number ? 0.45 : 1);
      if (mark & LW_MARK_HIT)
        fill_box (cr, left, top + LW_LANE_HEIGHT - 3, width, 2, LW_COLOR_BREAKPOINT, 1);
    }
}
