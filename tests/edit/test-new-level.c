/* Which definitions a new level gets, and which preset a file of monsters suggests. */
#include "core/format/lw-presets.h"
#include "core/generate/lw-generate.h"
#include "tests/edit/sandbox.h"

#define BRAWLERS "monsters:\n  - {name: Typo, hp: 2, movement: diagonal, experience_value: 3}\n"

static const LwRecipe recipe = { .width = 40, .height = 20, .seed = 7, .depth = 3 };

/* Makes a level while @open is in view, and checks that it loads to what was previewed. */
static LwModel *
create (LwProject *project, const char *open, const char *preset, gboolean is_blank)
{
  g_autoptr (LwModel) model = model_of (project, open);
  g_autoptr (LwModel) definitions = lw_level_load_definitions (project, model, preset, NULL);
  g_autoptr (LwModel) preview = is_blank ? lw_level_preview_blank (definitions, 9, 6)
                                         : lw_generate (definitions, &recipe, NULL);
  g_autofree char *file = is_blank ? lw_level_create (project, definitions, "New", 9, 6, NULL)
                                   : lw_level_create_generated (project, preview, "New");
  LwModel *made = model_of (project, file);
  gsize size = sizeof *made->level.cells * made->level.width * made->level.height;

  g_assert_cmpint (made->level.width, ==, preview->level.width);
  g_assert_cmpint (made->level.height, ==, preview->level.height);
  g_assert_cmpmem (made->level.cells, size, preview->level.cells, size);
  g_assert_cmpuint (made->level.actors.len, ==, preview->level.actors.len);
  g_assert_cmpuint (made->level.items.len, ==, preview->level.items.len);
  g_assert_true (lw_cell_equal (made->level.actors.items->at, preview->level.actors.items->at));

  g_assert_cmpstr (lw_project_undo (project), ==, file);
  g_assert_false (lw_project_is_modified (project, NULL));
  return made;
}

static void
test_every_preset (void)
{
  g_auto (GStrv) presets = lw_presets_list ();

  for (guint i = 0; i < 2 * g_strv_length (presets); i++)
    {
      g_autoptr (LwProject) project = lw_project_new (presets[i / 2]);
      g_autoptr (LwModel) made = create (project, "levels/first-level.yaml", NULL, i % 2 == 0);

      g_assert_cmpstr (made->preset, ==, presets[i / 2]);
    }
}

static void
test_private_definitions (void)
{
  g_autoptr (LwProject) project = sandbox_level (
      "preset: skirmish\nterrain: [{name: moss, token: m}]\nsettings: {default_floor: moss}\nmonsters: [{name: Secret, unique: true}]\nmap: |\n  mm\n");
  g_autoptr (LwModel) made = create (project, LEVEL, NULL, FALSE);

  g_assert_cmpstr (made->preset, !=, "skirmish");
  g_assert_cmpint (lw_model_find (made, LW_KIND_MONSTER, "Secret"), <, 0);
  g_assert_cmpint (lw_model_find (made, LW_KIND_MONSTER, "Gnat"), >=, 0);
}

static void
test_monster_file (gconstpointer project_text)
{
  g_autoptr (LwProject) project = NULL;
  g_autoptr (LwModel) made = NULL;

  if (project_text != NULL)
    sandbox_write ("lurkwright.yaml", project_text);
  sandbox_write ("my: foes.yaml", BRAWLERS);
  project = sandbox_open ("my: foes.yaml");
  made = create (project, "my: foes.yaml", "skirmish", FALSE);
  g_assert_cmpstr (made->preset, ==, "skirmish");
  g_assert_cmpint (lw_model_find (made, LW_KIND_MONSTER, "Typo"), >=, 0);
}

static void
test_lone_level (void)
{
  g_autoptr (LwProject) project = NULL;
  g_autoptr (LwModel) made = NULL;

  sandbox_write ("foes.yaml", "preset: reflex\n" BRAWLERS);
  sandbox_write ("lone.yaml", "preset: skirmish\ninclude: [foes.yaml]\nmap: |\n  ..\n");
  project = sandbox_open ("lone.yaml");
  made = create (project, "lone.yaml", NULL, FALSE);
  g_assert_cmpstr (made->preset, ==, "skirmish");
  g_assert_cmpint (lw_model_find (made, LW_KIND_MONSTER, "Typo"), >=, 0);
}

static void
test_broken_project (void)
{
  g_autoptr (LwProject) project = sandbox_level ("map: |\n  ..\n");
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  GError *error = NULL;

  lw_project_begin_typing (project);
  lw_project_splice (project, "lurkwright.yaml", 0, 0, "[");
  lw_project_end_step (project);
  g_assert_null (lw_level_load_definitions (project, model, NULL, &error));
  assert_refused (&error, G_IO_ERROR_INVALID_DATA, "lurkwright.yaml");
}

static void
test_suggestion (void)
{
  static const char *const cases[][2] = {
    { BRAWLERS, "skirmish" },
    { "Monsters: {name: Typo, ATTACK_RANGE: 2}\n", "skirmish" },
    { "monsters: [{name: Typo, hp: 2}]\n", NULL },
    { "preset: reflex\n" BRAWLERS, NULL },
    { "# nothing\n", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LwProject) project = NULL;
      g_autoptr (LwModel) model = NULL;
      g_autofree char *preset = NULL;

      sandbox_write ("foes.yaml", cases[i][0]);
      project = sandbox_open ("foes.yaml");
      model = model_of (project, "foes.yaml");
      preset = lw_presets_suggest (model);
      g_assert_cmpstr (preset, ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/new-level/every-preset", test_every_preset);
  g_test_add_func ("/new-level/private-definitions", test_private_definitions);
  g_test_add_data_func ("/new-level/monster-file/alone", NULL, test_monster_file);
  g_test_add_data_func ("/new-level/monster-file/included", "include: [\"my: foes.yaml\"]\n",
                        test_monster_file);
  g_test_add_data_func ("/new-level/monster-file/not-included", "seed: 2\n", test_monster_file);
  g_test_add_func ("/new-level/lone-level", test_lone_level);
  g_test_add_func ("/new-level/broken-project", test_broken_project);
  g_test_add_func ("/new-level/suggestion", test_suggestion);
  return g_test_run ();
}
