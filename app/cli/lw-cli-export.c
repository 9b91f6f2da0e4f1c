#include "app/cli/lw-cli.h"
#include "core/edit/lw-report.h"
#include "core/export/lw-export.h"
#include "core/format/lw-load.h"
#include "core/study/lw-keepsake.h"

typedef enum
{
  FORMAT_TEXT,
  FORMAT_TMJ,
  FORMAT_JSON,
  FORMAT_REPORT,
} Format;

static const char *const format_names[] = { "text", "tmj", "json", "report", NULL };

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

static LwExit
save_tiled (const LwModel *model, const char *output)
{
  g_autoptr (GFile) file = g_file_new_for_path (output);
  g_autoptr (GFile) sheet = lw_export_locate_tile_sheet (file);
  g_autoptr (GError) error = NULL;

  if (!lw_cli_require_new (output) || !lw_cli_require_new (g_file_peek_path (sheet)))
    return LW_EXIT_PROBLEM;
  return lw_export_save_tiled (model, file, &error) ? LW_EXIT_FINE
                                                    : lw_cli_fail ("%s", error->message);
}

/* A project's folder stands for all its levels. */
static LwExit
write_json (const char *path, const char *output)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_auto (LwCliFile) file = { 0 };
  g_autofree char *text = NULL;
  const char *name;

  if (!lw_cli_open (&file, path))
    return LW_EXIT_PROBLEM;
  name = lw_project_get_opened_file (file.project);
  text = lw_export_project_json (file.project, name != NULL ? name : LW_PROJECT_FILE, diagnostics);
  lw_cli_print_problems (&file, diagnostics, NULL);
  return text != NULL ? lw_cli_write_new (output, text) : LW_EXIT_PROBLEM;
}

/* -1 after a complaint. */
static int
parse_format (const char *name, const char *turn_text)
{
  int format = -1;

  if (name != NULL && g_ascii_strcasecmp (name, "png") == 0)
    lw_cli_misuse (
        _ ("a picture is drawn by the editor: choose Export, then Picture, in its menu"));
  else
    format = lw_cli_parse_choice ("--format", name != NULL ? name : "", format_names);
  if (format < 0 || (format == FORMAT_REPORT) == (turn_text != NULL))
    return format;
  lw_cli_misuse (format == FORMAT_REPORT ? _ ("a report needs --turn")
                                         : _ ("only a report takes --turn"));
  return -1;
}

LwExit
lw_cli_export (const LwCommand *command, GStrv *arguments)
{
  g_autofree char *format_name = NULL;
  g_autofree char *turn_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *output = NULL;
  gboolean terrain_only = FALSE;
  const GOptionEntry options[] = {
    { "format", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &format_name,
      N_ ("text; tmj, for Tiled; json, for a game; or report, which replays a run"),
      N_ ("FORMAT") },
    { "terrain-only", 0, 0, G_OPTION_ARG_NONE, &terrain_only,
      N_ ("Leave actors and items out of the text") },
    { "turn", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &turn_text,
      N_ ("The last turn of the report"), "N" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &seed_text,
      N_ ("Use this seed for the report, in place of the level’s"), "S" },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer) &output,
      N_ ("Write to this new file in place of standard output"), N_ ("FILE") },
    { NULL },
  };
  g_auto (LwCliFile) file = { 0 };
  g_autofree char *text = NULL;
  gint64 turn = 0;
  gint64 seed = -1;
  int format;

  if (!lw_cli_parse (command, options, arguments, 1, 1)
      || !lw_cli_parse_number ("--turn", turn_text, 0, LW_MAX_TURNS, &turn)
      || !lw_cli_parse_number ("--seed", seed_text, 0, LW_MAX_SEED, &seed))
    return LW_EXIT_USAGE;
  format = parse_format (format_name, turn_text);
  if (format < 0)
    return LW_EXIT_USAGE;
  if (format == FORMAT_JSON)
    return write_json ((*arguments)[1], output);
  if (!lw_cli_load_level (&file, (*arguments)[1]))
    return LW_EXIT_PROBLEM;

  if (format == FORMAT_REPORT)
    return write_report (&file, seed >= 0 ? seed : file.model->level.seed, (int) turn, output);
  if (format == FORMAT_TMJ && output != NULL)
    return save_tiled (file.model, output);
  text = format == FORMAT_TMJ ? lw_export_tiled (file.model, NULL)
                              : lw_export_text (file.model, !terrain_only);
  return lw_cli_write_new (output, text);
}
