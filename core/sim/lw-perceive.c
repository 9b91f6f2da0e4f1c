#include "core/sim/lw-perceive.h"

#include "core/grid/lw-rays.h"
#include "core/grid/lw-sight.h"
#include "core/model/lw-ways.h"

#include <stdlib.h>

static gboolean
perceives (const LwWorld *world, const LwActor *actor, LwCell cell)
{
  if (actor->faction == LW_FACTION_PLAYER)
    return lw_actor_has (actor, LW_STATUS_BLIND) ? lw_cell_distance (actor->at, cell) <= 1
                                                 : lw_view_contains (world->view, cell);

  switch (world->settings->awareness)
    {
    case LW_AWARENESS_PLAYER_VIEW:
      return lw_view_contains (world->view, cell);
    case LW_AWARENESS_OWN_SENSES:
      return lw_sight_reaches (world->land->grid, actor->at, lw_actor_sight (world, actor), cell);
    case LW_AWARENESS_LINE_OF_SIGHT:
      return !lw_cell_is_set (lw_ray_obstacle (world->land->grid, actor->at, cell));
    default:
      return TRUE;
    }
}

static gboolean
notices_player (const LwWorld *world, const LwActor *actor)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];

  if (!lw_actor_is_present (player) || lw_actor_has (player, LW_STATUS_INVISIBLE))
    return FALSE;
  if (lw_actor_has (player, LW_STATUS_STEALTHY)
      && lw_cell_distance (actor->at, player->at) > world->settings->stealth_range)
    return FALSE;
  /* The player's view holds the player anyway; what counts is whether it holds the monster. */
  return perceives (world, actor,
                    world->settings->awareness == LW_AWARENESS_PLAYER_VIEW ? actor->at
                                                                           : player->at);
}

static int
compare_sightings (const void *a, const void *b)
{
  const LwSighting *first = a;
  const LwSighting *second = b;

  if (first->distance != second->distance)
    return first->distance - second->distance;
  return first->at.y != second->at.y ? first->at.y - second->at.y : first->at.x - second->at.x;
}

/* Those who may be its foes. In a battle, looking at the cells in sight beats asking everyone. */
static const GArray *
list_hostiles (LwWorld *world, const LwActor *actor)
{
  LwSide other = lw_actor_side (actor) == LW_SIDE_PLAYER ? LW_SIDE_MONSTERS : LW_SIDE_PLAYER;
  const GArray *everyone = world->members[other - 1];

  if (world->settings->awareness != LW_AWARENESS_OWN_SENSES || actor->faction == LW_FACTION_PLAYER
      || (int) everyone->len <= 4 * lw_actor_sight (world, actor))
    return everyone;

  lw_crowd_list (world->crowd, other, actor->at, lw_actor_sight (world, actor),
                 g_array_set_size (world->nearby, 0));
  return world->nearby;
}

static void
find_foes (LwWorld *world, const LwActor *actor, LwPercept *percept)
{
  const GArray *hostiles = list_hostiles (world, actor);
  guint count = 0;

  for (guint i = 0; i < hostiles->len; i++)
    {
      int index = g_array_index (hostiles, int, i);
      const LwActor *other = &world->actors.items[index];

      if (other->hp == 0 || lw_actor_is_unseen (other))
        continue;
      if (index == LW_PLAYER ? percept->values[LW_FIELD_NOTICED]
                             : perceives (world, actor, other->at))
        world->foes[count++] = (LwSighting){ index, other->at,
                                             lw_cell_distance (actor->at, other->at) };
    }
  if (count > 1)
    qsort (world->foes, count, sizeof *world->foes, compare_sightings);

  percept->foes.items = world->foes;
  percept->foes.len = count;
  percept->values[LW_FIELD_FOES] = percept->values[LW_FIELD_FOE_COUNT] = count;
  percept->values[LW_FIELD_FOE_DISTANCE] = count > 0 ? world->foes->distance : LW_ABSENT;
  percept->values[LW_FIELD_FOE_TERRAIN] =
      count > 0 ? lw_land_terrain_at (world->land, world->foes->at)->def.symbol : LW_ABSENT;
}

static void
find_spellset (LwWorld *world, const LwActor *actor, LwPercept *percept)
{
  LwValue longest = LW_ABSENT;

  if (world->spellset->len > 0)
    g_array_set_size (world->spellset, 0);
  for (guint i = 0; i < actor->body->spells.len; i++)
    {
      const LwSpell *spell = &world->model->spells.items[actor->body->spells.items[i]];

      if (spell->cost > actor->magic)
        continue;
      g_array_append_val (world->spellset, actor->body->spells.items[i]);
      if (spell->attack && spell->range > 0)
        longest = MAX (longest, spell->range);
    }
  percept->spellset.items = (const int *) (gpointer) world->spellset->data;
  percept->values[LW_FIELD_SPELLSET] = percept->spellset.len = world->spellset->len;
  percept->values[LW_FIELD_SPELL_RANGE] = longest;
}

static LwValue
next_roll (const LwWorld *world, const LwActor *actor)
{
  LwDice dice = lw_world_dice (world, actor, LW_DICE_ROLL);

  if (actor->forced_roll >= 0)
    return actor->forced_roll;
  if (actor->n_rolls_used < actor->placement->rolls.len)
    return actor->placement->rolls.items[actor->n_rolls_used];
  return lw_dice_next (&dice);
}

