#include "core/edit/lw-trial.h"

#include "core/format/lw-load.h"

typedef struct
{
  LwYamlEdits *edits;
  LwProject *project;
} Texts;

static GBytes *
read_edited (const char *name, gpointer user_data, GError **error)
{
  const Texts *texts = user_data;
  LwYamlEdit *edit = g_hash_table_lookup (texts->edits, name);
  GBytes *text;

  if (edit != NULL)
    return lw_text_take (g_string_new (lw_yaml_edit_get_text (edit)));
  text = lw_project_get_text (texts->project, name, error);
  return text != NULL ? g_bytes_ref (text) : NULL;
}

gboolean
lw_trial_check (LwYamlEdits *edits, LwProject *project, const char *file, GError **error)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwModel) model = lw_load (lw_project_get_project_file (project), file, read_edited,
                                       &(Texts){ edits, project }, diagnostics);

  for (guint i = 0; model == NULL; i++)
    if (lw_diagnostics_get (diagnostics, i)->severity == LW_SEVERITY_ERROR)
      {
        g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "%s: %s",
                     lw_diagnostics_get (diagnostics, i)->span.file,
                     lw_diagnostics_get (diagnostics, i)->message);
        return FALSE;
      }
  return TRUE;
}

gboolean
lw_trial_commit (LwYamlEdits *edits, LwProject *project, const char *file, const char *label,
                 GError **error)
{
  return lw_trial_check (edits, project, file, error)
         && lw_yaml_edits_commit (edits, project, label, error);
}
