/* The canvas's pointer, wheel, touch and keys. */
#include "ui/canvas/lw-canvas-private.h"

#include <math.h>

#define WHEEL_PIXELS 48

static const struct
{
  guint key;
  const char *tool;
} tool_keys[] = {
  { GDK_KEY_b, "brush" },     { GDK_KEY_e, "eraser" },  { GDK_KEY_f, "fill" },
  { GDK_KEY_p, "rectangle" }, { GDK_KEY_l, "line" },    { GDK_KEY_o, "room" },
  { GDK_KEY_v, "select" },    { GDK_KEY_r, "marquee" }, { GDK_KEY_w, "wand" },
  { GDK_KEY_c, "ellipse" },   { GDK_KEY_s, "stamp" },
};

static const struct
{
  guint key;
  GdkModifierType modifiers;
  const char *action;
} action_keys[] = {
  { GDK_KEY_x, GDK_CONTROL_MASK, "win.cut" },
  { GDK_KEY_c, GDK_CONTROL_MASK, "win.copy" },
  { GDK_KEY_v, GDK_CONTROL_MASK, "win.paste" },
  { GDK_KEY_v, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.paste-as-level" },
  { GDK_KEY_a, GDK_CONTROL_MASK, "win.select-all" },
  { GDK_KEY_a, GDK_CONTROL_MASK | GDK_SHIFT_MASK, "win.select-none" },
  { GDK_KEY_x, 0, "win.flip-horizontally" },
  { GDK_KEY_y, 0, "win.flip-vertically" },
  { GDK_KEY_z, 0, "win.rotate-right" },
  { GDK_KEY_z, GDK_SHIFT_MASK, "win.rotate-left" },
  { GDK_KEY_p, GDK_SHIFT_MASK, "win.filled" },
};

static void
change_brush_size (LwCanvas *self, int by)
{
  LwToolbox *toolbox = lw_workspace_get_toolbox (self->workspace);

  lw_toolbox_set_brush_size (toolbox, lw_toolbox_get_brush_size (toolbox) + by);
}

static void
shrink_brush (LwCanvas *self)
{
  change_brush_size (self, -1);
}

static void
grow_brush (LwCanvas *self)
{
  change_brush_size (self, 1);
}

static const struct
{
  guint key;
  void (*command) (LwCanvas *self);
} command_keys[] = {
  { GDK_KEY_plus, lw_canvas_zoom_in },
  { GDK_KEY_equal, lw_canvas_zoom_in },
  { GDK_KEY_KP_Add, lw_canvas_zoom_in },
  { GDK_KEY_minus, lw_canvas_zoom_out },
  { GDK_KEY_KP_Subtract, lw_canvas_zoom_out },
  { GDK_KEY_0, lw_canvas_zoom_to_fit },
  { GDK_KEY_KP_0, lw_canvas_zoom_to_fit },
  { GDK_KEY_bracketleft, shrink_brush },
  { GDK_KEY_bracketright, grow_brush },
  { GDK_KEY_Delete, lw_canvas_delete_selected },
  { GDK_KEY_KP_Delete, lw_canvas_delete_selected },
};

static gboolean
is_playtesting (LwCanvas *self)
{
  return lw_playback_get_playtesting (lw_workspace_get_playback (self->workspace));
}

static LwCell
pointed_cell (LwCanvas *self)
{
  return lw_viewport_cell_at (&self->viewport, self->pointer.x, self->pointer.y);
}

static gboolean
is_on_map (LwCanvas *self, LwCell cell)
{
  return lw_cell_within (cell, self->viewport.columns, self->viewport.rows);
}

static const char *
get_cursor_name (LwCanvas *self)
{
  const LwTool *tool = lw_tool_in_hand (lw_workspace_get_toolbox (self->workspace));
  if (self->panning || (self->stroke != NULL && self->stroke->carrying))
    return "grabbing";
  if (self->space_held)
    return "grab";
  if (is_playtesting (self) || lw_canvas_points_at_minimap (self))
    return "default";
  if (is_on_map (self, pointed_cell (self))
      && lw_tool_at (self->workspace, pointed_cell (self), LW_STROKE_PLAIN) == &lw_carry_tool)
    return lw_carry_tool.cursor;
  return tool->cursor;
}

void
lw_canvas_update_pointer (LwCanvas *self)
{
  GdkCursor *cursor = gtk_widget_get_cursor (GTK_WIDGET (self));
  LwCell cell = pointed_cell (self);

  if (self->only_watches)
    return;
  if (cursor == NULL || !g_str_equal (gdk_cursor_get_name (cursor), get_cursor_name (self)))
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self), get_cursor_name (self));
  if (!self->pointer_inside || self->panning || self->steering || !is_on_map (self, cell)
      || lw_canvas_points_at_minimap (self))
    cell = self->cursor;
  lw_selection_set_hovered (lw_workspace_get_selection (self->workspace),
                            lw_cell_is_set (self->cursor) ? self->cursor : cell);
}

