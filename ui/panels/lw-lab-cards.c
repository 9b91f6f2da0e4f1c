#include "ui/panels/lw-lab-cards.h"

#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

GtkBox *
lw_lab_card_new (const char *title, GtkBox **heading)
{
  GtkBox *card = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  GtkBox *top = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  gtk_widget_add_css_class (GTK_WIDGET (card), "card");
  gtk_widget_add_css_class (GTK_WIDGET (card), "lab-card");
  gtk_box_append (top, GTK_WIDGET (lw_wrapping_label_new (title, "heading")));
  gtk_box_append (card, GTK_WIDGET (top));
  if (heading != NULL)
    *heading = top;
  return card;
}

static void
open_total (LwLab *lab, GObject *widget)
{
  lw_lab_open_run (lab, g_object_get_data (widget, "total"));
}

static GtkWidget *
attach_total (GtkWidget *widget, const LwTotal *total, const char *hint)
{
  g_object_set_data (G_OBJECT (widget), "total", (gpointer) total);
  lw_widget_set_hint (widget, hint);
  return widget;
}

static void
on_row_activated (GtkListBox *list, GObject *row, LwLab *lab)
{
  open_total (lab, row);
}

GtkListBox *
lw_lab_list_new (LwLab *lab, const char *style)
{
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (list), style);
  g_signal_connect (list, "row-activated", G_CALLBACK (on_row_activated), lab);
  return list;
}

GtkWidget *
lw_lab_list_add (GtkListBox *list, GtkWidget *child, const LwTotal *total, const char *hint)
{
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", child, "activatable",
                                 total != NULL, NULL);

  gtk_list_box_append (list, attach_total (row, total, hint));
  return row;
}

GtkWidget *
lw_lab_button_new (LwLab *lab, GtkWidget *child, const LwTotal *total, const char *hint)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", child, "has-frame", FALSE,
                                    "sensitive", total != NULL, NULL);

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (open_total), lab);
  return attach_total (button, total, hint);
}

int
lw_lab_compare_counts (gconstpointer a, gconstpointer b)
{
  const LwTotal *first = *(LwTotal *const *) a, *second = *(LwTotal *const *) b;

  return (first->count < second->count) - (first->count > second->count);
}

char *
lw_lab_describe_witness (const LwWitness *witness)
{
  return g_strdup_printf (_ ("Seed %lld · turn %d · %s"), (long long) witness->seed, witness->turn,
                          witness->actor);
}

char *
lw_lab_format_share (double share)
{
  if (share > 0 && share < 0.001)
    return g_strdup_printf (_ ("<%.1f%%"), 0.1);
  if (share > 0.999 && share < 1)
    return g_strdup_printf (_ (">%.1f%%"), 99.9);
  return g_strdup_printf (_ ("%.*f%%"), share > 0 && share < 1, share * 100);
}
