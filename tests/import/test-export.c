/* What is exported for Tiled comes back the same, also after Tiled itself has saved it. */
#include "core/edit/lw-level-text.h"
#include "core/export/lw-export.h"
#include "core/format/lw-load.h"
#include "tests/import/importing.h"
#include "tests/scratch.h"

#define DEFINITIONS \
  "preset: wilds\nterrain: [{name: <b>&%s, token: 苔}, {name: Hound, token: h}]\nmonsters: [{name: \"'); DROP\", token: 竜}]\n"

static const char level[] = DEFINITIONS
    "map: |2\n   #苔#'+\n  h.~.o>\n  .....\ndark: |\n  ..xx\nplayer: {at: [1, 2]}\n"
    "items: [{item: potion, at: [2, 2]}]\n"
    "actors:\n- {id: a \"b\", monster: \"'); DROP\", at: [3, 1]}\n- {id: h, monster: Hound, at: [2, 1]}\n"
    "- {id: o, monster: Orc archer, at: [4, 1]}\n";

static LwModel *
load (const char *text)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  LwModel *model = lw_load_text ("level.yaml", text, problems);

  g_assert_nonnull (model);
  return model;
}

static void
assert_imports_as (const char *name, const LwModel *model)
{
  g_autoptr (GFile) file = g_file_new_build_filename (scratch_folder (), name, NULL);
  g_autoptr (LwImport) import = lw_import_open (file, NULL, NULL);
  g_autoptr (LwImportTable) table = importing_guess (import, DEFINITIONS);
  g_autoptr (LwModel) again = importing_load (table, 0);
  g_autoptr (GString) before = lw_level_text_write (model, NULL);
  g_autoptr (GString) after = lw_level_text_write (again, NULL);

  g_assert_cmpstr (import->preset, ==, "wilds");
  g_assert_cmpstr (after->str, ==, before->str);
}

static void
save (const LwModel *model, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (scratch_folder (), name, NULL);

  g_assert_true (lw_export_save_tiled (model, file, NULL));
}

static void
test_text (void)
{
  g_autoptr (LwModel) model = load (level);
  g_autofree char *whole = lw_export_text (model, TRUE);
  g_autofree char *bare = lw_export_text (model, FALSE);

  g_assert_cmpstr (whole, ==, " #苔#'+\nh.d竜o>\n.@+.. \n");
  g_assert_cmpstr (bare, ==, " #苔#'+\nh.~.o>\n..... \n");
}

static void
test_round_trip (void)
{
  g_autoptr (GString) text = g_string_new (DEFINITIONS "player: {at: [0, 0]}\nmap: |\n");
  g_autofree char *row = g_strnfill (600, '.');
  g_autoptr (LwModel) model = load (level);
  g_autoptr (LwModel) large = NULL;

  save (model, "a.tmj");
  assert_imports_as ("a.tmj", model);

  for (int y = 0; y < 600; y++)
    g_string_append_printf (text, "  %s#\n", row + y);
  large = load (text->str);
  save (large, "large.tmj");
  assert_imports_as ("large.tmj", large);
}

static void
test_through_tiled (void)
{
  static const char *const copies[][2] = { { "tmx", "copy.tmx" }, { "json", "copy.tmj" } };
  g_autofree char *tiled = g_find_program_in_path ("tiled");
  g_autoptr (LwModel) model = load (level);

  if (tiled == NULL)
    {
      g_test_skip ("Tiled is not installed");
      return;
    }
  save (model, "a b.tmj");
  for (guint i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *home = g_strconcat ("HOME=", scratch_folder (), NULL);
      const char *command[] = {
        tiled, "--export-map", copies[i][0], "a b.tmj", copies[i][1], NULL
      };
      const char *environment[] = { home, "QT_QPA_PLATFORM=offscreen", "LC_ALL=C.UTF-8", NULL };
      g_autofree char *path = g_build_filename (scratch_folder (), copies[i][1], NULL);
      g_autofree char *copy = NULL;
      int status;

      g_assert_true (g_spawn_sync (scratch_folder (), (char **) command, (char **) environment,
                                   G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, NULL, NULL, &status,
                                   NULL));
      g_assert_cmpint (status, ==, 0);
      g_assert_true (g_file_get_contents (path, &copy, NULL, NULL));
      g_assert_nonnull (strstr (copy, "a b.tiles.png"));
      assert_imports_as (copies[i][1], model);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/export/text", test_text);
  g_test_add_func ("/export/round-trip", test_round_trip);
  g_test_add_func ("/export/through-tiled", test_through_tiled);
  return g_test_run ();
}
