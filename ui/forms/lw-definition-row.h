/* A definition's tile and name, for lists and tables of LwDefinitionItem. */
#pragma once

#include "ui/state/lw-definition-item.h"

#include <gtk/gtk.h>

GtkListItemFactory *lw_definition_row_factory_new (void);

typedef void (*LwShowItemFunc) (GtkWidget *child, LwDefinitionItem *item);

/* Calls @show whenever a child of @factory is given an item, and whenever that item changes. */
void lw_definition_row_follow (GtkListItemFactory *factory, LwShowItemFunc show);

/* Hides @tile if the kind has no looks. */
void lw_definition_row_show_looks (GtkWidget *tile, const LwDefinitionItem *item);
