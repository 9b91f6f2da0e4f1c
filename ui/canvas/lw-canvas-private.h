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

  GdkTexture *minimap; /* NULL until it is drawn for this moment */
  gboolean steering;   /* by a drag on it */

  LwStroke *preview;    /* NULL until it is drawn for this cell, tool and level */
  LwCell cursor;        /* the keyboard's; unset while the pointer leads */
  gboolean shift_drags; /* the stroke ends when Shift is let go */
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

/* The map and its overlays, without the pointer, the tools or any movement. */
void lw_canvas_draw_still (LwCanvas *self, GtkSnapshot *snapshot, const LwViewport *viewport);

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
void lw_canvas_begin_stroke (LwCanvas *self, LwCell cell, GdkModifierType state);
void lw_canvas_end_stroke (LwCanvas *self);

/* In lw-canvas-cursor.c */

/* Whether the key is the cursor's. */
gboolean lw_canvas_press_cursor_key (LwCanvas *self, guint key, GdkModifierType state);
void lw_canvas_release_shift (LwCanvas *self);

/* In lw-canvas-minimap.c */

/* FALSE while there is none. */
gboolean lw_canvas_get_minimap_box (LwCanvas *self, graphene_rect_t *box);
void lw_canvas_draw_minimap (LwCanvas *self, GtkSnapshot *snapshot, const LwFrame *frame);
gboolean lw_canvas_points_at_minimap (LwCanvas *self);

/* Centres the view on the place of the minimap that the pointer is at. */
void lw_canvas_steer (LwCanvas *self);
