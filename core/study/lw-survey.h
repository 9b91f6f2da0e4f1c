/* A value for every cell of the map, for printing or drawing. */
#pragma once

#include "core/sim/lw-run.h"

typedef enum
{
  LW_SURVEY_VIEW,
  LW_N_SURVEY_KINDS,
} LwSurveyKind;

extern const char *const lw_survey_kind_names[LW_N_SURVEY_KINDS + 1];

typedef struct
{
  LwSurveyKind kind;
  int width, height;
  int *values; /* row by row */
} LwSurvey;

LwSurvey *lw_survey_new (const LwRun *run, LwSurveyKind kind, int actor);
void lw_survey_free (LwSurvey *survey);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwSurvey, lw_survey_free)
