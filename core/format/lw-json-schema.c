#include "core/format/lw-json-schema.h"

#include "core/format/lw-color-names.h"
#include "core/format/lw-json.h"
#include "core/format/lw-load.h"
#include "core/format/lw-presets.h"
#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

/* The loader takes any scalar as text, but YAML makes numbers and booleans of some. */
#define SCALAR "string number boolean"

static void add_key (JsonBuilder *json, const LwKey *key);

static void
add_strings (JsonBuilder *json, const char *name, const char *const *strings)
{
  lw_json_begin_array (json, name);
  for (; *strings != NULL; strings++)
    lw_json_text (json, NULL, *strings);
  json_builder_end_array (json);
}

static void
add_types (JsonBuilder *json, const char *spaced)
{
  g_auto (GStrv) types = g_strsplit (spaced, " ", -1);

  if (types[1] == NULL)
    lw_json_text (json, "type", spaced);
  else
    add_strings (json, "type", (const char *const *) types);
}

/* Starts the "then" for values of @types. */
static void
begin_if_type (JsonBuilder *json, const char *types)
{
  lw_json_begin_object (json, "if");
  add_types (json, types);
  json_builder_end_object (json);
  lw_json_begin_object (json, "then");
}

static void
begin_else (JsonBuilder *json)
{
  json_builder_end_object (json);
  lw_json_begin_object (json, "else");
}

static void
add_subschema (JsonBuilder *json, const char *name, const LwKey *key)
{
  lw_json_begin_object (json, name);
  add_key (json, key);
  json_builder_end_object (json);
}

static void
add_record (JsonBuilder *json, const LwSchema *schema, gboolean is_named)
{
  lw_json_begin_object (json, "properties");
  for (const LwSchema *part = schema; part != NULL; part = part->base)
    for (const LwKey *key = part->keys; key->name != NULL; key++)
      if (lw_schema_find (schema, key->name) == key)
        add_subschema (json, key->name, key);
  lw_json_boolean (json, "<<", TRUE);
  json_builder_end_object (json);
  lw_json_boolean (json, "additionalProperties", FALSE);

  lw_json_begin_array (json, "required");
  if (is_named)
    lw_json_text (json, NULL, "name");
  for (const LwSchema *part = schema; part != NULL; part = part->base)
    for (const LwKey *key = part->keys; key->name != NULL; key++)
      if (key->required)
        lw_json_text (json, NULL, key->name);
  json_builder_end_array (json);
}

static void
add_reference (JsonBuilder *json, const char *name)
{
  g_autofree char *path = g_strconcat ("#/definitions/", name, NULL);

  lw_json_text (json, "$ref", path);
}

static void
add_range (JsonBuilder *json, const char *type, gint64 least, gint64 most)
{
  add_types (json, type);
  lw_json_int (json, "minimum", least);
  lw_json_int (json, "maximum", most);
}

static void
add_cell (JsonBuilder *json)
{
  lw_json_int (json, "minItems", 2);
  lw_json_int (json, "maxItems", 2);
  lw_json_begin_object (json, "items");
  add_range (json, "integer", 0, LW_MAX_MAP_SIDE - 1);
  json_builder_end_object (json);
}

static void
add_place (JsonBuilder *json)
{
  add_types (json, SCALAR " array");
  lw_json_int (json, "minItems", 2);
  lw_json_int (json, "maxItems", 2);
  lw_json_begin_object (json, "items");
  add_range (json, "integer array", 0, LW_MAX_MAP_SIDE - 1);
  add_cell (json);
  json_builder_end_object (json);
}

/* The words of @builder are alternatives in the pattern, and examples for editors to offer. */
static void
add_pattern (JsonBuilder *json, GStrvBuilder *builder, const char *before, const char *after)
{
  g_auto (GStrv) words = g_strv_builder_end (builder);
  g_autofree char *alternatives = g_strjoinv ("|", words);
  g_autofree char *pattern = g_strconcat (before, alternatives, after, NULL);

  add_types (json, "string");
  lw_json_text (json, "pattern", pattern);
  add_strings (json, "examples", (const char *const *) words);
}

static void
define_color (JsonBuilder *json)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; lw_named_colors[i].name != NULL; i++)
    g_strv_builder_add (names, lw_named_colors[i].name);
  add_pattern (json, names, "^(#[0-9a-fA-F]{6}|", ")$");
}

