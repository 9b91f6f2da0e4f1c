/* Gathers the texts of the levels that `next` leads to. They are loaded only when the player gets
 * there, so that an edit to one level costs little and a mistake in another does not stop it. */
#include "core/format/lw-presets.h"
#include "core/format/lw-reader.h"
#include "core/format/lw-sources.h"

#include <glib/gi18n.h>

typedef struct
{
  LwModel *model;
  LwReadFunc read;
  gpointer user_data;
  GHashTable *texts; /* name → GBytes, of all that are known */
  GArray *found;     /* LwSource */
  gboolean reads_presets;
} Gatherer;

char *
lw_sources_resolve_next (const char *level, const char *next)
{
  g_autofree char *path = g_regex_match_simple ("\\.ya?ml$", next, G_REGEX_CASELESS, 0)
                              ? g_strdup (next)
                              : g_strconcat (next, ".yaml", NULL);

  return lw_sources_resolve (level, path);
}

/* Takes @text. */
static void
keep (Gatherer *gatherer, const char *name, GBytes *text)
{
  LwSource source = { lw_arena_strdup (gatherer->model->arena, name), text };

  g_hash_table_insert (gatherer->texts, (gpointer) source.name, text);
  g_array_append_val (gatherer->found, source);
}

/* The text of @name, which is read if it is new. */
static GBytes *
gather (Gatherer *gatherer, const char *name, GError **error)
{
  GBytes *text = g_hash_table_lookup (gatherer->texts, name);

  if (text != NULL)
    return text;

  text = g_str_has_prefix (name, LW_PRESET_PREFIX)
             ? lw_sources_read_preset (name, gatherer->reads_presets ? gatherer->read : NULL,
                                       gatherer->user_data)
             : gatherer->read (name, gatherer->user_data, error);
  if (text != NULL)
    keep (gatherer, name, text);
  return text;
}

static void
gather_named (Gatherer *gatherer, const char *name, const LwNode *root)
{
  const LwNode *includes = lw_node_get (root, "include");
  const LwNode *next = lw_node_get (root, "next");
  const LwNode *preset = lw_node_get (root, "preset");
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < lw_node_count_items (includes); i++)
    if (lw_node_item (includes, i)->kind == LW_NODE_SCALAR)
      g_ptr_array_add (names, lw_sources_resolve (name, lw_node_item (includes, i)->text));
  if (next != NULL && next->kind == LW_NODE_SCALAR && lw_node_get (root, "next_text") == NULL)
    g_ptr_array_add (names, lw_sources_resolve_next (name, next->text));
  if (preset != NULL && preset->kind == LW_NODE_SCALAR)
    g_ptr_array_add (names, g_strconcat (LW_PRESET_PREFIX, preset->text, NULL));

  for (guint i = 0; i < names->len; i++)
    gather (gatherer, names->pdata[i], NULL);
}

static LwYaml *
parse_quietly (const char *name, GBytes *text)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();

  return lw_yaml_parse (name, text, ignored);
}

static void
check_next (Gatherer *gatherer, const LwSpan *named_at, LwDiagnostics *diagnostics)
{
  const LwModel *model = gatherer->model;
  g_autoptr (GError) error = NULL;
  GBytes *text = gather (gatherer, model->next_file, &error);
  g_autoptr (LwYaml) yaml = text != NULL ? parse_quietly (model->next_file, text) : NULL;

  if (text == NULL)
    lw_diagnostics_error (diagnostics, named_at,
                          _ ("“next” must name a level’s file, relative to this one: %s"),
                          error != NULL ? error->message : model->next_file);
  else if (yaml == NULL)
    lw_diagnostics_warn (
        diagnostics, named_at,
        _ ("“%s” is not valid YAML, so these stairs cannot be taken until it is mended"),
        model->next_file);
  else if (lw_node_find (yaml->root, "map") == NULL)
    lw_diagnostics_error (diagnostics, named_at, _ ("“%s” is no level: it has no “map”"),
                          model->next_file);
}

void
lw_sources_collect_later (LwModel *model, const LwNode *root, LwReadFunc read, gpointer user_data,
                          gboolean reads_presets, LwDiagnostics *diagnostics)
{
  const LwNode *carried = lw_node_get (root, "next_text");
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (LwSource));
  g_autofree char *next_file = lw_sources_resolve_next (model->file, model->level.next);
  Gatherer gatherer = { model, read, user_data, texts, found, reads_presets };

  for (guint i = 0; i < model->sources.len; i++)
    g_hash_table_insert (texts, (gpointer) model->sources.items[i].name,
                         model->sources.items[i].text);
  model->next_file = lw_arena_strdup (model->arena, next_file);
  if (carried != NULL && lw_read_text (carried, "next_text", diagnostics) != NULL)
    keep (&gatherer, next_file, g_string_free_to_bytes (g_string_new (carried->text)));
  check_next (&gatherer, &lw_node_get (root, "next")->span, diagnostics);

  /* The list grows as it is read. */
  for (guint i = 0; i < found->len; i++)
    {
      LwSource source = g_array_index (found, LwSource, i);
      g_autoptr (LwYaml) yaml = parse_quietly (source.name, source.text);

      if (yaml != NULL)
        gather_named (&gatherer, source.name, yaml->root);
    }
  model->later_sources.len = found->len;
  model->later_sources.items = lw_arena_copy (model->arena, found->data, found->len,
                                              sizeof (LwSource));
}
