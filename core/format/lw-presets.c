#include "core/format/lw-presets.h"

#include "core/base/lw-text.h"
#include "core/format/lw-yaml.h"
#include "data/lw-preset-resources.h"

#define FOLDER "/io/github/lurkwright/Lurkwright/presets/"
#define SUFFIX ".yaml"

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

GStrv
lw_presets_list (void)
{
  g_auto (GStrv) files = g_resource_enumerate_children (lw_preset_get_resource (), FOLDER, 0, NULL);
  g_autoptr (GStrvBuilder) presets = g_strv_builder_new ();

  qsort (files, g_strv_length (files), sizeof *files, compare_names);
  for (char **file = files; *file != NULL; file++)
    {
      (*file)[strlen (*file) - strlen (SUFFIX)] = '\0';
      if (!g_str_equal (*file, &LW_PRESET_BASE[strlen (LW_PRESET_PREFIX)]))
        g_strv_builder_add (presets, *file);
    }
  return g_strv_builder_end (presets);
}

GBytes *
lw_presets_read (const char *source_name)
{
  g_autofree char *path = NULL;

  g_return_val_if_fail (g_str_has_prefix (source_name, LW_PRESET_PREFIX), NULL);

  path = g_strconcat (FOLDER, source_name + strlen (LW_PRESET_PREFIX), SUFFIX, NULL);
  return g_resource_lookup_data (lw_preset_get_resource (), path, 0, NULL);
}

static LwYaml *
parse (const char *name, GBytes *text)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();

  return lw_yaml_parse (name, text, ignored);
}

static char *
read_top_level_text (const char *source_name, const char *key)
{
  g_autoptr (GBytes) text = lw_presets_read (source_name);
  g_autoptr (LwYaml) yaml = NULL;

  g_return_val_if_fail (text != NULL, NULL);

  yaml = parse (source_name, text);
  return g_strdup (lw_node_get (yaml->root, key)->text);
}

char *
lw_presets_get_default (void)
{
  return read_top_level_text (LW_PRESET_BASE, "preset");
}

char *
lw_presets_describe (const char *preset)
{
  g_autofree char *source_name = g_strconcat (LW_PRESET_PREFIX, preset, NULL);
  g_autofree char *description = read_top_level_text (source_name, "description");

  return g_strdup (lw_prose (description));
}

static gboolean
is_suggested_by (const char *preset, const LwNode *monsters)
{
  g_autofree char *source_name = g_strconcat (LW_PRESET_PREFIX, preset, NULL);
  g_autoptr (GBytes) text = lw_presets_read (source_name);
  g_autoptr (LwYaml) yaml = parse (source_name, text);
  const LwNode *keys = lw_node_get (yaml->root, "suggested_by");

  for (guint key = 0; key < lw_node_count_items (keys); key++)
    for (guint i = 0; i < lw_node_count_items (monsters); i++)
      if (lw_node_find (lw_node_item (monsters, i), lw_node_item (keys, key)->text) != NULL)
        return TRUE;
  return FALSE;
}

char *
lw_presets_suggest (const LwModel *model)
{
  g_auto (GStrv) presets = lw_presets_list ();
  g_autoptr (LwYaml) opened = NULL;

  for (guint i = 0; i < model->sources.len; i++)
    {
      const LwSource *source = &model->sources.items[i];
      g_autoptr (LwYaml) yaml = NULL;

      if (g_str_has_prefix (source->name, LW_PRESET_PREFIX))
        continue;
      yaml = parse (source->name, source->text);
      if (lw_node_find (yaml->root, "preset") != NULL)
        return NULL;
      if (g_str_equal (source->name, model->file))
        opened = g_steal_pointer (&yaml);
    }

  for (char **preset = presets; opened != NULL && *preset != NULL; preset++)
    if (!g_str_equal (*preset, model->preset)
        && is_suggested_by (*preset, lw_node_get (opened->root, "monsters")))
      return g_strdup (*preset);
  return NULL;
}
