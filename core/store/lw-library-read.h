/* What saving needs of reading; private to the store. */
#pragma once

#include "core/store/lw-sql.h"

/* The entry for @trace, read within the caller's transaction; NULL after a failure. */
LwLibraryEntry *lw_library_read_entry (LwLibrary *library, gint64 trace);
