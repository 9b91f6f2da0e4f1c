/* One whole field, beside TCOD_dijkstra on the same map. */
#include "core/mind/lw-land.h"
#include "tests/bench/figures.h"
#include "tests/bench/peer.h"
#include "tests/bench/worlds.h"

#define N_SAMPLES 15
#define N_GOALS 8
#define CELLS_PER_SAMPLE 200000
#define TIMES_AS_FAST 6

/* The goal moves, or the processor would learn a small map by heart. */
static void
pick_goals (const LwGrid *grid, LwField *field, LwCell *goals)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int i = 0; i < N_GOALS;)
    {
      goals[i] = (LwCell){ g_rand_int_range (dice, 0, grid->width),
                           g_rand_int_range (dice, 0, grid->height) };
      i += lw_field_approach (field, goals[i]) != LW_UNREACHED;
    }
}

static void
compare (WorldStyle style, int width, int height)
{
  g_autoptr (LwModel) model = world_build ((WorldPlan){ style, width, height });
  g_autoptr (LwLand) land = lw_land_new (model, model->level.cells, TRUE);
  const LwLegs *legs = &lw_land_get_mobility (land, model->level.actors.items)->legs;
  g_autoptr (LwField) field = lw_field_new (land->grid);
  g_autoptr (Peer) peer = peer_new (land->grid, legs, FALSE);
  g_autofree char *name = g_strdup_printf ("%d×%d %s", width, height,
                                           style == WORLD_CAVE ? "cave" : "dungeon");
  int repeats = MAX (CELLS_PER_SAMPLE / (width * height), 1);
  double ours[N_SAMPLES], theirs[N_SAMPLES];
  LwCell goals[N_GOALS];

  lw_field_start (field, legs, model->level.actors.items->at);
  pick_goals (land->grid, field, goals);
  for (int sample = 0; sample < N_SAMPLES; sample++)
    {
      double start = figures_cpu_msec ();

      for (int i = 0; i < repeats; i++)
        {
          lw_field_start (field, legs, goals[(sample + i) % N_GOALS]);
          lw_field_finish (field);
        }
      ours[sample] = (figures_cpu_msec () - start) * 1000 / repeats;

      start = figures_cpu_msec ();
      for (int i = 0; i < repeats; i++)
        peer_compute (peer, goals[(sample + i) % N_GOALS]);
      theirs[sample] = (figures_cpu_msec () - start) * 1000 / repeats;
      peer_check (peer, field);
    }
  figures_print_speedup (name, "µs", figures_median (ours, N_SAMPLES),
                         figures_median (theirs, N_SAMPLES), TIMES_AS_FAST);
}

int
main (void)
{
  static const LwCell sizes[] = { { 80, 25 }, { 198, 66 }, { 512, 512 } };

  figures_print_heading ("One field, with equal distances", "libtcod");
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      compare (WORLD_DUNGEON, sizes[i].x, sizes[i].y);
      compare (WORLD_CAVE, sizes[i].x, sizes[i].y);
    }
  return 0;
}
