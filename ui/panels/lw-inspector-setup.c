#include "ui/panels/lw-inspector-setup.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-actor-edit.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-trial.h"
#include "ui/forms/lw-form.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

typedef enum
{
  SUBJECT_MONSTER,
  SUBJECT_PLAYER,
  SUBJECT_ITEM,
  N_SUBJECTS,
} Subject;

static const struct
{
  const LwSchema *schema;
  LwFormGroup groups[5];
} subjects[N_SUBJECTS] = {
  [SUBJECT_MONSTER] = { &lw_placement_schema,
                        { { NULL, "monster id mind faction helper" },
                          { N_ ("At the Start"), "hp max_hp status" },
                          { N_ ("Movement"), "at hand waypoints aggravated" },
                          { N_ ("Testing"), "*" } } },
  [SUBJECT_PLAYER] = { &lw_player_schema,
                       { { NULL, "mind" },
                         { N_ ("At the Start"), "at hp max_hp status" },
                         { N_ ("Combat"),
                           "strength strength_bonus armor armor_bonus launcher spells magic" },
                         { N_ ("Movement"), "speed abilities walks sight" } } },
  [SUBJECT_ITEM] = { &lw_placed_item_schema, { { NULL, "*" } } },
};

struct _LwInspectorSetup
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  GtkLabel *name, *description;
  GtkWidget *tools, *hint;
  LwForm *forms[N_SUBJECTS]; /* each made when first needed */
  LwPlayerKeys player;
  gboolean editing;
  LwCell item; /* the selected one's, as last shown */
};

G_DEFINE_FINAL_TYPE (LwInspectorSetup, lw_inspector_setup, GTK_TYPE_BOX)

typedef struct
{
  Subject subject;
  int index; /* among the level's actors or items */
  gconstpointer record;
  const LwDefinition *definition;
} Target;

static LwDocument *
get_document (LwInspectorSetup *self)
{
  return lw_workspace_get_document (self->workspace);
}

static LwSelection *
get_selection (LwInspectorSetup *self)
{
  return lw_workspace_get_selection (self->workspace);
}

/* Its record is NULL if nothing that @model places is selected. */
static Target
find_target (LwInspectorSetup *self, const LwModel *model)
{
  const char *id = lw_selection_get_actor (get_selection (self));
  int actor = model != NULL && id != NULL ? lw_model_find_actor (model, id) : LW_NOBODY;
  int item = model != NULL
                 ? lw_level_find_item (model, lw_selection_get_item (get_selection (self)))
                 : -1;

  if (item >= 0)
    return (Target){ SUBJECT_ITEM, item, &model->level.items.items[item],
                     &model->items.items[model->level.items.items[item].item].def };
  if (actor == LW_NOBODY)
    return (Target){ N_SUBJECTS };
  if (actor != LW_PLAYER)
    return (Target){ SUBJECT_MONSTER, actor, &model->level.actors.items[actor],
                     &lw_model_body (model, &model->level.actors.items[actor])->def };

  self->player = (LwPlayerKeys){ model->player, model->level.actors.items[LW_PLAYER] };
  self->player.body.hp = self->player.placement.hp;
  return (Target){ SUBJECT_PLAYER, actor, &self->player, &model->player.def };
}

static char *
reach (LwYamlEdit *edit, const LwModel *model, const Target *target)
{
  return target->subject == SUBJECT_ITEM ? lw_level_reach_item (edit, target->index)
                                         : lw_level_reach_actor (edit, model, target->index);
}

static gboolean
change (LwProject *project, const LwModel *model, const Target *target, const char *path,
        const char *value, GError **error)
{
  g_autoptr (LwYamlEdits) edits = lw_yaml_edits_new ();
  LwYamlEdit *edit = lw_yaml_edits_get (edits, project, model->file);
  g_autofree char *base = reach (edit, model, target);

  if (g_str_equal (path, "id"))
    {
      g_autofree char *id = value != NULL ? lw_unquote (value) : g_strdup ("");

      return lw_actor_rename (project, model, target->index, id, error);
    }
  lw_key_edit (edit, base, subjects[target->subject].schema, model, target->record, path, value);
  return lw_trial_commit (edits, project, model->file,
                          target->subject == SUBJECT_ITEM ? _ ("Change Item") : _ ("Change Actor"),
                          error);
}

