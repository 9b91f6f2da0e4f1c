/* How soon the command line refuses hostile files, beside an empty one, and how its costs grow with
 * honest ones, beside a tenth of their size. */
#include "tests/bench/figures.h"
#include "tests/bench/inputs.h"

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define N_SAMPLES 5
#define REFUSAL_MSEC 1000
#define REFUSAL_MB 200
#define MOST_GROWTH 12

typedef struct
{
  double msec, megabytes;
} Cost;

/* With this GLib forks, so the child's peak of memory is its own. */
static void
keep_from_spawning (gpointer unused)
{
}

static void
write_file (const Input *input, int count)
{
  g_autoptr (GString) text = g_string_new (NULL);

  if (count > 0)
    input->write (text, count);
  g_assert_true (g_file_set_contents (input->file, text->str, (gssize) text->len, NULL));
}

/* An empty file may be taken or refused. */
static Cost
measure (const char *cli, const Input *input, int count, int wanted_status)
{
  g_autofree char *quoted = g_shell_quote (cli);
  g_autofree char *line = g_strjoin (" ", quoted, input->command, input->file, NULL);
  g_auto (GStrv) words = NULL;
  struct rusage usage;
  GPid child;
  int status;

  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  write_file (input, count);
  g_assert_true (g_spawn_async (NULL, words, NULL,
                                G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDOUT_TO_DEV_NULL
                                    | G_SPAWN_STDERR_TO_DEV_NULL,
                                keep_from_spawning, NULL, &child, NULL));
  g_assert_cmpint (wait4 (child, &status, 0, &usage), ==, child);
  g_assert_true (WIFEXITED (status) && (count == 0 || WEXITSTATUS (status) == wanted_status));
  g_remove ("out/a.yaml");
  g_remove (input->file);
  return (Cost){ (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3
                     + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3,
                 (double) usage.ru_maxrss * 1024 / 1e6 };
}

/* The two take turns, so that a slow spell of the machine falls on both. */
static void
compare (const char *cli, const Input *input, gboolean is_hostile)
{
  double ours[N_SAMPLES], theirs[N_SAMPLES];
  Cost cost, peer;

  for (int sample = 0; sample < N_SAMPLES; sample++)
    {
      peer = measure (cli, input, is_hostile ? 0 : input->count / 10, is_hostile);
      cost = measure (cli, input, input->count, is_hostile);
      ours[sample] = cost.msec;
      theirs[sample] = peer.msec;
    }
  cost.msec = figures_median (ours, N_SAMPLES);
  peer.msec = figures_median (theirs, N_SAMPLES);
  if (is_hostile)
    {
      figures_print (input->name, "ms", cost.msec, peer.msec, REFUSAL_MSEC);
      figures_print ("", "MB", cost.megabytes, peer.megabytes, REFUSAL_MB);
      return;
    }
  figures_print_growth (input->name, "ms", cost.msec, peer.msec, MOST_GROWTH);
  figures_print_growth ("", "MB", cost.megabytes, peer.megabytes, MOST_GROWTH);
}

int
main (int argc, char **argv)
{
  g_autofree char *cli = g_canonicalize_filename (argv[1], NULL);
  g_autofree char *folder = g_dir_make_tmp (NULL, NULL);

  g_assert_no_errno (g_chdir (folder));
  figures_print_heading ("Refusing a hostile file", "an empty one");
  for (const Input *input = hostile_inputs; input->name != NULL; input++)
    compare (cli, input, TRUE);
  figures_print_heading ("Reading a large file", "a tenth of it");
  for (const Input *input = honest_inputs; input->name != NULL; input++)
    compare (cli, input, FALSE);
  g_rmdir ("out");
  g_rmdir (folder);
  return 0;
}
