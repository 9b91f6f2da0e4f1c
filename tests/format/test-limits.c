/* A file at each limit loads, and one just past it is refused with the limit's number. */
#include "tests/format/texts.h"

static void
add_width (GString *text, int count)
{
  g_string_append (text, "player: {at: [0, 0]}\nmap: |\n  ");
  for (int i = 0; i < count; i++)
    g_string_append_c (text, '.');
}

static void
add_height (GString *text, int count)
{
  g_string_append (text, "player: {at: [0, 0]}\nmap: |\n");
  for (int i = 0; i < count; i++)
    g_string_append (text, "  .\n");
}

static void
add_names (GString *text, const char *section, int count)
{
  g_string_append_printf (text, "%s:\n", section);
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "- name: n%d\n", i);
}

static void
add_terrains (GString *text, int count)
{
  add_names (text, "terrain", count);
}

static void
add_monsters (GString *text, int count)
{
  add_names (text, "monsters", count);
}

static void
add_actors (GString *text, int count)
{
  g_autofree char *row = g_strnfill (256, '.');

  g_string_append (text, "player: {at: [255, 256]}\nactors:\n");
  for (int i = 0; i < count; i++)
    g_string_append_printf (text, "- {monster: Bat, at: [%d, %d]}\n", i % 256, i / 256);
  g_string_append (text, "map: |\n");
  for (int y = 0; y <= 256; y++)
    g_string_append_printf (text, "  %s\n", row);
}

/* The file's own mapping is the first level. */
static void
add_nesting (GString *text, int count)
{
  g_autofree char *open = g_strnfill (count - 1, '[');
  g_autofree char *close = g_strnfill (count - 1, ']');

  g_string_append_printf (text, "own: %s%s", open, close);
}

/* After enough nodes for the reader to look ahead. */
static void
add_late_nesting (GString *text, int count)
{
  g_string_append (text, "early: [");
  for (int i = 0; i < 800000; i++)
    g_string_append (text, "0,");
  g_string_append (text, "]\n");
  add_nesting (text, count);
}

static void
add_mebibytes (GString *text, int count)
{
  g_autofree char *comment = g_strnfill ((gsize) count * 1024 * 1024 - text->len, '#');

  g_string_append (text, comment);
}

/* The root, three keys and their three values are seven nodes. */
static void
add_nodes (GString *text, int count)
{
  int left = count - 7 - 999;

  g_string_append (text, "thousand: &k [");
  for (int i = 0; i < 999; i++)
    g_string_append (text, "0,");
  g_string_append (text, "]\nrest: [");
  for (; left > 0; left -= left >= 1000 ? 1000 : 1)
    g_string_append (text, left >= 1000 ? "*k," : "0,");
  g_string_append (text, "]");
}

typedef struct
{
  const char *path;
  void (*add) (GString *text, int count);
  int limit;
} Limit;

static void
test_limit (gconstpointer data)
{
  const Limit *limit = data;
  g_autofree char *words = g_strdup_printf ("limit of %d", limit->limit);

  for (int count = limit->limit; count <= limit->limit + 1; count++)
    {
      g_autoptr (GString) text = g_string_new ("preset: reflex\n");
      g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
      g_autoptr (LwModel) model = NULL;

      limit->add (text, count);
      model = texts_load (text->str, problems);
      g_assert_cmpint (model != NULL, ==, count == limit->limit);
      g_assert_true (model != NULL
                     || strstr (lw_diagnostics_get (problems, 0)->message, words) != NULL);
    }
}

static void
test_alias_bomb (void)
{
  g_autoptr (GString) text = g_string_new ("a0: &a0 [x, x]\n");

  for (int i = 1; i < 100; i++)
    g_string_append_printf (text, "a%d: &a%d [*a%d, *a%d]\n", i, i, i - 1, i - 1);
  assert_problem (text->str, "21:12: error", "5000000");
}

/* Refused at the line that it has come to, long before the node that is one too many. */
static void
test_plain_nodes (void)
{
  g_autoptr (GString) text = g_string_new ("own:\n");

  for (int i = 0; i < 5000000; i++)
    g_string_append (text, "-\n");
  assert_problem (text->str, "700000:2: error", "5000000");
}

static void
test_long_list_of_problems (void)
{
  g_autoptr (GString) text = g_string_new ("preset: reflex\nscript:\n");
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();

  for (int i = 0; i < 250; i++)
    g_string_append (text, "- dance\n");
  g_assert_null (texts_load (text->str, problems));
  g_assert_cmpuint (lw_diagnostics_get_length (problems), ==, 200);
  g_assert_cmpuint (lw_diagnostics_get_n_omitted (problems), ==, 50);
}

int
main (int argc, char **argv)
{
  static const Limit limits[] = {
    { "/limit/width", add_width, 2048 },
    { "/limit/height", add_height, 2048 },
    { "/limit/terrains", add_terrains, 4096 },
    { "/limit/monsters", add_monsters, 16384 },
    { "/limit/actors", add_actors, 65535 },
    { "/limit/nesting", add_nesting, 64 },
    { "/limit/late-nesting", add_late_nesting, 64 },
    { "/limit/size", add_mebibytes, 32 },
    { "/limit/nodes", add_nodes, 5000000 },
  };

  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (limits); i++)
    g_test_add_data_func (limits[i].path, &limits[i], test_limit);
  g_test_add_func ("/limit/alias-bomb", test_alias_bomb);
  g_test_add_func ("/limit/plain-nodes", test_plain_nodes);
  g_test_add_func ("/limit/problems", test_long_list_of_problems);
  return g_test_run ();
}
