/* The library's tables and views, and the steps from each version of them to the next. */
#pragma once

#include "core/store/lw-sql.h"

/* “Lurk” */
#define LW_APPLICATION_ID 0x4c75726b

/* Begins a transaction, for lw_sql_finish() to end. Fails if the file is cut short or is of a
 * newer version, which it may have become since it was opened. Returns its version. */
int lw_library_begin (LwLibrary *library, LwLibraryMode mode);

gboolean lw_library_version_is_old (int version);

/* Brings the tables from @version, which is 0 for an empty file, up to date. */
void lw_library_migrate (LwLibrary *library, int version);
