#include "core/edit/lw-report.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-yaml-sharing.h"
#include "core/format/lw-load.h"
#include "core/format/lw-reader.h"

#include <glib/gi18n.h>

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

static void
append_value (GString *text, const char *indent, const char *key, const LwNode *value)
{
  g_autofree char *copy = lw_sharing_copy (value);

  g_string_append_printf (text, "%s%s: %s\n", indent, key, copy);
}

static void
append_block (GString *text, const char *key, const char *block)
{
  g_auto (GStrv) lines = g_strsplit (block, "\n", -1);

  /* The digit keeps the spaces that a first line may start with. */
  g_string_append_printf (text, "%s: |%s\n", key, g_ascii_isspace (*block) ? "2" : "");
  for (char **line = lines; *line != NULL && (**line != '\0' || line[1] != NULL); line++)
    g_string_append_printf (text, "  %s\n", *line);
}

/* Keys that @schema does not know mean nothing to a run, and may be private. */
static void
append_merged_keys (GString *text, GPtrArray *files, const char *section, const LwSchema *schema,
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

      append_value (text, "  ", entry->key->text, entry->value);
    }
}

static void
append_definitions (GString *text, GPtrArray *files, LwKind kind)
{
  g_auto (Merger) merger = merger_new ();

  for (guint f = 0; f < files->len; f++)
    {
      const LwNode *list = get_section (files, f, lw_kinds[kind].section);

      for (guint i = 0; i < lw_node_count_items (list); i++)
        {
          const LwNode *name = lw_node_get (lw_node_item (list, i), "name");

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
}

static void
append_player (GString *text, GPtrArray *files, const LwPlacement *player)
{
  append_merged_keys (text, files, "player", &lw_player_schema,
                      (const char *[]){ "at", "hp", "max_hp", NULL });
  if (lw_cell_is_set (player->at))
    g_string_append_printf (text, "  at: [%d, %d]\n", player->at.x, player->at.y);
  g_string_append_printf (text, "  hp: %d\n  max_hp: %d\n", player->hp, player->max_hp);
}

static void
append_own_keys (GString *text, const LwNode *root)
{
  static const char *const keys[] = { "description", "depth", "layout", "legend", "map", "dark" };
  const LwNode *actors = lw_node_get (root, "actors");

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const LwNode *value = lw_node_get (root, keys[i]);

      if (value != NULL && value->style == LW_STYLE_LITERAL)
        append_block (text, keys[i], value->text);
      else if (value != NULL)
        append_value (text, "", keys[i], value);
    }
  for (guint i = 0; i < lw_node_count_items (actors); i++)
    {
      g_autofree char *actor = lw_sharing_copy (lw_node_item (actors, i));

      g_string_append_printf (text, "%s  - %s\n", i == 0 ? "actors:\n" : "", actor);
    }
}

static void
append_level (GString *text, const LwModel *model, guint floor, guint n_floors)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_yaml_free);
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  g_autoptr (LwModel) below = floor < n_floors && model->next_file != NULL ? lw_load_next (model)
                                                                           : NULL;
  const LwNode *root = NULL;

  for (guint i = 0; i < model->sources.len; i++)
    {
      const LwSource *source = &model->sources.items[i];
      LwYaml *yaml;

      if (g_str_has_prefix (source->name, LW_PRESET_PREFIX))
        continue;
      yaml = lw_yaml_parse (source->name, source->text, ignored);
      g_ptr_array_add (files, yaml);
      if (g_str_equal (source->name, model->file))
        root = yaml->root;
    }

  g_string_append_printf (text, "format: %d\npreset: %s\n", LW_YAML_FORMAT, model->preset);
  append_own_keys (text, root);
  append_player (text, files, &model->level.actors.items[LW_PLAYER]);
  append_merged_keys (text, files, "settings", &lw_settings_schema, (const char *[]){ NULL });
  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    append_definitions (text, files, kind);

  if (below != NULL)
    {
      g_autoptr (GString) inner = g_string_new (NULL);

      append_level (inner, below, floor + 1, n_floors);
      g_string_append_printf (text, "next: report-floor-%u\n", floor + 1);
      append_block (text, "next_text", inner->str);
    }
}

char *
lw_report_write (const LwModel *model, gint64 seed, LwInputs script, guint n_floors, int turn)
{
  g_autofree char *inputs = lw_inputs_to_string (script);
  GString *text = g_string_new ("# ");

  g_string_append_printf (text, _ ("A Lurkwright report. Open it, and go to turn %d."), turn);
  g_string_append_c (text, '\n');
  append_level (text, model, 1, n_floors);
  g_string_append_printf (text, "seed: %" G_GINT64_FORMAT "\nscript: %s\n", seed, inputs);
  return g_string_free (text, FALSE);
}
