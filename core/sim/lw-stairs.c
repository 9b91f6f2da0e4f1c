#include "core/sim/lw-stairs.h"

#include "core/format/lw-load.h"
#include "core/generate/lw-generate.h"

LwStairsLead
lw_stairs_lead (const LwModel *model, int depth)
{
  if (model->next_file != NULL)
    return LW_STAIRS_TO_NEXT_DEPTH;
  if (model->level.depth == 0 && model->settings.stairs_lead_to != LW_STAIRS_TO_NEXT_DEPTH)
    return model->settings.stairs_lead_to;
  return depth < model->settings.last_depth ? LW_STAIRS_TO_NEXT_DEPTH : LW_STAIRS_TO_VICTORY;
}

/* A generated level is followed by one like it. One drawn by hand may be any size at all. */
static LwModel *
generate_below (LwModel *model, int depth, gint64 seed)
{
  const LwLevel *level = &model->level;
  gboolean keeps_size = level->depth > 0
                        && MIN (level->width, level->height) >= lw_generate_shortest_side (model);
  g_autofree gboolean *requested = g_new0 (gboolean, model->items.len);
  LwRecipe recipe = {
    .width = keeps_size ? level->width : LW_RECIPE_WIDTH,
    .height = keeps_size ? level->height : LW_RECIPE_HEIGHT,
    .seed = seed,
    .depth = depth + 1,
    .layout = level->layout,
    .requested = requested,
  };

  for (guint i = 0; i < level->items.len; i++)
    requested[level->items.items[i].item] = TRUE;
  return lw_generate (model, &recipe, NULL);
}

LwModel *
lw_stairs_follow (LwModel *model, int depth, gint64 seed)
{
  g_autoptr (LwModel) below = model->next_file != NULL ? lw_load_next (model)
                                                       : generate_below (model, depth, seed);
  LwPlacement *player;

  if (below == NULL || !lw_model_has_map (below))
    return NULL;

  /* Nobody else has seen this model yet. Going down must not cost the player hit points. */
  player = &below->level.actors.items[LW_PLAYER];
  player->max_hp = MAX (player->max_hp, model->level.actors.items[LW_PLAYER].max_hp);
  return lw_cell_is_set (player->at) ? g_steal_pointer (&below) : NULL;
}
