#include "app/cli/lw-cli.h"
#include "core/base/lw-text.h"
#include "core/edit/lw-report.h"

#include "core/study/lw-keepsake.h"

static const char *const format_names[] = { "report", NULL };

static LwExit
write_report (const LwCliFile *file, gint64 seed, int turn, const char *output)
{
  g_auto (LwKeepsake) kept = lw_keepsake_play (file->model, seed, file->model->level.script, turn);
  g_autofree char *text = NULL;

  if (kept.turn < turn)
    return lw_cli_fail_early_end (file, kept.turn, turn);
  text = lw_report_write (file->model, seed, kept.inputs, kept.n_floors, turn);
  return lw_cli_write_new (output, text);
}

LwExit
lw_cli_export (const LwCommand *command, GStrv *arguments)
{
  g_autofree char *format = NULL;
  g_autofree char *turn_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *output = NULL;
  const GOptionEntry options[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &format,
      N_ ("What to write: “report” is one YAML file that replays a run"), N_ ("FORMAT") },
    { "turn", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &turn_text,
      N_ ("The last turn of the report"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &seed_text,
      N_ ("Use this seed in place of the level’s"), "S" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer) &output,
      N_ ("Write to this new file in place of standard output"), N_ ("FILE") },
    { NULL },
  };
  g_auto (LwCliFile) file = { 0 };

  gint64 turn = 0;
  gint64 seed = -1;

  if (!lw_cli_parse (command, options, arguments, 1, 1)
      || !lw_cli_parse_number ("--turn", turn_text, 0, LW_MAX_TURNS, &turn)
      || !lw_cli_parse_number ("--seed", seed_text, 0, LW_MAX_SEED, &seed))
    return LW_EXIT_USAGE;
  if (format == NULL || lw_keyword_find (format_names, format) < 0)
    return lw_cli_misuse (_ ("export needs --format report"));
  if (turn_text == NULL)
    return lw_cli_misuse (_ ("a report needs --turn"));
  if (!lw_cli_load_level (&file, (*arguments)[1]))
    return LW_EXIT_PROBLEM;

  return write_report (&file, seed >= 0 ? seed : file.model->level.seed, (int) turn, output);
}
