/* Guesses among a project's own definitions, and choices that a project remembers. */
#include "core/export/lw-export.h"
#include "core/format/lw-load.h"
#include "tests/import/importing.h"

#define VAULT "name:<b>&%s\nD:.2g`^\nname:../../up\nD:.2\n"

static void
assert_drawn (const LwImportTable *table, const char *row)
{
  g_autoptr (LwModel) model = importing_load (table, 0);
  g_autofree char *text = lw_export_text (model, TRUE);

  g_assert_cmpstr (g_strchomp (text), ==, row);
}

static gboolean
read_rows (LwImportTable *table, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return lw_import_table_read (table, "t.yaml", bytes, error);
}

static void
test_own_definitions (void)
{
  g_autoptr (LwImport) import = importing_read ("v.txt", VAULT);
  g_autoptr (LwImportTable) bare = importing_guess (import, "preset: reflex");
  g_autoptr (LwImportTable) own = importing_guess (
      import,
      "preset: wilds\nterrain: [{name: Hot magma, token: M}]\n"
      "monsters: [{name: Eel, token: g, walks: false}, {name: Boss, unique: true}, {name: Imp, token: i}, {name: Gnome, token: g}]");
  g_autoptr (LwImportedLevel) level = lw_import_level (bare, import->maps->pdata[0]);

  assert_drawn (own, "@igM.");
  g_assert_cmpint (level->model->level.cells[3], ==, bare->definitions->settings.default_wall);
}

static void
test_saved_rows (void)
{
  g_autoptr (LwImport) import = importing_read ("v.txt", VAULT);
  g_autoptr (LwImportTable) table = importing_guess (import, "preset: wilds");
  g_autoptr (LwImportTable) again = importing_guess (import, "preset: wilds");
  g_autofree char *written = NULL;

  g_assert_true (read_rows (
      table,
      "\ufeffcrawl: [{from: ., terrain: wall}]\r\nAngband:\r\n- {From: 2, monster: KOBOLD}\r\n"
      "- {from: g, as: Player}\r\n- {from: '`', terrain: void}\r\n- {from: ^, item: potion}\r\n"
      "- {from: ., terrain: gone}\r\n- {from: unused, terrain: gone}",
      NULL));
  assert_drawn (table, ".k@ +");
  g_assert_cmpuint (table->notes->len, ==, 1);
  g_assert_cmpstr (table->notes->pdata[0], ==,
                   "Line 7 of t.yaml was passed over: “gone” is not defined.");

  written = lw_import_table_write (table);
  g_assert_true (read_rows (again, written, NULL));
  assert_drawn (again, ".k@ +");
}

static void
test_bad_rows (void)
{
  static const char *const texts[] = { "\nangband: [{from: g}]",
                                       "\nangband: [{from: g, as: terrain}]", "\nangband: [g]",
                                       "\n- {from: g, as: player}", "\nangband: ]" };
  g_autoptr (LwImport) import = importing_read ("v.txt", VAULT);
  g_autoptr (LwImportTable) table = importing_guess (import, "preset: wilds");

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_false (read_rows (table, texts[i], &error));
      g_assert_true (g_str_has_prefix (error->message, "Mend line 2 of t.yaml"));
    }
}

static const char *
text_of (LwProject *project, const char *file)
{
  GBytes *text = lw_project_get_text (project, file, NULL);

  return text != NULL ? g_bytes_get_data (text, NULL) : NULL;
}

/* Imports all maps, with the glyph 2 as @monster. */
static void
import_with (LwProject *project, const LwImport *import, const char *monster)
{
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel) model = lw_project_load (project, LW_PROJECT_FILE, problems);
  g_autoptr (LwImportTable) table = lw_import_table_new (import, model);
  g_autoptr (GError) error = NULL;

  g_assert_true (lw_import_table_recall (table, project, NULL));
  if (monster != NULL)
    table->meanings[2] = (LwMeaning){ LW_BECOMES_MONSTER,
                                      lw_model_find (model, LW_KIND_MONSTER, monster),
                                      LW_FIT_CHOSEN };
  g_free (lw_import_into_project (project, table, import->maps, &error));
  g_assert_no_error (error);
}

static void
test_remembered (void)
{
  g_autoptr (LwImport) import = importing_read ("v.txt", VAULT);
  g_autoptr (LwProject) project = lw_project_new ("wilds");

  import_with (project, import, NULL);
  g_assert_null (text_of (project, LW_IMPORT_TABLES_FILE));
  g_assert_nonnull (strstr (text_of (project, "levels/b-s.yaml"), "description: \"<b>&%s\""));

  import_with (project, import, "Hound");
  import_with (project, import, "Guard");
  g_assert_true (g_str_has_suffix (text_of (project, LW_IMPORT_TABLES_FILE),
                                   "\nangband:\n  - {from: \"2\", monster: Guard}\n"));
  import_with (project, import, NULL);
  g_assert_nonnull (strstr (text_of (project, "levels/up-4.yaml"), "Guard"));

  for (int i = 0; i < 4; i++)
    lw_project_undo (project);
  g_assert_false (lw_project_is_modified (project, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/table/own-definitions", test_own_definitions);
  g_test_add_func ("/table/saved-rows", test_saved_rows);
  g_test_add_func ("/table/bad-rows", test_bad_rows);
  g_test_add_func ("/table/remembered", test_remembered);
  return g_test_run ();
}
