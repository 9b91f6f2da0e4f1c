/* Every link in the manual leads somewhere, and every page is linked from the README. */
#include "tests/docs/manual.h"

static gboolean
has_anchor (const char *page, const char *anchor)
{
  g_autofree char *text = manual_read (page);
  g_auto (GStrv) headings = manual_match_all ("^#+ (.*)$", text);
  g_autoptr (GRegex) dropped = g_regex_new ("[^\\w -]", 0, 0, NULL);

  for (char **heading = headings; *heading != NULL; heading++)
    {
      g_autofree char *kept = g_regex_replace_literal (dropped, *heading, -1, 0, "", 0, NULL);

      if (g_ascii_strcasecmp (g_strdelimit (kept, " ", '-'), anchor) == 0)
        return TRUE;
    }
  return FALSE;
}

static gboolean
leads_somewhere (const char *page, const char *link)
{
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);
  g_autofree char *folder = g_path_get_dirname (page);
  g_autofree char *target = *parts[0] != '\0' ? g_build_filename (folder, parts[0], NULL)
                                              : g_strdup (page);
  g_autofree char *path = manual_locate (target);

  return g_file_test (path, G_FILE_TEST_EXISTS)
         && (parts[1] == NULL || has_anchor (target, parts[1]));
}

static void
test_links (void)
{
  g_auto (GStrv) pages = manual_list_pages ();
  g_autofree char *readme = manual_read ("README.md");
  g_autoptr (GString) broken = g_string_new (NULL);

  g_assert_false (leads_somewhere ("README.md", "docs/files.md#nowhere"));
  for (char **page = pages; *page != NULL; page++)
    {
      g_autofree char *text = manual_read (*page);
      g_auto (GStrv) links = manual_match_all ("\\]\\(([^):]+)\\)", text);

      for (char **link = links; *link != NULL; link++)
        if (!leads_somewhere (*page, *link))
          g_string_append_printf (broken, "%s: %s\n", *page, *link);
      if (page != pages && strstr (readme, *page) == NULL)
        g_string_append_printf (broken, "README.md lacks %s\n", *page);
    }
  g_assert_cmpstr (broken->str, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/links/all", test_links);
  return g_test_run ();
}
