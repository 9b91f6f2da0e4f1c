/* Checks the expectations of every level in another thread, and again whenever the texts change. */
#pragma once

#include "core/lab/lw-expect.h"
#include "ui/state/lw-document.h"

typedef struct _LwLevelTests LwLevelTests;

typedef struct
{
  LwModel *model;  /* NULL if the level has errors */
  GArray *results; /* of LwExpectResult; NULL without a model, or without expectations */
} LwLevelOutcome;

/* @outcome is NULL when texts have changed, so that the last one may no longer hold. */
typedef void (*LwLevelOutcomeFunc) (gpointer owner, const char *level,
                                    const LwLevelOutcome *outcome);

/* @document must outlive it. */
LwLevelTests *lw_level_tests_new (LwDocument *document, LwLevelOutcomeFunc tell, gpointer owner);

/* Does not wait for a check that is running. */
void lw_level_tests_free (LwLevelTests *self);

/* Makes @to share what @from holds, which may be NULL. */
void lw_level_outcome_set (LwLevelOutcome *to, const LwLevelOutcome *from);
