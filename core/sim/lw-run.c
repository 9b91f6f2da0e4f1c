#include "core/sim/lw-run.h"

#include "core/base/lw-limits.h"
#include "core/sim/lw-cheat.h"
#include "core/sim/lw-clock.h"
#include "core/sim/lw-combat.h"
#include "core/sim/lw-health.h"
#include "core/sim/lw-nature.h"
#include "core/sim/lw-player.h"
#include "core/sim/lw-stairs.h"

struct _LwRun
{
  LwWorld *world;
  LwRunFlags flags;
  gsize budget;
  GPtrArray *models; /* of each floor so far */
  LwModel *below;    /* while the player is on the stairs */
};

static void
end_turn (LwWorld *world)
{
  for (guint i = 0; i < world->actors.len; i++)
    {
      world->actors.items[i].n_decisions = 0;
      world->actors.items[i].had_go = FALSE;
    }
  if (world->recorder != NULL && lw_recorder_get_trace (world->recorder) != NULL)
    lw_recorder_end_turn (world->recorder, world);
}

static void
begin_floor (LwRun *run, LwModel *model, gint64 seed)
{
  LwWorld *above = run->world;

  g_ptr_array_add (run->models, lw_model_ref (model));
  run->world = lw_world_new (model, seed, run->flags, above);
  lw_nature_begin (run->world);
  if (above != NULL)
    {
      lw_world_report (
          run->world, LW_PLAYER,
          (LwEvent){ LW_EVENT_ARRIVED, LW_NOBODY, .name = -1, .value = run->world->depth });
      lw_world_free (above);
    }
  end_turn (run->world);
}

LwRun *
lw_run_new (LwModel *model, gint64 seed, LwRunFlags flags)
{
  LwRun *run;

  g_return_val_if_fail (lw_model_has_map (model), NULL);

  run = g_new0 (LwRun, 1);
  run->flags = flags;
  run->budget = (gsize) LW_MAX_TRACE_MIB << 20;
  run->models = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_model_unref);
  begin_floor (run, model, seed);
  return run;
}

LwRun *
lw_run_new_watched (LwModel *model, gint64 seed, LwWatchFunc watch, gpointer user_data)
{
  LwRun *run = lw_run_new (model, seed, LW_RUN_WATCHED);

  run->world->recorder = lw_recorder_new_watching (run->world, watch, user_data);
  return run;
}

void
lw_run_free (LwRun *run)
{
  lw_world_free (run->world);
  g_ptr_array_unref (run->models);
  g_clear_pointer (&run->below, lw_model_unref);
  g_free (run);
}

static LwStairsLead
where_deed_leads (const LwWorld *world, const LwDeed *deed)
{
  return deed->outcome == LW_OUTCOME_MOVED
                 && lw_land_terrain_at (world->land, deed->action.at)->stairs
             ? lw_stairs_lead (world->model, world->depth)
             : LW_STAIRS_TO_NOWHERE;
}

/* The level below is found first, since a step to one that cannot be had is impossible. */
static gboolean
judge (LwRun *run, const LwInput *input, LwDeed *deed)
{
  LwWorld *world = run->world;

  if (lw_input_is_cheat (input))
    {
      deed->refusal = lw_cheat_judge (world, input);
      return deed->refusal.code == LW_REASON_NONE;
    }

  /* Terrain may have changed since the player last looked, and they aim at what they see. */
  lw_world_look (world);
  if (!lw_player_judge (world, input, deed))
    return FALSE;
  if (where_deed_leads (world, deed) != LW_STAIRS_TO_NEXT_DEPTH)
    return TRUE;

  run->below = lw_stairs_follow (world->model, world->depth, world->seed);
  if (run->below == NULL)
    deed->refusal = (LwReason){ LW_REASON_NO_LEVEL_BELOW, deed->action.at };
  return run->below != NULL;
}

static void
play_deed (LwRun *run, const LwDeed *deed)
{
  LwWorld *world = run->world;
  LwStairsLead lead = where_deed_leads (world, deed);
  int cost;

  lw_atlas_begin_turn (world->land->atlas);
  cost = lw_player_act (world, deed);
  lw_world_look (world);
  lw_player_arrive (world, deed);
  if (lead != LW_STAIRS_TO_NOWHERE && world->ending == LW_ENDING_NONE)
    {
      lw_world_report (world, LW_PLAYER, (LwEvent){ LW_EVENT_STAIRS, LW_NOBODY, .name = -1 });
      world->ending = lead == LW_STAIRS_TO_VICTORY ? LW_ENDING_VICTORY : LW_ENDING_NONE;
      return;
    }

  g_clear_pointer (&run->below, lw_model_unref);
  lw_player_linger (world, deed);
  lw_clock_advance (world, cost);
  lw_resolve_queued_blows (world);
  lw_nature_advance (world);
  lw_age_statuses (world);
}

gboolean
lw_run_play (LwRun *run, const LwInput *input, LwReason *refusal)
{
  LwWorld *world = run->world;
  LwDeed deed;

  g_return_val_if_fail (world->ending == LW_ENDING_NONE && run->below == NULL, FALSE);

  if (!judge (run, input, &deed))
    {
      if (refusal != NULL)
        *refusal = deed.refusal;
      return FALSE;
    }

  world->turn++;
  if (lw_input_is_cheat (input))
    lw_cheat (world, input);
  else
    play_deed (run, &deed);
  end_turn (world);
  return TRUE;
}

gboolean
lw_run_is_on_stairs (const LwRun *run)
{
  return run->below != NULL;
}

void
lw_run_arrive (LwRun *run)
{
  g_autoptr (LwModel) below = g_steal_pointer (&run->below);

  g_return_if_fail (below != NULL);

  begin_floor (run, below, run->world->seed);
}

gboolean
lw_run_play_script (LwRun *run, const LwInputs *script, guint *next, gboolean then_wait)
{
  if (run->world->ending != LW_ENDING_NONE)
    return FALSE;

  if (lw_run_is_on_stairs (run))
    {
      lw_run_arrive (run);
      return TRUE;
    }

  while (*next < script->len)
    if (lw_run_play (run, &script->items[(*next)++], NULL))
      return TRUE;
  return then_wait && lw_run_play (run, &(LwInput){ LW_INPUT_THINK }, NULL);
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

void
lw_run_set_budget (LwRun *run, gsize bytes)
{
  run->budget = bytes;
}

gboolean
lw_run_is_full (const LwRun *run)
{
  return lw_run_get_trace (run) != NULL && lw_trace_get_size (lw_run_get_trace (run)) > run->budget;
}

LwWorld *
lw_run_get_world (const LwRun *run)
{
  return run->world;
}

LwModel *
lw_run_get_model (const LwRun *run, guint floor)
{
  return run->models->pdata[floor];
}
