#include "ui/forms/lw-definition-row.h"

#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-tile.h"

#include <glib/gi18n.h>

#define TILE_SIZE 26

void
lw_definition_row_show_looks (GtkWidget *tile, const LwDefinitionItem *item)
{
  const LwTerrain *terrain = (const LwTerrain *) item->definition;
  const LwMonster *monster = (const LwMonster *) item->definition;
  const LwItem *thing = (const LwItem *) item->definition;

  if (item->kind == LW_KIND_TERRAIN)
    lw_tile_set (LW_TILE (tile), terrain->glyph != NULL ? terrain->glyph : terrain->token,
                 terrain->color, terrain->background);
  else if (item->kind == LW_KIND_MONSTER)
    lw_tile_set (LW_TILE (tile), monster->token, monster->color, LW_COLOR_BACKDROP);
  else if (item->kind == LW_KIND_ITEM)
    lw_tile_set (LW_TILE (tile), thing->token, thing->color, LW_COLOR_BACKDROP);
  gtk_widget_set_visible (tile, item->kind != LW_KIND_SPELL && item->kind != LW_KIND_RULE_SET);
}

static void
setup_row (GtkListItemFactory *factory, GtkListItem *list_item)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *tile = lw_tile_new (TILE_SIZE);

  gtk_widget_set_valign (tile, GTK_ALIGN_CENTER);
  gtk_box_append (box, tile);
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                     PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_box_append (box, GTK_WIDGET (lw_label_new (_ ("stock"), "stock-mark")));
  gtk_list_item_set_child (list_item, GTK_WIDGET (box));
}

static void
show_row (GtkWidget *box, LwDefinitionItem *item)
{
  GtkWidget *tile = gtk_widget_get_first_child (box);

  lw_definition_row_show_looks (tile, item);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (tile)), item->name);
  gtk_widget_set_visible (gtk_widget_get_last_child (box), item->is_stock);
}

static void
bind_child (GtkListItemFactory *factory, GtkListItem *list_item, gpointer show)
{
  GtkWidget *child = gtk_list_item_get_child (list_item);
  LwDefinitionItem *item = gtk_list_item_get_item (list_item);

  g_signal_connect_object (item, "changed", G_CALLBACK (show), child, G_CONNECT_SWAPPED);
  ((LwShowItemFunc) show) (child, item);
}

static void
unbind_child (GtkListItemFactory *factory, GtkListItem *list_item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (list_item),
                                        gtk_list_item_get_child (list_item));
}

void
lw_definition_row_follow (GtkListItemFactory *factory, LwShowItemFunc show)
{
  g_signal_connect (factory, "bind", G_CALLBACK (bind_child), show);
  g_signal_connect (factory, "unbind", G_CALLBACK (unbind_child), NULL);
}

GtkListItemFactory *
lw_definition_row_factory_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (setup_row), NULL);
  lw_definition_row_follow (factory, show_row);
  return factory;
}
