#include "ui/panels/lw-timeline.h"

#include "core/study/lw-words.h"
#include "ui/panels/lw-timeline-chart.h"
#include "ui/panels/lw-timeline-lanes.h"
#include "ui/widgets/lw-draw.h"
#include "ui/widgets/lw-labels.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#define END_MARGIN 8
#define ZOOM_STEP 1.5
#define MAX_TURN_WIDTH 140

struct _LwTimeline
{
  GtkWidget parent_instance;
  LwWorkspace *workspace;
  LwPlayback *playback;
  LwSelection *selection;
  LwTimelineBlocks *blocks; /* NULL when there is no frame */
  GtkWidget *scrollbars[2]; /* by orientation */
  int width, height;        /* without the scrollbars */
  gboolean follow_playhead, follow_selection;
  gboolean scrubbing;
  LwTimelineSummary *summary; /* NULL when there is no frame */
  guint catch_up_source;
  LwLaneFilter filter;
  GArray *lanes;
  double turn_width;
  gboolean fitting;
  double pointer_x;
};

G_DEFINE_FINAL_TYPE (LwTimeline, lw_timeline, GTK_TYPE_WIDGET)

static GtkAdjustment *
get_adjustment (LwTimeline *self, GtkOrientation orientation)
{
  return gtk_scrollbar_get_adjustment (GTK_SCROLLBAR (self->scrollbars[orientation]));
}

static double
get_scroll (LwTimeline *self, GtkOrientation orientation)
{
  return gtk_adjustment_get_value (get_adjustment (self, orientation));
}

static void
refresh (LwTimeline *self)
{
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The summary is read a little for each frame, so a long run fills in without a stall. */
static void
catch_up (gpointer user_data)
{
  LW_TIMELINE (user_data)->catch_up_source = 0;
  refresh (user_data);
}

static void
lw_timeline_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwTimeline *self = LW_TIMELINE (widget);
  const LwFrame *frame = lw_playback_get_frame (self->playback);

  if (frame != NULL)
    {
      g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
          snapshot, &GRAPHENE_RECT_INIT (0, 0, self->width, self->height));
      LwTimelineChart chart = {
        .widget = widget,
        .frame = frame,
        .blocks = self->blocks,
        .summary = self->summary,
        .lanes = self->lanes,
        .has_breakpoints =
            lw_breakpoints_count_enabled (lw_workspace_get_breakpoints (self->workspace)) > 0,
        .turn_width = self->turn_width,
        .selected = lw_selection_find_actor (self->selection, frame),
        .width = self->width,
        .height = self->height,
        .scroll_x = get_scroll (self, GTK_ORIENTATION_HORIZONTAL),
        .scroll_y = get_scroll (self, GTK_ORIENTATION_VERTICAL),
        .foreground = adw_style_manager_get_dark (adw_style_manager_get_default ())
                          ? LW_COLOR_BRIGHT
                          : LW_COLOR_BACKDROP,
      };

      lw_timeline_chart_draw (&chart, cr);
      if (lw_timeline_summary_is_behind (self->summary) && self->catch_up_source == 0)
        self->catch_up_source = g_idle_add_once (catch_up, self);
    }
  GTK_WIDGET_CLASS (lw_timeline_parent_class)->snapshot (widget, snapshot);
}

static void
lw_timeline_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                     int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = orientation == GTK_ORIENTATION_HORIZONTAL
                            ? LW_NAMES_WIDTH + 2 * LW_TURN_WIDTH
                            : LW_RULER_HEIGHT + 4 * LW_LANE_HEIGHT + END_MARGIN;
}

static int
selected_lane (LwTimeline *self)
{
  return lw_timeline_lanes_find (
      self->lanes,
      lw_selection_find_actor (self->selection, lw_playback_get_frame (self->playback)));
}

static double
fitting_width (LwTimeline *self, const LwFrame *frame)
{
  return MIN (MAX (self->width - LW_NAMES_WIDTH - 2 * END_MARGIN, 1)
                  / (lw_trace_get_last_turn (frame->trace) + 0.5),
              MAX_TURN_WIDTH);
}

static void
follow (LwTimeline *self, const LwFrame *frame)
{
  double playhead = lw_timeline_playhead (frame, self->turn_width),
         around = self->scrubbing ? 0 : 2 * LW_TURN_WIDTH;
  int lane = selected_lane (self);

  if (self->follow_playhead)
    gtk_adjustment_clamp_page (get_adjustment (self, GTK_ORIENTATION_HORIZONTAL),
                               playhead - LW_TURN_WIDTH, playhead + around + END_MARGIN);
  if (self->follow_selection && lane != LW_NOBODY)
    gtk_adjustment_clamp_page (get_adjustment (self, GTK_ORIENTATION_VERTICAL),
                               lane * LW_LANE_HEIGHT, (lane + 1) * LW_LANE_HEIGHT + END_MARGIN);
  self->follow_playhead = self->follow_selection = FALSE;
}

