/* Translators see only the files that po/POTFILES lists. */
#include "tests/tree/tree.h"

static gboolean
is_translatable (const char *text)
{
  return g_regex_match_simple ("\\b(_|N_|C_|NC_|ngettext) ?\\(|translatable=\"(yes|true)\"", text,
                               0, 0);
}

static GStrv
read_potfiles (void)
{
  g_autofree char *text = tree_read ("po/POTFILES");

  g_assert_nonnull (text);
  return g_strsplit (text, "\n", -1);
}

static void
test_marks (void)
{
  g_assert_true (is_translatable ("puts (_(\"a\"));"));
  g_assert_true (is_translatable ("{ N_(\"a\") }"));
  g_assert_true (is_translatable ("ngettext (\"a\", \"b\", n)"));
  g_assert_true (is_translatable ("<property name=\"label\" translatable=\"yes\">"));
  g_assert_false (is_translatable ("helper_ (\"a\");"));
}

static void
test_complete (void)
{
  g_auto (GStrv) listed = read_potfiles ();
  g_autoptr (GPtrArray) paths = tree_list ("\\.(c|h|ui)$");

  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      g_autofree char *text = tree_read (path);

      if (is_translatable (text) && !g_strv_contains ((const char *const *) listed, path))
        g_test_fail_printf ("po/POTFILES lacks %s; run ./dev format", path);
    }
}

static void
test_current (void)
{
  g_auto (GStrv) listed = read_potfiles ();

  for (char **line = listed; *line != NULL; line++)
    {
      g_autofree char *text = tree_read (*line);

      if (text == NULL && **line != '#' && **line != '\0')
        g_test_fail_printf ("po/POTFILES lists %s, which is gone; run ./dev format", *line);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/potfiles/marks", test_marks);
  g_test_add_func ("/potfiles/complete", test_complete);
  g_test_add_func ("/potfiles/current", test_current);
  return g_test_run ();
}
