/* The manual's examples load, and it leaves out nothing that a file can say. */
#include "core/model/lw-schema.h"
#include "tests/format/texts.h"

static char *
read_page (const char *name)
{
  char *text = NULL;

  g_assert_true (
      g_file_get_contents (g_test_get_filename (G_TEST_DIST, "..", name, NULL), &text, NULL, NULL));
  return text;
}

static guint
load_examples (const char *name)
{
  g_autofree char *page = read_page (name);
  g_auto (GStrv) blocks = g_strsplit (page, "```", -1);
  guint count = 0;

  for (char **block = blocks; *block != NULL; block++)
    if (g_str_has_prefix (*block, "yaml\npreset:"))
      {
        g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
        g_autoptr (LwModel) model = texts_load (*block + strlen ("yaml\n"), problems);

        if (model == NULL || lw_diagnostics_get_length (problems) > 0)
          g_test_fail_printf ("%s: %s", name, lw_diagnostics_get (problems, 0)->message);
        count++;
      }
  return count;
}

static guint
load_examples_in (const char *folder)
{
  g_autoptr (GDir)
      listing = g_dir_open (g_test_get_filename (G_TEST_DIST, "..", folder, NULL), 0, NULL);
  guint count = 0;

  for (const char *name = g_dir_read_name (listing); name != NULL; name = g_dir_read_name (listing))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      count += g_str_has_suffix (name, ".md") ? load_examples (path) : 0;
    }
  return count;
}

static void
test_examples (void)
{
  g_assert_cmpuint (load_examples_in (".") + load_examples_in ("docs"), >=, 2);
}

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
  g_autofree char *files = read_page ("docs/files.md");
  g_autofree char *rules = read_page ("docs/rules.md");
  g_autofree char *wilds = read_page ("docs/wilds.md");
  g_autofree char *generator = read_page ("docs/generator.md");
  g_autofree char *manual = g_strconcat (files, rules, wilds, generator, NULL);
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/docs/examples", test_examples);
  g_test_add_func ("/docs/completeness", test_completeness);
  return g_test_run ();
}
