#include "core/edit/lw-definition-start.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-key-edit.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-yaml-sharing.h"

/* Fewer definitions than this show no custom. */
#define LEAST_EXAMPLES 3
#define PLAIN_COLOR "white"

static gboolean
all_have (const LwNode *list, const char *key)
{
  for (guint i = 0; i < lw_node_count_items (list); i++)
    if (lw_node_find (lw_node_item (list, i), key) == NULL)
      return FALSE;
  return lw_node_count_items (list) >= LEAST_EXAMPLES;
}

/* As YAML that means the same as leaving the key out, or NULL if there is none. */
static char *
spell_default (const LwKey *key, const LwModel *model, const LwSchema *schema, const char *name)
{
  g_autofree char *initial = g_strndup (name, lw_token_end (name) - name);

  if (key->type == LW_KEY_TEXT)
    return g_strdup ("\"\"");
  if (key->type == LW_KEY_TOKEN)
    return schema != &lw_terrain_schema ? lw_quote (initial) : NULL;
  return lw_key_to_yaml (key, model, lw_key_member (key, schema->defaults));
}

/* Takes @value, a default, and gives it the look of @example, which is the same key's elsewhere. */
static char *
spell_like (char *value, const LwKey *key, const LwNode *example)
{
  g_autofree char *plain = value;

  if (value == NULL || example == NULL || example->text == NULL)
    return g_steal_pointer (&plain);
  /* A game that goes by names may know no other way to write a colour. */
  if (key->type == LW_KEY_COLOR && g_ascii_isalpha (*example->text) && strchr (value, '#') != NULL)
    return g_strdup (PLAIN_COLOR);
  if (key->type == LW_KEY_REAL && strchr (example->text, '.') != NULL
      && strpbrk (value, ".e") == NULL)
    return g_strconcat (value, ".0", NULL);
  return g_steal_pointer (&plain);
}

static void
append_pair (GString *text, const char *key, const char *value, char quote)
{
  g_autofree char *bare = quote != '\0' && *value != '[' && *value != '{' ? lw_unquote (value)
                                                                          : NULL;
  g_autofree char *quoted = bare != NULL ? lw_quote_like (bare, quote) : NULL;

  g_string_append_printf (text, "%s%s: %s", text->len > 1 ? ", " : "", key,
                          quoted != NULL ? quoted : value);
}

char *
lw_definition_start (LwYamlEdit *edit, const LwModel *model, LwKind kind, const LwNode *starter)
{
  const LwSchema *schema = lw_kinds[kind].schema;
  const LwNode *list = lw_yaml_edit_get (edit, lw_kinds[kind].section);
  const LwNode *example = lw_node_count_items (list) > 0 ? lw_node_item (list, 0) : NULL;
  g_autoptr (GHashTable) written = g_hash_table_new (NULL, NULL);
  GString *text = g_string_new ("{");

  for (guint i = 0; example != NULL && i < example->entries.len; i++)
    {
      const LwKey *key = lw_schema_find (schema, example->entries.items[i].key->text);
      g_autofree char *path = NULL;
      g_autofree char *value = NULL;

      if (key == NULL || !all_have (list, key->name))
        continue;
      path = g_strconcat (lw_kinds[kind].section, "/0/", key->name, NULL);
      value = lw_node_get (starter, key->name) != NULL
                  ? lw_sharing_copy (lw_node_get (starter, key->name))
                  : spell_like (
                      spell_default (key, model, schema, lw_node_get (starter, "name")->text), key,
                      example->entries.items[i].value);
      if (value != NULL && g_hash_table_add (written, (gpointer) key))
        append_pair (text, key->name, value, lw_yaml_edit_get_quote (edit, path));
    }
  for (guint i = 0; i < starter->entries.len; i++)
    {
      const LwEntry *entry = &starter->entries.items[i];
      g_autofree char *value = lw_sharing_copy (entry->value);

      if (!g_hash_table_contains (written, lw_schema_find (schema, entry->key->text)))
        append_pair (text, entry->key->text, value, '\0');
    }
  return g_string_free (g_string_append_c (text, '}'), FALSE);
}
