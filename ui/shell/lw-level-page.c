#include "config.h"

#include "ui/shell/lw-level-page.h"

#include "core/base/lw-text.h"
#include "ui/panels/lw-error-banner.h"
#include "ui/panels/lw-field-bar.h"
#include "ui/panels/lw-inspector.h"
#include "ui/panels/lw-level-list.h"
#include "ui/panels/lw-palette.h"
#include "ui/panels/lw-playtest-bar.h"
#include "ui/panels/lw-playtest-ending.h"
#include "ui/panels/lw-playtest-hud.h"
#include "ui/panels/lw-run-bar.h"
#include "ui/panels/lw-stamp-list.h"
#include "ui/panels/lw-status-line.h"
#include "ui/panels/lw-timeline-bar.h"
#include "ui/panels/lw-trace-bar.h"
#include "ui/panels/lw-transport.h"
#include "ui/panels/lw-yaml-pane.h"
#include "ui/shell/lw-no-map.h"
#include "ui/widgets/lw-wrap-box.h"

#include <glib/gi18n.h>

struct _LwLevelPage
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  GtkWidget *canvas;
  GtkWidget *yaml_pane; /* NULL until it is first shown */
  GtkBox *sidebar;
  GtkWidget *levels;
  GtkWidget *palette;
  GtkWidget *timeline;
  GtkWidget *inspector;
  GtkWidget *tool_row;
  GtkWidget *tools;
  GtkBox *bars;
  GtkPaned *yaml_paned;
  GtkLabel *description;
  GtkOverlay *map_overlay;
  GtkWidget *no_map;
  GtkBox *status_row;
  GtkStack *tool_options;
  GtkAdjustment *brush_size;
  GtkMenuButton *what_if_button;
  GtkButton *zoom_button;
  GtkBox *time_box;
};

G_DEFINE_FINAL_TYPE (LwLevelPage, lw_level_page, GTK_TYPE_BOX)

static GParamSpec *show_yaml_property;

static gboolean
shows_yaml (LwLevelPage *self)
{
  return self->yaml_pane != NULL && gtk_widget_get_visible (self->yaml_pane);
}

static gboolean
has_map (LwLevelPage *self)
{
  return lw_playback_get_frame (lw_workspace_get_playback (self->workspace)) != NULL;
}

static gboolean
lw_level_page_grab_focus (GtkWidget *widget)
{
  LwLevelPage *self = LW_LEVEL_PAGE (widget);

  return gtk_widget_grab_focus (!has_map (self) && shows_yaml (self) ? self->yaml_pane
                                                                     : self->canvas);
}

/* Tool keys work at once after an ink is picked, but a level that loads for the first time also
 * sets the ink, and must not interrupt the typing that mended it. */
static void
on_ink_changed (LwLevelPage *self)
{
  if (self->yaml_pane == NULL || gtk_widget_get_focus_child (self->yaml_pane) == NULL)
    gtk_widget_grab_focus (self->canvas);
}

static void
show_yaml (LwLevelPage *self, gboolean show)
{
  if (show == shows_yaml (self))
    return;
  if (self->yaml_pane == NULL)
    {
      self->yaml_pane = lw_yaml_pane_new (self->workspace);
      gtk_paned_set_end_child (self->yaml_paned, self->yaml_pane);
    }
  gtk_widget_set_visible (self->yaml_pane, show);
  gtk_widget_grab_focus (show ? self->yaml_pane : self->canvas);
  g_object_notify_by_pspec (G_OBJECT (self), show_yaml_property);
}

static void
on_reveal (LwLevelPage *self, const LwSpan *span)
{
  show_yaml (self, TRUE);
  lw_yaml_pane_reveal (LW_YAML_PANE (self->yaml_pane), span);
}

static void
update_zoom (LwLevelPage *self)
{
  g_autofree char *text = NULL;
  double zoom;

  g_object_get (self->canvas, "zoom", &zoom, NULL);
  text = g_strdup_printf (_ ("%.0f%%"), zoom * 100);
  gtk_button_set_label (self->zoom_button, text);
}

