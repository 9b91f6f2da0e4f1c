#include "config.h"

#include "app/cli/lw-cli.h"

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

/* GLib leaves the "--" in place when an operand after it starts with a dash. */
static gboolean
parse_options (GOptionContext *context, GStrv *arguments, GError **error)
{
  if (!g_option_context_parse_strv (context, arguments, error))
    return FALSE;

  for (char **word = *arguments; *word != NULL; word++)
    if (g_str_equal (*word, "--"))
      {
        g_free (*word);
        memmove ((gpointer) word, (gpointer) (word + 1),
                 (g_strv_length (word + 1) + 1) * sizeof *word);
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

void
lw_cli_print_line (const char *line, gpointer user_data)
{
  g_print ("%s\n", line);
}
