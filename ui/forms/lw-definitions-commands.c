/* The actions of the definitions editor. */
#include "ui/forms/lw-definitions-private.h"

#include "core/edit/lw-definition-edit.h"
#include "core/edit/lw-quote.h"

#include <glib/gi18n.h>

static LwProject *
project_of (LwDefinitionsEditor *self)
{
  return lw_document_get_project (self->document);
}

static void
ask_name (LwDefinitionsEditor *self, GtkWidget *button, const char *name, const char *verb)
{
  GtkWidget *anchor = gtk_widget_get_mapped (button) ? button : self->add_button;
  graphene_rect_t box;

  if (gtk_widget_compute_bounds (anchor, gtk_widget_get_parent (GTK_WIDGET (self->name_popover)),
                                 &box))
    gtk_popover_set_pointing_to (self->name_popover,
                                 &(GdkRectangle){ (int) box.origin.x, (int) box.origin.y,
                                                  (int) box.size.width, (int) box.size.height });
  self->is_renaming = button == self->rename_button;
  gtk_editable_set_text (self->name_entry, name);
  gtk_button_set_label (self->name_button, verb);
  gtk_widget_set_visible (GTK_WIDGET (self->name_error), FALSE);
  gtk_popover_popup (self->name_popover);
  gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
}

static gboolean
add_named (LwDefinitionsEditor *self, const LwModel *model, const char *name, GError **error)
{
  g_autofree char *quoted = lw_quote (name);
  g_autofree char *yaml = g_strdup_printf ("{name: %s, %s}", quoted, self->starter);

  if (*name == '\0')
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                         _ ("A name cannot be empty"));
  else if (lw_model_find (model, self->kind, name) >= 0)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("The name “%s” is taken"), name);
  else
    return lw_definition_add (project_of (self), model, self->kind, yaml, error);
  return FALSE;
}

static void
on_name_entered (LwDefinitionsEditor *self)
{
  g_autofree char *name = g_strstrip (g_strdup (gtk_editable_get_text (self->name_entry)));
  const LwModel *model = lw_definitions_editor_get_fresh_model (self);
  g_autoptr (GError) error = NULL;

  if (model == NULL)
    return;
  if (self->is_renaming ? lw_definition_rename (project_of (self), model, self->kind,
                                                self->selected->index, name, &error)
                        : add_named (self, model, name, &error))
    {
      gtk_popover_popdown (self->name_popover);
      lw_definitions_editor_select (self, name);
      return;
    }
  gtk_label_set_text (self->name_error, error->message);
  gtk_widget_set_visible (GTK_WIDGET (self->name_error), TRUE);
}

static void
add (LwDefinitionsEditor *self, const LwModel *model)
{
  ask_name (self, self->add_button, "", _ ("Add"));
}

static void
rename_selected (LwDefinitionsEditor *self, const LwModel *model)
{
  ask_name (self, self->rename_button, self->selected->name, _ ("Rename"));
}

static void
copy_as (LwDefinitionsEditor *self, const LwModel *model, const char *name, const char *news)
{
  g_autoptr (GError) error = NULL;

  if (!lw_definition_copy (project_of (self), model, self->kind, self->selected->index, name,
                           &error))
    {
      lw_workspace_tell (self->workspace, error->message);
      return;
    }
  lw_definitions_editor_select (self, name);
  lw_workspace_tell_edit (self->workspace, news);
}

static void
duplicate (LwDefinitionsEditor *self, const LwModel *model)
{
  g_autofree char *name = lw_definition_free_name (model, self->kind, self->selected->name);
  g_autofree char *news = g_strdup_printf (_ ("Added “%s”"), name);

  copy_as (self, model, name, news);
}

static void
customise (LwDefinitionsEditor *self, const LwModel *model)
{
  g_autofree char *name = g_strdup (self->selected->name);
  g_autofree char *news = g_strdup_printf (_ ("Copied “%s” into %s"), name,
                                           lw_definition_home (model, self->kind));

  copy_as (self, model, name, news);
}

static void
delete_selected (LwDefinitionsEditor *self, const LwModel *model)
{
  g_autofree char *news = g_strdup_printf (_ ("Deleted “%s”"), self->selected->name);
  g_autoptr (GError) error = NULL;

  if (lw_definition_delete (project_of (self), model, self->kind, self->selected->index, &error))
    lw_workspace_tell_edit (self->workspace, news);
  else
    lw_workspace_tell (self->workspace, error->message);
}

/* What may be selected for a command. */
typedef enum
{
  ON_NOTHING = 1 << 0,
  ON_OWN = 1 << 1,
  ON_STOCK = 1 << 2,
} Subjects;

static const struct
{
  const char *name;
  void (*run) (LwDefinitionsEditor *self, const LwModel *model);
  Subjects subjects;
} commands[] = {
  { "add", add, ON_NOTHING | ON_OWN | ON_STOCK }, { "duplicate", duplicate, ON_OWN | ON_STOCK },
  { "rename", rename_selected, ON_OWN },          { "delete", delete_selected, ON_OWN },
  { "customise", customise, ON_STOCK },
};

static void
on_command (LwDefinitionsEditor *self, GVariant *parameter, GAction *action)
{
  const LwModel *model;

  lw_control_finish_typing (gtk_widget_get_root (GTK_WIDGET (self)));
  model = lw_definitions_editor_get_fresh_model (self);
  for (guint i = 0; i < G_N_ELEMENTS (commands) && model != NULL; i++)
    if (g_str_equal (commands[i].name, g_action_get_name (action)) && g_action_get_enabled (action))
      {
        commands[i].run (self, model);
        return;
      }
}

void
lw_definitions_editor_update_actions (LwDefinitionsEditor *self)
{
  Subjects subject = ON_NOTHING;

  if (self->selected != NULL && self->selected->index != LW_PLAYER_DEFINITION)
    subject = self->selected->is_stock ? ON_STOCK : ON_OWN;
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (
                                     G_ACTION_MAP (self->actions), commands[i].name)),
                                 (commands[i].subjects & subject) != 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->uses_button), subject != ON_NOTHING);
}

static void
add_action (LwDefinitionsEditor *self, const char *name, GCallback callback)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_object (action, "activate", callback, self, G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
}

static void
add_toggle (LwDefinitionsEditor *self, const char *name, GtkToggleButton *button)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, button, "active");

  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
}

void
lw_definitions_editor_add_actions (LwDefinitionsEditor *self)
{
  self->actions = g_simple_action_group_new ();
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    add_action (self, commands[i].name, G_CALLBACK (on_command));
  add_action (self, "search", G_CALLBACK (gtk_widget_grab_focus));
  add_toggle (self, "show-yaml", self->yaml_button);
  add_toggle (self, "show-overview", self->overview_button);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "definitions", G_ACTION_GROUP (self->actions));
  g_signal_connect_swapped (self->name_entry, "activate", G_CALLBACK (on_name_entered), self);
  g_signal_connect_swapped (self->name_button, "clicked", G_CALLBACK (on_name_entered), self);
}
