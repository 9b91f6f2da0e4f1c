/* An actor's id and marks, and a change of preset. */
#include "core/edit/lw-actor-edit.h"
#include "core/edit/lw-preset-edit.h"
#include "core/format/lw-presets.h"
#include "tests/edit/sandbox.h"

#define MAP "map: |\n  ......\nplayer: {at: [0, 0]}\n"
#define SCENE(id)                                              \
  MAP "actors:\n  - {id: " id ", monster: Gnat, at: [3, 0]}\n" \
      "  - {id: h, monster: Gnat, at: [4, 0]}\n"               \
      "script: [wait, {shoot: " id "}, {shoot: h}]\n"          \
      "expect:\n  - {actor: " id ", dies: true} # g\n"         \
      "  - {actor: h, reaches: " id "}\n  - {actor: h, avoids: " id "}\n"

static void
test_rename_actor (void)
{
  g_autoptr (LwProject) project = sandbox_level (SCENE ("g"));
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  GError *error = NULL;

  g_assert_false (lw_actor_rename (project, model, 1, "h", &error));
  assert_refused (&error, G_IO_ERROR_EXISTS, "taken");
  g_assert_false (lw_actor_rename (project, model, 1, "player", &error));
  assert_refused (&error, G_IO_ERROR_EXISTS, "taken");
  g_assert_false (lw_actor_rename (project, model, 1, "moss", &error));
  assert_refused (&error, G_IO_ERROR_EXISTS, "terrain");
  g_assert_false (lw_actor_rename (project, model, 1, " ", &error));
  assert_refused (&error, G_IO_ERROR_INVALID_ARGUMENT, "empty");

  g_assert_true (lw_actor_rename (project, model, 1, "a, b", NULL));
  g_assert_cmpstr (text_of (project, LEVEL), ==, SCENE ("\"a, b\""));
  lw_project_undo (project);
  g_assert_cmpstr (text_of (project, LEVEL), ==, SCENE ("g"));
}

static void
test_marks (void)
{
  static const struct
  {
    const char *before;
    LwMarkKind kind;
    int index;
    LwCell cell;
    const char *after;
  } cases[] = {
    { "", LW_MARK_WAYPOINT, -1, { 1, 0 }, ", waypoints: [[1, 0]]" },
    { ", waypoints: [[1,0]]", LW_MARK_WAYPOINT, -1, { 2, 0 }, ", waypoints: [[1,0], [2, 0]]" },
    { ", waypoints: [[1,0], [2,0]]",
      LW_MARK_WAYPOINT,
      1,
      { 5, 0 },
      ", waypoints: [[1,0], [5, 0]]" },
    { ", waypoints: [[1,0], [2,0]]", LW_MARK_WAYPOINT, 0, { -1, -1 }, ", waypoints: [[2,0]]" },
    { ", waypoints: [[1,0]]", LW_MARK_WAYPOINT, 0, { -1, -1 }, "" },
    { "", LW_MARK_AGGRAVATION, -1, { 1, 0 }, ", aggravated: [1, 0]" },
    { ", aggravated: [1, 0]", LW_MARK_AGGRAVATION, -1, { 2, 0 }, ", aggravated: [2, 0]" },
    { ", aggravated: [1, 0]", LW_MARK_AGGRAVATION, 0, { -1, -1 }, "" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *start = MAP "actors:\n  - {id: g, monster: Gnat, at: [3, 0]";
      g_autofree char *before = g_strconcat (start, cases[i].before, "}\n", NULL);
      g_autofree char *after = g_strconcat (start, cases[i].after, "}\n", NULL);
      g_autoptr (LwProject) project = sandbox_level (before);
      g_autoptr (LwModel) model = model_of (project, LEVEL);

      g_assert_true (lw_actor_set_mark (project, model, 1, cases[i].kind, cases[i].index,
                                        cases[i].cell, NULL));
      g_assert_cmpstr (text_of (project, LEVEL), ==, after);
    }
}

static void
test_preset_refused (void)
{
  g_autoptr (LwProject)
      project = sandbox_level ("preset: wilds\n" MAP "actors: [{monster: Guard, at: [3, 0]}]\n");
  GError *error = NULL;

  g_assert_null (lw_preset_change (project, LEVEL, "reflex", &error));
  assert_refused (&error, G_IO_ERROR_BUSY, "Guard");
  g_assert_null (lw_project_get_undo_label (project));
}

/* Whatever the two presets, a painted cell keeps its terrain, or the designer is told. */
static void
check_move (const char *from, const char *to, const LwTerrain *terrain)
{
  g_autofree char *text = g_strdup_printf ("preset: %s\nmap: |\n  %s\n", from, terrain->token);
  g_autoptr (LwProject) project = sandbox_level (text);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) swaps = lw_preset_change (project, LEVEL, to, &error);
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  const char *now = model->terrains.items[model->level.cells[0]].def.name;

  g_assert_cmpstr (model->preset, ==, swaps != NULL ? to : from);
  if (swaps == NULL || swaps[0] == NULL)
    g_assert_cmpstr (now, ==, terrain->def.name);
  else
    g_assert_true (g_str_has_prefix (swaps[0], terrain->def.name)
                   && g_str_has_suffix (swaps[0], now));
}

static void
test_preset_keeps_terrain (void)
{
  g_auto (GStrv) presets = lw_presets_list ();

  for (guint i = 0; presets[i] != NULL; i++)
    {
      g_autofree char *text = g_strdup_printf ("preset: %s\n", presets[i]);
      g_autoptr (LwProject) project = sandbox_level (text);
      g_autoptr (LwModel) model = model_of (project, LEVEL);

      for (guint j = LW_VOID + 1; j < model->terrains.len; j++)
        if (model->terrains.items[j].token != NULL)
          check_move (presets[i], presets[presets[i + 1] != NULL ? i + 1 : 0],
                      &model->terrains.items[j]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/level-setup/rename-actor", test_rename_actor);
  g_test_add_func ("/level-setup/marks", test_marks);
  g_test_add_func ("/level-setup/preset-refused", test_preset_refused);
  g_test_add_func ("/level-setup/preset-keeps-terrain", test_preset_keeps_terrain);
  return g_test_run ();
}
