#pragma once

#include "ui/canvas/lw-canvas.h"
#include "ui/canvas/lw-viewport.h"
#include "ui/canvas/tools/lw-tool.h"

struct _LwCanvas
{
  GtkWidget parent_instance;
  LwWorkspace *workspace;
  gpointer *caches; /* one for each layer */
  guint64 moment;
  gboolean only_watches;

  LwViewport viewport;
  gboolean fitted; /* the designer has not panned or zoomed since the last fit */
  gboolean needs_fit;
  gboolean after_playtest; /* a fit stays with the player, until one is asked for */
  guint zoom_notice;
  double announced_cell;

  guint animation; /* the tick callback, while a playtest's move is being drawn */
  gint64 moved_at;
  int turn;               /* that was shown last */
  graphene_point_t glide; /* how far the map lay from its place when the move began */

  LwStroke *stroke;
  LwCell last_painted; /* where a Shift+click draws from */
  graphene_point_t pointer;
  gboolean pointer_inside;
  gboolean space_held;
  gboolean panning;
  double pinch_cell; /* the size of a cell when a pinch began */
  double wheel;      /* zooming that has not yet added up to a step */
};

void lw_canvas_pan (LwCanvas *self, double dx, double dy);
void lw_canvas_zoom_at (LwCanvas *self, double cell, double x, double y);

/* In lw-canvas-playtest.c */

/* After a fit: zooms in on the player, if the cells are too small to play on. */
void lw_canvas_frame_player (LwCanvas *self);
void lw_canvas_follow_player (LwCanvas *self);
double lw_canvas_get_since_move (LwCanvas *self);

/* The viewport, or one on the way to it. */
LwViewport lw_canvas_get_shown_viewport (LwCanvas *self);

/* In lw-canvas-input.c */
void lw_canvas_class_init_input (GtkWidgetClass *widget_class);
void lw_canvas_init_input (LwCanvas *self);
void lw_canvas_update_pointer (LwCanvas *self);
void lw_canvas_cancel_stroke (LwCanvas *self);
