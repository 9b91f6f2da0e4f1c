#include "ui/widgets/lw-chart.h"

#include "ui/widgets/lw-draw.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>
#include <math.h>

#define LEFT 42
#define TOP 10
#define BOTTOM 20
#define LEAST_HEIGHT 130
#define TEXT_SIZE 11
#define LABEL_GAP 12
#define WIDEST_COLUMN 48
#define MOST_STEPS 4

typedef struct
{
  char *label;
  GtkWidget *button;
  double parts[LW_N_PARTS];
  double value, low, high;
} Mark;

struct _LwChart
{
  GtkWidget parent_instance;
  GArray *marks;
  gboolean has_points;
  LwColor colors[LW_N_PARTS];
  double highest;
  int emphasized;
};

G_DEFINE_FINAL_TYPE (LwChart, lw_chart, GTK_TYPE_WIDGET)

static guint activated_signal;

static const Mark *
mark_at (LwChart *self, guint index)
{
  return &g_array_index (self->marks, Mark, index);
}

static double
slot_width (LwChart *self)
{
  return (gtk_widget_get_width (GTK_WIDGET (self)) - LEFT) / (double) MAX (self->marks->len, 1);
}

static double
x_of (LwChart *self, guint index)
{
  return LEFT + (index + 0.5) * slot_width (self);
}

/* The least of 1, 2, 5, 10, 20 and so on that reaches the highest column in a few steps. */
static double
grid_step (LwChart *self)
{
  double least = MAX (self->highest / MOST_STEPS, 1);
  double power = pow (10, floor (log10 (least)));

  if (self->has_points)
    return 1.0 / MOST_STEPS;
  if (least <= 2 * power)
    return ceil (least / power) * power;
  return (least <= 5 * power ? 5 : 10) * power;
}

static int
count_steps (LwChart *self)
{
  return (int) ceil (self->highest / grid_step (self));
}

static double
y_of (LwChart *self, double value)
{
  double height = gtk_widget_get_height (GTK_WIDGET (self)) - TOP - BOTTOM;

  return round (TOP + height * (1 - value / (count_steps (self) * grid_step (self))));
}

static void
set_ink (LwChart *self, cairo_t *cr, double alpha)
{
  GdkRGBA ink;

  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (self)), &ink);
  G_GNUC_END_IGNORE_DEPRECATIONS
  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, ink.alpha * alpha);
}

static PangoLayout *
layout_new (LwChart *self, const char *text, int *width)
{
  PangoLayout *layout = lw_text_layout_new (GTK_WIDGET (self), text, TEXT_SIZE,
                                            PANGO_WEIGHT_NORMAL);

  pango_layout_get_pixel_size (layout, width, NULL);
  return layout;
}

static void
draw_grid (LwChart *self, cairo_t *cr)
{
  for (int i = 0; i <= count_steps (self); i++)
    {
      double value = i * grid_step (self);
      g_autofree char *text = self->has_points ? g_strdup_printf (_ ("%.0f%%"), value * 100)
                                               : g_strdup_printf ("%.0f", value);
      int width;
      g_autoptr (PangoLayout) layout = layout_new (self, text, &width);

      set_ink (self, cr, i == 0 ? 0.35 : 0.1);
      cairo_rectangle (cr, LEFT, y_of (self, value), gtk_widget_get_width (GTK_WIDGET (self)), 1);
      cairo_fill (cr);
      set_ink (self, cr, 0.7);
      lw_draw_layout (cr, layout, MAX (LEFT - 6 - width / 2.0, width / 2.0), y_of (self, value));
    }
}

/* Evenly thinned out, so that the widest has room. */
static void
draw_labels (LwChart *self, cairo_t *cr)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int width, widest = 0;

  for (guint i = 0; i < self->marks->len; i++)
    {
      g_object_unref (layout_new (self, mark_at (self, i)->label, &width));
      widest = MAX (widest, width);
    }
  set_ink (self, cr, 0.7);
  for (guint i = 0; i < self->marks->len;
       i += (guint) ceil ((widest + LABEL_GAP) / slot_width (self)))
    {
      g_autoptr (PangoLayout) layout = layout_new (self, mark_at (self, i)->label, &width);

      if (x_of (self, i) + width / 2.0 <= gtk_widget_get_width (widget))
        lw_draw_layout (cr, layout, x_of (self, i),
                        gtk_widget_get_height (widget) - BOTTOM / 2.0 + 2);
    }
}

static void
draw_column (LwChart *self, cairo_t *cr, guint index)
{
  double width = CLAMP (floor (slot_width (self)) - 3, 1, WIDEST_COLUMN);
  double top = y_of (self, 0);

  for (int i = 0; i < LW_N_PARTS; i++)
    if (mark_at (self, index)->parts[i] > 0)
      {
        double height = MAX (y_of (self, 0) - y_of (self, mark_at (self, index)->parts[i]), 2);

        top -= height;
        lw_color_set_source (cr, self->colors[i], 1);
        cairo_rectangle (cr, round (x_of (self, index) - width / 2), top, width, height);
        cairo_fill (cr);
      }
}

