/* What the definitions editor shares with its side files. */
#pragma once

#include "ui/forms/lw-definitions-editor.h"

#include <adwaita.h>

struct _LwDefinitionsEditor
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwDocument *document;
  LwKind kind;
  char *starter;
  GSimpleActionGroup *actions;
  GListStore *items;
  GtkFilter *filter;
  GtkSingleSelection *selection; /* the list's */
  LwDefinitionItem *selected;    /* even while the search hides it */
  GPtrArray *forms;
  gboolean updating; /* the list is changing, and not by the user's choice */
  gboolean is_renaming;

  GtkEditable *search;
  GtkWidget *add_button;
  GtkWidget *rename_button;
  GtkToggleButton *overview_button;
  GtkToggleButton *yaml_button;
  GtkWidget *details;
  AdwBin *overview;
  GtkListView *list;
  GtkWidget *no_match;
  AdwStatusPage *nothing;
  GtkWidget *chosen;
  GtkBox *heading;
  GtkWidget *tile;
  GtkLabel *title;
  GtkLabel *origin;
  GtkBox *buttons;
  GtkWidget *stock_note;
  GtkLabel *error_note;
  AdwClamp *body;
  GtkMenuButton *uses_button;
  AdwBin *yaml_bin;

  GtkPopover *name_popover;
  GtkEditable *name_entry;
  GtkButton *name_button;
  GtkLabel *name_error;
};

/* lw-definitions-editor.c */

/* Loads what is waiting, and brings the list and the body up to date. */
void lw_definitions_editor_catch_up (LwDefinitionsEditor *self);

/* lw-definitions-commands.c */

void lw_definitions_editor_add_actions (LwDefinitionsEditor *self);
void lw_definitions_editor_update_actions (LwDefinitionsEditor *self);

/* lw-definitions-edits.c */

/* The model, if it matches the texts. If not, NULL after a toast. */
LwModel *lw_definitions_editor_get_fresh_model (LwDefinitionsEditor *self);
void lw_definitions_editor_show_forms (LwDefinitionsEditor *self);

/* lw-definitions-uses.c */

void lw_definitions_editor_list_uses (GtkMenuButton *button, gpointer editor);