static void refresh (LwInspectorSetup *self);

static void
on_edited (LwInspectorSetup *self, const char *path, const char *value, LwForm *form)
{
  const LwModel *model = lw_workspace_begin_edit (self->workspace);
  Target target = find_target (self, model);
  g_autoptr (GError) error = NULL;

  if (target.record != NULL && form == self->forms[target.subject]
      && change (lw_document_get_project (get_document (self)), model, &target, path, value,
                 &error))
    {
      /* The selection goes by id or by cell, and either may be new. */
      lw_document_flush (get_document (self));
      model = lw_document_get_model (get_document (self));
      if (target.subject == SUBJECT_ITEM)
        lw_selection_set_item (get_selection (self), model->level.items.items[target.index].at);
      else
        lw_selection_set_actor (get_selection (self), model->level.actors.items[target.index].id);
      self->editing = FALSE;
      return;
    }
  if (error != NULL)
    lw_workspace_tell (self->workspace, error->message);
  refresh (self);
}

static gboolean
is_marking (LwInspectorSetup *self)
{
  return g_strv_contains ((const char *[]){ "waypoints", "aggravation", NULL },
                          lw_toolbox_get_tool (lw_workspace_get_toolbox (self->workspace)));
}

static gboolean
stop_marking (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  LwInspectorSetup *self = LW_INSPECTOR_SETUP (widget);

  if (self->workspace == NULL || !is_marking (self))
    return GDK_EVENT_PROPAGATE;
  lw_toolbox_set_tool (lw_workspace_get_toolbox (self->workspace), "select");
  return GDK_EVENT_STOP;
}

static void
on_tool_changed (LwInspectorSetup *self)
{
  gtk_widget_set_visible (self->hint, is_marking (self));
}

/* Only what the level itself says can be reset. */
static void
show_form (LwInspectorSetup *self, LwModel *model, const Target *target)
{
  g_autoptr (LwYamlEdit)
      edit = lw_yaml_edit_new (lw_document_get_project (get_document (self)), model->file);
  g_autofree char *base = reach (edit, model, target);
  const LwNode *mapping = lw_yaml_edit_get (edit, base);
  LwForm *form = self->forms[target->subject];

  lw_form_show (form, model, target->record);
  for (const LwSchema *schema = lw_form_get_schema (form); schema != NULL; schema = schema->base)
    for (const LwKey *key = schema->keys; key->name != NULL; key++)
      lw_form_show_origin (form, key, NULL,
                           !key->required && !g_str_equal (key->name, "id")
                               && !lw_node_is_null (lw_node_get (mapping, key->name)));
  lw_form_show_problems (form, lw_document_get_diagnostics (get_document (self)), model->file,
                         mapping);
}

static void
refresh (LwInspectorSetup *self)
{
  LwModel *model = lw_document_get_model (get_document (self));
  gboolean is_stale = lw_document_is_stale (get_document (self));
  Target target;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  target = find_target (self, is_stale ? NULL : model);

  /* While an edit changes the selected id or cell, the form stays, and keeps the focus. */
  if (target.record == NULL && self->editing)
    return;
  self->item = lw_selection_get_item (get_selection (self));
  if (target.record != NULL && self->forms[target.subject] == NULL)
    {
      LwForm *form = lw_form_new_compact (subjects[target.subject].schema,
                                          subjects[target.subject].groups);

      self->forms[target.subject] = form;
      g_signal_connect_swapped (form, "edited", G_CALLBACK (on_edited), self);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (form));
    }
  /* While an edit changes the selected id or cell, the form stays, and keeps
   * the focus. */
  for (Subject subject = 0; subject < N_SUBJECTS; subject++)
    if (self->forms[subject] != NULL && (target.record != NULL || !self->editing))
      gtk_widget_set_visible (GTK_WIDGET (self->forms[subject]), subject == target.subject);
  gtk_widget_set_visible (self->tools, target.subject == SUBJECT_MONSTER);
  gtk_label_set_text (self->name, target.record != NULL ? target.definition->name : NULL);
  if (target.record != NULL)
    show_form (self, model, &target);
  if (is_stale)
    gtk_label_set_text (self->description, _ ("Mend the errors in the YAML to change the setup."));
  else
    gtk_label_set_text (self->description, target.record != NULL
                                               ? lw_prose (target.definition->description)
                                               : _ ("The open level does not place this."));
  gtk_widget_set_visible (GTK_WIDGET (self->description),
                          *gtk_label_get_text (self->description) != '\0');
  if (target.subject != SUBJECT_MONSTER)
    stop_marking (GTK_WIDGET (self), NULL, NULL);
}

