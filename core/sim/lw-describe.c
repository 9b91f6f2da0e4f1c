#include "core/sim/lw-describe.h"

#include "core/base/lw-text.h"

static const char *
copy_text (LwArena *arena, const char *text)
{
  return text != NULL ? lw_arena_strdup (arena, text) : NULL;
}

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
                                                   copy_text (arena, token),
                                                   glyph_of (arena, terrain, token),
                                                   terrain->color,
                                                   terrain->background,
                                                   terrain->blocks };
    }
}

static void
describe_cast (LwTraceHeader *header, const LwModel *model)
{
  const LwLevel *level = &model->level;
  LwArena *arena = header->arena;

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
                                             actor->max_hp,
                                             copy_text (arena, body->death_message) };
    }
}

static void
describe_items (LwTraceHeader *header, const LwWorld *world)
{
  const LwModel *model = world->model;
  LwArena *arena = header->arena;

  lw_list_init (header->item_kinds, arena, model->items.len);
  for (guint i = 0; i < model->items.len; i++)
    {
      const LwItem *kind = &model->items.items[i];

      header->item_kinds.items[i] = (LwItemKindInfo){
        .name = lw_arena_strdup (arena, kind->def.name),
        .token = lw_arena_strdup (arena, kind->token),
        .color = kind->color,
        .hidden = kind->hidden,
        .used_up = kind->acts == LW_ACTS_ONCE,
        .wall_color = kind->wall_color,
        .message = copy_text (arena, kind->message),
        .warning = copy_text (arena, kind->warning),
        .death_message = copy_text (arena, kind->death_message),
      };
    }

  lw_list_init (header->items, arena, world->items.len);
  for (guint i = 0; i < world->items.len; i++)
    {
      const LwLyingItem *item = &world->items.items[i];
      LwCells area = { lw_arena_copy (arena, item->area->data, item->area->len, sizeof (LwCell)),
                       item->area->len };

      header->items.items[i] = (LwItemInfo){ (int) (item->kind - model->items.items), item->at,
                                             area };
    }
}

void
lw_describe_floor (LwTraceHeader *header, const LwWorld *world)
{
  const LwModel *model = world->model;

  header->hash_version = LW_HASH_VERSION;
  header->seed = world->seed;
  header->preset = lw_arena_strdup (header->arena, model->preset);
  header->awareness = model->settings.awareness;
  header->death_message = copy_text (header->arena, model->settings.death_message);
  header->level = copy_text (header->arena, *model->level.origin.file != '\0' ? model->file : NULL);
  header->depth = world->depth;
  describe_level (header, model);
  describe_cast (header, model);
  describe_items (header, world);
  describe_minds (header, model);
}
