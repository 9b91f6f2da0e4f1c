#include "core/export/lw-export.h"
#include "core/format/lw-model-json.h"

#define EXPORT_FORMAT 1

static JsonNode *
describe_definitions (const LwModel *model)
{
  JsonBuilder *json = lw_json_begin_record (NULL);

  lw_model_json_add_definitions (json, model);
  return lw_json_end_object (json);
}

/* The members of @own that @shared does not have the same. */
static void
add_differences (JsonBuilder *json, JsonNode *own, JsonNode *shared)
{
  g_autoptr (GList) keys = json_object_get_members (json_node_get_object (own));

  for (const GList *key = keys; key != NULL; key = key->next)
    {
      JsonNode *member = json_object_get_member (json_node_get_object (own), key->data);

      if (shared == NULL
          || !json_node_equal (member,
                               json_object_get_member (json_node_get_object (shared), key->data)))
        json_builder_add_value (json_builder_set_member_name (json, key->data),
                                json_node_copy (member));
    }
}

static void
add_level (JsonBuilder *json, const LwModel *model, JsonNode *shared)
{
  g_autoptr (JsonNode) own = describe_definitions (model);
  g_autofree char *file = g_utf8_make_valid (model->file, -1);
  g_autofree char *next = model->next_file != NULL ? g_utf8_make_valid (model->next_file, -1)
                                                   : NULL;

  lw_json_begin_object (json, NULL);
  lw_json_text (json, "file", file);
  lw_json_text (json, "next_file", next);
  lw_json_int (json, "width", model->level.width);
  lw_json_int (json, "height", model->level.height);
  lw_model_json_add_level (json, model);
  lw_json_begin_object (json, "definitions");
  add_differences (json, own, shared);
  json_builder_end_object (json);
  json_builder_end_object (json);
}

static gboolean
add_levels (JsonBuilder *json, LwProject *project, JsonNode *shared, LwDiagnostics *diagnostics)
{
  g_auto (GStrv) files = lw_project_list_levels (project);

  for (char **file = files; *file != NULL; file++)
    {
      g_autoptr (LwModel) model = lw_project_load (project, *file, diagnostics);

      if (model == NULL)
        return FALSE;
      if (lw_model_has_map (model))
        add_level (json, model, shared);
    }
  return TRUE;
}

char *
lw_export_project_json (LwProject *project, const char *file, LwDiagnostics *diagnostics)
{
  g_autoptr (LwModel) top = lw_project_load (project, file, diagnostics);
  g_autoptr (JsonNode) definitions = top != NULL ? describe_definitions (top) : NULL;
  g_autofree char *line = NULL;
  gboolean is_whole = TRUE;
  JsonBuilder *json;

  if (top == NULL)
    return NULL;
  json = lw_json_begin_record (NULL);
  lw_json_int (json, "format", EXPORT_FORMAT);
  add_differences (json, definitions, NULL);
  lw_json_begin_array (json, "levels");
  if (lw_model_has_map (top))
    add_level (json, top, definitions);
  else if (g_strcmp0 (file, top->project_file) == 0)
    is_whole = add_levels (json, project, definitions, diagnostics);
  json_builder_end_array (json);
  line = lw_json_end_text (json);
  return is_whole ? g_strconcat (line, "\n", NULL) : NULL;
}
