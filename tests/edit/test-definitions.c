#include "core/edit/lw-definition-edit.h"
#include "tests/edit/sandbox.h"

#define PROJECT_FILE "lurkwright.yaml"

#define DEFINITIONS(orc, pond)                                \
  "preset: reflex\r\n"                                        \
  "monsters:\r\n"                                             \
  "  - name: '" orc "' # the boss\r\n"                        \
  "    mind: wader\r\n"                                       \
  "terrain:\r\n"                                              \
  "  - {name: &p " pond ", token: p, reacts: {cold: *p}}\r\n" \
  "rule_sets:\r\n"                                            \
  "  - name: wader\r\n"                                       \
  "    rules: [{when: [terrain == " pond "], do: wait}]\r\n"

#define LEVEL_TEXT(actor)                                  \
  "map: '..p'\nplayer: {at: [0, 0]}\nactors:\n  - {" actor \
  "}\nexpect: [{actor: orc_1_0, survives: true}]\n"

static LwProject *
open_project (void)
{
  sandbox_write (PROJECT_FILE, DEFINITIONS ("Orc", "pond"));
  sandbox_write (LEVEL, LEVEL_TEXT ("monster: ORC, at: [1, 0]"));
  return sandbox_open (LEVEL);
}

static gboolean
rename_to (LwProject *project, LwKind kind, const char *from, const char *to, GError **error)
{
  g_autoptr (LwModel) model = model_of (project, LEVEL);

  return lw_definition_rename (project, model, kind, lw_model_find (model, kind, from), to, error);
}

static gboolean
copy_as (LwProject *project, LwKind kind, const char *from, const char *to)
{
  g_autoptr (LwModel) model = model_of (project, LEVEL);

  return lw_definition_copy (project, model, kind, lw_model_find (model, kind, from), to, NULL);
}

static gboolean delete (LwProject *project, LwKind kind, const char *name, GError **error)
{
  g_autoptr (LwModel) model = model_of (project, LEVEL);

  return lw_definition_delete (project, model, kind, lw_model_find (model, kind, name), error);
}

static void
test_rename (void)
{
  g_autoptr (LwProject) project = open_project ();
  g_autoptr (GError) error = NULL;

  g_assert_true (rename_to (project, LW_KIND_TERRAIN, "pond", "mere", NULL));
  g_assert_true (rename_to (project, LW_KIND_MONSTER, "Orc", " Uruk: chief ", NULL));
  g_assert_cmpstr (text_of (project, LEVEL), ==,
                   LEVEL_TEXT ("monster: \"Uruk: chief\", at: [1, 0], id: orc_1_0"));
  g_assert_cmpstr (text_of (project, PROJECT_FILE), ==, DEFINITIONS ("Uruk: chief", "mere"));

  lw_project_undo (project);
  g_assert_cmpstr (text_of (project, PROJECT_FILE), ==, DEFINITIONS ("Orc", "mere"));
  g_assert_cmpstr (text_of (project, LEVEL), ==, LEVEL_TEXT ("monster: ORC, at: [1, 0]"));

  g_assert_false (rename_to (project, LW_KIND_MONSTER, "Orc", "goblin", &error));
  assert_refused (&error, G_IO_ERROR_EXISTS, "goblin");
  g_assert_true (copy_as (project, LW_KIND_RULE_SET, "chaser", "chaser"));
  g_assert_false (rename_to (project, LW_KIND_RULE_SET, "chaser", "mine", &error));
  assert_refused (&error, G_IO_ERROR_BUSY, "preset");
}

static void
test_copy (void)
{
  g_autoptr (LwProject) project = open_project ();

  g_assert_true (copy_as (project, LW_KIND_RULE_SET, "off_view", "mine"));
  g_assert_cmpstr (
      text_of (project, PROJECT_FILE), ==,
      DEFINITIONS ("Orc",
                   "pond") "  - name: mine\r\n"
                           "    description: What little happens where the player cannot see.\r\n"
                           "    rules:\r\n"
                           "      - beeline\r\n"
                           "      - {when: [helper], do: heel}\r\n");
  g_assert_true (copy_as (project, LW_KIND_TERRAIN, "pond", "pool"));
  g_assert_nonnull (strstr (text_of (project, PROJECT_FILE),
                            "  - name: pool\r\n    reacts: {cold: pond}\r\n    glyph: p\r\n"));
}

static void
test_delete (void)
{
  g_autoptr (LwProject) project = open_project ();
  g_autoptr (GError) error = NULL;

  g_assert_false (delete (project, LW_KIND_MONSTER, "Orc", &error));
  assert_refused (&error, G_IO_ERROR_BUSY, LEVEL ":4");
  g_assert_false (delete (project, LW_KIND_TERRAIN, "pond", &error));
  assert_refused (&error, G_IO_ERROR_BUSY, PROJECT_FILE ":9, " LEVEL);

  /* The stock one is left, so nothing that uses the name is harmed. */
  g_assert_true (copy_as (project, LW_KIND_RULE_SET, "chaser", "chaser"));
  g_assert_true (delete (project, LW_KIND_RULE_SET, "chaser", NULL));
  g_assert_cmpstr (text_of (project, PROJECT_FILE), ==, DEFINITIONS ("Orc", "pond"));
}

static void
test_move (void)
{
  static const struct
  {
    const char *before;
    guint from, to;
    const char *after;
  } moves[] = {
    { "x: [a, {b: 1},  c]\n", 0, 2, "x: [{b: 1}, c,  a]\n" },
    { "x:\n  # on a\n  - a # too\n\n  - b: 1\n    c: 2\n  # on d\n  - d", 2, 0,
      "x:\n  # on d\n  - d\n\n  # on a\n  - a # too\n  - b: 1\n    c: 2" },
    { "x:\r\n- a\r\n# on b\r\n- b\r\ny: 1\r\n", 0, 1, "x:\r\n# on b\r\n- b\r\n- a\r\ny: 1\r\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++)
    {
      g_autoptr (LwProject) project = sandbox_level (moves[i].before);
      g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, LEVEL);

      lw_yaml_edit_move_item (edit, "x", moves[i].from, moves[i].to);
      g_assert_true (lw_yaml_edit_commit (edit, "Move", NULL));
      g_assert_cmpstr (text_of (project, LEVEL), ==, moves[i].after);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/definitions/rename", test_rename);
  g_test_add_func ("/definitions/copy", test_copy);
  g_test_add_func ("/definitions/delete", test_delete);
  g_test_add_func ("/definitions/move", test_move);
  return g_test_run ();
}
