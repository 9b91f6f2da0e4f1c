/* Counts what happens in one job's runs into every table but the findings. */
#pragma once

#include "core/lab/lw-totals.h"
#include "core/sim/lw-world.h"

typedef struct _LwCounter LwCounter;

/* @model and @totals must outlive it. */
LwCounter *lw_counter_new (const LwModel *model, LwTotals *totals);

void lw_counter_see (LwCounter *counter, const LwWorld *world, const LwRecord *record);
void lw_counter_end_run (LwCounter *counter, const LwWorld *world, const char *outcome);

/* Adds what it has kept to itself, and frees @counter. */
void lw_counter_finish (LwCounter *counter);

static inline LwWitness
lw_witness_of (const LwWorld *world, int actor)
{
  return (LwWitness){ world->seed, world->turn, world->actors.items[actor].placement->id,
                      world->actors.items[actor].at };
}
