/* The SQLite library of scenarios and their traces. Every error names the library's file. */
#pragma once

#include "core/trace/lw-trace.h"

#include <gio/gio.h>

#define LW_LIBRARY_FILE "library.sqlite"

/* One connection, for one thread at a time. Other processes may use the same file. */
typedef struct _LwLibrary LwLibrary;

typedef enum
{
  LW_LIBRARY_READ,  /* the file must exist (else G_IO_ERROR_NOT_FOUND) and is left as it is */
  LW_LIBRARY_WRITE, /* the file, and its folder, are created if need be */
} LwLibraryMode;

/* One stored trace, with the scenario revision that it is a run of. */
typedef struct
{
  gint64 trace;
  char *scenario;
  int revision;
  char *level; /* the level's file, relative to its project */
  char *preset;
  gint64 seed;
  int turns;
  gint64 decisions;
  LwEnding ending;
  GDateTime *saved;
  gint64 scenario_id; /* which a rename leaves alone */
  char *notes;
  GStrv tags;           /* sorted */
  gboolean has_sources; /* if not, it was read from the file `level`, and cannot be played again */
} LwLibraryEntry;

/* Beside the project file in @project_folder, or in the user's data folder when that is NULL. */
char *lw_library_default_path (const char *project_folder);

LwLibrary *lw_library_open (const char *path, LwLibraryMode mode, GError **error);
void lw_library_close (LwLibrary *library);

/* lw_library_open(), but giving up on another program's lock after @wait_ms, not ten seconds. */
LwLibrary *lw_library_open_waiting (const char *path, LwLibraryMode mode, int wait_ms,
                                    GError **error);

/* Stores the texts of @model, @inputs and @trace in one transaction. A @name that is taken gets a
 * new revision, unless texts, seed and inputs equal those of its latest. Returns the new entry.
 * @model and @inputs are NULL for a trace that was read from a file. */
LwLibraryEntry *lw_library_save (LwLibrary *library, const char *name, const LwModel *model,
                                 const LwInputs *inputs, LwTrace *trace, GCancellable *cancellable,
                                 GError **error);

/* Every stored trace, newest first, as an array of LwLibraryEntry that frees them. */
GPtrArray *lw_library_list (LwLibrary *library, GError **error);

/* Whether each word of @text is in the name, notes, tags, level or preset, in any letter case. */
gboolean lw_library_entry_matches (const LwLibraryEntry *entry, const char *text);

/* Leaves only the newest trace of each scenario in what lw_library_list() gave, if that can be
 * played again. */
void lw_library_keep_latest (GPtrArray *entries);

/* The trace as it was recorded; the engine is not run. */
LwTrace *lw_library_load_trace (LwLibrary *library, gint64 trace, GError **error);

/* The number of the newest trace of the scenario called @name. 0, with G_IO_ERROR_NOT_FOUND, if
 * there is none. */
gint64 lw_library_find_latest (LwLibrary *library, const char *name, GError **error);

/* All that a trace was run from. */
typedef struct
{
  char *project_file; /* NULL for a lone file */
  char *level;
  GHashTable *texts; /* name → GBytes */
  gint64 seed;
  char *inputs; /* a YAML list, as in a level's `script` */
} LwLibrarySources;

/* Fails with G_IO_ERROR_NOT_SUPPORTED for a trace that has none. */
LwLibrarySources *lw_library_load_sources (LwLibrary *library, gint64 trace, GError **error);

/* An LwReadFunc over the texts of an LwLibrarySources. */
GBytes *lw_library_sources_read (const char *name, gpointer sources, GError **error);

void lw_library_sources_free (LwLibrarySources *sources);
void lw_library_entry_free (LwLibraryEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwLibrary, lw_library_close)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwLibraryEntry, lw_library_entry_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwLibrarySources, lw_library_sources_free)