static void
set_range (LwTimeline *self, GtkOrientation orientation, double length, int page, int step)
{
  gtk_adjustment_configure (get_adjustment (self, orientation), get_scroll (self, orientation), 0,
                            MAX (length, page), step, page, page);
  gtk_widget_set_child_visible (self->scrollbars[orientation], length > page);
}

/* The horizontal scrollbar lies over a margin under the last lane, so that nothing shifts when a
 * run grows long enough to need it. */
static void
lw_timeline_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LwTimeline *self = LW_TIMELINE (widget);
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  GtkRequisition across, down;

  gtk_widget_get_preferred_size (self->scrollbars[GTK_ORIENTATION_HORIZONTAL], &across, NULL);
  gtk_widget_get_preferred_size (self->scrollbars[GTK_ORIENTATION_VERTICAL], &down, NULL);
  self->width = width - down.width;
  self->height = height;
  if (frame != NULL)
    {
      lw_timeline_summary_allow (self->summary);
      lw_timeline_lanes_fill (self->lanes, &self->filter, frame, self->summary);
      if (self->fitting)
        self->turn_width = fitting_width (self, frame);
    }
  set_range (self, GTK_ORIENTATION_HORIZONTAL,
             frame != NULL ? (lw_trace_get_last_turn (frame->trace) + 0.5) * self->turn_width : 0,
             self->width - LW_NAMES_WIDTH, LW_TURN_WIDTH);
  set_range (self, GTK_ORIENTATION_VERTICAL,
             frame != NULL ? self->lanes->len * LW_LANE_HEIGHT + END_MARGIN : 0,
             self->height - LW_RULER_HEIGHT, LW_LANE_HEIGHT);
  if (frame != NULL)
    follow (self, frame);

  gtk_widget_size_allocate (self->scrollbars[GTK_ORIENTATION_HORIZONTAL],
                            &(GtkAllocation){ LW_NAMES_WIDTH, height - across.height,
                                              MAX (self->width - LW_NAMES_WIDTH, across.width),
                                              across.height },
                            -1);
  gtk_widget_size_allocate (self->scrollbars[GTK_ORIENTATION_VERTICAL],
                            &(GtkAllocation){ self->width, LW_RULER_HEIGHT, down.width,
                                              MAX (self->height - LW_RULER_HEIGHT, down.height) },
                            -1);
}

/* What is at @x, measured from the first column in view, stays there. */
static void
zoom_around (LwTimeline *self, double factor, double x)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  GtkAdjustment *across = get_adjustment (self, GTK_ORIENTATION_HORIZONTAL);
  double turns = (gtk_adjustment_get_value (across) + x) / self->turn_width;

  if (frame == NULL)
    return;
  self->fitting = FALSE;
  self->turn_width = CLAMP (self->turn_width * factor, MIN (fitting_width (self, frame), 4),
                            MAX_TURN_WIDTH);
  gtk_adjustment_set_upper (across,
                            (lw_trace_get_last_turn (frame->trace) + 0.5) * self->turn_width);
  gtk_adjustment_set_value (across, turns * self->turn_width - x);
  refresh (self);
}

void
lw_timeline_zoom (LwTimeline *self, int steps)
{
  zoom_around (self, pow (ZOOM_STEP, steps), (self->width - LW_NAMES_WIDTH) / 2.0);
  self->fitting = steps == 0;
  self->follow_playhead = TRUE;
}

void
lw_timeline_set_filter (LwTimeline *self, const char *text, gboolean only_alive, gboolean only_seen)
{
  g_free (self->filter.text);
  self->filter = (LwLaneFilter){ g_strstrip (g_strdup (text)), only_alive, only_seen };
  refresh (self);
}

static void
forget_summary (LwTimeline *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);

  g_clear_pointer (&self->summary, lw_timeline_summary_free);
  if (frame != NULL)
    self->summary = lw_timeline_summary_new (
        frame->trace, lw_breakpoints_get_all (lw_workspace_get_breakpoints (self->workspace)));
  refresh (self);
}

/* Until they are listed again, the lanes would name actors of another cast. */
static void
cast_changed (LwTimeline *self)
{
  g_array_set_size (self->lanes, 0);
  self->follow_selection = TRUE;
  refresh (self);
}

static void
moved (LwTimeline *self)
{
  self->follow_playhead = TRUE;
  refresh (self);
}

static void
selection_changed (LwTimeline *self)
{
  self->follow_selection = TRUE;
  refresh (self);
}

static void
trace_replaced (LwTimeline *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);

  g_clear_pointer (&self->blocks, lw_timeline_blocks_free);
  if (frame != NULL)
    self->blocks = lw_timeline_blocks_new (frame->trace);
  forget_summary (self);
  cast_changed (self);
}

