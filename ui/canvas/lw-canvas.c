#include "ui/canvas/layers/lw-layer.h"
#include "ui/canvas/lw-canvas-private.h"
#include "ui/canvas/tools/lw-area-commands.h"
#include "ui/canvas/tools/lw-mark-tools.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>
#include <math.h>

G_DEFINE_FINAL_TYPE (LwCanvas, lw_canvas, GTK_TYPE_WIDGET)

enum
{
  PROP_ZOOM = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const LwLayer *const layers[] = {
  &lw_terrain_layer,  &lw_field_layer,   &lw_percept_layer,    &lw_item_layer,   &lw_change_layer,
  &lw_patrol_layer,   &lw_path_layer,    &lw_future_layer,     &lw_target_layer, &lw_actor_layer,
  &lw_feedback_layer, &lw_meeting_layer, &lw_refusal_layer,    &lw_diff_layer,   &lw_evidence_layer,
  &lw_rule_layer,     &lw_mark_layer,    &lw_breakpoint_layer, &lw_flash_layer,  &lw_tool_layer,
  &lw_pointer_layer,  &lw_aim_layer,
};

static const LwFrame *
get_frame (LwCanvas *self)
{
  return lw_playback_get_frame (lw_workspace_get_playback (self->workspace));
}

static const LwFog *
get_fog (LwCanvas *self)
{
  return lw_playtest_get_fog (lw_workspace_get_playtest (self->workspace));
}

/* What can be switched off is an overlay, and tells more than the player knows. */
static gboolean
is_shown (LwCanvas *self, const LwLayer *layer)
{
  gboolean shown = layer->toggle == NULL;

  if (!shown && get_fog (self) == NULL)
    g_object_get (lw_workspace_get_toolbox (self->workspace), layer->toggle, &shown, NULL);
  return shown;
}

static const LwStroke *
get_preview (LwCanvas *self)
{
  LwCell cell = lw_selection_get_hovered (lw_workspace_get_selection (self->workspace));

  if (self->preview == NULL && self->stroke == NULL
      && lw_cell_within (cell, self->viewport.columns, self->viewport.rows))
    self->preview = lw_stroke_preview (self->workspace, cell);
  return self->stroke == NULL ? self->preview : NULL;
}

/* The layers that show the pointer and the tools. */
static gboolean
is_transient (const LwLayer *layer)
{
  return layer == &lw_flash_layer || layer == &lw_tool_layer || layer == &lw_pointer_layer
         || layer == &lw_aim_layer || layer == &lw_evidence_layer;
}

/* With @as_still, only what belongs in a picture. */
static void
draw (LwCanvas *self, GtkSnapshot *snapshot, const LwViewport *viewport, gboolean as_still)
{
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  LwScene scene = {
    .widget = GTK_WIDGET (self),
    .snapshot = snapshot,
    .viewport = viewport,
    .workspace = self->workspace,
    .selection = lw_workspace_get_selection (self->workspace),
    .stroke = self->stroke,
    .preview = as_still ? NULL : get_preview (self),
    .has_cursor = lw_cell_is_set (self->cursor),
    .frame = get_frame (self),
    .fog = get_fog (self),
    .since_move = as_still ? INFINITY : lw_canvas_get_since_move (self),
    .moment = self->moment,
    .selected_start = lw_playback_get_floor (playback) == 0
                          ? lw_tool_selected_start (self->workspace)
                          : LW_NO_CELL,
  };

  lw_snapshot_box (snapshot, &GRAPHENE_RECT_INIT (0, 0, viewport->width, viewport->height),
                   LW_COLOR_BACKDROP, 1);
  if (scene.frame == NULL)
    return;

  lw_scene_begin (&scene, lw_playback_get_current_record (playback));
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    if (is_shown (self, layers[i]) && !(as_still && is_transient (layers[i])))
      layers[i]->draw (&scene, self->caches[i]);
  lw_scene_end (&scene);
}

void
lw_canvas_draw_still (LwCanvas *self, GtkSnapshot *snapshot, const LwViewport *viewport)
{
  draw (self, snapshot, viewport, TRUE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
lw_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwCanvas *self = LW_CANVAS (widget);
  LwViewport viewport = lw_canvas_get_shown_viewport (self);

  draw (self, snapshot, &viewport, FALSE);
  if (get_frame (self) != NULL)
    lw_canvas_draw_minimap (self, snapshot, get_frame (self));
}

static void
view_changed (LwCanvas *self, double old_cell)
{
  if (self->viewport.cell != old_cell)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ZOOM]);
  lw_canvas_update_pointer (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
announce_fit (gpointer data)
{
  LwCanvas *self = data;

  self->zoom_notice = 0;
  view_changed (self, self->announced_cell);
}

static void
lw_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LwCanvas *self = LW_CANVAS (widget);

  if (self->fitted && (width != self->viewport.width || height != self->viewport.height))
    self->needs_fit = TRUE;
  self->viewport.width = width;
  self->viewport.height = height;
  if (!self->needs_fit || get_frame (self) == NULL)
    return;

  /* Those who listen may resize widgets, which cannot be done during an allocation. */
  if (self->zoom_notice == 0)
    {
      self->announced_cell = self->viewport.cell;
      self->zoom_notice = g_idle_add_once (announce_fit, self);
    }
  self->needs_fit = FALSE;
  lw_viewport_fit (&self->viewport);
  lw_canvas_frame_player (self);
}

static void
redraw (LwCanvas *self)
{
  g_clear_pointer (&self->preview, lw_stroke_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
moment_changed (LwCanvas *self)
{
  self->moment++;
  g_clear_object (&self->minimap);
  redraw (self);
}

/* Cells that were chosen on one map mean nothing on another. */
static void
forget_cells (LwCanvas *self)
{
  self->last_painted = self->cursor = LW_NO_CELL;
  lw_selection_take_area (lw_workspace_get_selection (self->workspace), NULL);
}

static void
moved (LwCanvas *self)
{
  lw_canvas_follow_player (self);
  lw_canvas_update_pointer (self);
  moment_changed (self);
}

static void
playtesting_changed (LwCanvas *self)
{
  forget_cells (self);
  moved (self);
  lw_canvas_zoom_to_fit (self);
  self->after_playtest = TRUE;
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
trace_replaced (LwCanvas *self)
{
  const LwFrame *frame = get_frame (self);

  LwCell size = frame != NULL ? (LwCell){ frame->header->width, frame->header->height }
                              : (LwCell){ 0, 0 };

  lw_canvas_cancel_stroke (self);
  moment_changed (self);
  if (size.x != self->viewport.columns || size.y != self->viewport.rows)
    {
      self->viewport.columns = size.x;
      self->viewport.rows = size.y;
      self->needs_fit |= self->fitted;
      forget_cells (self);
    }
  if (self->needs_fit)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
level_changed (LwCanvas *self)
{
  forget_cells (self);
  lw_canvas_zoom_to_fit (self);
}

static void
floor_changed (LwCanvas *self)
{
  trace_replaced (self);
  level_changed (self);
}

static void
lw_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ZOOM)
    g_value_set_double (value, LW_CANVAS (object)->viewport.cell / LW_CELL_AT_ZOOM_1);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
lw_canvas_finalize (GObject *object)
{
  LwCanvas *self = LW_CANVAS (object);

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    if (self->caches[i] != NULL)
      layers[i]->free_cache (self->caches[i]);
  g_free (self->caches);
  g_clear_handle_id (&self->zoom_notice, g_source_remove);
  g_clear_pointer (&self->stroke, lw_stroke_free);
  g_clear_pointer (&self->preview, lw_stroke_free);
  g_clear_object (&self->minimap);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (lw_canvas_parent_class)->finalize (object);
}

static void
lw_canvas_class_init (LwCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = lw_canvas_get_property;
  object_class->finalize = lw_canvas_finalize;
  widget_class->snapshot = lw_canvas_snapshot;
  widget_class->size_allocate = lw_canvas_size_allocate;

  properties[PROP_ZOOM] = g_param_spec_double ("zoom", NULL, NULL, 0,
                                               LW_MAX_CELL / LW_CELL_AT_ZOOM_1, 1,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  lw_canvas_class_init_input (widget_class);
}

static void
lw_canvas_init (LwCanvas *self)
{
  self->viewport.cell = LW_CELL_AT_ZOOM_1;
  self->cursor = LW_NO_CELL;
  self->caches = g_new0 (gpointer, G_N_ELEMENTS (layers));
  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    if (layers[i]->create_cache != NULL)
      self->caches[i] = layers[i]->create_cache ();
  lw_accessible_set_name (self, _ ("Map"));
  lw_canvas_init_input (self);
}

static void
watch (LwCanvas *self, gpointer source, const char *signal, void (*handler) (LwCanvas *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

/* The map must not slide under a pointer that is doing the aiming. */
static void
follow_aim (LwCanvas *self)
{
  const LwAim *aim = lw_picker_get_aim (lw_workspace_get_picker (self->workspace));

  if (aim != NULL
      && !lw_cell_equal (aim->cursor,
                         lw_selection_get_hovered (lw_workspace_get_selection (self->workspace))))
    lw_viewport_reveal (&self->viewport, aim->cursor);
  redraw (self);
}

GtkWidget *
lw_canvas_new (LwWorkspace *workspace)
{
  LwCanvas *self = g_object_new (LW_TYPE_CANVAS, "focusable", TRUE, "hexpand", TRUE, "vexpand",
                                 TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  LwPlayback *playback = lw_workspace_get_playback (workspace);

  self->workspace = g_object_ref (workspace);
  watch (self, playback, "trace-replaced", trace_replaced);
  watch (self, playback, "floor-changed", floor_changed);
  watch (self, lw_workspace_get_playtest (workspace), "notify::fog-lifted", moment_changed);
  watch (self, playback, "moved", moved);
  watch (self, lw_workspace_get_breakpoints (workspace), "changed", redraw);
  watch (self, playback, "notify::playtesting", playtesting_changed);
  watch (self, playback, "notify::stored-title", level_changed);
  watch (self, lw_workspace_get_document (workspace), "notify::level", level_changed);
  watch (self, lw_workspace_get_selection (workspace), "notify::actor", moment_changed);
  watch (self, lw_workspace_get_selection (workspace), "cells-changed", redraw);
  watch (self, lw_workspace_get_selection (workspace), "evidence-changed", redraw);
  watch (self, lw_workspace_get_selection (workspace), "area-changed", redraw);
  watch (self, lw_workspace_get_selection (workspace), "area-changed", lw_canvas_update_pointer);
  watch (self, lw_workspace_get_picker (workspace), "changed", follow_aim);
  watch (self, lw_workspace_get_toolbox (workspace), "notify", redraw);
  watch (self, lw_workspace_get_toolbox (workspace), "notify::tool", lw_canvas_update_pointer);
  watch (self, lw_workspace_get_toolbox (workspace), "ink-changed", lw_canvas_update_pointer);
  level_changed (self);
  trace_replaced (self);
  return GTK_WIDGET (self);
}

GtkWidget *
lw_canvas_new_for_watching (LwWorkspace *workspace)
{
  GtkWidget *canvas = lw_canvas_new (workspace);

  LW_CANVAS (canvas)->only_watches = TRUE;
  gtk_widget_set_focusable (canvas, FALSE);
  gtk_widget_set_cursor (canvas, NULL);
  return canvas;
}

void
lw_canvas_pan (LwCanvas *self, double dx, double dy)
{
  self->fitted = FALSE;
  lw_viewport_pan (&self->viewport, dx, dy);
  view_changed (self, self->viewport.cell);
}

void
lw_canvas_zoom_at (LwCanvas *self, double cell, double x, double y)
{
  double old_cell = self->viewport.cell;

  self->fitted = self->needs_fit = FALSE;
  lw_viewport_zoom (&self->viewport, cell, x, y);
  view_changed (self, old_cell);
}

static void
step_zoom (LwCanvas *self, int direction)
{
  lw_canvas_zoom_at (self, lw_viewport_next_size (&self->viewport, direction),
                     self->viewport.width / 2.0, self->viewport.height / 2.0);
}

void
lw_canvas_zoom_in (LwCanvas *self)
{
  g_return_if_fail (LW_IS_CANVAS (self));

  step_zoom (self, 1);
}

void
lw_canvas_zoom_out (LwCanvas *self)
{
  g_return_if_fail (LW_IS_CANVAS (self));

  step_zoom (self, -1);
}

void
lw_canvas_zoom_to_fit (LwCanvas *self)
{
  g_return_if_fail (LW_IS_CANVAS (self));

  self->fitted = self->needs_fit = TRUE;
  self->after_playtest = FALSE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  redraw (self);
}

void
lw_canvas_reveal_cell (LwCanvas *self, LwCell cell)
{
  g_return_if_fail (LW_IS_CANVAS (self));

  if (self->fitted && !self->after_playtest)
    return;
  lw_viewport_reveal (&self->viewport, cell);
  view_changed (self, self->viewport.cell);
}

void
lw_canvas_get_cell_center (LwCanvas *self, LwCell cell, graphene_point_t *center)
{
  g_return_if_fail (LW_IS_CANVAS (self));

  *center = lw_viewport_cell_center (&self->viewport, cell);
}

void
lw_canvas_delete_selected (LwCanvas *self)
{
  g_return_if_fail (LW_IS_CANVAS (self));

  if (lw_selection_get_area (lw_workspace_get_selection (self->workspace)) != NULL)
    lw_command_clear (self->workspace);
  else if (!lw_mark_tool_delete (self->workspace))
    lw_tool_delete_selected (self->workspace);
}
