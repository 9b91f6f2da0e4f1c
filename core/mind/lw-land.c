#include "core/mind/lw-land.h"

#include "core/grid/lw-loops.h"
#include "core/model/lw-ways.h"

G_STATIC_ASSERT ((int) LW_BLOCKS_SIGHT == (int) LW_GRID_STOPS_SIGHT
                 && (int) LW_BLOCKS_SHOTS == (int) LW_GRID_STOPS_SHOTS
                 && (int) LW_BLOCKS_CORNERS == (int) LW_GRID_STOPS_CORNERS);

/* In place of a terrain's cost, when that depends on the cell's neighbours. */
#define BY_NEIGHBOURS (-1)

static const guint movement_directions[] = {
  [LW_MOVEMENT_ANY] = LW_ALL_DIRECTIONS,
  [LW_MOVEMENT_STRAIGHT] = LW_STRAIGHT_DIRECTIONS,
  [LW_MOVEMENT_DIAGONAL] = LW_DIAGONAL_DIRECTIONS,
  [LW_MOVEMENT_HORIZONTAL] = LW_HORIZONTAL_DIRECTIONS,
  [LW_MOVEMENT_STATIONARY] = 0,
};

static void
free_mobility (gpointer data)
{
  LwMobility *mobility = data;

  g_free ((gpointer) mobility->legs.costs);
  g_free (mobility->loops);
  g_free (mobility);
}

static void
describe_cell (LwLand *land, LwCell cell)
{
  const LwTerrain *terrain = lw_land_terrain_at (land, cell);
  int index = lw_grid_index (land->grid, cell);
  int flags = terrain->blocks;

  if (land->model->level.dark[cell.y * land->grid->width + cell.x])
    flags |= LW_GRID_DARK;
  if (!(terrain->blocks & LW_BLOCKS_SIGHT) && terrain->flood != LW_FLOOD_NONE)
    flags |= LW_GRID_FLOODED | (terrain->flood == LW_FLOOD_SPREADS ? LW_GRID_FLOODS_ON : 0);
  land->grid->flags[index] = flags;
  land->grid->regions[index] = terrain->region;
}

static void
add_to_palette (GArray *palette, guint8 *listed, int terrain)
{
  if (terrain >= 0 && !listed[terrain])
    {
      listed[terrain] = TRUE;
      g_array_append_val (palette, terrain);
    }
}

static GArray *
find_palette (const LwModel *model)
{
  GArray *palette = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree guint8 *listed = g_malloc0 (model->terrains.len);

  for (int i = 0; i < model->level.width * model->level.height; i++)
    add_to_palette (palette, listed, model->level.cells[i]);

  for (guint i = 0; i < palette->len; i++)
    {
      const LwTerrain *terrain = &model->terrains.items[g_array_index (palette, int, i)];

      for (guint w = 0; w < terrain->ways.len; w++)
        add_to_palette (palette, listed, terrain->ways.items[w].becomes);
      for (guint r = 0; r < terrain->reacts.len; r++)
        add_to_palette (palette, listed, terrain->reacts.items[r].becomes);
      add_to_palette (palette, listed, terrain->decays);
      add_to_palette (palette, listed, terrain->opens);
      add_to_palette (palette, listed, terrain->closes);
    }
  return palette;
}

LwLand *
lw_land_new (const LwModel *model, const guint16 *cells, gboolean caches)
{
  const LwLevel *level = &model->level;
  LwLand *land = g_new0 (LwLand, 1);

  land->model = model;
  land->cells = g_memdup2 (cells, sizeof *cells * level->width * level->height);
  land->grid = lw_grid_new (level->width, level->height, model->settings.diagonals);
  for (LwCell cell = { 0, 0 }; cell.y < level->height; cell.y++)
    for (cell.x = 0; cell.x < level->width; cell.x++)
      describe_cell (land, cell);
  lw_grid_update_exits (land->grid, (LwCell){ 0, 0 }, (LwCell){ level->width, level->height });

  land->palette = find_palette (model);
  for (guint i = 0; i < land->palette->len; i++)
    land->has_containers |= model->terrains.items[g_array_index (land->palette, int, i)].container;
  land->caches = caches;
  land->atlas = lw_atlas_new (land->grid, caches);
  land->mobilities = g_hash_table_new_full (g_bytes_hash, g_bytes_equal,
                                            (GDestroyNotify) g_bytes_unref, free_mobility);
  land->by_monster = g_new0 (LwMobility *, model->monsters.len + 1);
  land->walker = lw_walker_new (land->grid);
  land->seeker = lw_seeker_new (land->grid);
  land->path = lw_cell_array_new ();
  return land;
}

void
lw_land_free (LwLand *land)
{
  g_array_unref (land->path);
  lw_seeker_free (land->seeker);
  lw_walker_free (land->walker);
  lw_atlas_free (land->atlas);
  g_free (land->by_monster);
  g_hash_table_unref (land->mobilities);
  g_array_unref (land->palette);
  lw_grid_free (land->grid);
  g_free (land->cells);
  g_free (land);
}

