#include "core/model/lw-ways.h"

gboolean
lw_indexes_contain (const LwIndexes *list, int index)
{
  for (guint i = 0; i < list->len; i++)
    if (list->items[i] == index)
      return TRUE;
  return FALSE;
}

gboolean
lw_monster_has_ability (const LwMonster *body, int ability)
{
  return (ability == LW_WORD_WALK && body->walks) || lw_indexes_contain (&body->abilities, ability);
}

gboolean
lw_monster_has_any (const LwMonster *body, const LwIndexes *abilities)
{
  for (guint i = 0; i < abilities->len; i++)
    if (lw_monster_has_ability (body, abilities->items[i]))
      return TRUE;
  return FALSE;
}

gboolean
lw_terrain_conceals (const LwTerrain *terrain, const LwMonster *body)
{
  return (terrain->container && terrain->closes < 0)
         || lw_monster_has_any (body, &terrain->conceals);
}

int
lw_terrain_reaction (const LwTerrain *terrain, int effect)
{
  for (guint i = 0; i < terrain->reacts.len; i++)
    if (terrain->reacts.items[i].effect == effect)
      return terrain->reacts.items[i].becomes;
  return -1;
}

int
lw_way_missing_ability (const LwWay *way, const LwMonster *body)
{
  for (guint i = 0; i < way->needs.len; i++)
    if (!lw_monster_has_ability (body, way->needs.items[i]))
      return way->needs.items[i];
  return -1;
}

static const LwTerrain *
terrain_at (const LwModel *model, const guint16 *cells, LwCell at)
{
  gboolean on_map = lw_cell_within (at, model->level.width, model->level.height);

  return &model->terrains.items[on_map ? cells[at.y * model->level.width + at.x] : LW_VOID];
}

static gboolean
is_beside (const LwModel *model, const guint16 *cells, LwCell at, int tag)
{
  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    if (lw_indexes_contain (
            &terrain_at (model, cells, lw_cell_add (at, lw_direction_steps[d]))->tags, tag))
      return TRUE;
  return FALSE;
}

const LwWay *
lw_way_choose (const LwModel *model, const guint16 *cells, const LwMonster *body, LwCell at)
{
  const LwTerrain *terrain = terrain_at (model, cells, at);
  const LwWay *best = NULL;

  for (guint i = 0; i < terrain->ways.len; i++)
    {
      const LwWay *way = &terrain->ways.items[i];

      if ((best == NULL || way->cost < best->cost) && lw_way_missing_ability (way, body) < 0
          && (way->beside < 0 || is_beside (model, cells, at, way->beside)))
        best = way;
    }
  return best;
}
