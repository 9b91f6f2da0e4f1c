#include "core/base/lw-limits.h"
#include "core/edit/lw-yaml-edit.h"
#include "core/format/lw-presets.h"
#include "tests/edit/sandbox.h"

#include <sys/stat.h>
#include <unistd.h>

static void
assert_levels (LwProject *project, const char *expected)
{
  g_auto (GStrv) levels = lw_project_list_levels (project);
  g_autofree char *joined = g_strjoinv (" ", levels);

  g_assert_cmpstr (joined, ==, expected);
}

static void
assert_cannot_open (const char *name, GIOErrorEnum code, const char *words)
{
  g_autoptr (GFile) file = sandbox_file (name);
  GError *error = NULL;

  g_assert_null (lw_project_open (file, &error));
  assert_refused (&error, code, words);
}

static void
test_open (void)
{
  g_autoptr (LwProject) lone = NULL;
  g_autoptr (LwProject) inner = NULL;

  sandbox_write ("lone.yaml", "map: [broken\n");
  lone = sandbox_open ("lone.yaml");
  g_assert_null (lw_project_get_project_file (lone));
  assert_levels (lone, "lone.yaml");

  sandbox_write ("lurkwright.yaml", "");
  sandbox_write ("game/lurkwright.yaml", "");
  sandbox_write ("game/data/beasts.yaml", "monsters: []\n");
  sandbox_write ("game/levels/b10.yaml", "");
  sandbox_write ("game/levels/B9.YML", "");
  sandbox_write ("game/levels/a/deep.yaml", "");
  sandbox_write ("game/levels/.#b10.yaml", "");
  sandbox_write ("game/levels/notes.txt", "");
  inner = sandbox_open ("game/data/beasts.yaml");
  g_assert_cmpstr (lw_project_get_opened_file (inner), ==, "data/beasts.yaml");
  g_assert_cmpstr (text_of (inner, "lurkwright.yaml"), ==, "");
  g_assert_cmpstr (text_of (inner, "../lone.yaml"), ==, "map: [broken\n");
  assert_levels (inner, "levels/a/deep.yaml levels/B9.YML levels/b10.yaml");
}

static void
test_unreadable (void)
{
  g_autofree char *pipe_path = sandbox_path ("pipe.yaml");
  g_autofree char *big_path = sandbox_path ("big.yaml");

  sandbox_write ("big.yaml", "");
  assert_cannot_open ("", G_IO_ERROR_NOT_FOUND, "lurkwright.yaml");
  assert_cannot_open ("gone.yaml", G_IO_ERROR_NOT_FOUND, "gone.yaml");
  g_assert_no_errno (mkfifo (pipe_path, 0600));
  assert_cannot_open ("pipe.yaml", G_IO_ERROR_NOT_REGULAR_FILE, "pipe.yaml");
  g_assert_no_errno (truncate (big_path, LW_MAX_FILE_BYTES));
  lw_project_free (sandbox_open ("big.yaml"));
  g_assert_no_errno (truncate (big_path, LW_MAX_FILE_BYTES + 1));
  assert_cannot_open ("big.yaml", G_IO_ERROR_MESSAGE_TOO_LARGE, "32 MiB");
}

static void
test_new (void)
{
  g_auto (GStrv) presets = lw_presets_list ();

  g_assert_nonnull (presets[0]);
  for (guint i = 0; presets[i] != NULL; i++)
    {
      g_autoptr (LwProject) project = lw_project_new (presets[i]);
      g_auto (GStrv) levels = lw_project_list_levels (project);
      g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
      g_autoptr (LwModel) model = lw_project_load (project, levels[0], diagnostics);

      g_assert_cmpuint (lw_diagnostics_get_length (diagnostics), ==, 0);
      g_assert_cmpstr (model->preset, ==, presets[i]);
      g_assert_cmpint (model->level.width, ==, LW_DEFAULT_LEVEL_WIDTH);
      g_assert_true (lw_cell_is_set (model->level.actors.items[LW_PLAYER].at));
      g_assert_true (lw_project_needs_folder (project));
      g_assert_false (lw_project_is_modified (project, NULL));
    }
}

