#include "core/edit/lw-yaml-edit.h"

LwYamlEdits *
lw_yaml_edits_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) lw_yaml_edit_free);
}

LwYamlEdit *
lw_yaml_edits_get (LwYamlEdits *edits, LwProject *project, const char *file)
{
  if (!g_hash_table_contains (edits, file))
    g_hash_table_insert (edits, (gpointer) file, lw_yaml_edit_new (project, file));
  return g_hash_table_lookup (edits, file);
}

gboolean
lw_yaml_edits_commit (LwYamlEdits *edits, LwProject *project, const char *label, GError **error)
{
  g_autoptr (GList) list = g_hash_table_get_values (edits);

  for (const GList *link = list; link != NULL; link = link->next)
    if (!lw_yaml_edit_check (link->data, error))
      return FALSE;

  lw_project_begin_step (project, label);
  for (const GList *link = list; link != NULL; link = link->next)
    lw_yaml_edit_commit (link->data, label, NULL);
  lw_project_end_step (project);
  return TRUE;
}
