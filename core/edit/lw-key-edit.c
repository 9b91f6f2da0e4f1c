#include "core/edit/lw-key-edit.h"

#include "core/edit/lw-quote.h"
#include "core/format/lw-color-names.h"

gconstpointer
lw_key_list_item (const LwKey *key, gconstpointer member, guint index)
{
  return (const guint8 *) ((const LwAnyList *) member)->items + index * lw_key_value_size (key);
}

static char *
index_to_text (const LwKey *key, const LwModel *model, int index)
{
  if (index < 0)
    return NULL;
  if (key->type == LW_KEY_COLOR)
    return lw_color_to_string (index);
  if (key->type == LW_KEY_CHOICE)
    return g_strdup (key->choices[index]);
  if (key->type == LW_KEY_WORD)
    return g_strdup (model->symbols.items[index]);
  return g_strdup (lw_model_definition (model, key->kind, index)->name);
}

char *
lw_key_to_text (const LwKey *key, const LwModel *model, gconstpointer member)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  const LwClause *clause = member;

  switch (key->type)
    {
    case LW_KEY_TEXT:
    case LW_KEY_TOKEN:
      return g_strdup (*(const char *const *) member);
    case LW_KEY_BOOLEAN:
      return g_strdup (*(const gboolean *) member ? "true" : "false");
    case LW_KEY_INT:
      return g_strdup_printf ("%d", *(const int *) member);
    case LW_KEY_INT64:
      return g_strdup_printf ("%" G_GINT64_FORMAT, *(const gint64 *) member);
    case LW_KEY_REAL:
      return g_strdup (g_ascii_formatd (digits, sizeof digits, "%.10g", *(const double *) member));
    case LW_KEY_DICE:
      return lw_dice_spec_to_string (member);
    case LW_KEY_CLAUSE:
      return lw_clause_format (lw_fields[clause->field].name, clause->test, clause->operand);
    case LW_KEY_COLOR:
    case LW_KEY_CHOICE:
    case LW_KEY_WORD:
    case LW_KEY_REFERENCE:
      return index_to_text (key, model, *(const int *) member);
    default:
      return NULL;
    }
}

/* Takes @value. */
static void
add_part (GString *parts, const char *name, char *value)
{
  if (parts->len > 0)
    g_string_append (parts, ", ");
  if (name != NULL)
    g_string_append_printf (parts, "%s: ", name);
  g_string_append (parts, value);
  g_free (value);
}

static void
add_keys (GString *parts, const LwSchema *schema, const LwModel *model, gconstpointer record)
{
  for (const LwKey *key = schema->keys; key->name != NULL; key++)
    {
      g_autofree char *value = lw_key_to_yaml (key, model, lw_key_member (key, record));
      g_autofree char *usual = lw_key_to_yaml (key, model, lw_key_member (key, schema->defaults));

      if (value != NULL && g_strcmp0 (value, usual) != 0)
        add_part (parts, key->name, g_steal_pointer (&value));
    }
}

static char *
collection_to_yaml (const LwKey *key, const LwModel *model, gconstpointer member)
{
  g_autoptr (GString) parts = g_string_new (NULL);
  const LwAnyList *list = member;
  LwKey item = lw_key_of_item (key);

  if (key->is_list)
    for (guint i = 0; i < list->len; i++)
      add_part (parts, NULL, lw_key_to_yaml (&item, model, lw_key_list_item (key, member, i)));
  else if (key->type == LW_KEY_RECORD)
    add_keys (parts, key->schema, model, member);
  else if (key->type == LW_KEY_REACTIONS)
    for (guint i = 0; i < list->len; i++)
      {
        const LwReaction *reaction = (const LwReaction *) list->items + i;
        g_autofree char *effect = lw_quote (model->symbols.items[reaction->effect]);

        add_part (parts, effect, lw_quote (model->terrains.items[reaction->becomes].def.name));
      }
  else
    for (guint bit = 0; key->choices[bit] != NULL; bit++)
      if (*(const int *) member & (1 << bit))
        add_part (parts, NULL, g_strdup (key->choices[bit]));
  return g_strdup_printf (key->is_list || key->type == LW_KEY_BITS ? "[%s]" : "{%s}", parts->str);
}

