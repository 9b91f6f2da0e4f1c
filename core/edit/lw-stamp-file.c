#include "core/edit/lw-stamp-file.h"

#include "core/base/lw-limits.h"
#include "core/base/lw-text.h"
#include "core/edit/lw-legend.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-yaml-edit.h"

#include <glib/gi18n.h>

static const char *const figure_keys[] = { "player", "actors", "items" };

static void
append_pair (GString *text, const char *key, const char *value)
{
  g_autofree char *quoted_key = lw_quote (key);
  g_autofree char *quoted = lw_quote (value);

  g_string_append_printf (text, "%s%s: %s", text->str[text->len - 1] == '{' ? "" : ", ", quoted_key,
                          quoted);
}

static void
append_figures (GString *text, const LwStamp *stamp, LwFigureKind kind)
{
  gboolean is_list = kind != LW_FIGURE_PLAYER;
  gsize length = text->len;

  for (guint i = 0; i < stamp->figures->len; i++)
    if (g_array_index (stamp->figures, LwFigure, i).kind == kind)
      {
        g_autofree char *entry = lw_figure_to_yaml (&g_array_index (stamp->figures, LwFigure, i),
                                                    (LwCell){ 0, 0 }, NULL);

        if (text->len == length)
          g_string_append_printf (text, ", %s: %s%s", figure_keys[kind], is_list ? "[" : "", entry);
        else if (is_list)
          g_string_append_printf (text, ", %s", entry);
      }
  g_string_append (text, is_list && text->len > length ? "]" : "");
}

char *
lw_stamp_to_yaml (const LwStamp *stamp, const LwModel *model, const char *name)
{
  g_autoptr (LwLegend) legend = lw_legend_new (model, FALSE);
  g_autofree int *terrains = lw_stamp_find_terrains (stamp, model);
  g_autoptr (GString) map = g_string_new (NULL);
  g_autoptr (GString) dark = g_string_new (NULL);
  GString *text = g_string_new ("{");

  for (int i = 0; i < stamp->width * stamp->height; i++)
    {
      const char *before = i > 0 && i % stamp->width == 0 ? "\n" : "";

      g_string_append (map, before);
      g_string_append (map, lw_legend_get_token (legend, MAX (terrains[stamp->cells[i]], LW_VOID)));
      g_string_append_c (g_string_append (dark, before), stamp->dark[i] ? 'x' : '.');
    }
  if (name != NULL)
    append_pair (text, "name", name);
  append_pair (text, "map", map->str);
  if (strchr (dark->str, 'x') != NULL)
    append_pair (text, "dark", dark->str);
  g_string_append (text, ", legend: {");
  for (guint i = 0; i < model->terrains.len; i++)
    if (legend->tokens[i] != NULL)
      append_pair (text, legend->tokens[i], model->terrains.items[i].def.name);
  g_string_append_c (text, '}');
  for (LwFigureKind kind = 0; kind < G_N_ELEMENTS (figure_keys); kind++)
    append_figures (text, stamp, kind);
  return g_string_free (g_string_append_c (text, '}'), FALSE);
}

static const char *
get_text (const LwNode *mapping, const char *key)
{
  const LwNode *node = lw_node_get (mapping, key);

  return node != NULL && node->kind == LW_NODE_SCALAR ? node->text : "";
}

static LwCell
measure (GStrv rows)
{
  LwCell size = { 0, 0 };

  for (int y = 0; rows[y] != NULL; y++)
    {
      int x = 0;

      for (const char *token = rows[y]; *token != '\0'; token = lw_token_end (token))
        x++;
      if (x > 0)
        size = (LwCell){ MAX (size.x, x), y + 1 };
    }
  return size;
}

static gboolean
read_cells (LwStamp *stamp, GStrv rows, const LwNode *legend, GError **error)
{
  g_autoptr (GHashTable) terrains = g_hash_table_new (g_str_hash, g_str_equal);

  g_hash_table_insert (terrains, (gpointer) LW_VOID_TOKEN, NULL);
  for (guint i = 0; legend != NULL && i < MIN (legend->entries.len, LW_MAX_TERRAINS); i++)
    {
      const LwNode *name = lw_node_resolve (legend->entries.items[i].value);

      if (name->kind == LW_NODE_SCALAR)
        g_hash_table_insert (terrains, (gpointer) legend->entries.items[i].key->text,
                             GINT_TO_POINTER (lw_stamp_add_terrain (stamp, name->text)));
    }
  for (int y = 0; y < stamp->height; y++)
    {
      guint16 *cell = &stamp->cells[(gsize) y * stamp->width];

      for (const char *rest = rows[y]; *rest != '\0'; rest = lw_token_end (rest))
        {
          g_autofree char *token = g_strndup (rest, lw_token_end (rest) - rest);

          if (!g_hash_table_contains (terrains, token))
            {
              g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           _ ("The stamp’s “legend” does not say what “%s” is"), token);
              return FALSE;
            }
          *cell++ = (guint16) GPOINTER_TO_INT (g_hash_table_lookup (terrains, token));
        }
    }
  return TRUE;
}

