#include "app/cli/lw-cli.h"
#include "core/base/lw-text.h"
#include "core/lab/lw-shrink.h"
#include "core/lab/lw-sweep.h"
#include "core/lab/lw-vary.h"

#define MOST_SECONDS 86400

typedef struct
{
  char *seed, *finding, *actor, *mind, *turns, *seconds, *output;
  gboolean stands_alone;
} Options;

static void
options_clear (Options *options)
{
  g_free (options->seed);
  g_free (options->finding);
  g_free (options->actor);
  g_free (options->mind);
  g_free (options->turns);
  g_free (options->seconds);
  g_free (options->output);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

static gboolean
give_mind (LwCliFile *file, const char *name)
{
  int mind = lw_model_find (file->model, LW_KIND_RULE_SET, name);
  LwModel *old = file->model;

  if (mind < 0)
    {
      lw_cli_fail (_ ("“%s” has no rule set “%s”"), file->path, name);
      return FALSE;
    }
  file->model = lw_vary_player_mind (old, mind);
  lw_model_unref (old);
  return TRUE;
}

/* The earliest of @rows that fits, or NULL. @actor may be LW_NOBODY. */
static const LwTotal *
choose (const LwModel *model, const GPtrArray *rows, LwDetectorId detector, int actor)
{
  const LwTotal *chosen = NULL;

  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];
      int witness = lw_model_find_actor (model, row->witness.actor);

      if (lw_finding_get_detector (row) == detector && (actor == LW_NOBODY || witness == actor)
          && (chosen == NULL || row->witness.turn < chosen->witness.turn))
        chosen = row;
    }
  return chosen;
}

static LwExit
fail_unfound (const LwCliFile *file, gint64 seed, const GPtrArray *rows)
{
  lw_cli_fail (_ ("the run of “%s” with seed %lld has no such finding"), file->path,
               (long long) seed);
  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];
      g_autofree char *sentence = lw_finding_describe (row);

      g_printerr ("%s  --finding %s --actor %s: %s\n", i == 0 ? _ ("It has these:\n") : "",
                  lw_detector_names[lw_finding_get_detector (row)], row->witness.actor, sentence);
    }
  return LW_EXIT_PROBLEM;
}

static LwExit
write_shrunk (const LwCliFile *file, const LwTotal *finding, LwShrinkPlan plan, const char *output)
{
  g_autoptr (GFile) location = output != NULL ? g_file_new_for_path (output) : NULL;
  g_autofree char *name = output != NULL ? g_file_get_relative_path (
                              lw_project_get_folder (file->project), location)
                                         : NULL;
  g_autoptr (LwShrunk) shrunk = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = NULL;

  plan.file = name;
  plan.stands_alone |= output != NULL && name == NULL;
  shrunk = lw_shrink (file->model, finding, &plan, NULL, &error);
  if (shrunk == NULL)
    return lw_cli_fail ("%s", error->message);

  summary = lw_shrunk_describe (shrunk);
  g_printerr ("%s\n", summary);
  if (shrunk->is_cut_short)
    g_printerr ("%s\n", _ ("The time ran out; with more --seconds it may get smaller."));
  return lw_cli_write_new (output, shrunk->text);
}

static LwExit
shrink (const char *path, const Options *options, LwDetectorId detector)
{
  gint64 seed = -1, turns = LW_SWEEP_TURN_LIMIT, seconds = LW_SHRINK_SECONDS;
  g_auto (LwCliFile) file = { 0 };
  g_autoptr (LwTotals) totals = NULL;
  g_autoptr (GPtrArray) rows = NULL;
  const LwTotal *finding;
  int actor = LW_NOBODY;

  if (!lw_cli_parse_number ("--seed", options->seed, 0, LW_MAX_SEED, &seed)
      || !lw_cli_parse_number ("--turns", options->turns, 1, LW_MAX_TURNS, &turns)
      || !lw_cli_parse_number ("--seconds", options->seconds, 1, MOST_SECONDS, &seconds)
      || !lw_cli_require_text (options->mind))
    return LW_EXIT_USAGE;
  if (!lw_cli_load_level (&file, path)
      || (options->mind != NULL && !give_mind (&file, options->mind)))
    return LW_EXIT_PROBLEM;
  if (options->actor != NULL)
    actor = lw_cli_find_actor (&file, options->actor);
  if (options->actor != NULL && actor == LW_NOBODY)
    return LW_EXIT_PROBLEM;

  seed = seed >= 0 ? seed : file.model->level.seed;
  totals = lw_sweep (file.model, &(LwSweepPlan){ seed, seed, (int) turns, .jobs = 1 }, NULL);
  rows = lw_totals_list (totals, LW_TABLE_FINDINGS);
  finding = choose (file.model, rows, detector, actor);
  if (finding == NULL)
    return fail_unfound (&file, seed, rows);
  return write_shrunk (&file, finding,
                       (LwShrinkPlan){ NULL, options->stands_alone, (int) turns, (double) seconds },
                       options->output);
}

LwExit
lw_cli_shrink (const LwCommand *command, GStrv *arguments)
{
  g_auto (Options) given = { 0 };
  const GOptionEntry options[] = {
    { "finding", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &given.finding,
      N_ ("The detector whose finding to keep"), N_ ("DETECTOR") },
    { "actor", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &given.actor,
      N_ ("Whose finding, if the run has several"), "ID" },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &given.seed,
      N_ ("Use this seed in place of the level’s"), "S" },
    { "mind", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &given.mind,
      N_ ("The player thinks with this rule set, in place of the script"), N_ ("NAME") },
    { "turns", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &given.turns,
      N_ ("Look for the finding up to this turn"), "N" },
    { "seconds", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) &given.seconds,
      N_ ("Stop cutting after this long"), "N" },
    { "alone", 0, 0, G_OPTION_ARG_NONE, &given.stands_alone,
      N_ ("Write a level that needs no other file") },
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer) &given.output,
      N_ ("Write to this new file in place of standard output"), N_ ("FILE") },
    { NULL },
  };
  g_autofree char *names = g_strjoinv (", ", (GStrv) lw_detector_names);
  int detector;

  if (!lw_cli_parse (command, options, arguments, 1, 1) || !lw_cli_require_text (given.finding))
    return LW_EXIT_USAGE;
  detector = given.finding != NULL ? lw_keyword_find (lw_detector_names, given.finding) : -1;
  if (detector < 0)
    return lw_cli_misuse (_ ("shrink needs --finding, with one of: %s"), names);
  return shrink ((*arguments)[1], &given, detector);
}
