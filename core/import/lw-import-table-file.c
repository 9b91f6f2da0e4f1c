/* Tables as YAML: under the name of each format, a list of rows such as {from: "#", terrain: wall}.
 */
#include "core/base/lw-text.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-yaml-edit.h"
#include "core/import/lw-import-reader.h"
#include "core/import/lw-import-table.h"

#include <glib/gi18n.h>

/* Those that name a definition are keys; the others are values of "as". */
static const char *const becomes_names[LW_N_BECOMES + 1] = { "nothing", "terrain", "monster",
                                                             "item",    "player",  "dark" };

static const char *
get_text (const LwNode *row, const char *key)
{
  const LwNode *node = lw_node_get (row, key);

  return node != NULL && node->kind == LW_NODE_SCALAR && *node->text != '\0' ? node->text : NULL;
}

static guint16
find_sign (const LwImport *import, const LwNode *row)
{
  const char *key = get_text (row, "from");
  g_autofree char *composed = key != NULL ? g_utf8_normalize (key, -1, G_NORMALIZE_NFC) : NULL;

  if (key == NULL)
    return LW_NO_SIGN;
  return MAX (lw_import_find_sign (import, key), lw_import_find_sign (import, composed));
}

/* FALSE if the row does not say what its sign becomes. */
static gboolean
read_row (LwImportTable *table, const char *file, const LwNode *row)
{
  guint16 sign = find_sign (table->import, row);
  int as = get_text (row, "as") != NULL ? lw_keyword_find (becomes_names, get_text (row, "as"))
                                        : -1;

  for (LwBecomes becomes = LW_BECOMES_TERRAIN; becomes <= LW_BECOMES_ITEM; becomes++)
    {
      const char *name = get_text (row, becomes_names[becomes]);
      int index = name != NULL && sign != LW_NO_SIGN
                      ? lw_model_find (table->definitions, lw_becomes_kinds[becomes], name)
                      : -1;

      if (index >= 0)
        table->meanings[sign] = (LwMeaning){ becomes, index, LW_FIT_CHOSEN };
      else if (name != NULL && sign != LW_NO_SIGN)
        lw_import_note (table->notes, _ ("Line %u of %s was passed over: “%s” is not defined."),
                        row->span.line, file, name);
      if (name != NULL)
        return TRUE;
    }

  if (as < 0 || (as >= LW_BECOMES_TERRAIN && as <= LW_BECOMES_ITEM))
    return FALSE;
  if (sign != LW_NO_SIGN)
    table->meanings[sign] = (LwMeaning){ as, 0, LW_FIT_CHOSEN };
  return TRUE;
}

static gboolean
refuse (GError **error, const char *file, guint line, const char *cause)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, _ ("Mend line %u of %s: %s"), line, file,
               cause);
  return FALSE;
}

gboolean
lw_import_table_read (LwImportTable *table, const char *file, GBytes *text, GError **error)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwYaml) yaml = lw_yaml_parse (file, text, diagnostics);
  const LwNode *rows;

  if (lw_diagnostics_get_n_errors (diagnostics) > 0)
    return refuse (error, file, lw_diagnostics_get (diagnostics, 0)->span.line,
                   lw_diagnostics_get (diagnostics, 0)->message);
  if (yaml->root != NULL && yaml->root->kind != LW_NODE_MAPPING)
    return refuse (error, file, yaml->root->span.line,
                   _ ("the rows go under the name of their format, such as “tiled:”"));

  rows = lw_node_get (yaml->root, table->import->format->name);
  for (guint i = 0; i < lw_node_count_items (rows); i++)
    {
      const LwNode *row = lw_node_item (rows, i);

      if (lw_node_get (row, "from") == NULL || !read_row (table, file, row))
        return refuse (error, file, row->span.line,
                       _ ("a row needs “from”, and either “terrain”, “monster” or “item” with a "
                          "name, or “as” with player, dark or nothing"));
    }
  return TRUE;
}

gboolean
lw_import_table_recall (LwImportTable *table, LwProject *project, GError **error)
{
  GBytes *text = lw_project_get_text (project, LW_IMPORT_TABLES_FILE, NULL);

  return text == NULL || lw_import_table_read (table, LW_IMPORT_TABLES_FILE, text, error);
}

static char *
write_row (const LwImportTable *table, guint sign)
{
  const LwMeaning *meaning = &table->meanings[sign];
  const LwDefinition *definition = lw_meaning_get_definition (meaning, table->definitions);
  const char *word = becomes_names[meaning->becomes];
  g_autofree char *key = lw_quote_always (lw_import_get_sign (table->import, sign)->key);
  g_autofree char *value = lw_quote (definition != NULL ? definition->name : word);

  return g_strdup_printf ("{from: %s, %s: %s}", key, definition != NULL ? word : "as", value);
}

char *
lw_import_table_write (const LwImportTable *table)
{
  GString *text = g_string_new (table->import->format->name);

  g_string_append (text, ":\n");
  for (guint sign = LW_NO_SIGN + 1; sign < table->import->signs->len; sign++)
    {
      g_autofree char *row = write_row (table, sign);

      g_string_append_printf (text, "  - %s\n", row);
    }
  return g_string_free (text, FALSE);
}

/* @saved is the table as the file has it now. */
static gboolean
write_choices (const LwImportTable *table, const LwImportTable *saved, LwProject *project,
               GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, LW_IMPORT_TABLES_FILE);
  const char *format = table->import->format->name;

  for (guint sign = LW_NO_SIGN + 1; sign < table->import->signs->len; sign++)
    {
      g_autofree char *row = NULL;
      g_autofree char *path = NULL;
      const LwNode *rows;

      if (table->meanings[sign].fit != LW_FIT_CHOSEN
          || memcmp (&table->meanings[sign], &saved->meanings[sign], sizeof (LwMeaning)) == 0)
        continue;
      row = write_row (table, sign);
      rows = lw_yaml_edit_get (edit, format);
      for (guint i = lw_node_count_items (rows); i-- > 0 && path == NULL;)
        if (find_sign (table->import, lw_node_item (rows, i)) == sign)
          path = g_strdup_printf ("%s/%u", format, i);

      lw_yaml_edit_make_list (edit, format);
      if (path != NULL)
        lw_yaml_edit_set (edit, path, row);
      else
        lw_yaml_edit_append (edit, format, row);
    }
  return lw_yaml_edit_commit (edit, _ ("Import"), error);
}

gboolean
lw_import_table_remember (const LwImportTable *table, LwProject *project, GError **error)
{
  g_autoptr (LwImportTable) saved = lw_import_table_new (table->import, table->definitions);
  g_autofree char *opening = g_strdup_printf (
      "# What the glyphs, tiles and colours of imported maps become.\n%s:\n",
      table->import->format->name);
  gboolean done;

  if (!lw_import_table_recall (saved, project, error))
    return FALSE;
  if (memcmp (saved->meanings, table->meanings, table->import->signs->len * sizeof (LwMeaning))
      == 0)
    return TRUE;

  lw_project_begin_step (project, _ ("Import"));
  done = (lw_project_get_text (project, LW_IMPORT_TABLES_FILE, NULL) != NULL
          || lw_project_add_file (project, LW_IMPORT_TABLES_FILE, opening, error))
         && write_choices (table, saved, project, error);
  lw_project_end_step (project);
  return done;
}
