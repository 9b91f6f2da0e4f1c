/* Stairs, items and monsters that the player cannot get to. */
#include "core/lab/lw-inspect.h"
#include "core/model/lw-ways.h"
#include "core/sim/lw-stairs.h"
#include "core/study/lw-access.h"

/* What is known of a cell, for one way of getting about. */
enum
{
  UNSEEN,
  OUT_OF_REACH,
  IN_REACH,
};

static gboolean
admits_player (const LwModel *model, int terrain)
{
  return terrain >= 0
         && lw_access_judge (&model->terrains.items[terrain], &model->player).way != NULL;
}

/* By opening it, or with a spell, as cold makes a path over water. */
static gboolean
player_can_clear (const LwModel *model, const LwTerrain *terrain)
{
  for (guint i = 0; i < model->player.spells.len; i++)
    {
      const LwSpell *spell = &model->spells.items[model->player.spells.items[i]];

      if (spell->cost <= model->player.magic
          && admits_player (model, lw_terrain_reaction (terrain, spell->effect)))
        return TRUE;
    }
  return admits_player (model, terrain->opens);
}

/* Marks all that @placement can walk to in @marks, and lists it. */
static GArray *
flood (const LwInspection *inspection, const LwPlacement *placement, guint8 *marks)
{
  const LwModel *model = inspection->model;
  LwLand *land = inspection->land;
  const LwMobility *mobility = lw_land_get_mobility (land, placement);
  gboolean is_player = placement->faction == LW_FACTION_PLAYER;
  gboolean leaves_by_stairs = is_player
                              && lw_stairs_lead (model, lw_stairs_depth_of (model, 0))
                                     != LW_STAIRS_TO_NOWHERE;
  GArray *cells = g_array_append_val (lw_cell_array_new (), placement->at);

  marks[lw_grid_index (land->grid, placement->at)] = TRUE;
  for (guint i = 0; i < cells->len; i++)
    {
      LwCell cell = g_array_index (cells, LwCell, i);
      guint exits = land->grid->exits[lw_grid_index (land->grid, cell)] & mobility->legs.directions;

      if (i > 0 && leaves_by_stairs && lw_land_terrain_at (land, cell)->stairs)
        continue;
      for (int d = 0; d < LW_N_DIRECTIONS; d++)
        {
          LwCell next = lw_cell_add (cell, lw_direction_steps[d]);

          if ((exits & 1 << d) && lw_grid_contains (land->grid, next)
              && !marks[lw_grid_index (land->grid, next)]
              && (lw_land_cost (land, mobility, next) != 0
                  || (is_player && player_can_clear (model, lw_land_terrain_at (land, next)))))
            {
              marks[lw_grid_index (land->grid, next)] = TRUE;
              g_array_append_val (cells, next);
            }
        }
    }
  return cells;
}

static gboolean
is_reached (const LwInspection *inspection, LwCell cell)
{
  return lw_grid_contains (inspection->land->grid, cell)
         && inspection->reached[lw_grid_index (inspection->land->grid, cell)];
}

static gboolean
can_be_attacked (const LwInspection *inspection, LwCell cell)
{
  int range = MAX (inspection->range, 1);
  const LwGrid *grid = inspection->land->grid;

  for (LwCell from = { 0, MAX (cell.y - range, 0) };
       from.y <= MIN (cell.y + range, grid->height - 1); from.y++)
    for (from.x = MAX (cell.x - range, 0); from.x <= MIN (cell.x + range, grid->width - 1);
         from.x++)
      if (is_reached (inspection, from)
          && (lw_inspection_can_strike (inspection, inspection->land, from, cell)
              || lw_inspection_can_shoot (inspection, inspection->land, from, cell)))
        return TRUE;
  return FALSE;
}

/* @marks is shared by all who move alike, so that no region is judged twice. */
static gboolean
can_be_met (const LwInspection *inspection, const LwPlacement *placement, guint8 *marks)
{
  const LwGrid *grid = inspection->land->grid;

  if (marks[lw_grid_index (grid, placement->at)] == UNSEEN)
    {
      g_autoptr (GArray) region = flood (inspection, placement, marks);
      LwCells cells = lw_cells_of (region);
      gboolean met = FALSE;

      for (guint i = 0; i < cells.len && !met; i++)
        met = can_be_attacked (inspection, cells.items[i]);
      for (guint i = 0; i < cells.len; i++)
        marks[lw_grid_index (grid, cells.items[i])] = met ? IN_REACH : OUT_OF_REACH;
    }
  return marks[lw_grid_index (grid, placement->at)] == IN_REACH;
}

static void
inspect_monsters (const LwInspection *inspection)
{
  const LwModel *model = inspection->model;
  g_autoptr (GHashTable) marks = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (int i = LW_PLAYER + 1; i < (int) model->level.actors.len; i++)
    {
      const LwPlacement *placement = &model->level.actors.items[i];
      gpointer mobility = (gpointer) lw_land_get_mobility (inspection->land, placement);

      if (placement->faction != LW_FACTION_MONSTER || is_reached (inspection, placement->at))
        continue;
      if (!g_hash_table_contains (marks, mobility))
        g_hash_table_insert (marks, mobility, g_malloc0 (inspection->land->grid->size));
      if (!can_be_met (inspection, placement, g_hash_table_lookup (marks, mobility)))
        lw_inspection_report (inspection, LW_DETECTOR_UNREACHABLE,
                              lw_model_body (model, placement)->def.name, "monster", i,
                              placement->at);
    }
}

static void
inspect_stairs (const LwInspection *inspection)
{
  const LwLand *land = inspection->land;
  LwCell stairs = LW_NO_CELL;

  for (LwCell cell = { 0, 0 }; cell.y < land->grid->height; cell.y++)
    for (cell.x = 0; cell.x < land->grid->width; cell.x++)
      if (lw_land_terrain_at (land, cell)->stairs)
        {
          if (is_reached (inspection, cell))
            return;
          stairs = cell;
        }
  if (lw_cell_is_set (stairs))
    lw_inspection_report (inspection, LW_DETECTOR_UNREACHABLE,
                          lw_land_terrain_at (land, stairs)->def.name, "stairs", LW_PLAYER, stairs);
}

void
lw_inspect_reach (LwInspection *inspection)
{
  const LwModel *model = inspection->model;

  g_array_unref (flood (inspection, &model->level.actors.items[LW_PLAYER], inspection->reached));
  inspect_stairs (inspection);
  inspect_monsters (inspection);
  for (guint i = 0; i < model->level.items.len; i++)
    {
      const LwPlacedItem *item = &model->level.items.items[i];

      if (!is_reached (inspection, item->at))
        lw_inspection_report (inspection, LW_DETECTOR_UNREACHABLE,
                              model->items.items[item->item].def.name, "item", LW_PLAYER, item->at);
    }
}
