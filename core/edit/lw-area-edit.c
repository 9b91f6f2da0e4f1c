#include "core/edit/lw-area-edit.h"

#include "core/base/lw-limits.h"
#include "core/edit/lw-level-private.h"
#include "core/edit/lw-map-edit.h"

#include <glib/gi18n.h>

static GArray *
list_bare_dabs (const LwModel *model, const GArray *cells)
{
  GArray *dabs = g_array_sized_new (FALSE, FALSE, sizeof (LwDab), cells->len);

  for (guint i = 0; i < cells->len; i++)
    g_array_append_vals (
        dabs, &(LwDab){ g_array_index (cells, LwCell, i), model->settings.default_floor, FALSE },
        1);
  return dabs;
}

GArray *
lw_area_list_dabs (const LwModel *model, const LwArea *area, LwTransform transform)
{
  g_autoptr (GArray) cells = lw_area_list (area);
  GArray *dabs = list_bare_dabs (model, cells);

  for (guint i = 0; i < cells->len; i++)
    {
      LwCell cell = g_array_index (cells, LwCell, i);
      int index = cell.y * model->level.width + cell.x;

      g_array_append_vals (dabs,
                           &(LwDab){ lw_transform_apply (transform, cell),
                                     model->level.cells[index], model->level.dark[index] },
                           1);
    }
  return dabs;
}

static gboolean
check_landing (const LwModel *model, const LwArea *area, LwTransform transform, GError **error)
{
  const LwLevel *level = &model->level;

  if (!lw_cell_within (lw_transform_apply (transform, area->low), level->width, level->height)
      || !lw_cell_within (lw_transform_apply (transform, area->high), level->width, level->height))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                           _ ("The selection would not fit on the map. Resize the map first."));
      return FALSE;
    }
  for (guint i = 0; i < level->actors.len; i++)
    {
      LwCell from = level->actors.items[i].at, to = lw_transform_apply (transform, from);

      if (lw_area_holds (area, from) && !lw_area_holds (area, to)
          && !lw_level_check_free (model, to, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
change_area (LwProject *project, const LwModel *model, LwRelocation relocation, const GArray *dabs,
             LwLosses *losses, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);

  relocation.size = (LwCell){ model->level.width, model->level.height };
  *losses = lw_relocate (edit, model, &relocation);
  return lw_map_edit_paint (edit, model, (const LwDab *) dabs->data, dabs->len, error)
         && lw_yaml_edit_commit (
             edit, relocation.clears ? _ ("Delete Selection") : _ ("Move Selection"), error);
}

gboolean
lw_level_transform (LwProject *project, const LwModel *model, const LwArea *area,
                    LwTransform transform, LwLosses *losses, GError **error)
{
  g_autoptr (GArray) dabs = lw_area_list_dabs (model, area, transform);

  return check_landing (model, area, transform, error)
         && change_area (project, model, (LwRelocation){ area, FALSE, transform }, dabs, losses,
                         error);
}

gboolean
lw_level_clear (LwProject *project, const LwModel *model, const LwArea *area, LwLosses *losses,
                GError **error)
{
  g_autoptr (GArray) cells = lw_area_list (area);
  g_autoptr (GArray) dabs = list_bare_dabs (model, cells);

  return change_area (project, model, (LwRelocation){ area, TRUE }, dabs, losses, error);
}

static LwLosses
relocate_all (LwYamlEdit *edit, const LwModel *model, LwCell size, LwCell shift)
{
  g_autoptr (LwArea) all = lw_area_new_full (model->level.width, model->level.height);

  return lw_relocate (edit, model, &(LwRelocation){ all, FALSE, lw_transform_shift (shift), size });
}

LwLosses
lw_level_foresee_resize (const LwModel *model, LwCell size, LwCell shift)
{
  return relocate_all (NULL, model, size, shift);
}

gboolean
lw_level_resize (LwProject *project, const LwModel *model, LwCell size, LwCell shift,
                 LwLosses *losses, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);

  if (MIN (size.x, size.y) < 1 || MAX (size.x, size.y) > LW_MAX_MAP_SIDE)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   ngettext ("Each side of a map must be from 1 to %d cell long",
                             "Each side of a map must be from 1 to %d cells long", LW_MAX_MAP_SIDE),
                   LW_MAX_MAP_SIDE);
      return FALSE;
    }
  *losses = relocate_all (edit, model, size, shift);
  return lw_map_edit_resize (edit, model, size, shift, error)
         && lw_yaml_edit_commit (edit, _ ("Resize Map"), error);
}
