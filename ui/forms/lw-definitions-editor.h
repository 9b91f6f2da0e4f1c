/* The frame of a page that edits the definitions of one kind: a searchable list, the commands that
 * add, copy, rename and delete, the YAML, where the selected one is used, and a place for the
 * page's own body. It follows lw_workspace_show_definition() by itself.
 *
 *   editor = lw_definitions_editor_new (workspace, LW_KIND_SPELL, "cost: 1");
 *   form = lw_form_new (&lw_spell_schema, groups);
 *   lw_definitions_editor_set_body (editor, GTK_WIDGET (form));
 *   lw_definitions_editor_bind_form (editor, form);
 */
#pragma once

#include "ui/forms/lw-form.h"
#include "ui/state/lw-definition-item.h"
#include "ui/state/lw-workspace.h"

#define LW_TYPE_DEFINITIONS_EDITOR (lw_definitions_editor_get_type ())
G_DECLARE_FINAL_TYPE (LwDefinitionsEditor, lw_definitions_editor, LW, DEFINITIONS_EDITOR, GtkBox)

/* Signals: "changed" (): the selection or the model is new. An editor that is out of sight waits,
 * and emits it on being shown.
 * Actions: definitions.add, .duplicate, .rename, .delete, .customise, .search, .show-yaml and
 * .show-overview. */

/* @starter is the keys of a new definition besides its name, as in "hp: 5, speed: 2", or "". */
LwDefinitionsEditor *lw_definitions_editor_new (LwWorkspace *workspace, LwKind kind,
                                                const char *starter);

/* The editor scrolls @body, and hides it while nothing is selected. */
void lw_definitions_editor_set_body (LwDefinitionsEditor *self, GtkWidget *body);

/* Adds a toggle called @label, that shows @overview in place of the list and the body. */
void lw_definitions_editor_set_overview (LwDefinitionsEditor *self, GtkWidget *overview,
                                         const char *label);

/* Puts @preview above the YAML. */
void lw_definitions_editor_set_preview (LwDefinitionsEditor *self, GtkWidget *preview);

/* Puts a button of the page's beside the definition's name. */
void lw_definitions_editor_add_button (LwDefinitionsEditor *self, GtkWidget *button);

/* Shows the selected definition and its problems in @form, and makes the form's edits. */
void lw_definitions_editor_bind_form (LwDefinitionsEditor *self, LwForm *form);

/* NULL if there is none. Its `model` is the one to show, and `is_stock` makes it read-only. */
LwDefinitionItem *lw_definitions_editor_get_selected (LwDefinitionsEditor *self);

/* @name is in any letter case; "" is the player. */
void lw_definitions_editor_select (LwDefinitionsEditor *self, const char *name);
void lw_definitions_editor_select_item (LwDefinitionsEditor *self, LwDefinitionItem *item);

/* The items that match the search. */
GListModel *lw_definitions_editor_get_found (LwDefinitionsEditor *self);

/* Scrolls the YAML to a place, such as a rule's origin. */
void lw_definitions_editor_show_span (LwDefinitionsEditor *self, const LwSpan *span);

/* Says in a toast why a stock definition cannot be changed. */
void lw_definitions_editor_explain_stock (LwDefinitionsEditor *self);

/* Begins and commits one lw_key_edit() of any @item. */
void lw_definitions_editor_edit_key (LwDefinitionsEditor *self, LwDefinitionItem *item,
                                     const char *path, const char *value);
