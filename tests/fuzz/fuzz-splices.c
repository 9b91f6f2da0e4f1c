/* The first line lists edits, each a letter and a path; the rest is the YAML to make them in. An
 * edit is refused or leaves YAML, and undoing gives back every byte. */
#include "tests/fuzz/fuzz.h"

#include "core/edit/lw-project-private.h"
#include "core/edit/lw-yaml-edit.h"

#define FILE_NAME "a.yaml"
#define MOST_EDITS 6

/* The editor's own paths have only keywords, and indexes of items that exist. */
static gboolean
is_plausible (LwYamlEdit *edit, const char *path)
{
  g_auto (GStrv) steps = g_strsplit (path, "/", -1);
  g_autoptr (GString) reached = g_string_new (NULL);

  for (char **step = steps; *step != NULL; step++)
    {
      g_string_append_printf (reached, "%s%s", reached->len > 0 ? "/" : "", *step);
      if (**step == '\0'
          || strspn (*step, g_ascii_isdigit (**step) ? G_CSET_DIGITS : G_CSET_a_2_z "_")
                 != strlen (*step)
          || (g_ascii_isdigit (**step) && lw_yaml_edit_get (edit, reached->str) == NULL))
        return FALSE;
    }
  return *path != '\0';
}

static void
change (LwYamlEdit *edit, char kind, const char *path)
{
  const LwNode *node = lw_yaml_edit_get (edit, path);
  guint n_items = node != NULL && node->kind == LW_NODE_SEQUENCE ? node->children.len : 0;
  gboolean is_key = !g_ascii_isdigit (path[strlen (path) - 1]);

  if (kind == 's')
    lw_yaml_edit_set (edit, path, "\"a: b\"");
  else if (kind == 'f')
    lw_yaml_edit_set (edit, path, "{at: [1, 2]}");
  else if (kind == 'a')
    lw_yaml_edit_append (edit, path, "{id: new}");
  else if (kind == 'r' && is_key)
    lw_yaml_edit_set_rows (edit, path, (const char *const[]){ " #", "##", NULL }, NULL);
  else if (kind == 'k' && is_key)
    lw_yaml_edit_remove_key (edit, path);
  else if (kind == 'l' && node != NULL)
    lw_yaml_edit_make_list (edit, path);
  else if (kind == 'x' && n_items > 0)
    lw_yaml_edit_remove_items (edit, path, &(guint){ n_items / 2 }, 1);
  else if (kind == 'm' && n_items > 1)
    lw_yaml_edit_move_item (edit, path, 0, n_items - 1);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = fuzz_take (data, size);
  g_auto (GStrv) parts = g_strsplit (size > 0 ? g_bytes_get_data (bytes, NULL) : "", "\n", 2);
  g_autoptr (LwProject) project = lw_project_new_empty ();
  g_auto (GStrv) edits = NULL;
  guint n_made = 0;

  if (g_strv_length (parts) < 2)
    return 0;
  lw_project_begin_step (project, "Add");
  lw_project_add_file (project, FILE_NAME, parts[1], NULL);
  lw_project_end_step (project);

  edits = g_strsplit (parts[0], " ", MOST_EDITS);
  for (char **word = edits; *word != NULL; word++)
    {
      g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (project, FILE_NAME);
      g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();
      g_autoptr (LwYaml) yaml = NULL;

      if (**word == '\0' || !is_plausible (edit, *word + 1))
        continue;
      change (edit, **word, *word + 1);
      if (!lw_yaml_edit_commit (edit, "Edit", NULL))
        continue;
      n_made++;
      yaml = lw_yaml_parse (FILE_NAME, lw_project_get_text (project, FILE_NAME, NULL), problems);
      g_assert_nonnull (yaml);
    }

  for (; n_made > 0 && g_str_equal (lw_project_get_undo_label (project), "Edit"); n_made--)
    lw_project_undo (project);
  g_assert_cmpstr (g_bytes_get_data (lw_project_get_text (project, FILE_NAME, NULL), NULL), ==,
                   parts[1]);
  return 0;
}
