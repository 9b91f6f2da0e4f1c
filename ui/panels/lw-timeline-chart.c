#include "ui/panels/lw-timeline-chart.h"

#include "core/study/lw-words.h"
#include "ui/widgets/lw-draw.h"

#include <glib/gi18n.h>
#include <math.h>

#define BLOCK_HEIGHT 18
#define BLOCK_GAP 3
#define MARK_WIDTH 12
#define INDENT 14
#define NUMBER_WIDTH 36

typedef struct
{
  const LwTimelineChart *chart;
  cairo_t *cr;
  int first_lane, last_lane;
  GHashTable *layouts; /* by label, which most blocks repeat */
} Painter;

double
lw_timeline_playhead (const LwFrame *frame, double turn_width)
{
  guint n_records = frame->turn->records.len;
  double unplayed = n_records > 0 ? 1 - (double) frame->n_played / n_records : 0;

  return round ((frame->turn->number - unplayed) * turn_width);
}

gboolean
lw_timeline_lane_holds (const LwFrame *frame, int actor, int turn)
{
  return actor == LW_PLAYER || lw_trace_header_at (frame->trace, turn) == frame->header;
}

static double
lane_top (const LwTimelineChart *chart, int lane)
{
  return LW_RULER_HEIGHT + lane * LW_LANE_HEIGHT - round (chart->scroll_y);
}

double
lw_timeline_turn_left (const LwTimelineChart *chart, int turn)
{
  return LW_NAMES_WIDTH + round ((turn - 1.0) * chart->turn_width) - round (chart->scroll_x);
}

static void
clip (cairo_t *cr, const LwTimelineChart *chart, double left, double top)
{
  cairo_reset_clip (cr);
  cairo_rectangle (cr, left, top, chart->width - left, chart->height - top);
  cairo_clip (cr);
}

/* Returns the width that the text took. */
static int
write_name (const Painter *painter, const char *text, double x, double y, double room,
            PangoWeight weight, double alpha)
{
  g_autoptr (PangoLayout) layout = lw_text_layout_new (painter->chart->widget, text, 12, weight);
  int width;

  pango_layout_set_width (layout, (int) room * PANGO_SCALE);
  pango_layout_get_pixel_size (layout, &width, NULL);
  lw_color_set_source (painter->cr, painter->chart->foreground, alpha);
  lw_draw_layout (painter->cr, layout, x + width / 2.0, y);
  return width;
}

/* The id is what tells two of a kind apart, so the name gives way to it. */
static int
measure_id (const LwTimelineChart *chart, const char *id)
{
  g_autoptr (PangoLayout) layout = lw_text_layout_new (chart->widget, id, 12, PANGO_WEIGHT_NORMAL);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return MIN (width + 6, LW_NAMES_WIDTH / 2);
}

static void
draw_lane_head (const Painter *painter, int lane)
{
  const LwTimelineChart *chart = painter->chart;
  int actor = g_array_index (chart->lanes, int, lane);
  const LwActorInfo *info = &chart->frame->header->cast.items[actor];
  g_autoptr (PangoLayout)
      glyph = lw_glyph_layout_new (chart->widget, info->token, BLOCK_HEIGHT + 2);
  double top = lane_top (chart, lane), middle = top + LW_LANE_HEIGHT / 2.0,
         x = INDENT + BLOCK_HEIGHT + 8, right = LW_NAMES_WIDTH - 8;
  gboolean selected = actor == chart->selected;
  gboolean shows_id = !lw_words_id_repeats_name (info);
  double alpha = chart->frame->actors[actor].hp > 0 ? 1 : 0.5;
  cairo_t *cr = painter->cr;

  if (selected)
    {
      lw_path_rounded (cr, &GRAPHENE_RECT_INIT (6, top, chart->width - 6, LW_LANE_HEIGHT), 6);
      lw_color_set_source (cr, chart->foreground, 0.1);
      cairo_fill (cr);
    }
  lw_path_rounded (
      cr, &GRAPHENE_RECT_INIT (INDENT, middle - BLOCK_HEIGHT / 2.0, BLOCK_HEIGHT, BLOCK_HEIGHT),
      info->faction == LW_FACTION_MONSTER ? 4 : BLOCK_HEIGHT);
  lw_color_set_source (cr, LW_COLOR_BACKDROP, alpha);
  cairo_fill (cr);
  lw_color_set_source (cr, lw_color_legible (info->color), alpha);
  lw_draw_layout (cr, glyph, INDENT + BLOCK_HEIGHT / 2.0, middle);

  x += write_name (painter, info->name, x, middle,
                   right - x - (shows_id ? measure_id (chart, info->id) : 0),
                   selected ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL, alpha * (selected ? 1 : 0.8))
       + 5;
  if (shows_id)
    write_name (painter, info->id, x, middle, right - x, PANGO_WEIGHT_NORMAL, alpha * 0.55);
}

