#include "config.h"

#include "ui/panels/lw-transport.h"

#include <glib/gi18n.h>

struct _LwTransport
{
  GtkBox parent_instance;
  LwPlayback *playback;
  GtkButton *run_button;
  GtkLabel *turn;
  GtkLabel *place;
  GtkWidget *discard_button;
  GtkLabel *seed;
};

G_DEFINE_FINAL_TYPE (LwTransport, lw_transport, GTK_TYPE_BOX)

static guint
count_decisions (const LwTurn *turn, guint n_records)
{
  guint count = 0;

  for (guint i = 0; i < n_records; i++)
    count += turn->records.items[i].kind == LW_RECORD_DECISION;
  return count;
}

static char *
describe_place (const LwFrame *frame)
{
  guint made = count_decisions (frame->turn, frame->n_played);
  guint all = count_decisions (frame->turn, frame->turn->records.len);

  if (frame->turn->number == 0)
    return g_strdup (_ ("· the start"));
  if (all == 0)
    return g_strdup (_ ("· no decisions"));
  if (made == 0)
    return g_strdup (_ ("· the player’s move"));
  return g_strdup_printf (_ ("· decision %u of %u"), made, all);
}

static void
update (LwTransport *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  g_autofree char *turn = NULL;
  g_autofree char *place = NULL;
  g_autofree char *seed = NULL;

  if (frame != NULL)
    {
      turn = g_strdup_printf (_ ("Turn %d of %d"), frame->turn->number,
                              lw_trace_get_last_turn (frame->trace));
      place = describe_place (frame);
      seed = g_strdup_printf (_ ("Seed %lld"), (long long) frame->header->seed);
    }
  gtk_label_set_text (self->turn, turn);
  gtk_label_set_text (self->place, place);
  gtk_label_set_text (self->seed, seed);
  gtk_button_set_icon_name (self->run_button, lw_playback_get_running (self->playback)
                                                  ? "lw-pause-symbolic"
                                                  : "lw-run-symbolic");
  gtk_widget_set_visible (self->discard_button,
                          lw_playback_has_own_inputs (self->playback)
                              && lw_playback_get_stored_title (self->playback) == NULL);
}

static void
lw_transport_class_init (LwTransportClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-transport.ui");
  gtk_widget_class_bind_template_child (widget_class, LwTransport, run_button);
  gtk_widget_class_bind_template_child (widget_class, LwTransport, turn);
  gtk_widget_class_bind_template_child (widget_class, LwTransport, place);
  gtk_widget_class_bind_template_child (widget_class, LwTransport, discard_button);
  gtk_widget_class_bind_template_child (widget_class, LwTransport, seed);
}

static void
lw_transport_init (LwTransport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lw_transport_new (LwWorkspace *workspace)
{
  LwTransport *self = g_object_new (LW_TYPE_TRANSPORT, NULL);

  self->playback = lw_workspace_get_playback (workspace);
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "trace-grew", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

GtkWidget *
lw_transport_new_compact (LwWorkspace *workspace)
{
  GtkWidget *transport = lw_transport_new (workspace);

  gtk_widget_set_visible (GTK_WIDGET (LW_TRANSPORT (transport)->seed), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (LW_TRANSPORT (transport)->place), FALSE);
  return transport;
}
