#include "core/edit/lw-gather.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-yaml-sharing.h"

/* Values in the order that their names first came; a later one takes an earlier one's place. */
typedef struct
{
  GPtrArray *values;
  GHashTable *places; /* folded name → index */
} Merger;

static Merger
merger_new (void)
{
  return (Merger){ g_ptr_array_new (),
                   g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
}

static void
merger_clear (Merger *merger)
{
  g_ptr_array_unref (merger->values);
  g_hash_table_unref (merger->places);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Merger, merger_clear)

/* Without a @name, it replaces nothing. */
static void
merger_add (Merger *merger, const char *name, gconstpointer value)
{
  g_autofree char *folded = name != NULL ? lw_name_fold (name) : NULL;
  gpointer place;

  if (folded != NULL && g_hash_table_lookup_extended (merger->places, folded, NULL, &place))
    {
      merger->values->pdata[GPOINTER_TO_UINT (place)] = (gpointer) value;
      return;
    }
  if (folded != NULL)
    g_hash_table_insert (merger->places, g_steal_pointer (&folded),
                         GUINT_TO_POINTER (merger->values->len));
  g_ptr_array_add (merger->values, (gpointer) value);
}

static const LwNode *
get_section (GPtrArray *files, guint index, const char *key)
{
  return lw_node_get (((const LwYaml *) files->pdata[index])->root, key);
}

void
lw_gather_append_value (GString *text, const char *indent, const char *key, const LwNode *value)
{
  g_autofree char *copy = lw_sharing_copy (value);

  g_string_append_printf (text, "%s%s: %s\n", indent, key, copy);
}

void
lw_gather_append_block (GString *text, const char *key, const char *block)
{
  g_auto (GStrv) lines = g_strsplit (block, "\n", -1);

  /* The digit keeps the spaces that a first line may start with. */
  g_string_append_printf (text, "%s: |%s\n", key, g_ascii_isspace (*block) ? "2" : "");
  for (char **line = lines; *line != NULL && (**line != '\0' || line[1] != NULL); line++)
    g_string_append_printf (text, "  %s\n", *line);
}

void
lw_gather_append_keys (GString *text, GPtrArray *files, const char *section, const LwSchema *schema,
                       const char *const *left_out)
{
  g_auto (Merger) merger = merger_new ();

  for (guint f = 0; f < files->len; f++)
    {
      const LwNode *mapping = get_section (files, f, section);

      for (guint i = 0; mapping != NULL && i < mapping->entries.len; i++)
        {
          const LwEntry *entry = &mapping->entries.items[i];

          if (!lw_node_is_null (lw_node_resolve (entry->value))
              && lw_schema_find (schema, entry->key->text) != NULL
              && lw_keyword_find (left_out, entry->key->text) < 0)
            merger_add (&merger, entry->key->text, entry);
        }
    }
  if (merger.values->len > 0 || *left_out != NULL)
    g_string_append_printf (text, "%s:\n", section);
  for (guint i = 0; i < merger.values->len; i++)
    {
      const LwEntry *entry = merger.values->pdata[i];

      lw_gather_append_value (text, "  ", entry->key->text, entry->value);
    }
}

gboolean
lw_gather_append_definitions (GString *text, GPtrArray *files, LwKind kind, gboolean with_placed)
{
  g_auto (Merger) merger = merger_new ();

  for (guint f = 0; f < files->len; f++)
    {
      const LwNode *list = get_section (files, f, lw_kinds[kind].section);

      for (guint i = 0; i < lw_node_count_items (list); i++)
        {
          const LwNode *name = lw_node_get (lw_node_item (list, i), "name");

          if (name == NULL && !with_placed)
            continue;

          /* The order of terrains settles who has a token, so a replaced one stays. */
          merger_add (&merger, name != NULL && kind != LW_KIND_TERRAIN ? name->text : NULL,
                      lw_node_item (list, i));
        }
    }
  if (merger.values->len > 0)
    g_string_append_printf (text, "%s:\n", lw_kinds[kind].section);
  for (guint i = 0; i < merger.values->len; i++)
    {
      g_auto (GStrv) lines = lw_sharing_copy_lines (merger.values->pdata[i]);

      for (char **line = lines; *line != NULL; line++)
        g_string_append_printf (text, "  %c %s\n", line == lines ? '-' : ' ', *line);
    }
  return merger.values->len > 0;
}

GPtrArray *
lw_gather_parse (const LwModel *model, gboolean only_opened, const LwNode **root)
{
  GPtrArray *files = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_yaml_free);
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();

  *root = NULL;
  for (guint i = 0; i < model->sources.len; i++)
    {
      const LwSource *source = &model->sources.items[i];
      gboolean is_opened = g_str_equal (source->name, model->file);
      LwYaml *yaml;

      if (g_str_has_prefix (source->name, LW_PRESET_PREFIX) || (only_opened && !is_opened))
        continue;
      yaml = lw_yaml_parse (source->name, source->text, ignored);
      g_ptr_array_add (files, yaml);
      if (is_opened)
        *root = yaml->root;
    }
  return files;
}