static void
draw_label (const Painter *painter, const char *label, const graphene_rect_t *box, double indent)
{
  PangoLayout *layout = g_hash_table_lookup (painter->layouts, label);
  int width;

  if (layout == NULL)
    {
      layout = lw_text_layout_new (painter->chart->widget, label, 10, PANGO_WEIGHT_BOLD);
      pango_layout_set_width (layout,
                              (int) (painter->chart->turn_width - BLOCK_GAP - 2) * PANGO_SCALE);
      g_hash_table_insert (painter->layouts, (gpointer) label, layout);
    }
  pango_layout_get_pixel_size (layout, &width, NULL);
  if (width + 2 <= box->size.width - indent)
    lw_draw_layout (painter->cr, layout, box->origin.x + (box->size.width + indent) / 2,
                    box->origin.y + box->size.height / 2);
}

static void
draw_part (const Painter *painter, const LwBlockPart *part, graphene_rect_t box, gboolean future)
{
  cairo_t *cr = painter->cr;
  double alpha = (future ? 0.32 : 1) * (part->color == LW_COLOR_IDLE && !part->gate ? 0.42 : 1);

  lw_color_set_source (cr, part->color, alpha);
  if (part->gate)
    {
      graphene_rect_inset (&box, 0.5F, 0.5F);
      lw_path_rounded (cr, &box, 4);
      cairo_set_line_width (cr, 1);
      cairo_stroke (cr);
      return;
    }
  lw_path_rounded (cr, &box, 4);
  cairo_fill (cr);

  lw_color_set_source (cr, future ? painter->chart->foreground : LW_COLOR_BACKDROP,
                       future ? 0.45 : 0.85);
  if (part->refused)
    {
      lw_path_cross (cr, box.origin.x + MARK_WIDTH / 2.0 + 1, box.origin.y + BLOCK_HEIGHT / 2.0,
                     2.5);
      cairo_set_line_width (cr, 1.6);
      cairo_stroke (cr);
    }
  if (part->label != NULL)
    draw_label (painter, part->label, &box, part->refused ? MARK_WIDTH - 1 : 0);
}

/* A dot on the corner for harm, and a crossed disc after the block for death. */
static void
draw_fate (const Painter *painter, const LwBlock *block, double right, double top, gboolean future)
{
  cairo_t *cr = painter->cr;
  double x = right + (block->died ? 12 : -3), y = top + (block->died ? BLOCK_HEIGHT / 2.0 : 2);

  lw_path_circle (cr, x, y, block->died ? 8 : 3.5);
  lw_color_set_source (cr, LW_COLOR_WOUND, future ? 0.5 : 1);
  cairo_fill_preserve (cr);
  if (block->died)
    {
      cairo_new_path (cr);
      lw_path_cross (cr, x, y, 3);
    }
  cairo_set_line_width (cr, block->died ? 2 : 1);
  lw_color_set_source (cr, LW_COLOR_BRIGHT, future ? 0.4 : 1);
  cairo_stroke (cr);
}

static gboolean
is_future (const LwFrame *frame, int turn, guint seq)
{
  return turn == frame->turn->number ? seq >= frame->n_played : turn > frame->turn->number;
}

static void
draw_column (const Painter *painter, int turn)
{
  const LwTimelineChart *chart = painter->chart;
  const LwBlock *blocks = lw_timeline_blocks_get (chart->blocks, turn);
  double left = lw_timeline_turn_left (chart, turn) + 2,
         span = painter->chart->turn_width - BLOCK_GAP + 1;

  if (lw_trace_header_at (chart->frame->trace, turn) != chart->frame->header)
    {
      cairo_rectangle (painter->cr, lw_timeline_turn_left (chart, turn), 0,
                       painter->chart->turn_width, chart->height);
      lw_color_set_source (painter->cr, chart->foreground, 0.06);
      cairo_fill (painter->cr);
    }
  for (int lane = painter->first_lane;
       lane <= painter->last_lane
       && lw_timeline_lane_holds (chart->frame, g_array_index (chart->lanes, int, lane), turn);
       lane++)
    {
      const LwBlock *block = &blocks[g_array_index (chart->lanes, int, lane)];
      double top = lane_top (chart, lane) + (LW_LANE_HEIGHT - BLOCK_HEIGHT) / 2.0;

      for (int i = 0; i < block->n_parts; i++)
        {
          double start = round (span * i / block->n_parts),
                 end = round (span * (i + 1) / block->n_parts);

          draw_part (painter, &block->parts[i],
                     GRAPHENE_RECT_INIT (left + start, top, end - start - 1, BLOCK_HEIGHT),
                     is_future (chart->frame, turn, block->parts[i].seq));
        }
      if (block->hurt || block->died)
        draw_fate (painter, block, left + span - 1, top,
                   is_future (chart->frame, turn, block->fate_seq));
    }
}

