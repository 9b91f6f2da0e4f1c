#include "ui/shell/lw-no-map.h"

#include <glib/gi18n.h>

static void
update (AdwStatusPage *page, LwDocument *document)
{
  GtkButton *button = GTK_BUTTON (adw_status_page_get_child (page));
  const char *preset = lw_document_get_suggested_preset (document);
  g_autofree char *description = NULL;
  g_autofree char *label = NULL;

  if (preset == NULL)
    {
      adw_status_page_set_description (
          page, _ ("This file has definitions only. To try them, make a level that includes it."));
      gtk_button_set_label (button, _ ("New Level…"));
      return;
    }
  description = g_markup_printf_escaped (
      _ ("These monsters suit the “%s” preset. To place them, make a level that includes this file. The file stays as it is."),
      preset);
  label = g_strdup_printf (_ ("New Level with “%s”…"), preset);
  adw_status_page_set_description (page, description);
  gtk_button_set_label (button, label);
}

void
lw_no_map_fill (AdwStatusPage *page, LwDocument *document)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "action-name", "win.new-level", "halign",
                                    GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (button, "pill");
  gtk_widget_add_css_class (button, "suggested-action");
  adw_status_page_set_child (page, button);
  g_signal_connect_object (document, "loaded", G_CALLBACK (update), page, G_CONNECT_SWAPPED);
  update (page, document);
}
