/* The canvas in a playtest: a camera that follows the player, and the clock of a move's animation.
 * A move is made at once and only drawn gradually, so the next one never waits. */
#include "ui/canvas/lw-canvas-private.h"

#include "ui/canvas/lw-scene.h"

#include <math.h>

/* A map that would fit only with smaller cells is scrolled instead, with larger ones. */
#define MIN_FITTED_CELL 20
#define SCROLLED_CELL 24
#define CAMERA_SLACK 0.12

/* So that the first picture after a key already differs from the last before it. */
#define HEAD_START_USEC 16000

static LwPlayback *
get_playback (LwCanvas *self)
{
  return lw_workspace_get_playback (self->workspace);
}

static LwCell
player_cell (LwCanvas *self)
{
  return lw_playback_get_frame (get_playback (self))->actors[LW_PLAYER].at;
}

void
lw_canvas_frame_player (LwCanvas *self)
{
  self->glide = GRAPHENE_POINT_INIT (0, 0);
  if (!(self->after_playtest || lw_playback_is_player_in_view (get_playback (self)))
      || self->viewport.cell >= MIN_FITTED_CELL)
    return;
  self->viewport.cell = SCROLLED_CELL;
  lw_viewport_follow (&self->viewport, player_cell (self), 0);
}

double
lw_canvas_get_since_move (LwCanvas *self)
{
  return self->animation == 0 ? INFINITY
                              : (double) (g_get_monotonic_time () - self->moved_at) / 1000;
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LwCanvas *self = LW_CANVAS (widget);

  gtk_widget_queue_draw (widget);
  if (lw_canvas_get_since_move (self) >= LW_FEEDBACK_MSEC)
    self->animation = 0;
  return self->animation != 0;
}

static void
set_animating (LwCanvas *self, gboolean animating)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean enabled;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &enabled, NULL);
  if (self->animation != 0)
    gtk_widget_remove_tick_callback (widget, self->animation);
  self->animation = animating && enabled
                        ? gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL)
                        : 0;
  self->moved_at = g_get_monotonic_time () - HEAD_START_USEC;
}

void
lw_canvas_follow_player (LwCanvas *self)
{
  const LwFrame *frame = lw_playback_get_frame (get_playback (self));
  gboolean playing = lw_playback_is_player_in_view (get_playback (self));
  LwViewport before = lw_canvas_get_shown_viewport (self);

  if (playing)
    lw_viewport_follow (&self->viewport, player_cell (self), CAMERA_SLACK);
  self->glide = GRAPHENE_POINT_INIT (before.x - self->viewport.x, before.y - self->viewport.y);
  set_animating (self, playing && frame->previous != NULL && frame->turn->number == self->turn + 1);
  self->turn = frame != NULL ? frame->turn->number : 0;
}

LwViewport
lw_canvas_get_shown_viewport (LwCanvas *self)
{
  double lag = lw_slide_left (lw_canvas_get_since_move (self));
  LwViewport viewport = self->viewport;

  viewport.x += self->glide.x * lag;
  viewport.y += self->glide.y * lag;
  return viewport;
}