static void
perceive_self (const LwWorld *world, const LwActor *actor, LwValue *values)
{
  values[LW_FIELD_AT] = lw_value_from_cell (actor->at);
  values[LW_FIELD_HP] = actor->hp;
  values[LW_FIELD_HP_PERCENT] = actor->hp * 100 / actor->placement->max_hp;
  values[LW_FIELD_MAGIC] = actor->magic;
  values[LW_FIELD_LAUNCHER] = actor->body->launcher;
  values[LW_FIELD_SHOT_RANGE] = actor->body->launcher ? world->settings->shot_range : LW_ABSENT;
  values[LW_FIELD_PINNED] = lw_actor_is_pinned (actor);
  values[LW_FIELD_CONFUSED] = lw_actor_has (actor, LW_STATUS_CONFUSED);
  values[LW_FIELD_HIDDEN] = lw_actor_has (actor, LW_STATUS_HIDDEN);
  values[LW_FIELD_SWIMS] = lw_monster_has_ability (actor->body, LW_WORD_SWIM);
  values[LW_FIELD_ALLY] = actor->faction != LW_FACTION_MONSTER;
  values[LW_FIELD_HELPER] = actor->placement->helper;
  values[LW_FIELD_AGGRAVATED] = lw_value_from_cell (actor->placement->aggravated);
  values[LW_FIELD_FRIENDS_NEAR] = lw_crowd_count (world->crowd, lw_actor_side (actor), actor->at,
                                                  world->settings->friends_range)
                                  - 1;
  values[LW_FIELD_SIGHT] = world->settings->awareness == LW_AWARENESS_OWN_SENSES
                               ? lw_actor_sight (world, actor)
                               : LW_ABSENT;
  values[LW_FIELD_TERRAIN] = lw_land_terrain_at (world->land, actor->at)->def.symbol;
  values[LW_FIELD_MIND] = world->model->rule_sets.items[actor->placement->mind].def.symbol;
  values[LW_FIELD_TURN] = world->turn;
  values[LW_FIELD_CHANCE] = LW_ABSENT;
  values[LW_FIELD_ROLL] = next_roll (world, actor);
}

static void
perceive_player (const LwWorld *world, const LwActor *actor, LwPercept *percept)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];
  gboolean present = lw_actor_is_present (player);
  LwValue *values = percept->values;

  percept->player_at = present ? player->at : LW_NO_CELL;
  values[LW_FIELD_PLAYER_AT] = lw_value_from_cell (percept->player_at);
  values[LW_FIELD_PLAYER_DISTANCE] = present ? lw_cell_distance (actor->at, player->at) : LW_ABSENT;
  values[LW_FIELD_IN_VIEW] = lw_view_contains (world->view, actor->at);
  values[LW_FIELD_NOTICED] = notices_player (world, actor);
  values[LW_FIELD_NOTICE_RANGE] = lw_actor_has (player, LW_STATUS_STEALTHY)
                                      ? world->settings->stealth_range
                                      : LW_ABSENT;
}

static void
recall (const LwWorld *world, const LwActor *actor, LwPercept *percept)
{
  const LwMemory *memory = &actor->memory;
  gboolean has_seen = memory->last_seen_turn >= 0;
  LwValue *values = percept->values;

  values[LW_FIELD_LAST_SEEN] = lw_value_from_cell (memory->last_seen);
  values[LW_FIELD_LAST_SEEN_TURN] = has_seen ? memory->last_seen_turn : LW_ABSENT;
  values[LW_FIELD_TURNS_SINCE_SEEN] = has_seen ? lw_world_time (world) - memory->last_seen_turn
                                               : LW_ABSENT;
  if (percept->foes.len > 0)
    values[LW_FIELD_TURNS_SINCE_SEEN] = 0;

  values[LW_FIELD_INVESTIGATED] = memory->investigated;
  values[LW_FIELD_ALERTED] = memory->alerted;
  values[LW_FIELD_HOME] = lw_value_from_cell (actor->placement->at);
  values[LW_FIELD_HOME_DISTANCE] = lw_cell_distance (actor->at, actor->placement->at);
  values[LW_FIELD_WAYPOINTS] = actor->placement->waypoints.len;
  values[LW_FIELD_PATROL_TARGET] = lw_value_from_cell (memory->patrol.target);
  values[LW_FIELD_SEARCHED] = memory->searched != NULL ? memory->searched->len : 0;
}

void
lw_perceive (LwWorld *world, int index, LwPercept *percept)
{
  const LwActor *actor = &world->actors.items[index];

  percept->at = actor->at;
  percept->actor = index;
  percept->memory = &actor->memory;
  percept->knowledge = index == LW_PLAYER ? world->autoplay.knowledge : NULL;
  percept->placement = actor->placement;
  percept->body = actor->body;
  percept->crowd = world->crowd;
  percept->dice = lw_world_dice (world, actor, LW_DICE_CHANCE);
  percept->model = world->model;
  percept->mobility = actor->mobility;
  percept->land = world->land;

  perceive_self (world, actor, percept->values);
  perceive_player (world, actor, percept);
  find_foes (world, actor, percept);
  find_spellset (world, actor, percept);
  recall (world, actor, percept);
}
