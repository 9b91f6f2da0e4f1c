/* Free kills. Whether a monster answers depends on its rules, its senses and its leash, so the
 * engine is asked: the monster plays alone against a player who stands on each cell in turn. */
#include "core/lab/lw-conduct.h"
#include "core/lab/lw-inspect.h"
#include "core/model/lw-ways.h"
#include "core/sim/lw-nature.h"

#define DUEL_SEED 1
#define DUEL_TURNS 100
#define EXPOSED_TURNS 5 /* in which the player must be able to hurt it */
#define IDLE_TURNS 10   /* after which one who keeps still, out of reach, is left alone */
#define DUEL_RADIUS 20
#define MOST_MONSTERS 100

#define MONSTER (LW_PLAYER + 1)

typedef struct
{
  const LwInspection *inspection;
  LwRun *run;
  gboolean has_answered;
} Duel;

static gboolean
has_attack (const LwRuleSet *set)
{
  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    for (guint i = 0; i < set->phases[phase].len; i++)
      {
        LwPrimitive primitive = set->phases[phase].items[i].primitive;

        if (primitive == LW_PRIMITIVE_STRIKE || primitive == LW_PRIMITIVE_SHOOT
            || primitive == LW_PRIMITIVE_CAST || primitive == LW_PRIMITIVE_ATTACK_IN_RANGE)
          return TRUE;
      }
  return FALSE;
}

static LwModel *
new_duel_model (LwModel *model, int actor)
{
  LwModel *duel = lw_model_new_variant (model);
  LwPlacement pair[] = { model->level.actors.items[LW_PLAYER], model->level.actors.items[actor] };

  duel->level.actors.items = lw_arena_copy (duel->arena, pair, G_N_ELEMENTS (pair), sizeof *pair);
  duel->level.actors.len = G_N_ELEMENTS (pair);
  duel->level.items.len = 0;
  duel->player.mind = -1;
  duel->settings.auto_attack = FALSE;
  return duel;
}

static void
on_record (const LwWorld *world, const LwRecord *record, gpointer user_data)
{
  ((Duel *) user_data)->has_answered |= lw_deed_is_attack (&record->deed);
}

/* The detail of a finding, or NULL. */
static const char *
fight (Duel *duel, LwCell cell)
{
  LwWorld *world = lw_run_get_world (duel->run);
  const LwActor *monster = &world->actors.items[MONSTER];
  int n_struck = 0, n_exposed = 0, n_idle = 0;

  lw_world_rewind (world, cell);
  if (!lw_view_contains (world->view, monster->at))
    return NULL;

  /* All the lava of a large map would cost far more than the duel. */
  lw_nature_begin_around (world, monster->at, DUEL_RADIUS);
  duel->has_answered = FALSE;
  while (world->turn < DUEL_TURNS && n_idle < IDLE_TURNS && monster->hp > 0)
    {
      LwCell before = monster->at;
      gboolean is_struck, is_exposed;

      lw_run_play (duel->run, &(LwInput){ LW_INPUT_WAIT }, NULL);
      if (duel->has_answered || world->ending != LW_ENDING_NONE)
        return NULL;

      is_struck = lw_inspection_can_strike (duel->inspection, world->land, cell, monster->at);
      is_exposed = !lw_actor_is_unseen (monster) && lw_view_contains (world->view, monster->at)
                   && (is_struck
                       || lw_inspection_can_shoot (duel->inspection, world->land, cell,
                                                   monster->at));
      n_exposed += is_exposed;
      n_struck += is_exposed && is_struck;
      n_idle = !is_exposed && lw_cell_equal (before, monster->at) ? n_idle + 1 : 0;
    }
  if (n_exposed < EXPOSED_TURNS)
    return NULL;
  return n_struck >= EXPOSED_TURNS ? "melee" : "ranged";
}

/* As the level starts: unharmed, without leaving by it, and without changing it. */
static gboolean
player_can_stand (const LwInspection *inspection, LwCell cell)
{
  const LwModel *model = inspection->model;
  const LwTerrain *terrain = lw_land_terrain_at (inspection->land, cell);
  const LwWay *way = inspection->reached[lw_grid_index (inspection->land->grid, cell)]
                         ? lw_way_choose (model, model->level.cells, &model->player, cell)
                         : NULL;

  return way != NULL && way->becomes < 0 && !terrain->stairs
         && (!lw_dice_spec_can_hurt (&terrain->damage)
             || lw_monster_has_any (&model->player, &terrain->spares));
}

static void
inspect_monster (const LwInspection *inspection, int actor)
{
  const LwLevel *level = &inspection->model->level;
  const LwPlacement *placement = &level->actors.items[actor];
  const char *name = lw_model_body (inspection->model, placement)->def.name;
  g_autoptr (LwModel) model = new_duel_model (inspection->model, actor);
  Duel duel = { inspection };
  g_autoptr (LwRun) run = lw_run_new_watched (model, DUEL_SEED, on_record, &duel);
  LwCell home = placement->at;

  duel.run = run;
  for (LwCell cell = { 0, MAX (home.y - DUEL_RADIUS, 0) };
       cell.y <= MIN (home.y + DUEL_RADIUS, level->height - 1)
       && !g_cancellable_is_cancelled (inspection->cancellable);
       cell.y++)
    for (cell.x = MAX (home.x - DUEL_RADIUS, 0);
         cell.x <= MIN (home.x + DUEL_RADIUS, level->width - 1); cell.x++)
      {
        const char *detail = !lw_cell_equal (cell, home) && player_can_stand (inspection, cell)
                                 ? fight (&duel, cell)
                                 : NULL;

        if (detail == NULL)
          continue;
        lw_inspection_report (inspection, LW_DETECTOR_FREE_KILL, name, detail, actor, home);
        lw_totals_add (inspection->found,
                       &(LwTotal){ LW_TABLE_FREE_KILLS,
                                   { name },
                                   cell,
                                   .witness = { .actor = placement->id, .at = home } });
      }
}

void
lw_inspect_free_kills (const LwInspection *inspection)
{
  const LwModel *model = inspection->model;
  int n_inspected = 0;

  for (int i = LW_PLAYER + 1; i < (int) model->level.actors.len && n_inspected < MOST_MONSTERS; i++)
    {
      const LwPlacement *placement = &model->level.actors.items[i];

      if (placement->faction == LW_FACTION_MONSTER
          && has_attack (&model->rule_sets.items[placement->mind]))
        {
          inspect_monster (inspection, i);
          n_inspected++;
        }
    }
}
