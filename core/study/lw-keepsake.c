#include "core/study/lw-keepsake.h"

#include "core/sim/lw-run.h"

LwKeepsake
lw_keepsake_play (LwModel *model, gint64 seed, LwInputs script, int turn)
{

  g_autoptr (LwRun) run = lw_run_new (model, seed, 0);
  GArray *inputs = g_array_new (FALSE, FALSE, sizeof (LwInput));
  LwKeepsake kept = { .n_floors = 1 };
  guint next = 0;

  while (lw_run_get_turn (run) < turn && lw_run_get_ending (run) == LW_ENDING_NONE)
    {
      LwInput idle = {
        lw_run_get_model (run, kept.n_floors - 1 - lw_run_is_on_stairs (run))->player.mind >= 0
            ? LW_INPUT_THINK
            : LW_INPUT_WAIT
      };
      const LwInput *input = NULL;

      if (lw_run_is_on_stairs (run))
        {
          lw_run_arrive (run);
          continue;
        }
      input = next < script.len ? &script.items[next++] : &idle;
      if (lw_run_play (run, input, NULL))
        g_array_append_vals (inputs, input, 1);
      else if (input == &idle)
        break;
      kept.n_floors += lw_run_is_on_stairs (run);
    }
  kept.turn = lw_run_get_turn (run);
  kept.inputs.len = inputs->len;
  kept.inputs.items = (gpointer) g_array_free (inputs, FALSE);
  return kept;
}

void
lw_keepsake_clear (LwKeepsake *self)
{
  g_free (self->inputs.items);
}

char *
lw_keepsake_write_claim (const LwTraceHeader *header, const LwTurn *turn, guint seq,
                         char *(*quote) (const char *text))
{
  const LwRecord *record = &turn->records.items[seq];
  const LwRuleInfo *rule = lw_trace_header_fired (header, &record->thought);
  const LwActorState *after = &turn->actors.items[record->actor];
  g_autofree char *id = quote (header->cast.items[record->actor].id);
  g_autofree char *name = rule != NULL ? quote (rule->name) : NULL;
  LwCell place = record->deed.outcome == LW_OUTCOME_MOVED ? record->deed.action.at : after->at;
  GString *text = g_string_new (NULL);

  g_string_printf (text, "{actor: %s", id);
  if (name != NULL)
    g_string_append_printf (text, ", fires: %s", name);
  if (record->deed.outcome == LW_OUTCOME_MOVED || after->hp > 0)
    g_string_append_printf (text, ", reaches: [%d, %d]", place.x, place.y);
  else
    g_string_append (text, ", dies: true");
  g_string_append_printf (text, ", on_turn: %d}", turn->number);
  return g_string_free (text, FALSE);
}
