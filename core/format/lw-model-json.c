#include "core/format/lw-model-json.h"

#include "core/model/lw-schema.h"

#include <string.h>

static void add_keys (JsonBuilder *json, const LwModel *model, const LwSchema *schema,
                      gconstpointer record);

static void
add_object (JsonBuilder *json, const char *name, const LwModel *model, const LwSchema *schema,
            gconstpointer record)
{
  lw_json_begin_object (json, name);
  add_keys (json, model, schema, record);
  json_builder_end_object (json);
}

static void
add_status (JsonBuilder *json, const LwStartStatus *status)
{
  if (status->turns == 0)
    {
      lw_json_text (json, NULL, lw_status_names[status->status]);
      return;
    }
  lw_json_begin_object (json, NULL);
  lw_json_int (json, lw_status_names[status->status], status->turns);
  json_builder_end_object (json);
}

static void
add_place (JsonBuilder *json, const char *name, const LwModel *model, const LwPlace *place)
{
  if (lw_cell_is_set (place->low))
    lw_json_cells (json, name, (LwCells){ (LwCell[]){ place->low, place->high }, 2 });
  else if (place->terrain >= 0)
    lw_json_text (json, name, model->terrains.items[place->terrain].def.name);
  else
    lw_json_text (json, name,
                  place->actor != LW_NOBODY ? model->level.actors.items[place->actor].id : NULL);
}

static void
add_reactions (JsonBuilder *json, const char *name, const LwModel *model, gconstpointer member)
{
  LwAnyList list;

  memcpy (&list, member, sizeof list);
  lw_json_begin_object (json, name);
  for (guint i = 0; i < list.len; i++)
    {
      const LwReaction *reaction = (const LwReaction *) list.items + i;

      lw_json_text (json, model->symbols.items[reaction->effect],
                    model->terrains.items[reaction->becomes].def.name);
    }
  json_builder_end_object (json);
}

/* A number below its least stands for a key that was left out. */
static void
add_int (JsonBuilder *json, const char *name, const LwKey *key, int value)
{
  if (value >= key->least)
    lw_json_int (json, name, value);
  else
    lw_json_null (json, name);
}

static const char *
name_of_index (const LwModel *model, const LwKey *key, int index)
{
  if (index < 0)
    return NULL;
  if (key->type == LW_KEY_ACTOR)
    return model->level.actors.items[index].id;
  if (key->type == LW_KEY_REFERENCE)
    return lw_model_definition (model, key->kind, index)->name;
  return key->type == LW_KEY_WORD ? model->symbols.items[index] : key->choices[index];
}

static char *
format_value (const LwModel *model, const LwKey *key, gconstpointer value)
{
  const LwClause *clause = value;

  switch (key->type)
    {
    case LW_KEY_DICE:
      return lw_dice_spec_to_string (value);
    case LW_KEY_INPUT:
      return lw_input_to_string (value);
    case LW_KEY_CLAUSE:
      return lw_clause_format (lw_fields[clause->field].name, clause->test, clause->operand);
    case LW_KEY_TEXT:
    case LW_KEY_TOKEN:
      return g_strdup (*(const char *const *) value);
    default:
      return g_strdup (name_of_index (model, key, *(const int *) value));
    }
}

static void
add_value (JsonBuilder *json, const char *name, const LwModel *model, const LwKey *key,
           gconstpointer value)
{
  g_autofree char *text = NULL;

  switch (key->type)
    {
    case LW_KEY_COLOR:
      lw_json_color (json, name, *(const LwColor *) value);
      break;
    case LW_KEY_BOOLEAN:
      lw_json_boolean (json, name, *(const gboolean *) value);
      break;
    case LW_KEY_INT:
      add_int (json, name, key, *(const int *) value);
      break;
    case LW_KEY_PLACE:
      add_place (json, name, model, value);
      break;
    case LW_KEY_REACTIONS:
      add_reactions (json, name, model, value);
      break;
    case LW_KEY_INT64:
      lw_json_int (json, name, *(const gint64 *) value);
      break;
    case LW_KEY_REAL:
      lw_json_real (json, name, *(const double *) value);
      break;
    case LW_KEY_BITS:
      lw_json_bits (json, name, *(const int *) value, key->choices);
      break;
    case LW_KEY_CELL:
      lw_json_cell (json, name, *(const LwCell *) value);
      break;
    case LW_KEY_STATUS:
      add_status (json, value);
      break;
    case LW_KEY_RULE:
      add_object (json, name, model, lw_primitives[((const LwRule *) value)->primitive].schema,
                  value);
      break;
    case LW_KEY_RECORD:
      add_object (json, name, model, key->schema, value);
      break;
    case LW_KEY_SECTION:
      break;
    default:
      text = format_value (model, key, value);
      lw_json_text (json, name, text);
      break;
    }
}

