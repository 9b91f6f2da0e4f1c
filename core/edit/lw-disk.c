#include "core/edit/lw-disk.h"

#include "core/base/lw-limits.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>

#define WRITE_BITS (S_IWUSR | S_IWGRP | S_IWOTH)
#define MOST_LINKS 40

typedef struct
{
  GFile *target;
  char *staged; /* the hidden file that is to take its place; NULL to delete it */
} Replacement;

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

GFile *
lw_disk_follow_links (GFile *file)
{
  GFile *target = g_object_ref (file);

  for (int i = 0; i < MOST_LINKS && g_file_is_native (target); i++)
    {
      g_autofree char *link = g_file_read_link (g_file_peek_path (target), NULL);
      g_autofree char *folder = g_path_get_dirname (g_file_peek_path (target));
      g_autofree char *real_folder = link != NULL ? realpath (folder, NULL) : NULL;
      g_autofree char *path = NULL;

      if (real_folder == NULL)
        break;
      path = g_canonicalize_filename (link, real_folder);
      g_object_unref (target);
      target = g_file_new_for_path (path);
    }
  return target;
}

char *
lw_disk_get_real_path (GFile *file)
{
  g_autoptr (GFile) target = lw_disk_follow_links (file);
  g_autofree char *known = g_file_get_path (target);
  g_autofree char *real = NULL;

  /* The last folders may be yet to be made. */
  while ((real = realpath (known, NULL)) == NULL && strrchr (known + 1, G_DIR_SEPARATOR) != NULL)
    *strrchr (known, G_DIR_SEPARATOR) = '\0';
  return g_build_filename (real != NULL ? real : known, g_file_peek_path (target) + strlen (known),
                           NULL);
}

static void
free_replacement (gpointer data)
{
  Replacement *replacement = data;

  if (replacement->staged != NULL)
    g_unlink (replacement->staged);
  g_free (replacement->staged);
  g_object_unref (replacement->target);
  g_free (replacement);
}

LwDiskBatch *
lw_disk_batch_new (void)
{
  return g_ptr_array_new_with_free_func (free_replacement);
}

static gboolean
blame (GFile *file, GError **error)
{
  g_autofree char *name = g_file_get_parse_name (file);

  g_prefix_error (error, _ ("Could not save “%s”: "), name);
  return FALSE;
}

/* Only root may give a file away, but anyone may keep its group if they belong to that. */
static gboolean
copy_permissions (const GStatBuf *status, const char *path, GError **error)
{
  if (chown (path, status->st_uid, status->st_gid) != 0
      && chown (path, (uid_t) -1, status->st_gid) != 0)
    g_debug ("The group of %s could not be kept", path);
  return check_call (g_chmod (path, status->st_mode & ALLPERMS), error);
}

/* g_file_set_contents_full() neither syncs a new file nor words its errors for people. */
static gboolean
write_new_file (const char *path, GBytes *text, int mode, GError **error)
{
  gsize left;
  const char *data = g_bytes_get_data (text, &left);
  int fd = g_open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
  gssize n_written = 0;
  gboolean done;

  if (!check_call (fd < 0, error))
    return FALSE;
  for (; left > 0 && (n_written = write (fd, data, left)) > 0; left -= n_written)
    data += n_written;
  done = check_call (left > 0 || g_fsync (fd) != 0, error);
  return g_close (fd, done ? error : NULL) && done;
}

/* g_file_replace() would write through a link in place, where a failure leaves half a file. */
static gboolean
stage (Replacement *replacement, const char *folder, GBytes *text, GFile *forerunner,
       GError **error)
{
  g_autofree char *name = g_uuid_string_random ();
  GStatBuf status;
  gboolean existed =
      g_stat (g_file_peek_path (forerunner != NULL ? forerunner : replacement->target), &status)
      == 0;

  replacement->staged = g_strconcat (folder, "/.lurkwright-", name, NULL);
  return check_call (g_mkdir_with_parents (folder, ACCESSPERMS), error)
         && write_new_file (replacement->staged, text, existed ? S_IRUSR | S_IWUSR : DEFFILEMODE,
                            error)
         && (!existed || copy_permissions (&status, replacement->staged, error));
}

gboolean
lw_disk_batch_add (LwDiskBatch *batch, GFile *file, GBytes *text, GFile *forerunner, GError **error)
{
  Replacement *replacement;
  g_autoptr (GFile) folder = NULL;

  if (!lw_disk_check_writable (file, error))
    return FALSE;
  replacement = g_new0 (Replacement, 1);
  replacement->target = text != NULL ? lw_disk_follow_links (file) : g_object_ref (file);
  g_ptr_array_add (batch, replacement);
  folder = g_file_get_parent (replacement->target);
  return (lw_disk_check_writable (folder != NULL ? folder : file, error)
          && (text == NULL
              || stage (replacement, g_file_peek_path (folder), text, forerunner, error)))
         || blame (file, error);
}

gboolean
lw_disk_batch_commit (LwDiskBatch *batch, GError **error)
{
  /* Deleting comes last, so that a renamed file is never in neither place. */
  for (int deleting = FALSE; deleting <= TRUE; deleting++)
    for (guint i = 0; i < batch->len; i++)
      {
        const Replacement *replacement = batch->pdata[i];
        const char *path = g_file_peek_path (replacement->target);
        int result;

        if (deleting != (replacement->staged == NULL))
          continue;
        result = deleting ? g_unlink (path) : g_rename (replacement->staged, path);
        if (!(deleting && errno == ENOENT) && !check_call (result, error))
          return blame (replacement->target, error);
      }
  return TRUE;
}

gboolean
lw_disk_write (GFile *file, GBytes *text, GError **error)
{
  g_autoptr (LwDiskBatch) batch = lw_disk_batch_new ();

  return lw_disk_batch_add (batch, file, text, NULL, error) && lw_disk_batch_commit (batch, error);
}
