#include "core/lab/lw-inspect.h"

void
lw_inspection_report (const LwInspection *inspection, LwDetectorId id, const char *subject,
                      const char *detail, int actor, LwCell at)
{
  lw_totals_add (inspection->found,
                 &(LwTotal){ LW_TABLE_FINDINGS,
                             { lw_detector_infos[id].name, subject, "", detail },
                             LW_NO_CELL,
                             .witness = { .actor = inspection->model->level.actors.items[actor].id,
                                          .at = at } });
}

gboolean
lw_inspection_can_strike (const LwInspection *inspection, LwLand *land, LwCell from, LwCell cell)
{
  const LwModel *model = inspection->model;
  const LwMobility *mobility = lw_land_get_mobility (land, &model->level.actors.items[LW_PLAYER]);

  return lw_cell_distance (from, cell) == 1 && !lw_grid_across_corner (land->grid, from, cell)
         && (!model->settings.strikes_need_footing || model->settings.auto_attack
             || lw_land_cost (land, mobility, cell) != 0);
}

gboolean
lw_inspection_can_shoot (const LwInspection *inspection, LwLand *land, LwCell from, LwCell cell)
{
  return lw_cell_distance (from, cell) <= inspection->range
         && lw_grid_shot_is_clear (land->grid, from, cell);
}

static int
find_range (const LwModel *model)
{
  int range = model->player.launcher ? model->settings.shot_range : 0;

  for (guint i = 0; i < model->player.spells.len; i++)
    {
      const LwSpell *spell = &model->spells.items[model->player.spells.items[i]];

      if (spell->cost <= model->player.magic && lw_dice_spec_can_hurt (&spell->damage))
        range = MAX (range, spell->range);
    }
  return range;
}

static void
copy_rows (const LwTotals *found, LwTable table, gint64 first_seed, gint64 count, LwTotals *totals)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (found, table);

  for (guint i = 0; i < rows->len; i++)
    {
      LwTotal row = *(const LwTotal *) rows->pdata[i];

      row.count = count;
      row.witness.seed = first_seed;
      lw_totals_add (totals, &row);
    }
}

void
lw_inspect_level (LwModel *model, gint64 first_seed, gint64 last_seed, LwTotals *totals,
                  GCancellable *cancellable)
{
  g_autoptr (LwLand) land = lw_land_new (model, model->level.cells, TRUE);
  g_autofree guint8 *reached = g_malloc0 (land->grid->size);
  g_autoptr (LwTotals) found = lw_totals_new ();
  LwInspection inspection = { model, land, reached, find_range (model), found, cancellable };

  if (!lw_cell_is_set (model->level.actors.items[LW_PLAYER].at) || last_seed < first_seed)
    return;

  lw_inspect_reach (&inspection);
  lw_inspect_free_kills (&inspection);
  copy_rows (found, LW_TABLE_FINDINGS, first_seed, last_seed - first_seed + 1, totals);
  copy_rows (found, LW_TABLE_FREE_KILLS, first_seed, 1, totals);
}
