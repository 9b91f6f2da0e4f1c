/* A definition as an item of a list. It lasts through edits for as long as its name does. */
#pragma once

#include "core/model/lw-model.h"

#include <gio/gio.h>

/* The index of the player, who is listed with the monsters. */
#define LW_PLAYER_DEFINITION (-1)

#define LW_TYPE_DEFINITION_ITEM (lw_definition_item_get_type ())
G_DECLARE_FINAL_TYPE (LwDefinitionItem, lw_definition_item, LW, DEFINITION_ITEM, GObject)

/* Signals: "changed" (): it belongs to a new model. */
struct _LwDefinitionItem
{
  GObject parent_instance;
  LwModel *model;
  LwKind kind;
  int index;
  const LwDefinition *definition;
  const char *name; /* for people */
  gboolean is_stock;
};

/* Makes @store hold the definitions of @kind: the project's own, and then the stock ones. */
void lw_definition_items_update (GListStore *store, LwModel *model, LwKind kind);