void
lw_canvas_cancel_stroke (LwCanvas *self)
{
  g_clear_pointer (&self->stroke, lw_stroke_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lw_canvas_begin_stroke (LwCanvas *self, LwCell cell, GdkModifierType state)
{
  LwStrokeMode mode = state & GDK_SHIFT_MASK ? LW_STROKE_ADD : LW_STROKE_PLAIN;

  self->stroke = lw_stroke_begin (self->workspace, cell,
                                  state & GDK_SHIFT_MASK ? self->last_painted : LW_NO_CELL,
                                  state & GDK_CONTROL_MASK ? LW_STROKE_SUBTRACT : mode);
}

void
lw_canvas_end_stroke (LwCanvas *self)
{
  g_autoptr (LwStroke) stroke = g_steal_pointer (&self->stroke);

  if (stroke == NULL)
    return;
  if (stroke->dabs->len > 0)
    self->last_painted = stroke->at;
  lw_stroke_commit (stroke);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
pointer_moved (LwCanvas *self, double x, double y)
{
  /* GTK also reports a pointer that lies still, after a change of layout. */
  if (self->stroke == NULL && fabs (x - self->pointer.x) + fabs (y - self->pointer.y) >= 1)
    self->cursor = LW_NO_CELL;
  /* A pan measures from the last position, so only the drag may change that. */
  if (!self->panning)
    self->pointer = GRAPHENE_POINT_INIT (x, y);
  self->pointer_inside = TRUE;
  lw_canvas_update_pointer (self);
}

static void
pointer_left (LwCanvas *self)
{
  self->pointer_inside = FALSE;
  lw_canvas_update_pointer (self);
}

static void
pick_target (LwPicker *picker, guint button, LwCell cell)
{
  lw_picker_point_at (picker, cell);
  if (button == GDK_BUTTON_SECONDARY)
    lw_picker_cancel (picker);
  else if (lw_cell_equal (lw_picker_get_aim (picker)->cursor, cell))
    lw_picker_confirm (picker);
}

/* The other button selects someone whom the lifted fog shows. */
static void
click_in_playtest (LwCanvas *self, guint button, LwCell cell)
{
  LwPlaytest *playtest = lw_workspace_get_playtest (self->workspace);
  const LwFrame *frame = lw_playback_get_frame (lw_workspace_get_playback (self->workspace));
  int actor = lw_frame_actor_at (frame, cell);

  if (button == GDK_BUTTON_PRIMARY)
    lw_playtest_walk_to (playtest, cell);
  else if (actor != LW_NOBODY && lw_playtest_get_fog (playtest) == NULL)
    lw_selection_set_actor (lw_workspace_get_selection (self->workspace),
                            frame->header->cast.items[actor].id);
}

static void
click_to_watch (LwCanvas *self, LwCell cell)
{
  const LwFrame *frame = lw_playback_get_frame (lw_workspace_get_playback (self->workspace));
  int actor = frame != NULL ? lw_frame_actor_at (frame, cell) : LW_NOBODY;

  self->panning = actor == LW_NOBODY;
  if (actor != LW_NOBODY)
    lw_selection_set_actor (lw_workspace_get_selection (self->workspace),
                            frame->header->cast.items[actor].id);
}

static void
drag_began (LwCanvas *self, double x, double y, GtkGestureDrag *gesture)
{
  guint button = gtk_gesture_single_get_current_button (GTK_GESTURE_SINGLE (gesture));
  GdkModifierType state = gtk_event_controller_get_current_event_state (
      GTK_EVENT_CONTROLLER (gesture));
  LwCell cell = lw_viewport_cell_at (&self->viewport, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  lw_canvas_cancel_stroke (self);
  self->pointer = GRAPHENE_POINT_INIT (x, y);
  self->cursor = LW_NO_CELL;
  if (button == GDK_BUTTON_MIDDLE || self->space_held)
    self->panning = TRUE;
  else if (lw_canvas_points_at_minimap (self))
    {
      self->steering = TRUE;
      lw_canvas_steer (self);
    }
  else if (self->only_watches)
    click_to_watch (self, cell);
  else if (lw_picker_get_aim (lw_workspace_get_picker (self->workspace)) != NULL)
    pick_target (lw_workspace_get_picker (self->workspace), button, cell);
  else if (is_playtesting (self))
    click_in_playtest (self, button, cell);
  else if (button == GDK_BUTTON_SECONDARY && is_on_map (self, cell))
    lw_tool_pick (self->workspace, cell);
  else if (button == GDK_BUTTON_PRIMARY && is_on_map (self, cell))
    lw_canvas_begin_stroke (self, cell, state);
  else if (button == GDK_BUTTON_PRIMARY)
    lw_selection_set_actor (lw_workspace_get_selection (self->workspace), NULL);
  lw_canvas_update_pointer (self);
}

static void
drag_moved (LwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  graphene_point_t before = self->pointer;
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  self->pointer = GRAPHENE_POINT_INIT (x + dx, y + dy);
  if (self->panning)
    lw_canvas_pan (self, self->pointer.x - before.x, self->pointer.y - before.y);
  else if (self->steering)
    lw_canvas_steer (self);
  else if (self->stroke != NULL)
    {
      LwCell cell = pointed_cell (self);

      /* A shape stops at the map's edge, but a freehand stroke must not smear along it. */
      if (self->stroke->tool->shows_extent || !self->stroke->tool->edits)
        cell = (LwCell){ CLAMP (cell.x, 0, self->viewport.columns - 1),
                         CLAMP (cell.y, 0, self->viewport.rows - 1) };
      lw_stroke_move (self->stroke, cell);
      gtk_widget_queue_draw (GTK_WIDGET (self));
    }
}

static void
drag_ended (LwCanvas *self, double dx, double dy, GtkGestureDrag *gesture)
{
  drag_moved (self, dx, dy, gesture);
  self->panning = self->steering = FALSE;
  lw_canvas_end_stroke (self);
  lw_canvas_update_pointer (self);
}

static gboolean
scrolled (LwCanvas *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  GdkModifierType state = gtk_event_controller_get_current_event_state (
      GTK_EVENT_CONTROLLER (controller));
  double pixels = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL
                      ? WHEEL_PIXELS
                      : 1;

  if (state & GDK_CONTROL_MASK)
    {
      self->wheel += dy * pixels;
      while (fabs (self->wheel) >= WHEEL_PIXELS)
        {
          int direction = self->wheel < 0 ? 1 : -1;

          self->wheel += direction * WHEEL_PIXELS;
          lw_canvas_zoom_at (self, lw_viewport_next_size (&self->viewport, direction),
                             self->pointer.x, self->pointer.y);
        }
    }
  else if (state & GDK_SHIFT_MASK)
    lw_canvas_pan (self, -dy * pixels, -dx * pixels);
  else
    lw_canvas_pan (self, -dx * pixels, -dy * pixels);
  return GDK_EVENT_STOP;
}

static void
pinch_began (LwCanvas *self)
{
  lw_canvas_cancel_stroke (self);
  self->pinch_cell = self->viewport.cell;
}

static void
pinched (LwCanvas *self, double scale, GtkGesture *gesture)
{
  double x, y;

  if (gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    lw_canvas_zoom_at (self, self->pinch_cell * scale, x, y);
}

static void
hold_space (LwCanvas *self, gboolean held)
{
  self->space_held = held;
  lw_canvas_update_pointer (self);
}

/* Lets go of the stamp, or else of the selected cells. FALSE if there is neither. */
static gboolean
let_go (LwCanvas *self)
{
  LwToolbox *toolbox = lw_workspace_get_toolbox (self->workspace);
  LwSelection *selection = lw_workspace_get_selection (self->workspace);

  if (lw_tool_in_hand (toolbox) == &lw_stamp_tool)
    lw_toolbox_set_tool (toolbox, lw_marquee_tool.name);
  else if (lw_selection_get_area (selection) != NULL)
    lw_selection_take_area (selection, NULL);
  else
    return FALSE;
  return TRUE;
}

static gboolean
key_pressed (LwCanvas *self, guint key, guint code, GdkModifierType state)
{
  if (key == GDK_KEY_Escape && self->stroke != NULL)
    lw_canvas_cancel_stroke (self);
  else if (is_playtesting (self))
    return GDK_EVENT_PROPAGATE;
  else if (key == GDK_KEY_space && !(state & gtk_accelerator_get_default_mod_mask ()))
    hold_space (self, TRUE);
  else
    return key == GDK_KEY_Escape ? let_go (self) : lw_canvas_press_cursor_key (self, key, state);
  return GDK_EVENT_STOP;
}

static void
key_released (LwCanvas *self, guint key)
{
  if (key == GDK_KEY_space)
    hold_space (self, FALSE);
  else if (key == GDK_KEY_Shift_L || key == GDK_KEY_Shift_R)
    lw_canvas_release_shift (self);
}

static void
focus_left (LwCanvas *self)
{
  lw_canvas_release_shift (self);
  hold_space (self, FALSE);
}

static gboolean
choose_tool (GtkWidget *widget, GVariant *tool, gpointer user_data)
{
  LwCanvas *self = LW_CANVAS (widget);

  if (is_playtesting (self))
    return GDK_EVENT_PROPAGATE;
  lw_toolbox_set_tool (lw_workspace_get_toolbox (self->workspace),
                       g_variant_get_string (tool, NULL));
  return GDK_EVENT_STOP;
}

static gboolean
run_command (GtkWidget *widget, GVariant *index, gpointer user_data)
{
  command_keys[g_variant_get_uint32 (index)].command (LW_CANVAS (widget));
  return GDK_EVENT_STOP;
}

void
lw_canvas_class_init_input (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (tool_keys); i++)
    gtk_widget_class_add_binding (widget_class, tool_keys[i].key, 0, choose_tool, "s",
                                  tool_keys[i].tool);
  for (guint i = 0; i < G_N_ELEMENTS (action_keys); i++)
    gtk_widget_class_add_binding_action (widget_class, action_keys[i].key, action_keys[i].modifiers,
                                         action_keys[i].action, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (command_keys); i++)
    gtk_widget_class_add_binding (widget_class, command_keys[i].key, 0, run_command, "u", i);
}

static gpointer
add_controller (LwCanvas *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
lw_canvas_init_input (LwCanvas *self)
{
  GtkGestureSingle *drag = add_controller (self, gtk_gesture_drag_new ());
  GtkGesture *pinch = add_controller (self, gtk_gesture_zoom_new ());
  GtkEventController *motion = add_controller (self, gtk_event_controller_motion_new ());
  GtkEventController *scroll = add_controller (
      self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES));
  GtkEventController *keys = add_controller (self, gtk_event_controller_key_new ());
  GtkEventController *focus = add_controller (self, gtk_event_controller_focus_new ());

  gtk_gesture_single_set_button (drag, 0);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_moved), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (lw_canvas_cancel_stroke), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (pinch_began), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (pinched), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (pointer_moved), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (pointer_left), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (scrolled), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (focus_left), self);
}