static LwStamp *
read_stamp (const LwNode *node, GError **error)
{
  g_auto (GStrv) rows = g_strsplit (get_text (node, "map"), "\n", -1);
  g_auto (GStrv) dark = g_strsplit (get_text (node, "dark"), "\n", -1);
  LwCell size = measure (rows);
  g_autoptr (LwStamp) stamp = NULL;

  if (size.x == 0 || MAX (size.x, size.y) > LW_MAX_MAP_SIDE)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   ngettext ("A stamp needs a “map” of 1 to %d cell a side",
                             "A stamp needs a “map” of 1 to %d cells a side", LW_MAX_MAP_SIDE),
                   LW_MAX_MAP_SIDE);
      return NULL;
    }
  stamp = lw_stamp_new (size.x, size.y);
  if (!read_cells (stamp, rows, lw_node_get (node, "legend"), error))
    return NULL;
  for (int y = 0; y < size.y && dark[y] != NULL; y++)
    for (int x = 0; x < size.x && dark[y][x] != '\0'; x++)
      stamp->dark[y * size.x + x] = g_ascii_tolower (dark[y][x]) == 'x';
  for (LwFigureKind kind = 0; kind < G_N_ELEMENTS (figure_keys); kind++)
    {
      const LwNode *list = lw_node_get (node, figure_keys[kind]);

      for (guint i = 0; i < lw_node_count_items (list); i++)
        lw_stamp_add_figure (stamp, kind, lw_node_item (list, i), (LwCell){ 0, 0 });
    }
  return g_steal_pointer (&stamp);
}

static LwYaml *
parse (GBytes *text, GError **error)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  LwYaml *yaml = lw_yaml_parse (LW_STAMPS_FILE, text, diagnostics);

  if (yaml == NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Mend line %u of %s: %s"),
                 lw_diagnostics_get (diagnostics, 0)->span.line, LW_STAMPS_FILE,
                 lw_diagnostics_get (diagnostics, 0)->message);
  return yaml;
}

LwStamp *
lw_stamp_from_yaml (GBytes *text, GError **error)
{
  g_autoptr (LwYaml) yaml = parse (text, NULL);

  return read_stamp (yaml != NULL ? yaml->root : NULL, error);
}

GStrv
lw_stamps_list (LwProject *project, GError **error)
{
  GBytes *text = lw_project_get_text (project, LW_STAMPS_FILE, NULL);
  g_autoptr (LwYaml) yaml = text != NULL ? parse (text, error) : NULL;
  const LwNode *list = yaml != NULL ? lw_node_get (yaml->root, "stamps") : NULL;
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (guint i = 0; i < lw_node_count_items (list); i++)
    g_strv_builder_add (names, get_text (lw_node_item (list, i), "name"));
  return text == NULL || yaml != NULL ? g_strv_builder_end (names) : NULL;
}

static gboolean
find_stamp (LwProject *project, const char *name, guint *index, GError **error)
{
  g_auto (GStrv) names = lw_stamps_list (project, error);

  if (names == NULL)
    return FALSE;
  for (*index = 0; names[*index] != NULL; ++*index)
    if (g_str_equal (names[*index], name))
      return TRUE;
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("There is no stamp called “%s”"), name);
  return FALSE;
}

LwStamp *
lw_stamps_load (LwProject *project, const char *name, GError **error)
{
  g_autoptr (LwYamlEdit) file = lw_yaml_edit_new (project, LW_STAMPS_FILE);
  guint index;

  return find_stamp (project, name, &index, error)
             ? read_stamp (lw_node_item (lw_yaml_edit_get (file, "stamps"), index), error)
             : NULL;
}

static gboolean
append_stamp (LwProject *project, const LwNode *stamp, guint index, GError **error)
{
  static const char *const blocks[] = { "map", "dark" };
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, LW_STAMPS_FILE);

  lw_yaml_edit_append_copy (edit, "stamps", stamp);
  for (guint i = 0; i < G_N_ELEMENTS (blocks); i++)
    {
      g_autofree char *path = g_strdup_printf ("stamps/%u/%s", index, blocks[i]);
      g_auto (GStrv) rows = g_strsplit (get_text (stamp, blocks[i]), "\n", -1);

      if (rows[0] != NULL)
        lw_yaml_edit_set_rows (edit, path, (const char *const *) rows, NULL);
    }
  return lw_yaml_edit_commit (edit, _ ("Save Stamp"), error);
}

gboolean
lw_stamps_save (LwProject *project, const LwModel *model, const LwStamp *stamp, const char *name,
                GError **error)
{
  g_auto (GStrv) names = lw_stamps_list (project, error);
  g_autofree char *text = lw_stamp_to_yaml (stamp, model, name);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (LwYaml) yaml = names != NULL ? parse (bytes, error) : NULL;
  gboolean saved;

  if (yaml == NULL)
    return FALSE;
  if (g_strv_contains ((const char *const *) names, name))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("There is already a stamp called “%s”"),
                   name);
      return FALSE;
    }
  lw_project_begin_step (project, _ ("Save Stamp"));
  saved = (lw_project_get_text (project, LW_STAMPS_FILE, NULL) != NULL
           || lw_project_add_file (project, LW_STAMPS_FILE, "stamps:\n", error))
          && append_stamp (project, yaml->root, g_strv_length (names), error);
  lw_project_end_step (project);
  return saved;
}

gboolean
lw_stamps_delete (LwProject *project, const char *name, GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, LW_STAMPS_FILE);
  guint index;

  if (!find_stamp (project, name, &index, error))
    return FALSE;
  lw_yaml_edit_remove_items (edit, "stamps", &index, 1);
  return lw_yaml_edit_commit (edit, _ ("Delete Stamp"), error);
}
