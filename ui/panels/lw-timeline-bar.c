#include "config.h"

#include "ui/panels/lw-timeline-bar.h"

#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwTimelineBar
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwTimeline *timeline;
  GSimpleActionGroup *actions;
  GtkEditable *filter;
  GtkWidget *filter_menu;
  GtkWidget *list_button;
  GtkLabel *status;
  GtkWidget *cancel_button;
  GtkMenuButton *speed;
};

G_DEFINE_FINAL_TYPE (LwTimelineBar, lw_timeline_bar, GTK_TYPE_BOX)

static gboolean
is_on (LwTimelineBar *self, const char *action)
{
  g_autoptr (GVariant)
      state = g_action_group_get_action_state (G_ACTION_GROUP (self->actions), action);

  return g_variant_get_boolean (state);
}

static void
filter_changed (LwTimelineBar *self)
{
  gboolean only_alive = is_on (self, "only-alive"), only_seen = is_on (self, "only-seen");

  lw_timeline_set_filter (self->timeline, gtk_editable_get_text (self->filter), only_alive,
                          only_seen);
  lw_widget_set_class (self->filter_menu, "accent", only_alive || only_seen);
}

static void
on_speed (GSimpleAction *action, GVariant *value, gpointer user_data)
{
  LwTimelineBar *self = user_data;
  g_autofree char *label = g_strdup_printf ("%g×", g_variant_get_double (value));

  g_simple_action_set_state (action, value);
  gtk_menu_button_set_label (self->speed, label);
  lw_playback_set_speed (lw_workspace_get_playback (self->workspace), g_variant_get_double (value));
}

static void
on_zoom (GSimpleAction *action, GVariant *steps, gpointer user_data)
{
  lw_timeline_zoom (LW_TIMELINE_BAR (user_data)->timeline, g_variant_get_int32 (steps));
}

static void
update (LwTimelineBar *self)
{
  LwRunSearch *run_search = lw_workspace_get_run_search (self->workspace);

  gtk_label_set_text (self->status, lw_run_search_get_status (run_search));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->status), lw_run_search_get_status (run_search));
  gtk_widget_set_visible (self->cancel_button, lw_run_search_is_searching (run_search));
  lw_widget_set_class (self->list_button, "set",
                       lw_breakpoints_count_enabled (lw_workspace_get_breakpoints (self->workspace))
                           > 0);
}

static void
lw_timeline_bar_finalize (GObject *object)
{
  g_object_unref (LW_TIMELINE_BAR (object)->actions);
  G_OBJECT_CLASS (lw_timeline_bar_parent_class)->finalize (object);
}

static void
lw_timeline_bar_class_init (LwTimelineBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_timeline_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-timeline-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LwTimelineBar, filter);
  gtk_widget_class_bind_template_child (widget_class, LwTimelineBar, filter_menu);
  gtk_widget_class_bind_template_child (widget_class, LwTimelineBar, list_button);
  gtk_widget_class_bind_template_child (widget_class, LwTimelineBar, status);
  gtk_widget_class_bind_template_child (widget_class, LwTimelineBar, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, LwTimelineBar, speed);
}

static void
lw_timeline_bar_init (LwTimelineBar *self)
{
  static const GActionEntry entries[] = {
    { "only-alive", NULL, NULL, "false" },
    { "only-seen", NULL, NULL, "false" },
    { "speed", NULL, "d", "1.0", on_speed },
    { "zoom", on_zoom, "i" },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "timeline", G_ACTION_GROUP (self->actions));
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (self->filter, "changed", G_CALLBACK (filter_changed), self);
  g_signal_connect_swapped (self->actions, "action-state-changed", G_CALLBACK (filter_changed),
                            self);
}

GtkWidget *
lw_timeline_bar_new (LwWorkspace *workspace, LwTimeline *timeline)
{
  LwTimelineBar *self = g_object_new (LW_TYPE_TIMELINE_BAR, NULL);

  self->workspace = workspace;
  self->timeline = timeline;
  g_signal_connect_object (lw_workspace_get_run_search (workspace), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_breakpoints (workspace), "changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_object_bind_property (lw_workspace_get_playback (workspace), "playtesting", self, "visible",
                          G_BINDING_SYNC_CREATE | G_BINDING_INVERT_BOOLEAN);
  update (self);
  return GTK_WIDGET (self);
}
