/* The hash of a world. A change here changes LW_HASH_VERSION. */
#include "core/sim/lw-world.h"

/* One multiplication for each pair; an actor's sum is mixed thoroughly once. */
static inline guint64
add_pair (guint64 hash, int a, int b)
{
  hash = (hash ^ ((guint64) (guint) a << 32 | (guint) b)) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash ^ hash >> 32;
}

static inline guint64
add_cell (guint64 hash, LwCell cell)
{
  return add_pair (hash, cell.x, cell.y);
}

static guint64
add_memory (guint64 hash, const LwMemory *memory)
{
  hash = add_pair (add_cell (hash, memory->last_seen), memory->last_seen_turn, memory->last_foe);
  hash = add_pair (add_cell (hash, memory->patrol.target), memory->patrol.place,
                   memory->investigated | memory->alerted << 1);
  for (guint i = 0; memory->searched != NULL && i < memory->searched->len; i++)
    hash = add_cell (hash, g_array_index (memory->searched, LwCell, i));
  return hash;
}

static guint64
hash_actor (const LwActor *actor, const LwPresence *presence)
{
  guint64 hash = add_cell (actor->key, actor->at);

  hash = add_pair (add_pair (hash, actor->hp, actor->strength), actor->magic, actor->energy);
  hash = add_pair (hash, (int) actor->n_rolls_used, presence->gives_way);
  if (actor->forced_roll >= 0)
    hash = lw_hash_mix (hash, actor->forced_roll);
  if (actor->fraction > 0)
    hash = lw_hash_mix (hash, (guint64) (actor->fraction * 0x1p62));
  hash = add_cell (add_cell (hash, presence->wants), presence->claim);
  for (LwStatus status = 0; actor->statuses >> status != 0; status++)
    if (lw_actor_has (actor, status))
      hash = add_pair (hash, status, actor->status_ends[status]);
  return add_memory (hash, &actor->memory);
}

guint64
lw_world_hash (const LwWorld *world)
{
  guint64 hash = add_pair (world->land->hash, world->turn, world->time_owed);

  for (guint i = 0; i < world->actors.len; i++)
    hash = lw_hash_mix (hash, hash_actor (&world->actors.items[i], &world->crowd->actors[i]));
  for (GTreeNode *node = g_tree_node_first (world->lively); node != NULL;
       node = g_tree_node_next (node))
    hash = add_pair (hash, GPOINTER_TO_INT (g_tree_node_key (node)),
                     GPOINTER_TO_INT (g_tree_node_value (node)));
  for (guint i = 0; i < world->sprung->len; i++)
    hash = add_pair (hash, g_array_index (world->sprung, int, i), TRUE);
  if (world->n_still_turns > 0)
    hash = lw_hash_mix (hash, world->n_still_turns);
  hash = add_pair (hash, world->kills, world->experience);
  return add_pair (hash, world->depth, world->ending);
}
