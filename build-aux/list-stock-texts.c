/* Prints, as a gettext template, the texts that xgettext cannot find in the sources: the prose of
 * the YAML files that are named as arguments, the titles that forms give to keys, and the names
 * of reasons and causes. */
#include "core/base/lw-text.h"
#include "core/format/lw-yaml.h"
#include "core/model/lw-schema.h"
#include "core/trace/lw-record.h"

#include <gio/gio.h>
#include <stdio.h>

static const char *const prose_keys[] = { "description", "message", "warning", "death_message",
                                          NULL };

static void
append_quoted (GString *template, const char *keyword, const char *text)
{
  g_autoptr (GString) quoted = g_string_new (text);

  g_string_replace (quoted, "\\", "\\\\", 0);
  g_string_replace (quoted, "\"", "\\\"", 0);
  g_string_replace (quoted, "\n", "\\n", 0);
  g_string_append_printf (template, "%s \"%s\"\n", keyword, quoted->str);
}

static void
add_text (GString *template, const char *context, const char *text, const char *note)
{
  g_autoptr (GString) entry = g_string_new (NULL);

  append_quoted (entry, "msgctxt", context);
  append_quoted (entry, "msgid", text);
  if (strstr (template->str, entry->str) == NULL)
    g_string_append_printf (template, "\n#. %s\n%smsgstr \"\"\n", note, entry->str);
}

static void
add_titles (GString *template, const LwSchema *schema)
{
  for (; schema != NULL; schema = schema->base)
    for (const LwKey *key = schema->keys; key->name != NULL; key++)
      {
        g_autofree char *title = lw_key_title (key);

        add_text (template, LW_KEY_TITLE_CONTEXT, title, key->help);
        add_titles (template, key->schema);
      }
}

static void
add_code (GString *template, const char *name, const char *note)
{
  g_autofree char *words = lw_code_in_words (name);

  add_text (template, LW_CODE_CONTEXT, words, note);
}

static void
add_prose (GString *template, const LwNode *node, const char *file)
{
  for (guint i = 0; i < node->children.len; i++)
    {
      const LwNode *child = node->children.items[i];

      if (node->kind == LW_NODE_MAPPING && i % 2 == 1 && child->kind == LW_NODE_SCALAR
          && g_strv_contains (prose_keys, node->children.items[i - 1]->text))
        {
          g_autofree char *text = g_strchomp (g_strdup (child->text));

          add_text (template, LW_PROSE_CONTEXT, text, file);
        }
      add_prose (template, child, file);
    }
}

static void
add_file (GString *template, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GBytes) text = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwYaml) yaml = text != NULL ? lw_yaml_parse (path, text, diagnostics) : NULL;
  g_autofree char *name = g_file_get_basename (file);

  if (yaml == NULL || yaml->root == NULL)
    g_error ("%s is no YAML file", path);
  add_prose (template, yaml->root, name);
}

int
main (int argc, char **argv)
{
  static const LwSchema *const schemas[] = {
    &lw_file_schema,      &lw_settings_schema,    &lw_player_schema,
    &lw_placement_schema, &lw_placed_item_schema,
  };
  g_autoptr (GString) template = g_string_new (
      "# Written by ./dev translations.\nmsgid \"\"\n"
      "msgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n");

  for (gsize i = 0; i < G_N_ELEMENTS (schemas); i++)
    add_titles (template, schemas[i]);
  for (int kind = 0; kind < LW_N_KINDS; kind++)
    add_titles (template, lw_kinds[kind].schema);
  for (int primitive = 0; primitive < LW_N_PRIMITIVES; primitive++)
    add_titles (template, lw_primitives[primitive].schema);
  for (int reason = LW_REASON_NONE + 1; reason < LW_N_REASONS; reason++)
    if (strchr (lw_reasons[reason].sentence, '{') != NULL)
      add_code (template, lw_reasons[reason].name, lw_reasons[reason].sentence);
  for (int cause = LW_CAUSE_NONE + 1; cause < LW_N_CAUSES; cause++)
    add_code (template, lw_cause_names[cause], "What hurt the player");
  for (int i = 1; i < argc; i++)
    add_file (template, argv[i]);
  return fputs (template->str, stdout) == EOF;
}
