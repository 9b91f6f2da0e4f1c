/* How names and tokens that people type are compared. All text is valid UTF-8. */
#pragma once

#include "core/base/lw-arena.h"

#define LW_BOM "\xef\xbb\xbf"

/* The form in which two names are equal when only letter case or Unicode composition differs. */
char *lw_name_fold (const char *name);

/* The index of @word in the NULL-terminated ASCII @keywords, in any letter case, or -1. */
int lw_keyword_find (const char *const *keywords, const char *word);

/* The end of the token at @text: one character with any accents, modifiers and joined emoji. */
const char *lw_token_end (const char *text);

/* How many tokens @text has. */
gsize lw_token_count (const char *text);

/* The first token of @text, or "?" if it has none. */
const char *lw_token_dup_first (LwArena *arena, const char *text);

/* The first place in @text that is neither white space nor part of a byte order mark. */
const char *lw_text_skip_blanks (const char *text);

/* With a space for each control character, so that a stranger's text cannot drive a terminal. */
char *lw_text_make_printable (const char *text);

#define LW_PROSE_CONTEXT "preset or example"

/* A description or message from a YAML file, for showing. Those of the presets and examples come
 * back in the reader's language; any other, and NULL, as it is. */
const char *lw_prose (const char *text);

#define LW_CODE_CONTEXT "reason or cause"

/* The name of a reason or of a cause of damage, such as "out_of_range", in the reader's words. */
char *lw_code_in_words (const char *name);

/* Finds what a mistyped name was meant to be. Set `typed`, offer each candidate, read `best`. */
typedef struct
{
  const char *typed;
  const char *best; /* NULL while nothing is close */
  int distance;
} LwGuess;

void lw_guess_offer (LwGuess *guess, const char *candidate);
