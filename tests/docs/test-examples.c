/* The manual's YAML loads, and its commands run. */
#include "core/format/lw-yaml.h"
#include "tests/cli/command.h"
#include "tests/docs/manual.h"
#include "tests/format/texts.h"

#define SENTRY_LEVEL                                                                     \
  "map: |\n  ...............\n  ...............\n  ...............\n  ...............\n" \
  "player: {at: [0, 0]}\nactors: [{id: sentry, monster: Guard, at: [1, 0]}]\n"           \
  "rule_sets: [{name: sniper, rules: [{name: snipe, do: shoot}]}]\n"

/* A level as it stands, or expectations in a level that suits them. Anything else must be YAML. */
static void
check_yaml (const char *page, const char *block)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (GBytes) bytes = g_bytes_new (block, strlen (block));
  g_autoptr (LwYaml) yaml = lw_yaml_parse (page, bytes, problems);
  g_autoptr (LwModel) model = NULL;
  g_autofree char *level = NULL;

  if (yaml != NULL && lw_node_get (yaml->root, "preset") != NULL)
    level = g_strdup (block);
  else if (yaml != NULL && lw_node_get (yaml->root, "expect") != NULL)
    level = g_strconcat (SENTRY_LEVEL, block, NULL);
  else if (yaml != NULL && yaml->root->kind == LW_NODE_SEQUENCE)
    level = g_strconcat (SENTRY_LEVEL "expect:\n", block, NULL);
  if (level != NULL)
    model = texts_load (level, problems);
  if (lw_diagnostics_get_length (problems) > 0)
    g_test_fail_printf ("%s: %s", page, lw_diagnostics_get (problems, 0)->message);
}

static void
test_yaml (void)
{
  g_auto (GStrv) pages = manual_list_pages ();
  guint count = 0;

  for (char **page = pages; *page != NULL; page++)
    {
      g_auto (GStrv) blocks = manual_list_blocks (*page, "yaml");

      for (char **block = blocks; *block != NULL; block++, count++)
        check_yaml (*page, *block);
    }
  g_assert_cmpuint (count, >=, 10);
}

static void
test_import_table (void)
{
  g_auto (GStrv) blocks = manual_list_blocks ("docs/import-export.md", "yaml");

  work_write ("imports.yaml", blocks[0]);
  work_write ("vault.txt", "name:Round\nD:#2`^#\n");
  assert_command ("import vault.txt --table imports.yaml --print-table", 0, "Orc warrior", NULL);
}

/* In a copy of the wilds example, where the manual's paths lead to what it means by them. */
static char *
run_block (const char *page, const char *block)
{
  g_autofree char *programs = g_test_build_filename (G_TEST_BUILT, "..", "app", NULL);
  g_autofree char *examples = manual_locate ("data/examples");
  g_autofree char *work = work_path (NULL);
  g_autofree char *script = g_strconcat (
      "PATH=$1:$PATH; cd \"$(mktemp -d -p \"$3\")\"; export XDG_DATA_HOME=$PWD; mkdir data;"
      "cp -r \"$2\" data; cp -r \"$2\"/wilds/* ../vault.txt .\n",
      block, NULL);
  const char *argv[] = { "bash", "-ec", script, "bash", programs, examples, work, NULL };
  g_autofree char *complaint = NULL;
  char *output = NULL;
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &output,
                               &complaint, &status, NULL));
  if (status != 0)
    g_test_fail_printf ("%s: %s%s", page, block, complaint);
  return output;
}

/* A block of text straight after the commands is what they print, but for lines with an ellipsis.
 */
static void
check_output (const char *text, const char *block, const char *output)
{
  const char *after = strstr (text, block) + strlen (block);
  g_auto (GStrv) shown = manual_match_all ("\\A```\\n\\n```text\\n([^`]*)", after);
  g_auto (GStrv) lines = manual_match_all ("^([^…\\n]+)$", shown[0] != NULL ? shown[0] : "");

  for (char **line = lines; *line != NULL; line++)
    if (strstr (output, *line) == NULL)
      g_test_fail_printf ("%s does not print “%s”", block, *line);
}

static void
test_commands (void)
{
  g_auto (GStrv) pages = manual_list_pages ();
  guint count = 0;

  work_write ("vault.txt", "name:Round\nD:#.o.#\n");
  for (char **page = pages; *page != NULL; page++)
    {
      g_autofree char *text = manual_read (*page);
      g_auto (GStrv) blocks = manual_list_blocks (*page, "sh");

      /* A pipe needs other programs, so only its options are checked. */
      for (char **block = blocks; *block != NULL; block++)
        if (g_regex_match_simple ("^lurkwright-cli ", *block, G_REGEX_MULTILINE, 0)
            && strchr (*block, '|') == NULL)
          {
            g_autofree char *output = run_block (*page, *block);

            check_output (text, *block, output);
            count++;
          }
    }
  g_assert_cmpuint (count, >=, 8);
}

static char *
ask_for_help (const char *command)
{
  g_autofree char *line = g_strconcat (command, " --help", NULL);
  g_autoptr (Result) result = command_run (line);

  g_assert_cmpint (result->status, ==, 0);
  return g_steal_pointer (&result->out);
}

static void
check_options (const char *text, const char *reference, const char *where)
{
  g_auto (GStrv) options = manual_match_all ("(?<![\\w-])(--[a-z][a-z-]*)", text);

  for (char **option = options; *option != NULL; option++)
    if (!g_str_equal (*option, "--help") && strstr (reference, *option) == NULL)
      g_test_fail_printf ("%s is not in %s", *option, where);
}

static void
test_options_exist (void)
{
  g_auto (GStrv) pages = manual_list_pages ();

  for (char **page = pages; *page != NULL; page++)
    {
      g_autofree char *text = manual_read (*page);
      g_auto (GStrv) uses = manual_match_all ("lurkwright-cli ([a-z]+ [^|`\\n]*)", text);

      for (char **use = uses; *use != NULL; use++)
        {
          g_auto (GStrv) command = manual_match_all ("^((?:library )?[a-z]+)", *use);
          g_autofree char *help = ask_for_help (command[0]);

          check_options (*use, help, command[0]);
        }
    }
}

static void
check_described (const char *manual, const char *command)
{
  g_autofree char *help = ask_for_help (command);
  g_auto (GStrv) inner = manual_match_all ("^  (?!lurkwright)((?:library )?[a-z]+) ", help);
  g_autofree char *pattern = g_strdup_printf ("^## %.*s\\b((?:.*\\n(?!## ))*)",
                                              (int) strcspn (command, " "), command);
  g_auto (GStrv) section = manual_match_all (pattern, manual);

  for (char **name = inner; *name != NULL; name++)
    check_described (manual, *name);
  if (*command != '\0')
    check_options (help, section[0] != NULL ? section[0] : "", command);
}

static void
test_options_described (void)
{
  g_autofree char *manual = manual_read ("docs/command-line.md");

  check_described (manual, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/examples/yaml", test_yaml);
  g_test_add_func ("/examples/import-table", test_import_table);
  g_test_add_func ("/examples/commands", test_commands);
  g_test_add_func ("/examples/options-exist", test_options_exist);
  g_test_add_func ("/examples/options-described", test_options_described);
  return g_test_run ();
}
