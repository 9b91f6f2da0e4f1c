#include "config.h"

#include "ui/panels/lw-palette.h"

#include "ui/state/lw-swatch.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-tile.h"

#include <glib/gi18n.h>

#define GROUND_TILE_SIZE 36
#define ACTOR_TILE_SIZE 28

struct _LwPalette
{
  GtkBox parent_instance;
  LwDocument *document;
  LwToolbox *toolbox;
  GListStore *ground_swatches;
  GListStore *item_swatches;
  GListStore *actor_swatches;
  GtkStringFilter *filter;
  GListModel *found_ground; /* the views own these three */
  GListModel *found_items;
  GListModel *found_actors;
  GtkLabel *chosen;
  GtkGridView *tiles;
  GtkWidget *item_section;
  GtkLabel *chosen_item;
  GtkGridView *items;
  GtkListView *actors;
  GtkLabel *no_terrain;
  GtkLabel *no_monster;
  GtkEditable *search;
};

G_DEFINE_FINAL_TYPE (LwPalette, lw_palette, GTK_TYPE_BOX)

static void
show_definition (GtkWidget *button)
{
  static const char *const sections[][2] = {
    { "terrain:", "terrain" },
    { "monster:", "monsters" },
    { "item:", "items" },
    { "player", "monsters" },
  };
  const char *ink = g_variant_get_string (
      gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)), NULL);

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_str_has_prefix (ink, sections[i][0]))
      gtk_widget_activate_action (button, "win.show-definition", "(ssi)", sections[i][1],
                                  ink + strlen (sections[i][0]), -1);
}

static GtkWidget *
ink_button_new (GtkWidget *child)
{
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", child, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);
  GtkGesture *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);

  g_signal_connect_swapped (click, "released", G_CALLBACK (show_definition), button);
  gtk_widget_add_controller (button, GTK_EVENT_CONTROLLER (click));
  return button;
}

static void
set_ink (GtkWidget *button, const LwSwatch *swatch)
{
  g_autofree char *tooltip = g_strjoin ("\n", swatch->name, swatch->description, NULL);

  gtk_widget_set_tooltip_text (button, tooltip);
  lw_accessible_set_name (button, swatch->name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", swatch->ink);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.ink");
}

static void
setup_ground (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, ink_button_new (lw_tile_new (GROUND_TILE_SIZE)));
}

static void
bind_ground (GtkListItemFactory *factory, GtkListItem *item)
{
  const LwSwatch *swatch = gtk_list_item_get_item (item);
  GtkWidget *button = gtk_list_item_get_child (item);

  lw_tile_set (LW_TILE (gtk_button_get_child (GTK_BUTTON (button))), swatch->glyph, swatch->color,
               swatch->background);
  set_ink (button, swatch);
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
take_up (GListModel *swatches, guint position, GtkWidget *view)
{
  g_autoptr (LwSwatch) swatch = g_list_model_get_item (swatches, position);

  if (swatch != NULL)
    gtk_widget_activate_action (view, "win.ink", "s", swatch->ink);
}

static void
update_empty (LwPalette *self)
{
  gboolean loaded = lw_document_get_model (self->document) != NULL;

  gtk_label_set_text (self->no_terrain,
                      loaded ? _ ("No terrain matches the search.")
                             : _ ("The palette fills once the level’s errors are mended."));
  gtk_widget_set_visible (self->item_section, g_list_model_get_n_items (self->found_items) > 0);
  gtk_label_set_text (self->no_monster, _ ("No monster matches the search."));
  gtk_widget_set_visible (GTK_WIDGET (self->no_terrain),
                          g_list_model_get_n_items (self->found_ground) == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->no_monster),
                          loaded && g_list_model_get_n_items (self->found_actors) == 0);
}

/* A tile has no room for its name. */
static void
update_chosen (LwPalette *self)
{
  LwInkKind kind = lw_toolbox_get_ink_kind (self->toolbox);
  const char *name = lw_toolbox_get_ink_name (self->toolbox);

  gtk_label_set_text (self->chosen, kind == LW_INK_TERRAIN ? name : NULL);
  gtk_label_set_text (self->chosen_item, kind == LW_INK_ITEM ? name : NULL);
}

