#include "core/sim/lw-run.h"

#include "core/sim/lw-clock.h"
#include "core/sim/lw-combat.h"
#include "core/sim/lw-health.h"
#include "core/sim/lw-nature.h"
#include "core/sim/lw-player.h"

struct _LwRun
{
  LwWorld *world;
};

static void
end_turn (LwWorld *world)
{
  for (guint i = 0; i < world->actors.len; i++)
    {
      world->actors.items[i].n_decisions = 0;
      world->actors.items[i].had_go = FALSE;
    }
  if (world->recorder != NULL)
    lw_recorder_end_turn (world->recorder, world);
}

LwRun *
lw_run_new (LwModel *model, gint64 seed, LwRunFlags flags)
{
  LwRun *run;

  g_return_val_if_fail (lw_model_has_map (model), NULL);

  run = g_new0 (LwRun, 1);
  run->world = lw_world_new (model, seed, flags);
  lw_nature_begin (run->world);
  end_turn (run->world);
  return run;
}

void
lw_run_free (LwRun *run)
{
  lw_world_free (run->world);
  g_free (run);
}

gboolean
lw_run_play (LwRun *run, const LwInput *input, LwReason *refusal)
{
  LwWorld *world = run->world;
  LwDeed deed;
  int cost;

  g_return_val_if_fail (world->ending == LW_ENDING_NONE, FALSE);

  /* Terrain may have changed since the player last looked, and they aim at what they see. */
  lw_world_look (world);
  if (!lw_player_judge (world, input, &deed))
    {
      if (refusal != NULL)
        *refusal = deed.refusal;
      return FALSE;
    }

  world->turn++;
  lw_atlas_begin_turn (world->land->atlas);
  cost = lw_player_act (world, &deed);
  lw_world_look (world);
  lw_clock_advance (world, cost);
  lw_resolve_queued_blows (world);
  lw_nature_advance (world);
  lw_age_statuses (world);
  end_turn (world);
  return TRUE;
}

gboolean
lw_run_play_script (LwRun *run, const LwInputs *script, guint *next, gboolean then_wait)
{
  if (run->world->ending != LW_ENDING_NONE)
    return FALSE;

  while (*next < script->len)
    if (lw_run_play (run, &script->items[(*next)++], NULL))
      return TRUE;
  return then_wait && lw_run_play (run, &(LwInput){ LW_INPUT_WAIT }, NULL);
}

int
lw_run_get_turn (const LwRun *run)
{
  return run->world->turn;
}

LwEnding
lw_run_get_ending (const LwRun *run)
{
  return run->world->ending;
}

LwTrace *
lw_run_get_trace (const LwRun *run)
{
  return run->world->recorder != NULL ? lw_recorder_get_trace (run->world->recorder) : NULL;
}

LwWorld *
lw_run_get_world (const LwRun *run)
{
  return run->world;
}
