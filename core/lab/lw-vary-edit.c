#include "core/lab/lw-vary-edit.h"

#include "core/edit/lw-definition-edit.h"
#include "core/edit/lw-mentions.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-rule-edit.h"
#include "core/lab/lw-vary.h"
#include "core/model/lw-schema.h"

#include <glib/gi18n.h>

static gboolean
write_key (LwProject *project, const LwModel *model, const LwParameter *parameter,
           const char *value, GError **error)
{
  const LwParameterHome *home = &parameter->home;
  const LwDefinition *definition = home->kind < LW_N_KINDS
                                       ? lw_model_definition (model, home->kind, home->index)
                                       : NULL;
  g_autoptr (LwYamlEdit)
      edit = lw_yaml_edit_new (project, definition != NULL ? definition->origin.file : model->file);
  g_autofree char *base = NULL;
  g_autofree char *path = NULL;

  if (definition != NULL)
    base = lw_definition_find_path (edit, home->kind, definition->name);
  else if (home->index > LW_PLAYER)
    base = g_strdup_printf ("actors/%d", home->index - 1);
  else
    base = g_strdup (home->index == LW_PLAYER ? "player" : "settings");
  path = g_strjoin ("/", base, home->key, NULL);
  if (base != NULL)
    lw_yaml_edit_set (edit, path, value);
  else
    lw_yaml_edit_refuse (edit);
  return lw_yaml_edit_commit (edit, _ ("Use Value"), error);
}

static gboolean
write_in_rule (LwProject *project, const LwModel *model, const LwParameter *parameter,
               const char *value, GError **error)
{
  const LwParameterHome *home = &parameter->home;
  LwRulePlace place = { project, model, home->index, home->phase, home->rule };
  const LwRule *rule = &model->rule_sets.items[home->index].phases[home->phase].items[home->rule];
  g_autofree char *clause = NULL;

  if (home->key != NULL)
    return lw_rule_set_parameter (&place, home->key, value, error);
  clause = lw_clause_format (lw_fields[rule->when.items[home->clause].field].name,
                             rule->when.items[home->clause].test, value);
  return lw_rule_set_clause (&place, home->clause, clause, error);
}

static gboolean
write_value (LwProject *project, const char *file, const char *name, const char *value,
             GError **error)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  g_autoptr (LwModel) model = lw_project_load (project, file, ignored);
  g_autoptr (GArray) all = model != NULL ? lw_parameters_list (model) : NULL;
  const LwParameter *parameter = all != NULL ? lw_parameters_find (all, name, error) : NULL;
  const LwDefinition *definition = NULL;

  if (model == NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("Mend the errors in the YAML first"));
  if (parameter == NULL)
    return FALSE;
  if (parameter->home.kind < LW_N_KINDS)
    definition = lw_model_definition (model, parameter->home.kind, parameter->home.index);
  if (definition != NULL && lw_span_is_stock (&definition->origin))
    return lw_definition_copy (project, model, parameter->home.kind, parameter->home.index,
                               definition->name, error)
           && write_value (project, file, name, value, error);
  return (parameter->home.rule >= 0 ? write_in_rule : write_key) (project, model, parameter, value,
                                                                  error);
}

gboolean
lw_parameter_write (LwProject *project, const char *file, const char *name, double value,
                    GError **error)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  gboolean written;

  lw_project_begin_step (project, _ ("Use Value"));
  written = write_value (project, file, name,
                         g_ascii_formatd (digits, sizeof digits, "%.10g", value), error);
  lw_project_end_step (project);
  return written;
}

gboolean
lw_run_choice_write (LwProject *project, const char *file, gint64 seed, const char *mind,
                     GError **error)
{
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, file);
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, seed);
  g_autofree char *quoted = mind != NULL ? lw_quote (mind) : NULL;

  lw_yaml_edit_set (edit, "seed", number);
  if (mind != NULL)
    {
      lw_yaml_edit_set (edit, "player/mind", quoted);
      lw_yaml_edit_remove_key (edit, "script");
    }
  return lw_yaml_edit_commit (edit, _ ("Edit This Run"), error);
}