static void
test_new_levels (void)
{
  static const char *const cases[][3] = {
    { "Room leash", "levels/room-leash.yaml", "Room leash" },
    { "../../etc/x", "levels/etc-x.yaml", "Etc x" },
    { "A", "levels/a-2.yaml", "A 2" },
    { " /.. ", "levels/level.yaml", "Level" },
    { "Überfall!", "levels/überfall.yaml", "Überfall" },
  };
  g_autoptr (LwProject)
      project = sandbox_level ("settings: {default_floor: moss}\nlegend: {m: moss}\nmap: |\n  m\n");
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  GError *error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *file = lw_level_create (project, model, cases[i][0], 3, 4, NULL);
      g_autofree char *title = lw_project_level_title (file);
      g_autoptr (LwModel) made = model_of (project, file);

      g_assert_cmpstr (file, ==, cases[i][1]);
      g_assert_cmpstr (title, ==, cases[i][2]);
      g_assert_cmpint (made->level.cells[4], ==, lw_model_find (made, LW_KIND_TERRAIN, "moss"));
      g_assert_cmpstr (lw_project_undo (project), ==, file);
      assert_levels (project, LEVEL);
    }
  g_assert_false (lw_project_is_modified (project, NULL));
  g_assert_null (lw_level_create (project, model, "Vast", LW_MAX_MAP_SIDE + 1, 3, &error));
  assert_refused (&error, G_IO_ERROR_INVALID_ARGUMENT, "2048");
}

static void
test_typing (void)
{
  g_autoptr (LwProject) project = sandbox_level ("ab");

  type_at (project, 1, 0, "x");
  type_at (project, 2, 0, "y");
  type_at (project, 2, 1, "");
  type_at (project, 0, 0, "<");
  g_assert_cmpstr (text_of (project, LEVEL), ==, "<axb");
  lw_project_undo (project);
  g_assert_cmpstr (text_of (project, LEVEL), ==, "axb");

  type_at (project, 2, 0, "z");
  g_assert_null (lw_project_get_redo_label (project));
  lw_project_undo (project);
  g_assert_cmpstr (text_of (project, LEVEL), ==, "axb");
  lw_project_undo (project);
  g_assert_cmpstr (text_of (project, LEVEL), ==, "ab");
  g_assert_null (lw_project_undo (project));
  g_assert_false (lw_project_is_modified (project, NULL));
}

static void
test_steps (void)
{
  g_autoptr (LwProject) project = sandbox_level ("ab");

  lw_project_begin_step (project, "Outer");
  type_at (project, 0, 1, "x");
  type_at (project, 2, 0, "y");
  lw_project_end_step (project);
  g_assert_cmpstr (lw_project_get_undo_label (project), ==, "Outer");
  g_assert_true (lw_project_is_modified (project, LEVEL));
  g_assert_false (lw_project_is_modified (project, "things.yaml"));
  lw_project_undo (project);

  /* A change that changes nothing does not cost the redo. */
  type_at (project, 0, 1, "a");
  g_assert_null (lw_project_get_undo_label (project));
  g_assert_cmpstr (lw_project_redo (project), ==, LEVEL);
  g_assert_cmpstr (text_of (project, LEVEL), ==, "xby");
}

static void
test_smallest_splice (void)
{
  static const char *const cases[][3] = {
    { "abc", "abc", "3-0+" }, { "aaa", "aaaa", "3-0+a" },     { "aéb", "aèb", "1-2+è" },
    { "é", "ũ", "0-2+ũ" },    { "a\r\nb", "a\nb", "1-2+\n" }, { "a\r", "a\r\n", "1-1+\r\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      LwSplice splice = lw_splice_between (cases[i][0], strlen (cases[i][0]), cases[i][1],
                                           strlen (cases[i][1]));
      g_autofree char *found = g_strdup_printf ("%zu-%zu+%s", splice.offset, splice.n_removed,
                                                splice.inserted);

      g_assert_cmpstr (found, ==, cases[i][2]);
      g_free (splice.inserted);
    }
}

static void
test_explicit_keys (void)
{
  static const char *const cases[][2] = {
    { "? own\nseed: 1\nmap: |\n  #", "? own\nmap: |\n  #\ndepth: 2" },
    { "? own\n: 1\n? seed\n: 1\nmap: x\n", "? own\n: 1\nmap: x\ndepth: 2\n" },
    { "? seed\n: 1\nmap: x\n", "map: x\ndepth: 2\n" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LwProject) project = sandbox_level (cases[i][0]);
      g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, LEVEL);

      lw_yaml_edit_set (edit, "depth", "2");
      lw_yaml_edit_remove_key (edit, "seed");
      g_assert_true (lw_yaml_edit_commit (edit, "Edit", NULL));
      g_assert_cmpstr (text_of (project, LEVEL), ==, cases[i][1]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/project/open", test_open);
  g_test_add_func ("/project/unreadable", test_unreadable);
  g_test_add_func ("/project/new", test_new);
  g_test_add_func ("/project/new-levels", test_new_levels);
  g_test_add_func ("/project/typing", test_typing);
  g_test_add_func ("/project/steps", test_steps);
  g_test_add_func ("/project/smallest-splice", test_smallest_splice);
  g_test_add_func ("/project/explicit-keys", test_explicit_keys);
  return g_test_run ();
}
