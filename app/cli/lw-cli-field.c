#include "app/cli/lw-cli.h"
#include "core/base/lw-text.h"
#include "core/format/lw-json.h"
#include "core/study/lw-survey.h"

static void
print_json (const LwSurvey *survey)
{
  JsonBuilder *json = lw_json_begin_record (NULL);

  lw_json_text (json, "kind", lw_survey_kind_names[survey->kind]);
  lw_json_begin_array (json, "rows");
  for (int y = 0; y < survey->height; y++)
    {
      lw_json_begin_array (json, NULL);
      for (int x = 0; x < survey->width; x++)
        lw_json_int (json, NULL, survey->values[y * survey->width + x]);
      json_builder_end_array (json);
    }
  json_builder_end_array (json);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static void
print_table (const LwSurvey *survey)
{
  for (int y = 0; y < survey->height; y++)
    {
      for (int x = 0; x < survey->width; x++)
        g_print ("%d", survey->values[y * survey->width + x]);
      g_print ("\n");
    }
}

LwExit
lw_cli_field (const LwCommand *command, GStrv *arguments)
{
  g_autofree char *kinds = g_strjoinv (", ", (char **) lw_survey_kind_names);
  g_autofree char *kind_name = NULL;
  g_autofree char *id = NULL;
  gboolean json = FALSE;
  const GOptionEntry options[] = {
    { "kind", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &kind_name, kinds, N_("KIND") },
      { "actor", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &id, N_("Whose field it is"), N_("ID") },
        { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_("Print it as one line of JSON") }, { NULL },
       };
  g_auto (LwCliFile) file = { 0 };
  g_autoptr (LwRun) run = NULL;
  g_autoptr (LwSurvey) survey = NULL;
  int kind;
  int actor;

  if (!lw_cli_parse (command, options, arguments, 1, 1))
    return LW_EXIT_USAGE;
  kind = kind_name != NULL ? lw_keyword_find (lw_survey_kind_names, kind_name) : -1;
  if (kind < 0)
    return lw_cli_misuse (_("--kind must be one of: %s"), kinds);
  if (!lw_cli_load_level (&file, (*arguments)[1]))
    return LW_EXIT_PROBLEM;
  if (!lw_cell_is_set (file.model->level.actors.items[LW_PLAYER].at))
    return lw_cli_fail (_("“%s” has no player to measure a field from"), file.path);

  actor = id != NULL ? lw_cli_find_actor (&file, id) : LW_PLAYER;
  if (actor == LW_NOBODY)
    return LW_EXIT_PROBLEM;

  run = lw_run_new (file.model, file.model->level.seed, 0);
  survey = lw_survey_new (run, kind, actor);
  if (json)
    print_json (survey);
  else
    print_table (survey);
  return LW_EXIT_FINE;
}
