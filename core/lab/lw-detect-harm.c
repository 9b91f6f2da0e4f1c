#include "core/lab/lw-conduct.h"

const char *
lw_detect_friendly_fire (const LwWorld *world, const LwRecord *record)
{
  int by = record->event.by;

  if (by <= LW_PLAYER
      || lw_actor_side (&world->actors.items[by])
             != lw_actor_side (&world->actors.items[record->actor]))
    return NULL;
  return by == record->actor ? "itself" : "friend";
}

static gboolean
player_sees (const LwWorld *world, LwCell cell)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];
  g_autoptr (LwView) view = NULL;

  if (lw_actor_has (player, LW_STATUS_BLIND))
    return lw_cell_distance (player->at, cell) <= 1;
  if (!world->view_is_stale || lw_view_contains (world->view, cell))
    return lw_view_contains (world->view, cell);

  /* A door may have been opened since they last looked. */
  view = lw_view_new (world->land->grid);
  lw_world_cast_view (world, view);
  return lw_view_contains (view, cell);
}

const char *
lw_detect_unseen_attack (const LwWorld *world, const LwRecord *record)
{
  const LwActor *attacker;

  if (record->actor != LW_PLAYER || record->event.by <= LW_PLAYER)
    return NULL;

  attacker = &world->actors.items[record->event.by];
  if (attacker->faction != LW_FACTION_MONSTER)
    return NULL;
  if (!player_sees (world, attacker->at))
    return "out_of_view";
  return lw_actor_is_unseen (attacker) ? "concealed" : NULL;
}
