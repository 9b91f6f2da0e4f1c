#include "core/lab/lw-experiment.h"

#include "core/base/lw-limits.h"
#include "core/base/lw-text.h"
#include "core/lab/lw-vary.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_STEPS 10

/* Values are kept to this many parts of a unit, so that three steps of 0.1 make 0.3. */
#define GRAIN 1e6

static gboolean refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, format, arguments));
  va_end (arguments);
  return FALSE;
}

static void
clear_point (gpointer data)
{
  lw_totals_free (((LwPoint *) data)->totals);
}

static void
add_point (LwExperiment *experiment, double value)
{
  LwPoint point = { value, lw_totals_new () };

  g_array_append_val (experiment->points, point);
}

LwExperiment *
lw_experiment_new_empty (void)
{
  LwExperiment *experiment = g_new0 (LwExperiment, 1);

  experiment->seeds = g_array_new (FALSE, FALSE, sizeof (LwSeedRange));
  experiment->points = g_array_new (FALSE, FALSE, sizeof (LwPoint));
  g_array_set_clear_func (experiment->points, clear_point);
  return experiment;
}

void
lw_experiment_free (LwExperiment *experiment)
{
  g_free (experiment->level);
  g_free (experiment->digest);
  g_free (experiment->mind);
  g_free (experiment->parameter);
  g_array_unref (experiment->seeds);
  g_array_unref (experiment->points);
  g_free (experiment);
}

static int
find_mind (const LwModel *model, const char *name, GError **error)
{
  int index = lw_model_find (model, LW_KIND_RULE_SET, name);
  LwGuess guess = { name };

  if (index >= 0)
    return index;

  for (guint i = 0; i < model->rule_sets.len; i++)
    lw_guess_offer (&guess, model->rule_sets.items[i].def.name);
  if (guess.best != NULL)
    refuse (error, _ ("There is no rule set “%s”; did you mean “%s”?"), name, guess.best);
  else
    refuse (error, _ ("There is no rule set “%s” for the player to think with"), name);
  return -1;
}

static gboolean
check_size (LwSeedRange seeds, int turn_limit, GError **error)
{
  if (seeds.first < 0 || seeds.last > LW_MAX_SEED || seeds.first > seeds.last)
    return refuse (error,
                   _ ("The seeds %ld..%ld are no range; it must rise, and lie within 0..%ld"),
                   (long) seeds.first, (long) seeds.last, (long) LW_MAX_SEED);
  if (seeds.last - seeds.first >= LW_MAX_SWEEP_RUNS)
    return refuse (error,
                   ngettext ("The seeds %ld..%ld are too many; a sweep has at most %d run",
                             "The seeds %ld..%ld are too many; a sweep has at most %d runs",
                             LW_MAX_SWEEP_RUNS),
                   (long) seeds.first, (long) seeds.last, LW_MAX_SWEEP_RUNS);
  if (turn_limit < 1 || turn_limit > LW_MAX_TURNS)
    return refuse (error, _ ("The turn limit cannot be %d; it is from 1 to %d"), turn_limit,
                   LW_MAX_TURNS);
  return TRUE;
}

LwExperiment *
lw_experiment_new (const LwModel *model, const char *mind, LwSeedRange seeds, int turn_limit,
                   GError **error)
{
  int rule_set = mind != NULL ? find_mind (model, mind, error) : 0;
  LwExperiment *experiment;

  if (rule_set < 0 || !check_size (seeds, turn_limit, error))
    return NULL;
  if (mind != NULL && !lw_cell_is_set (model->level.actors.items[LW_PLAYER].at))
    {
      refuse (error, _ ("“%s” has no player for “%s” to play"), model->file, mind);
      return NULL;
    }

  experiment = lw_experiment_new_empty ();
  experiment->level = g_strdup (model->file);
  experiment->digest = lw_model_digest (model);
  experiment->mind = mind != NULL ? g_strdup (model->rule_sets.items[rule_set].def.name) : NULL;
  experiment->turn_limit = turn_limit;
  g_array_append_val (experiment->seeds, seeds);
  add_point (experiment, 0);
  return experiment;
}

