/* Runs a level and checks its `expect` list. */
#pragma once

#include "core/model/lw-model.h"

#include <gio/gio.h>

typedef struct
{
  const LwExpectation *expectation; /* the model's */
  gboolean passed;
  int turn;      /* on which it was met, was broken or ran out */
  int actor;     /* who met or broke it, or was meant to; LW_NOBODY if it is about nobody */
  char *claim;   /* as it is written, on one line */
  char *failure; /* lines that say what happened instead, and why; NULL if it passed */
} LwExpectResult;

/* Returns an array that frees its LwExpectResult values: one for each expectation, in order. The
 * player follows the script, then their mind, or else waits. NULL if it is cancelled. */
GArray *lw_expect_check_cancellable (LwModel *model, gint64 seed, GCancellable *cancellable);

static inline GArray *
lw_expect_check (LwModel *model, gint64 seed)
{
  return lw_expect_check_cancellable (model, seed, NULL);
}
