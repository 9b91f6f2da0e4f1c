#include "core/lab/lw-conduct.h"

static gboolean
is_for_the_hurt (const LwRule *rule)
{
  for (guint i = 0; i < rule->when.len; i++)
    {
      const LwClause *clause = &rule->when.items[i];

      if ((clause->field == LW_FIELD_HP || clause->field == LW_FIELD_HP_PERCENT)
          && (clause->test == LW_TEST_LESS || clause->test == LW_TEST_AT_MOST))
        return TRUE;
    }
  return FALSE;
}

static gboolean
is_flight (const LwRule *rule)
{
  if (rule->primitive == LW_PRIMITIVE_FLEE || rule->primitive == LW_PRIMITIVE_ESCAPE)
    return TRUE;
  return (rule->primitive == LW_PRIMITIVE_HIDE || rule->primitive == LW_PRIMITIVE_KEEP_DISTANCE
          || (rule->primitive == LW_PRIMITIVE_APPROACH && rule->to == LW_GOAL_HOME))
         && is_for_the_hurt (rule);
}

/* As lw_field_find_dead_ends() has it, but near one cell only, and a loop is a way out too. */
static gboolean
is_dead_end (const LwWorld *world, const LwMobility *mobility, LwField *field, LwCell start)
{
  const LwGrid *grid = world->land->grid;
  g_autoptr (GArray) pending = lw_cell_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  g_array_append_val (pending, start);
  while (pending->len > 0)
    {
      LwCell cell = g_array_index (pending, LwCell, pending->len - 1);
      guint32 value = lw_field_approach (field, cell);
      guint exits = grid->exits[lw_grid_index (grid, cell)] & mobility->legs.directions;

      if (value >= (guint32) world->settings->safe_distance
          || lw_land_is_on_loop (world->land, mobility, cell))
        return FALSE;

      g_array_set_size (pending, pending->len - 1);
      for (int d = 0; d < LW_N_DIRECTIONS; d++)
        {
          LwCell next = lw_cell_add (cell, lw_direction_steps[d]);

          if ((exits & 1 << d) && lw_land_cost (world->land, mobility, next) != 0
              && lw_field_approach (field, next) > value
              && g_hash_table_add (seen, GINT_TO_POINTER (lw_grid_index (grid, next))))
            g_array_append_val (pending, next);
        }
    }
  return TRUE;
}

static gboolean
can_keep_clear (const LwWorld *world, const LwActor *actor)
{
  const LwActor *player = &world->actors.items[LW_PLAYER];
  LwWayOut way = lw_escape_at (lw_atlas_escape (world->land->atlas, actor->mobility,
                                                player->mobility, player->at,
                                                world->settings->safe_distance),
                               actor->at);

  return way.cost != LW_UNREACHED && way.contacts == 0;
}

const char *
lw_detect_bad_flight (gconstpointer run, LwMoment *moment)
{
  const LwWorld *world = run;
  const LwRecord *record = moment->record;
  const LwActor *actor = &world->actors.items[record->actor];
  LwCell player_at = world->actors.items[LW_PLAYER].at;
  LwCell to = record->deed.action.at;
  LwField *field;

  if (record->deed.outcome != LW_OUTCOME_MOVED || !is_flight (moment->rule)
      || actor->faction != LW_FACTION_MONSTER || !record->thought.percept.items[LW_FIELD_NOTICED])
    return NULL;
  if (lw_cell_distance (to, player_at) <= 1)
    return can_keep_clear (world, actor) ? "past_player" : NULL;

  field = lw_atlas_field (world->land->atlas, actor->mobility, player_at);
  return is_dead_end (world, actor->mobility, field, to)
                 && !is_dead_end (world, actor->mobility, field, actor->at)
             ? "dead_end"
             : NULL;
}