static double
value_at (double from, double step, int index)
{
  /* Adding zero turns a negative zero into a plain one. */
  return round ((from + step * index) * GRAIN) / GRAIN + 0.0;
}

/* 0 on failure. */
static int
count_values (const LwExperiment *experiment, double from, double to, double step, GError **error)
{
  double count = floor ((to - from) / step + 1 / GRAIN) + 1;

  if (!(from <= to))
    return refuse (error, _ ("The values %g..%g are no range; it must rise"), from, to);
  if (!(step >= 1 / GRAIN) || isinf (step))
    return refuse (error, _ ("The step cannot be %g; it is at least %f"), step, 1 / GRAIN);
  if (!(count <= LW_MAX_SWEEP_VALUES))
    return refuse (error,
                   _ ("The values %g..%g in steps of %g are too many; a sweep has at most %d"),
                   from, to, step, LW_MAX_SWEEP_VALUES);
  if (count * (double) lw_experiment_count_seeds (experiment) > LW_MAX_SWEEP_RUNS)
    return refuse (
        error,
        ngettext ("There are too many values for so many seeds; a sweep has at most %d run",
                  "There are too many values for so many seeds; a sweep has at most %d runs",
                  LW_MAX_SWEEP_RUNS),
        LW_MAX_SWEEP_RUNS);
  return (int) count;
}

gboolean
lw_experiment_vary (LwExperiment *experiment, LwModel *model, const char *parameter, double from,
                    double to, double step, GError **error)
{
  g_autoptr (GArray) all = lw_parameters_list (model);
  const LwParameter *found = lw_parameters_find (all, parameter, error);
  int count;

  if (found == NULL)
    return FALSE;
  if (step == 0)
    step = found->is_whole || from == to ? 1 : (to - from) / DEFAULT_STEPS;
  count = count_values (experiment, from, to, step, error);
  if (count == 0)
    return FALSE;

  for (int i = 0; i < count; i++)
    {
      g_autoptr (LwModel)
          proof = lw_vary_parameter (model, found->name, value_at (from, step, i), error);

      if (proof == NULL)
        return FALSE;
    }

  g_free (experiment->parameter);
  experiment->parameter = g_strdup (found->name);
  g_array_set_size (experiment->points, 0);
  for (int i = 0; i < count; i++)
    add_point (experiment, value_at (from, step, i));
  return TRUE;
}

LwModel *
lw_experiment_model_at (const LwExperiment *experiment, LwModel *model, guint index, GError **error)
{
  int mind = experiment->mind != NULL ? find_mind (model, experiment->mind, error) : 0;
  g_autoptr (LwModel) minded = NULL;

  if (mind < 0)
    return NULL;
  minded = experiment->mind != NULL ? lw_vary_player_mind (model, mind) : lw_model_ref (model);
  if (experiment->parameter == NULL)
    return g_steal_pointer (&minded);
  return lw_vary_parameter (minded, experiment->parameter,
                            lw_experiment_point (experiment, index)->value, error);
}

gboolean
lw_experiment_run (LwExperiment *experiment, LwModel *model, int jobs, gint *n_done,
                   GCancellable *cancellable, GError **error)
{
  for (guint i = 0; i < experiment->points->len; i++)
    {
      g_autoptr (LwModel) played = lw_experiment_model_at (experiment, model, i, error);
      LwPoint *point = lw_experiment_point (experiment, i);

      if (played == NULL)
        return FALSE;

      lw_totals_free (point->totals);
      point->totals = lw_totals_new ();
      for (guint r = 0; r < experiment->seeds->len; r++)
        {
          const LwSeedRange *range = &g_array_index (experiment->seeds, LwSeedRange, r);
          LwSweepPlan plan = { range->first, range->last, experiment->turn_limit, jobs, n_done };
          g_autoptr (LwTotals) totals = lw_sweep (played, &plan, cancellable);

          if (g_cancellable_set_error_if_cancelled (cancellable, error))
            return FALSE;
          lw_totals_merge (point->totals, totals);
        }
    }
  return TRUE;
}

