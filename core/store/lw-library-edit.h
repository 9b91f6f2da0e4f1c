/* Changes to what is stored. Each is one transaction, and knows a scenario by any of its traces. */
#pragma once

#include "core/store/lw-library.h"

/* The first save after so long erases what was deleted. */
#define LW_LIBRARY_DAYS_TO_UNDELETE 7

/* Fails with G_IO_ERROR_EXISTS if another scenario has @name. */
gboolean lw_library_rename (LwLibrary *library, gint64 trace, const char *name, GError **error);
gboolean lw_library_set_notes (LwLibrary *library, gint64 trace, const char *notes, GError **error);

typedef enum
{
  LW_TAGS_REPLACE,
  LW_TAGS_ADD,
  LW_TAGS_REMOVE,
} LwTagChange;

/* @tags has commas between them. */
gboolean lw_library_change_tags (LwLibrary *library, gint64 trace, LwTagChange change,
                                 const char *tags, GError **error);

/* A scenario goes with its last trace. */
gboolean lw_library_delete_trace (LwLibrary *library, gint64 trace, GError **error);
gboolean lw_library_delete_scenario (LwLibrary *library, gint64 trace, GError **error);

/* Undoes either. If the scenario's name has been taken meanwhile, a number is added to it. */
gboolean lw_library_undelete (LwLibrary *library, gint64 trace, GError **error);

/* Erases all that is deleted, and gives its room back to the disk. */
gboolean lw_library_purge (LwLibrary *library, GError **error);
