/* What the commands of lurkwright-cli share. Results go to standard output, all else to standard
 * error. */
#pragma once

#include "core/edit/lw-project.h"
#include "core/store/lw-library.h"

#include <glib/gi18n.h>

typedef enum
{
  LW_EXIT_FINE,
  LW_EXIT_PROBLEM,
  LW_EXIT_USAGE,
} LwExit;

typedef struct _LwCommand LwCommand;

struct _LwCommand
{
  const char *name;
  const char *operands; /* untranslated, as is the summary */
  const char *summary;
  LwExit (*run) (const LwCommand *command, GStrv *arguments);
};

LwExit lw_cli_check (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_run (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_explain (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_diff (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_export (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_import (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_trace (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_field (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_test (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_sweep (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_shrink (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_generate (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_library (const LwCommand *command, GStrv *arguments);
LwExit lw_cli_schema (const LwCommand *command, GStrv *arguments);

/* lw-cli-options.c. Each prints its own complaint. */

/* Runs the one of @commands, which end with an empty one, that the first argument names. All their
 * names start with @prefix, which the argument lacks. */
LwExit lw_cli_dispatch (const LwCommand *commands, const char *prefix, GStrv *arguments);

/* Takes one out of a list of arguments. */
void lw_cli_drop_argument (char **argument);

/* clang-format off */
#define LW_CLI_LIBRARY_OPTION(path) \
  { "library", 0, 0, G_OPTION_ARG_FILENAME, (gpointer) (path), N_ ("Use this library"), N_ ("FILE") }
#define LW_CLI_JSON_OPTION(flag) \
  { "json", 0, 0, G_OPTION_ARG_NONE, (flag), N_ ("Print JSON Lines") }
/* clang-format on */

/* Takes the options out of @arguments, leaving the command's name and from @least to @most
 * operands. Text options use G_OPTION_ARG_FILENAME, which no locale can refuse. */
gboolean lw_cli_parse (const LwCommand *command, const GOptionEntry *options, GStrv *arguments,
                       guint least, guint most);

/* Leaves @number alone when @text is NULL. */
gboolean lw_cli_parse_number (const char *option, const char *text, gint64 least, gint64 most,
                              gint64 *number);

/* The index of @text among @choices, or -1. */
int lw_cli_parse_choice (const char *option, const char *text, const char *const *choices);

/* Whether @text is NULL or UTF-8. */
gboolean lw_cli_require_text (const char *text);

/* Print a message, and return the status that goes with it. */
LwExit lw_cli_misuse (const char *format, ...) G_GNUC_PRINTF (1, 2);
LwExit lw_cli_fail (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Of the commands that print a run and may store it. */
gboolean lw_cli_check_run_options (gboolean json, gboolean quiet, const char *save,
                                   const char *library);

/* Prints a note about the file at @path. */
void lw_cli_warn (const char *path, const char *note);

/* An LwLineFunc that prints. */
void lw_cli_print_line (const char *line, gpointer user_data);

/* lw-cli-print.c */

/* FALSE if the turn is damaged. */
gboolean lw_cli_print_turn (const LwTrace *trace, int number, gboolean json);
void lw_cli_print_ending (const LwTrace *trace, gboolean json);

/* lw-cli-files.c */

/* A file that has been loaded, or has failed to. */
typedef struct
{
  char *path; /* for messages */
  LwProject *project;
  LwModel *model;
} LwCliFile;

void lw_cli_file_clear (LwCliFile *file);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwCliFile, lw_cli_file_clear)

/* Opens the project of the file at @path, and loads nothing. FALSE after a complaint. */
gboolean lw_cli_open (LwCliFile *file, const char *path);

/* Prints the problems of the file at @path, but for those already in the set @said if that is not
 * NULL. FALSE if it has errors. */
gboolean lw_cli_load (LwCliFile *file, const char *path, GHashTable *said);

void lw_cli_print_problems (const LwCliFile *file, const LwDiagnostics *diagnostics,
                            GHashTable *said);

/* lw_cli_load() for a file that must be a level. */
gboolean lw_cli_load_level (LwCliFile *file, const char *path);

/* The files that @path stands for: itself, a project's file and levels, or all such under a
 * folder. NULL if there are none. */
GPtrArray *lw_cli_find_files (const char *path);

/* The actor with this id, or LW_NOBODY after a complaint. */
int lw_cli_find_actor (const LwCliFile *file, const char *id);

/* The project that @folder is in, or NULL. It need not exist yet. */
LwProject *lw_cli_open_enclosing_project (const char *folder);

/* Complains that the run of @file ended on turn @last, before @wanted. */
LwExit lw_cli_fail_early_end (const LwCliFile *file, int last, int wanted);

/* FALSE after a complaint, if there is a file at @path. */
gboolean lw_cli_require_new (const char *path);

/* Prints @text, or writes it to @path if that is not NULL. An existing file is never replaced. */
LwExit lw_cli_write_new (const char *path, const char *text);

/* The library that belongs to @project. */
char *lw_cli_library_path (const LwProject *project);

/* Says how saving to the library at @path went. Without an @entry, @error says why. */
LwExit lw_cli_report_save (const LwLibraryEntry *entry, const GError *error, const char *path,
                           gboolean quiet);

/* A stored run is given by its trace's number or its scenario's name. 0 if @run is a name. */
gint64 lw_cli_trace_number (const char *run);

/* The trace that @run stands for; a scenario stands for its latest. 0 on failure. */
gint64 lw_cli_find_trace (LwLibrary *library, const char *run, GError **error);

/* lw-cli-definitions.c */

/* Loads into @file what @path defines, or nothing but a preset if that is NULL. @preset, unless it
 * is NULL, replaces its choice. FALSE after a complaint. */
gboolean lw_cli_load_definitions (LwCliFile *file, const char *path, const char *preset);

/* The keys that lead a level in @folder to those definitions. Inside a project it finds them by
 * itself. */
char *lw_cli_write_sources (const LwCliFile *file, gboolean names_preset, GFile *folder);

/* lw-cli-trace.c */

/* Whether @path is a trace in JSON Lines, and not a level. */
gboolean lw_cli_is_trace (const char *path);

/* Prints what was passed over. */
LwTrace *lw_cli_read_trace (const char *path, GError **error);
