/* How the preset, the project, its includes and a level make one model. */
#include "tests/format/texts.h"

#define LEVEL "preset: reflex\nmap: |\n  ....\n"

static const LwMonster *
monster (const LwModel *model, const char *name)
{
  g_assert_cmpint (lw_model_find (model, LW_KIND_MONSTER, name), >=, 0);
  return &model->monsters.items[lw_model_find (model, LW_KIND_MONSTER, name)];
}

static void
assert_cells (const LwModel *model, const char *names)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (int i = 0; i < model->level.width * model->level.height; i++)
    g_string_append_printf (found, "%s%s", i > 0 ? " " : "",
                            model->terrains.items[model->level.cells[i]].def.name);
  g_assert_cmpstr (found->str, ==, names);
}

static void
test_order (void)
{
  g_autoptr (LwModel) model = texts_load_well (
      LEVEL
      "settings: {passes: 5}\nmonsters: [{name: A, hp: 4}]\n"
      "== lurkwright.yaml\ninclude: [one.yaml, ../game/two.yaml]\nsettings: {passes: 3, shot_range: 4}\nmonsters: [{name: A, armor: 1}, {name: B}, {name: C}, {name: goblin}]\n"
      "== one.yaml\nmonsters: [{name: B, hp: 2}, {name: C, hp: 2}]\n== ../game/two.yaml\nmonsters: [{name: c, hp: 3}]\n");

  g_assert_cmpint (model->settings.passes, ==, 5);
  g_assert_cmpint (model->settings.shot_range, ==, 4);
  g_assert_cmpint (model->settings.stealth_range, ==, 3);
  g_assert_cmpint (monster (model, "A")->hp, ==, 4);
  g_assert_cmpint (monster (model, "A")->armor, ==, 0);
  g_assert_cmpint (monster (model, "B")->hp, ==, 2);
  g_assert_cmpint (monster (model, "C")->hp, ==, 3);
  g_assert_cmpint (monster (model, "Goblin")->hp, ==, 1);
}

static void
test_references_resolve_last (void)
{
  g_autoptr (LwModel) model = texts_load_well (
      LEVEL
      "rule_sets: [{name: Later, rules: [flee]}]\n== lurkwright.yaml\nmonsters: [{name: A, mind: later}]\n");

  g_assert_cmpint (monster (model, "A")->mind, ==,
                   lw_model_find (model, LW_KIND_RULE_SET, "Later"));
}

static void
test_shared_include (void)
{
  g_autoptr (LwModel) model = texts_load_well (
      LEVEL
      "include: [a.yaml, b.yaml]\n== a.yaml\ninclude: c.yaml\n== b.yaml\ninclude: c.yaml\nmonsters: [{name: A, hp: 2}]\n== c.yaml\nmonsters: [{name: A, hp: 3}]\n");

  g_assert_cmpint (monster (model, "A")->hp, ==, 2);
}

static void
test_tokens (void)
{
  g_autoptr (LwModel) model = texts_load_well (
      "preset: reflex\nterrain: [{name: tar, token: '~'}, {name: ice, token: i}, {name: ivy, token: I}]\n"
      "monsters: [{name: Eel, token: '~'}, {name: Ray, token: '~'}]\nlegend: {w: WATER, '.': door}\nmap: |\n  ~wiI\n  . #\n");

  assert_cells (model, "tar water ice ivy door void wall void");
  g_assert_cmpstr (monster (model, "Eel")->token, ==, monster (model, "Ray")->token);
}

static void
test_wide_tokens (void)
{
  g_autoptr (LwModel) model = texts_load_well (
      "preset: reflex\nlegend: {水: water, 🚪: door, 👩🏽‍🌾: room, ☁️: passage, é: wall}\nmap: |\n  水🚪👩🏽‍🌾☁️e\u0301\n");

  assert_cells (model, "water door room passage wall");
}

static void
test_anchors (void)
{
  g_autoptr (LwModel) model = texts_load_well (
      "preset: reflex\nmonsters:\n- &a {name: A, hp: &n 5, armor: 1}\n- &b {name: B, hp: 6, magic: *n}\n- &c {hp: 7, <<: *a, name: C}\n- {<<: [*b, *c], name: D}\n");

  g_assert_cmpint (monster (model, "C")->hp, ==, 7);
  g_assert_cmpint (monster (model, "D")->hp, ==, 6);
  g_assert_cmpint (monster (model, "D")->armor, ==, 1);
  g_assert_cmpint (monster (model, "D")->magic, ==, 5);
}

static void
test_hit_points (void)
{
  g_autoptr (LwModel) model = texts_load_well (
      LEVEL
      "player: {at: [0, 0], hp: 7}\nactors: [{monster: A, at: [1, 0]}, {monster: A, at: [2, 0], hp: 2}, {monster: A, at: [3, 0], hp: 9}]\n"
      "== lurkwright.yaml\nplayer: {hp: 30}\nmonsters: [{name: A, hp: 5}]\n");
  static const int wanted[][2] = { { 7, 30 }, { 5, 5 }, { 2, 5 }, { 9, 9 } };

  for (gsize i = 0; i < G_N_ELEMENTS (wanted); i++)
    {
      g_assert_cmpint (model->level.actors.items[i].hp, ==, wanted[i][0]);
      g_assert_cmpint (model->level.actors.items[i].max_hp, ==, wanted[i][1]);
    }
}

static void
test_ids (void)
{
  g_autoptr (LwModel) model = texts_load_well (
      LEVEL
      "actors: [{monster: bat, at: [0, 0], id: a}, {monster: bat, at: [1, 0], id: A}, {monster: marsh snake, at: [2, 0]}]\n");

  g_assert_cmpint (lw_model_find_actor (model, "A"), ==, 2);
  g_assert_cmpint (lw_model_find_actor (model, "marsh_snake_2_0"), ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/merging/order", test_order);
  g_test_add_func ("/merging/references-resolve-last", test_references_resolve_last);
  g_test_add_func ("/merging/shared-include", test_shared_include);
  g_test_add_func ("/merging/tokens", test_tokens);
  g_test_add_func ("/merging/wide-tokens", test_wide_tokens);
  g_test_add_func ("/merging/anchors", test_anchors);
  g_test_add_func ("/merging/hit-points", test_hit_points);
  g_test_add_func ("/merging/ids", test_ids);
  return g_test_run ();
}
