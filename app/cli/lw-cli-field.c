#include "app/cli/lw-cli.h"
#include "core/base/lw-text.h"
#include "core/format/lw-json.h"
#include "core/sim/lw-run.h"
#include "core/study/lw-survey.h"

static void
add_cell (JsonBuilder *json, const LwSurvey *survey, int index)
{
  if (survey->values[index] == LW_NO_VALUE)
    lw_json_null (json, NULL);
  else if (survey->contacts != NULL)
    lw_json_pair (json, NULL, survey->contacts[index], survey->values[index]);
  else
    lw_json_int (json, NULL, survey->values[index]);
}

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
        add_cell (json, survey, y * survey->width + x);
      json_builder_end_array (json);
    }
  json_builder_end_array (json);
  lw_json_end_record (json, lw_cli_print_line, NULL);
}

static char *
cell_text (const LwSurvey *survey, int index)
{
  if (survey->values[index] == LW_NO_VALUE)
    return g_strdup ("-");
  if (survey->contacts != NULL)
    return g_strdup_printf ("%d/%d", survey->contacts[index], survey->values[index]);
  return g_strdup_printf ("%d", survey->values[index]);
}

static void
print_table (const LwSurvey *survey)
{
  int n_cells = survey->width * survey->height;
  int column = 1;

  /* Fields of yes and no need no space between their cells. */
  for (int i = 0;
       i < n_cells && survey->kind != LW_SURVEY_VIEW && survey->kind != LW_SURVEY_DEAD_ENDS; i++)
    {
      g_autofree char *text = cell_text (survey, i);

      column = MAX (column, (int) strlen (text) + 1);
    }
  for (int i = 0; i < n_cells; i++)
    {
      g_autofree char *text = cell_text (survey, i);

      g_print ("%*s%s", column, text, (i + 1) % survey->width == 0 ? "\n" : "");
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
    { "kind", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &kind_name, kinds, N_ ("KIND") },
    { "actor", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &id, N_ ("Whose field it is"), N_ ("ID") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Print it as one line of JSON") },
    { NULL },
  };
  g_auto (LwCliFile) file = { 0 };
  g_autoptr (LwRun) run = NULL;
  g_autoptr (LwFrame) frame = NULL;
  g_autoptr (LwSurveyor) surveyor = NULL;
  g_autoptr (LwSurvey) survey = NULL;
  int kind;
  int actor;

  if (!lw_cli_parse (command, options, arguments, 1, 1))
    return LW_EXIT_USAGE;
  kind = kind_name != NULL ? lw_keyword_find (lw_survey_kind_names, kind_name) : -1;
  if (kind < 0)
    return lw_cli_misuse (_ ("--kind must be one of: %s"), kinds);
  if (!lw_cli_load_level (&file, (*arguments)[1]))
    return LW_EXIT_PROBLEM;
  if (!lw_cell_is_set (file.model->level.actors.items[LW_PLAYER].at))
    return lw_cli_fail (_ ("“%s” has no player to measure a field from"), file.path);

  if (id == NULL && kind != LW_SURVEY_VIEW && kind != LW_SURVEY_THREAT
      && file.model->level.actors.len > 2)
    return lw_cli_misuse (
        _ ("the level has several monsters; say whose field you want with --actor"));

  /* Without --actor: the player's view, and the field of the only monster or else the player's. */
  actor = kind == LW_SURVEY_VIEW ? LW_PLAYER : (int) file.model->level.actors.len - 1;
  if (id != NULL)
    actor = lw_cli_find_actor (&file, id);
  if (actor == LW_NOBODY)
    return LW_EXIT_PROBLEM;

  run = lw_run_new (file.model, file.model->level.seed, LW_RUN_RECORD);
  frame = lw_frame_new (lw_run_get_trace (run));
  surveyor = lw_surveyor_new (file.model, frame);
  survey = lw_surveyor_measure (surveyor, kind, actor);
  if (json)
    print_json (survey);
  else
    print_table (survey);
  return LW_EXIT_FINE;
}