static void
show_tool_options (LwLevelPage *self)
{
  static const char *const options[][2] = {
    { "brush", "size" },    { "line", "size" },     { "eraser", "size" }, { "rectangle", "shape" },
    { "ellipse", "shape" }, { "marquee", "piece" }, { "wand", "piece" },  { "stamp", "piece" },
  };
  const char *page = "none";

  for (guint i = 0; i < G_N_ELEMENTS (options); i++)
    if (g_str_equal (options[i][0],
                     lw_toolbox_get_tool (lw_workspace_get_toolbox (self->workspace))))
      page = options[i][1];
  gtk_stack_set_visible_child_name (self->tool_options, page);
}

/* A playtest has the page to itself, until the fog is lifted to see what the monsters think. */
static void
make_room (LwLevelPage *self)
{
  gboolean playing = lw_playback_get_playtesting (lw_workspace_get_playback (self->workspace));
  gboolean in_fog = lw_playtest_get_fog (lw_workspace_get_playtest (self->workspace)) != NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->sidebar), !playing);
  gtk_widget_set_visible (GTK_WIDGET (self->time_box), !playing);
  gtk_widget_set_visible (
      GTK_WIDGET (self->what_if_button),
      !playing && !lw_playback_shows_foreign (lw_workspace_get_playback (self->workspace)));
  gtk_widget_set_visible (self->tool_row, !in_fog);
  gtk_widget_set_visible (self->inspector, !in_fog);
}

static char *
describe_floor (LwPlayback *playback, const LwModel *model)
{
  if (lw_playback_get_floor (playback) > 0)
    return g_strdup_printf (
        _ ("This is depth %d, below the open level. Go back to the first turn to edit."),
        lw_playback_get_frame (playback)->header->depth);
  return g_strdup (
      model != NULL && model->level.description != NULL ? lw_prose (model->level.description) : "");
}

static void
update (LwLevelPage *self)
{
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  const LwModel *model = lw_document_get_model (lw_workspace_get_document (self->workspace));
  gboolean editing = lw_playback_get_stored_title (playback) == NULL
                     && !lw_playback_get_playtesting (playback);
  g_autofree char *description = describe_floor (playback, model);

  gtk_label_set_text (self->description, g_strstrip (description));
  gtk_widget_set_visible (GTK_WIDGET (self->description), editing && *description != '\0');
  gtk_widget_set_visible (self->no_map, editing && model != NULL && !lw_model_has_map (model));
  gtk_widget_set_visible (self->tools, editing);
  gtk_widget_set_visible (GTK_WIDGET (self->tool_options), editing);
  make_room (self);
}

static void
lw_level_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, shows_yaml (LW_LEVEL_PAGE (object)));
}

static void
lw_level_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  show_yaml (LW_LEVEL_PAGE (object), g_value_get_boolean (value));
}

static void
lw_level_page_finalize (GObject *object)
{
  g_object_unref (LW_LEVEL_PAGE (object)->workspace);
  G_OBJECT_CLASS (lw_level_page_parent_class)->finalize (object);
}

static void
lw_level_page_class_init (LwLevelPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = lw_level_page_get_property;
  object_class->set_property = lw_level_page_set_property;
  object_class->finalize = lw_level_page_finalize;
  widget_class->grab_focus = lw_level_page_grab_focus;

  show_yaml_property = g_param_spec_boolean ("show-yaml", NULL, NULL, FALSE,
                                             G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_property (object_class, 1, show_yaml_property);

  g_type_ensure (LW_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/shell/lw-level-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, tool_row);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, tools);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, bars);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, yaml_paned);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, description);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, map_overlay);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, no_map);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, status_row);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, tool_options);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, brush_size);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, what_if_button);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, zoom_button);
  gtk_widget_class_bind_template_child (widget_class, LwLevelPage, time_box);
}

