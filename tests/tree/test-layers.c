/* Holds every #include of the product to the table of layers. */
#include "tests/docs/manual.h"
#include "tests/tree/tree.h"

#include <string.h>

typedef struct
{
  const char *folder;
  const char *uses[5]; /* and whatever those use */
} Layer;

/* clang-format off */

/* A layer may use only those above it, so there can be no cycle. */
static const Layer layers[] = {
  { "core/base" },
  { "core/grid", { "core/base" } },
  { "core/model", { "core/base" } },
  { "core/trace", { "core/model" } },
  { "core/mind", { "core/model", "core/grid" } },
  { "core/format", { "core/trace", "core/mind" } },
  { "core/generate", { "core/model" } },
  { "core/sim", { "core/format", "core/generate" } },
  { "core/edit", { "core/format" } },
  { "core/import", { "core/edit" } },
  { "core/export", { "core/edit" } },
  { "core/listen", { "core/import" } },
  { "core/study", { "core/sim" } },
  { "core/lab", { "core/study", "core/edit" } },
  { "core/store", { "core/lab" } },
  { "ui/state", { "core/store", "core/listen", "core/export" } },
  { "ui/widgets", { "ui/state" } },
  { "ui/canvas", { "ui/widgets" } },
  { "ui/forms", { "ui/widgets" } },
  { "ui/panels", { "ui/forms" } },
  { "ui/shell", { "ui/canvas", "ui/panels" } },
  { "app/common" },
  { "app/cli", { "app/common", "core/store", "core/listen", "core/export" } },
  { "app", { "app/common", "ui/shell" } },
};

/* Regular expressions for the headers from outside the tree, and for the layers they belong in. */
static const struct {
  const char *headers;
  const char *homes;
} libraries[] = {
  { "^(yaml\\.h|json-glib/|libxml/)", "^core/format$" },
  { "^sqlite3\\.h", "^core/store$" },
  { "^zstd\\.h", "^core/(store|import)$" },
  { "^png\\.h", "^core/export$" },
  { "^(g[tds]k|adwaita|cairo|pango|graphene)", "^(ui/(?!state)|app$)" },
  { "^(glib|gio/|gobject/|sys/|config\\.h|.*-resources\\.h)", "" },
  { "^(ctype|errno|fcntl|float|inttypes|limits|locale|math|signal|std\\w+|string|time|unistd)\\.h", "" },
};
/* clang-format on */

static const Layer *
layer_of (const char *path)
{
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      gsize length = strlen (layers[i].folder);

      if (g_str_has_prefix (path, layers[i].folder)
          && (path[length] == '/' || path[length] == '\0'))
        return &layers[i];
    }
  return NULL;
}

static gboolean
may_use (const Layer *user, const Layer *used)
{
  for (const char *const *folder = user->uses; *folder != NULL; folder++)
    if (may_use (layer_of (*folder), used))
      return TRUE;
  return user == used;
}

/* The panel “a” is ui/panels/lw-a.[ch], with any parts in ui/panels/lw-a-*.[ch]. */
static char *
panel_of (const char *path)
{
  g_autofree char *file = g_path_get_basename (path);
  const char *name = file + (g_str_has_prefix (file, "lw-") ? strlen ("lw-") : 0);

  return g_strndup (name, strcspn (name, "-."));
}

static gboolean
in_same_panel (const char *path, const char *header)
{
  g_autofree char *user = panel_of (path);
  g_autofree char *used = panel_of (header);

  return g_str_equal (user, used);
}

static gboolean
may_include (const char *path, const char *header)
{
  const Layer *user = layer_of (path);
  const Layer *used = layer_of (header);

  if (user == NULL || strstr (header, "..") != NULL)
    return FALSE;
  if (used == user && user == layer_of ("ui/panels"))
    return in_same_panel (path, header);
  if (used != NULL)
    return may_use (user, used);

  for (gsize i = 0; i < G_N_ELEMENTS (libraries); i++)
    if (g_regex_match_simple (libraries[i].headers, header, 0, 0))
      return g_regex_match_simple (libraries[i].homes, user->folder, 0, 0);
  return FALSE;
}

/* Adds a line to @report for each include in @text that the file at @path may not have. */
static void
check_text (const char *path, const char *text, GString *report)
{
  g_autoptr (GRegex)
      regex = g_regex_new ("^\\s*#\\s*include\\s*[<\"](.+?)[>\"]", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *header = g_match_info_fetch (match, 1);

      if (!may_include (path, header))
        g_string_append_printf (report, "%s may not include %s\n", path, header);
    }
}

