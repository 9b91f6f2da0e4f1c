#include "core/study/lw-firings.h"

struct _LwFirings
{
  LwTrace *trace;
  char *rule_set;
  int next_turn;
  guint decisions[LW_N_PHASES];
  GArray *counts[LW_N_PHASES];
};

LwFirings *
lw_firings_new (LwTrace *trace, const char *rule_set)
{
  LwFirings *firings = g_new0 (LwFirings, 1);

  firings->trace = lw_trace_ref (trace);
  firings->rule_set = g_strdup (rule_set);
  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    firings->counts[phase] = g_array_new (FALSE, TRUE, sizeof (guint));
  return firings;
}

void
lw_firings_free (LwFirings *firings)
{
  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    g_array_unref (firings->counts[phase]);
  lw_trace_unref (firings->trace);
  g_free (firings->rule_set);
  g_free (firings);
}

static void
count_turn (LwFirings *firings, int number)
{
  const LwTraceHeader *header = lw_trace_header_at (firings->trace, number);
  g_autoptr (LwTurn) turn = lw_trace_unpack (firings->trace, number);

  for (guint i = 0; turn != NULL && i < turn->records.len; i++)
    {
      const LwThought *thought = &turn->records.items[i].thought;
      GArray *counts;

      if (turn->records.items[i].kind != LW_RECORD_DECISION
          || !g_str_equal (header->rule_sets.items[thought->rule_set].name, firings->rule_set))
        continue;

      counts = firings->counts[thought->phase];
      g_array_set_size (counts, MAX (counts->len, thought->verdicts.len));
      firings->decisions[thought->phase]++;
      if (thought->rule >= 0)
        g_array_index (counts, guint, thought->rule)++;
    }
}

gboolean
lw_firings_count (LwFirings *firings, int n_turns)
{
  int last = lw_trace_get_last_turn (firings->trace);

  for (; n_turns > 0 && firings->next_turn <= last; n_turns--)
    count_turn (firings, firings->next_turn++);
  return firings->next_turn <= last;
}

guint
lw_firings_get (const LwFirings *firings, LwPhase phase, guint rule)
{
  return rule < firings->counts[phase]->len ? g_array_index (firings->counts[phase], guint, rule)
                                            : 0;
}

guint
lw_firings_get_decisions (const LwFirings *firings, LwPhase phase)
{
  return firings->decisions[phase];
}
