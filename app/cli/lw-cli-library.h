/* What the commands under “lurkwright-cli library” share. */
#pragma once

#include "app/cli/lw-cli.h"
#include "core/store/lw-library.h"

/* A library, and one trace in it. */
typedef struct
{
  char *path; /* NULL for that of the project that we are in */
  LwLibrary *library;
  gint64 trace;
} LwCliStored;

void lw_cli_stored_clear (LwCliStored *stored);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwCliStored, lw_cli_stored_clear)

/* Opens a library that exists, and finds @run in it unless that is NULL. FALSE after a complaint.
 */
gboolean lw_cli_stored_open (LwCliStored *stored, LwLibraryMode mode, const char *run);

/* lw-cli-library-query.c */
LwExit lw_cli_library_list (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_library_find (const LwCommand *command, GStrv *arguments);

/* lw-cli-library-run.c */
LwExit lw_cli_library_show (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_library_replay (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_library_restore (const LwCommand *command, GStrv *arguments);

/* lw-cli-library-sweeps.c */
LwExit lw_cli_library_sweeps (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_library_sweep (const LwCommand *command, GStrv *arguments);

/* lw-cli-library-edit.c */
LwExit lw_cli_library_rename (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_library_note (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_library_tag (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_library_delete (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_library_undelete (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_library_purge (const LwCommand *command, GStrv *arguments);
