#include "tests/bench/figures.h"

#include <stdlib.h>
#include <time.h>

double
figures_cpu_msec (void)
{
  struct timespec now;

  clock_gettime (CLOCK_PROCESS_CPUTIME_ID, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
compare (const void *a, const void *b)
{
  double one = *(const double *) a, other = *(const double *) b;

  return (one > other) - (one < other);
}

double
figures_median (double *samples, int n_samples)
{
  qsort (samples, n_samples, sizeof *samples, compare);
  return samples[n_samples / 2];
}

void
figures_print_heading (const char *title, const char *peer)
{
  g_print ("%-44s %11s %14s %11s\n", title, "Lurkwright", peer, "target");
}

void
figures_print (const char *name, const char *unit, double figure, double peer, double target)
{
  g_print ("  %-42s %8.1f %s %11.1f %s", name, figure, unit, peer, unit);
  if (target > 0)
    g_print (" %8.0f %s  %s", target, unit, figure <= target ? "met" : "MISSED");
  g_print ("\n");
}