static void
define_clause (JsonBuilder *json)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (int field = 0; field < LW_N_FIELDS; field++)
    g_strv_builder_add (names, lw_fields[field].name);
  add_pattern (json, names, "^ *(not +)?(", ") *(([<>]=?|[=!]=) *[^<>=! ].*)?$");
}

static void
define_primitive (JsonBuilder *json)
{
  lw_json_begin_array (json, "oneOf");
  for (int i = 0; i < LW_N_PRIMITIVES; i++)
    {
      lw_json_begin_object (json, NULL);
      lw_json_text (json, "const", lw_primitive_names[i]);
      lw_json_text (json, "description", _ (lw_primitives[i].help));
      json_builder_end_object (json);
    }
  json_builder_end_array (json);
}

/* Each primitive with parameters has a branch, in whose "else" the next one stands. */
static void
add_rule_branches (JsonBuilder *json, int primitive)
{
  while (primitive < LW_N_PRIMITIVES && lw_primitives[primitive].schema->keys->name == NULL)
    primitive++;
  if (primitive == LW_N_PRIMITIVES)
    {
      add_record (json, &lw_rule_schema, FALSE);
      return;
    }
  lw_json_begin_object (json, "if");
  add_strings (json, "required", (const char *const[]){ "do", NULL });
  lw_json_begin_object (json, "properties");
  lw_json_begin_object (json, "do");
  lw_json_text (json, "const", lw_primitive_names[primitive]);
  json_builder_end_object (json);
  json_builder_end_object (json);
  json_builder_end_object (json);
  lw_json_begin_object (json, "then");
  add_record (json, lw_primitives[primitive].schema, FALSE);
  begin_else (json);
  add_rule_branches (json, primitive + 1);
  json_builder_end_object (json);
}

static void
define_rule (JsonBuilder *json)
{
  begin_if_type (json, "object");
  add_rule_branches (json, 0);
  begin_else (json);
  add_reference (json, "primitive");
  json_builder_end_object (json);
}

static void
define_status (JsonBuilder *json)
{
  const LwKey name = { "", LW_KEY_CHOICE, .choices = lw_status_names };

  begin_if_type (json, "object");
  lw_json_int (json, "maxProperties", 1);
  add_subschema (json, "propertyNames", &name);
  add_subschema (json, "additionalProperties",
                 &(LwKey){ "", LW_KEY_INT, .least = 1, .most = LW_MAX_AMOUNT });
  begin_else (json);
  add_key (json, &name);
  json_builder_end_object (json);
}

static void
define_input (JsonBuilder *json)
{
  begin_if_type (json, "object");
  add_record (json, &lw_input_schema, FALSE);
  begin_else (json);
  lw_json_begin_array (json, "enum");
  for (int i = 0; i < LW_N_DIRECTIONS; i++)
    lw_json_text (json, NULL, lw_direction_names[i]);
  for (LwInputType type = 0; type < LW_N_INPUTS; type++)
    if (lw_input_may_stand_alone (type))
      lw_json_text (json, NULL, lw_input_names[type]);
  json_builder_end_array (json);
  json_builder_end_object (json);
}

static const struct
{
  LwKeyType type;
  const char *name;
  void (*define) (JsonBuilder *json);
} shared_types[] = {
  { LW_KEY_COLOR, "color", define_color }, { LW_KEY_CLAUSE, "clause", define_clause },
  { LW_KEY_RULE, "rule", define_rule },    { LW_KEY_STATUS, "status", define_status },
  { LW_KEY_INPUT, "input", define_input },
};

/* Beside a "$ref" a description would be ignored. */
static void
add_shared (JsonBuilder *json, const char *name)
{
  lw_json_begin_array (json, "allOf");
  lw_json_begin_object (json, NULL);
  add_reference (json, name);
  json_builder_end_object (json);
  json_builder_end_array (json);
}

static void
add_names_by_key (JsonBuilder *json)
{
  add_types (json, "object null");
  add_subschema (json, "additionalProperties", &(LwKey){ "", LW_KEY_REFERENCE });
}

static void
add_section (JsonBuilder *json, const LwKey *key)
{
  g_auto (GStrv) presets = key->hint == LW_HINT_PRESET ? lw_presets_list () : NULL;

  if (key->schema != NULL)
    add_shared (json, key->name);
  else if (presets != NULL)
    add_strings (json, "enum", (const char *const *) presets);
  else if (key->hint == LW_HINT_FORMAT)
    add_range (json, "integer", 1, LW_YAML_FORMAT);
  else if (key->hint == LW_HINT_LEGEND)
    add_names_by_key (json);
  else
    add_types (json, "string");
}

