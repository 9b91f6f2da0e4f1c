#include "ui/state/lw-watcher.h"

#include "core/edit/lw-disk.h"

/* A checkout, or a save by renaming, is many events. They count once it has been quiet this long.
 */
#define QUIET_MSEC 200

struct _LwWatcher
{
  GObject parent_instance;
  LwDocument *document;
  GHashTable *files;    /* the GFile of each that matters */
  GHashTable *monitors; /* by folder, since a file that is replaced would lose its monitor */
  GStrv conflicts;      /* as of the last check */
  guint timer;
};

G_DEFINE_FINAL_TYPE (LwWatcher, lw_watcher, G_TYPE_OBJECT)

static guint reloaded_signal;
static guint conflict_signal;

static void
on_event (LwWatcher *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (lw_project_is_yaml_name (name) || g_hash_table_contains (self->files, file)
      || g_hash_table_contains (self->monitors, file)
      || g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY)
    lw_watcher_check_soon (self);
}

static void
drop_monitor (gpointer monitor)
{
  g_file_monitor_cancel (monitor);
  g_object_unref (monitor);
}

static void
watch_folder (LwWatcher *self, GFile *folder)
{
  GFileMonitor *monitor;

  if (g_hash_table_contains (self->monitors, folder))
    return;
  monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (monitor == NULL)
    return;
  g_signal_connect_object (monitor, "changed", G_CALLBACK (on_event), self, G_CONNECT_SWAPPED);
  g_hash_table_insert (self->monitors, g_object_ref (folder), monitor);
}

static void
watch_file (LwWatcher *self, GFile *file)
{
  g_autoptr (GFile) folder = NULL;
  g_autoptr (GFile) target = NULL;

  if (!g_hash_table_add (self->files, g_object_ref (file)))
    return;
  folder = g_file_get_parent (file);
  target = lw_disk_follow_links (file);
  if (folder != NULL)
    watch_folder (self, folder);
  watch_file (self, target);
}

static void
watch_names (LwWatcher *self, GFile *folder, const char *const *names)
{
  for (; *names != NULL; names++)
    {
      g_autoptr (GFile) file = g_file_resolve_relative_path (folder, *names);

      watch_file (self, file);
    }
}

static void
watch_project (LwWatcher *self)
{
  LwProject *project = lw_document_get_project (self->document);
  GFile *folder = lw_project_get_folder (project);
  g_auto (GStrv) known = NULL;
  g_autoptr (GFile) levels = NULL;

  if (lw_project_needs_folder (project))
    return;
  known = lw_project_list_known_files (project);
  levels = g_file_get_child (folder, LW_LEVELS_FOLDER);
  watch_folder (self, levels);
  watch_names (self, folder, (const char *const *) known);
  watch_names (self, folder, lw_document_get_levels (self->document));
}

static gboolean
has_new_name (GStrv names, GStrv old_names)
{
  for (; *names != NULL; names++)
    if (!g_strv_contains ((const char *const *) old_names, *names))
      return TRUE;
  return FALSE;
}

static void
check (gpointer user_data)
{
  LwWatcher *self = user_data;
  LwProject *project = lw_document_get_project (self->document);
  g_auto (GStrv) old_conflicts = self->conflicts;
  g_auto (GStrv) reloaded = NULL;
  g_auto (GStrv) levels = NULL;
  gboolean was_modified = lw_project_is_modified (project, NULL);

  self->timer = 0;
  /* Folders and links may have been replaced. Watching before reading leaves no gap. */
  g_hash_table_remove_all (self->files);
  g_hash_table_remove_all (self->monitors);
  watch_project (self);
  reloaded = lw_project_reload (project, &self->conflicts);
  levels = lw_project_list_levels (project);

  /* An error may be that of a missing file, which is now there. */
  if (reloaded[0] != NULL || lw_document_is_stale (self->document)
      || was_modified != lw_project_is_modified (project, NULL)
      || !g_strv_equal ((const char *const *) levels, lw_document_get_levels (self->document)))
    lw_document_refresh (self->document);
  if (reloaded[0] != NULL)
    g_signal_emit (self, reloaded_signal, 0, reloaded);
  if (has_new_name (self->conflicts, old_conflicts))
    g_signal_emit (self, conflict_signal, 0, self->conflicts);
}

static void
lw_watcher_finalize (GObject *object)
{
  LwWatcher *self = LW_WATCHER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_unref (self->monitors);
  g_hash_table_unref (self->files);
  g_strfreev (self->conflicts);
  g_object_unref (self->document);
  G_OBJECT_CLASS (lw_watcher_parent_class)->finalize (object);
}

static void
lw_watcher_class_init (LwWatcherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_watcher_finalize;

  reloaded_signal = g_signal_new ("reloaded", LW_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRV);
  conflict_signal = g_signal_new ("conflict", LW_TYPE_WATCHER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_STRV);
}

static void
lw_watcher_init (LwWatcher *self)
{
  self->files = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                                       NULL);
  self->monitors = g_hash_table_new_full (g_file_hash, (GEqualFunc) g_file_equal, g_object_unref,
                                          drop_monitor);
  self->conflicts = g_new0 (char *, 1);
}

LwWatcher *
lw_watcher_new (LwDocument *document)
{
  LwWatcher *self = g_object_new (LW_TYPE_WATCHER, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "loaded", G_CALLBACK (watch_project), self, G_CONNECT_SWAPPED);
  watch_project (self);
  return self;
}

void
lw_watcher_check_soon (LwWatcher *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (!lw_project_needs_folder (lw_document_get_project (self->document)))
    self->timer = g_timeout_add_once (QUIET_MSEC, check, self);
}

void
lw_watcher_resolve (LwWatcher *self, LwWinner winner)
{
  g_strfreev (self->conflicts);
  self->conflicts = g_new0 (char *, 1);
  lw_project_resolve (lw_document_get_project (self->document), winner);
  lw_document_refresh (self->document);
}
