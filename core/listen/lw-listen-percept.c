/* A percept of any fields. A field has the type of its first value, or ours if it has one of our
 * names; a value of another type goes to a second field of that name. */
#include "core/listen/lw-listener.h"

#include <glib/gi18n.h>
#include <math.h>

/* An object's members become fields called "outer.inner", down to this depth. */
#define DEEPEST_FIELD 4

/* One field of the percept in hand. */
typedef struct
{
  LwValue value;
  guint first_item;
} Slot;

typedef struct
{
  LwListener *listener;
  Slot slots[LW_MAX_FOREIGN_FIELDS];
  guint n_slots;
  GArray *items;
} Percept;

static int
add_field (LwListener *self, const char *name, LwFieldType type, gboolean is_list)
{
  if (self->header->fields.len == LW_MAX_FOREIGN_FIELDS)
    {
      lw_listener_fail (self, _ ("the percepts have more fields than the limit of %d"),
                        LW_MAX_FOREIGN_FIELDS);
      return -1;
    }
  lw_listener_register (self, LW_INDEX_FIELDS, name, self->header->fields.len);
  *lw_listener_grow (self, self->header->fields) = (LwFieldInfo){ lw_listener_keep (self, name),
                                                                  type, is_list };
  return (int) self->header->fields.len - 1;
}

static const LwFieldInfo *
find_ours (const char *name)
{
  int id = lw_field_find (name);

  return id >= 0 && g_str_equal (lw_fields[id].name, name) ? &lw_fields[id] : NULL;
}

int
lw_listener_known_field (LwListener *self, const char *name)
{
  const LwFieldInfo *ours = find_ours (name);
  int field = lw_listener_find (self, LW_INDEX_FIELDS, name);

  if (ours == NULL)
    return -1;
  return field >= 0 ? field : add_field (self, name, ours->type, ours->is_list);
}

static gboolean
is_number (JsonNode *node)
{
  return lw_json_as_text (node) == NULL
         && fabs (lw_json_as_real (node, INFINITY)) <= LW_LARGEST_REAL;
}

static gboolean
is_flag (JsonNode *node)
{
  return node != NULL && json_node_get_value_type (node) == G_TYPE_BOOLEAN;
}

/* Anything can be a text, as the JSON that it is. */
static LwValue
read_text (LwListener *self, JsonNode *node)
{
  g_autofree char *json = lw_json_as_text (node) == NULL ? json_to_string (node, FALSE) : NULL;
  g_autofree char *valid = json != NULL ? g_utf8_make_valid (json, -1) : NULL;

  return lw_listener_symbol (self, valid != NULL ? valid : lw_json_as_text (node));
}

gboolean
lw_listener_value (LwListener *self, JsonNode *node, LwFieldType type, LwValue *value)
{
  double number = is_number (node) ? lw_json_as_real (node, 0) : NAN;

  *value = LW_ABSENT;
  if (type == LW_FIELD_TYPE_FLAG && is_flag (node))
    *value = json_node_get_boolean (node);
  else if (type == LW_FIELD_TYPE_NUMBER && number == floor (number))
    *value = (LwValue) number;
  else if (type == LW_FIELD_TYPE_REAL && !isnan (number))
    *value = llround (number * LW_REAL_SCALE);
  else if (type == LW_FIELD_TYPE_CELL)
    *value = lw_value_from_cell (lw_listener_cell (self, node));
  else if (type == LW_FIELD_TYPE_ACTOR && lw_listener_actor (self, node) != LW_NOBODY)
    *value = lw_listener_actor (self, node);
  else if (lw_field_type_is_name (type) && node != NULL
           && (type == LW_FIELD_TYPE_TEXT || lw_json_as_text (node) != NULL))
    *value = read_text (self, node);
  return node == NULL || *value != LW_ABSENT;
}

static LwFieldType
type_of (const LwListener *self, JsonNode *node)
{
  if (is_flag (node))
    return LW_FIELD_TYPE_FLAG;
  if (is_number (node))
    return LW_FIELD_TYPE_REAL;
  return lw_cell_is_set (lw_listener_cell (self, node)) ? LW_FIELD_TYPE_CELL : LW_FIELD_TYPE_TEXT;
}

/* A list is of cells or of texts. Any other array is one text. */
static LwFieldInfo
shape_of (const LwListener *self, JsonNode *node)
{
  LwFieldType first = type_of (self, lw_json_item (node, 0));
  gboolean is_list = lw_json_count (node) > 0 && type_of (self, node) != LW_FIELD_TYPE_CELL;

  for (guint i = 0; is_list && i < lw_json_count (node); i++)
    is_list = first == LW_FIELD_TYPE_CELL ? type_of (self, lw_json_item (node, i)) == first
                                          : lw_json_as_text (lw_json_item (node, i)) != NULL;
  return (LwFieldInfo){ NULL, is_list ? first : type_of (self, node), is_list };
}

