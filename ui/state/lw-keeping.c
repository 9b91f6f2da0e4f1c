#include "ui/state/lw-keeping.h"

#include "core/edit/lw-quote.h"
#include "core/edit/lw-report.h"
#include "core/edit/lw-yaml-edit.h"
#include "core/lab/lw-expect.h"
#include "core/study/lw-keepsake.h"
#include "core/study/lw-replay.h"

#include <glib/gi18n.h>

static char *
spell_out (LwModel *model, LwInputs script, int turn)
{
  g_auto (LwKeepsake) kept = lw_keepsake_play (model, model->level.seed, script, turn);

  return lw_inputs_to_string (kept.inputs);
}

static gboolean
script_leads_here (LwPlayback *playback, LwModel *model, int turn)
{
  g_autofree char *played = spell_out (model, lw_playback_get_inputs (playback), turn);
  g_autofree char *scripted = spell_out (model, model->level.script, turn);

  return g_str_equal (played, scripted);
}

/* A new script, or a later last turn, can break what the level expected before. */
static void
tell_result (LwWorkspace *workspace, gboolean with_script)
{
  LwModel *model = lw_document_get_model (lw_workspace_get_document (workspace));
  g_autoptr (GArray) results = lw_expect_check (model, model->level.seed);
  g_autofree char *warning = NULL;
  guint n_failed = 0;

  for (guint i = 0; i < results->len; i++)
    n_failed += !g_array_index (results, LwExpectResult, i).passed;

  if (n_failed > 0)
    warning = g_strdup_printf (ngettext ("Kept as a test, but %u of the level’s tests fails",
                                         "Kept as a test, but %u of the level’s tests fail",
                                         n_failed),
                               n_failed);
  else if (with_script)
    warning = g_strdup (_ ("Kept as a test, with this run’s moves as the script"));
  lw_workspace_tell_edit (workspace,
                          warning != NULL ? warning : _ ("Kept as a test, which passes"));
}

static gboolean
already_expects (LwYamlEdit *edit, const LwModel *model, const char *claim)
{
  for (guint i = 0; i < model->level.expect.len; i++)
    if (g_str_has_prefix (lw_yaml_edit_get_text (edit) + model->level.expect.items[i].origin.start,
                          claim))
      return TRUE;
  return FALSE;
}

/* NULL unless the inspector shows a decision. */
static char *
write_claim (LwWorkspace *workspace)
{
  const LwFrame *frame = lw_playback_get_frame (lw_workspace_get_playback (workspace));
  int seq = lw_selection_get_record (lw_workspace_get_selection (workspace));

  return seq >= 0 && frame->turn->records.items[seq].kind == LW_RECORD_DECISION
             ? lw_keepsake_write_claim (frame->header, frame->turn, seq, lw_quote)
             : NULL;
}

void
lw_keeping_add_test (LwWorkspace *workspace)
{
  LwDocument *document = lw_workspace_get_document (workspace);
  LwPlayback *playback = lw_workspace_get_playback (workspace);
  LwModel *model = lw_workspace_begin_edit (workspace);
  g_autofree char *claim = model != NULL ? write_claim (workspace) : NULL;
  g_autoptr (LwYamlEdit) edit = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *script = NULL;

  if (model != NULL && claim == NULL)
    lw_workspace_tell (workspace, _ ("Select a monster on a turn in which it decided something"));
  if (model == NULL || claim == NULL)
    return;

  edit = lw_yaml_edit_new (lw_document_get_project (document), model->file);
  if (!script_leads_here (playback, model, lw_playback_get_frame (playback)->turn->number))
    script = lw_inputs_to_string (lw_playback_get_inputs (playback));
  if (script == NULL && already_expects (edit, model, claim))
    {
      lw_workspace_tell (workspace, _ ("The level already has this test"));
      return;
    }

  if (script != NULL)
    lw_yaml_edit_set (edit, "script", script);
  lw_yaml_edit_append (edit, "expect", claim);
  if (!lw_yaml_edit_commit (edit, _ ("Keep as Test"), &error))
    {
      lw_workspace_tell (workspace, error->message);
      return;
    }
  lw_document_flush (document);
  if (script != NULL)
    lw_playback_follow_script (playback);
  tell_result (workspace, script != NULL);
}

static char *
write_report (LwModel *model, gint64 seed, LwInputs script, int turn)
{
  g_auto (LwKeepsake) kept = lw_keepsake_play (model, seed, script, turn);

  return lw_report_write (model, seed, kept.inputs, kept.n_floors, turn);
}

/* The preset or the engine may have changed since @stored was recorded. */
static gboolean
replays_to (LwModel *model, LwTrace *stored, int turn)
{
  g_autoptr (LwTrace) again = lw_replay_inputs (model, lw_trace_get_header (stored)->seed,
                                                model->level.script, turn, NULL);
  int changed = lw_replay_first_changed_turn (stored, again);

  return changed < 0 || changed > turn;
}

char *
lw_keeping_write_report (LwWorkspace *workspace)
{
  LwPlayback *playback = lw_workspace_get_playback (workspace);
  const LwFrame *frame = lw_playback_get_frame (playback);
  LwModel *stored = lw_playback_get_stored_model (playback);
  int turn = frame->turn->number;

  if (lw_playback_get_stored_title (playback) == NULL)
    return write_report (lw_playback_get_model (playback), lw_trace_get_header (frame->trace)->seed,
                         lw_playback_get_inputs (playback), turn);
  if (stored != NULL && replays_to (stored, frame->trace, turn))
    return write_report (stored, lw_trace_get_header (frame->trace)->seed, stored->level.script,
                         turn);

  lw_workspace_tell (workspace,
                     _ ("A report would not play as this recorded run did, so none was made"));
  return NULL;
}