/* The turn of an arrival has the depth in place of its number, and a line before it. */
static void
draw_number (const Painter *painter, int turn)
{
  const LwTraceHeader *header = lw_trace_header_at (painter->chart->frame->trace, turn);
  gboolean arrives = turn == header->first_turn;
  gboolean now = turn == painter->chart->frame->turn->number;
  g_autofree char *text = arrives ? g_strdup_printf (_ ("Depth %d"), header->depth)
                                  : g_strdup_printf ("%d", turn);
  g_autoptr (PangoLayout) layout = lw_text_layout_new (
      painter->chart->widget, text, 11, now || arrives ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);

  if (arrives)
    {
      cairo_rectangle (painter->cr, lw_timeline_turn_left (painter->chart, turn), 0, 2,
                       painter->chart->height);
      lw_color_set_source (painter->cr, LW_COLOR_ACCENT, 1);
      cairo_fill (painter->cr);
    }
  lw_color_set_source (painter->cr, painter->chart->foreground, now || arrives ? 1 : 0.55);
  lw_draw_layout (painter->cr, layout,
                  lw_timeline_turn_left (painter->chart, turn) + painter->chart->turn_width / 2.0,
                  LW_RULER_HEIGHT / 2.0);
}

/* A diamond beside the number of a turn in which terrain changed. */
static void
draw_change (const Painter *painter, int turn)
{
  cairo_t *cr = painter->cr;

  if (lw_timeline_blocks_count_changes (painter->chart->blocks, turn) == 0)
    return;
  cairo_move_to (cr, lw_timeline_turn_left (painter->chart, turn) + 6, LW_RULER_HEIGHT / 2.0);
  cairo_rel_line_to (cr, 4, -4);
  cairo_rel_line_to (cr, 4, 4);
  cairo_rel_line_to (cr, -4, 4);
  lw_color_set_source (cr, LW_COLOR_CHANGE, turn > painter->chart->frame->turn->number ? 0.5 : 1);
  cairo_fill (cr);
}

static void
draw_playhead (const LwTimelineChart *chart, cairo_t *cr)
{
  double x = lw_timeline_turn_left (chart, 1)
             + lw_timeline_playhead (chart->frame, chart->turn_width);

  if (x < LW_NAMES_WIDTH)
    return;
  /* Inside a turn, the handle would hide the turn's number. */
  if (chart->frame->n_played < chart->frame->turn->records.len)
    cairo_rectangle (cr, x - 1, LW_RULER_HEIGHT - 3, 2, chart->height);
  else
    {
      cairo_rectangle (cr, x - 1, 6, 2, chart->height);
      lw_path_rounded (cr, &GRAPHENE_RECT_INIT (x - 4, 3, 8, 13), 3);
    }
  lw_color_set_source (cr, chart->foreground, 0.95);
  cairo_fill (cr);
}

/* Every turn, or every 2nd, 5th, 10th and so on, has room for its number. */
static int
number_interval (double turn_width)
{
  int interval = 1;

  for (int i = 0; interval * turn_width < NUMBER_WIDTH; i++)
    interval = i % 3 == 1 ? interval * 5 / 2 : interval * 2;
  return interval;
}

void
lw_timeline_chart_draw (const LwTimelineChart *chart, cairo_t *cr)
{
  g_autoptr (GHashTable)
      layouts = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);
  gboolean is_detailed = chart->turn_width >= LW_DETAILED_TURN_WIDTH;
  gboolean needs_summary = !is_detailed || chart->has_breakpoints;
  int interval = number_interval (chart->turn_width);
  int first_turn = MAX ((int) (chart->scroll_x / chart->turn_width), 1);
  int last_turn = MIN (first_turn + (int) ((chart->width - LW_NAMES_WIDTH) / chart->turn_width) + 2,
                       lw_trace_get_last_turn (chart->frame->trace));
  Painter painter = { chart, cr, (int) (chart->scroll_y / LW_LANE_HEIGHT), 0, layouts };

  painter.last_lane = MIN (painter.first_lane + chart->height / LW_LANE_HEIGHT + 1,
                           (int) chart->lanes->len - 1);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);

  clip (cr, chart, 0, LW_RULER_HEIGHT);
  if (chart->lanes->len == 0)
    write_name (&painter, _ ("No lane passes the filter. Clear it to see every actor."), INDENT,
                LW_RULER_HEIGHT + LW_LANE_HEIGHT, chart->width, PANGO_WEIGHT_NORMAL, 0.7);
  for (int lane = painter.first_lane; lane <= painter.last_lane; lane++)
    draw_lane_head (&painter, lane);
  clip (cr, chart, LW_NAMES_WIDTH, LW_RULER_HEIGHT);
  for (int turn = first_turn; is_detailed && turn <= last_turn; turn++)
    draw_column (&painter, turn);
  for (int lane = painter.first_lane; needs_summary && lane <= painter.last_lane; lane++)
    lw_timeline_overview_draw (chart, cr, g_array_index (chart->lanes, int, lane),
                               lane_top (chart, lane), first_turn, last_turn);
  clip (cr, chart, LW_NAMES_WIDTH, 0);
  for (int turn = first_turn; turn <= last_turn; turn++)
    {
      if (turn % interval == 0
          || turn == lw_trace_header_at (chart->frame->trace, turn)->first_turn)
        draw_number (&painter, turn);
      if (is_detailed)
        draw_change (&painter, turn);
    }
  if (needs_summary)
    lw_timeline_overview_draw (chart, cr, LW_NOBODY, 0, first_turn, last_turn);
  cairo_reset_clip (cr);
  draw_playhead (chart, cr);
}
