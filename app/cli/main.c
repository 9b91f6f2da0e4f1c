#include "config.h"

#include "app/cli/lw-cli.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

static const LwCommand commands[] = {
  { "check", N_ ("PATH"), N_ ("Report the problems of a project, level or monster file"),
    lw_cli_check },
  { "run", N_ ("LEVEL"), N_ ("Play a level’s script and print what everyone does"), lw_cli_run },
  { "explain", N_ ("LEVEL --turn N --actor ID"), N_ ("Say why an actor did what it did"),
    lw_cli_explain },
  { "diff", N_ ("A B"), N_ ("Find where two levels or stored runs first behave differently"),
    lw_cli_diff },
  { "field", N_ ("LEVEL --kind KIND"), N_ ("Print a field of the map at turn 0"), lw_cli_field },
  { "test", N_ ("PATH"), N_ ("Check the expectations of a level, or of every level under a folder"),
    lw_cli_test },
  { "generate", N_ ("[PATH]"), N_ ("Make a level from a preset, a project or a monster file"),
    lw_cli_generate },
  { "library", N_ ("list [PATH]"), N_ ("List the stored scenarios and traces"), lw_cli_library },
  { "schema", N_ ("[> FILE]"), N_ ("Print a JSON Schema of the YAML files, for other editors"),
    lw_cli_schema },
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

static void
print_usage (GPrintFunc print)
{
  g_autoptr (GString)
      text = g_string_new (_ ("Usage: lurkwright-cli COMMAND [OPTION…]\n\nCommands:\n"));

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %s %s\n      %s\n", commands[i].name, _ (commands[i].operands),
                            _ (commands[i].summary));
  g_string_append (text, _ ("\n“lurkwright-cli COMMAND --help” lists a command’s options.\n"));
  print (text->str);
}

static LwExit
dispatch (GStrv *arguments)
{
  const char *name = **arguments;

  if (name == NULL)
    {
      print_usage (print_problem);
      return LW_EXIT_USAGE;
    }
  if (g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, name))
    {
      print_usage (print_result);
      return LW_EXIT_FINE;
    }
  if (g_str_equal (name, "--version"))
    {
      g_print ("lurkwright-cli %s\n", PACKAGE_VERSION);
      return LW_EXIT_FINE;
    }

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      return commands[i].run (&commands[i], arguments);
  return lw_cli_misuse (_ ("unknown command “%s”"), name);
}

int
main (int argc, char **argv)
{
  g_auto (GStrv) arguments = g_strdupv (argv + 1);
  LwExit status;

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_prgname ("lurkwright-cli");
  g_set_print_handler (print_result);
  g_set_printerr_handler (print_problem);

  /* Only local files are read, and the other back ends would want a session bus. */
  g_setenv ("GIO_USE_VFS", "local", TRUE);

  status = dispatch (&arguments);
  if (fflush (stdout) != 0 || ferror (stdout))
    return lw_cli_fail (_ ("cannot write the output: %s"), g_strerror (errno));
  return status;
}
