/* The exact text that each edit leaves. */
#include "tests/edit/sandbox.h"

#define MAP "map: |\n  ...\n  ...\n"
#define NEW "{id: g1, monster: Gnat, at: [2, 1]}"
#define A "{id: a, monster: Gnat, at: [0, 0]}"
#define B "{id: b, monster: Gnat, at: [1, 0]}"

typedef enum
{
  PAINT,
  DARKEN,
  ERASE,
  PLACE,
  MOVE,
  REMOVE
} Verb;

typedef struct
{
  const char *name;
  Verb verb;
  const char *object; /* a terrain, monster or id */
  LwCell at;
  const char *before;
  const char *after; /* or, after a "!", words of the refusal */
} Case;

static const Case cases[] = {
  { "paint/line-ends",
    PAINT,
    "wall",
    { 1, 1 },
    "MAP: |- # c\r\n   ... \n   ...\r\n",
    "MAP: |- # c\r\n   ... \n   .#.\r\n" },
  { "paint/clusters",
    PAINT,
    "wall",
    { 1, 0 },
    "map: |\n  e\xcc\x81"
    "e\xcc\x81.",
    "map: |\n  e\xcc\x81#." },
  { "paint/short-row",
    PAINT,
    "wall",
    { 2, 1 },
    "map: |\n  ...\n\n  .\n",
    "map: |\n  ...\n    #\n  .\n" },
  { "paint/leading-void",
    PAINT,
    "void",
    { 0, 0 },
    "map: |+\n   ..\n   ..\n\n",
    "map: |3+\n    .\n   ..\n\n" },
  { "paint/last-column", PAINT, "void", { 1, 0 }, "map: |\n  ..\n  .\n", "!void" },
  { "paint/quoted",
    PAINT,
    "wall",
    { 0, 0 },
    "map: \"..\\n..\" # c\n  # d\n",
    "map: | # c\n   #.\n   ..\n  # d\n" },
  { "paint/alias",
    PAINT,
    "wall",
    { 0, 0 },
    "x: &m |\n  ..\nmap: *m\n",
    "x: &m |\n  ..\nmap: |\n  #.\n" },
  { "paint/shared",
    PAINT,
    "wall",
    { 0, 0 },
    "map: &m |\n  ..\ndark: *m\n",
    "map: &m |\n  #.\ndark: \"..\\n\"\n" },
  { "paint/flow", PAINT, "wall", { 0, 0 }, "{map: \"..\\n\"}", "{map: \"#.\\n\"}" },
  { "paint/legend", PAINT, "moss", { 0, 0 }, MAP, "map: |\n  m..\n  ...\nlegend: {m: moss}\n" },
  { "paint/off-map", PAINT, "moss", { 3, 0 }, MAP, MAP },
  { "dark/new", DARKEN, NULL, { 1, 1 }, MAP "seed: 1\n", MAP "dark: |\n  ...\n  .x.\nseed: 1\n" },
  { "dark/empty", DARKEN, NULL, { 1, 1 }, "dark: |\n" MAP, "dark: |\n  ...\n  .x.\n" MAP },
  { "dark/ragged", DARKEN, NULL, { 2, 0 }, MAP "dark: |\n  x\n", MAP "dark: |\n  x.x\n" },
  { "erase/actor",
    ERASE,
    NULL,
    { 0, 0 },
    "map: |\n  ,,\nactors: [" A "]",
    "map: |\n  ,,\nactors: []" },
  { "place/missing", PLACE, "Gnat", { 2, 1 }, MAP, MAP "actors:\n  - " NEW "\n" },
  { "place/null", PLACE, "Gnat", { 2, 1 }, "actors: # c\n" MAP, "actors: # c\n  - " NEW "\n" MAP },
  { "place/empty", PLACE, "Gnat", { 2, 1 }, MAP "Actors: [] # c", MAP "Actors: # c\n  - " NEW },
  { "place/indentless",
    PLACE,
    "Gnat",
    { 2, 1 },
    MAP "actors:\n- " A " # c\n",
    MAP "actors:\n- " A " # c\n- " NEW "\n" },
  { "place/flow", PLACE, "Gnat", { 2, 1 }, MAP "actors: [" A "]", MAP "actors: [" A ", " NEW "]" },
  { "place/flow-lines",
    PLACE,
    "Gnat",
    { 2, 1 },
    MAP "actors: [\n " A " # c\n]",
    MAP "actors: [\n " A ", # c\n " NEW "\n]" },
  { "place/quoting",
    PLACE,
    "yes",
    { 2, 1 },
    MAP,
    MAP "actors:\n  - {id: y1, monster: \"yes\", at: [2, 1]}\n" },
  { "place/taken", PLACE, "yes", { 0, 0 }, MAP "actors: [" A "]", "!Gnat" },
  { "place/off-map", PLACE, "Gnat", { 0, 2 }, MAP, "!off the map" },
  { "move/new-player", MOVE, "player", { 2, 1 }, MAP, MAP "player: {at: [2, 1]}\n" },
  { "move/block",
    MOVE,
    "gnat_0_1",
    { 2, 1 },
    MAP "actors:\n- monster: Gnat\n  at:\n  - 0 # x\n  - 1\n",
    MAP "actors:\n- monster: Gnat\n  at:\n  - 2 # x\n  - 1\n  id: gnat_0_1\n" },
  { "move/alias",
    MOVE,
    "a",
    { 2, 1 },
    MAP "x: &a " A "\nactors: [*a]",
    MAP "x: &a " A "\nactors: [{<<: *a, at: [2, 1]}]" },
  { "move/anchor",
    MOVE,
    "player",
    { 2, 1 },
    MAP "player: {at: &h [0, 1]}\nx: *h",
    MAP "player: {at: &h [2, 1]}\nx: [0, 1]" },
  { "remove/first", REMOVE, "a", { 0 }, MAP "actors: [" A ", " B "]", MAP "actors: [" B "]" },
  { "remove/last", REMOVE, "b", { 0 }, MAP "actors: [" A ", " B "]", MAP "actors: [" A "]" },
  { "remove/last-line",
    REMOVE,
    "b",
    { 0 },
    MAP "actors:\r\n- " A "\r\n- " B " # b",
    MAP "actors:\r\n- " A },
  { "remove/anchor", REMOVE, "a", { 0 }, MAP "actors: [&a " A "]\nx: *a", "!&a" },
  { "remove/player",
    REMOVE,
    "player",
    { 0 },
    "\xef\xbb\xbfplayer:\n  at: [0, 0]\n" MAP,
    "\xef\xbb\xbf" MAP },
  { "remove/player-cell",
    REMOVE,
    "player",
    { 0 },
    MAP "player: {at: [0, 0], hp: 3}",
    MAP "player: {hp: 3}" },
};

