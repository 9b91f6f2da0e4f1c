#include "tests/docs/manual.h"

char *
manual_locate (const char *path)
{
  return g_test_build_filename (G_TEST_DIST, "..", path, NULL);
}

GStrv
manual_list_pages (void)
{
  g_autofree char *folder = manual_locate ("docs");
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GStrvBuilder) pages = g_strv_builder_new ();

  g_strv_builder_add (pages, "README.md");
  for (const char *name; (name = g_dir_read_name (listing)) != NULL;)
    {
      g_autofree char *page = g_build_filename ("docs", name, NULL);

      if (g_str_has_suffix (name, ".md"))
        g_strv_builder_add (pages, page);
    }
  return g_strv_builder_end (pages);
}

char *
manual_read (const char *page)
{
  g_autofree char *path = manual_locate (page);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

GStrv
manual_match_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *group = g_match_info_fetch (match, 1);

      g_strv_builder_add (found, group);
    }
  return g_strv_builder_end (found);
}

GStrv
manual_list_blocks (const char *page, const char *language)
{
  g_autofree char *pattern = g_strdup_printf ("^```%s\\n([^`]*(?:`(?!``)[^`]*)*)^```", language);
  g_autofree char *text = manual_read (page);

  return manual_match_all (pattern, text);
}

GPtrArray *
manual_first_table (const char *page, const char *heading)
{
  g_autofree char *text = manual_read (page);
  g_autofree char *pattern = g_strdup_printf (
      "^#+ %s\\n(?:[^|\\n].*\\n|\\n)*\\|.*\\n\\|-.*\\n((?:\\|.*\\n)+)", heading);
  g_auto (GStrv) tables = manual_match_all (pattern, text);
  g_auto (GStrv) lines = NULL;
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  g_assert_nonnull (tables[0]);
  lines = manual_match_all ("^\\| (.*)\\|$", tables[0]);
  for (char **line = lines; *line != NULL; line++)
    g_ptr_array_add (rows, g_regex_split_simple (" *\\| *", *line, 0, 0));
  return rows;
}
