#include "core/study/lw-diff-rules.h"

#include "core/study/lw-words.h"

#include <glib/gi18n.h>

typedef struct
{
  const LwRuleInfo *items;
  int len;
} Rules;

static Rules
rules_of (const LwTraceHeader *header, const LwThought *thought)
{
  return (Rules){ header->rule_sets.items[thought->rule_set].phases[thought->phase].items,
                  (int) thought->verdicts.len };
}

/* Rules that share a name are paired in order. */
static int
find_namesake (Rules rules, int rule, Rules others)
{
  int n_before = 0;

  for (int i = 0; i < rule; i++)
    n_before += g_str_equal (rules.items[i].name, rules.items[rule].name) ? 1 : 0;
  for (int i = 0; i < others.len; i++)
    if (g_str_equal (others.items[i].name, rules.items[rule].name) && n_before-- == 0)
      return i;
  return -1;
}

/* Its place among the rules that both lists have, so that adding one moves no other. */
static int
shared_place (Rules rules, int rule, Rules others)
{
  int place = 0;

  for (int i = 0; i < rule; i++)
    place += find_namesake (rules, i, others) >= 0 ? 1 : 0;
  return place;
}

static gboolean
take_and_compare (char *one, char *other)
{
  gboolean same = g_str_equal (one, other);

  g_free (one);
  g_free (other);
  return same;
}

const char *
lw_diff_rule (const LwTraceHeader *header, const LwThought *thought, int rule,
              const LwTraceHeader *other_header, const LwThought *other)
{
  Rules rules = rules_of (header, thought), others = rules_of (other_header, other);
  int twin = find_namesake (rules, rule, others);

  if (twin < 0)
    return _ ("Only in this run");
  if (!g_str_equal (rules.items[rule].primitive, others.items[twin].primitive))
    return _ ("Does something else");
  if (!take_and_compare (lw_words_clauses (header, &rules.items[rule].when),
                         lw_words_clauses (other_header, &others.items[twin].when)))
    return _ ("Other conditions");
  if (shared_place (rules, rule, others) != shared_place (others, twin, rules))
    return _ ("Other place in the list");
  if (thought->verdicts.items[rule].type != other->verdicts.items[twin].type)
    return _ ("Other verdict");
  if (!take_and_compare (lw_words_verdict (header, thought, rule),
                         lw_words_verdict (other_header, other, twin)))
    return _ ("Other reason");
  return NULL;
}
