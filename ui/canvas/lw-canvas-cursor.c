/* The cell cursor, with which the keyboard works every tool. */
#include "ui/canvas/lw-canvas-private.h"

#define LEAP 8

static const struct
{
  guint key, keypad_key;
  LwDirection direction;
} arrows[] = {
  { GDK_KEY_Up, GDK_KEY_KP_Up, LW_NORTH },
  { GDK_KEY_Right, GDK_KEY_KP_Right, LW_EAST },
  { GDK_KEY_Down, GDK_KEY_KP_Down, LW_SOUTH },
  { GDK_KEY_Left, GDK_KEY_KP_Left, LW_WEST },
};

static void
put_cursor (LwCanvas *self, LwCell cell)
{
  LwViewport revealed = self->viewport;

  self->cursor = (LwCell){ CLAMP (cell.x, 0, revealed.columns - 1),
                           CLAMP (cell.y, 0, revealed.rows - 1) };
  lw_viewport_reveal (&revealed, self->cursor);
  if (revealed.x != self->viewport.x || revealed.y != self->viewport.y)
    lw_canvas_pan (self, revealed.x - self->viewport.x, revealed.y - self->viewport.y);
  if (self->stroke != NULL)
    lw_stroke_move (self->stroke, self->cursor);
  lw_canvas_update_pointer (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* It appears under the pointer, or else in the middle of the view. */
static void
show_cursor (LwCanvas *self)
{
  LwCell hovered = lw_selection_get_hovered (lw_workspace_get_selection (self->workspace));

  put_cursor (self, lw_cell_is_set (hovered)
                        ? hovered
                        : lw_viewport_cell_at (&self->viewport, self->viewport.width / 2.0,
                                               self->viewport.height / 2.0));
}

static void
move_cursor (LwCanvas *self, LwCell step, GdkModifierType state)
{
  int length = state & GDK_CONTROL_MASK ? LEAP : 1;

  show_cursor (self);
  if (state & GDK_SHIFT_MASK && self->stroke == NULL && !self->shift_drags)
    {
      self->stroke = lw_stroke_begin (self->workspace, self->cursor, LW_NO_CELL, LW_STROKE_PLAIN);
      self->shift_drags = TRUE;
    }
  put_cursor (self, (LwCell){ self->cursor.x + step.x * length, self->cursor.y + step.y * length });
}

/* A tool that spans two cells waits for a second press. */
static void
press (LwCanvas *self, GdkModifierType state)
{
  show_cursor (self);
  if (self->stroke == NULL)
    {
      lw_canvas_begin_stroke (self, self->cursor, state);
      if (self->stroke == NULL || self->stroke->tool->spans)
        return;
    }
  lw_canvas_end_stroke (self);
}

gboolean
lw_canvas_press_cursor_key (LwCanvas *self, guint key, GdkModifierType state)
{
  if (self->viewport.columns == 0 || state & GDK_ALT_MASK)
    return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (key == arrows[i].key || key == arrows[i].keypad_key)
      {
        move_cursor (self, lw_direction_steps[arrows[i].direction], state);
        return TRUE;
      }
  if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter)
    press (self, state);
  else if (key == GDK_KEY_i && !(state & GDK_CONTROL_MASK))
    {
      show_cursor (self);
      lw_tool_pick (self->workspace, self->cursor);
    }
  else
    return FALSE;
  return TRUE;
}

void
lw_canvas_release_shift (LwCanvas *self)
{
  if (self->shift_drags)
    lw_canvas_end_stroke (self);
  self->shift_drags = FALSE;
}
