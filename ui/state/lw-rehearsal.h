/* A recorded run together with the inputs that drive it, played only as far as it is asked to. */
#pragma once

#include "core/sim/lw-run.h"

/* Read the members; change them only through the functions. For one thread at a time. */
typedef struct
{
  LwModel *model;
  LwRun *run;
  GArray *inputs; /* LwInput */
  guint next_input;
  GArray *progress; /* private: how far the inputs had come, for each turn so far */
} LwRehearsal;

/* At turn 0. It keeps a reference to @model, which must have a map, and a copy of @inputs. */
LwRehearsal *lw_rehearsal_new (LwModel *model, LwInputs inputs);
void lw_rehearsal_free (LwRehearsal *self);

/* A new rehearsal at turn 0, whose inputs are those of @self with @input put in after @turn, which
 * @self must have played. */
LwRehearsal *lw_rehearsal_new_inserting (const LwRehearsal *self, int turn, const LwInput *input);

LwInputs lw_rehearsal_get_inputs (const LwRehearsal *self);

/* Also when the trace has filled its memory. */
gboolean lw_rehearsal_has_ended (const LwRehearsal *self);

/* An arrival that is due counts as one. */
gboolean lw_rehearsal_has_inputs_left (const LwRehearsal *self);

/* Plays until @turn or the run's end, the player waiting once the inputs are used up. */
void lw_rehearsal_play_to (LwRehearsal *self, int turn);

/* A new rehearsal that stands at @turn, with exactly the inputs that lead there. Stairs taken on
 * that turn are followed down. */
LwRehearsal *lw_rehearsal_fork (const LwRehearsal *self, int turn);

/* Plays @input on a fork, and adds it to the inputs. As lw_run_play(), with any arrival. */
gboolean lw_rehearsal_improvise (LwRehearsal *self, const LwInput *input, LwReason *refusal);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwRehearsal, lw_rehearsal_free)
