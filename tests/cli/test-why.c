/* `explain --cell`, and the reports of `export`. */
#include "tests/cli/command.h"

#include <glib/gstdio.h>

#define PIT                                                                             \
  "preset: wilds\nmap: |\n  ...\n  .:.\n  ...\n  ...\nplayer: {at: [1, 0], hp: 9000}\n" \
  "monsters: [{name: Wolf}]\n"                                                          \
  "actors: [{id: w, monster: Wolf, at: [1, 2]}, {id: z, monster: Wolf, at: [2, 3], status: [asleep]}]\n"

static void
test_cells (void)
{
  work_write ("a.yaml", PIT);
  assert_command ("explain a.yaml --turn 1 --actor w", 0, "its right hand chose 2,1", NULL);
  assert_command ("explain a.yaml --turn 1 --actor w --cell 1,1", 0,
                  "Why not 1,1? It could not: it cannot stand on the chasm at 1,1.\n", NULL);
  assert_command ("explain a.yaml --turn 1 --actor w --cell '1, 3'", 0, "costs 2 more", NULL);
  assert_command ("explain a.yaml --turn 1 --actor z --cell 1,3", 0,
                  "Why not 1,3? Made no decision: asleep.", NULL);
  assert_command ("explain a.yaml --turn 1 --actor player --cell 1,3", 0, "the script", NULL);
  for (int turn = 127; turn <= 129; turn++)
    {
      g_autofree char *line = g_strdup_printf ("explain a.yaml --turn %d --actor w --cell 2,2",
                                               turn);

      assert_command (line, 0, "fired, and took no step", NULL);
    }
}

static void
test_refusals (void)
{
  work_write ("a.yaml", PIT);
  assert_command ("explain a.yaml --turn 1 --actor w --cell 3,0", 1, NULL, "off the map");
  assert_command ("explain a.yaml --turn 1 --actor w --cell 3", 2, NULL, "--cell");
  assert_command ("explain a.yaml --turn 1 --actor w --cell=-1,0", 2, NULL, "--cell");
  assert_command ("explain a.yaml --turn 1 --actor w --cell 1,1 --json", 2, NULL, "--json");
  assert_command ("export a.yaml --turn 1", 2, NULL, "--format");
  assert_command ("export a.yaml --format report", 2, NULL, "--turn");
  assert_command ("export a.yaml --format report --turn 1 -o a.yaml", 1, NULL, "exists already");
  assert_command ("export a.yaml --format report --turn 1 -o no/b.yaml", 1, NULL, "b.yaml");
  work_write (
      "end.yaml",
      "preset: skirmish\nsettings: {stairs_lead_to: victory}\nmap: |\n  .>\nplayer: {at: [0, 0]}\nscript: [east]\n");
  assert_command ("export end.yaml --format report --turn 5", 1, NULL, "ends on turn 1");
}

/* Three floors, the second with a token that is no single code point, and definitions elsewhere. */
static void
test_report_stands_alone (void)
{
  g_autofree char *project = work_path ("game");
  g_autofree char *moved = work_path ("gone");
  g_autoptr (Result) before = NULL;
  g_autoptr (Result) after = NULL;

  g_mkdir (project, 0700);
  work_write ("game/lurkwright.yaml", "preset: skirmish\ninclude: [zoo.yaml]\nplayer: {hp: 300}\n");
  work_write ("game/zoo.yaml",
              "monsters:\n  - &moth {name: 'Moth: big', hp: 30}\n  - {<<: *moth, name: Bug}\n");
  work_write (
      "game/a.yaml",
      "map: |\n  .>\nplayer: {at: [0, 0], hp: 200}\nnext: b\nscript: [west, east, east, east, east]\n");
  work_write ("game/b.yaml",
              "legend: {é: floor}\nmap: |2\n   .é>\nplayer: {at: [1, 0]}\nnext: c\n");
  work_write ("game/c.yaml",
              "map: |\n  ......\nplayer: {at: [0, 0]}\n"
              "actors: [{id: b, monster: Bug, at: [4, 0]}, {monster: 'Moth: big', at: [5, 0]}]\n");
  before = command_run ("run game/a.yaml --turns 12 --seed 5");
  assert_command ("export game/a.yaml --format report --turn 12 --seed 5 -o report.yaml", 0, NULL,
                  NULL);
  g_assert_cmpint (g_rename (project, moved), ==, 0);

  after = command_run ("run report.yaml");
  g_assert_cmpstr (after->err, ==, "");
  g_assert_nonnull (strstr (after->out, "moth:_big_5_0 ["));
  g_assert_cmpstr (after->out, ==, before->out);
  assert_command ("export report.yaml --format report --turn 12", 0, "Moth: big", NULL);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/why/cells", test_cells);
  g_test_add_func ("/why/refusals", test_refusals);
  g_test_add_func ("/why/report-stands-alone", test_report_stands_alone);
  return g_test_run ();
}