static gboolean
perform (const Case *test, LwProject *project, const LwModel *model, GError **error)
{
  g_autofree char *id = NULL;

  switch (test->verb)
    {
    case PAINT:
      return lw_level_paint (
          project, model,
          &(LwDab){ test->at, lw_model_find (model, LW_KIND_TERRAIN, test->object), -1 }, 1, error);
    case DARKEN:
      return lw_level_paint (project, model, &(LwDab){ test->at, -1, TRUE }, 1, error);
    case ERASE:
      return lw_level_erase (project, model, &test->at, 1, error);
    case PLACE:
      id = lw_level_place_monster (
          project, model, lw_model_find (model, LW_KIND_MONSTER, test->object), test->at, error);
      return id != NULL;
    case MOVE:
      return lw_level_move_actor (project, model, lw_model_find_actor (model, test->object),
                                  test->at, error);
    default:
      return lw_level_remove_actor (project, model, lw_model_find_actor (model, test->object),
                                    error);
    }
}

static void
test_case (gconstpointer data)
{
  const Case *test = data;
  g_autoptr (LwProject) project = sandbox_level (test->before);
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  g_autoptr (GError) error = NULL;
  gboolean done = perform (test, project, model, &error);

  if (*test->after == '!')
    {
      g_assert_false (done);
      g_assert_nonnull (strstr (error->message, test->after + 1));
    }
  else
    {
      g_assert_no_error (error);
      g_assert_cmpstr (text_of (project, LEVEL), ==, test->after);
      lw_model_unref (model_of (project, LEVEL));
      lw_project_undo (project);
    }
  g_assert_cmpstr (text_of (project, LEVEL), ==, test->before);
}

static void
note_splice (const char *file, const LwSplice *splice, gpointer notes)
{
  g_string_append_printf (notes, "%s %zu-%zu+%s;", file, splice->offset, splice->n_removed,
                          splice->inserted);
}

static void
test_one_cell_one_character (void)
{
  g_autoptr (LwProject) project = sandbox_level (MAP);
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  g_autoptr (GString) notes = g_string_new (NULL);
  LwDab dabs[] = { { { 1, 1 }, LW_VOID, TRUE }, { { 1, 1 }, model->settings.default_wall, FALSE } };

  lw_project_set_observer (project, note_splice, notes);
  g_assert_true (lw_level_paint (project, model, dabs, G_N_ELEMENTS (dabs), NULL));
  lw_project_undo (project);
  g_assert_cmpstr (notes->str, ==, LEVEL " 16-1+#;" LEVEL " 16-1+.;");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/level-edit/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/level-edit/one-cell-one-character", test_one_cell_one_character);
  return g_test_run ();
}
