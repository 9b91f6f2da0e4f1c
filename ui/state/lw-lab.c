#include "ui/state/lw-lab-private.h"

#include "core/lab/lw-coverage.h"
#include "core/lab/lw-vary.h"

#include <math.h>

G_DEFINE_FINAL_TYPE (LwLab, lw_lab, G_TYPE_OBJECT)

LwLabResult *
lw_lab_result_new (LwModel *model, LwExperiment *experiment)
{
  LwLabResult *result = g_atomic_rc_box_new0 (LwLabResult);

  result->model = lw_model_ref (model);
  result->experiment = experiment;
  return result;
}

static void
clear_result (gpointer data)
{
  LwLabResult *result = data;

  lw_experiment_free (result->experiment);
  lw_model_unref (result->model);
  g_free (result->library);
}

void
lw_lab_result_release (LwLabResult *result)
{
  g_atomic_rc_box_release_full (result, clear_result);
}

/* The result in view */

const LwExperiment *
lw_lab_get_experiment (LwLab *self)
{
  return self->result != NULL ? self->result->experiment : NULL;
}

LwModel *
lw_lab_get_model (LwLab *self)
{
  return self->result != NULL ? self->result->model : NULL;
}

const LwTotals *
lw_lab_get_totals (LwLab *self)
{
  return self->result != NULL ? lw_experiment_point (self->result->experiment, self->point)->totals
                              : NULL;
}

guint
lw_lab_get_point (LwLab *self)
{
  return self->point;
}

static void
show_point (LwLab *self, guint point)
{
  self->point = point;
  g_clear_pointer (&self->coverage, g_array_unref);
  if (self->result != NULL)
    self->coverage = lw_coverage_list (lw_lab_get_totals (self));
  g_signal_emit_by_name (self, "changed");
}

void
lw_lab_set_point (LwLab *self, guint point)
{
  if (point != self->point && self->result != NULL && point < self->result->experiment->points->len)
    show_point (self, point);
}

/* The point that is most like the level itself. */
static guint
find_nearest_point (const LwLabResult *result)
{
  const LwExperiment *experiment = result->experiment;
  g_autoptr (GArray) all = experiment->parameter != NULL ? lw_parameters_list (result->model)
                                                         : NULL;
  const LwParameter *own = all != NULL ? lw_parameters_find (all, experiment->parameter, NULL)
                                       : NULL;
  guint nearest = 0;

  for (guint i = 1; own != NULL && i < experiment->points->len; i++)
    if (fabs (lw_experiment_point (experiment, i)->value - own->value)
        < fabs (lw_experiment_point (experiment, nearest)->value - own->value))
      nearest = i;
  return nearest;
}

void
lw_lab_show (LwLab *self, LwLabResult *result)
{
  LwLabResult *old = self->result;

  lw_worker_cancel (self->opener);
  g_clear_pointer (&self->with_value, lw_model_unref);
  self->result = result != NULL ? g_atomic_rc_box_acquire (result) : NULL;
  show_point (self, result != NULL ? find_nearest_point (result) : 0);
  g_clear_pointer (&old, lw_lab_result_release);
}

static gboolean
files_differ_from (LwLab *self, const LwModel *model)
{
  LwProject *project = lw_document_get_project (lw_workspace_get_document (self->workspace));

  for (guint i = 0; model != NULL && i < lw_model_count_sources (model); i++)
    {
      const LwSource *source = lw_model_source (model, i);
      GBytes *text;

      if (g_str_has_prefix (source->name, LW_PRESET_PREFIX))
        continue;
      text = lw_project_get_text (project, source->name, NULL);
      if (text == NULL || !g_bytes_equal (text, source->text))
        return TRUE;
    }
  return FALSE;
}

gboolean
lw_lab_is_outdated (LwLab *self)
{
  return files_differ_from (self, lw_lab_get_model (self));
}

gboolean
lw_lab_has_swept_files (LwLab *self)
{
  return !lw_lab_is_outdated (self)
         || (self->with_value != NULL && !files_differ_from (self, self->with_value));
}

gboolean
lw_lab_never_fired (LwLab *self, const char *rule_set, int number, const char *rule)
{
  for (guint i = 0; self->coverage != NULL && i < self->coverage->len; i++)
    {
      const LwRuleCoverage *counted = &g_array_index (self->coverage, LwRuleCoverage, i);

      if (counted->number == number && g_str_equal (counted->rule_set, rule_set))
        return counted->fired == 0 && g_str_equal (counted->rule, rule);
    }
  return FALSE;
}

/* Sweeping */

typedef struct
{
  LwLabResult *result;
  GError *error;
} Sweep;

