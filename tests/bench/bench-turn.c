/* Whole turns of a hunting crowd, beside libtcod computing only its fields; and how they scale. */
#include "core/sim/lw-world.h"
#include "tests/bench/figures.h"
#include "tests/bench/peer.h"
#include "tests/bench/worlds.h"

#include <malloc.h>
#include <sys/resource.h>

/* Few turns to a run, since a crowd soon walls the player in. */
#define N_TURNS 20
#define N_RUNS 15
#define TIMES_AS_FAST 5
#define RECORDING_FACTOR 2
#define SCALING_FACTOR 12
#define MEMORY_MB 200

typedef struct
{
  double usec;      /* of one turn */
  double megabytes; /* of one run */
} Cost;

static const WorldPlan standard = { WORLD_CAVE, 198, 66, 12, 8, 1000 };

static double
heap_megabytes (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return (double) (heap.uordblks + heap.hblkhd) / 1e6;
}

/* The player keeps moving, so that every field is new on every turn. */
static void
play_turn (LwRun *run)
{
  const LwWorld *world = lw_run_get_world (run);
  const LwActor *player = &world->actors.items[LW_PLAYER];

  for (int i = 0; i < LW_N_DIRECTIONS; i++)
    {
      LwInput input = { LW_INPUT_STEP, (world->turn / 3 * 3 + i) % LW_N_DIRECTIONS };

      if (lw_crowd_occupant (world->crowd,
                             lw_cell_add (player->at, lw_direction_steps[input.direction]))
              == LW_NOBODY
          && lw_run_play (run, &input, NULL))
        return;
    }
  lw_run_play (run, &(LwInput){ LW_INPUT_WAIT }, NULL);
}

/* A turn in which the player could not move needs no fields, and would flatter the figure. */
static Cost
measure_run (LwModel *model, LwRunFlags flags)
{
  double before = heap_megabytes ();
  g_autoptr (LwRun) run = lw_run_new (model, 1, flags);
  const LwActor *player = &lw_run_get_world (run)->actors.items[LW_PLAYER];
  double total = 0;
  int n_moves = 0;

  for (int turn = 0; turn < N_TURNS; turn++)
    {
      LwCell from = player->at;
      double start = figures_cpu_msec ();

      play_turn (run);
      if (!lw_cell_equal (from, player->at))
        {
          total += figures_cpu_msec () - start;
          n_moves++;
        }
    }
  if (n_moves < N_TURNS / 4)
    g_error ("the player moved on only %d turns", n_moves);
  return (Cost){ total * 1000 / n_moves, heap_megabytes () - before };
}

/* The two take turns, so that a busy machine slows both alike. */
static void
measure_pair (WorldPlan a, LwRunFlags a_flags, WorldPlan b, Cost *a_cost, Cost *b_cost)
{
  g_autoptr (LwModel) a_model = world_build (a);
  g_autoptr (LwModel) b_model = world_build (b);
  double a_times[N_RUNS], b_times[N_RUNS];

  for (int i = 0; i < N_RUNS; i++)
    {
      a_times[i] = (*a_cost = measure_run (a_model, a_flags)).usec;
      b_times[i] = (*b_cost = measure_run (b_model, 0)).usec;
    }
  a_cost->usec = figures_median (a_times, N_RUNS);
  b_cost->usec = figures_median (b_times, N_RUNS);
}

static double
measure_peer (LwLand *land, int n_ability_sets)
{
  const LwLevel *level = &land->model->level;
  double total = 0;

  for (int set = 0; set < n_ability_sets; set++)
    {
      const LwMobility *mobility = lw_land_get_mobility (land, &level->actors.items[1 + set]);
      g_autoptr (Peer) peer = peer_new (land->grid, &mobility->legs, TRUE);
      double start = figures_cpu_msec ();

      peer_compute (peer, level->actors.items->at);
      total += figures_cpu_msec () - start;
    }
  return total * 1000;
}

static void
compare_with_peer (const char *name, WorldPlan plan, double target)
{
  g_autoptr (LwModel) model = world_build (plan);
  g_autoptr (LwLand) land = lw_land_new (model, model->level.cells, TRUE);
  double ours[N_RUNS], theirs[N_RUNS];

  for (int i = 0; i < N_RUNS; i++)
    {
      ours[i] = measure_run (model, 0).usec;
      theirs[i] = measure_peer (land, plan.n_ability_sets);
    }
  figures_print_speedup (name, "µs", figures_median (ours, N_RUNS), figures_median (theirs, N_RUNS),
                         target);
}

static void
compare_growth (const char *name, WorldPlan large, WorldPlan small)
{
  g_autofree char *memory = g_strconcat (name, ", memory", NULL);
  Cost large_cost, small_cost;

  measure_pair (large, 0, small, &large_cost, &small_cost);
  figures_print_growth (name, "µs", large_cost.usec, small_cost.usec, SCALING_FACTOR);
  figures_print_growth (memory, "MB", large_cost.megabytes, small_cost.megabytes, SCALING_FACTOR);
}

int
main (void)
{
  const WorldPlan largest = { WORLD_CAVE, 512, 512, 12, 8, 10000 };
  const WorldPlan sparse = { WORLD_CAVE, 512, 512, 12, 8, 1000 };
  g_autoptr (LwModel) model = NULL;
  struct rusage usage;
  Cost recorded, plain;

  figures_print_heading ("A turn of 1,000 hunters on 198×66", "libtcod fields");
  compare_with_peer ("8 ability sets, 12 terrains", standard, TIMES_AS_FAST);
  compare_with_peer ("47 ability sets", (WorldPlan){ WORLD_CAVE, 198, 66, 12, 47, 1000 }, 0);
  compare_with_peer ("1,000 terrains", (WorldPlan){ WORLD_CAVE, 198, 66, 1000, 8, 1000 }, 0);
  compare_with_peer ("47 ability sets, 1,000 terrains",
                     (WorldPlan){ WORLD_CAVE, 198, 66, 1000, 47, 1000 }, 0);

  figures_print_heading ("How a turn grows", "before");
  measure_pair (standard, LW_RUN_RECORD, standard, &recorded, &plain);
  figures_print_growth ("with recording", "µs", recorded.usec, plain.usec, RECORDING_FACTOR);
  compare_growth ("10,000 monsters for 1,000", largest, sparse);
  compare_growth ("626×209 cells for 198×66", (WorldPlan){ WORLD_CAVE, 626, 209, 12, 8, 1000 },
                  standard);

  figures_print_heading ("10,000 monsters on 512×512", "of which the run");
  model = world_build ((WorldPlan){ WORLD_CAVE, 512, 512, 12, 47, 10000 });
  plain = measure_run (model, LW_RUN_RECORD);
  getrusage (RUSAGE_SELF, &usage);
  figures_print ("47 ability sets, recorded: peak resident", "MB", (double) usage.ru_maxrss / 1e3,
                 plain.megabytes, MEMORY_MB);
  return 0;
}
