#include "core/edit/lw-disk.h"

#include "core/base/lw-limits.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define WRITE_BITS (S_IWUSR | S_IWGRP | S_IWOTH)

gboolean
lw_disk_fail (GError **error, GIOErrorEnum code, const char *message, GFile *file)
{
  g_autofree char *name = g_file_get_parse_name (file);
  g_autoptr (GString) text = g_string_new (message);

  g_string_replace (text, "%s", name, 1);
  g_set_error_literal (error, G_IO_ERROR, (int) code, text->str);
  return FALSE;
}

static gboolean
check_readable (GFile *file, GError **error)
{
  g_autoptr (GFileInfo) info = g_file_query_info (
      file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
      G_FILE_QUERY_INFO_NONE, NULL, error);
  g_autofree char *name = g_file_get_parse_name (file);

  if (info == NULL)
    return FALSE;
  if (g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return lw_disk_fail (error, G_IO_ERROR_NOT_REGULAR_FILE, _ ("“%s” is not a regular file"),
                         file);
  if (g_file_info_get_size (info) <= LW_MAX_FILE_BYTES)
    return TRUE;

  g_set_error (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
               _ ("“%s” is larger than the limit of %d MiB"), name, LW_MAX_FILE_MIB);
  return FALSE;
}

GBytes *
lw_disk_read (GFile *file, GError **error)
{
  char *contents;
  gsize size;

  if (!check_readable (file, error)
      || !g_file_load_contents (file, NULL, &contents, &size, NULL, error))
    return NULL;
  return g_bytes_new_with_free_func (contents, size, g_free, contents);
}

gboolean
lw_disk_check_writable (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);
  GStatBuf status;

  if (path == NULL)
    return lw_disk_fail (error, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("“%s” is not on a disk of this computer"), file);

  /* Root may write anything, so the mode counts as well. */
  if (g_stat (path, &status) == 0
      && ((status.st_mode & WRITE_BITS) == 0 || g_access (path, W_OK) != 0))
    return lw_disk_fail (error, G_IO_ERROR_READ_ONLY, _ ("“%s” is read-only"), file);
  return TRUE;
}

static gboolean
check_call (int result, GError **error)
{
  int code = errno;

  if (result != 0)
    g_set_error_literal (error, G_IO_ERROR, (int) g_io_error_from_errno (code), g_strerror (code));
  return result == 0;
}

/* g_file_replace() would write through a link in place, where a failure leaves half a file. */
static gboolean
replace (const char *link, GBytes *text, GError **error)
{
  g_autofree char *target = realpath (link, NULL);
  const char *path = target != NULL ? target : link;
  g_autofree char *folder = g_path_get_dirname (path);
  GStatBuf status;
  gboolean existed = g_stat (path, &status) == 0;
  int mode = existed ? (int) (status.st_mode & ALLPERMS) : DEFFILEMODE;

  return check_call (g_mkdir_with_parents (folder, ACCESSPERMS), error)
         && g_file_set_contents_full (
             path, g_bytes_get_data (text, NULL), (gssize) g_bytes_get_size (text),
             G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, mode, error)
         && (!existed || check_call (g_chmod (path, mode), error));
}

gboolean
lw_disk_write (GFile *file, GBytes *text, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  if (!lw_disk_check_writable (file, error))
    return FALSE;
  if (replace (g_file_peek_path (file), text, error))
    return TRUE;

  g_prefix_error (error, _ ("Could not save “%s”: "), name);
  return FALSE;
}
