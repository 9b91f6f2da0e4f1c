#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

static const LwKey definition_keys[] = {
  { LW_KEY (LwDefinition, name, TEXT), N_ ("What it is called, and how others refer to it") },
  { LW_KEY (LwDefinition, description, TEXT), N_ ("A note for people") },
  { NULL },
};

const LwSchema lw_definition_schema = { definition_keys };

const LwKindInfo lw_kinds[LW_N_KINDS] = {
  [LW_KIND_TERRAIN] = { "terrain", &lw_terrain_schema, LW_MAX_TERRAINS },
  [LW_KIND_SPELL] = { "spells", &lw_spell_schema, LW_MAX_MONSTERS },
  [LW_KIND_RULE_SET] = { "rule_sets", &lw_rule_set_schema, LW_MAX_MONSTERS },
  [LW_KIND_MONSTER] = { "monsters", &lw_monster_schema, LW_MAX_MONSTERS },
  [LW_KIND_ITEM] = { "items", &lw_item_schema, LW_MAX_MONSTERS },
};

const LwKey *
lw_schema_find (const LwSchema *schema, const char *name)
{
  for (; schema != NULL; schema = schema->base)
    for (const LwKey *key = schema->keys; key->name != NULL; key++)
      if (g_ascii_strcasecmp (key->name, name) == 0)
        return key;
  return NULL;
}

gsize
lw_key_value_size (const LwKey *key)
{
  switch (key->type)
    {
    case LW_KEY_TEXT:
    case LW_KEY_TOKEN:
      return sizeof (const char *);
    case LW_KEY_INT64:
      return sizeof (gint64);
    case LW_KEY_REAL:
      return sizeof (double);
    case LW_KEY_DICE:
      return sizeof (LwDiceSpec);
    case LW_KEY_CELL:
      return sizeof (LwCell);
    case LW_KEY_CLAUSE:
      return sizeof (LwClause);
    case LW_KEY_STATUS:
      return sizeof (LwStartStatus);
    case LW_KEY_INPUT:
      return sizeof (LwInput);
    case LW_KEY_RULE:
      return sizeof (LwRule);
    case LW_KEY_RECORD:
      return key->schema->size;
    default:
      return sizeof (int);
    }
}

char *
lw_key_title (const LwKey *key)
{
  g_autoptr (GString) title = g_string_new (key->name);

  g_string_replace (title, "_", " ", 0);
  g_string_replace (title, "hp", "HP", 0);
  title->str[0] = g_ascii_toupper (title->str[0]);
  return g_strdup (g_dpgettext2 (NULL, LW_KEY_TITLE_CONTEXT, title->str));
}
