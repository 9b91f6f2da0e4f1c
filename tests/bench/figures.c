#include "tests/bench/figures.h"

#include <locale.h>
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
  (void) setlocale (LC_CTYPE, "");
  g_print ("%s%*s %11s %14s %11s\n", title, 44 - (int) g_utf8_strlen (title, -1), "", "Lurkwright",
           peer, "target");
}

/* printf pads by bytes, and names hold characters such as "×". */
static void
print_pair (const char *name, const char *unit, double figure, double peer)
{
  g_print ("  %s%*s %8.1f %s %11.1f %s", name, 42 - (int) g_utf8_strlen (name, -1), "", figure,
           unit, peer, unit);
}

static const char *
verdict (gboolean met)
{
  return met ? "met" : "MISSED";
}

void
figures_print (const char *name, const char *unit, double figure, double peer, double target)
{
  print_pair (name, unit, figure, peer);
  if (target > 0)
    g_print (" %8.0f %s  %s", target, unit, verdict (figure <= target));
  g_print ("\n");
}

void
figures_print_speedup (const char *name, const char *unit, double figure, double peer,
                       double target)
{
  print_pair (name, unit, figure, peer);
  g_print ("  %.1f times as fast", peer / figure);
  if (target > 0)
    g_print (", at least %g  %s", target, verdict (peer / figure >= target));
  g_print ("\n");
}

void
figures_print_growth (const char *name, const char *unit, double figure, double peer, double target)
{
  print_pair (name, unit, figure, peer);
  g_print ("  %.1f times as much, at most %g  %s\n", figure / peer, target,
           verdict (figure / peer <= target));
}