static void
add_keys (JsonBuilder *json, const LwModel *model, const LwSchema *schema, gconstpointer record)
{
  if (schema->base != NULL)
    add_keys (json, model, schema->base, record);

  for (const LwKey *key = schema->keys; key->name != NULL; key++)
    {
      const guint8 *member = (const guint8 *) record + key->offset;
      LwAnyList list;

      if (!key->is_list || key->type == LW_KEY_SECTION)
        {
          add_value (json, key->name, model, key, member);
          continue;
        }
      memcpy (&list, member, sizeof list);
      lw_json_begin_array (json, key->name);
      for (guint i = 0; i < list.len; i++)
        add_value (json, NULL, model, key,
                   (const guint8 *) list.items + i * lw_key_value_size (key));
      json_builder_end_array (json);
    }
}

void
lw_model_json_add_level (JsonBuilder *json, const LwModel *model)
{
  const LwLevel *level = &model->level;
  g_autofree const char **tokens = g_new0 (const char *, model->terrains.len);
  LwPlayerKeys player = { model->player, level->actors.items[LW_PLAYER] };

  add_keys (json, model, &lw_file_schema, level);
  for (guint i = 0; i < model->terrains.len; i++)
    tokens[i] = lw_model_token_for (model, (int) i);
  lw_json_map (json, level->width, level->height, level->cells, level->dark, tokens);

  lw_json_begin_object (json, "legend");
  for (guint i = 0; i < level->legend.len; i++)
    lw_json_text (json, level->legend.items[i].token,
                  model->terrains.items[level->legend.items[i].terrain].def.name);
  json_builder_end_object (json);

  player.body.hp = player.placement.hp;
  add_object (json, "player", model, &lw_player_schema, &player);
  lw_json_begin_array (json, "actors");
  for (guint i = LW_PLAYER + 1; i < level->actors.len; i++)
    add_object (json, NULL, model, &lw_placement_schema, &level->actors.items[i]);
  json_builder_end_array (json);

  lw_json_begin_array (json, "items");
  for (guint i = 0; i < level->items.len; i++)
    add_object (json, NULL, model, &lw_placed_item_schema, &level->items.items[i]);
  json_builder_end_array (json);
}

static int
first_listed (LwKind kind)
{
  return kind == LW_KIND_TERRAIN ? LW_VOID + 1 : 0;
}

void
lw_model_json_add_definitions (JsonBuilder *json, const LwModel *model)
{
  lw_json_text (json, "preset", model->preset);
  add_object (json, "settings", model, &lw_settings_schema, &model->settings);
  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    {
      lw_json_begin_array (json, lw_kinds[kind].section);
      for (int i = first_listed (kind); i < (int) lw_model_count (model, kind); i++)
        add_object (json, NULL, model, lw_kinds[kind].schema, lw_model_definition (model, kind, i));
      json_builder_end_array (json);
    }
}

void
lw_model_json (const LwModel *model, LwLineFunc emit, gpointer user_data)
{
  static const char *const types[LW_N_KINDS] = { "terrain", "spell", "rule_set", "monster",
                                                 "item" };
  JsonBuilder *json = lw_json_begin_record ("settings");

  lw_json_text (json, "preset", model->preset);
  add_keys (json, model, &lw_settings_schema, &model->settings);
  lw_json_end_record (json, emit, user_data);

  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    for (int i = first_listed (kind); i < (int) lw_model_count (model, kind); i++)
      {
        json = lw_json_begin_record (types[kind]);
        add_keys (json, model, lw_kinds[kind].schema, lw_model_definition (model, kind, i));
        lw_json_end_record (json, emit, user_data);
      }

  if (lw_model_has_map (model))
    {
      json = lw_json_begin_record ("level");
      lw_model_json_add_level (json, model);
      lw_json_end_record (json, emit, user_data);
    }
}
