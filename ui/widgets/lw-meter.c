#include "ui/widgets/lw-meter.h"

#include "ui/widgets/lw-draw.h"
#include "ui/widgets/lw-labels.h"

#include <math.h>

#define THICKNESS 8

/* So that a share of one in a million can be told from none. */
#define LEAST_WIDTH 2

typedef struct
{
  double share;
  LwColor color;
} Part;

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const Part *parts = user_data;
  double total = 0;

  lw_path_rounded (cr, &GRAPHENE_RECT_INIT (0, 0, width, height), height);
  cairo_clip (cr);
  lw_color_set_source (cr, LW_COLOR_IDLE, 0.2);
  cairo_paint (cr);
  for (int i = 0; i < LW_N_PARTS; i++)
    if (parts[i].share > 0)
      {
        double length = MAX (ceil (parts[i].share * width), LEAST_WIDTH);

        lw_color_set_source (cr, parts[i].color, 1);
        cairo_rectangle (cr, MIN (ceil (total * width), width - length), 0, length, height);
        cairo_fill (cr);
        total += parts[i].share;
      }
}

GtkWidget *
lw_meter_new (const double shares[LW_N_PARTS], const LwColor colors[LW_N_PARTS])
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", THICKNESS,
                                  "content-height", THICKNESS, "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  Part *parts = g_new (Part, LW_N_PARTS);

  for (int i = 0; i < LW_N_PARTS; i++)
    parts[i] = (Part){ shares[i], colors[i] };
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, parts, g_free);
  return area;
}

GtkWidget *
lw_meter_key_new (LwColor color, const char *text)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_box_append (box, lw_meter_new ((double[LW_N_PARTS]){ 1 }, (LwColor[LW_N_PARTS]){ color }));
  gtk_box_append (box, GTK_WIDGET (lw_label_new (text, "caption")));
  return GTK_WIDGET (box);
}
