#include "ui/shell/lw-focus-guard.h"

static gboolean
recall_focus (GtkWidget *window, GVariant *arguments, gpointer user_data)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  graphene_rect_t bounds;

  if (!GTK_IS_BUTTON (focus) || gtk_widget_get_native (focus) != GTK_NATIVE (window)
      || !gtk_widget_compute_bounds (focus, window, &bounds)
      || graphene_rect_intersection (
          &bounds,
          &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (window), gtk_widget_get_height (window)),
          NULL))
    return GDK_EVENT_PROPAGATE;

  /* A viewport scrolls to the focus when that changes. */
  gtk_window_set_focus (GTK_WINDOW (window), NULL);
  gtk_widget_grab_focus (focus);
  return GDK_EVENT_STOP;
}

void
lw_focus_guard_add (GtkWindow *window)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("space|KP_Space|Return|KP_Enter"),
                        gtk_callback_action_new (recall_focus, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
