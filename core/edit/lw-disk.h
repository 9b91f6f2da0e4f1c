/* Reading and writing text files. Every error names the file. */
#pragma once

#include <gio/gio.h>

/* The contents of a regular file that is within the size limit, followed by a NUL. */
GBytes *lw_disk_read (GFile *file, GError **error);

/* Fails if @file exists and its permissions say that it is not to be changed. */
gboolean lw_disk_check_writable (GFile *file, GError **error);

/* Replaces or creates @file in one move, keeping its permissions and any link that leads to it. */
gboolean lw_disk_write (GFile *file, GBytes *text, GError **error);

/* Where @file leads if it is a link, whether or not anything is there; else @file itself. */
GFile *lw_disk_follow_links (GFile *file);

/* The path that writing to @file would reach, with no link anywhere in it. */
char *lw_disk_get_real_path (GFile *file);

/* Several such writes. Each text goes into a hidden file first, so that a full disk or a read-only
 * folder is met before any file has changed. */
typedef GPtrArray LwDiskBatch;

LwDiskBatch *lw_disk_batch_new (void);

/* A NULL @text deletes @file. It gets the permissions of @forerunner, or if that is NULL keeps its
 * own. */
gboolean lw_disk_batch_add (LwDiskBatch *batch, GFile *file, GBytes *text, GFile *forerunner,
                            GError **error);
gboolean lw_disk_batch_commit (LwDiskBatch *batch, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwDiskBatch, g_ptr_array_unref)

/* Sets @error to @message, whose one %s is the name of @file, and returns FALSE. */
gboolean lw_disk_fail (GError **error, GIOErrorEnum code, const char *message, GFile *file);
