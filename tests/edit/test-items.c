/* The exact text that each edit of an item leaves. */
#include "tests/edit/sandbox.h"

#define MAP "map: |\n  ...#\n  ....\n"
#define GEM "{name: \"gem: red\", heals: 1}"
#define POTION "{item: potion, at: [0, 0]}"
#define GNAT "actors: [{id: a, monster: Gnat, at: [0, 0]}]\n"

typedef enum
{
  PLACE,
  MOVE,
  REMOVE,
  ERASE
} Verb;

typedef struct
{
  const char *name;
  Verb verb; /* done to the last item that is defined, or to the one on [0, 0] */
  LwCell at;
  const char *before;
  const char *after; /* or, after a "!", words of the refusal */
} Case;

static const Case cases[] = {
  { "place/first", PLACE, { 0, 0 }, MAP, MAP "items:\n  - " POTION "\n" },
  { "place/beside-definition",
    PLACE,
    { 1, 1 },
    MAP "items:\n- " GEM " # mine\n",
    MAP "items:\n- " GEM " # mine\n- {item: \"gem: red\", at: [1, 1]}\n" },
  { "place/taken", PLACE, { 0, 0 }, MAP "items: [" POTION "]\n", "!taken by “potion”" },
  { "place/wall", PLACE, { 3, 0 }, MAP, "!in the wall" },
  { "place/off-map", PLACE, { 9, 0 }, MAP, "!off the map" },
  { "move/after-definition",
    MOVE,
    { 2, 0 },
    MAP "items:\n- " GEM "\n- item: potion\n  at: [ 0,0 ] # here\n",
    MAP "items:\n- " GEM "\n- item: potion\n  at: [ 2,0 ] # here\n" },
  { "move/only",
    MOVE,
    { 1, 1 },
    MAP "items: " POTION "\n",
    MAP "items: [{item: potion, at: [1, 1]}]\n" },
  { "move/wall", MOVE, { 3, 0 }, MAP "items: [" POTION "]\n", "!in the wall" },
  { "remove/after-definition",
    REMOVE,
    { 0, 0 },
    MAP "items: [" GEM ", " POTION "]\n",
    MAP "items: [" GEM "]\n" },
  { "erase/all-on-cell",
    ERASE,
    { 0, 0 },
    "map: |\n  >.\nitems: [" POTION ", " GEM ", " POTION "]\n",
    "map: |\n  >.\nitems: [" GEM "]\n" },
  { "erase/actor-first",
    ERASE,
    { 0, 0 },
    MAP GNAT "items: [" POTION "]\n",
    MAP "actors: []\nitems: [" POTION "]\n" },
};

static gboolean
perform (LwProject *project, const Case *c, GError **error)
{
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  int placed = lw_level_find_item (model, (LwCell){ 0, 0 });

  if (c->verb == PLACE)
    return lw_level_place_item (project, model, (int) model->items.len - 1, c->at, error);
  if (c->verb == MOVE)
    return lw_level_move_item (project, model, placed, c->at, error);
  if (c->verb == REMOVE)
    return lw_level_remove_item (project, model, placed, error);
  return lw_level_erase (project, model, &c->at, 1, error);
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (LwProject) project = sandbox_level (c->before);
  g_autoptr (GError) error = NULL;

  if (perform (project, c, &error))
    {
      g_assert_cmpstr (text_of (project, LEVEL), ==, c->after);
      lw_project_undo (project);
    }
  else
    g_assert_nonnull (strstr (error->message, c->after + 1));
  g_assert_cmpstr (text_of (project, LEVEL), ==, c->before);
  g_assert_null (lw_project_get_undo_label (project));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/items/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  return g_test_run ();
}
