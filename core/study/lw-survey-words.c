/* What an actor can do with a cell, in words. */
#include "core/model/lw-ways.h"
#include "core/study/lw-survey-private.h"

#include <glib/gi18n.h>

/* The abilities that @way needs, or only those that @lacking lacks if that is not NULL. */
static void
append_needs (GString *text, const LwModel *model, const LwWay *way, const LwMonster *lacking)
{
  gsize start = text->len;

  for (guint i = 0; i < way->needs.len; i++)
    if (lacking == NULL || !lw_monster_has_ability (lacking, way->needs.items[i]))
      g_string_append_printf (text, "%s%s", text->len > start ? " + " : "",
                              model->symbols.items[way->needs.items[i]]);
}

static char *
describe_want (const LwModel *model, const LwTerrain *terrain, const LwMonster *body)
{
  g_autoptr (GString) wants = g_string_new (NULL);

  for (guint i = 0; i < terrain->ways.len; i++)
    {
      const LwWay *way = &terrain->ways.items[i];

      /* Translators: this separates abilities, any one of which would do. */
      g_string_append (wants, i > 0 ? _ (" or ") : "");
      if (lw_way_missing_ability (way, body) >= 0)
        append_needs (wants, model, way, body);
      else
        g_string_append_printf (wants, _ ("a %s beside it"), model->symbols.items[way->beside]);
    }
  return terrain->ways.len == 0
             ? g_strdup (_ ("nobody can enter it"))
             : g_strdup_printf (_ ("cannot enter it, for want of %s"), wants->str);
}

static char *
describe_entry (LwSurveyor *surveyor, int actor, const LwMonster *body, LwCell cell)
{
  LwLand *land = surveyor->land;
  const LwWay *way = lw_way_choose (surveyor->model, land->cells, body, cell);
  g_autoptr (GString) needs = g_string_new (NULL);
  guint32 total;

  if (way == NULL)
    return describe_want (surveyor->model, lw_land_terrain_at (land, cell), body);

  append_needs (needs, surveyor->model, way, NULL);
  if (needs->len == 0)
    g_string_append (needs, _ ("any means"));

  total = lw_field_threat (lw_atlas_field (land->atlas, lw_surveyor_mobility (surveyor, actor),
                                           surveyor->actors[actor].at),
                           cell, LW_UNREACHED);
  if (total == LW_UNREACHED)
    return g_strdup_printf (_ ("could enter it by %s at cost %d, but has no way there"), needs->str,
                            way->cost);
  return g_strdup_printf (_ ("enters it by %s at cost %d, and reaches it in %u"), needs->str,
                          way->cost, total);
}

static char *
describe_shot (const LwSurveyor *surveyor, const LwMonster *body, LwCell from, LwCell cell)
{
  const LwGrid *grid = surveyor->land->grid;
  LwCell obstacle = lw_grid_line_obstacle (grid, from, cell, LW_GRID_STOPS_SHOTS);

  if (!body->launcher && body->attack_range > 1)
    return g_strdup (lw_cell_distance (from, cell) <= body->attack_range
                         ? _ ("has it within its attack_range")
                         : _ ("has it beyond its attack_range"));
  if (!body->launcher)
    return g_strdup (_ ("has no launcher"));
  if (lw_cell_distance (from, cell) > surveyor->model->settings.shot_range)
    return g_strdup (_ ("cannot shoot that far"));
  if (lw_grid_across_corner (grid, from, cell))
    return g_strdup (_ ("cannot shoot it across the corner"));
  if (lw_cell_is_set (obstacle))
    return g_strdup_printf (_ ("cannot shoot past the %s at %d,%d"),
                            lw_land_terrain_at (surveyor->land, obstacle)->def.name, obstacle.x,
                            obstacle.y);
  return g_strdup (_ ("can shoot it"));
}

char *
lw_surveyor_describe_cell (LwSurveyor *surveyor, int actor, LwCell cell)
{
  const LwPlacement *placement = &surveyor->model->level.actors.items[actor];
  const LwMonster *body = lw_model_body (surveyor->model, placement);
  const LwActorState *state = &surveyor->actors[actor];
  g_autofree char *shot = NULL;
  g_autofree char *entry = NULL;

  if (state->hp == 0 || !lw_cell_is_set (state->at))
    return g_strdup ("");
  if (lw_cell_equal (cell, state->at))
    return g_strdup_printf (_ ("%s stands here"), placement->id);

  shot = describe_shot (surveyor, body, state->at, cell);
  entry = describe_entry (surveyor, actor, body, cell);

  /* Translators: an actor's id, then a phrase about shooting and one about entering the cell. */
  return g_strdup_printf (lw_surveyor_perceives (surveyor, actor, cell)
                              ? _ ("%s sees it; %s; %s")
                              : _ ("%s does not see it; %s; %s"),
                          placement->id, shot, entry);
}
