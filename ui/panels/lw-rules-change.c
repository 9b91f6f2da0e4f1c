#include "ui/panels/lw-rules-change.h"

#include "core/model/lw-schema.h"
#include "ui/forms/lw-chooser.h"

#include <glib/gi18n.h>

gboolean
lw_rules_begin_change (LwWorkspace *workspace, LwRulePlace *place)
{
  LwDocument *document = lw_workspace_get_document (workspace);
  g_autoptr (LwModel) shown = lw_model_ref (lw_document_get_model (document));

  lw_document_flush (document);
  place->project = lw_document_get_project (document);
  place->model = lw_document_get_model (document);
  if (lw_document_is_stale (document))
    lw_workspace_tell (workspace, _ ("Mend the errors in the YAML before changing rules"));
  return !lw_document_is_stale (document) && place->model == shown;
}

gboolean
lw_rules_end_change (LwWorkspace *workspace, GError *error)
{
  g_autoptr (GError) failure = error;

  if (failure != NULL)
    lw_workspace_tell (workspace, failure->message);
  lw_document_flush (lw_workspace_get_document (workspace));
  return failure == NULL;
}

void
lw_rules_offer_primitives (gpointer owner, GtkStringList *names)
{
  for (LwPrimitive primitive = 0; primitive < LW_N_PRIMITIVES; primitive++)
    lw_chooser_offer (names, lw_primitive_names[primitive], _ (lw_primitives[primitive].help));
}
