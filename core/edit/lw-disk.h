/* Reading and writing one text file. Every error names the file. */
#pragma once

#include <gio/gio.h>

/* The contents of a regular file that is within the size limit, followed by a NUL. */
GBytes *lw_disk_read (GFile *file, GError **error);

/* Fails if @file exists and its permissions say that it is not to be changed. */
gboolean lw_disk_check_writable (GFile *file, GError **error);

/* Replaces or creates @file in one move, keeping its permissions and any link that leads to it. */
gboolean lw_disk_write (GFile *file, GBytes *text, GError **error);

/* Sets @error to @message, whose one %s is the name of @file, and returns FALSE. */
gboolean lw_disk_fail (GError **error, GIOErrorEnum code, const char *message, GFile *file);
