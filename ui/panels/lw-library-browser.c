#include "config.h"

#include "ui/panels/lw-library-browser.h"

#include "ui/panels/lw-library-details.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-thumbnail.h"

#include <glib/gi18n.h>

struct _LwLibraryBrowser
{
  GtkBox parent_instance;
  GtkSingleSelection *selection;
  GtkFilter *filter;
  LwLibraryDetails *details;
  GtkEditable *search;
  GtkListView *list;
  AdwBin *details_bin;
  GtkWidget *no_match;
};

G_DEFINE_FINAL_TYPE (LwLibraryBrowser, lw_library_browser, GTK_TYPE_BOX)

static void
add_line (GtkBox *lines, const char *name, const char *style)
{
  GtkLabel *label = lw_label_new ("", style);

  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                "max-width-chars", 1, NULL);
  g_object_set_data (G_OBJECT (lines), name, label);
  gtk_box_append (lines, GTK_WIDGET (label));
}

static void
set_line (GtkWidget *row, const char *name, const char *text)
{
  g_object_set (g_object_get_data (G_OBJECT (gtk_widget_get_last_child (row)), name), "label", text,
                "visible", *text != '\0', NULL);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                                "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *thumbnail = lw_thumbnail_new (NULL);

  gtk_widget_set_size_request (thumbnail, 96, 60);
  add_line (lines, "name", "heading");
  add_line (lines, "summary", "summary");
  add_line (lines, "tags", "tags");
  gtk_box_append (row, thumbnail);
  gtk_box_append (row, GTK_WIDGET (lines));
  gtk_list_item_set_child (item, GTK_WIDGET (row));
}

static void
fill_row (LwScenario *scenario, GtkWidget *row)
{
  const LwLibraryEntry *latest = lw_scenario_get_latest (scenario);
  guint n_traces = lw_scenario_get_entries (scenario)->len;
  g_autofree char *level = lw_project_level_title (latest->level);
  /* Translators: %s is the name of a level. */
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%s · %u trace", "%s · %u traces", n_traces), level, n_traces);
  g_autofree char *tags = g_strjoinv (", ", latest->tags);

  gtk_widget_set_visible (gtk_widget_get_first_child (row), latest->has_sources);
  lw_thumbnail_set_model (LW_THUMBNAIL (gtk_widget_get_first_child (row)),
                          lw_scenario_get_preview (scenario));
  set_line (row, "name", latest->scenario);
  set_line (row, "summary", summary);
  set_line (row, "tags", tags);
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  g_signal_connect_object (gtk_list_item_get_item (item), "changed", G_CALLBACK (fill_row),
                           gtk_list_item_get_child (item), 0);
  fill_row (gtk_list_item_get_item (item), gtk_list_item_get_child (item));
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (item),
                                        gtk_list_item_get_child (item));
}

static gboolean
matches (gpointer scenario, gpointer search)
{
  return lw_library_entry_matches (lw_scenario_get_latest (scenario),
                                   gtk_editable_get_text (search));
}

static void
on_search_changed (LwLibraryBrowser *self)
{
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
}

static void
show_selected (LwLibraryBrowser *self)
{
  LwScenario *scenario = gtk_single_selection_get_selected_item (self->selection);

  lw_library_details_show (self->details, scenario);
  gtk_widget_set_visible (GTK_WIDGET (self->details_bin), scenario != NULL);
  gtk_widget_set_visible (self->no_match, scenario == NULL);
}

static void
on_activate (LwLibraryBrowser *self, guint position)
{
  g_autoptr (LwScenario)
      scenario = g_list_model_get_item (G_LIST_MODEL (self->selection), position);
  const LwLibraryEntry *latest = scenario != NULL ? lw_scenario_get_latest (scenario) : NULL;

  if (latest != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "library.open", "(xsii)", latest->trace,
                                latest->scenario, 0, -1);
}

static void
on_search_activated (LwLibraryBrowser *self)
{
  on_search_changed (self);
  on_activate (self, gtk_single_selection_get_selected (self->selection));
}

static gboolean
on_delete_key (GtkWidget *list, GVariant *arguments, gpointer self)
{
  lw_library_details_delete (LW_LIBRARY_BROWSER (self)->details);
  return TRUE;
}

void
lw_library_browser_search (LwLibraryBrowser *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
lw_library_browser_dispose (GObject *object)
{
  LwLibraryBrowser *self = LW_LIBRARY_BROWSER (object);

  if (self->selection != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->selection, self);
      gtk_list_view_set_model (self->list, NULL);
    }
  g_clear_object (&self->selection);
  G_OBJECT_CLASS (lw_library_browser_parent_class)->dispose (object);
}

static void
lw_library_browser_class_init (LwLibraryBrowserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_library_browser_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-library-browser.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLibraryBrowser, search);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryBrowser, list);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryBrowser, details_bin);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryBrowser, no_match);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
lw_library_browser_init (LwLibraryBrowser *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Delete, 0),
                        gtk_callback_action_new (on_delete_key, self, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self->list), keys);
}

GtkWidget *
lw_library_browser_new (LwShelf *shelf)
{
  LwLibraryBrowser *self = g_object_new (LW_TYPE_LIBRARY_BROWSER, NULL);

  self->details = lw_library_details_new (shelf);
  adw_bin_set_child (self->details_bin, GTK_WIDGET (self->details));
  self->filter = GTK_FILTER (gtk_custom_filter_new (matches, self->search, NULL));
  self->selection = gtk_single_selection_new (G_LIST_MODEL (
      gtk_filter_list_model_new (g_object_ref (lw_shelf_get_scenarios (shelf)), self->filter)));
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (self->selection));
  g_signal_connect_swapped (self->selection, "notify::selected-item", G_CALLBACK (show_selected),
                            self);
  g_signal_connect_data (self->selection, "items-changed", G_CALLBACK (show_selected), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return GTK_WIDGET (self);
}
