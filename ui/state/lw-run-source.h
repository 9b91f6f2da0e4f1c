/* One of the runs of a comparison, and where it comes from. */
#pragma once

#include "core/edit/lw-snapshot.h"
#include "core/study/lw-diff.h"

/* Set one group of members. Fetching fills in `trace`, `title` and, if it is known, `model`. */
typedef struct
{
  char *title;
  LwTrace *trace; /* at hand already */

  /* To be played */
  LwModel *model;
  GArray *inputs; /* LwInput */
  int last_turn;

  /* To be read */
  GFile *file;

  /* Stored, or with `today` played again from the project's files */
  char *library;
  gint64 id;
  LwSnapshot *today;
} LwRunSource;

/* Slow, and so for another thread. A replay of today's files follows the stored trace in @first. */
gboolean lw_run_source_fetch (LwRunSource *self, const LwRunSource *first,
                              GCancellable *cancellable, GError **error);
void lw_run_source_clear (LwRunSource *self);
