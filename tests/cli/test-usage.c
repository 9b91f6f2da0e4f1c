/* Help goes to standard output with status 0; a misuse goes to standard error with status 2. */
#include "tests/cli/command.h"

static void
test_help (void)
{
  assert_command ("--help", 0, "explain LEVEL", NULL);
  assert_command ("--version", 0, "lurkwright-cli ", NULL);
  assert_command ("check --help", 0, "--json", NULL);
  assert_command ("run --help", 0, "--turns", NULL);
  assert_command ("explain --help", 0, "--actor", NULL);
  assert_command ("field --help", 0, "--kind", NULL);
  assert_command ("library --help", 0, "library restore RUN FOLDER", NULL);
  assert_command ("library list --help", 0, "--library", NULL);
}

static void
test_misuse (void)
{
  static const char *const rows[][2] = {
    { "", "Usage:" },
    { "dance", "“dance”" },
    { "check", "check PATH" },
    { "check a.yaml b.yaml", "check PATH" },
    { "run", "run LEVEL" },
    { "run a.yaml --fast", "--fast" },
    { "run a.yaml --turns", "--turns" },
    { "run a.yaml --turns many", "--turns" },
    { "run a.yaml --turns -1", "--turns" },
    { "run a.yaml --turns 1.5", "--turns" },
    { "run a.yaml --seed 9007199254740992", "--seed" },
    { "run a.yaml --json --quiet", "--quiet" },
    { "run a.yaml --library x.sqlite", "--save" },
    { "run a.yaml --save ''", "--save" },
    { "run a.yaml --save '\xff'", "UTF-8" },
    { "explain a.yaml --turn 1", "--actor" },
    { "explain a.yaml --actor a", "--turn" },
    { "explain a.yaml --actor a --turn 0", "--turn" },
    { "field a.yaml", "view" },
    { "field a.yaml --kind smell", "view" },
    { "library", "list" },
    { "library burn", "“burn”" },
    { "library show", "library show RUN" },
    { "library tag den", "TAG" },
    { "library tag den '\xff'", "UTF-8" },
    { "library list --search '\xff'", "UTF-8" },
    { "library find --outcome stuck", "refused" },
    { "library find --limit 0", "--limit" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    assert_command (rows[i][0], 2, NULL, rows[i][1]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/usage/help", test_help);
  g_test_add_func ("/usage/misuse", test_misuse);
  return g_test_run ();
}