static int
turn_at (LwTimeline *self, double x)
{
  return (int) floor ((x - LW_NAMES_WIDTH + get_scroll (self, GTK_ORIENTATION_HORIZONTAL))
                      / self->turn_width)
         + 1;
}

static int
lane_at (LwTimeline *self, double x, double y)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  int lane = (int) ((y - LW_RULER_HEIGHT + get_scroll (self, GTK_ORIENTATION_VERTICAL))
                    / LW_LANE_HEIGHT);

  return frame != NULL && x < self->width && y >= LW_RULER_HEIGHT && y < self->height
                 && lane < (int) self->lanes->len
             ? lane
             : LW_NOBODY;
}

static void
select_lane (LwTimeline *self, int lane)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);

  if (frame != NULL && lane >= 0 && lane < (int) self->lanes->len)
    lw_selection_set_actor (self->selection,
                            frame->header->cast.items[g_array_index (self->lanes, int, lane)].id);
}

/* A playtest must stay at its last turn. */
static gboolean
can_seek (LwTimeline *self)
{
  return lw_playback_get_frame (self->playback) != NULL
         && !lw_playback_get_playtesting (self->playback);
}

static void
seek (LwTimeline *self, int turn)
{
  int last = lw_trace_get_last_turn (lw_playback_get_frame (self->playback)->trace);

  lw_playback_set_running (self->playback, FALSE);
  lw_playback_seek (self->playback, CLAMP (turn, 0, last), LW_WHOLE_TURN);
}

static void
drag_moved (LwTimeline *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x;

  gtk_gesture_drag_get_start_point (gesture, &x, NULL);
  if (self->scrubbing && can_seek (self))
    seek (self, turn_at (self, x + dx));
}

static void
drag_began (LwTimeline *self, double x, double y, GtkGestureDrag *gesture)
{
  if (gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT) != GTK_WIDGET (self))
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  self->scrubbing = x >= LW_NAMES_WIDTH - END_MARGIN;
  select_lane (self, lane_at (self, x, y));
  drag_moved (self, 0, 0, gesture);
}

static void
drag_ended (LwTimeline *self)
{
  self->scrubbing = FALSE;
}

static void
scroll_by (LwTimeline *self, GtkOrientation orientation, double amount, gboolean in_steps)
{
  GtkAdjustment *adjustment = get_adjustment (self, orientation);

  gtk_adjustment_set_value (
      adjustment, gtk_adjustment_get_value (adjustment)
                      + amount * (in_steps ? gtk_adjustment_get_step_increment (adjustment) : 1));
}

static gboolean
scrolled (LwTimeline *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  gboolean in_steps = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  GdkModifierType state = gtk_event_controller_get_current_event_state (
      GTK_EVENT_CONTROLLER (controller));
  gboolean sideways = (state & GDK_SHIFT_MASK)
                      || !gtk_widget_get_child_visible (self->scrollbars[GTK_ORIENTATION_VERTICAL]);

  if (state & GDK_CONTROL_MASK)
    {
      zoom_around (self, pow (ZOOM_STEP, in_steps ? -dy : -dy / LW_TURN_WIDTH),
                   MAX (self->pointer_x - LW_NAMES_WIDTH, 0));
      return GDK_EVENT_STOP;
    }
  scroll_by (self, GTK_ORIENTATION_HORIZONTAL, sideways ? dx + dy : dx, in_steps);
  scroll_by (self, GTK_ORIENTATION_VERTICAL, sideways ? 0 : dy, in_steps);
  return GDK_EVENT_STOP;
}

static void
pointer_moved (LwTimeline *self, double x)
{
  self->pointer_x = x;
}

static gboolean
zoom_by_key (LwTimeline *self, guint key)
{
  if (key == GDK_KEY_plus || key == GDK_KEY_equal || key == GDK_KEY_KP_Add)
    lw_timeline_zoom (self, 1);
  else if (key == GDK_KEY_minus || key == GDK_KEY_KP_Subtract)
    lw_timeline_zoom (self, -1);
  else if (key == GDK_KEY_0)
    lw_timeline_zoom (self, 0);
  else
    return FALSE;
  return TRUE;
}

static gboolean
key_pressed (LwTimeline *self, guint key, guint code, GdkModifierType state)
{
  int lane = selected_lane (self);

  if (zoom_by_key (self, key))
    return GDK_EVENT_STOP;

  if (!can_seek (self) || (state & gtk_accelerator_get_default_mod_mask ()))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_Left)
    lw_playback_previous_turn (self->playback);
  else if (key == GDK_KEY_Right)
    lw_playback_next_turn (self->playback);
  else if (key == GDK_KEY_Home || key == GDK_KEY_End)
    seek (self, key == GDK_KEY_Home ? 0 : G_MAXINT);
  else if (key == GDK_KEY_Up || key == GDK_KEY_Down)
    select_lane (self, key == GDK_KEY_Up ? MAX (lane - 1, 0) : lane + 1);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static char *
