#include "core/sim/lw-autoplay.h"

#include "core/sim/lw-act.h"
#include "core/sim/lw-memory.h"
#include "core/sim/lw-perceive.h"

#include "core/mind/lw-proposal.h"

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

void
lw_autoplay_decide (LwWorld *world, LwDeed *deed)
{
  LwAutoplay *autoplay = &world->autoplay;
  const LwActor *player = &world->actors.items[LW_PLAYER];

  /* A turn is counted only once its deed is known to be possible, but the percept is of that turn.
   */
  world->turn++;
  mark_remedies (world);
  lw_perceive (world, LW_PLAYER, &autoplay->percept);
  lw_think (world->mind, &autoplay->percept, LW_PHASE_RULES, &autoplay->thought, deed,
            &autoplay->intent);
  world->turn--;

  if (deed->action.type == LW_ACTION_STEP && lw_actor_has (player, LW_STATUS_CONFUSED))
    *deed = (LwDeed){ { LW_ACTION_STEP,
                        lw_cell_add (player->at,
                                     lw_stagger_step (autoplay->percept.values[LW_FIELD_ROLL])) } };
  lw_judge (world, LW_PLAYER, FALSE, deed);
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
  autoplay->has_decided = FALSE;
}
