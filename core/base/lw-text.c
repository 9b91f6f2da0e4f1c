#include "core/base/lw-text.h"

#include <string.h>

#define ZERO_WIDTH_JOINER 0x200d
#define LONGEST_GUESS 48

char *
lw_name_fold (const char *name)
{
  g_autofree char *folded = NULL;

  if (g_str_is_ascii (name))
    return g_ascii_strdown (name, -1);

  folded = g_utf8_casefold (name, -1);
  return g_utf8_normalize (folded, -1, G_NORMALIZE_NFC);
}

int
lw_keyword_find (const char *const *keywords, const char *word)
{
  for (int i = 0; keywords[i] != NULL; i++)
    if (g_ascii_strcasecmp (keywords[i], word) == 0)
      return i;
  return -1;
}

static gboolean
extends_token (gunichar previous, gunichar next)
{
  GUnicodeBreakType type = g_unichar_break_type (next);

  return g_unichar_ismark (next) || next == ZERO_WIDTH_JOINER || previous == ZERO_WIDTH_JOINER
         || type == G_UNICODE_BREAK_EMOJI_MODIFIER || type == G_UNICODE_BREAK_HANGUL_V_JAMO
         || type == G_UNICODE_BREAK_HANGUL_T_JAMO;
}

const char *
lw_token_end (const char *text)
{
  const char *end = g_utf8_next_char (text);

  while ((guchar) *end >= 0x80 && extends_token (g_utf8_get_char (text), g_utf8_get_char (end)))
    {
      text = end;
      end = g_utf8_next_char (end);
    }
  return end;
}

gsize
lw_token_count (const char *text)
{
  gsize count = 0;

  for (; *text != '\0'; text = lw_token_end (text))
    count++;
  return count;
}

const char *
lw_token_dup_first (LwArena *arena, const char *text)
{
  return *text != '\0' ? lw_arena_strndup (arena, text, lw_token_end (text) - text) : "?";
}

/* Edit distance in which swapping two neighbouring letters counts once. */
static int
typing_distance (const char *a, int a_length, const char *b, int b_length)
{
  int cost[LONGEST_GUESS + 1][LONGEST_GUESS + 1] = { 0 };

  for (int i = 0; i <= a_length; i++)
    for (int j = 0; j <= b_length; j++)
      {
        int least = i + j;

        if (i > 0 && j > 0)
          {
            least = cost[i - 1][j - 1] + (g_ascii_tolower (a[i - 1]) != g_ascii_tolower (b[j - 1]));
            least = MIN (least, 1 + MIN (cost[i - 1][j], cost[i][j - 1]));
          }
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          least = MIN (least, cost[i - 2][j - 2] + 1);
        cost[i][j] = least;
      }
  return cost[a_length][b_length];
}

void
lw_guess_offer (LwGuess *guess, const char *candidate)
{
  int typed_length = (int) strlen (guess->typed);
  int length = (int) strlen (candidate);
  int tolerance = MAX (1, MAX (typed_length, length) / 3);
  int distance;

  if (MAX (typed_length, length) > LONGEST_GUESS || ABS (typed_length - length) > tolerance)
    return;

  distance = typing_distance (guess->typed, typed_length, candidate, length);
  if (distance <= tolerance && (guess->best == NULL || distance < guess->distance))
    {
      guess->best = candidate;
      guess->distance = distance;
    }
}

const char *
lw_text_skip_blanks (const char *text)
{
  return text + strspn (text, LW_BOM " \t\r\n");
}

char *
lw_text_make_printable (const char *text)
{
  char *printable = g_strdup (text);

  for (char *place = printable; *place != '\0'; place++)
    if (g_ascii_iscntrl (*place))
      *place = ' ';
  return printable;
}

const char *
lw_prose (const char *text)
{
  return text != NULL ? g_dpgettext2 (NULL, LW_PROSE_CONTEXT, text) : NULL;
}

char *
lw_code_in_words (const char *name)
{
  g_autofree char *words = g_strdelimit (g_strdup (name), "_", ' ');

  return g_strdup (g_dpgettext2 (NULL, LW_CODE_CONTEXT, words));
}