static void
draw_points (LwChart *self, cairo_t *cr)
{
  guint length = self->marks->len;

  for (guint i = 0; i < length; i++)
    cairo_line_to (cr, x_of (self, i), y_of (self, mark_at (self, i)->high));
  for (guint i = length; i-- > 0;)
    cairo_line_to (cr, x_of (self, i), y_of (self, mark_at (self, i)->low));
  lw_color_set_source (cr, self->colors[0], 0.15);
  cairo_fill (cr);

  lw_color_set_source (cr, self->colors[0], 1);
  for (guint i = 0; i < length; i++)
    cairo_line_to (cr, x_of (self, i), y_of (self, mark_at (self, i)->value));
  lw_draw_line (cr, 2, NULL);

  for (guint i = 0; i < length; i++)
    {
      const Mark *mark = mark_at (self, i);
      double x = floor (x_of (self, i)), high = y_of (self, mark->high),
             low = y_of (self, mark->low);

      cairo_rectangle (cr, x, high, 1, low - high);
      cairo_rectangle (cr, x - 4, high, 9, 1);
      cairo_rectangle (cr, x - 4, low, 9, 1);
      lw_path_circle (cr, x + 0.5, y_of (self, mark->value) + 0.5,
                      (int) i == self->emphasized ? 6.5 : 3.5);
      cairo_fill (cr);
    }
}

static void
lw_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LwChart *self = LW_CHART (widget);
  g_autoptr (cairo_t) cr = NULL;

  GTK_WIDGET_CLASS (lw_chart_parent_class)->snapshot (widget, snapshot);
  cr = gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  draw_grid (self, cr);
  draw_labels (self, cr);
  if (self->has_points)
    draw_points (self, cr);
  for (guint i = 0; i < self->marks->len && !self->has_points; i++)
    draw_column (self, cr, i);
}

static void
lw_chart_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LwChart *self = LW_CHART (widget);

  for (guint i = 0; i < self->marks->len; i++)
    {
      GtkAllocation place = { LEFT + (int) round (i * slot_width (self)), 0, 0, height - BOTTOM };

      gtk_widget_measure (mark_at (self, i)->button, GTK_ORIENTATION_HORIZONTAL, -1, &place.width,
                          NULL, NULL, NULL);
      place.width = MAX (place.width, (int) slot_width (self));
      gtk_widget_size_allocate (mark_at (self, i)->button, &place, -1);
    }
}

/* The whole chart is one stop of the Tab key. */
static gboolean
lw_chart_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) != NULL && direction != GTK_DIR_LEFT
      && direction != GTK_DIR_RIGHT)
    return FALSE;
  return GTK_WIDGET_CLASS (lw_chart_parent_class)->focus (widget, direction);
}

static void
lw_chart_dispose (GObject *object)
{
  g_clear_pointer (&LW_CHART (object)->marks, g_array_unref);
  G_OBJECT_CLASS (lw_chart_parent_class)->dispose (object);
}

static void
lw_chart_class_init (LwChartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_chart_dispose;
  widget_class->snapshot = lw_chart_snapshot;
  widget_class->size_allocate = lw_chart_size_allocate;
  widget_class->focus = lw_chart_focus;
  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  activated_signal = g_signal_new ("activated", LW_TYPE_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_INT);
}

static void
clear_mark (gpointer data)
{
  Mark *mark = data;

  g_free (mark->label);
  gtk_widget_unparent (mark->button);
}

static void
lw_chart_init (LwChart *self)
{
  self->marks = g_array_new (FALSE, FALSE, sizeof (Mark));
  g_array_set_clear_func (self->marks, clear_mark);
  self->highest = 1;
  self->emphasized = -1;
  gtk_widget_set_size_request (GTK_WIDGET (self), 4 * LEFT, LEAST_HEIGHT);
}

LwChart *
lw_chart_new_columns (const char *name, const LwColor colors[LW_N_PARTS])
{
  LwChart *self = g_object_new (LW_TYPE_CHART, "vexpand", TRUE, NULL);

  memcpy (self->colors, colors, sizeof self->colors);
  lw_accessible_set_name (self, name);
  return self;
}

LwChart *
lw_chart_new_points (const char *name, LwColor color)
{
  LwChart *self = lw_chart_new_columns (name, (LwColor[LW_N_PARTS]){ color });

  self->has_points = TRUE;
  return self;
}

static void
on_clicked (LwChart *self, GtkWidget *button)
{
  int index = 0;

  while (mark_at (self, index)->button != button)
    index++;
  g_signal_emit (self, activated_signal, 0, index);
}

static GtkWidget *
add_mark (LwChart *self, Mark mark, const char *hint)
{
  mark.button = g_object_new (GTK_TYPE_BUTTON, "has-frame", FALSE, NULL);
  lw_widget_set_hint (mark.button, hint);
  g_signal_connect_swapped (mark.button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_widget_set_parent (mark.button, GTK_WIDGET (self));
  g_array_append_val (self->marks, mark);
  return mark.button;
}

void
lw_chart_add_column (LwChart *self, const char *label, const char *hint,
                     const double parts[LW_N_PARTS])
{
  Mark mark = { g_strdup (label) };

  for (int i = 0; i < LW_N_PARTS; i++)
    mark.value += mark.parts[i] = parts[i];
  self->highest = MAX (self->highest, mark.value);
  gtk_widget_set_sensitive (add_mark (self, mark, hint), mark.value > 0);
}

void
lw_chart_add_point (LwChart *self, const char *label, const char *hint, double value, double low,
                    double high)
{
  add_mark (self, (Mark){ g_strdup (label), .value = value, .low = low, .high = high }, hint);
}

void
lw_chart_emphasize (LwChart *self, int index)
{
  self->emphasized = index;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
