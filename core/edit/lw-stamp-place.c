/* Puts a stamp on a level. */
#include "core/edit/lw-stamp.h"

#include "core/base/lw-limits.h"
#include "core/edit/lw-area-edit.h"
#include "core/edit/lw-level-private.h"
#include "core/edit/lw-map-edit.h"

#include <glib/gi18n.h>

GArray *
lw_stamp_list_dabs (const LwStamp *stamp, const LwModel *model, LwCell corner)
{
  GArray *dabs = g_array_new (FALSE, FALSE, sizeof (LwDab));
  g_autofree int *terrains = lw_stamp_find_terrains (stamp, model);

  for (int i = 0; i < stamp->width * stamp->height; i++)
    if (stamp->cells[i] != 0)
      g_array_append_vals (dabs,
                           &(LwDab){ { corner.x + i % stamp->width, corner.y + i / stamp->width },
                                     terrains[stamp->cells[i]],
                                     stamp->dark[i] },
                           1);
  return dabs;
}

static guint8 *
mark_taken (const LwLevel *level)
{
  guint8 *taken = g_new0 (guint8, (gsize) level->width * level->height);

  for (guint i = 0; i < level->actors.len; i++)
    if (lw_cell_is_set (level->actors.items[i].at))
      taken[level->actors.items[i].at.y * level->width + level->actors.items[i].at.x] |=
          1 << (i == LW_PLAYER ? LW_FIGURE_PLAYER : LW_FIGURE_MONSTER);
  for (guint i = 0; i < level->items.len; i++)
    taken[level->items.items[i].at.y * level->width + level->items.items[i].at.x] |=
        1 << LW_FIGURE_ITEM;
  return taken;
}

/* The player goes first, so that a monster can have the cell that they leave. */
static guint
place_player (LwYamlEdit *edit, const LwLevel *level, const LwStamp *stamp, LwCell corner,
              guint8 *taken)
{
  LwCell from = level->actors.items[LW_PLAYER].at;

  for (guint i = 0; i < stamp->figures->len; i++)
    if (g_array_index (stamp->figures, LwFigure, i).kind == LW_FIGURE_PLAYER)
      {
        LwCell to = lw_cell_add (g_array_index (stamp->figures, LwFigure, i).at, corner);
        g_autofree char *text = g_strdup_printf ("[%d, %d]", to.x, to.y);

        if (!lw_cell_within (to, level->width, level->height)
            || taken[to.y * level->width + to.x] & 1 << LW_FIGURE_MONSTER)
          return 1;
        if (lw_cell_is_set (from))
          taken[from.y * level->width + from.x] &= ~(1 << LW_FIGURE_PLAYER);
        taken[to.y * level->width + to.x] |= 1 << LW_FIGURE_PLAYER;
        lw_yaml_edit_set (edit, "player/at", text);
        break;
      }
  return 0;
}

static char *
write_monster (const LwModel *model, LwFigure figure, int monster, LwCell corner, GHashTable *ids)
{
  char *id = figure.id != NULL && !g_hash_table_contains (ids, figure.id)
                 ? g_strdup (figure.id)
                 : lw_level_make_up_id (ids, &model->monsters.items[monster]);

  g_hash_table_add (ids, id);
  figure.id = id;
  if (figure.mind != NULL && lw_model_find (model, LW_KIND_RULE_SET, figure.mind) < 0)
    figure.mind = NULL;
  return lw_figure_to_yaml (&figure, corner, &model->level);
}

static guint
place_figures (LwYamlEdit *edit, const LwModel *model, const LwStamp *stamp, LwFigureKind kind,
               LwCell corner, guint8 *taken)
{
  const LwLevel *level = &model->level;
  gboolean is_item = kind == LW_FIGURE_ITEM;
  guint rivals = 1 << kind | (is_item ? 0 : 1 << LW_FIGURE_PLAYER);
  guint room = is_item ? LW_MAX_PLACED_ITEMS - level->items.len
                       : LW_MAX_ACTORS + 1 - level->actors.len;
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) ids = lw_level_list_ids (model);
  guint n_wanted = 0;

  for (guint i = 0; i < stamp->figures->len; i++)
    {
      const LwFigure *figure = &g_array_index (stamp->figures, LwFigure, i);
      LwCell at = lw_cell_add (figure->at, corner);
      int index;

      if (figure->kind != kind)
        continue;
      n_wanted++;
      index = lw_model_find (model, is_item ? LW_KIND_ITEM : LW_KIND_MONSTER, figure->name);
      if (index < 0 || entries->len == room || !lw_cell_within (at, level->width, level->height)
          || taken[at.y * level->width + at.x] & rivals)
        continue;
      taken[at.y * level->width + at.x] |= is_item ? 0 : 1 << kind;
      g_ptr_array_add (entries, is_item ? lw_figure_to_yaml (figure, corner, level)
                                        : write_monster (model, *figure, index, corner, ids));
    }
  lw_yaml_edit_append_all (edit, is_item ? "items" : "actors", (const char *const *) entries->pdata,
                           entries->len);
  return n_wanted - entries->len;
}

