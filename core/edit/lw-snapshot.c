#include "core/edit/lw-snapshot.h"

#include "core/edit/lw-project-private.h"
#include "core/format/lw-load.h"

struct _LwSnapshot
{
  LwProject *project; /* a copy that nobody edits */
  GPtrArray *files_read;
};

LwSnapshot *
lw_snapshot_new (const LwProject *project)
{
  LwSnapshot *snapshot = g_new0 (LwSnapshot, 1);

  snapshot->project = lw_project_copy_texts (project);
  return snapshot;
}

void
lw_snapshot_free (LwSnapshot *snapshot)
{
  lw_project_free (snapshot->project);
  g_free (snapshot);
}

static GBytes *
read_file (const char *name, gpointer user_data, GError **error)
{
  LwSnapshot *snapshot = user_data;
  GBytes *text = lw_project_get_text (snapshot->project, name, error);

  if (text == NULL)
    return NULL;
  if (snapshot->files_read != NULL)
    g_ptr_array_add (snapshot->files_read, g_strdup (name));
  return g_bytes_ref (text);
}

LwModel *
lw_snapshot_load (LwSnapshot *snapshot, const char *file, GPtrArray *files_read,
                  LwDiagnostics *diagnostics)
{
  snapshot->files_read = files_read;
  return lw_load (lw_project_get_project_file (snapshot->project), file, read_file, snapshot,
                  diagnostics);
}

GStrv
lw_snapshot_list_levels (LwSnapshot *snapshot)
{
  return lw_project_list_levels (snapshot->project);
}
