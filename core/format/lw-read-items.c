/* The entries of `items` that place an item. The others are definitions. */
#include "core/format/lw-reader.h"

#include <glib/gi18n.h>

gboolean
lw_node_places_item (const LwNode *entry)
{
  return lw_node_find (entry, "item") != NULL || lw_node_find (entry, "at") != NULL;
}

static void
check_ground (LwReader *reader, const LwPlacedItem *placed)
{
  const LwModel *model = reader->model;
  const LwTerrain *ground =
      &model->terrains.items[model->level.cells[placed->at.y * model->level.width + placed->at.x]];

  if (ground->ways.len == 0)
    lw_diagnostics_warn (reader->diagnostics, &placed->origin,
                         _ ("nobody can reach the %s in the %s at %d,%d; move it"),
                         model->items.items[placed->item].def.name, ground->def.name, placed->at.x,
                         placed->at.y);
}

void
lw_read_placed_items (LwReader *reader, const LwNode *root, LwLevel *level)
{
  const LwNode *list = lw_node_get (root, "items");
  guint count = lw_node_count_items (list);

  level->items.items = lw_arena_new (reader->arena, LwPlacedItem, count);
  for (guint i = 0; i < count; i++)
    {
      const LwNode *node = lw_node_item (list, i);
      LwPlacedItem placed = *(const LwPlacedItem *) lw_placed_item_schema.defaults;

      if (!lw_node_places_item (node))
        continue;
      if (lw_node_find (root, "map") == NULL)
        {
          lw_diagnostics_error (reader->diagnostics, &node->span,
                                _ ("an item needs a “map” to lie on, in the same file"));
          return;
        }
      if (level->items.len == LW_MAX_PLACED_ITEMS)
        {
          lw_diagnostics_error (reader->diagnostics, &node->span,
                                _ ("there are more items than the limit of %d"),
                                LW_MAX_PLACED_ITEMS);
          return;
        }
      if (lw_read_record (reader, node, &lw_placed_item_schema, &placed) && placed.item >= 0
          && lw_cell_is_set (placed.at))
        {
          check_ground (reader, &placed);
          level->items.items[level->items.len++] = placed;
        }
    }
}
