/* The test command's results as TAP and as JUnit XML. */
#include "tests/cli/command.h"

#include <string.h>

#define NASTY "<&\\\"]]> # SKIP\\nok 9\\e"

static void
write_levels (void)
{
  work_write ("game/a&b.yaml",
              "map: |\n  ...\nplayer: {at: [0, 0]}\nmonsters: [{name: \"<Rat>\", mind: still}]\n"
              "actors: [{id: r, monster: \"<Rat>\", at: [2, 0]}]\nexpect:\n"
              "  - {actor: r, survives: true, until_turn: 2}\n"
              "  - {actor: r, dies: true, by_turn: 2, description: \"" NASTY "\"}\n");
  work_write ("game/broken.yaml", "preset: none\n");
}

static void
test_tap (void)
{
  g_autoptr (Result) result = NULL;
  g_autoptr (GRegex) comments = g_regex_new ("^# .*\n", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *bare = NULL;

  write_levels ();
  result = command_run ("test game --tap");
  bare = g_regex_replace_literal (comments, result->out, -1, 0, "", 0, NULL);
  g_assert_cmpint (result->status, ==, 1);
  g_assert_cmpstr (bare, ==,
                   "TAP version 13\n1..3\n"
                   "ok 1 - game/a&b.yaml:7: {actor: r, survives: true, until_turn: 2}\n"
                   "not ok 2 - game/a&b.yaml:8: <&\"]]> \\# SKIP ok 9\ufffd\n"
                   "not ok 3 - game/broken.yaml:1: The file loads\n");
  g_assert_nonnull (strstr (result->out, "\n# Not met by turn 2.\n# That turn left <Rat>"));
}

static void
on_element (GMarkupParseContext *context, const char *element, const char **names,
            const char **values, gpointer outline, GError **error)
{
  g_string_append (outline, element);
  for (int i = 0; names[i] != NULL; i++)
    if (!g_str_equal (names[i], "classname") && !g_str_equal (names[i], "file"))
      g_string_append_printf (outline, "|%s", values[i]);
  g_string_append_c (outline, '\n');
}

static void
test_junit (void)
{
  g_autoptr (GString) outline = g_string_new (NULL);
  g_autoptr (GMarkupParseContext)
      parser = g_markup_parse_context_new (&(GMarkupParser){ on_element }, 0, outline, NULL);
  g_autoptr (Result) result = NULL;

  write_levels ();
  result = command_run ("test game --junit");
  g_assert_cmpint (result->status, ==, 1);
  g_assert_true (g_markup_parse_context_parse (parser, result->out, -1, NULL));
  g_assert_true (g_markup_parse_context_end_parse (parser, NULL));
  g_assert_cmpstr (outline->str, ==,
                   "testsuites|3|1|1\n"
                   "testsuite|game/a&b.yaml|2|1|0\n"
                   "testcase|{actor: r, survives: true, until_turn: 2}|7\n"
                   "testcase|<&\"]]> # SKIP ok 9\ufffd|8\n"
                   "failure|Not met by turn 2.\n"
                   "testsuite|game/broken.yaml|1|0|1\n"
                   "testcase|The file loads|1\n"
                   "error|It has errors, which “lurkwright-cli check” lists.\n");
}

static void
test_nothing (void)
{
  work_write ("plain.yaml", "map: |\n  ...\nplayer: {at: [0, 0]}\n");
  assert_command ("test plain.yaml --tap", 0, "1..0\n", "no “expect” list");
  assert_command ("test plain.yaml --junit", 0, "tests=\"0\"", "no “expect” list");
  assert_command ("test plain.yaml --tap --json", 2, NULL, "only one of");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/results/tap", test_tap);
  g_test_add_func ("/results/junit", test_junit);
  g_test_add_func ("/results/nothing", test_nothing);
  return g_test_run ();
}
