#include "config.h"

#include "ui/shell/lw-toolkit.h"

#include "ui/widgets/lw-labels.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Older libadwaita has no media queries, and newer refuses a style-hc.css. */
static void
follow_contrast (AdwStyleManager *styles, GParamSpec *pspec, GtkCssProvider *provider)
{
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (provider));
  if (!adw_style_manager_get_high_contrast (styles))
    return;
  gtk_css_provider_load_from_resource (provider, RESOURCE_PATH "/high-contrast.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
}

/* GTK 4.22 labels a menu's items by labels that it hides from screen readers. */
static void
name_menu_item (GtkWidget *item)
{
  for (GtkWidget *child = gtk_widget_get_first_child (item); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_LABEL (child))
      {
        gtk_accessible_reset_relation (GTK_ACCESSIBLE (item), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
        lw_accessible_set_name (item, gtk_label_get_text (GTK_LABEL (child)));
        return;
      }
}

/* It has no name in libadwaita 1.2. */
static gboolean
closes_toast (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL
         && g_str_equal (gtk_widget_get_css_name (gtk_widget_get_parent (widget)), "toast");
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer user_data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkAccessibleRole role = gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget));

  if (role == GTK_ACCESSIBLE_ROLE_MENU_ITEM || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_CHECKBOX
      || role == GTK_ACCESSIBLE_ROLE_MENU_ITEM_RADIO)
    name_menu_item (widget);
  else if (closes_toast (widget))
    lw_accessible_set_name (widget, _ ("Dismiss"));
  return G_SOURCE_CONTINUE;
}

void
lw_toolkit_prepare (GtkApplication *application)
{
  GtkCssProvider *provider = gtk_css_provider_new ();
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_object_set_data_full (G_OBJECT (application), "contrast", provider, g_object_unref);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::high-contrast",
                           G_CALLBACK (follow_contrast), provider, G_CONNECT_DEFAULT);
  follow_contrast (adw_style_manager_get_default (), NULL, provider);
  g_signal_add_emission_hook (g_signal_lookup ("map", G_TYPE_FROM_CLASS (widget_class)), 0, on_map,
                              NULL, NULL);
}
