#include "tests/bench/stalls.h"

#include <time.h>

/* A poll function has no user data. */
static struct
{
  double wall_since, cpu_since;
  double wall, cpu;
} longest;

static double
read_clock (clockid_t clock)
{
  struct timespec now;

  clock_gettime (clock, &now);
  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

static int
timed_poll (GPollFD *fds, guint n_fds, int timeout)
{
  int result;

  longest.wall = MAX (longest.wall, read_clock (CLOCK_MONOTONIC) - longest.wall_since);
  longest.cpu = MAX (longest.cpu, read_clock (CLOCK_THREAD_CPUTIME_ID) - longest.cpu_since);
  result = g_poll (fds, n_fds, timeout);
  longest.wall_since = read_clock (CLOCK_MONOTONIC);
  longest.cpu_since = read_clock (CLOCK_THREAD_CPUTIME_ID);
  return result;
}

void
stalls_watch (void)
{
  g_main_context_set_poll_func (NULL, timed_poll);
}

Stall
stalls_take_longest (void)
{
  Stall stall = { longest.wall, longest.cpu };

  longest.wall = longest.cpu = 0;
  return stall;
}

void
loop_raise_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
loop_run_until (const gboolean *flag)
{
  while (!*flag)
    g_main_context_iteration (NULL, TRUE);
}

void
loop_run_for (guint msec)
{
  gboolean over = FALSE;

  g_timeout_add_once (msec, loop_raise_flag, &over);
  loop_run_until (&over);
}
