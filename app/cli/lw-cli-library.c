#include "app/cli/lw-cli-library.h"

static const LwCommand commands[] = {
  { "library list", N_ ("[PATH]"), N_ ("List the stored scenarios and traces"),
    lw_cli_library_list },
  { "library find", N_ ("[--monster NAME] [--rule NAME] [--outcome NAME]"),
    N_ ("Find decisions across all traces"), lw_cli_library_find },
  { "library show", N_ ("RUN"), N_ ("Print a trace, given its number or its scenario’s name"),
    lw_cli_library_show },
  { "library replay", N_ ("RUN"), N_ ("Play the stored files again, and compare with the trace"),
    lw_cli_library_replay },
  { "library restore", N_ ("RUN FOLDER"), N_ ("Write the stored files into a folder"),
    lw_cli_library_restore },
  { "library rename", N_ ("RUN NAME"), N_ ("Rename a scenario"), lw_cli_library_rename },
  { "library note", N_ ("RUN TEXT"), N_ ("Replace a scenario’s notes"), lw_cli_library_note },
  { "library tag", N_ ("RUN TAG…"), N_ ("Add tags to a scenario, or remove them"),
    lw_cli_library_tag },
  { "library delete", N_ ("RUN"), N_ ("Delete one trace by number, or a whole scenario by name"),
    lw_cli_library_delete },
  { "library undelete", N_ ("NUMBER"), N_ ("Bring back what “delete” gave this number for"),
    lw_cli_library_undelete },
  { "library sweeps", N_ ("[--library FILE]"), N_ ("List the stored sweeps"),
    lw_cli_library_sweeps },
  { "library sweep", N_ ("SWEEP"), N_ ("Print or delete a sweep, given its number or its name"),
    lw_cli_library_sweep },
  { "library purge", N_ ("[--library FILE]"), N_ ("Erase for good all that was deleted"),
    lw_cli_library_purge },
  { NULL },
};

void
lw_cli_stored_clear (LwCliStored *stored)
{
  g_clear_pointer (&stored->library, lw_library_close);
  g_clear_pointer (&stored->path, g_free);
}

gboolean
lw_cli_stored_open (LwCliStored *stored, LwLibraryMode mode, const char *run)
{
  g_autoptr (GError) error = NULL;

  if (stored->path == NULL)
    {
      g_autoptr (LwProject) project = lw_cli_open_enclosing_project (".");

      stored->path = lw_cli_library_path (project);
    }

  /* Opening a missing library to write would create it. */
  if (!g_file_test (stored->path, G_FILE_TEST_EXISTS))
    mode = LW_LIBRARY_READ;
  stored->library = lw_library_open (stored->path, mode, &error);
  if (stored->library != NULL && run != NULL)
    stored->trace = lw_cli_find_trace (stored->library, run, &error);
  if (error != NULL)
    lw_cli_fail ("%s", error->message);
  return error == NULL;
}

LwExit
lw_cli_library (const LwCommand *command, GStrv *arguments)
{
  lw_cli_drop_argument (*arguments);
  return lw_cli_dispatch (commands, "library ", arguments);
}
