#include "ui/widgets/lw-heat-map.h"

#include "ui/widgets/lw-draw.h"

#include <math.h>

#define SCALE_HEIGHT 22
#define SCALE_WIDTH 120

struct _LwHeatMap
{
  GtkWidget parent_instance;
  LwThumbnail *thumbnail;
  GArray *spots;
  gboolean hatched;
  gint64 highest;
  int pointed; /* or -1 */
};

G_DEFINE_FINAL_TYPE (LwHeatMap, lw_heat_map, GTK_TYPE_WIDGET)

static guint pointed_signal, activated_signal;

static const LwHotSpot *
spot_at (LwHeatMap *self, guint index)
{
  return &g_array_index (self->spots, LwHotSpot, index);
}

/* It grows lighter as it goes, so that it reads without hues. The root keeps one very hot cell from
 * flattening the rest. */
static LwColor
heat_color (double share)
{
  static const LwColor stops[] = { 0x4b2a85, 0xa32f7d, 0xe9594a, 0xfdb840 };
  gsize last = G_N_ELEMENTS (stops) - 1;
  double place = sqrt (share) * (double) last;
  gsize below = MIN ((gsize) place, last - 1);

  return lw_color_mix (stops[below], stops[below + 1], place - (double) below);
}

static void
draw_spots (cairo_t *cr, double side, gpointer user_data)
{
  LwHeatMap *self = user_data;
  double size = MAX (side >= 8 ? side - 1 : side, 2);

  for (guint i = 0; i < self->spots->len; i++)
    {
      const LwHotSpot *spot = spot_at (self, i);
      double x = spot->at.x * side, y = spot->at.y * side;

      lw_color_set_source (cr,
                           self->hatched
                               ? LW_COLOR_CHANGE
                               : heat_color ((double) spot->count / (double) self->highest),
                           self->hatched ? 0.4 : 0.92);
      cairo_rectangle (cr, x, y, size, size);
      cairo_fill (cr);
      if (!self->hatched)
        continue;
      lw_color_set_source (cr, LW_COLOR_CHANGE, 1);
      cairo_move_to (cr, x, y + size);
      cairo_line_to (cr, x + size, y);
      lw_draw_line (cr, 1, NULL);
    }
  if (self->pointed < 0)
    return;
  lw_color_set_source (cr, LW_COLOR_BRIGHT, 1);
  cairo_rectangle (cr, spot_at (self, self->pointed)->at.x * side - 1,
                   spot_at (self, self->pointed)->at.y * side - 1, size + 2, size + 2);
  lw_draw_line (cr, 2, NULL);
}

static void
draw_scale (LwHeatMap *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double top = gtk_widget_get_height (widget) - SCALE_HEIGHT;
  double left = round ((gtk_widget_get_width (widget) - SCALE_WIDTH) / 2.0);
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (0, top, gtk_widget_get_width (widget), SCALE_HEIGHT));
  g_autofree char *text = g_strdup_printf ("%lld", (long long) self->highest);
  g_autoptr (PangoLayout) least = lw_text_layout_new (widget, "0", 11, PANGO_WEIGHT_NORMAL);
  g_autoptr (PangoLayout) most = lw_text_layout_new (widget, text, 11, PANGO_WEIGHT_NORMAL);
  int width;

  for (int x = 0; x < SCALE_WIDTH; x++)
    {
      lw_color_set_source (cr, heat_color ((double) x / SCALE_WIDTH), 1);
      cairo_rectangle (cr, left + x, top + 4, 1, 8);
      cairo_fill (cr);
    }
  pango_layout_get_pixel_size (most, &width, NULL);
  lw_color_set_source (cr, LW_COLOR_NEUTRAL, 1);
  lw_draw_layout (cr, least, left - 10, top + 8);
  lw_draw_layout (cr, most, left + SCALE_WIDTH + 6 + width / 2.0, top + 8);
}

static void
lw_heat_map_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwHeatMap *self = LW_HEAT_MAP (widget);

  GTK_WIDGET_CLASS (lw_heat_map_parent_class)->snapshot (widget, snapshot);
  if (!self->hatched && self->spots->len > 0)
    draw_scale (self, snapshot);
}

static void
point_at (LwHeatMap *self, int index)
{
  self->pointed = index;
  gtk_widget_queue_draw (GTK_WIDGET (self->thumbnail));
  if (index >= 0)
    g_signal_emit (self, pointed_signal, 0, index);
}

graphene_point_t
lw_heat_map_locate (LwHeatMap *self, LwCell cell)
{
  graphene_point_t corner;
  double side = lw_thumbnail_fit (self->thumbnail, &corner);

  return GRAPHENE_POINT_INIT (corner.x + (cell.x + 0.5) * side, corner.y + (cell.y + 0.5) * side);
}

