/* What bash offers after Tab. */
#include <glib.h>

/* @typed ends with the word that is being completed, which may be empty. */
static void
assert_offers (const char *typed, const char *expected)
{
  g_autofree char *script = g_test_build_filename (G_TEST_DIST, "../app/completion.bash", NULL);
  g_autofree char *folder = g_test_build_filename (G_TEST_BUILT, "../app", NULL);
  const char *program =
      "source \"$1\"; PATH=$2:$PATH; mapfile -t -d ' ' COMP_WORDS < <(printf '%s ' \"$3\");"
      "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _lurkwright; echo -n \"${COMPREPLY[*]}\"";
  const char *argv[] = { "bash", "-c", program, "bash", script, folder, typed, NULL };
  g_autofree char *offered = NULL;

  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &offered, NULL, NULL, NULL));
  g_assert_cmpstr (offered, ==, expected);
}

static void
test_commands (void)
{
  assert_offers ("lurkwright-cli ex", "explain export");
  assert_offers ("lurkwright-cli library re", "replay restore rename");
}

static void
test_options (void)
{
  assert_offers ("lurkwright-cli run a.yaml --s", "--seed --save");
  assert_offers ("lurkwright-cli export --o", "--output");
  assert_offers ("lurkwright-cli library tag den --r", "--remove");
  assert_offers ("lurkwright --v", "--version");
}

/* With no offer, bash completes file names. */
static void
test_files (void)
{
  assert_offers ("lurkwright-cli run ", "");
  assert_offers ("lurkwright-cli dance --", "");
  assert_offers ("lurkwright ", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/completion/commands", test_commands);
  g_test_add_func ("/completion/options", test_options);
  g_test_add_func ("/completion/files", test_files);
  return g_test_run ();
}
