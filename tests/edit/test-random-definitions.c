/* Random adding, copying, renaming and deleting of monsters, in files of many styles. */
#include "tests/edit/sandbox.h"

#include "core/edit/lw-definition-edit.h"

#define THINGS "things.yaml"
#define N_EDITS 12

static const char *const styles[] = {
  "# keep 1\nmonsters: # keep 2\n  # a\n  - name: Gnat # b\n    token: g\n    hp: 3\n\n  - name: 'Moth'\n    token: m\n    hp: 4\n"
  "    unknown: |\n      text\n  -\n    hp: 5\n    token: w\n    Name: \"Wasp\"\nkeep: 3\n",
  "{keep: 1,\n monsters: [{name: Gnat, token: g, hp: 3}, {name: 'Moth', token: m, hp: 4,},\n  {\"name\": \"Wasp\", token: w, hp: 5}]}\n",
  "keep: &base {token: g, hp: 3}\nmonsters:\n- &gnat\n  <<: *base\n  name: &name Gnat\n- &moth {<<: *gnat, name: Moth, hp: &four 4}\n"
  "- <<: *moth\n  name: Wasp\n",
  "keep: 1\nkeep2: &cast\n  - {name: Gnat, token: g, hp: 3}\n  - {name: Moth, token: m, hp: 4}\nmonsters: *cast\n",
  "keep: 1\nmonsters:\n  name: Gnat\n  token: g\n  hp: 3\n",
};

static const char *const names[] = { "Bee", "gnat",   "Moth", "it's", "a: b, #c",
                                     "12",  "Éclair", "null", "",     "Goblin" };

static const char level[] = "map: |\n  .....\n# keep\nplayer: {at: [0, 0]}\nactors:\n"
                            "  - {monster: &m gnat, at: [1, 0]}\n  - {monster: *m, at: [2, 0]}\n"
                            "  - monster: 'Gnat'\n    at: [3, 0]\n";

/* The HP of each monster, by name. */
static GHashTable *
list_monsters (const LwModel *model)
{
  GHashTable *monsters = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < model->monsters.len; i++)
    g_hash_table_insert (monsters, (gpointer) model->monsters.items[i].def.name,
                         GINT_TO_POINTER (model->monsters.items[i].hp));
  return monsters;
}

static int
pick_own_monster (const LwModel *model, GRand *random)
{
  int index;

  do
    index = g_rand_int_range (random, 0, (int) model->monsters.len);
  while (!g_str_equal (model->monsters.items[index].def.origin.file, THINGS));
  return index;
}

static void
edit_once (LwProject *project, GRand *random)
{
  g_autoptr (LwModel) model = model_of (project, LEVEL);
  g_autoptr (LwModel) edited = NULL;
  g_autoptr (GHashTable) wanted = list_monsters (model);
  g_autoptr (GError) error = NULL;
  g_autofree char *before = g_strdup (text_of (project, THINGS));
  int index = pick_own_monster (model, random), placed = model->level.actors.items[1].monster;
  const LwMonster *monster = &model->monsters.items[index];
  const char *name = names[g_rand_int_range (random, 0, G_N_ELEMENTS (names))];
  const char *placed_name = model->monsters.items[placed].def.name;
  int holder = lw_model_find (model, LW_KIND_MONSTER, name);
  g_autofree char *free_name = lw_definition_free_name (model, LW_KIND_MONSTER, "New");
  g_autofree char *yaml = g_strdup_printf ("{name: %s, token: x, hp: 9}", free_name);
  gboolean must_fail = FALSE;

  switch (g_rand_int_range (random, 0, 4))
    {
    case 0:
      lw_definition_add (project, model, LW_KIND_MONSTER, yaml, &error);
      g_hash_table_insert (wanted, free_name, GINT_TO_POINTER (9));
      break;
    case 1:
      lw_definition_copy (project, model, LW_KIND_MONSTER, index, name, &error);
      g_hash_table_insert (wanted, (gpointer) name, GINT_TO_POINTER (monster->hp));
      must_fail = holder >= 0 || *name == '\0';
      break;
    case 2:
      lw_definition_rename (project, model, LW_KIND_MONSTER, index, name, &error);
      g_hash_table_remove (wanted, monster->def.name);
      g_hash_table_insert (wanted, (gpointer) name, GINT_TO_POINTER (monster->hp));
      placed_name = index == placed ? name : placed_name;
      must_fail = (holder >= 0 && holder != index) || *name == '\0';
      break;
    default:
      lw_definition_delete (project, model, LW_KIND_MONSTER, index, &error);
      g_hash_table_remove (wanted, monster->def.name);
      must_fail = index == placed
                  || (error != NULL && strstr (error->message, "its anchor") != NULL);
    }
  if (g_test_verbose ())
    g_printerr ("edit of %s, name %s:\n%s\n", monster->def.name, name, text_of (project, THINGS));
  if (must_fail)
    {
      g_assert_nonnull (error);
      g_assert_cmpstr (text_of (project, THINGS), ==, before);
      return;
    }

  g_assert_no_error (error);
  edited = model_of (project, LEVEL);
  g_assert_cmpuint (edited->monsters.len, ==, g_hash_table_size (wanted));
  for (guint i = 0; i < edited->monsters.len; i++)
    g_assert_cmpint (
        GPOINTER_TO_INT (g_hash_table_lookup (wanted, edited->monsters.items[i].def.name)), ==,
        edited->monsters.items[i].hp);
  for (guint i = 1; i < edited->level.actors.len; i++)
    g_assert_cmpstr (edited->monsters.items[edited->level.actors.items[i].monster].def.name, ==,
                     placed_name);
}

static void
test_style (gconstpointer style)
{
  for (guint seed = 0; seed < (g_test_thorough () ? 100 : 8); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autofree char *original = vary_encoding (style, seed);
      g_autoptr (LwProject) project = sandbox_level (level);

      sandbox_write (THINGS, original);
      for (int i = 0; i < N_EDITS; i++)
        edit_once (project, random);
      assert_kept_and_undone (project, THINGS, original);
      assert_kept_and_undone (project, LEVEL, level);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (styles); i++)
    {
      g_autofree char *path = g_strdup_printf ("/random-definitions/style-%u", i);

      g_test_add_data_func (path, styles[i], test_style);
    }
  return g_test_run ();
}
