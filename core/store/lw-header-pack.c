/* A list of structs is stored as a little-endian GVariant of type a{sv}, with an array for each
 * member; the header itself is a list of one. A reader skips keys that it does not know.
 * To store a new member, add a row to its table with `.optional = TRUE`. */
#include "core/store/lw-header-pack.h"

#include <string.h>

typedef enum
{
  COLUMN_INT, /* enumerations and booleans too */
  COLUMN_INT64,
  COLUMN_TEXT,
  COLUMN_TEXT_OR_NULL,
  COLUMN_LIST,
} ColumnType;

static const char *const array_types[] = { "ai", "ax", "ams", "ams", "aa{sv}" };

typedef struct _Column Column;

struct _Column
{
  const char *key; /* NULL ends a table */
  gsize offset;
  ColumnType type;
  int min, max;          /* of an int, or of the length of a list */
  const Column *columns; /* of a list's items; the first must not be optional */
  gsize item_size;
  gboolean optional; /* older data lacks it: it is then `fallback`, "", NULL or an empty list */
  int fallback;
};

typedef LW_LIST (guint8) AnyList;

/* clang-format off */
#define MEMBER(Type, member) .key = #member, .offset = offsetof (Type, member)
#define INT(low, high) .type = COLUMN_INT, .min = (low), .max = (high)
#define COLOR INT (LW_NO_COLOR, 0xffffff)
#define TEXT .type = COLUMN_TEXT
#define TEXT_OR_NULL .type = COLUMN_TEXT_OR_NULL
#define COORDINATE INT (0, LW_MAX_MAP_SIDE - 1)
#define LIST(Item, table, low, high) \
  .type = COLUMN_LIST, .item_size = sizeof (Item), .columns = (table), .min = (low), .max = (high)
#define ANY_LIST(Item, table) LIST (Item, table, 0, LW_MAX_NODES)

static const Column name_columns[] = {
  { .key = "name", TEXT },
  { NULL },
};

static const Column field_columns[] = {
  { MEMBER (LwFieldInfo, name), TEXT },
  { MEMBER (LwFieldInfo, type), INT (0, LW_N_FIELD_TYPES - 1) },
  { MEMBER (LwFieldInfo, is_list), INT (FALSE, TRUE) },
  { NULL },
};

static const Column terrain_columns[] = {
  { MEMBER (LwTerrainInfo, name), TEXT },
  { MEMBER (LwTerrainInfo, token), TEXT_OR_NULL },
  { MEMBER (LwTerrainInfo, glyph), TEXT },
  { MEMBER (LwTerrainInfo, color), COLOR },
  { MEMBER (LwTerrainInfo, background), COLOR },
  { MEMBER (LwTerrainInfo, blocks), INT (0, LW_BLOCKS_SIGHT | LW_BLOCKS_SHOTS | LW_BLOCKS_CORNERS) },
  { NULL },
};

static const Column clause_columns[] = {
  { MEMBER (LwClauseInfo, field), INT (0, G_MAXINT) },
  { MEMBER (LwClauseInfo, test), INT (0, LW_N_TESTS - 1) },
  { MEMBER (LwClauseInfo, operand), TEXT },
  { MEMBER (LwClauseInfo, operand_is_field), INT (FALSE, TRUE) },
  { NULL },
};

static const Column rule_columns[] = {
  { MEMBER (LwRuleInfo, name), TEXT },
  { MEMBER (LwRuleInfo, primitive), TEXT },
  { MEMBER (LwRuleInfo, when), ANY_LIST (LwClauseInfo, clause_columns) },
  { NULL },
};

#define PHASE(name, phase) .key = (name), .offset = offsetof (LwRuleSetInfo, phases[phase])

static const Column rule_set_columns[] = {
  { MEMBER (LwRuleSetInfo, name), TEXT },
  { PHASE ("rules", LW_PHASE_RULES), ANY_LIST (LwRuleInfo, rule_columns) },
  { PHASE ("after_moves", LW_PHASE_AFTER_MOVES), ANY_LIST (LwRuleInfo, rule_columns) },
  { NULL },
};

G_STATIC_ASSERT (G_N_ELEMENTS (rule_set_columns) >= LW_N_PHASES + 2);

