/* How names and tokens that people type are compared. All text is valid UTF-8. */
#pragma once

#include "core/base/lw-arena.h"

/* The form in which two names are equal when only letter case or Unicode composition differs. */
char *lw_name_fold (const char *name);

/* The index of @word in the NULL-terminated ASCII @keywords, in any letter case, or -1. */
int lw_keyword_find (const char *const *keywords, const char *word);

/* The end of the token at @text: one character with any accents, modifiers and joined emoji. */
const char *lw_token_end (const char *text);

/* The first token of @text, or "?" if it has none. */
const char *lw_token_dup_first (LwArena *arena, const char *text);

/* Finds what a mistyped name was meant to be. Set `typed`, offer each candidate, read `best`. */
typedef struct
{
  const char *typed;
  const char *best; /* NULL while nothing is close */
  int distance;
} LwGuess;

void lw_guess_offer (LwGuess *guess, const char *candidate);