describe_changes (LwTimeline *self, const LwFrame *frame, int turn)
{
  guint count = turn >= 1 && turn <= lw_trace_get_last_turn (frame->trace)
                    ? lw_timeline_blocks_count_changes (self->blocks, turn)
                    : 0;

  return count == 0 ? NULL
                    : g_strdup_printf (ngettext ("Turn %d: %u change of terrain",
                                                 "Turn %d: %u changes of terrain", count),
                                       turn, count);
}

static gboolean
lw_timeline_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  LwTimeline *self = LW_TIMELINE (widget);
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  int lane = lane_at (self, x, y), turn = turn_at (self, x);
  int actor = lane >= 0 ? g_array_index (self->lanes, int, lane) : LW_NOBODY;
  g_autofree char *text = NULL;

  if (keyboard || self->scrubbing || frame == NULL)
    return FALSE;
  if (lane == LW_NOBODY)
    text = y < LW_RULER_HEIGHT && x >= LW_NAMES_WIDTH ? describe_changes (self, frame, turn) : NULL;
  else if (x < LW_NAMES_WIDTH)
    text = lw_words_actor (frame->header, actor);
  else if (turn <= lw_trace_get_last_turn (frame->trace)
           && lw_timeline_lane_holds (frame, actor, turn))
    text = lw_timeline_blocks_describe (self->blocks, turn, actor);
  gtk_tooltip_set_text (tooltip, text);
  return text != NULL;
}

static void
lw_timeline_dispose (GObject *object)
{
  LwTimeline *self = LW_TIMELINE (object);

  for (guint i = 0; i < G_N_ELEMENTS (self->scrollbars); i++)
    g_clear_pointer (&self->scrollbars[i], gtk_widget_unparent);
  g_clear_pointer (&self->blocks, lw_timeline_blocks_free);
  g_clear_pointer (&self->summary, lw_timeline_summary_free);
  g_clear_handle_id (&self->catch_up_source, g_source_remove);
  g_clear_pointer (&self->lanes, g_array_unref);
  g_clear_pointer (&self->filter.text, g_free);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (lw_timeline_parent_class)->dispose (object);
}

static void
lw_timeline_class_init (LwTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_timeline_dispose;
  widget_class->snapshot = lw_timeline_snapshot;
  widget_class->measure = lw_timeline_measure;
  widget_class->size_allocate = lw_timeline_size_allocate;
  widget_class->query_tooltip = lw_timeline_query_tooltip;
  gtk_widget_class_set_css_name (widget_class, "timeline");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
scroll_changed (LwTimeline *self)
{
  if (self->summary != NULL)
    lw_timeline_summary_allow (self->summary);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
lw_timeline_init (LwTimeline *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *drag = gtk_gesture_drag_new ();
  GtkEventController *scroll = gtk_event_controller_scroll_new (
      GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->lanes = g_array_new (FALSE, FALSE, sizeof (int));
  self->turn_width = LW_TURN_WIDTH;

  for (GtkOrientation i = GTK_ORIENTATION_HORIZONTAL; i <= GTK_ORIENTATION_VERTICAL; i++)
    {
      self->scrollbars[i] = gtk_scrollbar_new (i, NULL);
      gtk_widget_add_css_class (self->scrollbars[i], "overlay-indicator");
      gtk_widget_set_parent (self->scrollbars[i], widget);
      g_signal_connect_object (get_adjustment (self, i), "value-changed",
                               G_CALLBACK (scroll_changed), self, G_CONNECT_SWAPPED);
    }
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_moved), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scrolled), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (widget, scroll);
  gtk_widget_add_controller (widget, keys);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  gtk_widget_add_controller (widget, motion);
  lw_accessible_set_name (self, _ ("Timeline"));
}

GtkWidget *
lw_timeline_new (LwWorkspace *workspace)
{
  LwTimeline *self = g_object_new (LW_TYPE_TIMELINE, "focusable", TRUE, "has-tooltip", TRUE,
                                   "hexpand", TRUE, NULL);

  self->workspace = g_object_ref (workspace);
  self->playback = lw_workspace_get_playback (workspace);
  self->selection = lw_workspace_get_selection (workspace);
  g_signal_connect_object (self->playback, "trace-replaced", G_CALLBACK (trace_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "trace-grew", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "floor-changed", G_CALLBACK (cast_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (moved), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "notify::actor", G_CALLBACK (selection_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (refresh),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_breakpoints (workspace), "changed",
                           G_CALLBACK (forget_summary), self, G_CONNECT_SWAPPED);
  trace_replaced (self);
  return GTK_WIDGET (self);
}
