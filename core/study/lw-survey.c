#include "core/grid/lw-rays.h"
#include "core/grid/lw-sight.h"
#include "core/mind/lw-patrolling.h"
#include "core/study/lw-survey-private.h"

/* A route that has not closed by then is drawn as far as it goes. */
#define LONGEST_ROUTE 20000

const char *const lw_survey_kind_names[LW_N_SURVEY_KINDS + 1] = { "view", "approach", "dead-ends",
                                                                  "threat", "escape" };

gboolean
lw_survey_model_fits (const LwModel *model, const LwTraceHeader *header)
{
  gboolean fits = model->level.width == header->width && model->level.height == header->height
                  && model->terrains.len == header->terrains.len
                  && model->level.actors.len == header->cast.len;

  for (guint i = 0; fits && i < header->terrains.len; i++)
    fits = g_str_equal (model->terrains.items[i].def.name, header->terrains.items[i].name);
  for (guint i = 0; fits && i < header->cast.len; i++)
    fits = g_str_equal (model->level.actors.items[i].id, header->cast.items[i].id);
  return fits;
}

LwSurveyor *
lw_surveyor_new (LwModel *model, const LwFrame *frame)
{
  LwSurveyor *surveyor = g_new0 (LwSurveyor, 1);

  surveyor->model = lw_model_ref (model);
  surveyor->land = lw_land_new (model, frame->cells, TRUE);
  surveyor->actors = g_memdup2 (frame->actors, frame->header->cast.len * sizeof *frame->actors);
  surveyor->player_view = lw_view_new (surveyor->land->grid);
  for (guint i = 0; i < frame->turn->view.len; i++)
    lw_view_add (surveyor->player_view, frame->turn->view.items[i]);
  return surveyor;
}

void
lw_surveyor_free (LwSurveyor *surveyor)
{
  lw_view_free (surveyor->player_view);
  g_free (surveyor->actors);
  lw_land_free (surveyor->land);
  lw_model_unref (surveyor->model);
  g_free (surveyor);
}

static gboolean
uses_own_senses (const LwSurveyor *surveyor, int actor)
{
  return actor != LW_PLAYER && surveyor->model->settings.awareness == LW_AWARENESS_OWN_SENSES;
}

static int
sight_of (const LwSurveyor *surveyor, int actor)
{
  const LwModel *model = surveyor->model;

  return lw_model_sight (model, lw_model_body (model, &model->level.actors.items[actor]),
                         surveyor->actors[actor].statuses);
}

gboolean
lw_surveyor_perceives (const LwSurveyor *surveyor, int actor, LwCell cell)
{
  if (uses_own_senses (surveyor, actor))
    return lw_sight_reaches (surveyor->land->grid, surveyor->actors[actor].at,
                             sight_of (surveyor, actor), cell);
  if (actor != LW_PLAYER && surveyor->model->settings.awareness == LW_AWARENESS_LINE_OF_SIGHT)
    return !lw_cell_is_set (
        lw_ray_obstacle (surveyor->land->grid, surveyor->actors[actor].at, cell));
  return (actor != LW_PLAYER && surveyor->model->settings.awareness == LW_AWARENESS_ALWAYS)
         || lw_view_contains (surveyor->player_view, cell);
}

static void
measure_view (const LwSurveyor *surveyor, int actor, LwSurvey *survey)
{
  g_autoptr (LwView) own = lw_view_new (surveyor->land->grid);

  /* Unlike a test of each cell, this shows the walls that bound the view. */
  if (uses_own_senses (surveyor, actor))
    lw_view_cast_shadows (own, surveyor->actors[actor].at, sight_of (surveyor, actor));

  for (LwCell cell = { 0, 0 }; cell.y < survey->height; cell.y++)
    for (cell.x = 0; cell.x < survey->width; cell.x++)
      survey->values[cell.y * survey->width + cell.x] = uses_own_senses (surveyor, actor)
                                                            ? lw_view_contains (own, cell)
                                                            : lw_surveyor_perceives (surveyor,
                                                                                     actor, cell);
}

static int
value_of (guint32 cost)
{
  return cost == LW_UNREACHED ? LW_NO_VALUE : (int) cost;
}

static void
measure_field (LwSurveyor *surveyor, int actor, LwSurvey *survey)
{
  LwLand *land = surveyor->land;
  LwField *field = lw_atlas_field (land->atlas, lw_surveyor_mobility (surveyor, actor),
                                   surveyor->actors[LW_PLAYER].at);
  g_autofree guint8 *dead_ends = survey->kind == LW_SURVEY_DEAD_ENDS ? lw_field_find_dead_ends (
                                     field, surveyor->model->settings.safe_distance)
                                                                     : NULL;

  for (LwCell cell = { 0, 0 }; cell.y < survey->height; cell.y++)
    for (cell.x = 0; cell.x < survey->width; cell.x++)
      {
        int value = value_of (survey->kind == LW_SURVEY_THREAT
                                  ? lw_field_threat (field, cell, LW_UNREACHED)
                                  : lw_field_approach (field, cell));

        if (dead_ends != NULL)
          value = value > 0 ? dead_ends[lw_grid_index (land->grid, cell)] : LW_NO_VALUE;
        survey->values[cell.y * survey->width + cell.x] = value;
      }
}

