/* The reference tables say what the tables of keys say: no more, and no less. */
#include "core/edit/lw-key-edit.h"
#include "tests/docs/manual.h"

static void
look_up (const char *manual, const char *word, GString *missing)
{
  g_autofree char *as_code = g_strdup_printf ("`%s`", word);

  if (strstr (manual, as_code) == NULL)
    g_string_append_printf (missing, " %s", word);
}

static void
look_up_keys (const char *manual, const LwSchema *schema, GString *missing)
{
  for (; schema != NULL; schema = schema->base)
    for (const LwKey *key = schema->keys; key->name != NULL; key++)
      {
        look_up (manual, key->name, missing);
        for (int i = 0; key->choices != NULL && key->choices[i] != NULL; i++)
          look_up (manual, key->choices[i], missing);
        look_up_keys (manual, key->schema, missing);
      }
}

static void
test_completeness (void)
{
  static const LwSchema *const schemas[] = { &lw_file_schema,   &lw_settings_schema,
                                             &lw_player_schema, &lw_placement_schema,
                                             &lw_rule_schema,   &lw_placed_item_schema };
  g_autofree char *files = manual_read ("docs/files.md");
  g_autofree char *rules = manual_read ("docs/rules.md");
  g_autofree char *presets = manual_read ("docs/presets.md");
  g_autofree char *generator = manual_read ("docs/generator.md");
  g_autofree char *manual = g_strconcat (files, rules, presets, generator, NULL);
  g_autoptr (GString) missing = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (schemas); i++)
    look_up_keys (manual, schemas[i], missing);
  for (LwKind kind = 0; kind < LW_N_KINDS; kind++)
    look_up_keys (manual, lw_kinds[kind].schema, missing);
  for (LwPrimitive primitive = 0; primitive < LW_N_PRIMITIVES; primitive++)
    look_up_keys (manual, lw_primitives[primitive].schema, missing);
  for (LwFieldId field = 0; field < LW_N_FIELDS; field++)
    look_up (manual, lw_fields[field].name, missing);
  g_assert_cmpstr (missing->str, ==, "");
}

/* Defaults that are told in words are left to the reader. */
static void
check_default (const LwSchema *schema, const LwKey *key, const char *told)
{
  g_autofree char *actual = NULL;

  if (schema->defaults == NULL || key->is_list
      || !g_regex_match_simple ("^([0-9.]+|true|false|`\\w+`)$", told, 0, 0)
      || (key->type > LW_KEY_CHOICE || key->type < LW_KEY_BOOLEAN))
    return;
  actual = lw_key_to_text (key, NULL, lw_key_member (key, schema->defaults));
  if (actual != NULL && !g_str_equal (actual, told)
      && !(*told == '`' && strstr (told, actual) != NULL))
    g_test_fail_printf ("The default of %s is %s, not %s", key->name, actual, told);
}

static void
check_table (const char *page, const char *heading, const LwSchema *schema, gboolean has_defaults)
{
  g_autoptr (GPtrArray) rows = manual_first_table (page, heading);

  for (guint i = 0; i < rows->len; i++)
    {
      char **cells = rows->pdata[i];
      g_auto (GStrv) names = manual_match_all ("`(\\w+)`", cells[0]);
      g_auto (GStrv) defaults = g_strsplit (cells[1], ", ", -1);

      for (guint n = 0; names[n] != NULL; n++)
        if (lw_schema_find (schema, names[n]) == NULL)
          g_test_fail_printf ("“%s” has no key %s", heading, names[n]);
        else if (has_defaults && g_strv_length (defaults) == g_strv_length (names))
          check_default (schema, lw_schema_find (schema, names[n]), defaults[n]);
    }
}

static void
test_keys_and_defaults (void)
{
  check_table ("docs/files.md", "Top-level keys", &lw_file_schema, FALSE);
  check_table ("docs/files.md", "Settings", &lw_settings_schema, FALSE);
  check_table ("docs/generator.md", "Settings", &lw_settings_schema, FALSE);
  check_table ("docs/files.md", "Terrain", &lw_terrain_schema, TRUE);
  check_table ("docs/files.md", "Monsters", &lw_monster_schema, TRUE);
  check_table ("docs/files.md", "Spells", &lw_spell_schema, TRUE);
  check_table ("docs/files.md", "Items", &lw_item_schema, TRUE);
  check_table ("docs/files.md", "Rule sets", &lw_rule_set_schema, TRUE);
  check_table ("docs/files.md", "Actors and the player", &lw_placement_schema, TRUE);
  check_table ("docs/files.md", "Expectations", &lw_expectation_schema, FALSE);
}

static void
assert_lists (const char *heading, GHashTable *names)
{
  g_autoptr (GPtrArray) rows = manual_first_table ("docs/rules.md", heading);

  for (guint i = 0; i < rows->len; i++)
    {
      g_auto (GStrv) listed = manual_match_all ("`(\\w+)`", *(char **) rows->pdata[i]);

      for (char **name = listed; *name != NULL; name++)
        if (!g_hash_table_remove (names, *name))
          g_test_fail_printf ("“%s” lists %s, which is no such thing", heading, *name);
    }
  g_assert_cmpuint (g_hash_table_size (names), ==, 0);
}

static void
test_fields_and_primitives (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new (g_str_hash, g_str_equal);

  for (LwFieldId field = 0; field < LW_N_FIELDS; field++)
    g_hash_table_add (names, (gpointer) lw_fields[field].name);
  assert_lists ("The percept", names);
  for (LwPrimitive primitive = 0; primitive < LW_N_PRIMITIVES; primitive++)
    g_hash_table_add (names, (gpointer) lw_primitive_names[primitive]);
  assert_lists ("Primitives", names);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/reference/completeness", test_completeness);
  g_test_add_func ("/reference/keys-and-defaults", test_keys_and_defaults);
  g_test_add_func ("/reference/fields-and-primitives", test_fields_and_primitives);
  return g_test_run ();
}
