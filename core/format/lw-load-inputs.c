/* A script that is kept apart from its level. */
#include "core/format/lw-load.h"
#include "core/format/lw-reader.h"

#include <glib/gi18n.h>

GArray *
lw_load_inputs (const LwModel *model, const char *name, const char *text,
                LwDiagnostics *diagnostics)
{
  guint errors_before = lw_diagnostics_get_n_errors (diagnostics);
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_string_new (text));
  g_autoptr (LwYaml) yaml = lw_yaml_parse (name, bytes, diagnostics);
  g_autoptr (GArray) inputs = g_array_new (FALSE, FALSE, sizeof (LwInput));
  g_autoptr (LwModel) scratch = lw_model_new ();
  g_auto (LwReader) reader = { 0 };

  if (yaml == NULL)
    return NULL;
  if (yaml->root == NULL || yaml->root->kind != LW_NODE_SEQUENCE)
    lw_diagnostics_error (diagnostics, &(LwSpan){ name, 0, 0, 1, 1 }, _ ("a script is a list"));

  lw_reader_init (&reader, model, scratch->arena, diagnostics);
  reader.file = name;

  /* An input whose target has gone is passed over when it is played. */
  reader.leads_on = TRUE;
  for (guint i = 0; i < lw_node_count_items (yaml->root); i++)
    {
      LwInput input = { 0 };

      if (lw_read_input (&reader, lw_node_item (yaml->root, i), &input))
        g_array_append_val (inputs, input);
    }
  return lw_diagnostics_get_n_errors (diagnostics) == errors_before ? g_steal_pointer (&inputs)
                                                                    : NULL;
}
