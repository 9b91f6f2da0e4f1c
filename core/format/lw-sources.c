#include "core/format/lw-sources.h"

#include "core/base/lw-text.h"
#include "core/format/lw-presets.h"
#include "core/format/lw-reader.h"

#include <glib/gi18n.h>

typedef struct
{
  LwModel *model;
  LwReadFunc read;
  gpointer user_data;
  LwDiagnostics *diagnostics;
  GArray *sources;
  GHashTable *seen; /* name → whether its includes are still being read */
  int depth;
  gboolean failed;
  gboolean reads_presets;
} Collector;

static void collect (Collector *collector, const char *name, const LwSpan *named_at);

static void
clear_source (gpointer data)
{
  lw_yaml_free (((LwParsedSource *) data)->yaml);
}

static gint64
declared_format (const LwNode *root)
{
  const LwNode *node = lw_node_get (root, "format");
  double number = LW_YAML_FORMAT;

  if (node != NULL && (node->kind != LW_NODE_SCALAR || !lw_parse_number (node->text, &number)))
    return 0;
  return number < 1 ? 0 : (gint64) ceil (MIN (number, G_MAXINT));
}

gint64
lw_load_newer_format (GBytes *text)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  g_autoptr (LwYaml) yaml = lw_yaml_parse ("", text, ignored);
  gint64 format = yaml != NULL ? declared_format (yaml->root) : 0;

  return format > LW_YAML_FORMAT ? format : 0;
}

static gboolean
check_root (const LwNode *root, LwDiagnostics *diagnostics)
{
  gint64 format = declared_format (root);

  if (root != NULL && root->kind != LW_NODE_MAPPING)
    lw_diagnostics_error (
        diagnostics, &root->span,
        _ ("a file must hold keys such as “monsters:” or “map:”, each at the start of a line"));
  else if (format == 0)
    lw_diagnostics_error (diagnostics, &lw_node_get (root, "format")->span,
                          _ ("“format” must be a version number, such as %d"), LW_YAML_FORMAT);
  else if (format > LW_YAML_FORMAT)
    lw_diagnostics_error (
        diagnostics, &lw_node_get (root, "format")->span,
        _ ("the file is in format %d, newer than the format %d that this Lurkwright reads; upgrade Lurkwright"),
        (int) format, LW_YAML_FORMAT);
  else
    return TRUE;
  return FALSE;
}

static LwYaml *
parse (Collector *collector, const char *name, const LwSpan *named_at)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) text = collector->read (name, collector->user_data, &error);
  g_autoptr (LwYaml) yaml = NULL;

  if (text == NULL)
    lw_diagnostics_error (collector->diagnostics,
                          named_at != NULL ? named_at : &(LwSpan){ name, 0, 0, 1, 1 }, "%s",
                          error->message);
  else
    yaml = lw_yaml_parse (name, text, collector->diagnostics);

  if (yaml != NULL && check_root (yaml->root, collector->diagnostics))
    return g_steal_pointer (&yaml);

  collector->failed = TRUE;
  return NULL;
}

/* g_canonicalize_filename() would drop the ".." that leads out of the project's folder. */
char *
lw_sources_resolve (const char *from, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (from);
  g_autofree char *joined = g_path_is_absolute (path) ? g_strdup (path)
                                                      : g_build_filename (folder, path, NULL);
  g_auto (GStrv) parts = g_strsplit (joined, "/", -1);
  g_autoptr (GPtrArray) kept = g_ptr_array_new ();

  if (g_path_is_absolute (joined))
    return g_canonicalize_filename (joined, NULL);

  for (char **part = parts; *part != NULL; part++)
    if (g_str_equal (*part, "..") && kept->len > 0
        && !g_str_equal (kept->pdata[kept->len - 1], ".."))
      g_ptr_array_remove_index (kept, kept->len - 1);
    else if (**part != '\0' && !g_str_equal (*part, "."))
      g_ptr_array_add (kept, *part);
  g_ptr_array_add (kept, NULL);
  return g_strjoinv ("/", (char **) kept->pdata);
}

static void
collect_includes (Collector *collector, const char *name, const LwNode *root)
{
  const LwNode *list = lw_node_get (root, "include");

  for (guint i = 0; i < lw_node_count_items (list); i++)
    {
      const LwNode *item = lw_node_item (list, i);
      g_autofree char *included = NULL;

      if (item->kind != LW_NODE_SCALAR || *item->text == '\0')
        {
          lw_diagnostics_error (collector->diagnostics, &item->span,
                                _ ("“include” lists the paths of files"));
          continue;
        }
      included = lw_sources_resolve (name, item->text);
      collect (collector, included, &item->span);
    }
}

