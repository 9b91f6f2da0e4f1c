#include "core/sim/lw-memory.h"

#include "core/mind/lw-travel.h"

static void
note_sighting (LwMemory *memory, int foe, LwCell at, int turn)
{
  /* The foe has turned up after a search, so they could hide anywhere again. */
  if (memory->last_seen_turn < turn - 1)
    g_clear_pointer (&memory->searched, g_array_unref);

  memory->last_seen = at;
  memory->last_seen_turn = turn;
  memory->last_foe = foe;
  memory->investigated = FALSE;
}

void
lw_remember (LwWorld *world, const LwPercept *percept, const LwIntent *intent)
{
  LwActor *actor = &world->actors.items[percept->actor];
  LwPresence *presence = &world->crowd->actors[percept->actor];
  LwMemory *memory = &actor->memory;

  if (percept->foes.len > 0)
    note_sighting (memory, percept->foes.items->actor, percept->foes.items->at,
                   lw_world_time (world));
  else if (lw_cell_is_set (memory->last_seen) && !memory->investigated
           && lw_has_arrived (world->land, world->crowd, percept->actor, actor->at,
                              memory->last_seen))
    {
      memory->investigated = TRUE;
      memory->alerted = FALSE;
    }

  if (intent == NULL)
    return;

  memory->patrol = intent->patrol;
  presence->wants = intent->wants;
  presence->gives_way = actor->body->gives_way && !lw_actor_is_pinned (actor);
  if (!lw_cell_equal (presence->claim, intent->claim))
    lw_crowd_set_claim (world->crowd, percept->actor, intent->claim);
}

void
lw_remember_searched (LwWorld *world, int actor, LwCell container)
{
  LwMemory *memory = &world->actors.items[actor].memory;

  if (memory->searched == NULL)
    memory->searched = lw_cell_array_new ();
  g_array_append_val (memory->searched, container);

  /* It is looking for the foe already, and need not go back to where they were. */
  memory->investigated = TRUE;
  memory->alerted = FALSE;
}

void
lw_shout (LwWorld *world, int index)
{
  LwActor *shouter = &world->actors.items[index];
  GArray *hearers = g_array_set_size (world->nearby, 0);

  shouter->memory.alerted = TRUE;
  lw_crowd_list (world->crowd, lw_actor_side (shouter), shouter->at, world->settings->shout_range,
                 hearers);
  for (guint i = 0; i < hearers->len; i++)
    {
      int hearer = g_array_index (hearers, int, i);
      LwMemory *memory = &world->actors.items[hearer].memory;

      if (hearer == index || hearer == LW_PLAYER)
        continue;
      note_sighting (memory, shouter->memory.last_foe, shouter->memory.last_seen,
                     lw_world_time (world));
      memory->alerted = TRUE;
      lw_world_report (world, hearer, (LwEvent){ LW_EVENT_HEARD, index, .name = -1 });
    }
}

void
lw_drop_intent (LwWorld *world, int actor)
{
  lw_crowd_set_claim (world->crowd, actor, LW_NO_CELL);
  world->crowd->actors[actor].wants = LW_NO_CELL;
  world->crowd->actors[actor].gives_way = FALSE;
}
