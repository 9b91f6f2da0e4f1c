/* Renames, annotates and deletes what is stored. */
#include "app/cli/lw-cli-library.h"
#include "core/store/lw-library-edit.h"

typedef gboolean (*SetFunc) (LwLibrary *library, gint64 trace, const char *text, GError **error);

static LwExit
conclude (const GError *error)
{
  return error == NULL ? LW_EXIT_FINE : lw_cli_fail ("%s", error->message);
}

/* For a command with no options of its own, whose first operand, if any, is a run. */
static LwExit
begin (LwCliStored *stored, const LwCommand *command, GStrv *arguments, guint n_operands)
{
  const GOptionEntry options[] = { LW_CLI_LIBRARY_OPTION (&stored->path), { NULL } };

  if (!lw_cli_parse (command, options, arguments, n_operands, n_operands))
    return LW_EXIT_USAGE;
  return lw_cli_stored_open (stored, LW_LIBRARY_WRITE, (*arguments)[1]) ? LW_EXIT_FINE
                                                                        : LW_EXIT_PROBLEM;
}

static LwExit
set_text (const LwCommand *command, GStrv *arguments, SetFunc set)
{
  g_auto (LwCliStored) stored = { 0 };
  g_autoptr (GError) error = NULL;
  LwExit status = begin (&stored, command, arguments, 2);

  if (status != LW_EXIT_FINE)
    return status;
  if (!lw_cli_require_text ((*arguments)[2]))
    return LW_EXIT_USAGE;
  set (stored.library, stored.trace, (*arguments)[2], &error);
  return conclude (error);
}

LwExit
lw_cli_library_rename (const LwCommand *command, GStrv *arguments)
{
  return set_text (command, arguments, lw_library_rename);
}

LwExit
lw_cli_library_note (const LwCommand *command, GStrv *arguments)
{
  return set_text (command, arguments, lw_library_set_notes);
}

LwExit
lw_cli_library_tag (const LwCommand *command, GStrv *arguments)
{
  g_auto (LwCliStored) stored = { 0 };
  gboolean remove = FALSE;
  const GOptionEntry options[] = {
    { "remove", 0, 0, G_OPTION_ARG_NONE, &remove, N_ ("Take these tags away") },
    LW_CLI_LIBRARY_OPTION (&stored.path),
    { NULL },
  };
  g_autofree char *tags = NULL;
  g_autoptr (GError) error = NULL;

  if (!lw_cli_parse (command, options, arguments, 2, G_MAXINT))
    return LW_EXIT_USAGE;

  tags = g_strjoinv (",", *arguments + 2);
  if (!lw_cli_require_text (tags))
    return LW_EXIT_USAGE;
  if (!lw_cli_stored_open (&stored, LW_LIBRARY_WRITE, (*arguments)[1]))
    return LW_EXIT_PROBLEM;
  lw_library_change_tags (stored.library, stored.trace, remove ? LW_TAGS_REMOVE : LW_TAGS_ADD, tags,
                          &error);
  return conclude (error);
}

LwExit
lw_cli_library_delete (const LwCommand *command, GStrv *arguments)
{
  g_auto (LwCliStored) stored = { 0 };
  g_autoptr (GError) error = NULL;
  LwExit status = begin (&stored, command, arguments, 1);

  if (status != LW_EXIT_FINE)
    return status;
  if (lw_cli_trace_number ((*arguments)[1]) != 0)
    lw_library_delete_trace (stored.library, stored.trace, &error);
  else
    lw_library_delete_scenario (stored.library, stored.trace, &error);
  if (error == NULL)
    g_printerr (_ ("Deleted. To undo this: lurkwright-cli library undelete %ld\n"),
                (long) stored.trace);
  return conclude (error);
}

LwExit
lw_cli_library_undelete (const LwCommand *command, GStrv *arguments)
{
  g_auto (LwCliStored) stored = { 0 };
  g_autoptr (GError) error = NULL;
  LwExit status = begin (&stored, command, arguments, 1);

  if (status != LW_EXIT_FINE)
    return status;
  lw_library_undelete (stored.library, stored.trace, &error);
  return conclude (error);
}

LwExit
lw_cli_library_purge (const LwCommand *command, GStrv *arguments)
{
  g_auto (LwCliStored) stored = { 0 };
  g_autoptr (GError) error = NULL;
  LwExit status = begin (&stored, command, arguments, 0);

  if (status != LW_EXIT_FINE)
    return status;
  lw_library_purge (stored.library, &error);
  return conclude (error);
}
