/* Any text as a level: it is refused with an error, or it loads, prints and runs. */
#include "tests/fuzz/fuzz.h"

#include "core/edit/lw-stamp-file.h"
#include "core/format/lw-load.h"
#include "core/format/lw-model-json.h"
#include "core/study/lw-replay.h"

#define TURNS_PLAYED 3

/* Turns are long in a crowd, and with a slow player. */
#define MOST_ACTORS 16
#define SLOWEST_PLAYER 0.25

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) text = fuzz_take (data, size);
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  G_GNUC_UNUSED g_autoptr (LwStamp) stamp = lw_stamp_from_yaml (text, NULL);
  g_autoptr (LwModel) model = NULL;
  g_autoptr (LwTrace) trace = NULL;

  g_hash_table_insert (texts, "level.yaml", text);
  model = lw_load_kept (NULL, "level.yaml", texts, problems);
  g_assert_true ((model == NULL) == (lw_diagnostics_get_n_errors (problems) > 0));
  for (guint i = 0; i < lw_diagnostics_get_length (problems); i++)
    g_assert_true (g_utf8_validate (lw_diagnostics_get (problems, i)->message, -1, NULL));
  if (model == NULL)
    return 0;

  lw_model_json (model, fuzz_ignore_line, NULL);
  if (lw_model_has_map (model) && model->level.actors.len <= MOST_ACTORS
      && model->player.speed >= SLOWEST_PLAYER)
    {
      trace = lw_replay_inputs (model, 1, model->level.script, TURNS_PLAYED, NULL);
      g_assert_true (fuzz_view (trace));
    }
  return 0;
}