static gpointer
prepare_sweep (gpointer owner)
{
  return g_memdup2 (&(Sweep){ g_atomic_rc_box_acquire (LW_LAB (owner)->sweeping) }, sizeof (Sweep));
}

static void
run_sweep (gpointer job, GCancellable *cancellable)
{
  Sweep *sweep = job;
  LwLabResult *result = sweep->result;

  lw_experiment_run (result->experiment, result->model, 0, &result->n_done, cancellable,
                     &sweep->error);
}

static void
finish_sweep (gpointer owner, gpointer job)
{
  LwLab *self = owner;
  Sweep *sweep = job;

  lw_lab_cancel (self);
  if (sweep->error != NULL)
    {
      lw_workspace_tell (self->workspace, sweep->error->message);
      return;
    }
  lw_lab_show (self, sweep->result);
  lw_lab_keep (self, sweep->result);
  g_signal_emit_by_name (self, "swept");
}

static void
free_sweep (gpointer job)
{
  Sweep *sweep = job;

  lw_lab_result_release (sweep->result);
  g_clear_error (&sweep->error);
  g_free (sweep);
}

static const LwJobType sweep_job = { 0, prepare_sweep, run_sweep, finish_sweep, free_sweep };

void
lw_lab_sweep (LwLab *self, LwModel *model, LwExperiment *experiment)
{
  g_return_if_fail (!lw_lab_is_busy (self));

  self->sweeping = lw_lab_result_new (model, experiment);
  lw_worker_request (self->sweeper);
  g_object_notify (G_OBJECT (self), "busy");
}

gboolean
lw_lab_is_busy (LwLab *self)
{
  return self->sweeping != NULL || self->shrinking.result != NULL;
}

void
lw_lab_cancel (LwLab *self)
{
  lw_worker_cancel (self->sweeper);
  lw_worker_cancel (self->shrinker);
  g_clear_pointer (&self->sweeping, lw_lab_result_release);
  g_clear_pointer (&self->shrinking.result, lw_lab_result_release);
  g_object_notify (G_OBJECT (self), "busy");
}

gint64
lw_lab_get_progress (LwLab *self, gint64 *total)
{
  *total = self->sweeping != NULL ? lw_experiment_count_runs (self->sweeping->experiment) : 0;
  return self->sweeping != NULL ? g_atomic_int_get (&self->sweeping->n_done) : 0;
}

static void
lw_lab_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, lw_lab_is_busy (LW_LAB (object)));
}

static void
lw_lab_finalize (GObject *object)
{
  LwLab *self = LW_LAB (object);

  lw_lab_drop_chores (self);
  g_object_unref (self->closed);
  lw_worker_free (self->sweeper);
  lw_worker_free (self->opener);
  lw_worker_free (self->shrinker);
  g_clear_pointer (&self->coverage, g_array_unref);
  g_clear_pointer (&self->result, lw_lab_result_release);
  g_clear_pointer (&self->with_value, lw_model_unref);
  g_clear_pointer (&self->sweeping, lw_lab_result_release);
  g_clear_pointer (&self->opening.result, lw_lab_result_release);
  g_clear_pointer (&self->shrinking.result, lw_lab_result_release);
  g_clear_pointer (&self->opened.result, lw_lab_result_release);
  g_clear_pointer (&self->opened_trace, lw_trace_unref);
  g_array_unref (self->lodged);
  g_ptr_array_unref (self->entries);
  g_free (self->library);
  g_free (self->trouble);
  G_OBJECT_CLASS (lw_lab_parent_class)->finalize (object);
}

static void
lw_lab_class_init (LwLabClass *klass)
{
  static const char *const signals[] = { "changed", "swept", "listed", "opened" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = lw_lab_get_property;
  object_class->finalize = lw_lab_finalize;
  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("busy", NULL, NULL, FALSE, G_PARAM_READABLE));
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], LW_TYPE_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("deleted", LW_TYPE_LAB, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_INT64);
}

static void
lw_lab_init (LwLab *self)
{
  self->sweeper = lw_worker_new (&sweep_job, self);
  self->opener = lw_worker_new (&lw_lab_open_job, self);
  self->shrinker = lw_worker_new (&lw_lab_shrink_job, self);
  self->closed = g_cancellable_new ();
  self->lodged = g_array_new (FALSE, FALSE, sizeof (gint64));
  self->entries = g_ptr_array_new ();
}

LwLab *
lw_lab_new (LwWorkspace *workspace)
{
  LwLab *self = g_object_new (LW_TYPE_LAB, NULL);

  self->workspace = workspace;
  return self;
}
