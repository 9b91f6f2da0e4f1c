/* A run as its player lived it, in translated plain text. */
#pragma once

#include "core/study/lw-fog.h"

/* Sentences for what the player could know of the frame's turn, which @fog has just looked at.
 * NULL if there is nothing to tell. */
char *lw_journal_tell_turn (const LwFrame *frame, const LwFog *fog);

/* For the turn on which the player died: who or what killed them, as a heading, and the death
 * message that goes with it, or NULL. */
char *lw_journal_tell_death (const LwFrame *frame, const char **message);

/* The index of the deed that ended the run on @turn: the killer's attack, or else the player's own
 * move. -1 if there was neither. */
int lw_journal_find_last_straw (const LwTurn *turn);
