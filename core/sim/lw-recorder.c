#include "core/sim/lw-recorder.h"

#include "core/base/lw-text.h"
#include "core/sim/lw-world.h"
#include "core/trace/lw-pack.h"

struct _LwRecorder
{
  LwTrace *trace;
  LwPacker *packer;
  LwActorState *states;
  GArray *view;
};

static LwClauseInfos
describe_clauses (LwArena *arena, const LwClauses *clauses)
{
  LwClauseInfos infos;

  lw_list_init (infos, arena, clauses->len);
  for (guint i = 0; i < clauses->len; i++)
    {
      const LwClause *clause = &clauses->items[i];

      infos.items[i] = (LwClauseInfo){ clause->field, clause->test,
                                       lw_arena_strdup (arena, clause->operand),
                                       clause->other >= 0 };
    }
  return infos;
}

static void
describe_rule_set (LwArena *arena, const LwRuleSet *set, LwRuleSetInfo *info)
{
  info->name = lw_arena_strdup (arena, set->def.name);
  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    {
      lw_list_init (info->phases[phase], arena, set->phases[phase].len);
      for (guint i = 0; i < set->phases[phase].len; i++)
        {
          const LwRule *rule = &set->phases[phase].items[i];

          info->phases[phase].items[i] = (LwRuleInfo){ lw_arena_strdup (arena, rule->name),
                                                       lw_primitive_names[rule->primitive],
                                                       describe_clauses (arena, &rule->when) };
        }
    }
}

static void
describe_minds (LwTraceHeader *header, const LwModel *model)
{
  LwArena *arena = header->arena;

  lw_list_init (header->symbols, arena, model->symbols.len);
  for (guint i = 0; i < model->symbols.len; i++)
    header->symbols.items[i] = lw_arena_strdup (arena, model->symbols.items[i]);

  lw_list_init (header->fields, arena, LW_N_FIELDS);
  for (int i = 0; i < LW_N_FIELDS; i++)
    header->fields.items[i] = (LwFieldInfo){ lw_fields[i].name, lw_fields[i].type,
                                             lw_fields[i].is_list };

  lw_list_init (header->spells, arena, model->spells.len);
  for (guint i = 0; i < model->spells.len; i++)
    header->spells.items[i] = header->symbols.items[model->spells.items[i].def.symbol];

  lw_list_init (header->rule_sets, arena, model->rule_sets.len);
  for (guint i = 0; i < model->rule_sets.len; i++)
    describe_rule_set (arena, &model->rule_sets.items[i], &header->rule_sets.items[i]);

  lw_list_init (header->overrides, arena, model->settings.mind_overrides.len);
  for (guint i = 0; i < header->overrides.len; i++)
    header->overrides.items[i] = describe_clauses (arena,
                                                   &model->settings.mind_overrides.items[i].when);
}

static const char *
glyph_of (LwArena *arena, const LwTerrain *terrain, const char *level_token)
{
  if (terrain->glyph != NULL || terrain->token != NULL)
    return lw_arena_strdup (arena, terrain->glyph != NULL ? terrain->glyph : terrain->token);
  return lw_token_dup_first (arena, level_token != NULL ? level_token : terrain->def.name);
}

static void
describe_level (LwTraceHeader *header, const LwModel *model)
{
  const LwLevel *level = &model->level;
  gsize n_cells = (gsize) level->width * level->height;
  LwArena *arena = header->arena;

  header->width = level->width;
  header->height = level->height;
  header->cells = lw_arena_copy (arena, level->cells, n_cells, sizeof *level->cells);
  header->dark = lw_arena_copy (arena, level->dark, n_cells, sizeof *level->dark);

  lw_list_init (header->terrains, arena, model->terrains.len);
  for (guint i = 0; i < model->terrains.len; i++)
    {
      const LwTerrain *terrain = &model->terrains.items[i];
      const char *token = lw_model_token_for (model, (int) i);

      header->terrains.items[i] = (LwTerrainInfo){ lw_arena_strdup (arena, terrain->def.name),
                                                   token != NULL ? lw_arena_strdup (arena, token)
                                                                 : NULL,
                                                   glyph_of (arena, terrain, token),
                                                   terrain->color,
                                                   terrain->background,
                                                   terrain->blocks };
    }

  lw_list_init (header->cast, arena, level->actors.len);
  for (guint i = 0; i < level->actors.len; i++)
    {
      const LwPlacement *actor = &level->actors.items[i];
      const LwMonster *body = lw_model_body (model, actor);

      header->cast.items[i] = (LwActorInfo){ lw_arena_strdup (arena, actor->id),
                                             lw_arena_strdup (arena, body->def.name),
                                             lw_arena_strdup (arena, body->token),
                                             body->color,
                                             actor->faction,
                                             actor->max_hp };
    }
}

LwRecorder *
lw_recorder_new (const LwModel *model, gint64 seed)
{
  LwRecorder *recorder = g_new0 (LwRecorder, 1);
  LwTraceHeader *header;

  recorder->trace = lw_trace_new ();
  header = lw_trace_get_header (recorder->trace);
  header->hash_version = LW_HASH_VERSION;
  header->seed = seed;
  header->preset = lw_arena_strdup (header->arena, model->preset);
  header->awareness = model->settings.awareness;
  describe_level (header, model);
  describe_minds (header, model);

  recorder->packer = lw_packer_new (header);
  recorder->states = g_new (LwActorState, header->cast.len);
  recorder->view = lw_cell_array_new ();
  return recorder;
}

void
lw_recorder_free (LwRecorder *recorder)
{
  g_array_unref (recorder->view);
  g_free (recorder->states);
  lw_packer_free (recorder->packer);
  lw_trace_unref (recorder->trace);
  g_free (recorder);
}

LwTrace *
lw_recorder_get_trace (const LwRecorder *recorder)
{
  return recorder->trace;
}

void
lw_recorder_add (LwRecorder *recorder, const LwRecord *record)
{
  lw_packer_add (recorder->packer, record);
}

void
lw_recorder_end_turn (LwRecorder *recorder, const LwWorld *world)
{
  g_autoptr (GBytes) packed = NULL;

  for (guint i = 0; i < world->actors.len; i++)
    {
      const LwActor *actor = &world->actors.items[i];

      recorder->states[i] = (LwActorState){ actor->at, actor->hp, actor->statuses };
    }
  g_array_set_size (recorder->view, 0);
  lw_view_list (world->view, recorder->view);

  packed = lw_packer_finish (recorder->packer, recorder->states, lw_cells_of (recorder->view),
                             lw_world_hash (world));
  lw_trace_append (recorder->trace, packed);
  lw_trace_set_ending (recorder->trace, world->ending);
}
