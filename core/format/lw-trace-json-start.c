/* The records that frame a run: `start`, `floor` and `end`. */
#include "core/format/lw-trace-json.h"

static void
add_terrain (JsonBuilder *json, const LwTraceHeader *header)
{
  g_autofree const char **tokens = g_new0 (const char *, header->terrains.len);

  lw_json_begin_array (json, "terrain");
  for (guint i = LW_VOID + 1; i < header->terrains.len; i++)
    {
      const LwTerrainInfo *terrain = &header->terrains.items[i];

      tokens[i] = terrain->token;
      lw_json_begin_object (json, NULL);
      lw_json_text (json, "name", terrain->name);
      lw_json_text (json, "token", terrain->token);
      lw_json_text (json, "glyph", terrain->glyph);
      lw_json_color (json, "color", terrain->color);
      lw_json_color (json, "background", terrain->background);
      lw_json_bits (json, "blocks", terrain->blocks, lw_blocks_names);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  lw_json_map (json, header->width, header->height, header->cells, header->dark, tokens);
}

static void
add_cast (JsonBuilder *json, const LwTraceHeader *header)
{
  lw_json_begin_array (json, "actors");
  for (guint i = 0; i < header->cast.len; i++)
    {
      const LwActorInfo *actor = &header->cast.items[i];

      lw_json_begin_object (json, NULL);
      lw_json_text (json, "id", actor->id);
      lw_json_text (json, "name", actor->name);
      lw_json_text (json, "token", actor->token);
      lw_json_color (json, "color", actor->color);
      lw_json_text (json, "faction", lw_faction_names[actor->faction]);
      lw_json_int (json, "max_hp", actor->max_hp);
      lw_json_text (json, "death_message", actor->death_message);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
add_items (JsonBuilder *json, const LwTraceHeader *header)
{
  lw_json_begin_array (json, "item_kinds");
  for (guint i = 0; i < header->item_kinds.len; i++)
    {
      const LwItemKindInfo *kind = &header->item_kinds.items[i];

      lw_json_begin_object (json, NULL);
      lw_json_text (json, "name", kind->name);
      lw_json_text (json, "token", kind->token);
      lw_json_color (json, "color", kind->color);
      lw_json_boolean (json, "hidden", kind->hidden);
      lw_json_boolean (json, "used_up", kind->used_up);
      lw_json_color (json, "wall_color", kind->wall_color);
      lw_json_text (json, "message", kind->message);
      lw_json_text (json, "warning", kind->warning);
      lw_json_text (json, "death_message", kind->death_message);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);

  lw_json_begin_array (json, "items");
  for (guint i = 0; i < header->items.len; i++)
    {
      const LwItemInfo *item = &header->items.items[i];

      lw_json_begin_object (json, NULL);
      lw_json_text (json, "item", header->item_kinds.items[item->kind].name);
      lw_json_cell (json, "at", item->at);
      lw_json_cells (json, "area", item->area);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

static void
add_clauses (JsonBuilder *json, const LwTraceHeader *header, const LwClauseInfos *clauses)
{
  lw_json_begin_array (json, "when");
  for (guint i = 0; i < clauses->len; i++)
    {
      g_autofree char *text = lw_trace_header_format_clause (header, &clauses->items[i]);

      lw_json_text (json, NULL, text);
    }
  json_builder_end_array (json);
}

static void
add_rule_set (JsonBuilder *json, const LwTraceHeader *header, const LwRuleSetInfo *set)
{
  lw_json_begin_object (json, NULL);
  lw_json_text (json, "name", set->name);
  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    {
      lw_json_begin_array (json, lw_phase_names[phase]);
      for (guint i = 0; i < set->phases[phase].len; i++)
        {
          const LwRuleInfo *rule = &set->phases[phase].items[i];

          lw_json_begin_object (json, NULL);
          lw_json_text (json, "name", rule->name);
          add_clauses (json, header, &rule->when);
          lw_json_text (json, "do", rule->primitive);
          json_builder_end_object (json);
        }
      json_builder_end_array (json);
    }
  json_builder_end_object (json);
}

void
lw_trace_json_start (const LwTraceHeader *header, LwLineFunc emit, gpointer user_data)
{
  JsonBuilder *json = lw_json_begin_record (header->first_turn == 0 ? "start" : "floor");

  lw_json_int (json, "format", LW_TRACE_FORMAT);
  lw_json_int (json, "hash_version", header->hash_version);
  lw_json_int (json, "seed", header->seed);
  lw_json_text (json, "preset", header->preset);
  lw_json_text (json, "awareness", lw_awareness_names[header->awareness]);
  lw_json_text (json, "death_message", header->death_message);
  lw_json_int (json, "turn", header->first_turn);
  lw_json_int (json, "depth", header->depth);
  lw_json_int (json, "width", header->width);
  lw_json_int (json, "height", header->height);
  add_terrain (json, header);
  add_cast (json, header);
  add_items (json, header);

  lw_json_begin_array (json, "rule_sets");
  for (guint i = 0; i < header->rule_sets.len; i++)
    add_rule_set (json, header, &header->rule_sets.items[i]);
  json_builder_end_array (json);

  lw_json_begin_array (json, "mind_overrides");
  for (guint i = 0; i < header->overrides.len; i++)
    {
      lw_json_begin_object (json, NULL);
      add_clauses (json, header, &header->overrides.items[i]);
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
  lw_json_end_record (json, emit, user_data);
}

void
lw_trace_json_end (const LwTrace *trace, LwLineFunc emit, gpointer user_data)
{
  JsonBuilder *json = lw_json_begin_record ("end");

  lw_json_int (json, "turns", lw_trace_get_last_turn (trace));
  lw_json_text (json, "ending", lw_ending_names[lw_trace_get_ending (trace)]);
  lw_json_end_record (json, emit, user_data);
}
