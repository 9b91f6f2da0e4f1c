#include "core/study/lw-survey.h"

#include "core/sim/lw-world.h"

const char *const lw_survey_kind_names[LW_N_SURVEY_KINDS + 1] = { "view" };

LwSurvey *
lw_survey_new (const LwRun *run, LwSurveyKind kind, int actor)
{
  const LwWorld *world = lw_run_get_world (run);
  const LwGrid *grid = world->land->grid;
  LwSurvey *survey = g_new0 (LwSurvey, 1);

  *survey = (LwSurvey){ kind, grid->width, grid->height,
                        g_new (int, (gsize) grid->width * grid->height) };
  for (LwCell cell = { 0, 0 }; cell.y < grid->height; cell.y++)
    for (cell.x = 0; cell.x < grid->width; cell.x++)
      survey->values[cell.y * grid->width + cell.x] = lw_view_contains (world->view, cell);
  return survey;
}

void
lw_survey_free (LwSurvey *survey)
{
  g_free (survey->values);
  g_free (survey);
}
