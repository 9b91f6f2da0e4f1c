#include "core/edit/lw-locker.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>

#define DRAFT "draft"
#define LOCK "lock"

struct _LwLocker
{
  char *folder;
  char *draft;
  char *lock;
  int lock_fd; /* -1 while there is no folder */
  gint64 time;
};

static char *
get_root (void)
{
  return g_build_filename (g_get_user_state_dir (), "lurkwright", "drafts", NULL);
}

static LwLocker *
create (const char *name)
{
  g_autofree char *root = get_root ();
  LwLocker *locker = g_new0 (LwLocker, 1);

  locker->folder = g_build_filename (root, name, NULL);
  locker->draft = g_build_filename (locker->folder, DRAFT, NULL);
  locker->lock = g_build_filename (locker->folder, LOCK, NULL);
  locker->lock_fd = -1;
  return locker;
}

static gboolean
hold (LwLocker *locker, int flags)
{
  locker->lock_fd = g_open (locker->lock, O_RDWR | O_CLOEXEC | flags, S_IRUSR | S_IWUSR);
  return locker->lock_fd >= 0 && flock (locker->lock_fd, LOCK_EX | LOCK_NB) == 0;
}

static void
let_go (LwLocker *locker)
{
  if (locker->lock_fd >= 0)
    g_close (locker->lock_fd, NULL);
  locker->lock_fd = -1;
}

LwLocker *
lw_locker_new (void)
{
  g_autofree char *name = g_uuid_string_random ();

  return create (name);
}

void
lw_locker_free (LwLocker *locker)
{
  let_go (locker);
  g_free (locker->folder);
  g_free (locker->draft);
  g_free (locker->lock);
  g_free (locker);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  gint64 first = (*(LwLocker *const *) a)->time, second = (*(LwLocker *const *) b)->time;

  return (first < second) - (first > second);
}

GPtrArray *
lw_locker_claim_abandoned (void)
{
  GPtrArray *lockers = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_locker_free);
  g_autofree char *root = get_root ();
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autoptr (LwLocker) locker = create (name);
      GStatBuf status;

      /* A holder locks before it writes, so one that is just starting is never in the way. */
      if (g_stat (locker->draft, &status) == 0 && hold (locker, 0))
        {
          locker->time = status.st_mtime;
          g_ptr_array_add (lockers, g_steal_pointer (&locker));
        }
    }
  g_ptr_array_sort (lockers, compare_newest_first);
  return lockers;
}

gboolean
lw_locker_store (LwLocker *locker, LwRescue *rescue, GError **error)
{
  g_autoptr (GBytes) packed = lw_rescue_pack (rescue);

  if (!g_file_test (locker->lock, G_FILE_TEST_EXISTS))
    let_go (locker);
  if (locker->lock_fd < 0
      && (g_mkdir_with_parents (locker->folder, S_IRWXU) != 0 || !hold (locker, O_CREAT)))
    {
      int code = errno;

      let_go (locker);
      g_set_error (error, G_IO_ERROR, (int) g_io_error_from_errno (code), "%s: %s", locker->folder,
                   g_strerror (code));
      return FALSE;
    }
  return g_file_set_contents_full (
      locker->draft, g_bytes_get_data (packed, NULL), (gssize) g_bytes_get_size (packed),
      G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, S_IRUSR | S_IWUSR, error);
}

LwRescue *
lw_locker_read (LwLocker *locker, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (locker->draft);
  g_autoptr (GBytes) packed = g_file_load_bytes (file, NULL, NULL, error);

  return packed != NULL ? lw_rescue_unpack (packed, file, error) : NULL;
}

GDateTime *
lw_locker_get_time (const LwLocker *locker)
{
  return g_date_time_new_from_unix_local (locker->time);
}

void
lw_locker_set_aside (LwLocker *locker)
{
  g_unlink (locker->lock);
}

void
lw_locker_clear (LwLocker *locker)
{
  g_autoptr (GDir) dir = g_dir_open (locker->folder, 0, NULL);
  const char *name;

  /* A write that was cut short leaves a temporary file as well. */
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (locker->folder, name, NULL);

      g_unlink (path);
    }
  g_rmdir (locker->folder);
  let_go (locker);
}
