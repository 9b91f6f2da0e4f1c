#include "app/cli/lw-cli.h"
#include "core/format/lw-trace-json.h"
#include "core/sim/lw-run.h"
#include "core/study/lw-explain.h"

static LwExit
explain (const LwCliFile *file, gint64 seed, int number, const char *id, gboolean json)
{
  g_autoptr (LwRun) run = lw_run_new (file->model, seed, LW_RUN_RECORD);
  LwTrace *trace = lw_run_get_trace (run);
  g_autoptr (LwTurn) turn = NULL;
  g_autofree char *text = NULL;
  const LwTraceHeader *header;
  guint next = 0;
  int actor;

  while (lw_run_get_turn (run) < number)
    {
      if (!lw_run_play_script (run, &file->model->level.script, &next, TRUE))
        return lw_cli_fail (_ ("the run of “%s” ends on turn %d, before turn %d"), file->path,
                            lw_run_get_turn (run), number);
      lw_trace_forget_before (trace, lw_run_get_turn (run));
    }

  /* Below the stairs, the actors are those of another level. */
  actor = lw_cli_find_actor (
      &(LwCliFile){ file->path,
                    .model = lw_run_get_model (run, lw_trace_floor_at (trace, number)) },
      id);
  if (actor == LW_NOBODY)
    return LW_EXIT_PROBLEM;

  header = lw_trace_header_at (trace, number);
  turn = lw_trace_unpack (trace, number);
  if (!json)
    {
      text = lw_explain_actor (header, turn, actor, TRUE);
      g_print ("%s", text);
    }
  for (guint seq = 0; json && seq < turn->records.len; seq++)
    if (turn->records.items[seq].actor == actor)
      lw_trace_json_record (header, turn, seq, lw_cli_print_line, NULL);
  return LW_EXIT_FINE;
}

LwExit
lw_cli_explain (const LwCommand *command, GStrv *arguments)
{
  g_autofree char *turn_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *id = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "turn", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &turn_text,
      N_ ("The turn to explain, from 1"), "N" },
    { "actor", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &id, N_ ("The actor to explain"),
      N_ ("ID") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &seed_text,
      N_ ("Use this seed in place of the level’s"), "S" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the actor’s records as JSON Lines") },
    { NULL },
  };
  g_auto (LwCliFile) file = { 0 };
  gint64 turn = 0;
  gint64 seed = -1;

  if (!lw_cli_parse (command, options, arguments, 1, 1)
      || !lw_cli_parse_number ("--turn", turn_text, 1, LW_MAX_TURNS, &turn)
      || !lw_cli_parse_number ("--seed", seed_text, 0, LW_MAX_SEED, &seed))
    return LW_EXIT_USAGE;
  if (turn_text == NULL || id == NULL)
    return lw_cli_misuse (_ ("explain needs both --turn and --actor"));
  if (!lw_cli_load_level (&file, (*arguments)[1]))
    return LW_EXIT_PROBLEM;

  return explain (&file, seed >= 0 ? seed : file.model->level.seed, (int) turn, id, json);
}