static const Column override_columns[] = {
  { .key = "when", ANY_LIST (LwClauseInfo, clause_columns) },
  { NULL },
};

static const Column actor_columns[] = {
  { MEMBER (LwActorInfo, id), TEXT },
  { MEMBER (LwActorInfo, name), TEXT },
  { MEMBER (LwActorInfo, token), TEXT },
  { MEMBER (LwActorInfo, color), COLOR },
  { MEMBER (LwActorInfo, faction), INT (0, LW_N_FACTIONS - 1) },
  { MEMBER (LwActorInfo, max_hp), INT (1, LW_MAX_AMOUNT) },
  { MEMBER (LwActorInfo, death_message), TEXT_OR_NULL },
  { NULL },
};

static const Column item_kind_columns[] = {
  { MEMBER (LwItemKindInfo, name), TEXT },
  { MEMBER (LwItemKindInfo, token), TEXT },
  { MEMBER (LwItemKindInfo, color), COLOR },
  { MEMBER (LwItemKindInfo, hidden), INT (FALSE, TRUE) },
  { MEMBER (LwItemKindInfo, used_up), INT (FALSE, TRUE) },
  { MEMBER (LwItemKindInfo, wall_color), COLOR },
  { MEMBER (LwItemKindInfo, message), TEXT_OR_NULL },
  { MEMBER (LwItemKindInfo, warning), TEXT_OR_NULL },
  { MEMBER (LwItemKindInfo, death_message), TEXT_OR_NULL },
  { NULL },
};

static const Column cell_columns[] = {
  { MEMBER (LwCell, x), COORDINATE },
  { MEMBER (LwCell, y), COORDINATE },
  { NULL },
};

static const Column item_columns[] = {
  { MEMBER (LwItemInfo, kind), INT (0, G_MAXINT) },
  { MEMBER (LwItemInfo, at.x), COORDINATE },
  { MEMBER (LwItemInfo, at.y), COORDINATE },
  { MEMBER (LwItemInfo, area), ANY_LIST (LwCell, cell_columns) },
  { NULL },
};

static const Column header_columns[] = {
  { MEMBER (LwTraceHeader, hash_version), INT (0, G_MAXINT) },
  { MEMBER (LwTraceHeader, is_foreign), INT (FALSE, TRUE), .optional = TRUE },
  { MEMBER (LwTraceHeader, seed), .type = COLUMN_INT64 },
  { MEMBER (LwTraceHeader, preset), TEXT },
  { MEMBER (LwTraceHeader, awareness), INT (0, LW_N_AWARENESSES - 1), .optional = TRUE },
  { MEMBER (LwTraceHeader, death_message), TEXT_OR_NULL },
  { MEMBER (LwTraceHeader, level), TEXT_OR_NULL },
  { MEMBER (LwTraceHeader, depth), INT (1, G_MAXINT) },
  { MEMBER (LwTraceHeader, width), INT (1, LW_MAX_MAP_SIDE) },
  { MEMBER (LwTraceHeader, height), INT (1, LW_MAX_MAP_SIDE) },
  { MEMBER (LwTraceHeader, symbols), ANY_LIST (const char *, name_columns) },
  { MEMBER (LwTraceHeader, fields), ANY_LIST (LwFieldInfo, field_columns) },
  { MEMBER (LwTraceHeader, terrains), LIST (LwTerrainInfo, terrain_columns, 1, G_MAXUINT16) },
  { MEMBER (LwTraceHeader, spells), ANY_LIST (const char *, name_columns) },
  { MEMBER (LwTraceHeader, rule_sets), ANY_LIST (LwRuleSetInfo, rule_set_columns) },
  { MEMBER (LwTraceHeader, overrides), ANY_LIST (LwClauseInfos, override_columns) },
  { MEMBER (LwTraceHeader, cast), LIST (LwActorInfo, actor_columns, 1, LW_MAX_ACTORS + 1) },
  { MEMBER (LwTraceHeader, item_kinds), ANY_LIST (LwItemKindInfo, item_kind_columns) },
  { MEMBER (LwTraceHeader, items), ANY_LIST (LwItemInfo, item_columns) },
  { NULL },
};
/* clang-format on */