/* What @terrain costs @body, or BY_NEIGHBOURS. Adds all that the answer rests on to @signature. */
static int
sum_up_terrain (const LwTerrain *terrain, const LwMonster *body, GArray *signature)
{
  int cost = 0;
  gboolean by_neighbours = FALSE;

  for (guint i = 0; i < terrain->ways.len; i++)
    {
      const LwWay *way = &terrain->ways.items[i];

      if (way->beside < 0 && (cost == 0 || way->cost < cost)
          && lw_way_missing_ability (way, body) < 0)
        cost = way->cost;
    }
  g_array_append_val (signature, cost);

  for (guint i = 0; i < terrain->ways.len; i++)
    {
      const LwWay *way = &terrain->ways.items[i];
      int usable = (cost == 0 || way->cost < cost) && lw_way_missing_ability (way, body) < 0;

      g_array_append_val (signature, usable);
      by_neighbours |= usable;
    }
  return by_neighbours ? BY_NEIGHBOURS : cost;
}

static int
cost_by_ways (const LwLand *land, const LwMonster *body, LwCell cell)
{
  const LwWay *way = lw_way_choose (land->model, land->cells, body, cell);

  return way != NULL ? way->cost : 0;
}

static LwMobility *
new_mobility (const LwLand *land, const LwMonster *body, const int *terrain_costs)
{
  const LwGrid *grid = land->grid;
  LwMobility *mobility = g_new0 (LwMobility, 1);
  guint8 *costs = g_malloc0 (grid->size);

  for (LwCell cell = { 0, 0 }; cell.y < grid->height; cell.y++)
    for (cell.x = 0; cell.x < grid->width; cell.x++)
      {
        int cost = terrain_costs[land->cells[cell.y * grid->width + cell.x]];

        costs[lw_grid_index (grid, cell)] = cost == BY_NEIGHBOURS ? cost_by_ways (land, body, cell)
                                                                  : cost;
      }
  mobility->legs = (LwLegs){ costs, movement_directions[body->movement] };
  mobility->body = body;
  mobility->number = (int) g_hash_table_size (land->mobilities);
  return mobility;
}

static LwMobility *
find_mobility (LwLand *land, const LwMonster *body)
{
  g_autoptr (GArray) signature = g_array_new (FALSE, FALSE, sizeof (int));
  g_autofree int *terrain_costs = g_new0 (int, land->model->terrains.len);
  g_autoptr (GBytes) key = NULL;
  LwMobility *mobility;

  g_array_append_val (signature, body->movement);
  for (guint i = 0; i < land->palette->len; i++)
    {
      int terrain = g_array_index (land->palette, int, i);

      terrain_costs[terrain] = sum_up_terrain (&land->model->terrains.items[terrain], body,
                                               signature);
    }

  key = g_bytes_new (signature->data, signature->len * sizeof (int));
  mobility = g_hash_table_lookup (land->mobilities, key);
  if (mobility == NULL)
    {
      mobility = new_mobility (land, body, terrain_costs);
      g_hash_table_insert (land->mobilities, g_steal_pointer (&key), mobility);
    }
  return mobility;
}

const LwMobility *
lw_land_get_mobility (LwLand *land, const LwPlacement *placement)
{
  LwMobility **known = &land->by_monster[placement->monster + 1];

  if (*known == NULL)
    *known = find_mobility (land, lw_model_body (land->model, placement));
  return *known;
}

gboolean
lw_land_is_on_loop (LwLand *land, const LwMobility *mobility, LwCell cell)
{
  if (mobility->loops == NULL)
    ((LwMobility *) mobility)->loops = lw_find_loops (land->grid, &mobility->legs);
  return mobility->loops[lw_grid_index (land->grid, cell)];
}

/* A way may depend on what is beside its cell, so the neighbours' costs can change too. Most
 * changes leave most costs alone, and those fields stay good. */
static void
update_costs_around (LwLand *land, LwMobility *mobility, LwCell center, int reach,
                     gboolean exits_changed)
{
  guint8 *costs = (guint8 *) mobility->legs.costs;

  mobility->revision += exits_changed;
  for (LwCell cell = { 0, center.y - reach }; cell.y <= center.y + reach; cell.y++)
    for (cell.x = center.x - reach; cell.x <= center.x + reach; cell.x++)
      {
        guint8 *cost = &costs[lw_grid_index (land->grid, cell)];
        int before = *cost;

        *cost = cost_by_ways (land, mobility->body, cell);
        mobility->revision += *cost != before;
        if ((*cost == 0) != (before == 0))
          g_clear_pointer (&mobility->loops, g_free);
      }
}

void
lw_land_set_terrain (LwLand *land, LwCell cell, int terrain)
{
  int index = cell.y * land->grid->width + cell.x;
  const LwTerrain *before = lw_land_terrain_at (land, cell);
  gboolean exits_changed;
  int reach;
  GHashTableIter iter;
  gpointer mobility;

  /* By name, so that defining one more terrain leaves the hash alone. */
  land->hash ^= lw_hash_mix (lw_hash_text (lw_land_terrain_at (land, cell)->def.name), index);
  land->cells[index] = terrain;
  land->hash ^= lw_hash_mix (lw_hash_text (lw_land_terrain_at (land, cell)->def.name), index);

  lw_walker_forget (land->walker);
  describe_cell (land, cell);
  reach = before->tags.len > 0 || lw_land_terrain_at (land, cell)->tags.len > 0;
  exits_changed = lw_grid_update_exits (land->grid, (LwCell){ cell.x - 1, cell.y - 1 },
                                        (LwCell){ cell.x + 1, cell.y + 1 });
  g_hash_table_iter_init (&iter, land->mobilities);
  while (g_hash_table_iter_next (&iter, NULL, &mobility))
    update_costs_around (land, mobility, cell, reach, exits_changed);
}