static void
measure_escape (LwSurveyor *surveyor, int actor, LwSurvey *survey)
{
  const LwEscape *escape = lw_atlas_escape (
      surveyor->land->atlas, lw_surveyor_mobility (surveyor, actor),
      lw_surveyor_mobility (surveyor, LW_PLAYER), surveyor->actors[LW_PLAYER].at,
      surveyor->model->settings.safe_distance);

  survey->contacts = g_new (int, (gsize) survey->width * survey->height);
  for (LwCell cell = { 0, 0 }; cell.y < survey->height; cell.y++)
    for (cell.x = 0; cell.x < survey->width; cell.x++)
      {
        LwWayOut way = lw_escape_at (escape, cell);

        survey->values[cell.y * survey->width + cell.x] = value_of (way.cost);
        survey->contacts[cell.y * survey->width + cell.x] = (int) way.contacts;
      }
}

LwSurvey *
lw_surveyor_measure (LwSurveyor *surveyor, LwSurveyKind kind, int actor)
{
  const LwGrid *grid = surveyor->land->grid;
  LwSurvey *survey = g_new0 (LwSurvey, 1);

  *survey = (LwSurvey){ kind, grid->width, grid->height,
                        g_new0 (int, (gsize) grid->width * grid->height) };
  if (kind == LW_SURVEY_VIEW)
    measure_view (surveyor, actor, survey);
  else if (!lw_cell_is_set (surveyor->actors[LW_PLAYER].at))
    for (int i = 0; i < grid->width * grid->height; i++)
      survey->values[i] = LW_NO_VALUE;
  else if (kind == LW_SURVEY_ESCAPE)
    measure_escape (surveyor, actor, survey);
  else
    measure_field (surveyor, kind == LW_SURVEY_THREAT ? LW_PLAYER : actor, survey);
  for (int i = 0; i < grid->width * grid->height; i++)
    survey->most = MAX (survey->most, survey->values[i]);
  return survey;
}

void
lw_survey_free (LwSurvey *survey)
{
  g_free (survey->values);
  g_free (survey->contacts);
  g_free (survey);
}

/* A rule that asks for waypoints does not count for one who has none. */
gboolean
lw_survey_may_patrol (const LwModel *model, int actor)
{
  const LwPlacement *placement = &model->level.actors.items[actor];
  const LwRules *rules;

  if (actor == LW_PLAYER)
    return FALSE;
  rules = &model->rule_sets.items[placement->mind].phases[LW_PHASE_RULES];
  for (guint i = 0; i < rules->len; i++)
    {
      const LwClauses *when = &rules->items[i].when;
      gboolean needs_waypoints = FALSE;

      for (guint c = 0; c < when->len; c++)
        needs_waypoints |= when->items[c].field == LW_FIELD_WAYPOINTS
                           && when->items[c].test == LW_TEST_SET;
      if (rules->items[i].primitive == LW_PRIMITIVE_PATROL
          && (!needs_waypoints || placement->waypoints.len > 0))
        return TRUE;
    }
  return FALSE;
}

GArray *
lw_surveyor_patrol_route (LwSurveyor *surveyor, int actor, guint *loop_start)
{
  const LwPlacement *placement = &surveyor->model->level.actors.items[actor];
  g_autoptr (GHashTable)
      arrivals = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  GArray *route = lw_cell_array_new ();
  LwPatrol patrol = { LW_NO_CELL };
  LwLand *land = surveyor->land;
  LwCell at = placement->at;

  *loop_start = 0;
  if (!lw_survey_may_patrol (surveyor->model, actor))
    return route;

  g_array_append_val (route, at);
  while (route->len < LONGEST_ROUTE
         && lw_cell_is_set ((patrol = lw_patrol_advance (land, placement, at, patrol)).target))
    {
      gint64 key = (gint64) patrol.place * LW_MAX_MAP_SIDE * LW_MAX_MAP_SIDE
                   + lw_value_from_cell (patrol.target);
      gpointer first_arrival;

      lw_atlas_begin_turn (land->atlas);
      lw_field_follow (
          lw_atlas_field (land->atlas, lw_surveyor_mobility (surveyor, actor), patrol.target), at,
          placement->hand, LONGEST_ROUTE, route);
      at = g_array_index (route, LwCell, route->len - 1);
      if (g_hash_table_lookup_extended (arrivals, &key, NULL, &first_arrival))
        {
          *loop_start = GPOINTER_TO_UINT (first_arrival);
          break;
        }
      g_hash_table_insert (arrivals, g_memdup2 (&key, sizeof key),
                           GUINT_TO_POINTER (route->len - 1));
    }
  return route;
}
