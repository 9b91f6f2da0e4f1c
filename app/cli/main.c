#include "config.h"

#include "app/cli/lw-cli.h"
#include "app/common/lw-language.h"

#include <errno.h>
#include <stdio.h>

static const LwCommand commands[] = {
  { "check", N_ ("PATH"), N_ ("Report the problems of a project, level or monster file"),
    lw_cli_check },
  { "run", N_ ("LEVEL"), N_ ("Play a level’s script and print what everyone does"), lw_cli_run },
  { "trace", N_ ("FILE"), N_ ("Read, check and store a trace that a game wrote"), lw_cli_trace },
  { "explain", N_ ("LEVEL|TRACE --turn N --actor ID"), N_ ("Say why an actor did what it did"),
    lw_cli_explain },
  { "diff", N_ ("A B"),
    N_ ("Find where two levels, traces or stored runs first behave differently"), lw_cli_diff },
  { "import", N_ ("FILE -o DIR"), N_ ("Write a level for each map in another program’s file"),
    lw_cli_import },
  { "export", N_ ("PATH --format FORMAT"),
    N_ ("Write a level as text, for Tiled, as JSON for a game, or as a bug report"),
    lw_cli_export },
  { "field", N_ ("LEVEL --kind KIND"), N_ ("Print a field of the map at turn 0"), lw_cli_field },
  { "test", N_ ("PATH"), N_ ("Check the expectations of a level, or of every level under a folder"),
    lw_cli_test },
  { "sweep", N_ ("LEVEL | --merge FILE…"),
    N_ ("Play a level over many seeds, and report what happened"), lw_cli_sweep },
  { "shrink", N_ ("LEVEL --finding DETECTOR"),
    N_ ("Cut a finding down to a small level with a test that fails"), lw_cli_shrink },
  { "generate", N_ ("[PATH]"), N_ ("Make a level from a preset, a project or a monster file"),
    lw_cli_generate },
  { "library", N_ ("COMMAND"), N_ ("List, search, replay, restore and tidy the stored runs"),
    lw_cli_library },
  { "schema", N_ ("[> FILE]"), N_ ("Print a JSON Schema of the YAML files, for other editors"),
    lw_cli_schema },
  { NULL },
};

/* Names are UTF-8 in every locale; GLib's own printing would turn them into question marks. */
static void
print_result (const char *text)
{
  (void) fputs (text, stdout);
}

static void
print_problem (const char *text)
{
  (void) fputs (text, stderr);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = g_strdupv (argv + 1);
  LwExit status = LW_EXIT_FINE;

  lw_language_init ();
  g_set_prgname ("lurkwright-cli");
  g_set_print_handler (print_result);
  g_set_printerr_handler (print_problem);

  /* Only local files are read, and the other back ends would want a session bus. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  if (g_strcmp0 (*arguments, "--version") == 0)
    g_print ("lurkwright-cli %s\n", PACKAGE_VERSION);
  else
    status = lw_cli_dispatch (commands, "", &arguments);
  if (fflush (stdout) != 0 || ferror (stdout))
    return lw_cli_fail (_ ("cannot write the output: %s"), g_strerror (errno));
  return status;
}
