#include "core/sim/lw-autoplay.h"

#include "core/sim/lw-memory.h"
#include "core/sim/lw-perceive.h"

void
lw_autoplay_learn (LwWorld *world)
{
  const LwView *view = world->view;
  const LwGrid *grid = world->land->grid;

  if (world->model->player.mind < 0)
    return;
  if (world->autoplay.knowledge == NULL)
    world->autoplay.knowledge = g_malloc0 (grid->size);

  for (LwCell cell = view->low; cell.y <= view->high.y; cell.y++)
    for (cell.x = view->low.x; cell.x <= view->high.x; cell.x++)
      if (lw_view_contains (view, cell))
        world->autoplay.knowledge[lw_grid_index (grid, cell)] |= LW_KNOWN_SEEN;
}

static void
mark_remedies (LwWorld *world)
{
  for (guint i = 0; i < world->items.len; i++)
    {
      const LwLyingItem *item = &world->items.items[i];
      guint8 *known = &world->autoplay.knowledge[lw_grid_index (world->land->grid, item->at)];

      if (item->kind->heals == 0 || item->kind->hidden)
        continue;
      if (item->sprung && item->kind->acts == LW_ACTS_ONCE)
        *known &= ~LW_KNOWN_REMEDY;
      else
        *known |= LW_KNOWN_REMEDY;
    }
}

/* Otherwise they would go to look for each foe that they have killed. */
static void
forget_the_dead (LwWorld *world)
{
  LwMemory *memory = &world->actors.items[LW_PLAYER].memory;

  if (lw_cell_is_set (memory->last_seen) && world->actors.items[memory->last_foe].hp == 0)
    memory->investigated = TRUE;
}

void
lw_autoplay_decide (LwWorld *world, LwDeed *deed)
{
  LwAutoplay *autoplay = &world->autoplay;

  /* A turn is counted only once its deed is known to be possible, but the percept is of that turn.
   */
  world->turn++;
  mark_remedies (world);
  forget_the_dead (world);
  lw_perceive (world, LW_PLAYER, &autoplay->percept);
  lw_think (world->mind, &autoplay->percept, LW_PHASE_RULES, &autoplay->thought, deed,
            &autoplay->intent);
  world->turn--;

  autoplay->has_decided = TRUE;
}

void
lw_autoplay_commit (LwWorld *world, const LwDeed *deed)
{
  LwAutoplay *autoplay = &world->autoplay;

  if (world->recorder != NULL)
    lw_recorder_add (world->recorder,
                     &(LwRecord){ LW_RECORD_DECISION, LW_PLAYER, autoplay->percept.at,
                                  .thought = autoplay->thought, .deed = *deed });
  lw_remember (world, &autoplay->percept, &autoplay->intent);
  world->actors.items[LW_PLAYER].forced_roll = -1;
  autoplay->has_decided = FALSE;
}
