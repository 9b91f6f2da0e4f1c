/* Plays a level turn by turn. The same model, seed and inputs give the same run on any machine. */
#pragma once

#include "core/trace/lw-trace.h"

/* Hashes of the world compare only under one version. */
#define LW_HASH_VERSION 1

typedef struct _LwRun LwRun;
typedef struct _LwWorld LwWorld;

typedef enum
{
  LW_RUN_RECORD = 1 << 0,
  LW_RUN_NO_CACHES = 1 << 1, /* slow; the run must come out the same */
  LW_RUN_WATCHED = 1 << 2,   /* set by lw_run_new_watched() */
} LwRunFlags;

/* @record points into working memory. A deed is seen before it takes effect, and an event after. */
typedef void (*LwWatchFunc) (const LwWorld *world, const LwRecord *record, gpointer user_data);

/* A run at turn 0. @model must have a map; the run keeps a reference to it. */
LwRun *lw_run_new (LwModel *model, gint64 seed, LwRunFlags flags);

/* One with no trace, whose records on its first floor go to @watch as they are made. */
LwRun *lw_run_new_watched (LwModel *model, gint64 seed, LwWatchFunc watch, gpointer user_data);
void lw_run_free (LwRun *run);

/* Plays one turn. An impossible input plays none: the result is FALSE, with the reason in
 * @refusal if that is not NULL. The run must not have ended, nor be on the stairs. */
gboolean lw_run_play (LwRun *run, const LwInput *input, LwReason *refusal);

/* After a turn that takes stairs comes one that needs no input: the player arrives on the next
 * floor, and nobody acts. */
gboolean lw_run_is_on_stairs (const LwRun *run);
void lw_run_arrive (LwRun *run);

/* Plays the first possible input of @script from *@next on, and moves *@next past it. When the
 * script is used up, the player thinks with their mind, or waits without one, if @then_wait is set.
 * On the stairs it arrives instead. FALSE if no turn was played. */
gboolean lw_run_play_script (LwRun *run, const LwInputs *script, guint *next, gboolean then_wait);

int lw_run_get_turn (const LwRun *run);
LwEnding lw_run_get_ending (const LwRun *run);

/* The trace so far, which grows as the run goes on; NULL without LW_RUN_RECORD. */
LwTrace *lw_run_get_trace (const LwRun *run);

/* Whether the trace has outgrown its budget, LW_MAX_TRACE_MIB unless set. Whoever keeps all of a
 * trace plays no more turns then. */
gboolean lw_run_is_full (const LwRun *run);
void lw_run_set_budget (LwRun *run, gsize bytes);

/* Of the present floor; it lasts until the next arrival. */
LwWorld *lw_run_get_world (const LwRun *run);

/* The model of one of the floors so far, from 0. */
LwModel *lw_run_get_model (const LwRun *run, guint floor);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwRun, lw_run_free)