static void
add_value (JsonBuilder *json, const LwKey *key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (shared_types); i++)
    if (shared_types[i].type == key->type)
      {
        add_shared (json, shared_types[i].name);
        return;
      }

  switch (key->type)
    {
    case LW_KEY_TEXT:
      add_types (json, SCALAR " null");
      break;
    case LW_KEY_BOOLEAN:
      /* YAML 1.2 leaves these four as strings. */
      add_types (json, "boolean string");
      lw_json_text (json, "pattern", "^(yes|no|on|off)$");
      break;
    case LW_KEY_INT:
    case LW_KEY_INT64:
    case LW_KEY_REAL:
      add_range (json, key->type == LW_KEY_REAL ? "number" : "integer", key->least, key->most);
      break;
    case LW_KEY_CHOICE:
    case LW_KEY_BITS:
      if (key->choices == lw_primitive_names)
        add_shared (json, "primitive");
      else
        add_strings (json, "enum", key->choices);
      break;
    case LW_KEY_DICE:
      add_types (json, "string integer");
      break;
    case LW_KEY_CELL:
      add_types (json, key->required || key->is_list ? "array" : "array null");
      add_cell (json);
      break;
    case LW_KEY_ACTOR:
      add_types (json, key->hint == LW_HINT_TARGET ? SCALAR " array" : SCALAR);
      add_cell (json);
      break;
    case LW_KEY_PLACE:
      add_place (json);
      break;
    case LW_KEY_REACTIONS:
      add_names_by_key (json);
      break;
    case LW_KEY_RECORD:
      add_types (json, "object");
      add_record (json, key->schema, FALSE);
      break;
    case LW_KEY_SECTION:
      add_section (json, key);
      break;
    default:
      add_types (json, SCALAR);
    }
}

static void
add_key (JsonBuilder *json, const LwKey *key)
{
  if (key->help != NULL)
    lw_json_text (json, "description", _ (key->help));
  if (!key->is_list && key->type != LW_KEY_BITS)
    {
      add_value (json, key);
      return;
    }

  /* A list of one may be written as its item. */
  begin_if_type (json, "array null");
  lw_json_begin_object (json, "items");
  add_value (json, key);
  json_builder_end_object (json);
  begin_else (json);
  add_value (json, key);
  json_builder_end_object (json);
}

static void
define_section (JsonBuilder *json, const LwKey *key)
{
  gboolean is_named = key->is_list && key->schema->base == &lw_definition_schema;

  add_types (json, key->is_list ? "object" : "object null");
  if (key->hint != LW_HINT_ITEMS)
    {
      add_record (json, key->schema, is_named);
      return;
    }
  lw_json_begin_object (json, "if");
  add_strings (json, "required", (const char *const[]){ "item", NULL });
  json_builder_end_object (json);
  lw_json_begin_object (json, "then");
  add_record (json, &lw_placed_item_schema, FALSE);
  begin_else (json);
  add_record (json, key->schema, is_named);
  json_builder_end_object (json);
}

static void
add_definitions (JsonBuilder *json)
{
  lw_json_begin_object (json, "definitions");
  for (const LwKey *key = lw_file_schema.keys; key->name != NULL; key++)
    if (key->type == LW_KEY_SECTION && key->schema != NULL)
      {
        lw_json_begin_object (json, key->name);
        define_section (json, key);
        json_builder_end_object (json);
      }
  for (gsize i = 0; i < G_N_ELEMENTS (shared_types); i++)
    {
      lw_json_begin_object (json, shared_types[i].name);
      shared_types[i].define (json);
      json_builder_end_object (json);
    }
  lw_json_begin_object (json, "primitive");
  define_primitive (json);
  json_builder_end_object (json);
  json_builder_end_object (json);
}

char *
lw_json_schema_to_string (void)
{
  g_autoptr (JsonBuilder) json = lw_json_begin_record (NULL);
  g_autoptr (JsonNode) root = NULL;

  lw_json_text (json, "$schema", "http://json-schema.org/draft-07/schema#");
  lw_json_text (json, "title", _ ("A Lurkwright project, level or file of definitions"));
  add_types (json, "object null");
  add_record (json, &lw_file_schema, FALSE);
  add_definitions (json);
  json_builder_end_object (json);
  root = json_builder_get_root (json);
  return json_to_string (root, TRUE);
}
