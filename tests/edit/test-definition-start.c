/* A new definition follows the customs of the file that it goes into. */
#include "core/edit/lw-definition-edit.h"
#include "tests/edit/sandbox.h"

#define ENTRY(name) \
  "  - name: \"" name "\"\n    description: 'A note'\n    token: \"x\"\n    hp: 1\n    speed: 0.5\n"

static void
assert_added (const char *before, const char *added)
{
  for (guint seed = 0; seed < 8; seed += 2)
    {
      g_autofree char *whole = g_strconcat (before, added, NULL);
      g_autofree char *text = vary_encoding (before, seed);
      g_autofree char *wanted = vary_encoding (whole, seed);
      g_autoptr (LwProject) project = NULL;
      g_autoptr (LwModel) model = NULL;

      sandbox_write ("beasts.yaml", text);
      project = sandbox_open ("beasts.yaml");
      model = model_of (project, "beasts.yaml");
      g_assert_true (lw_definition_add (project, model, LW_KIND_MONSTER,
                                        "{name: Imp, hp: 5, armor: 2}", NULL));
      g_assert_cmpstr (text_of (project, "beasts.yaml"), ==, wanted);
    }
}

static void
test_customs (void)
{
  assert_added ("monsters:\n" ENTRY ("A") "    sight: 3\n\n" ENTRY ("B") "\n" ENTRY ("C"),
                "\n  - name: \"Imp\"\n    description: \"\"\n    token: \"I\"\n    hp: 5\n"
                "    speed: 1.0\n    armor: 2\n");
}

#define PAINTED(name, color) "  - name: " name "\n    color: " color "\n    speed: 2\n"

static void
test_spelling (void)
{
  assert_added ("monsters:\n" PAINTED ("A", "red") PAINTED ("B", "blue") PAINTED ("C", "red"),
                "  - name: Imp\n    color: white\n    speed: 1\n    hp: 5\n    armor: 2\n");
  assert_added ("monsters:\n" PAINTED ("A", "\"#102030\"") PAINTED ("B", "blue")
                    PAINTED ("C", "red"),
                "  - name: Imp\n    color: \"#deddda\"\n    speed: 1\n    hp: 5\n    armor: 2\n");
}

static void
test_no_customs (void)
{
  assert_added ("monsters:\n" ENTRY ("A") ENTRY ("B"), "  - name: Imp\n    hp: 5\n    armor: 2\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/definition-start/customs", test_customs);
  g_test_add_func ("/definition-start/spelling", test_spelling);
  g_test_add_func ("/definition-start/no-customs", test_no_customs);
  return g_test_run ();
}