static gboolean
try_field (Percept *percept, int field, JsonNode *node)
{
  LwListener *self = percept->listener;
  LwFieldInfo info = self->header->fields.items[field];
  Slot slot = { lw_json_count (node), percept->items->len };

  if (info.is_list ? node != NULL && !JSON_NODE_HOLDS_ARRAY (node)
                   : !lw_listener_value (self, node, info.type, &slot.value))
    return FALSE;
  for (guint i = 0; info.is_list && i < lw_json_count (node); i++)
    {
      LwValue item;

      if (!lw_listener_value (self, lw_json_item (node, i), info.type, &item) || item == LW_ABSENT)
        return FALSE;
      g_array_append_val (percept->items, item);
    }

  for (; percept->n_slots < self->header->fields.len; percept->n_slots++)
    percept->slots[percept->n_slots] = (Slot){ lw_field_blank (
        &self->header->fields.items[percept->n_slots]) };
  percept->slots[field] = slot;
  return TRUE;
}

/* Says nothing of its type. */
static gboolean
is_empty (JsonNode *node)
{
  return node == NULL || (JSON_NODE_HOLDS_ARRAY (node) && lw_json_count (node) == 0);
}

static void
set_field (Percept *percept, const char *name, JsonNode *node)
{
  LwListener *self = percept->listener;
  int field = lw_listener_find (self, LW_INDEX_FIELDS, name);
  g_autofree char *second_name = NULL;
  LwFieldInfo shape;

  if (field < 0)
    field = lw_listener_known_field (self, name);
  if ((field >= 0 && try_field (percept, field, node)) || is_empty (node))
    return;

  shape = shape_of (self, node);
  for (int number = 2; field >= 0; number++)
    {
      g_free (second_name);
      second_name = g_strdup_printf ("%s(%d)", name, number);
      field = lw_listener_find (self, LW_INDEX_FIELDS, second_name);
      if (field >= 0 && try_field (percept, field, node))
        return;
    }
  field = add_field (self, second_name != NULL ? second_name : name, shape.type, shape.is_list);
  if (field >= 0)
    try_field (percept, field, node);
}

static void
set_fields (Percept *percept, const char *prefix, JsonNode *object, int depth)
{
  JsonObjectIter members;
  const char *key;
  JsonNode *node;

  json_object_iter_init_ordered (&members, json_node_get_object (object));
  while (percept->listener->failure == NULL
         && json_object_iter_next_ordered (&members, &key, &node))
    {
      g_autofree char *joined = prefix != NULL ? g_strconcat (prefix, ".", key, NULL) : NULL;
      const char *name = joined != NULL ? joined : key;

      if (!g_utf8_validate (name, -1, NULL))
        continue;
      if (JSON_NODE_HOLDS_OBJECT (node) && depth < DEEPEST_FIELD)
        set_fields (percept, name, node, depth + 1);
      else
        set_field (percept, name, JSON_NODE_HOLDS_NULL (node) ? NULL : node);
    }
}

void
lw_listen_percept (LwListener *self, JsonNode *percept, LwThought *thought)
{
  g_autoptr (GArray) items = g_array_new (FALSE, FALSE, sizeof (LwValue));
  g_autofree Percept *read = g_new (Percept, 1);

  read->listener = self;
  read->n_slots = 0;
  read->items = items;
  if (percept != NULL && JSON_NODE_HOLDS_OBJECT (percept))
    set_fields (read, NULL, percept, 1);

  /* Where the file's turns could not keep their numbers, each decision tells its own. */
  if (self->shift != 0)
    {
      g_autoptr (JsonNode) number = json_node_init_int (json_node_alloc (), self->written_number);

      set_field (read, "game_turn", number);
    }

  lw_list_init (thought->percept, self->turn.arena, read->n_slots);
  thought->items.items = lw_arena_new (self->turn.arena, LwValue, items->len);
  for (guint field = 0; field < read->n_slots; field++)
    {
      const Slot *slot = &read->slots[field];

      thought->percept.items[field] = slot->value;
      for (LwValue i = 0; self->header->fields.items[field].is_list && i < slot->value; i++)
        thought->items.items[thought->items.len++] = g_array_index (items, LwValue,
                                                                    slot->first_item + i);
    }
}