gint64
lw_experiment_count_seeds (const LwExperiment *experiment)
{
  const LwSeedRange *ranges = (gpointer) experiment->seeds->data;
  gint64 count = 0;

  for (guint i = 0; i < experiment->seeds->len; i++)
    count += ranges[i].last - ranges[i].first + 1;
  return count;
}

gint64
lw_experiment_count_runs (const LwExperiment *experiment)
{
  return lw_experiment_count_seeds (experiment) * experiment->points->len;
}

char *
lw_experiment_format_seeds (const LwExperiment *experiment)
{
  const LwSeedRange *ranges = (gpointer) experiment->seeds->data;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < experiment->seeds->len; i++)
    g_string_append_printf (text, "%s%" G_GINT64_FORMAT "..%" G_GINT64_FORMAT, i > 0 ? ", " : "",
                            ranges[i].first, ranges[i].last);
  return g_string_free (text, FALSE);
}

static gboolean
check_alike (const LwExperiment *a, const LwExperiment *b, GError **error)
{
  gboolean same_values = g_strcmp0 (a->parameter, b->parameter) == 0
                         && a->points->len == b->points->len;

  for (guint i = 0; same_values && i < a->points->len; i++)
    same_values = lw_experiment_point (a, i)->value == lw_experiment_point (b, i)->value;

  if (!g_str_equal (a->level, b->level))
    return refuse (error, _ ("The sweeps are of different levels, “%s” and “%s”"), a->level,
                   b->level);
  if (!g_str_equal (a->digest, b->digest))
    return refuse (error, _ ("The files of “%s” changed between the sweeps"), a->level);
  if (g_strcmp0 (a->mind, b->mind) != 0)
    return refuse (error, _ ("The sweeps gave the player different minds"));
  if (a->turn_limit != b->turn_limit)
    return refuse (error, _ ("The sweeps have different turn limits, %d and %d"), a->turn_limit,
                   b->turn_limit);
  if (!same_values)
    return refuse (error, _ ("The sweeps do not vary the same parameter over the same values"));
  return TRUE;
}

static int
compare_ranges (gconstpointer a, gconstpointer b)
{
  gint64 difference = ((const LwSeedRange *) a)->first - ((const LwSeedRange *) b)->first;

  return (difference > 0) - (difference < 0);
}

/* Sorts @seeds and joins the ranges that touch. */
static gboolean
join_ranges (GArray *seeds, GError **error)
{
  LwSeedRange *ranges = (gpointer) seeds->data;
  guint top = 0;

  g_array_sort (seeds, compare_ranges);
  for (guint i = 1; i < seeds->len; i++)
    if (ranges[i].first <= ranges[top].last)
      return refuse (error, _ ("The seeds %ld..%ld would be counted twice"), (long) ranges[i].first,
                     (long) MIN (ranges[i].last, ranges[top].last));
    else if (ranges[i].first == ranges[top].last + 1)
      ranges[top].last = ranges[i].last;
    else
      ranges[++top] = ranges[i];
  g_array_set_size (seeds, top + 1);
  return TRUE;
}

gboolean
lw_experiment_merge (LwExperiment *experiment, const LwExperiment *more, GError **error)
{
  g_autoptr (GArray) seeds = g_array_copy (experiment->seeds);

  g_array_append_vals (seeds, more->seeds->data, more->seeds->len);
  if (!check_alike (experiment, more, error) || !join_ranges (seeds, error))
    return FALSE;

  g_array_unref (experiment->seeds);
  experiment->seeds = g_steal_pointer (&seeds);
  for (guint i = 0; i < experiment->points->len; i++)
    lw_totals_merge (lw_experiment_point (experiment, i)->totals,
                     lw_experiment_point (more, i)->totals);
  return TRUE;
}
