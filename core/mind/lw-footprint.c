#include "core/mind/lw-footprint.h"

void
lw_footprint_list (const LwGrid *grid, const LwSpell *spell, LwCell caster, LwCell target,
                   GArray *cells)
{
  if (spell->footprint == LW_FOOTPRINT_BLAST)
    lw_grid_list_blast (grid, target, spell->radius, cells);
  else if (spell->footprint == LW_FOOTPRINT_LINE)
    lw_grid_list_beam (grid, caster, target, cells);
  else
    g_array_append_val (cells, target);
}

gboolean
lw_footprint_may_cover (const LwGrid *grid, const LwSpell *spell, LwCell caster, LwCell target,
                        LwCell cell)
{
  g_autoptr (GArray) cells = NULL;

  if (spell->footprint == LW_FOOTPRINT_UNKNOWN)
    return TRUE;
  if (lw_grid_blast_covers (
          grid, target,
          spell->spread + (spell->footprint == LW_FOOTPRINT_BLAST ? spell->radius : 0), cell))
    return TRUE;
  if (spell->footprint != LW_FOOTPRINT_LINE)
    return FALSE;

  cells = lw_cell_array_new ();
  lw_grid_list_beam (grid, caster, target, cells);
  for (guint i = 0; i < cells->len; i++)
    if (lw_cell_equal (g_array_index (cells, LwCell, i), cell))
      return TRUE;
  return FALSE;
}