gboolean
lw_level_stamp (LwProject *project, const LwModel *model, const LwStamp *stamp, LwCell corner,
                guint *n_left_out, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, model->file);
  g_autoptr (GArray) dabs = lw_stamp_list_dabs (stamp, model, corner);
  g_autofree guint8 *taken = mark_taken (&model->level);

  *n_left_out = place_player (edit, &model->level, stamp, corner, taken);
  *n_left_out += place_figures (edit, model, stamp, LW_FIGURE_MONSTER, corner, taken);
  *n_left_out += place_figures (edit, model, stamp, LW_FIGURE_ITEM, corner, taken);
  return lw_map_edit_paint (edit, model, (const LwDab *) dabs->data, dabs->len, error)
         && lw_yaml_edit_commit (edit, _ ("Stamp"), error);
}

static gboolean
reload (LwProject *project, const char *file, LwModel **model, GError **error)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();

  g_clear_pointer (model, lw_model_unref);
  *model = lw_project_load (project, file, diagnostics);
  if (*model == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         lw_diagnostics_get (diagnostics, 0)->message);
  return *model != NULL;
}

/* Holes become void, but for the far corner, without which the map would be smaller. */
static gboolean
open_holes (LwProject *project, const LwModel *model, const LwStamp *stamp, GError **error)
{
  g_autoptr (GArray) dabs = g_array_new (FALSE, FALSE, sizeof (LwDab));
  g_autoptr (GError) refusal = NULL;

  for (int i = 0; i < stamp->width * stamp->height; i++)
    if (stamp->cells[i] == 0)
      g_array_append_vals (dabs, &(LwDab){ { i % stamp->width, i / stamp->width }, LW_VOID, -1 },
                           1);
  return lw_level_paint (project, model, (const LwDab *) dabs->data, dabs->len, &refusal)
         || lw_level_paint (project, model, (const LwDab *) dabs->data, MAX (dabs->len, 1) - 1,
                            error);
}

/* Gives a level that has no player one, on its first free cell of floor. */
static gboolean
seat_player (LwProject *project, const LwModel *model, GError **error)
{
  const LwLevel *level = &model->level;

  for (int i = 0;
       !lw_cell_is_set (level->actors.items[LW_PLAYER].at) && i < level->width * level->height; i++)
    {
      LwCell cell = { i % level->width, i / level->width };

      if (level->cells[i] == model->settings.default_floor
          && lw_level_check_free (model, cell, NULL))
        return lw_level_move_actor (project, model, LW_PLAYER, cell, error);
    }
  return TRUE;
}

char *
lw_level_create_stamped (LwProject *project, const LwModel *definitions, const char *title,
                         const LwStamp *stamp, GError **error)
{
  LwCell size = { stamp->width, stamp->height }, corner = { 0, 0 };
  g_autoptr (LwModel) model = NULL;
  g_autofree char *file = NULL;
  LwLosses losses;
  guint n_left_out;
  gboolean made;

  lw_project_begin_step (project, _ ("Paste as New Level"));
  file = lw_level_create (project, definitions, title, MAX (size.x, LW_MIN_NEW_LEVEL_SIDE),
                          MAX (size.y, LW_MIN_NEW_LEVEL_SIDE), error);
  made = file != NULL && reload (project, file, &model, error)
         && lw_level_remove_actor (project, model, LW_PLAYER, error)
         && reload (project, file, &model, error)
         && lw_level_resize (project, model, size, corner, &losses, error)
         && reload (project, file, &model, error) && open_holes (project, model, stamp, error)
         && reload (project, file, &model, error)
         && lw_level_stamp (project, model, stamp, corner, &n_left_out, error)
         && reload (project, file, &model, error) && seat_player (project, model, error);
  lw_project_end_step (project);
  if (!made && file != NULL)
    lw_project_undo (project);
  return made ? g_steal_pointer (&file) : NULL;
}
