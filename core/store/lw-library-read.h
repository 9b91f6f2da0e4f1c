/* What the store's files share of reading; private to the store. */
#pragma once

#include "core/store/lw-sql.h"

/* The entry for @trace, read within the caller's transaction; NULL after a failure. */
LwLibraryEntry *lw_library_read_entry (LwLibrary *library, gint64 trace);

/* The id of the scenario that @trace belongs to. Fails if there is none, or either is deleted. */
gint64 lw_library_require_trace (LwLibrary *library, gint64 trace);

/* @name as it is stored: without outer spaces, and composed. Fails unless it is text. */
char *lw_library_clean_name (LwLibrary *library, const char *name);

/* Erases what was deleted at or before the time @until, within the caller's transaction. */
void lw_library_erase_deleted (LwLibrary *library, gint64 until);
