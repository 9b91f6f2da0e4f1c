/* Opening a library, and refusing a file that is not fit to be one. */
#include "core/store/lw-library-schema.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define DEFAULT_WAIT_MS 10000
#define APPLICATION_ID_OFFSET 68

char *
lw_library_default_path (const char *project_folder)
{
  if (project_folder != NULL)
    return g_build_filename (project_folder, LW_LIBRARY_FILE, NULL);
  return g_build_filename (g_get_user_data_dir (), "lurkwright", LW_LIBRARY_FILE, NULL);
}

static void
fail_with_errno (LwLibrary *library, int number)
{
  lw_sql_fail (library, g_io_error_from_errno (number), _ ("The library “%s” cannot be opened: %s"),
               library->name, g_strerror (number));
}

static void
fail_as_foreign (LwLibrary *library)
{
  lw_sql_fail (library, G_IO_ERROR_INVALID_DATA, _ ("“%s” is not a Lurkwright library"),
               library->name);
}

static void
make_folder_for (LwLibrary *library, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  if (g_mkdir_with_parents (folder, 0777) != 0)
    fail_with_errno (library, errno);
}

/* Returns whether the file has anything in it. */
static gboolean
check_path (LwLibrary *library, const char *path, LwLibraryMode mode)
{
  GStatBuf status;
  int failure = g_stat (path, &status) != 0 ? errno : 0;

  /* In a stranger's project, the link could have a file made anywhere. */
  if (mode == LW_LIBRARY_WRITE && (failure != 0 || status.st_size == 0)
      && g_file_test (path, G_FILE_TEST_IS_SYMLINK))
    lw_sql_fail (library, G_IO_ERROR_INVALID_FILENAME,
                 _ ("“%s” is a link, and there is no library where it leads"), library->name);
  if (failure != 0)
    {
      if (failure != ENOENT)
        fail_with_errno (library, failure);
      else if (mode == LW_LIBRARY_WRITE)
        make_folder_for (library, path);
      else
        lw_sql_fail (library, G_IO_ERROR_NOT_FOUND, _ ("The library “%s” does not exist"),
                     library->name);
      return FALSE;
    }

  if (!S_ISREG (status.st_mode))
    fail_as_foreign (library);
  /* The system would let root write all the same. */
  if (mode == LW_LIBRARY_WRITE && (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) == 0)
    lw_sql_fail (library, G_IO_ERROR_READ_ONLY, _ ("The library “%s” is read-only"), library->name);
  return status.st_size > 0;
}

/* Even a query may recover or checkpoint a database, so this reads the bytes. It borrows SQLite's
 * descriptor, because closing another would drop every lock that this process has on the file. */
static void
check_application_id (LwLibrary *library)
{
  sqlite3_file *file = NULL;
  guint32 id = 0;

  if (library->failure != NULL)
    return;

  sqlite3_file_control (library->db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
  if (file->pMethods->xRead (file, &id, sizeof id, APPLICATION_ID_OFFSET) != SQLITE_OK
      || GUINT32_FROM_BE (id) != LW_APPLICATION_ID)
    fail_as_foreign (library);
}

static void
connect_to (LwLibrary *library, const char *path, int flags)
{
  if (library->failure == NULL)
    lw_sql_check (library, sqlite3_open_v2 (path, &library->db, flags | SQLITE_OPEN_NOMUTEX, NULL));
}

static void
configure (LwLibrary *library)
{
  lw_sql_script (
      library,
      "PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON; PRAGMA cell_size_check = ON");
}

/* Moves the connection to a temporary copy of its file. */
static void
switch_to_copy (LwLibrary *library)
{
  sqlite3 *original = g_steal_pointer (&library->db);
  sqlite3_backup *backup;

  connect_to (library, "", SQLITE_OPEN_READWRITE);
  backup = library->failure == NULL ? sqlite3_backup_init (library->db, "main", original, "main")
                                    : NULL;
  lw_sql_check (library, backup != NULL ? sqlite3_backup_step (backup, -1) : SQLITE_NOMEM);
  sqlite3_backup_finish (backup);
  sqlite3_close (original);
  configure (library);
}

static void
prepare_to_read (LwLibrary *library)
{
  int version = lw_library_begin (library, LW_LIBRARY_READ);

  if (lw_library_version_is_old (version))
    {
      switch_to_copy (library);
      lw_library_migrate (library, version);
    }
  lw_sql_script (library, "PRAGMA query_only = ON");
}

static void
prepare_to_write (LwLibrary *library)
{
  int version = lw_library_begin (library, LW_LIBRARY_WRITE);

  /* Writing into a damaged file can spread the damage to what could still be rescued. */
  if (!lw_sql_run (library, "SELECT quick_check = 'ok' FROM pragma_quick_check", NULL))
    lw_sql_check (library, SQLITE_CORRUPT);
  lw_library_migrate (library, version);
}

LwLibrary *
lw_library_open_waiting (const char *path, LwLibraryMode mode, int wait_ms, GError **error)
{
  g_autoptr (LwLibrary) library = g_new0 (LwLibrary, 1);
  /* SQLite gives a meaning of its own to relative names such as “:memory:” and “file:a”. */
  g_autofree char *plain_path = g_path_is_absolute (path) ? g_strdup (path)
                                                          : g_build_filename (".", path, NULL);
  gboolean has_content;

  library->name = g_filename_display_name (path);
  has_content = check_path (library, plain_path, mode);
  /* A reader too asks for the right to write, to roll back what a killed writer left half done. */
  connect_to (library, plain_path,
              SQLITE_OPEN_READWRITE | (mode == LW_LIBRARY_WRITE ? SQLITE_OPEN_CREATE : 0));
  if (has_content)
    check_application_id (library);
  if (library->failure == NULL)
    sqlite3_busy_timeout (library->db, wait_ms);
  configure (library);

  if (mode == LW_LIBRARY_WRITE)
    prepare_to_write (library);
  else
    prepare_to_read (library);
  return lw_sql_finish (library, error) ? g_steal_pointer (&library) : NULL;
}

LwLibrary *
lw_library_open (const char *path, LwLibraryMode mode, GError **error)
{
  return lw_library_open_waiting (path, mode, DEFAULT_WAIT_MS, error);
}

void
lw_library_close (LwLibrary *library)
{
  sqlite3_close (library->db);
  g_free (library->name);
  g_free (library);
}
