/* Cuts a finding down to a small level and a short script that still show it. */
#pragma once

#include "core/lab/lw-finding.h"

#include <gio/gio.h>

#define LW_SHRINK_SECONDS 30

typedef struct
{
  int width, height;
  int n_monsters, n_items;
  int n_turns; /* that it takes to show the finding */
} LwShrinkSize;

typedef struct
{
  /* YAML, with an expectation that fails for as long as the flaw is there. For a project's level it
   * is a level of that project; see lw_level_create_from_text(). */
  char *text;
  char *title; /* for the level, such as "Stuck Hermit Crab" */
  LwShrinkSize before, after;
  int turn;              /* on which the new level shows it */
  gboolean is_cut_short; /* the time ran out, so more could have gone */
} LwShrunk;

/* All zeros will do. */
typedef struct
{
  const char *file;      /* its name in the project, if it will not lie directly in levels/ */
  gboolean stands_alone; /* it must need no other file, as it always does for a lone level */
  int turn_limit;        /* of the sweep that made the finding; 0 for LW_SWEEP_TURN_LIMIT */
  double seconds;        /* 0 for LW_SHRINK_SECONDS */
  gint *n_tried; /* or NULL: counts the levels tried, for another thread to read atomically */
} LwShrinkPlan;

/* @finding is a row of a sweep of @model, whose witness gives the run. It blocks, and may be called
 * in any thread. Unless it is cut short, the same arguments give the same text. The error is
 * G_IO_ERROR_CANCELLED, or for people. */
LwShrunk *lw_shrink (LwModel *model, const LwTotal *finding, const LwShrinkPlan *plan,
                     GCancellable *cancellable, GError **error);
void lw_shrunk_free (LwShrunk *shrunk);

/* A sentence that compares the sizes. */
char *lw_shrunk_describe (const LwShrunk *shrunk);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwShrunk, lw_shrunk_free)
