/* From the definitions editor's forms to the texts, and their problems back. */
#include "ui/forms/lw-definitions-private.h"

#include "core/edit/lw-definition-edit.h"

#include <glib/gi18n.h>

#define PLAYER_KEY "player"

static LwYamlEdit *
open_file (LwDefinitionsEditor *self, const char *file)
{
  return lw_yaml_edit_new (lw_document_get_project (self->document), file);
}

/* The player's keys are gathered from all files: the last to have @key counts. A level's `hp` is
 * only how hurt they start. */
static const char *
find_player_file (LwDefinitionsEditor *self, const LwModel *model, const char *key)
{
  const char *home = model->project_file != NULL ? model->project_file : model->file;

  for (guint i = model->sources.len; i-- > 0;)
    {
      const char *file = model->sources.items[i].name;
      g_autoptr (LwYamlEdit) edit = NULL;

      if (g_str_has_prefix (file, LW_PRESET_PREFIX)
          || (lw_model_has_map (model) && g_str_equal (file, model->file)
              && g_str_equal (key, "hp")))
        continue;
      edit = open_file (self, file);
      if (lw_node_find (lw_yaml_edit_get (edit, PLAYER_KEY), key) != NULL)
        return file;
    }
  return home;
}

static void
refuse_errors (LwDefinitionsEditor *self)
{
  lw_workspace_tell (self->workspace, _ ("Mend the errors in the YAML first"));
}

LwModel *
lw_definitions_editor_get_fresh_model (LwDefinitionsEditor *self)
{
  lw_definitions_editor_catch_up (self);
  if (!lw_document_is_stale (self->document))
    return lw_document_get_model (self->document);
  refuse_errors (self);
  return NULL;
}

void
lw_definitions_editor_explain_stock (LwDefinitionsEditor *self)
{
  lw_workspace_tell (self->workspace, _ ("A stock definition is read-only until you customise it"));
}

static LwYamlEdit *
open_item (LwDefinitionsEditor *self, const LwDefinitionItem *item, const char *key, char **path)
{
  g_autoptr (LwYamlEdit) edit = NULL;

  if (item->index == LW_PLAYER_DEFINITION)
    {
      *path = g_strdup (PLAYER_KEY);
      return open_file (self, find_player_file (self, item->model, key));
    }
  if (item->is_stock)
    {
      lw_definitions_editor_explain_stock (self);
      return NULL;
    }
  edit = open_file (self, item->definition->origin.file);
  *path = lw_definition_find_path (edit, item->kind, item->name);
  if (*path == NULL)
    refuse_errors (self);
  return *path != NULL ? g_steal_pointer (&edit) : NULL;
}

static gboolean
commit (LwDefinitionsEditor *self, LwYamlEdit *edit, const char *label)
{
  g_autoptr (GError) error = NULL;

  if (!lw_yaml_edit_commit (edit, label, &error))
    lw_workspace_tell (self->workspace, error->message);
  return error == NULL;
}

/* A whole key can be set whatever the errors, which may be the way to mend one. An item of a list
 * goes by its place, and that is only known from a fresh model. */
static gboolean
edit_key (LwDefinitionsEditor *self, LwDefinitionItem *item, const char *path, const char *value)
{
  g_autofree char *key = g_strndup (path, strcspn (path, "/"));
  g_autofree char *label = g_strdup_printf (_ ("Change “%s”"), key);
  g_autofree char *base = NULL;
  g_autoptr (LwYamlEdit) edit = NULL;

  if (!g_str_equal (key, path) && lw_definitions_editor_get_fresh_model (self) == NULL)
    return FALSE;
  edit = open_item (self, item, key, &base);
  if (edit == NULL)
    return FALSE;
  if (value == NULL && g_str_equal (key, path) && lw_yaml_edit_get (edit, "") != NULL
      && lw_node_find (lw_yaml_edit_get (edit, base), key) == NULL)
    {
      lw_workspace_tell (self->workspace,
                         _ ("The project does not set this, so it is the default already"));
      return FALSE;
    }
  lw_key_edit (edit, base, lw_kinds[item->kind].schema, item->model, item->definition, path, value);
  return commit (self, edit, label);
}

void
lw_definitions_editor_edit_key (LwDefinitionsEditor *self, LwDefinitionItem *item, const char *path,
                                const char *value)
{
  g_autoptr (LwDefinitionItem) kept = g_object_ref (item);

  if (edit_key (self, kept, path, value))
    return;
  g_signal_emit_by_name (kept, "changed");
  lw_definitions_editor_show_forms (self);
}

static void
on_edited (LwDefinitionsEditor *self, const char *path, const char *value)
{
  if (self->selected != NULL)
    lw_definitions_editor_edit_key (self, self->selected, path, value);
}

static gboolean
has_problems (const LwDiagnostics *problems, const char *file)
{
  for (guint i = 0; i < lw_diagnostics_get_length (problems); i++)
    if (g_strcmp0 (lw_diagnostics_get (problems, i)->span.file, file) == 0)
      return TRUE;
  return FALSE;
}

static void
show_problems (LwDefinitionsEditor *self, const char *file)
{
  const LwDiagnostics *problems = lw_document_get_diagnostics (self->document);
  g_autoptr (LwYamlEdit) edit = NULL;
  g_autofree char *path = NULL;

  if (file == NULL || !has_problems (problems, file))
    return;
  edit = open_file (self, file);
  path = self->selected->index == LW_PLAYER_DEFINITION
             ? g_strdup (PLAYER_KEY)
             : lw_definition_find_path (edit, self->kind, self->selected->name);
  for (guint i = 0; i < self->forms->len && path != NULL; i++)
    lw_form_show_problems (self->forms->pdata[i], problems, file, lw_yaml_edit_get (edit, path));
}

void
lw_definitions_editor_show_forms (LwDefinitionsEditor *self)
{
  const LwDefinitionItem *item = self->selected;

  if (item == NULL)
    return;
  for (guint i = 0; i < self->forms->len; i++)
    {
      lw_form_show_definition (self->forms->pdata[i], item->model, item->definition);
      gtk_widget_set_sensitive (self->forms->pdata[i], !item->is_stock);
    }
  if (!item->is_stock)
    show_problems (self, item->index == LW_PLAYER_DEFINITION ? item->model->project_file
                                                             : item->definition->origin.file);
}

void
lw_definitions_editor_bind_form (LwDefinitionsEditor *self, LwForm *form)
{
  g_ptr_array_add (self->forms, form);
  g_signal_connect_object (form, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
}
