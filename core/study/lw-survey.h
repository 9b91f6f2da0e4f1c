/* Questions about one moment of a trace that take its model to answer: fields, patrol routes, and
 * what an actor can do with a cell. */
#pragma once

#include "core/trace/lw-frame.h"

typedef enum
{
  LW_SURVEY_VIEW,
  LW_SURVEY_APPROACH,
  LW_SURVEY_DEAD_ENDS,
  LW_SURVEY_THREAT,
  LW_SURVEY_ESCAPE,
  LW_N_SURVEY_KINDS,
} LwSurveyKind;

/* As `field --kind` spells them; NULL-terminated. */
extern const char *const lw_survey_kind_names[LW_N_SURVEY_KINDS + 1];

#define LW_NO_VALUE (-1)

/* A value for every cell, row by row: 0 or 1 for the view and dead ends, else a cost. */
typedef struct
{
  LwSurveyKind kind;
  int width, height;
  int *values;
  int *contacts; /* for escape alone: how many cells beside the player its way out enters */
  int most;      /* the highest value, or 0 */
} LwSurvey;

typedef struct _LwSurveyor LwSurveyor;

/* Whether @model has the map size, terrains and cast of @header, as the model of its run does. */
gboolean lw_survey_model_fits (const LwModel *model, const LwTraceHeader *header);

/* Whether the mind of @actor has a rule that could make it patrol. */
gboolean lw_survey_may_patrol (const LwModel *model, int actor);

/* @frame must be of a run of @model. It is read now, and may move on or be freed afterwards. */
LwSurveyor *lw_surveyor_new (LwModel *model, const LwFrame *frame);
void lw_surveyor_free (LwSurveyor *surveyor);

/* Fields are measured from the player, and have no values without one. */
LwSurvey *lw_surveyor_measure (LwSurveyor *surveyor, LwSurveyKind kind, int actor);
void lw_survey_free (LwSurvey *survey);

/* The cells that @actor patrols from its start: first the way onto its loop, then from
 * *@loop_start the loop itself. Empty if its mind has no rule that patrols. */
GArray *lw_surveyor_patrol_route (LwSurveyor *surveyor, int actor, guint *loop_start);

/* In translated plain text: whether @actor sees @cell, can shoot it and can enter it, by which way
 * or for want of what. */
char *lw_surveyor_describe_cell (LwSurveyor *surveyor, int actor, LwCell cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwSurvey, lw_survey_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwSurveyor, lw_surveyor_free)
