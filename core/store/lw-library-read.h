/* What the store's files share of reading; private to the store. */
#pragma once

#include "core/store/lw-blob.h"
#include "core/store/lw-sql.h"

/* A compressed column, expanded. NULL if it is damaged. */
GBytes *lw_library_column_blob (LwBlobCodec *codec, sqlite3_stmt *row, int column);

/* The entry for @trace, read within the caller's transaction; NULL after a failure. */
LwLibraryEntry *lw_library_read_entry (LwLibrary *library, gint64 trace);

/* The id of the scenario that @trace belongs to. Fails if there is none, or either is deleted. */
gint64 lw_library_require_trace (LwLibrary *library, gint64 trace);

/* @text as a name is stored: without outer spaces, and composed. Fails unless it is UTF-8. */
char *lw_library_clean_text (LwLibrary *library, const char *text);

/* The same for a scenario's name, which fails if it is empty. */
char *lw_library_clean_name (LwLibrary *library, const char *name);

/* These work within the caller's transaction. */

/* Erases what was deleted too long ago to be brought back. */
void lw_library_erase_expired (LwLibrary *library);

/* The id of the row of `content` that holds @text, which is added if need be. */
gint64 lw_library_keep_content (LwLibrary *library, GBytes *text);

/* @sql takes @id, and gives a row for each file: project, level, name, body, seed and inputs. */
LwLibrarySources *lw_library_read_sources (LwLibrary *library, const char *sql, gint64 id);

/* The `inputs` of a revision whose trace was read from a file, and has no sources. */
#define LW_NO_INPUTS ""