/* Between this machine's byte order and the stored one, either way. */
static GVariant *
swap_if_big_endian (GVariant *value)
{
  return G_BYTE_ORDER == G_BIG_ENDIAN ? g_variant_byteswap (value) : g_variant_ref (value);
}

static GVariant *pack_list (const Column *columns, AnyList list, gsize item_size);

static GVariant *
pack_member (const Column *column, gconstpointer member)
{
  AnyList list;

  switch (column->type)
    {
    case COLUMN_INT:
      return g_variant_new_int32 (*(const int *) member);
    case COLUMN_INT64:
      return g_variant_new_int64 (*(const gint64 *) member);
    case COLUMN_LIST:
      memcpy (&list, member, sizeof list);
      return pack_list (column->columns, list, column->item_size);
    default:
      return g_variant_new ("ms", *(const char *const *) member);
    }
}

static void
add_columns (GVariantBuilder *table, const Column *columns, const guint8 *items, guint length,
             gsize item_size)
{
  for (const Column *column = columns; column->key != NULL; column++)
    {
      GVariantBuilder array;

      g_variant_builder_init (&array, G_VARIANT_TYPE (array_types[column->type]));
      for (guint i = 0; i < length; i++)
        g_variant_builder_add_value (&array,
                                     pack_member (column, items + i * item_size + column->offset));
      g_variant_builder_add (table, "{sv}", column->key, g_variant_builder_end (&array));
    }
}

static GVariant *
pack_list (const Column *columns, AnyList list, gsize item_size)
{
  GVariantBuilder table;

  g_variant_builder_init (&table, G_VARIANT_TYPE_VARDICT);
  if (list.len > 0)
    add_columns (&table, columns, list.items, list.len, item_size);
  return g_variant_builder_end (&table);
}

GBytes *
lw_header_pack (const LwTraceHeader *header)
{
  gsize area = (gsize) header->width * (gsize) header->height;
  g_autoptr (GVariant) native = NULL;
  g_autoptr (GVariant) stored = NULL;
  GVariantBuilder table;

  g_variant_builder_init (&table, G_VARIANT_TYPE_VARDICT);
  add_columns (&table, header_columns, (const guint8 *) header, 1, sizeof *header);
  g_variant_builder_add (&table, "{sv}", "cells",
                         g_variant_new_fixed_array (G_VARIANT_TYPE_UINT16, header->cells, area,
                                                    sizeof *header->cells));
  g_variant_builder_add (
      &table, "{sv}", "dark",
      g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, header->dark, area, sizeof *header->dark));
  native = g_variant_ref_sink (g_variant_builder_end (&table));
  stored = swap_if_big_endian (native);
  return g_variant_get_data_as_bytes (stored);
}

static gboolean unpack_columns (LwArena *arena, GVariant *table, const Column *columns,
                                AnyList list, gsize item_size);

static gboolean
unpack_list (LwArena *arena, GVariant *table, const Column *column, gpointer member)
{
  const Column *first = column->columns;
  g_autoptr (GVariant)
      array = g_variant_lookup_value (table, first->key, G_VARIANT_TYPE (array_types[first->type]));
  gsize length = array != NULL ? g_variant_n_children (array) : 0;
  AnyList list;

  if (length < (gsize) column->min || length > (gsize) column->max)
    return FALSE;

  list = (AnyList){ lw_arena_alloc (arena, length, column->item_size), (guint) length };
  memcpy (member, &list, sizeof list);
  return g_variant_n_children (table) == 0
         || unpack_columns (arena, table, column->columns, list, column->item_size);
}

static gboolean
unpack_member (LwArena *arena, GVariant *value, const Column *column, gpointer member)
{
  const char *text = NULL;

  switch (column->type)
    {
    case COLUMN_INT:
      *(int *) member = g_variant_get_int32 (value);
      return *(int *) member >= column->min && *(int *) member <= column->max;
    case COLUMN_INT64:
      *(gint64 *) member = g_variant_get_int64 (value);
      return TRUE;
    case COLUMN_LIST:
      return unpack_list (arena, value, column, member);
    default:
      g_variant_get (value, "m&s", &text);
      *(const char **) member = text != NULL ? lw_arena_strdup (arena, text) : NULL;
      return text != NULL || column->type == COLUMN_TEXT_OR_NULL;
    }
}

