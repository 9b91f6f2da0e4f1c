#include "tests/fuzz/fuzz.h"

#include "core/edit/lw-splice.h"
#include "core/format/lw-trace-json.h"
#include "core/lab/lw-review.h"
#include "core/study/lw-diff.h"
#include "core/study/lw-evidence.h"
#include "core/study/lw-explain.h"
#include "core/study/lw-overlay.h"

#define TURNS_VIEWED 8
#define RECORDS_VIEWED 16
#define RULES_VIEWED 16

GBytes *
fuzz_take (const uint8_t *data, size_t size)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  return lw_text_take (g_string_new_len ((const char *) data, (gssize) size));
}

void
fuzz_ignore_line (const char *line, gpointer user_data)
{
  g_assert_true (g_utf8_validate (line, -1, NULL));
}

static void
view_record (LwFrame *frame, guint seq)
{
  g_autoptr (LwHindsight) past = lw_hindsight_new (frame, seq, NULL);
  const LwRecord *record = past->record;

  g_free (lw_explain_briefly (frame->header, frame->turn, seq));
  if (record->kind != LW_RECORD_DECISION)
    return;
  g_array_unref (lw_overlay_percept_marks (frame, record));
  g_array_unref (lw_overlay_perceived_cells (frame, record));
  for (guint rule = 0; rule < MIN (record->thought.verdicts.len, RULES_VIEWED); rule++)
    g_array_unref (lw_evidence_for_rule (past, (int) rule));
  g_free (lw_explain_in_hindsight (frame, NULL, record->actor, LW_NO_CELL));
  g_free (lw_explain_in_hindsight (frame, NULL, record->actor, (LwCell){ 0, 0 }));
}

gboolean
fuzz_view (LwTrace *trace)
{
  g_autoptr (LwFrame) frame = lw_frame_new (trace);

  for (int turn = 0; turn <= MIN (lw_trace_get_last_turn (trace), TURNS_VIEWED); turn++)
    {
      if (frame == NULL || !lw_frame_seek (frame, turn, LW_WHOLE_TURN))
        return FALSE;
      if (turn == frame->header->first_turn)
        lw_trace_json_start (frame->header, fuzz_ignore_line, NULL);
      lw_trace_json_turn (frame->header, frame->turn, fuzz_ignore_line, NULL);
      for (guint seq = 0; seq < MIN (frame->turn->records.len, RECORDS_VIEWED); seq++)
        view_record (frame, seq);
    }
  lw_totals_free (lw_review_trace (trace, NULL));
  g_ptr_array_unref (lw_diff_first (trace, trace, NULL));
  return TRUE;
}
