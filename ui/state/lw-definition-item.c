#include "ui/state/lw-definition-item.h"

#include "core/edit/lw-mentions.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (LwDefinitionItem, lw_definition_item, G_TYPE_OBJECT)

static guint changed_signal;

static void
lw_definition_item_finalize (GObject *object)
{
  lw_model_unref (LW_DEFINITION_ITEM (object)->model);
  G_OBJECT_CLASS (lw_definition_item_parent_class)->finalize (object);
}

static void
lw_definition_item_class_init (LwDefinitionItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_definition_item_finalize;
  changed_signal = g_signal_new ("changed", LW_TYPE_DEFINITION_ITEM, G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
lw_definition_item_init (LwDefinitionItem *self)
{
}

static const char *
name_of (const LwModel *model, LwKind kind, int index)
{
  return index == LW_PLAYER_DEFINITION ? _ ("The player")
                                       : lw_model_definition (model, kind, index)->name;
}

static LwDefinitionItem *
point_at (LwDefinitionItem *self, LwModel *model, LwKind kind, int index)
{
  g_autoptr (LwModel) old = self->model;
  gboolean is_player = index == LW_PLAYER_DEFINITION;

  self->model = lw_model_ref (model);
  self->kind = kind;
  self->index = index;
  self->definition = is_player ? &model->player.def : lw_model_definition (model, kind, index);
  self->name = name_of (model, kind, index);
  self->is_stock = !is_player && lw_span_is_stock (&self->definition->origin);
  g_signal_emit (self, changed_signal, 0);
  return self;
}

static GArray *
list_indexes (const LwModel *model, LwKind kind)
{
  GArray *indexes = g_array_new (FALSE, FALSE, sizeof (int));

  if (model == NULL)
    return indexes;
  if (kind == LW_KIND_MONSTER)
    g_array_append_vals (indexes, &(int){ LW_PLAYER_DEFINITION }, 1);
  for (gboolean stock = FALSE; stock <= TRUE; stock++)
    for (int i = kind == LW_KIND_TERRAIN; i < (int) lw_model_count (model, kind); i++)
      if (lw_span_is_stock (&lw_model_definition (model, kind, i)->origin) == stock)
        g_array_append_val (indexes, i);
  return indexes;
}

static gboolean
carry_over (GListStore *store, guint position, LwModel *model, LwKind kind, int index)
{
  g_autoptr (LwDefinitionItem) item = g_list_model_get_item (G_LIST_MODEL (store), position);

  return g_str_equal (item->name, name_of (model, kind, index))
         && point_at (item, model, kind, index) != NULL;
}

/* Only the stretch whose names differ is replaced, so that views keep their place and focus. */
void
lw_definition_items_update (GListStore *store, LwModel *model, LwKind kind)
{
  g_autoptr (GArray) indexes = list_indexes (model, kind);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint new_end = indexes->len;
  guint start = 0;

  while (start < MIN (old_end, new_end)
         && carry_over (store, start, model, kind, g_array_index (indexes, int, start)))
    start++;
  while (start < MIN (old_end, new_end)
         && carry_over (store, old_end - 1, model, kind, g_array_index (indexes, int, new_end - 1)))
    {
      old_end--;
      new_end--;
    }
  for (guint i = start; i < new_end; i++)
    g_ptr_array_add (added, point_at (g_object_new (LW_TYPE_DEFINITION_ITEM, NULL), model, kind,
                                      g_array_index (indexes, int, i)));
  if (start < MAX (old_end, new_end))
    g_list_store_splice (store, start, old_end - start, added->pdata, added->len);
}
