#include "ui/state/lw-rehearsal.h"

typedef struct
{
  guint next_input;
  guint n_waits; /* played after the inputs were used up */
} Progress;

/* What the player does once the inputs are used up. */
static LwInput
idle_input (const LwRehearsal *self)
{
  return (LwInput){ self->model->player.mind >= 0 ? LW_INPUT_THINK : LW_INPUT_WAIT };
}

static void
note_turn (LwRehearsal *self, gboolean waited)
{
  guint n_turns = self->progress->len;
  guint n_waits = n_turns > 0 ? g_array_index (self->progress, Progress, n_turns - 1).n_waits : 0;

  g_array_append_vals (self->progress, &(Progress){ self->next_input, n_waits + waited }, 1);
}

LwRehearsal *
lw_rehearsal_new (LwModel *model, LwInputs inputs)
{
  LwRehearsal *self = g_new0 (LwRehearsal, 1);

  self->model = lw_model_ref (model);
  self->run = lw_run_new (model, model->level.seed, LW_RUN_RECORD);
  self->inputs = g_array_new (FALSE, FALSE, sizeof (LwInput));
  g_array_append_vals (self->inputs, inputs.items, inputs.len);
  self->progress = g_array_new (FALSE, FALSE, sizeof (Progress));
  note_turn (self, FALSE);
  return self;
}

LwRehearsal *
lw_rehearsal_new_inserting (const LwRehearsal *self, int turn, const LwInput *input)
{
  LwRehearsal *fork = lw_rehearsal_new (self->model, lw_rehearsal_get_inputs (self));
  Progress place = g_array_index (self->progress, Progress, turn);
  LwInput idle = idle_input (self);

  for (guint i = 0; i < place.n_waits; i++)
    g_array_append_val (fork->inputs, idle);
  g_array_insert_vals (fork->inputs, place.next_input + place.n_waits, input, 1);
  return fork;
}

void
lw_rehearsal_free (LwRehearsal *self)
{
  lw_run_free (self->run);
  lw_model_unref (self->model);
  g_array_unref (self->inputs);
  g_array_unref (self->progress);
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
  return lw_run_get_ending (self->run) != LW_ENDING_NONE || lw_run_is_full (self->run);
}

gboolean
lw_rehearsal_has_inputs_left (const LwRehearsal *self)
{
  return self->next_input < self->inputs->len || lw_run_is_on_stairs (self->run);
}

static void
leave_stairs (LwRehearsal *self)
{
  if (!lw_run_is_on_stairs (self->run))
    return;
  lw_run_arrive (self->run);
  note_turn (self, FALSE);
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

  if (lw_run_play_script (self->run, &inputs, &self->next_input, FALSE))
    note_turn (self, FALSE);
  else if (then_wait && lw_run_play (self->run, &(LwInput){ LW_INPUT_THINK }, NULL))
    note_turn (self, TRUE);
  else
    return FALSE;
  return TRUE;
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
  LwRehearsal *fork = lw_rehearsal_new (self->model, lw_rehearsal_get_inputs (self));

  LwInput idle = idle_input (self);

  while (is_short_of (fork, turn))
    if (!play_next (fork, FALSE) && !lw_rehearsal_improvise (fork, &idle, NULL))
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
  note_turn (self, FALSE);
  leave_stairs (self);
  return TRUE;
}
