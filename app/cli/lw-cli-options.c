#include "config.h"

#include "app/cli/lw-cli.h"
#include "core/base/lw-text.h"

static void complain (const char *format, va_list arguments) G_GNUC_PRINTF (1, 0);

static void
complain (const char *format, va_list arguments)
{
  g_autofree char *message = g_strdup_vprintf (format, arguments);

  g_printerr (_ ("lurkwright-cli: error: %s\n"), message);
}

LwExit
lw_cli_fail (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  complain (format, arguments);
  va_end (arguments);
  return LW_EXIT_PROBLEM;
}

LwExit
lw_cli_misuse (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  complain (format, arguments);
  va_end (arguments);
  g_printerr ("%s\n", _ ("Try “lurkwright-cli --help”."));
  return LW_EXIT_USAGE;
}

void
lw_cli_drop_argument (char **argument)
{
  g_free (*argument);
  memmove ((gpointer) argument, (gpointer) (argument + 1),
           (g_strv_length (argument + 1) + 1) * sizeof *argument);
}

static char *
format_usage (const LwCommand *commands, const char *prefix)
{
  GString *text = g_string_new (NULL);

  /* Translators: %s is nothing, or the name of a group of commands and a space. */
  g_string_printf (text, _ ("Usage: lurkwright-cli %sCOMMAND [OPTION…]\n\nCommands:\n"), prefix);
  for (const LwCommand *command = commands; command->name != NULL; command++)
    g_string_append_printf (text, "  %s %s\n      %s\n", command->name, _ (command->operands),
                            _ (command->summary));
  g_string_append_printf (
      text, _ ("\n“lurkwright-cli %sCOMMAND --help” lists a command’s options.\n"), prefix);
  return g_string_free (text, FALSE);
}

LwExit
lw_cli_dispatch (const LwCommand *commands, const char *prefix, GStrv *arguments)
{
  const char *name = **arguments;

  if (name == NULL || g_strv_contains ((const char *const[]){ "--help", "-h", "help", NULL }, name))
    {
      g_autofree char *usage = format_usage (commands, prefix);

      (name != NULL ? g_print : g_printerr) ("%s", usage);
      return name != NULL ? LW_EXIT_FINE : LW_EXIT_USAGE;
    }

  for (const LwCommand *command = commands; command->name != NULL; command++)
    if (g_str_equal (name, command->name + strlen (prefix)))
      return command->run (command, arguments);
  return lw_cli_misuse (_ ("unknown command “%s”"), name);
}

/* GLib leaves the "--" in place when an operand after it starts with a dash. */
static gboolean
parse_options (GOptionContext *context, GStrv *arguments, GError **error)
{
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;

  for (char **word = *arguments; *word != NULL; word++)
    if (g_str_equal (*word, "--"))
      {
        lw_cli_drop_argument (word);
        break;
      }
  return TRUE;
}

gboolean
lw_cli_parse (const LwCommand *command, const GOptionEntry *options, GStrv *arguments, guint least,
              guint most)
{
  g_autofree char *usage = g_strdup_printf ("%s %s", command->name, _ (command->operands));
  g_autoptr (GOptionContext) context = g_option_context_new (usage);
  g_autoptr (GError) error = NULL;

  g_option_context_set_summary (context, _ (command->summary));
  g_option_context_add_main_entries (context, options, GETTEXT_PACKAGE);
  if (!parse_options (context, arguments, &error))
    lw_cli_misuse ("%s", error->message);
  else if (g_strv_length (*arguments) <= least || g_strv_length (*arguments) > most + 1)
    lw_cli_misuse (_ ("expected “lurkwright-cli %s”"), usage);
  else
    return TRUE;
  return FALSE;
}

gboolean
lw_cli_parse_number (const char *option, const char *text, gint64 least, gint64 most,
                     gint64 *number)
{
  g_autoptr (GError) error = NULL;

  if (text == NULL || g_ascii_string_to_signed (text, 10, least, most, number, &error))
    return TRUE;
  lw_cli_misuse ("%s: %s", option, error->message);
  return FALSE;
}

gboolean
lw_cli_require_text (const char *text)
{
  if (text == NULL || g_utf8_validate (text, -1, NULL))
    return TRUE;
  lw_cli_misuse (_ ("names and other text must be in UTF-8"));
  return FALSE;
}

void
lw_cli_print_line (const char *line, gpointer user_data)
{
  g_print ("%s\n", line);
}

int
lw_cli_parse_choice (const char *option, const char *text, const char *const *choices)
{
  g_autofree char *list = g_strjoinv (", ", (char **) choices);
  int choice = lw_keyword_find (choices, text);

  if (choice < 0)
    lw_cli_misuse (_ ("%s must be one of: %s"), option, list);
  return choice;
}

gboolean
lw_cli_check_run_options (gboolean json, gboolean quiet, const char *save, const char *library)
{
  if (json && quiet)
    lw_cli_misuse (_ ("--json and --quiet cannot be used together"));
  else if (library != NULL && save == NULL)
    lw_cli_misuse (_ ("--library needs --save"));
  else if (save != NULL && (*save == '\0' || !g_utf8_validate (save, -1, NULL)))
    lw_cli_misuse (_ ("--save needs a name, in UTF-8"));
  else
    return TRUE;
  return FALSE;
}

/* Tools look for the word "warning", so it is not translated. */
void
lw_cli_warn (const char *path, const char *note)
{
  g_autofree char *printable = lw_text_make_printable (note);

  g_printerr ("%s: warning: %s\n", path, printable);
}