static void
test_no_cycles (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (layers); i++)
    for (const char *const *folder = layers[i].uses; *folder != NULL; folder++)
      {
        g_assert_nonnull (layer_of (*folder));
        g_assert_true (layer_of (*folder) < &layers[i]);
      }
}

static void
test_verdicts (void)
{
  static const struct
  {
    const char *path, *header;
    gboolean allowed;
  } cases[] = {
    { "core/sim/a.c", "core/base/b.h", TRUE },
    { "core/base/a.c", "core/model/b.h", FALSE },
    { "core/sim/a.c", "core/store/b.h", FALSE },
    { "core/base/a.c", "core/base/../sim/b.h", FALSE },
    { "core/base/a.c", "b.h", FALSE },
    { "core/basement/a.c", "glib.h", FALSE },
    { "core/store/a.c", "sqlite3.h", TRUE },
    { "ui/state/a.c", "sqlite3.h", FALSE },
    { "core/edit/a.c", "yaml.h", FALSE },
    { "app/cli/a.c", "json-glib/json-glib.h", FALSE },
    { "core/grid/a.c", "libtcod.h", FALSE },
    { "core/study/a.c", "gtk/gtk.h", FALSE },
    { "ui/state/a.h", "gdk/gdk.h", FALSE },
    { "app/cli/a.c", "adwaita.h", FALSE },
    { "app/cli/a.c", "ui/state/b.h", FALSE },
    { "app/a.c", "ui/shell/b.h", TRUE },
    { "ui/canvas/tools/a.c", "ui/widgets/b.h", TRUE },
    { "ui/widgets/a.c", "ui/panels/b.h", FALSE },
    { "ui/panels/a.c", "ui/panels/a.h", TRUE },
    { "ui/panels/lw-a.c", "ui/panels/lw-a-part.h", TRUE },
    { "ui/panels/lw-a.c", "ui/panels/lw-ab.h", FALSE },
    { "ui/panels/lw-a-part.c", "ui/panels/lw-b-part.h", FALSE },
    { "ui/panels/a.c", "ui/canvas/b.h", FALSE },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    if (may_include (cases[i].path, cases[i].header) != cases[i].allowed)
      g_test_fail_printf ("wrong verdict on %s in %s", cases[i].header, cases[i].path);
}

static void
test_scanner (void)
{
  g_autoptr (GString) report = g_string_new (NULL);

  check_text ("core/base/a.c", "#include <glib.h>\n #  include<yaml.h>\n#include \"ui/state/b.h\"",
              report);
  g_assert_cmpstr (report->str, ==,
                   "core/base/a.c may not include yaml.h\n"
                   "core/base/a.c may not include ui/state/b.h\n");
}

static void
test_tree (void)
{
  g_autoptr (GPtrArray) paths = tree_list ("\\.[ch]$");
  g_autoptr (GString) report = g_string_new (NULL);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *text = tree_read (paths->pdata[i]);

      check_text (paths->pdata[i], text, report);
    }
  g_assert_cmpstr (report->str, ==, "");
}

static void
test_manual (void)
{
  g_autoptr (GPtrArray) rows = manual_first_table ("docs/architecture.md", "Layers");

  g_assert_cmpuint (rows->len, ==, G_N_ELEMENTS (layers));
  for (guint i = 0; i < rows->len; i++)
    {
      char **cells = rows->pdata[i];
      g_autofree char *folder = g_strdup_printf ("`%s`", layers[i].folder);
      g_autoptr (GString) uses = g_string_new (NULL);

      for (const char *const *used = layers[i].uses; *used != NULL; used++)
        g_string_append_printf (uses, "%s%s", uses->len > 0 ? ", " : "", strrchr (*used, '/') + 1);
      g_assert_cmpstr (cells[0], ==, folder);
      g_assert_cmpstr (g_strchomp (cells[2]), ==, uses->str);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/layers/no-cycles", test_no_cycles);
  g_test_add_func ("/layers/verdicts", test_verdicts);
  g_test_add_func ("/layers/scanner", test_scanner);
  g_test_add_func ("/layers/tree", test_tree);
  g_test_add_func ("/layers/manual", test_manual);
  return g_test_run ();
}
