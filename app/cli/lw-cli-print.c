/* A trace in words or as JSON Lines, a turn at a time. */
#include "app/cli/lw-cli.h"
#include "core/format/lw-trace-json.h"
#include "core/study/lw-explain.h"

static void
print_turn_in_words (const LwTraceHeader *header, const LwTurn *turn)
{
  g_print (_ ("Turn %d\n"), turn->number);
  for (guint seq = 0; seq < turn->records.len; seq++)
    {
      const LwRecord *record = &turn->records.items[seq];
      g_autofree char *line = NULL;

      /* A death is news once. */
      if (record->kind == LW_RECORD_GATE && record->gate == LW_GATE_DEAD)
        continue;
      line = lw_explain_briefly (header, turn, seq);
      g_print (record->kind == LW_RECORD_EVENT ? "    %s\n" : "  %s\n", line);
    }
}

gboolean
lw_cli_print_turn (const LwTrace *trace, int number, gboolean json)
{
  g_autoptr (LwTurn) turn = lw_trace_unpack (trace, number);
  const LwTraceHeader *header = lw_trace_header_at (trace, number);

  if (turn == NULL)
    return FALSE;
  if (json && number == header->first_turn)
    lw_trace_json_start (header, lw_cli_print_line, NULL);
  if (json)
    lw_trace_json_turn (header, turn, lw_cli_print_line, NULL);
  else if (number > 0)
    print_turn_in_words (header, turn);
  return TRUE;
}

void
lw_cli_print_ending (const LwTrace *trace, gboolean json)
{
  int turns = lw_trace_get_last_turn (trace);

  if (json)
    lw_trace_json_end (trace, lw_cli_print_line, NULL);
  else if (lw_trace_get_ending (trace) == LW_ENDING_DEATH)
    g_print (_ ("The player died on turn %d.\n"), turns);
  else if (lw_trace_get_ending (trace) == LW_ENDING_VICTORY)
    g_print (_ ("The player won on turn %d.\n"), turns);
  else
    g_print (ngettext ("Stopped after %d turn.\n", "Stopped after %d turns.\n", turns), turns);
}
