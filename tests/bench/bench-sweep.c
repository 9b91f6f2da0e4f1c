/* Sweeps of a level: their speed, what a second job gains, and their memory. */
#include "core/base/lw-limits.h"
#include "core/edit/lw-project.h"
#include "core/lab/lw-sweep.h"
#include "core/lab/lw-vary.h"
#include "tests/bench/figures.h"

#include <sys/resource.h>

#define N_RUNS 10000
#define N_TURNS 100
#define N_SAMPLES 3
#define TARGET_MSEC 5000
#define TARGET_SPEEDUP 1.7
#define TARGET_GROWTH 1.1

typedef struct
{
  double wall, cpu;
} Timing;

/* A player who cannot die keeps every run going to its last turn. */
static LwModel *
load_endless (const char *path)
{
  g_autoptr (GFile) location = g_file_new_for_path (path);
  g_autoptr (LwProject) project = lw_project_open (location, NULL);
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
  g_autoptr (LwModel)
      model = lw_project_load (project, lw_project_get_opened_file (project), problems);

  return lw_vary_parameter (model, "player/hp", LW_MAX_AMOUNT, NULL);
}

static Timing
sweep (LwModel *model, int n_runs, int jobs)
{
  gint64 start = g_get_monotonic_time ();
  double cpu = figures_cpu_msec ();
  g_autoptr (LwTotals) totals = lw_sweep (model, &(LwSweepPlan){ 1, n_runs, N_TURNS, jobs }, NULL);
  LwTurnSpread turns = lw_totals_turns (totals, LW_UNFINISHED);

  if (turns.runs != n_runs || turns.fewest != N_TURNS)
    g_error ("Some runs ended before turn %d", N_TURNS);
  return (Timing){ (double) (g_get_monotonic_time () - start) / 1e3, figures_cpu_msec () - cpu };
}

static double
peak_mib (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1024;
}

int
main (int argc, char **argv)
{
  g_autoptr (LwModel) model = argc == 2 ? load_endless (argv[1]) : NULL;
  double wall[2][N_SAMPLES], cpu[2][N_SAMPLES], after_few, one, two;

  g_assert_nonnull (model);
  sweep (model, N_RUNS / 10, 2);
  after_few = peak_mib ();
  for (int sample = 0; sample < N_SAMPLES; sample++)
    for (int jobs = 1; jobs <= 2; jobs++)
      {
        Timing timing = sweep (model, N_RUNS, jobs);

        wall[jobs - 1][sample] = timing.wall;
        cpu[jobs - 1][sample] = timing.cpu;
      }
  one = figures_median (wall[0], N_SAMPLES);
  two = figures_median (wall[1], N_SAMPLES);

  figures_print_heading ("10,000 runs of the bridge, on two jobs", "one job");
  figures_print ("time", "ms", two, one, TARGET_MSEC);
  figures_print_speedup ("gain from the second job", "ms", two, one, TARGET_SPEEDUP);
  figures_print ("processor time", "ms", figures_median (cpu[1], N_SAMPLES),
                 figures_median (cpu[0], N_SAMPLES), 0);
  figures_print_heading ("Peak memory", "1,000 runs");
  figures_print_growth ("10,000 runs", "MiB", peak_mib (), after_few, TARGET_GROWTH);
  g_print (
      "Every run lasted all of %d turns, with a player of %d hit points and every detector on.\n",
      N_TURNS, LW_MAX_AMOUNT);
  return 0;
}
