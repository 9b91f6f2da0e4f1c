#include "ui/widgets/lw-labels.h"

#include "core/base/lw-text.h"

/* GTK lays a label out at its least width to measure it, and one letter to a line is very slow. */
#define NARROWEST_CHARS 10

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

  g_object_set (label, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars",
                NARROWEST_CHARS, "max-width-chars", NARROWEST_CHARS, "hexpand", TRUE, NULL);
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

void
lw_accessible_set_name (gpointer accessible, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (accessible), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

GtkWidget *
lw_drop_down_name_button (gpointer drop_down)
{
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_widget_get_first_child (drop_down)),
                                  GTK_ACCESSIBLE_RELATION_LABELLED_BY, drop_down, NULL, -1);
  return drop_down;
}

void
lw_widget_set_hint (GtkWidget *widget, const char *hint)
{
  gtk_widget_set_tooltip_text (widget, hint);
  lw_accessible_set_name (widget, hint);
}

void
lw_widget_let_buttons_shrink (GtkWidget *widget)
{
  if (GTK_IS_LABEL (widget) && GTK_IS_BUTTON (gtk_widget_get_parent (widget)))
    gtk_label_set_ellipsize (GTK_LABEL (widget), PANGO_ELLIPSIZE_END);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    lw_widget_let_buttons_shrink (child);
}

GtkWidget *
lw_icon_button_new (const char *icon, const char *hint)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  lw_widget_set_hint (button, hint);
  return button;
}

gboolean
lw_search_matches (const char *typed, const char *label)
{
  g_autofree char *needle = g_strdelimit (lw_name_fold (typed), "_", ' ');
  g_autofree char *haystack = lw_name_fold (label);
  g_auto (GStrv) words = g_strsplit (needle, " ", -1);

  for (char **word = words; *word != NULL; word++)
    if (strstr (haystack, *word) == NULL)
      return FALSE;
  return TRUE;
}