/* The nearest under the pointer, with some leeway for tiny cells; or -1. */
static int
find_spot (LwHeatMap *self, double x, double y)
{
  graphene_point_t corner;
  double side = lw_thumbnail_fit (self->thumbnail, &corner);
  double nearest = MAX (side / 2, 4);
  int found = -1;

  for (guint i = 0; i < self->spots->len; i++)
    {
      LwCell at = spot_at (self, i)->at;
      double distance = MAX (fabs (corner.x + (at.x + 0.5) * side - x),
                             fabs (corner.y + (at.y + 0.5) * side - y));

      if (distance <= nearest)
        {
          nearest = distance;
          found = (int) i;
        }
    }
  return found;
}

static void
on_motion (LwHeatMap *self, double x, double y)
{
  int index = find_spot (self, x, y);

  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), index >= 0 ? "pointer" : NULL);
  if (index >= 0 && index != self->pointed)
    point_at (self, index);
}

static void
on_released (LwHeatMap *self, int n_presses, double x, double y)
{
  int index = find_spot (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (index >= 0)
    g_signal_emit (self, activated_signal, 0, index);
}

/* To the nearest spot that lies that way; one straight ahead counts as nearer. */
static void
move (LwHeatMap *self, int dx, int dy)
{
  LwCell from = spot_at (self, self->pointed)->at;
  int found = self->pointed, nearest = G_MAXINT;

  for (guint i = 0; i < self->spots->len; i++)
    {
      int x = spot_at (self, i)->at.x - from.x, y = spot_at (self, i)->at.y - from.y;
      int ahead = x * dx + y * dy, distance = ahead + 2 * ABS (x * dy + y * dx);

      if (ahead > 0 && distance < nearest)
        {
          nearest = distance;
          found = (int) i;
        }
    }
  point_at (self, found);
}

static gboolean
on_key_pressed (LwHeatMap *self, guint key)
{
  int dx = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int dy = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if (self->pointed < 0)
    return GDK_EVENT_PROPAGATE;
  if (dx != 0 || dy != 0)
    move (self, dx, dy);
  else if (key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space)
    g_signal_emit (self, activated_signal, 0, self->pointed);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
lw_heat_map_dispose (GObject *object)
{
  LwHeatMap *self = LW_HEAT_MAP (object);

  if (self->thumbnail != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->thumbnail)));
  g_clear_pointer (&self->spots, g_array_unref);
  G_OBJECT_CLASS (lw_heat_map_parent_class)->dispose (object);
}

static void
lw_heat_map_class_init (LwHeatMapClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_heat_map_dispose;
  widget_class->snapshot = lw_heat_map_snapshot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "heatmap");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  pointed_signal = g_signal_new ("pointed", LW_TYPE_HEAT_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  activated_signal = g_signal_new ("activated", LW_TYPE_HEAT_MAP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
listen (LwHeatMap *self, gpointer controller, const char *signal, GCallback callback)
{
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

static void
lw_heat_map_init (LwHeatMap *self)
{
  self->spots = g_array_new (FALSE, FALSE, sizeof (LwHotSpot));
  self->pointed = -1;
  self->thumbnail = LW_THUMBNAIL (lw_thumbnail_new (NULL));
  lw_thumbnail_set_wash (self->thumbnail, draw_spots, self);
  gtk_widget_set_margin_bottom (GTK_WIDGET (self->thumbnail), SCALE_HEIGHT);
  gtk_widget_set_parent (GTK_WIDGET (self->thumbnail), GTK_WIDGET (self));
  listen (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  listen (self, gtk_gesture_click_new (), "released", G_CALLBACK (on_released));
  listen (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key_pressed));
}

LwHeatMap *
lw_heat_map_new (LwModel *model)
{
  LwHeatMap *self = g_object_new (LW_TYPE_HEAT_MAP, "focusable", TRUE, "vexpand", TRUE,
                                  "height-request", 250, NULL);

  lw_thumbnail_set_model (self->thumbnail, model);
  return self;
}

void
lw_heat_map_show (LwHeatMap *self, GArray *spots, gboolean hatched)
{
  int hottest = -1;

  g_array_unref (self->spots);
  self->spots = g_array_ref (spots);
  self->hatched = hatched;
  self->highest = 0;
  for (guint i = 0; i < spots->len; i++)
    if (spot_at (self, i)->count > self->highest)
      {
        self->highest = spot_at (self, i)->count;
        hottest = (int) i;
      }
  point_at (self, hottest);
}
