#include "ui/state/lw-swatch.h"

#include "core/base/lw-text.h"

#include <glib/gi18n.h>

#define DARKNESS_COLOR 0x9aa0c8
#define DARKNESS_BACKGROUND 0x050508
#define LIGHT_COLOR 0xf8e45c

G_DEFINE_FINAL_TYPE (LwSwatch, lw_swatch, G_TYPE_OBJECT)

static void
lw_swatch_finalize (GObject *object)
{
  LwSwatch *self = LW_SWATCH (object);

  g_free (self->ink);
  g_free (self->name);
  g_free (self->description);
  g_free (self->glyph);
  G_OBJECT_CLASS (lw_swatch_parent_class)->finalize (object);
}

static void
lw_swatch_class_init (LwSwatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_swatch_finalize;
}

static void
lw_swatch_init (LwSwatch *self)
{
}

static void
add (GPtrArray *swatches, LwInkKind kind, const LwDefinition *definition, const char *glyph,
     LwColor color, LwColor background)
{
  LwSwatch *self = g_object_new (LW_TYPE_SWATCH, NULL);

  self->ink = lw_ink_to_string (kind, kind == LW_INK_TERRAIN || kind == LW_INK_MONSTER
                                              || kind == LW_INK_ITEM
                                          ? definition->name
                                          : NULL);
  self->name = g_strdup (definition->name);
  self->description = definition->description != NULL
                          ? g_strstrip (g_strdup (lw_prose (definition->description)))
                          : NULL;
  self->glyph = g_strdup (glyph != NULL ? glyph : "?");
  self->color = color;
  self->background = background;
  g_ptr_array_add (swatches, self);
}

static gboolean
holds_at (GListStore *store, guint position, const LwSwatch *swatch)
{
  g_autoptr (LwSwatch) held = g_list_model_get_item (G_LIST_MODEL (store), position);

  return g_str_equal (held->ink, swatch->ink) && g_str_equal (held->glyph, swatch->glyph)
         && g_strcmp0 (held->description, swatch->description) == 0 && held->color == swatch->color
         && held->background == swatch->background;
}

static void
replace (GListStore *store, GPtrArray *swatches)
{
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint new_end = swatches->len;
  guint start = 0;

  while (start < MIN (old_end, new_end) && holds_at (store, start, swatches->pdata[start]))
    start++;
  while (start < MIN (old_end, new_end)
         && holds_at (store, old_end - 1, swatches->pdata[new_end - 1]))
    {
      old_end--;
      new_end--;
    }
  if (start < MAX (old_end, new_end))
    g_list_store_splice (store, start, old_end - start,
                         start < new_end ? &swatches->pdata[start] : NULL, new_end - start);
}

void
lw_swatches_update_ground (GListStore *store, const LwModel *model)
{
  g_autoptr (GPtrArray) swatches = g_ptr_array_new_with_free_func (g_object_unref);
  LwDefinition darkness = { .name = _ ("Darkness"),
                            .description = _ ("Puts out the light, and keeps the terrain.") };
  LwDefinition light = { .name = _ ("Light"),
                         .description = _ ("Takes darkness away, and keeps the terrain.") };

  if (model != NULL)
    {
      for (guint i = LW_VOID + 1; i < model->terrains.len; i++)
        {
          const LwTerrain *terrain = &model->terrains.items[i];
          const char *glyph = terrain->glyph != NULL ? terrain->glyph
                                                     : lw_model_token_for (model, (int) i);
          g_autofree char *initial = g_utf8_substring (terrain->def.name, 0, 1);

          add (swatches, LW_INK_TERRAIN, &terrain->def, glyph != NULL ? glyph : initial,
               terrain->color, terrain->background);
        }
      add (swatches, LW_INK_DARKNESS, &darkness, "☾", DARKNESS_COLOR, DARKNESS_BACKGROUND);
      add (swatches, LW_INK_LIGHT, &light, "☼", LIGHT_COLOR, LW_NO_COLOR);
    }
  replace (store, swatches);
}

void
lw_swatches_update_items (GListStore *store, const LwModel *model)
{
  g_autoptr (GPtrArray) swatches = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; model != NULL && i < model->items.len; i++)
    {
      const LwItem *item = &model->items.items[i];

      add (swatches, LW_INK_ITEM, &item->def, item->token, item->color, LW_NO_COLOR);
    }
  replace (store, swatches);
}

void
lw_swatches_update_actors (GListStore *store, const LwModel *model)
{
  g_autoptr (GPtrArray) swatches = g_ptr_array_new_with_free_func (g_object_unref);
  LwDefinition player = { .name = _ ("Player") };

  if (model != NULL)
    {
      add (swatches, LW_INK_PLAYER, &player, model->player.token, model->player.color, LW_NO_COLOR);
      /* Presets are read first, and the designer's own monsters matter more. */
      for (int from_preset = FALSE; from_preset <= TRUE; from_preset++)
        for (guint i = 0; i < model->monsters.len; i++)
          {
            const LwMonster *monster = &model->monsters.items[i];

            if (g_str_has_prefix (monster->def.origin.file, LW_PRESET_PREFIX) == from_preset)
              add (swatches, LW_INK_MONSTER, &monster->def, monster->token, monster->color,
                   LW_NO_COLOR);
          }
    }
  replace (store, swatches);
}