static void
lw_level_page_init (LwLevelPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_panels (LwLevelPage *self, LwWorkspace *workspace)
{
  self->levels = lw_level_list_new (workspace);
  self->palette = lw_palette_new (workspace);
  self->timeline = lw_timeline_new (workspace);
  gtk_box_append (self->sidebar, self->levels);
  gtk_box_append (self->sidebar, lw_stamp_list_new (workspace));
  gtk_box_append (self->sidebar, self->palette);
  gtk_box_append (self->bars, lw_field_bar_new (workspace));
  gtk_box_append (self->bars, lw_trace_bar_new (workspace));
  gtk_box_append (self->bars, lw_run_bar_new (workspace));
  gtk_box_append (self->bars, lw_playtest_bar_new (workspace));
  gtk_overlay_set_child (self->map_overlay, self->canvas);
  gtk_overlay_add_overlay (self->map_overlay, lw_error_banner_new (workspace));
  gtk_overlay_add_overlay (self->map_overlay, lw_playtest_ending_new (workspace));
  gtk_box_prepend (GTK_BOX (self), lw_playtest_hud_new (workspace));
  gtk_box_prepend (self->status_row, lw_status_line_new (workspace, self->canvas));
  gtk_box_append (self->time_box, lw_transport_new (workspace));
  gtk_box_append (self->time_box, lw_timeline_bar_new (workspace, LW_TIMELINE (self->timeline)));
  gtk_widget_set_vexpand (self->timeline, TRUE);
  gtk_box_append (self->time_box, self->timeline);
  self->inspector = lw_inspector_new (workspace);
  gtk_box_append (GTK_BOX (self), self->inspector);
}

GtkWidget *
lw_level_page_new (LwWorkspace *workspace)
{
  LwLevelPage *self = g_object_new (LW_TYPE_LEVEL_PAGE, NULL);
  LwDocument *document = lw_workspace_get_document (workspace);

  self->workspace = g_object_ref (workspace);
  self->canvas = lw_canvas_new (workspace);
  add_panels (self, workspace);

  g_signal_connect_object (workspace, "reveal", G_CALLBACK (on_reveal), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (workspace), "notify", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (workspace), "floor-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playtest (workspace), "notify::fog-lifted",
                           G_CALLBACK (make_room), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_toolbox (workspace), "ink-changed",
                           G_CALLBACK (on_ink_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->canvas, "notify::zoom", G_CALLBACK (update_zoom), self,
                           G_CONNECT_SWAPPED);
  update (self);
  update_zoom (self);
  g_signal_connect_object (lw_workspace_get_toolbox (workspace), "notify::tool",
                           G_CALLBACK (show_tool_options), self, G_CONNECT_SWAPPED);
  g_object_bind_property (lw_workspace_get_toolbox (workspace), "brush-size", self->brush_size,
                          "value", G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  lw_no_map_fill (ADW_STATUS_PAGE (self->no_map), lw_workspace_get_document (workspace));
  /* With no map to look at, the text is what there is to work on. */
  show_yaml (self, !has_map (self));
  return GTK_WIDGET (self);
}

void
lw_level_page_focus_next_pane (LwLevelPage *self, gboolean backwards)
{
  GtkWidget *panes[] = { self->levels,    self->palette,  self->canvas,
                         self->yaml_pane, self->timeline, self->inspector };
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  guint count = G_N_ELEMENTS (panes);
  guint now = backwards ? 0 : count - 1;

  for (guint i = 0; i < count && focus != NULL; i++)
    if (panes[i] != NULL && (focus == panes[i] || gtk_widget_is_ancestor (focus, panes[i])))
      now = i;
  for (guint i = 1; i < count; i++)
    {
      GtkWidget *pane = panes[(backwards ? now + count - i : now + i) % count];

      if (pane != NULL && gtk_widget_get_mapped (pane)
          && (gtk_widget_grab_focus (pane) || gtk_widget_child_focus (pane, GTK_DIR_TAB_FORWARD)))
        return;
    }
}

LwCanvas *
lw_level_page_get_canvas (LwLevelPage *self)
{
  return LW_CANVAS (self->canvas);
}

GtkMenuButton *
lw_level_page_get_what_if_button (LwLevelPage *self)
{
  return self->what_if_button;
}
