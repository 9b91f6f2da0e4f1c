#include "config.h"

#include "ui/panels/lw-palette.h"

#include "ui/state/lw-swatch.h"
#include "ui/widgets/lw-tile.h"

#define GROUND_TILE_SIZE 36
#define ACTOR_TILE_SIZE 28

struct _LwPalette
{
  GtkBox parent_instance;
  LwDocument *document;
  GListStore *ground_swatches;
  GListStore *actor_swatches;
  GtkStringFilter *filter;
  GtkFlowBox *tiles;
  GtkListView *actors;
  GtkWidget *no_match;
  GtkEditable *search;
};

G_DEFINE_FINAL_TYPE (LwPalette, lw_palette, GTK_TYPE_BOX)

static GtkWidget *
ink_button_new (GtkWidget *child)
{
  return g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "has-frame", FALSE, "focus-on-click",
                       FALSE, NULL);
}

static void
set_ink (GtkWidget *button, const LwSwatch *swatch)
{
  g_autofree char *tooltip = g_strjoin ("\n", swatch->name, swatch->description, NULL);

  gtk_widget_set_tooltip_text (button, tooltip);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  swatch->name, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", swatch->ink);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.ink");
}

static GtkWidget *
ground_button_new (gpointer item, gpointer user_data)
{
  const LwSwatch *swatch = item;
  GtkWidget *tile = lw_tile_new (GROUND_TILE_SIZE);
  GtkWidget *button = ink_button_new (tile);

  lw_tile_set (LW_TILE (tile), swatch->glyph, swatch->color, swatch->background);
  set_ink (button, swatch);
  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", button, "focusable", FALSE, NULL);
}

static void
setup_actor (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);

  gtk_box_append (GTK_BOX (box), lw_tile_new (ACTOR_TILE_SIZE));
  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_list_item_set_child (item, ink_button_new (box));
}

static void
bind_actor (GtkListItemFactory *factory, GtkListItem *item)
{
  const LwSwatch *swatch = gtk_list_item_get_item (item);
  GtkWidget *button = gtk_list_item_get_child (item);
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (button));

  lw_tile_set (LW_TILE (gtk_widget_get_first_child (box)), swatch->glyph, swatch->color,
               LW_COLOR_BACKDROP);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), swatch->name);
  set_ink (button, swatch);
}

static void
on_actor_activated (LwPalette *self, guint position)
{
  g_autoptr (LwSwatch) swatch = g_list_model_get_item (
      G_LIST_MODEL (gtk_list_view_get_model (self->actors)), position);

  gtk_widget_activate_action (GTK_WIDGET (self), "win.ink", "s", swatch->ink);
}

static void
update_no_match (LwPalette *self)
{
  gtk_widget_set_visible (
      self->no_match,
      g_list_model_get_n_items (G_LIST_MODEL (gtk_list_view_get_model (self->actors))) == 0);
}

static void
on_search_changed (LwPalette *self)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->search)));

  gtk_string_filter_set_search (self->filter, text);
  update_no_match (self);
}

static void
on_stop_search (LwPalette *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
update (LwPalette *self)
{
  lw_swatches_update_ground (self->ground_swatches, lw_document_get_model (self->document));
  lw_swatches_update_actors (self->actor_swatches, lw_document_get_model (self->document));
  update_no_match (self);
}

static char *
dup_name (LwSwatch *swatch)
{
  return g_strdup (swatch->name);
}

static GListModel *
filtered (LwPalette *self, GListStore *store)
{
  return G_LIST_MODEL (gtk_filter_list_model_new (g_object_ref (G_LIST_MODEL (store)),
                                                  g_object_ref (GTK_FILTER (self->filter))));
}

static void
lw_palette_finalize (GObject *object)
{
  LwPalette *self = LW_PALETTE (object);

  g_object_unref (self->ground_swatches);
  g_object_unref (self->actor_swatches);
  g_object_unref (self->filter);
  G_OBJECT_CLASS (lw_palette_parent_class)->finalize (object);
}

static void
lw_palette_class_init (LwPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_palette_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/panels/lw-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, LwPalette, tiles);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, actors);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, no_match);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
lw_palette_init (LwPalette *self)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GListModel) ground = NULL;
  g_autoptr (GtkNoSelection) actors = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->ground_swatches = g_list_store_new (LW_TYPE_SWATCH);
  self->actor_swatches = g_list_store_new (LW_TYPE_SWATCH);
  self->filter = gtk_string_filter_new (gtk_cclosure_expression_new (
      G_TYPE_STRING, NULL, 0, NULL, G_CALLBACK (dup_name), NULL, NULL));

  ground = filtered (self, self->ground_swatches);
  gtk_flow_box_bind_model (self->tiles, ground, ground_button_new, NULL, NULL);

  actors = gtk_no_selection_new (filtered (self, self->actor_swatches));
  g_signal_connect (factory, "setup", G_CALLBACK (setup_actor), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_actor), NULL);
  g_object_set (self->actors, "factory", factory, "model", actors, NULL);
  g_signal_connect_object (self->actors, "activate", G_CALLBACK (on_actor_activated), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
lw_palette_new (LwWorkspace *workspace)
{
  LwPalette *self = g_object_new (LW_TYPE_PALETTE, NULL);

  self->document = lw_workspace_get_document (workspace);
  g_signal_connect_object (self->document, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
