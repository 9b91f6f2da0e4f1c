#include "ui/state/lw-rehearsal.h"

LwRehearsal *
lw_rehearsal_new (LwModel *model, LwInputs inputs)
{
  LwRehearsal *self = g_new0 (LwRehearsal, 1);

  self->model = lw_model_ref (model);
  self->run = lw_run_new (model, model->level.seed, LW_RUN_RECORD);
  self->inputs = g_array_new (FALSE, FALSE, sizeof (LwInput));
  g_array_append_vals (self->inputs, inputs.items, inputs.len);
  return self;
}

void
lw_rehearsal_free (LwRehearsal *self)
{
  lw_run_free (self->run);
  lw_model_unref (self->model);
  g_array_unref (self->inputs);
  g_free (self);
}

LwInputs
lw_rehearsal_get_inputs (const LwRehearsal *self)
{
  return (LwInputs){ (gpointer) self->inputs->data, self->inputs->len };
}

gboolean
lw_rehearsal_has_ended (const LwRehearsal *self)
{
  return lw_run_get_ending (self->run) != LW_ENDING_NONE;
}

gboolean
lw_rehearsal_has_inputs_left (const LwRehearsal *self)
{
  return self->next_input < self->inputs->len || lw_run_is_on_stairs (self->run);
}

static void
leave_stairs (LwRehearsal *self)
{
  if (lw_run_is_on_stairs (self->run))
    lw_run_arrive (self->run);
}

static gboolean
is_short_of (const LwRehearsal *self, int turn)
{
  return lw_run_get_turn (self->run) < turn && !lw_rehearsal_has_ended (self);
}

static gboolean
play_next (LwRehearsal *self, gboolean then_wait)
{
  LwInputs inputs = lw_rehearsal_get_inputs (self);

  return lw_run_play_script (self->run, &inputs, &self->next_input, then_wait);
}

void
lw_rehearsal_play_to (LwRehearsal *self, int turn)
{
  while (is_short_of (self, turn))
    if (!play_next (self, TRUE))
      break;
}

LwRehearsal *
lw_rehearsal_fork (const LwRehearsal *self, int turn)
{
  static const LwInput wait = { .type = LW_INPUT_WAIT };
  LwRehearsal *fork = lw_rehearsal_new (self->model, lw_rehearsal_get_inputs (self));

  while (is_short_of (fork, turn))
    if (!play_next (fork, FALSE) && !lw_rehearsal_improvise (fork, &wait, NULL))
      break;
  g_array_set_size (fork->inputs, fork->next_input);
  leave_stairs (fork);
  return fork;
}

gboolean
lw_rehearsal_improvise (LwRehearsal *self, const LwInput *input, LwReason *refusal)
{
  if (!lw_run_play (self->run, input, refusal))
    return FALSE;
  g_array_append_vals (self->inputs, input, 1);
  self->next_input = self->inputs->len;
  leave_stairs (self);
  return TRUE;
}
