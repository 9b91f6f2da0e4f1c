#include "ui/widgets/lw-labels.h"

GtkLabel *
lw_label_new (const char *text, const char *style)
{
  GtkLabel *label = GTK_LABEL (gtk_label_new (text));

  gtk_label_set_xalign (label, 0);
  gtk_widget_add_css_class (GTK_WIDGET (label), style);
  return label;
}

GtkLabel *
lw_wrapping_label_new (const char *text, const char *style)
{
  GtkLabel *label = lw_label_new (text, style);

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 1,
                "hexpand", TRUE, NULL);
  return label;
}

void
lw_widget_set_class (GtkWidget *widget, const char *style, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, style);
  else
    gtk_widget_remove_css_class (widget, style);
}
