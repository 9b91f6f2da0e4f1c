/* JSON from strangers: what json-glib would take and misread never reaches it. */
#include "core/base/lw-limits.h"
#include "core/format/lw-json-read.h"

static JsonNode *
parse (const char *text, GError **error)
{
  return lw_json_parse (text, strlen (text), NULL, error);
}

static void
assert_refused (const char *text, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (parse (text, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_one_value (void)
{
  static const char *const texts[] = { "5{}",        "{}{}", "[] []", "{} 5",
                                       "var a = {}", "{};",  "[]]",   "\"a\"" };
  g_autoptr (JsonNode) padded = parse ("\ufeff \r\n{}\t\n", NULL);

  g_assert_nonnull (padded);
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_refused (texts[i], "outside its outermost brackets");
}

static void
test_escapes (void)
{
  static const char *const escapes[] = { "\\ud800",        "\\ud800x", "\\ud800\\u0041", "\\udc00",
                                         "\\ud800\\ud800", "\\u12",    "\\777",          "\\q" };
  g_autoptr (JsonNode) fine = parse ("[\"\\ud83d\\ude00\\u00E9\\\"\\\\\\/\\n\"]", NULL);

  g_assert_cmpstr (lw_json_as_text (lw_json_item (fine, 0)), ==, "😀é\"\\/\n");
  for (guint i = 0; i < G_N_ELEMENTS (escapes); i++)
    {
      g_autofree char *text = g_strdup_printf ("[\"%s\"]", escapes[i]);

      assert_refused (text, "escape");
    }
}

static char *
nest (gsize depth)
{
  char *text = g_strnfill (2 * depth, ']');

  return memset (text, '[', depth);
}

static void
test_nesting (void)
{
  g_autofree char *deepest = nest (LW_MAX_NESTING);
  g_autofree char *too_deep = nest (LW_MAX_NESTING + 1);
  g_autoptr (JsonNode) root = parse (deepest, NULL);

  g_assert_nonnull (root);
  assert_refused (too_deep, "limit of " G_STRINGIFY (LW_MAX_NESTING));
  assert_refused ("[/* ]]] */ 1]", "only stand inside double quotes");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/json/one-value", test_one_value);
  g_test_add_func ("/json/escapes", test_escapes);
  g_test_add_func ("/json/nesting", test_nesting);
  return g_test_run ();
}
