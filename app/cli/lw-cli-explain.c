#include "app/cli/lw-cli.h"
#include "core/format/lw-trace-json.h"
#include "core/sim/lw-run.h"
#include "core/study/lw-explain.h"

/* How many turns are held at once on the way to the one that is explained. */
#define TURNS_HELD 64

/* Plays to turn @number, with @frame following, so that it knows of every change of terrain. */
static gboolean
play_to (LwRun *run, const LwInputs *script, LwFrame *frame, int number)
{
  guint next = 0;

  while (lw_run_get_turn (run) < number)
    {
      if (!lw_run_play_script (run, script, &next, TRUE))
        return FALSE;
      if (lw_run_get_turn (run) % TURNS_HELD == 0 || lw_run_get_turn (run) == number)
        {
          lw_frame_seek (frame, lw_run_get_turn (run), 0);
          lw_trace_forget_before (frame->trace, lw_run_get_turn (run));
        }
    }
  return TRUE;
}

typedef struct
{
  int turn;
  const char *id;
  LwCell cell;
  gboolean json;
} Question;

/* @model is NULL for a trace's file. */
static LwExit
answer (LwFrame *frame, LwModel *model, int actor, const Question *question)
{
  const LwTraceHeader *header = frame->header;
  LwCell cell = question->cell;
  g_autofree char *text = NULL;

  if (lw_cell_is_set (cell) && !lw_cell_within (cell, header->width, header->height))
    return lw_cli_fail (_ ("%d,%d is off the map, which is %d by %d cells"), cell.x, cell.y,
                        header->width, header->height);

  if (!question->json)
    {
      text = lw_explain_in_hindsight (frame, model, actor, cell);
      g_print ("%s", text);
    }
  for (guint seq = 0; question->json && seq < frame->turn->records.len; seq++)
    if (frame->turn->records.items[seq].actor == actor)
      lw_trace_json_record (header, frame->turn, seq, lw_cli_print_line, NULL);
  return LW_EXIT_FINE;
}

static LwExit
explain_level (const LwCliFile *file, gint64 seed, const Question *question)
{
  g_autoptr (LwRun) run = lw_run_new (file->model, seed, LW_RUN_RECORD);
  g_autoptr (LwFrame) frame = lw_frame_new (lw_run_get_trace (run));
  LwModel *model;
  int actor;

  if (!play_to (run, &file->model->level.script, frame, question->turn))
    return lw_cli_fail_early_end (file, lw_run_get_turn (run), question->turn);

  /* Below the stairs, the map and the actors are those of another level. */
  model = lw_run_get_model (run, lw_trace_floor_at (frame->trace, question->turn));
  actor = lw_cli_find_actor (&(LwCliFile){ file->path, .model = model }, question->id);
  return actor != LW_NOBODY ? answer (frame, model, actor, question) : LW_EXIT_PROBLEM;
}

static LwExit
explain_trace (char *path, const Question *question)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LwTrace) trace = lw_cli_read_trace (path, &error);
  g_autoptr (LwFrame) frame = trace != NULL ? lw_frame_new (trace) : NULL;
  int actor;

  if (trace == NULL)
    return lw_cli_fail ("%s", error->message);
  if (frame == NULL || question->turn > lw_trace_get_last_turn (trace)
      || !lw_frame_seek (frame, question->turn, 0))
    return lw_cli_fail_early_end (&(LwCliFile){ path }, lw_trace_get_last_turn (trace),
                                  question->turn);

  actor = lw_trace_header_find_actor (frame->header, question->id);
  if (actor == LW_NOBODY)
    return lw_cli_fail (_ ("“%s” has no actor “%s”"), path, question->id);
  return answer (frame, NULL, actor, question);
}

/* Leaves @cell alone when @text is NULL. */
static gboolean
parse_cell (const char *text, LwCell *cell)
{
  g_auto (GStrv) parts = text != NULL ? g_strsplit (text, ",", -1) : NULL;
  gint64 x, y;

  if (text == NULL)
    return TRUE;
  if (g_strv_length (parts) != 2)
    {
      lw_cli_misuse (_ ("--cell takes a column and a row, such as 7,4"));
      return FALSE;
    }
  if (!lw_cli_parse_number ("--cell", g_strstrip (parts[0]), 0, LW_MAX_MAP_SIDE, &x)
      || !lw_cli_parse_number ("--cell", g_strstrip (parts[1]), 0, LW_MAX_MAP_SIDE, &y))
    return FALSE;
  *cell = (LwCell){ (int) x, (int) y };
  return TRUE;
}

LwExit
lw_cli_explain (const LwCommand *command, GStrv *arguments)
{
  g_autofree char *turn_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *id = NULL;
  g_autofree char *cell_text = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "turn", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &turn_text,
      N_ ("The turn to explain, from 1"), "N" },
    { "actor", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &id, N_ ("The actor to explain"),
      N_ ("ID") },
    { "cell", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &cell_text,
      N_ ("Say why it did not go to this cell"), "X,Y" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &seed_text,
      N_ ("Use this seed in place of the level’s"), "S" },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print the actor’s records as JSON Lines") },
    { NULL },
  };
  g_auto (LwCliFile) file = { 0 };
  LwCell cell = LW_NO_CELL;
  gint64 turn = 0;
  gint64 seed = -1;
  Question question;

  if (!lw_cli_parse (command, options, arguments, 1, 1)
      || !lw_cli_parse_number ("--turn", turn_text, 1, LW_MAX_TURNS, &turn)
      || !lw_cli_parse_number ("--seed", seed_text, 0, LW_MAX_SEED, &seed)
      || !parse_cell (cell_text, &cell))
    return LW_EXIT_USAGE;
  if (turn_text == NULL || id == NULL)
    return lw_cli_misuse (_ ("explain needs both --turn and --actor"));
  if (json && cell_text != NULL)
    return lw_cli_misuse (_ ("--cell gives sentences, so it cannot be used with --json"));

  question = (Question){ (int) turn, id, cell, json };
  if (lw_cli_is_trace ((*arguments)[1]))
    return seed < 0 ? explain_trace ((*arguments)[1], &question)
                    : lw_cli_misuse (_ ("--seed is for a level; a trace has been played already"));
  if (!lw_cli_load_level (&file, (*arguments)[1]))
    return LW_EXIT_PROBLEM;
  return explain_level (&file, seed >= 0 ? seed : file.model->level.seed, &question);
}
