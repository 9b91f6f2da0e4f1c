#include "core/generate/lw-site.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

int
lw_generate_shortest_side (const LwModel *model)
{
  return model->settings.smallest_room + 2;
}

static gboolean
has_monster_to_draw (const LwModel *model)
{
  for (guint i = 0; i < model->monsters.len; i++)
    if (model->monsters.items[i].weight > 0)
      return TRUE;
  return FALSE;
}

static gboolean
check (const LwModel *model, const LwRecipe *recipe, GError **error)
{
  int shortest = lw_generate_shortest_side (model);

  if (MIN (recipe->width, recipe->height) < shortest)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("A level of %d × %d is too small for a room; each side must be at least %d"),
                 recipe->width, recipe->height, shortest);
  else if (MAX (recipe->width, recipe->height) > LW_MAX_MAP_SIDE)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                 _ ("No side of a level can be longer than the limit of %d"), LW_MAX_MAP_SIDE);
  else if (model->settings.default_stairs < 0)
    g_set_error_literal (
        error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
        _ ("There are no stairs to generate; name their terrain in the setting “default_stairs”"));
  else if (!has_monster_to_draw (model))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("There is no monster to generate; define one with a “weight” above 0"));
  else
    return TRUE;
  return FALSE;
}

static void
choose_terrain (LwSite *site)
{
  const LwSettings *settings = site->settings;
  int passage = settings->default_passage >= 0 ? settings->default_passage
                                               : settings->default_floor;
  const int terrains[] = {
    [LW_USE_WALL] = settings->default_wall,
    [LW_USE_FLOOR] = settings->default_floor,
    [LW_USE_PASSAGE] = passage,
    [LW_USE_DOOR] = settings->default_door >= 0 ? settings->default_door : passage,
  };
  guint16 *cells = site->model->level.cells;

  for (int i = 0; i < site->width * site->height; i++)
    if (site->uses[i] != LW_USE_POOL)
      cells[i] = terrains[site->uses[i]];
  cells[lw_site_index (site, site->stairs)] = settings->default_stairs;
}

static void
build (LwModel *model, const LwRecipe *recipe)
{
  gsize n_cells = (gsize) recipe->width * recipe->height;
  g_autofree guint8 *uses = g_malloc0 (n_cells);
  LwSite site = { model, &model->settings, recipe, recipe->width, recipe->height, uses };
  LwLevel *level = &model->level;

  site.dice = lw_dice_for (lw_dice_for ((LwDice){ lw_hash_text ("generate") }, recipe->seed),
                           recipe->depth);
  level->width = recipe->width;
  level->height = recipe->height;
  level->cells = lw_arena_new (model->arena, guint16, n_cells);
  level->dark = lw_arena_new (model->arena, guint8, n_cells);
  level->seed = recipe->seed;
  level->depth = recipe->depth;
  level->layout = recipe->layout;

  if (recipe->layout == LW_LAYOUT_CAVE)
    lw_site_dig_cave (&site);
  else
    lw_site_dig_rooms (&site);
  lw_site_lay_pools (&site);
  choose_terrain (&site);
  lw_site_populate (&site);
}

LwModel *
lw_generate (LwModel *model, const LwRecipe *recipe, GError **error)
{
  LwModel *generated;

  g_return_val_if_fail (recipe->depth >= 1 && recipe->depth <= LW_MAX_DEPTH, NULL);

  if (!check (model, recipe, error))
    return NULL;

  generated = lw_model_new_borrowing (model);
  build (generated, recipe);
  return generated;
}
