#include "core/lab/lw-conduct.h"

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
lw_detect_unseen_attack (gconstpointer run, const LwRecord *record)
{
  const LwWorld *world = run;
  const LwActor *attacker = &world->actors.items[record->event.by];

  if (!player_sees (world, attacker->at))
    return "out_of_view";
  return lw_actor_is_unseen (attacker) ? "concealed" : NULL;
}
