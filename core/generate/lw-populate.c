/* Who and what stands on a generated level. What finds no cell is left out. */
#include "core/generate/lw-site.h"
#include "core/model/lw-schema.h"
#include "core/model/lw-ways.h"

/* Monsters start farther than this from the player, where there is room. */
#define HEAD_START 4

typedef struct
{
  LwSite *site;
  GArray *free; /* the cells that hold nothing yet */
  GArray *actors;
  GArray *items;
} Census;

/* For an item when @body is NULL. */
static gboolean
suits (const LwSite *site, LwCell cell, const LwMonster *body, int least_distance)
{
  const LwModel *model = site->model;
  const LwTerrain *terrain = &model->terrains.items[model->level.cells[lw_site_index (site, cell)]];

  if (body == NULL)
    return lw_site_use (site, cell) == LW_USE_FLOOR;
  return lw_cell_distance (cell, site->start) > least_distance
         && lw_way_choose (model, model->level.cells, body, cell) != NULL
         && (!lw_dice_spec_can_hurt (&terrain->damage)
             || lw_monster_has_any (body, &terrain->spares));
}

/* Draws free cells without repeats until one suits. */
static LwCell
take_cell (Census *census, const LwMonster *body, int least_distance)
{
  LwCell *cells = lw_cells_of (census->free).items;

  for (int left = (int) census->free->len; left > 0; left--)
    {
      int pick = lw_site_roll (census->site, 0, left - 1);
      LwCell cell = cells[pick];

      if (suits (census->site, cell, body, least_distance))
        {
          g_array_remove_index_fast (census->free, pick);
          return cell;
        }
      cells[pick] = cells[left - 1];
      cells[left - 1] = cell;
    }
  return least_distance > 0 ? take_cell (census, body, 0) : LW_NO_CELL;
}

static LwPlacement
place (const LwModel *model, const LwMonster *body, const char *id, LwCell at)
{
  LwPlacement placement = *(const LwPlacement *) lw_placement_schema.defaults;

  placement.origin.file = "";
  placement.id = lw_arena_strdup (model->arena, id);
  placement.at = at;
  placement.mind = body->mind >= 0 ? body->mind : model->settings.default_mind;
  placement.hp = placement.max_hp = body->hp;
  return placement;
}

static gboolean
add_monster (Census *census, int monster)
{
  const LwModel *model = census->site->model;
  const LwMonster *body = &model->monsters.items[monster];
  LwCell at = census->actors->len <= LW_MAX_ACTORS ? take_cell (census, body, HEAD_START)
                                                   : LW_NO_CELL;
  g_autofree char *id = g_strdup_printf (
      "%c%u", g_ascii_isalpha (*body->token) ? g_ascii_tolower (*body->token) : 'm',
      census->actors->len);
  LwPlacement placement = place (model, body, id, at);

  placement.monster = monster;
  if (lw_cell_is_set (at))
    g_array_append_val (census->actors, placement);
  return lw_cell_is_set (at);
}

static int
weight_here (const LwSite *site, guint monster)
{
  const LwMonster *body = &site->model->monsters.items[monster];

  return site->recipe->depth >= body->from_depth ? body->weight : 0;
}

/* A monster that finds no cell is not drawn again. */
static void
draw_monsters (Census *census, gint64 count)
{
  const LwModel *model = census->site->model;
  g_autofree int *weights = g_new0 (int, model->monsters.len);
  guint64 total = 0;

  for (guint i = 0; i < model->monsters.len; i++)
    total += weights[i] = model->monsters.items[i].unique ? 0 : weight_here (census->site, i);

  while (count > 0 && total > 0)
    {
      guint64 high = lw_dice_next (&census->site->dice);
      guint64 roll = (high << 32 | lw_dice_next (&census->site->dice)) % total;
      int monster = 0;

      for (; roll >= (guint64) weights[monster]; monster++)
        roll -= weights[monster];
      if (add_monster (census, monster))
        count--;
      else
        {
          total -= weights[monster];
          weights[monster] = 0;
        }
    }
}

static void
add_items (Census *census, int item)
{
  LwSite *site = census->site;
  const LwItem *kind = &site->model->items.items[item];
  int count = kind->spawns + kind->spawns_per_depth * site->recipe->depth;

  if (kind->on_request && (site->recipe->requested == NULL || !site->recipe->requested[item]))
    return;

  for (count += lw_site_roll (site, 0, kind->spawns_extra);
       count > 0 && census->items->len < LW_MAX_PLACED_ITEMS; count--)
    {
      LwPlacedItem placed = { { .file = "" }, item, take_cell (census, NULL, 0) };

      if (!lw_cell_is_set (placed.at))
        return;
      g_array_append_val (census->items, placed);
    }
}

static GArray *
list_free_cells (const LwSite *site)
{
  GArray *cells = lw_cell_array_new ();

  for (LwCell cell = { 1, 1 }; cell.y < site->height - 1; cell.y++)
    for (cell.x = 1; cell.x < site->width - 1; cell.x++)
      if ((lw_site_use (site, cell) == LW_USE_FLOOR || lw_site_use (site, cell) == LW_USE_POOL)
          && !lw_cell_equal (cell, site->start) && !lw_cell_equal (cell, site->stairs))
        g_array_append_val (cells, cell);
  return cells;
}

void
lw_site_populate (LwSite *site)
{
  LwModel *model = site->model;
  const LwSettings *settings = site->settings;
  g_autoptr (GArray) cells = list_free_cells (site);
  g_autoptr (GArray) actors = g_array_new (FALSE, FALSE, sizeof (LwPlacement));
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (LwPlacedItem));
  Census census = { site, cells, actors, items };
  LwPlacement player = place (model, &model->player, "player", site->start);

  player.faction = LW_FACTION_PLAYER;
  g_array_append_val (actors, player);
  draw_monsters (
      &census, settings->spawns + (gint64) settings->spawns_per_depth * site->recipe->depth
                   + (settings->cells_per_spawn > 0 ? cells->len / settings->cells_per_spawn : 0));
  for (guint i = 0; i < model->monsters.len; i++)
    if (model->monsters.items[i].unique && weight_here (site, i) > 0)
      add_monster (&census, (int) i);
  for (guint i = 0; i < model->items.len; i++)
    add_items (&census, (int) i);

  model->level.actors.len = actors->len;
  model->level.actors.items = lw_arena_copy (model->arena, actors->data, actors->len,
                                             sizeof (LwPlacement));
  model->level.items.len = items->len;
  model->level.items.items = lw_arena_copy (model->arena, items->data, items->len,
                                            sizeof (LwPlacedItem));
}
