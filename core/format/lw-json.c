#include "core/format/lw-json.h"

JsonBuilder *
lw_json_begin_record (const char *type)
{
  JsonBuilder *json = json_builder_begin_object (json_builder_new ());

  if (type != NULL)
    lw_json_text (json, "type", type);
  return json;
}

JsonNode *
lw_json_end_object (JsonBuilder *json)
{
  JsonNode *root = json_builder_get_root (json_builder_end_object (json));

  g_object_unref (json);
  return root;
}

char *
lw_json_end_text (JsonBuilder *json)
{
  g_autoptr (JsonNode) root = lw_json_end_object (json);
  g_autofree char *text = json_to_string (root, FALSE);
  GString *line = g_string_new (text);

  /* json-glib escapes every control character but this one. */
  g_string_replace (line, "\x1f", "\\u001f", 0);
  return g_string_free (line, FALSE);
}

void
lw_json_end_record (JsonBuilder *json, LwLineFunc emit, gpointer user_data)
{
  g_autofree char *line = lw_json_end_text (json);

  emit (line, user_data);
}

static JsonBuilder *
named (JsonBuilder *json, const char *key)
{
  return key != NULL ? json_builder_set_member_name (json, key) : json;
}

void
lw_json_begin_object (JsonBuilder *json, const char *key)
{
  json_builder_begin_object (named (json, key));
}

void
lw_json_begin_array (JsonBuilder *json, const char *key)
{
  json_builder_begin_array (named (json, key));
}

void
lw_json_int (JsonBuilder *json, const char *key, gint64 value)
{
  json_builder_add_int_value (named (json, key), value);
}

void
lw_json_real (JsonBuilder *json, const char *key, double value)
{
  json_builder_add_double_value (named (json, key), value);
}

void
lw_json_boolean (JsonBuilder *json, const char *key, gboolean value)
{
  json_builder_add_boolean_value (named (json, key), value);
}

void
lw_json_null (JsonBuilder *json, const char *key)
{
  json_builder_add_null_value (named (json, key));
}

void
lw_json_pair (JsonBuilder *json, const char *key, int first, int second)
{
  lw_json_begin_array (json, key);
  lw_json_int (json, NULL, first);
  lw_json_int (json, NULL, second);
  json_builder_end_array (json);
}

void
lw_json_text (JsonBuilder *json, const char *key, const char *value)
{
  if (value != NULL)
    json_builder_add_string_value (named (json, key), value);
  else
    lw_json_null (json, key);
}

void
lw_json_cell (JsonBuilder *json, const char *key, LwCell cell)
{
  if (lw_cell_is_set (cell))
    lw_json_pair (json, key, cell.x, cell.y);
  else
    lw_json_null (json, key);
}

void
lw_json_color (JsonBuilder *json, const char *key, LwColor color)
{
  g_autofree char *text = color != LW_NO_COLOR ? g_strdup_printf ("#%06x", (guint) color) : NULL;

  lw_json_text (json, key, text);
}

void
lw_json_bits (JsonBuilder *json, const char *key, guint bits, const char *const *names)
{
  lw_json_begin_array (json, key);
  for (int bit = 0; names[bit] != NULL; bit++)
    if (bits & 1U << bit)
      lw_json_text (json, NULL, names[bit]);
  json_builder_end_array (json);
}

void
lw_json_cells (JsonBuilder *json, const char *key, LwCells cells)
{
  lw_json_begin_array (json, key);
  for (guint i = 0; i < cells.len; i++)
    lw_json_pair (json, NULL, cells.items[i].x, cells.items[i].y);
  json_builder_end_array (json);
}

void
lw_json_map (JsonBuilder *json, int width, int height, const guint16 *cells, const guint8 *dark,
             const char *const *tokens)
{
  g_autoptr (GString) row = g_string_new (NULL);

  lw_json_begin_array (json, "map");
  for (int y = 0; y < height; y++)
    {
      g_string_truncate (row, 0);
      for (int x = 0; x < width; x++, cells++)
        g_string_append (row, tokens[*cells] != NULL ? tokens[*cells] : " ");
      lw_json_text (json, NULL, row->str);
    }
  json_builder_end_array (json);

  lw_json_begin_array (json, "dark");
  for (int y = 0; y < height; y++)
    {
      g_string_truncate (row, 0);
      for (int x = 0; x < width; x++)
        g_string_append_c (row, *dark++ ? 'x' : '.');
      lw_json_text (json, NULL, row->str);
    }
  json_builder_end_array (json);
}
