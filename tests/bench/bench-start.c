/* From exec to the first frame, and the memory in use. Usage: bench-start PROBE PEER EDITOR PROJECT
 */
#include "tests/bench/figures.h"

#include <stdlib.h>

#define N_RUNS 7

typedef struct
{
  double wall[N_RUNS], cpu[N_RUNS], memory[N_RUNS];
} Runs;

static void
start_once (char **command, char **environment, Runs *runs, int run)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  gint64 start = g_get_monotonic_time ();
  char *rest;
  int status;

  if (!g_spawn_sync (NULL, command, environment, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL,
                     &status, &error)
      || !g_spawn_check_wait_status (status, &error))
    g_error ("%s: %s", command[0], error->message);
  if (*output == '\0')
    g_error ("%s drew no frame", command[0]);
  runs->wall[run] = (g_ascii_strtod (output, &rest) - (double) start) / 1e3;
  runs->cpu[run] = g_ascii_strtod (rest, &rest);
  runs->memory[run] = g_ascii_strtod (rest, NULL) / 1e6;
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) environment = NULL;
  Runs editor, peer;

  g_return_val_if_fail (argc == 5, EXIT_FAILURE);

  environment = g_environ_setenv (g_get_environ (), "LD_PRELOAD", argv[1], TRUE);
  for (int run = 0; run < N_RUNS; run++)
    {
      start_once ((char *[]){ argv[2], NULL }, environment, &peer, run);
      start_once (argv + 3, environment, &editor, run);
    }
  figures_print_heading ("Opening an example (medians)", "empty window");
  figures_print ("exec to first frame", "ms", figures_median (editor.wall, N_RUNS),
                 figures_median (peer.wall, N_RUNS), 300);
  figures_print ("processor time by then", "ms", figures_median (editor.cpu, N_RUNS),
                 figures_median (peer.cpu, N_RUNS), 0);
  figures_print ("resident memory", "MB", figures_median (editor.memory, N_RUNS),
                 figures_median (peer.memory, N_RUNS), 80);
  return EXIT_SUCCESS;
}