/* The member starts out zeroed, which is the default of the other types. */
static void
set_default (const Column *column, gpointer member)
{
  if (column->type == COLUMN_INT)
    *(int *) member = column->fallback;
  else if (column->type == COLUMN_TEXT)
    *(const char **) member = "";
}

static gboolean
unpack_columns (LwArena *arena, GVariant *table, const Column *columns, AnyList list,
                gsize item_size)
{
  for (const Column *column = columns; column->key != NULL; column++)
    {
      g_autoptr (GVariant) array = g_variant_lookup_value (
          table, column->key, G_VARIANT_TYPE (array_types[column->type]));

      if (array != NULL ? g_variant_n_children (array) != list.len : !column->optional)
        return FALSE;

      for (guint i = 0; i < list.len; i++)
        {
          g_autoptr (GVariant) value = array != NULL ? g_variant_get_child_value (array, i) : NULL;
          gpointer member = list.items + i * item_size + column->offset;

          if (value == NULL)
            set_default (column, member);
          else if (!unpack_member (arena, value, column, member))
            return FALSE;
        }
    }
  return TRUE;
}

static gpointer
unpack_layer (LwTraceHeader *header, GVariant *table, const char *key, const char *type,
              gsize cell_size)
{
  g_autoptr (GVariant) array = g_variant_lookup_value (table, key, G_VARIANT_TYPE (type));
  gsize area = (gsize) header->width * (gsize) header->height;

  if (array == NULL || g_variant_n_children (array) != area)
    return NULL;
  return lw_arena_copy (header->arena, g_variant_get_data (array), area, cell_size);
}

static gboolean
unpack_map (LwTraceHeader *header, GVariant *table)
{
  header->cells = unpack_layer (header, table, "cells", "aq", sizeof *header->cells);
  header->dark = unpack_layer (header, table, "dark", "ay", sizeof *header->dark);
  if (header->cells == NULL || header->dark == NULL)
    return FALSE;

  for (int i = 0; i < header->width * header->height; i++)
    if (header->cells[i] >= header->terrains.len || header->dark[i] > 1)
      return FALSE;
  return TRUE;
}

static gboolean
clauses_are_valid (const LwTraceHeader *header, const LwClauseInfos *clauses)
{
  for (guint i = 0; i < clauses->len; i++)
    if ((guint) clauses->items[i].field >= header->fields.len)
      return FALSE;
  return TRUE;
}

static gboolean
rules_are_valid (const LwTraceHeader *header)
{
  for (guint i = 0; i < header->overrides.len; i++)
    if (!clauses_are_valid (header, &header->overrides.items[i]))
      return FALSE;

  for (guint i = 0; i < header->rule_sets.len; i++)
    {
      const LwRuleSetInfo *set = &header->rule_sets.items[i];

      for (int phase = 0; phase < LW_N_PHASES; phase++)
        for (guint rule = 0; rule < set->phases[phase].len; rule++)
          if (!clauses_are_valid (header, &set->phases[phase].items[rule].when))
            return FALSE;
    }
  return TRUE;
}

static gboolean
items_are_valid (const LwTraceHeader *header)
{
  for (guint i = 0; i < header->items.len; i++)
    {
      const LwItemInfo *item = &header->items.items[i];

      if ((guint) item->kind >= header->item_kinds.len
          || !lw_cell_within (item->at, header->width, header->height))
        return FALSE;
      for (guint cell = 0; cell < item->area.len; cell++)
        if (!lw_cell_within (item->area.items[cell], header->width, header->height))
          return FALSE;
    }
  return TRUE;
}

gboolean
lw_header_unpack (LwTraceHeader *header, GBytes *packed)
{
  g_autoptr (GVariant) stored = g_variant_ref_sink (
      g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, packed, FALSE));
  g_autoptr (GVariant) table = NULL;

  /* This vouches for all framing, and for strings being UTF-8. */
  if (!g_variant_is_normal_form (stored))
    return FALSE;

  table = swap_if_big_endian (stored);
  return unpack_columns (header->arena, table, header_columns, (AnyList){ (guint8 *) header, 1 },
                         sizeof *header)
         && unpack_map (header, table) && rules_are_valid (header) && items_are_valid (header);
}
