/* A trace in translated words, for the inspector and the command line alike.
 * Every result is plain text, never markup, and the caller frees it. */
#pragma once

#include "core/trace/lw-trace.h"

/* Whether its id says no more than its name does, as with "ogre" and "Ogre". */
gboolean lw_words_id_repeats_name (const LwActorInfo *actor);

/* "Orc archer (o2)", "Ogre" or "the player", to go inside a sentence. */
char *lw_words_actor (const LwTraceHeader *header, int actor);

/* A phrase such as "wall at 7,4 breaks the line to the player"; "" for LW_REASON_NONE. */
char *lw_words_reason (const LwTraceHeader *header, const LwReason *reason);

/* @clauses as they are written, separated by commas. */
char *lw_words_clauses (const LwTraceHeader *header, const LwClauseInfos *clauses);

/* What became of rule @rule of @thought: its reason, or one line for each clause that failed. */
char *lw_words_verdict (const LwTraceHeader *header, const LwThought *thought, int rule);

/* A sentence that says which rule set was asked, and why if an override named it. */
char *lw_words_rule_set (const LwTraceHeader *header, const LwThought *thought);

/* The value of one field of the percept: "yes", "6", "11,9", "none", "player, o2". */
char *lw_words_field (const LwTraceHeader *header, const LwThought *thought, int field);

/* One or more sentences for the record at @seq, with the record's actor as the unspoken subject
 * of a deed or gate: "Shot the player for 3 damage." An event names its own subject. */
char *lw_words_record (const LwTraceHeader *header, const LwTurn *turn, guint seq);

/* The statuses in @statuses, separated by commas; "" for none. */
char *lw_words_statuses (guint statuses);