static void
collect (Collector *collector, const char *name, const LwSpan *named_at)
{
  LwParsedSource source = { 0 };
  gpointer in_progress;
  gboolean is_level;

  if (g_hash_table_lookup_extended (collector->seen, name, NULL, &in_progress))
    {
      if (in_progress != NULL)
        lw_diagnostics_error (collector->diagnostics, named_at,
                              _ ("include loop: “%s” ends up including itself"), name);
      return;
    }
  if (collector->depth == LW_MAX_NESTING)
    {
      lw_diagnostics_error (collector->diagnostics, named_at,
                            _ ("includes are nested deeper than the limit of %d"), LW_MAX_NESTING);
      collector->failed = TRUE;
      return;
    }

  source.name = lw_arena_strdup (collector->model->arena, name);
  source.yaml = parse (collector, name, named_at);
  if (source.yaml == NULL)
    {
      g_hash_table_insert (collector->seen, (gpointer) source.name, NULL);
      return;
    }

  /* What a file includes comes after it, but a level has the last word. */
  is_level = lw_node_find (source.yaml->root, "map") != NULL;
  if (!is_level)
    g_array_append_val (collector->sources, source);

  g_hash_table_insert (collector->seen, (gpointer) source.name, collector);
  collector->depth++;
  collect_includes (collector, name, source.yaml->root);
  collector->depth--;
  g_hash_table_insert (collector->seen, (gpointer) source.name, NULL);

  if (is_level)
    g_array_append_val (collector->sources, source);
}

GBytes *
lw_sources_read_preset (const char *name, LwReadFunc read, gpointer user_data)
{
  GBytes *kept = read != NULL ? read (name, user_data, NULL) : NULL;

  return kept != NULL ? kept : lw_presets_read (name);
}

static void
prepend_preset (Collector *collector, guint position, const char *name)
{
  g_autoptr (GBytes) text = lw_sources_read_preset (
      name, collector->reads_presets ? collector->read : NULL, collector->user_data);
  LwParsedSource source = { lw_arena_strdup (collector->model->arena, name),
                            lw_yaml_parse (name, text, collector->diagnostics) };

  if (source.yaml != NULL)
    g_array_insert_val (collector->sources, position, source);
  else
    collector->failed = TRUE;
}

static void
add_presets (Collector *collector)
{
  g_auto (GStrv) presets = lw_presets_list ();
  g_autofree char *name = NULL;
  int chosen = -1;

  prepend_preset (collector, 0, LW_PRESET_BASE);
  for (guint i = 0; i < collector->sources->len; i++)
    {
      const LwNode *node = lw_node_get (
          g_array_index (collector->sources, LwParsedSource, i).yaml->root, "preset");

      if (node != NULL
          && !lw_read_choice (node, "preset", (const char *const *) presets, &chosen,
                              collector->diagnostics))
        collector->failed = TRUE;
    }

  /* Only a kept base preset that is damaged leaves the choice open. */
  if (chosen < 0 && !collector->failed)
    lw_diagnostics_error (collector->diagnostics, &(LwSpan){ LW_PRESET_BASE, 0, 0, 1, 1 },
                          _ ("no file chooses a “preset”"));
  if (chosen < 0 || collector->failed)
    {
      collector->failed = TRUE;
      return;
    }

  collector->model->preset = lw_arena_strdup (collector->model->arena, presets[chosen]);
  name = g_strconcat (LW_PRESET_PREFIX, presets[chosen], NULL);
  prepend_preset (collector, 1, name);
}

GArray *
lw_sources_collect (LwModel *model, const char *project_file, const char *file, LwReadFunc read,
                    gpointer user_data, gboolean reads_presets, LwDiagnostics *diagnostics)
{
  g_autoptr (GArray) sources = g_array_new (FALSE, FALSE, sizeof (LwParsedSource));
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  Collector collector = {
    model, read, user_data, diagnostics, sources, seen, .reads_presets = reads_presets
  };

  g_array_set_clear_func (sources, clear_source);
  if (project_file != NULL)
    {
      model->project_file = lw_arena_strdup (model->arena, project_file);
      collect (&collector, project_file, NULL);
    }
  model->file = lw_arena_strdup (model->arena, file);
  collect (&collector, file, NULL);
  add_presets (&collector);
  if (collector.failed)
    return NULL;

  lw_list_init (model->sources, model->arena, sources->len);
  for (guint i = 0; i < sources->len; i++)
    {
      const LwParsedSource *source = &g_array_index (sources, LwParsedSource, i);

      model->sources.items[i] = (LwSource){ source->name, g_bytes_ref (source->yaml->text) };
    }
  return g_steal_pointer (&sources);
}
