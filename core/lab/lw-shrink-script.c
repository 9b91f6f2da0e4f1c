/* The parts of shrinking that play the level. */
#include "core/lab/lw-shrink-cuts.h"

#include "core/sim/lw-world.h"

static void
aim_like (const LwWorld *world, const LwAction *action, LwInput *input)
{
  int target = lw_crowd_occupant (world->crowd, action->at);

  /* An id still means the same once the map has been cropped. */
  input->target = target > LW_PLAYER ? g_intern_string (world->actors.items[target].placement->id)
                                     : NULL;
  input->has_cell = target == LW_NOBODY;
  input->at = action->at;
}

static LwInput
input_like (const LwWorld *world, const LwRecord *record)
{
  static const LwInputType types[LW_N_ACTIONS] = {
    [LW_ACTION_STEP] = LW_INPUT_STEP,   [LW_ACTION_STRIKE] = LW_INPUT_STEP,
    [LW_ACTION_ATTACK] = LW_INPUT_STEP, [LW_ACTION_SHOOT] = LW_INPUT_SHOOT,
    [LW_ACTION_CAST] = LW_INPUT_CAST,   [LW_ACTION_OPEN] = LW_INPUT_OPEN,
    [LW_ACTION_CLOSE] = LW_INPUT_CLOSE, [LW_ACTION_HIDE] = LW_INPUT_HIDE,
  };
  const LwAction *action = &record->deed.action;
  LwInput input = { types[action->type], LW_N_DIRECTIONS };

  if (lw_cell_distance (record->at, action->at) == 1)
    input.direction = lw_direction_of (lw_cell_subtract (action->at, record->at));
  if (input.type == LW_INPUT_CAST)
    input.spell = g_intern_string (world->model->spells.items[action->spell].def.name);
  if (input.type == LW_INPUT_CAST || input.type == LW_INPUT_SHOOT)
    aim_like (world, action, &input);
  /* Only a stagger is played even though it is refused. */
  if ((record->deed.outcome == LW_OUTCOME_REFUSED
       && !lw_actor_has (&world->actors.items[LW_PLAYER], LW_STATUS_CONFUSED))
      || (input.type == LW_INPUT_STEP && input.direction == LW_N_DIRECTIONS))
    input.type = LW_INPUT_WAIT;
  return input;
}

static void
on_record (const LwWorld *world, const LwRecord *record, gpointer decided)
{
  if (record->actor == LW_PLAYER && record->kind == LW_RECORD_DECISION)
    *(LwInput *) decided = input_like (world, record);
}

void
lw_shrink_spell_out (LwModel *draft, LwModel *model, int n_turns, gboolean drops_mind)
{
  const LwInputs *script = &model->level.script;
  LwInputs *spelled = &draft->level.script;
  LwInput decided;
  g_autoptr (LwRun) run = lw_run_new_watched (model, model->level.seed, on_record, &decided);

  if (drops_mind)
    draft->player.mind = -1;
  *spelled = (LwInputs){ lw_arena_new (draft->arena, LwInput, n_turns), 0 };
  for (guint next = 0; (int) spelled->len < n_turns && lw_run_get_ending (run) == LW_ENDING_NONE
                       && !lw_run_is_on_stairs (run) && next < script->len + n_turns;
       next++)
    {
      LwInput input = next < script->len ? script->items[next] : (LwInput){ LW_INPUT_THINK };

      decided = (LwInput){ LW_INPUT_WAIT };
      if (lw_run_play (run, &input, NULL))
        spelled->items[spelled->len++] = input.type == LW_INPUT_THINK && draft->player.mind < 0
                                             ? decided
                                             : input;
    }
}

static void
carry_monster_over (LwModel *draft, const LwWorld *world, const LwActor *actor,
                    LwPlacement *placement)
{
  placement->at = actor->at;
  placement->hp = actor->hp;
  placement->rolls.len = 0;
  placement->statuses.items = lw_arena_new (draft->arena, LwStartStatus, LW_N_STATUSES);
  placement->statuses.len = 0;
  for (LwStatus status = 0; status < LW_N_STATUSES; status++)
    {
      int end = actor->status_ends[status];

      if (lw_actor_has (actor, status))
        placement->statuses.items[placement->statuses.len++] =
            (LwStartStatus){ status, end > 0 ? MAX (end - lw_world_time (world), 1) : 0 };
    }
}

void
lw_shrink_start_later (LwModel *draft, LwModel *model, int n_turns)
{
  g_autoptr (LwRun) run = lw_run_new (model, model->level.seed, 0);
  const LwWorld *world = lw_run_get_world (run);
  LwLevel *level = &draft->level;
  guint next = 0;

  while (world->turn < n_turns && !lw_run_is_on_stairs (run)
         && lw_run_play_script (run, &model->level.script, &next, FALSE))
    continue;
  level->script.items += next;
  level->script.len -= next;
  memcpy (level->cells, world->land->cells, sizeof *level->cells * level->width * level->height);

  level->actors.items[LW_PLAYER].at = world->actors.items[LW_PLAYER].at;
  level->actors.len = LW_PLAYER + 1;
  for (guint i = LW_PLAYER + 1; i < world->actors.len; i++)
    if (world->actors.items[i].hp > 0)
      {
        LwPlacement *placement = &level->actors.items[level->actors.len++];

        *placement = level->actors.items[i];
        carry_monster_over (draft, world, &world->actors.items[i], placement);
      }

  level->items.len = 0;
  for (guint i = 0; i < world->items.len; i++)
    if (!world->items.items[i].sprung || world->items.items[i].kind->acts != LW_ACTS_ONCE)
      level->items.items[level->items.len++] = model->level.items.items[i];
}