/* So that “deep water” finds deep_water. */
static char *
dup_searchable (const char *text)
{
  return g_strdelimit (g_strdup (text), "_", ' ');
}

static void
on_search_changed (LwPalette *self)
{
  g_autofree char *text = g_strstrip (dup_searchable (gtk_editable_get_text (self->search)));

  gtk_string_filter_set_search (self->filter, text);
  update_empty (self);
}

static void
on_search_activated (LwPalette *self)
{
  GListModel *found = self->found_ground;

  on_search_changed (self);
  if (g_list_model_get_n_items (found) == 0)
    found = self->found_items;
  if (g_list_model_get_n_items (found) == 0)
    found = self->found_actors;
  take_up (found, 0, GTK_WIDGET (self));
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
  lw_swatches_update_items (self->item_swatches, lw_document_get_model (self->document));
  lw_swatches_update_actors (self->actor_swatches, lw_document_get_model (self->document));
  update_empty (self);
}

static char *
dup_name (LwSwatch *swatch)
{
  return dup_searchable (swatch->name);
}

/* Shows in @view, a list or a grid, those of @store that match the search, and returns them. */
static GListModel *
fill_view (LwPalette *self, gpointer view, GListStore *store, GCallback setup, GCallback bind)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  GListModel *found = G_LIST_MODEL (gtk_filter_list_model_new (
      g_object_ref (G_LIST_MODEL (store)), g_object_ref (GTK_FILTER (self->filter))));
  g_autoptr (GtkNoSelection) selection = gtk_no_selection_new (found);

  g_signal_connect (factory, "setup", setup, NULL);
  g_signal_connect (factory, "bind", bind, NULL);
  g_object_set (view, "factory", factory, "model", selection, NULL);
  g_signal_connect_object (view, "activate", G_CALLBACK (take_up), found, G_CONNECT_SWAPPED);
  return found;
}

static void
lw_palette_finalize (GObject *object)
{
  LwPalette *self = LW_PALETTE (object);

  g_object_unref (self->ground_swatches);
  g_object_unref (self->item_swatches);
  g_object_unref (self->actor_swatches);
  g_object_unref (self->filter);
  G_OBJECT_CLASS (lw_palette_parent_class)->finalize (object);
}

static gboolean
lw_palette_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LW_PALETTE (widget)->search));
}

static void
lw_palette_class_init (LwPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_palette_finalize;
  widget_class->grab_focus = lw_palette_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, RESOURCE_PATH "/panels/lw-palette.ui");
  gtk_widget_class_bind_template_child (widget_class, LwPalette, tiles);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, item_section);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, chosen_item);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, items);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, actors);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, no_terrain);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, no_monster);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, chosen);
  gtk_widget_class_bind_template_child (widget_class, LwPalette, search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
}

static void
lw_palette_init (LwPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->ground_swatches = g_list_store_new (LW_TYPE_SWATCH);
  self->item_swatches = g_list_store_new (LW_TYPE_SWATCH);
  self->actor_swatches = g_list_store_new (LW_TYPE_SWATCH);
  self->filter = gtk_string_filter_new (gtk_cclosure_expression_new (
      G_TYPE_STRING, NULL, 0, NULL, G_CALLBACK (dup_name), NULL, NULL));

  self->found_ground = fill_view (self, self->tiles, self->ground_swatches,
                                  G_CALLBACK (setup_ground), G_CALLBACK (bind_ground));
  self->found_items = fill_view (self, self->items, self->item_swatches, G_CALLBACK (setup_ground),
                                 G_CALLBACK (bind_ground));
  self->found_actors = fill_view (self, self->actors, self->actor_swatches,
                                  G_CALLBACK (setup_actor), G_CALLBACK (bind_actor));
}

GtkWidget *
lw_palette_new (LwWorkspace *workspace)
{
  LwPalette *self = g_object_new (LW_TYPE_PALETTE, NULL);

  self->document = lw_workspace_get_document (workspace);
  self->toolbox = lw_workspace_get_toolbox (workspace);
  g_signal_connect_object (self->toolbox, "ink-changed", G_CALLBACK (update_chosen), self,
                           G_CONNECT_SWAPPED);
  update_chosen (self);
  g_signal_connect_object (self->document, "loaded", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
