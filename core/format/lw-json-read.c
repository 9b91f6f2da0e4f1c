#include "core/format/lw-json-read.h"

#include "core/base/lw-limits.h"

#include <math.h>

LwJsonRecord
lw_json_record_parse (const char *line, gsize length)
{
  JsonNode *root = lw_json_parse (line, length, NULL, NULL);

  return (LwJsonRecord){ root, root == NULL };
}

void
lw_json_record_clear (LwJsonRecord *record)
{
  g_clear_pointer (&record->root, json_node_unref);
}

static JsonNode *
unless_null (JsonNode *node)
{
  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

static gboolean
require (LwJsonRecord *record, gboolean condition)
{
  record->is_unfit |= !condition;
  return condition;
}

JsonNode *
lw_json_member (JsonNode *node, const char *key)
{
  return holds (node, JSON_TYPE_OBJECT)
             ? unless_null (json_object_get_member (json_node_get_object (node), key))
             : NULL;
}

JsonNode *
lw_json_item (JsonNode *node, guint index)
{
  JsonArray *array = holds (node, JSON_TYPE_ARRAY) ? json_node_get_array (node) : NULL;

  return array != NULL && index < json_array_get_length (array)
             ? unless_null (json_array_get_element (array, index))
             : NULL;
}

guint
lw_json_count (JsonNode *node)
{
  return holds (node, JSON_TYPE_ARRAY) ? json_array_get_length (json_node_get_array (node)) : 0;
}

const char *
lw_json_as_text (JsonNode *node)
{
  return lw_json_read_text (&(LwJsonRecord){ 0 }, node);
}

double
lw_json_as_real (JsonNode *node, double fallback)
{
  const char *text = lw_json_as_text (node);
  char *end = NULL;
  double value = NAN;

  if (holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE))
    value = json_node_get_double (node);
  else if (text != NULL && *text != '\0')
    value = g_ascii_strtod (text, &end);
  return isfinite (value) && (end == NULL || *end == '\0') ? value : fallback;
}

int
lw_json_as_int (JsonNode *node, int fallback)
{
  double value = floor (lw_json_as_real (node, fallback));

  return (int) CLAMP (value, G_MININT, G_MAXINT);
}

gboolean
lw_json_as_flag (JsonNode *node, gboolean fallback)
{
  const char *text = lw_json_as_text (node);

  if (holds (node, G_TYPE_BOOLEAN))
    return json_node_get_boolean (node);
  if (g_strcmp0 (text, "true") == 0 || g_strcmp0 (text, "false") == 0)
    return *text == 't';
  return lw_json_as_real (node, fallback) != 0;
}

guint
lw_json_read_length (LwJsonRecord *record, JsonNode *node, guint least, guint most)
{
  guint length = require (record, holds (node, JSON_TYPE_ARRAY))
                     ? json_array_get_length (json_node_get_array (node))
                     : 0;

  return require (record, length >= least && length <= most) ? length : 0;
}

gint64
lw_json_read_int (LwJsonRecord *record, JsonNode *node, gint64 least, gint64 most)
{
  gint64 value = require (record, holds (node, G_TYPE_INT64)) ? json_node_get_int (node) : 0;

  return require (record, value >= least && value <= most) ? value : 0;
}

double
lw_json_read_real (LwJsonRecord *record, JsonNode *node)
{
  double value = require (record, holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE))
                     ? json_node_get_double (node)
                     : 0;

  return require (record, isfinite (value)) ? value : 0;
}

const char *
lw_json_read_text (LwJsonRecord *record, JsonNode *node)
{
  const char *text = holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;

  return require (record, text != NULL && g_utf8_validate (text, -1, NULL)) ? text : NULL;
}

const char *
lw_json_read_optional_text (LwJsonRecord *record, JsonNode *node)
{
  return node != NULL ? lw_json_read_text (record, node) : NULL;
}

LwCell
lw_json_read_cell (LwJsonRecord *record, JsonNode *node)
{
  if (node == NULL || lw_json_read_length (record, node, 2, 2) == 0)
    return (LwCell) LW_NO_CELL;
  return (
      LwCell){ (int) lw_json_read_int (record, lw_json_item (node, 0), 0, LW_MAX_MAP_SIDE - 1),
               (int) lw_json_read_int (record, lw_json_item (node, 1), 0, LW_MAX_MAP_SIDE - 1) };
}