char *
lw_key_to_yaml (const LwKey *key, const LwModel *model, gconstpointer member)
{
  const LwStartStatus *status = member;
  const LwCell *cell = member;
  g_autofree char *text = NULL;

  if (key->type == LW_KEY_RULE || key->type == LW_KEY_INPUT)
    return NULL;
  if (key->is_list || key->type == LW_KEY_RECORD || key->type == LW_KEY_REACTIONS
      || key->type == LW_KEY_BITS)
    return collection_to_yaml (key, model, member);

  switch (key->type)
    {
    case LW_KEY_CELL:
      return lw_cell_is_set (*cell) ? g_strdup_printf ("[%d, %d]", cell->x, cell->y) : NULL;
    case LW_KEY_STATUS:
      return status->turns > 0
                 ? g_strdup_printf ("{%s: %d}", lw_status_names[status->status], status->turns)
                 : g_strdup (lw_status_names[status->status]);
    case LW_KEY_BOOLEAN:
    case LW_KEY_INT:
    case LW_KEY_INT64:
    case LW_KEY_REAL:
    case LW_KEY_DICE:
      return lw_key_to_text (key, model, member);
    default:
      text = lw_key_to_text (key, model, member);
      return text != NULL ? lw_quote (text) : NULL;
    }
}

static void
set_value (LwYamlEdit *edit, const char *path, const char *value)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  g_autoptr (GBytes) text = lw_text_take (g_string_new (value));
  g_autoptr (LwYaml) parsed = lw_yaml_parse ("", text, ignored);
  char quote = lw_yaml_edit_get_quote (edit, path);
  g_autofree char *requoted = NULL;

  if (quote != '\0' && parsed != NULL && parsed->root != NULL
      && parsed->root->kind == LW_NODE_SCALAR)
    requoted = lw_quote_like (parsed->root->text, quote);
  lw_yaml_edit_set (edit, path, requoted != NULL ? requoted : value);
}

/* An inherited key cannot be taken away, so it is given its default. */
static void
reset_key (LwYamlEdit *edit, const char *path, const LwKey *key, const LwModel *model,
           gconstpointer defaults)
{
  g_autofree char *usual = NULL;

  lw_yaml_edit_remove_key (edit, path);
  if (lw_yaml_edit_get (edit, path) == NULL)
    return;
  usual = defaults != NULL ? lw_key_to_yaml (key, model, lw_key_member (key, defaults)) : NULL;
  if (usual != NULL)
    lw_yaml_edit_set (edit, path, usual);
  else if (key->type == LW_KEY_TEXT)
    lw_yaml_edit_set (edit, path, "\"\"");
  else if (key->type != LW_KEY_CELL)
    lw_yaml_edit_refuse (edit);
}

static void
edit_list (LwYamlEdit *edit, const char *list, const LwKey *key, const LwModel *model,
           gconstpointer member, const char *path, const char *value)
{
  char *rest;
  guint index = (guint) g_ascii_strtoull (path, &rest, 10);
  g_autofree char *item = g_strdup_printf ("%s/%u", list, index);

  if (g_str_equal (path, LW_PATH_APPEND))
    {
      g_autofree char *alone = g_strdup_printf ("[%s]", value);

      if (key->type != LW_KEY_RECORD && lw_node_count_items (lw_yaml_edit_get (edit, list)) == 0)
        lw_yaml_edit_set (edit, list, alone);
      else
        lw_yaml_edit_append (edit, list, value);
      return;
    }

  lw_yaml_edit_make_list (edit, list);
  if (index >= ((const LwAnyList *) member)->len || lw_yaml_edit_get (edit, item) == NULL)
    lw_yaml_edit_refuse (edit);
  else if (*rest == '/')
    lw_key_edit (edit, item, key->schema, model, lw_key_list_item (key, member, index), rest + 1,
                 value);
  else if (value != NULL)
    set_value (edit, item, value);
  else
    lw_yaml_edit_remove_items (edit, list, &index, 1);
}

static void
edit_reaction (LwYamlEdit *edit, const char *mapping, const char *effect, const char *value)
{
  g_autofree char *path = g_strconcat (mapping, "/", effect, NULL);

  if (value == NULL)
    lw_yaml_edit_remove_key (edit, path);
  else if (lw_yaml_edit_get (edit, path) != NULL)
    set_value (edit, path, value);
  else
    lw_yaml_edit_add_key (edit, mapping, effect, value);
}

void
lw_key_edit (LwYamlEdit *edit, const char *base, const LwSchema *schema, const LwModel *model,
             gconstpointer record, const char *path, const char *value)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", 2);
  const LwKey *key = lw_schema_find (schema, steps[0]);
  g_autofree char *own = g_strconcat (base, *base != '\0' ? "/" : "", steps[0], NULL);
  gconstpointer member = lw_key_member (key, record);

  if (steps[1] == NULL)
    {
      if (value != NULL)
        set_value (edit, own, value);
      else
        reset_key (edit, own, key, model, schema->defaults);
      return;
    }

  if (lw_yaml_edit_get (edit, own) == NULL && ((const LwAnyList *) member)->len > 0)
    {
      g_autofree char *whole = lw_key_to_yaml (key, model, member);

      lw_yaml_edit_set (edit, own, whole);
    }
  if (key->type == LW_KEY_REACTIONS)
    edit_reaction (edit, own, steps[1], value);
  else
    edit_list (edit, own, key, model, member, steps[1], value);
}
