#include "core/study/lw-replay.h"

#include "core/format/lw-load.h"
#include "core/sim/lw-run.h"

#include <glib/gi18n.h>

LwTrace *
lw_replay_inputs (LwModel *model, gint64 seed, LwInputs inputs, int last_turn,
                  GCancellable *cancellable)
{
  g_autoptr (LwRun) run = lw_run_new (model, seed, LW_RUN_RECORD);
  guint next = 0;

  while (lw_run_get_turn (run) != last_turn
         && lw_run_play_script (run, &inputs, &next, last_turn >= 0))
    if (g_cancellable_is_cancelled (cancellable))
      return NULL;
  return lw_trace_ref (lw_run_get_trace (run));
}

static void
quote_first_error (const LwDiagnostics *diagnostics, GError **error)
{
  for (guint i = 0; i < lw_diagnostics_get_length (diagnostics); i++)
    {
      const LwDiagnostic *problem = lw_diagnostics_get (diagnostics, i);

      if (problem->severity == LW_SEVERITY_ERROR)
        {
          g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s:%u:%u: %s",
                       problem->span.file, problem->span.line, problem->span.column,
                       problem->message);
          return;
        }
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("The files have errors"));
}

gboolean
lw_replay_check_model (const LwModel *model, const LwDiagnostics *diagnostics, GError **error)
{
  if (model == NULL)
    quote_first_error (diagnostics, error);
  else if (!lw_model_has_map (model))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 _ ("“%s” is no level: it has no “map”"), model->file);
  return model != NULL && lw_model_has_map (model);
}

LwTrace *
lw_replay (LwModel *model, LwTrace *stored, const char *inputs, GCancellable *cancellable,
           GError **error)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (GArray) script = lw_load_inputs (model, _ ("stored inputs"), inputs, diagnostics);
  LwTrace *again;

  if (script == NULL)
    {
      quote_first_error (diagnostics, error);
      return NULL;
    }
  again = lw_replay_inputs (model, lw_trace_get_header (stored)->seed,
                            (LwInputs){ (LwInput *) (gpointer) script->data, script->len },
                            lw_trace_get_last_turn (stored), cancellable);
  if (again == NULL)
    g_cancellable_set_error_if_cancelled (cancellable, error);
  return again;
}

gboolean
lw_replay_hashes_compare (LwTrace *stored, LwTrace *again)
{
  return lw_trace_get_header (stored)->hash_version == lw_trace_get_header (again)->hash_version;
}

int
lw_replay_first_changed_turn (LwTrace *stored, LwTrace *again)
{
  int last = lw_diff_last_turn (stored, again);

  if (!lw_replay_hashes_compare (stored, again))
    {
      g_autoptr (GPtrArray) found = lw_diff_find (stored, again, 0, 1, NULL);

      return found->len > 0 ? ((LwDifference *) found->pdata[0])->turn : -1;
    }

  for (int number = 0; number <= last; number++)
    {
      g_autoptr (LwTurn) then = lw_trace_unpack (stored, number);
      g_autoptr (LwTurn) now = lw_trace_unpack (again, number);

      if (then == NULL || now == NULL || then->hash != now->hash)
        return number;
    }
  return lw_trace_get_last_turn (stored) != lw_trace_get_last_turn (again) ? last + 1 : -1;
}
