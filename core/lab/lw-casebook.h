/* Puts each decision and each wound of a run before the detectors, and counts a finding once in a
 * run. The run may be a live one or a trace. */
#pragma once

#include "core/lab/lw-conduct.h"
#include "core/lab/lw-totals.h"

/* What only the run itself can say. Each is given the casebook's `run`. */
typedef struct
{
  const char *(*get_monster) (gconstpointer run, int actor);
  LwWitness (*get_witness) (gconstpointer run, int actor);
  const char *(*detect_bad_flight) (gconstpointer run, LwMoment *moment);

  /* Of an event in which a monster hurt the player. */
  const char *(*detect_unseen_attack) (gconstpointer run, const LwRecord *record);
} LwRunKind;

typedef struct
{
  const LwRunKind *kind;
  gconstpointer run;
  LwTotals *totals;
  GHashTable *reported; /* in this run: the labels of each finding, joined */
  guint n_actors;
  LwConduct *conducts; /* by actor; the caller says which are hostile */
} LwCasebook;

LwCasebook lw_casebook_open (const LwRunKind *kind, LwTotals *totals, guint n_actors);
void lw_casebook_clear (LwCasebook *book);

/* @moment needs its record, its rules, and what it says of the actor. */
void lw_casebook_see_decision (LwCasebook *book, LwMoment *moment);

/* Any event may be given. */
void lw_casebook_see_event (LwCasebook *book, int turn, const LwRecord *record);
