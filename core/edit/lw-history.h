/* The steps that can be undone and redone. It only remembers changes; the project makes them. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *file; /* outlives the history */
  gboolean creates; /* there was no such file before */
  gsize offset;
  GBytes *removed;
  GBytes *inserted;
  gboolean deletes; /* there is no such file afterwards */
} LwChange;

typedef struct _LwHistory LwHistory;

LwHistory *lw_history_new (void);
void lw_history_free (LwHistory *history);

/* Steps nest, and the outermost counts. A @typing step joins a typing step that it continues. */
void lw_history_begin (LwHistory *history, const char *label, gboolean typing);
void lw_history_end (LwHistory *history);
gboolean lw_history_in_step (const LwHistory *history);

/* Adds @change to the open step, and takes its bytes. */
void lw_history_record (LwHistory *history, LwChange change);

/* Keeps later typing out of the last step. */
void lw_history_seal (LwHistory *history);

/* NULL when there is no such step. */
const char *lw_history_get_undo_label (const LwHistory *history);
const char *lw_history_get_redo_label (const LwHistory *history);

/* What lw_history_back() or lw_history_forward() would return, and whether that step is typing. */
const GArray *lw_history_peek (const LwHistory *history, gboolean backwards, gboolean *typing);

/* Each passes over one step and returns its LwChange values as first made, or NULL. */
const GArray *lw_history_back (LwHistory *history);
const GArray *lw_history_forward (LwHistory *history);
