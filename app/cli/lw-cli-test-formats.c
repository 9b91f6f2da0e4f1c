#include "app/cli/lw-cli-test.h"

#define REPLACEMENT_CHARACTER 0xfffd
#define FIRST_NONCHARACTER 0xfffe
#define LAST_NONCHARACTER 0xffff

/* XML 1.0 has no way to write most controls, and in TAP they could start a line. */
static GString *
make_printable (const char *text, gboolean keeps_breaks)
{
  GString *printable = g_string_new (NULL);

  for (const char *rest = text; *rest != '\0'; rest = g_utf8_next_char (rest))
    {
      gunichar character = g_utf8_get_char (rest);

      if (character == '\n' || character == '\t')
        character = keeps_breaks ? character : ' ';
      else if (g_unichar_iscntrl (character) || character == FIRST_NONCHARACTER
               || character == LAST_NONCHARACTER)
        character = REPLACEMENT_CHARACTER;
      g_string_append_unichar (printable, character);
    }
  return printable;
}

static void
print_tap_case (const LwTestCase *test, guint number)
{
  g_autofree char *whole = g_strdup_printf ("%s:%u: %s", test->file, test->line, test->name);
  g_autoptr (GString) name = make_printable (whole, FALSE);
  g_autoptr (GString) failure = make_printable (test->failure != NULL ? test->failure : "", TRUE);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (failure->str), "\n", -1);

  /* A bare # would start a directive, such as SKIP. */
  g_string_replace (name, "\\", "\\\\", 0);
  g_string_replace (name, "#", "\\#", 0);
  g_print ("%s %u - %s\n", test->failure != NULL ? "not ok" : "ok", number, name->str);
  for (char **line = lines; *line != NULL; line++)
    g_print ("# %s\n", *line);
}

void
lw_cli_print_tap (const GArray *cases)
{
  g_print ("TAP version 13\n1..%u\n", cases->len);
  for (guint i = 0; i < cases->len; i++)
    print_tap_case (&g_array_index (cases, LwTestCase, i), i + 1);
}

static char *
escape (const char *text, gboolean keeps_breaks)
{
  g_autoptr (GString) printable = make_printable (text, keeps_breaks);

  return g_markup_escape_text (printable->str, -1);
}

static void
print_counts (const LwTestCase *tests, guint n_tests)
{
  guint n_failures = 0, n_errors = 0;

  for (guint i = 0; i < n_tests; i++)
    {
      n_errors += tests[i].is_error;
      n_failures += tests[i].failure != NULL && !tests[i].is_error;
    }
  g_print (" tests=\"%u\" failures=\"%u\" errors=\"%u\">\n", n_tests, n_failures, n_errors);
}

static void
print_junit_failure (const LwTestCase *test)
{
  const char *element = test->is_error ? "error" : "failure";
  g_autofree char *text = escape (test->failure, TRUE);

  g_print (">\n      <%s message=\"%.*s\">%s</%s>\n    </testcase>\n", element,
           (int) strcspn (text, "\n"), text, text, element);
}

static void
print_junit_suite (const LwTestCase *tests, guint n_tests)
{
  g_autofree char *file = escape (tests->file, FALSE);

  g_print ("  <testsuite name=\"%s\"", file);
  print_counts (tests, n_tests);
  for (const LwTestCase *test = tests; test < tests + n_tests; test++)
    {
      g_autofree char *name = escape (test->name, FALSE);

      g_print ("    <testcase name=\"%s\" classname=\"%s\" file=\"%s\" line=\"%u\"", name, file,
               file, test->line);
      if (test->failure != NULL)
        print_junit_failure (test);
      else
        g_print ("/>\n");
    }
  g_print ("  </testsuite>\n");
}

void
lw_cli_print_junit (const GArray *cases)
{
  const LwTestCase *tests = (const LwTestCase *) (gpointer) cases->data;

  g_print ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites");
  print_counts (tests, cases->len);
  for (guint first = 0, end = 0; first < cases->len; first = end)
    {
      while (end < cases->len && g_str_equal (tests[end].file, tests[first].file))
        end++;
      print_junit_suite (tests + first, end - first);
    }
  g_print ("</testsuites>\n");
}