static void
on_cells_changed (LwInspectorSetup *self)
{
  if (!lw_cell_equal (self->item, lw_selection_get_item (get_selection (self))))
    refresh (self);
}

static void
lw_inspector_setup_unmap (GtkWidget *widget)
{
  stop_marking (widget, NULL, NULL);
  GTK_WIDGET_CLASS (lw_inspector_setup_parent_class)->unmap (widget);
}

static void
lw_inspector_setup_finalize (GObject *object)
{
  g_object_unref (LW_INSPECTOR_SETUP (object)->workspace);
  G_OBJECT_CLASS (lw_inspector_setup_parent_class)->finalize (object);
}

static void
lw_inspector_setup_class_init (LwInspectorSetupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_inspector_setup_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = lw_inspector_setup_unmap;
}

static GtkWidget *
tool_button_new (GType type, const char *label, const char *tooltip, const char *action)
{
  GtkWidget *button = g_object_new (type, "label", label, "tooltip-text", tooltip, "valign",
                                    GTK_ALIGN_CENTER, NULL);

  gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  return button;
}

static void
lw_inspector_setup_init (LwInspectorSetup *self)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  self->name = lw_wrapping_label_new (NULL, "title-3");
  self->description = lw_wrapping_label_new (NULL, "detail");
  self->tools = g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);
  self->hint = g_object_new (GTK_TYPE_BOX, "spacing", 8, "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (self->tools),
                  tool_button_new (GTK_TYPE_TOGGLE_BUTTON, _ ("Set Waypoints"),
                                   _ ("Mark on the map the cells that it patrols between"),
                                   "win.tool::waypoints"));
  gtk_box_append (GTK_BOX (self->tools),
                  tool_button_new (GTK_TYPE_TOGGLE_BUTTON, _ ("Aggravate"),
                                   _ ("Mark on the map a cell that it is drawn toward"),
                                   "win.tool::aggravation"));
  gtk_box_append (
      GTK_BOX (self->hint),
      GTK_WIDGET (lw_wrapping_label_new (_ ("Click the map to add a mark. Drag a mark to move it, "
                                            "or click it to remove it. Esc ends."),
                                         "accent")));
  gtk_box_append (GTK_BOX (self->hint),
                  tool_button_new (GTK_TYPE_BUTTON, _ ("Done"), NULL, "win.tool::select"));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->name));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->description));
  gtk_box_append (GTK_BOX (self), self->tools);
  gtk_box_append (GTK_BOX (self), self->hint);
  gtk_widget_add_css_class (GTK_WIDGET (self), "column");

  /* Wherever the focus is, and before the map takes Esc for something else. */
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (keys), GTK_SHORTCUT_SCOPE_GLOBAL);
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (stop_marking, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

GtkWidget *
lw_inspector_setup_new (LwWorkspace *workspace)
{
  LwInspectorSetup *self = g_object_new (LW_TYPE_INSPECTOR_SETUP, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 10, NULL);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (get_document (self), "loaded", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_selection (self), "notify::actor", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (get_selection (self), "cells-changed", G_CALLBACK (on_cells_changed),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_toolbox (workspace), "notify::tool",
                           G_CALLBACK (on_tool_changed), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
