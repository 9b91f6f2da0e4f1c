#include "ui/panels/lw-monsters-page.h"

#include "ui/forms/lw-definitions-table.h"

#include <glib/gi18n.h>

#define STARTER "hp: 5, strength: 2"
#define COLUMNS "hp strength armor speed experience_value weight mind"

static const LwFormGroup groups[] = {
  { N_ ("Looks"), "token color description" },
  { N_ ("Mind"), "mind sight gives_way" },
  { N_ ("Combat"),
    "hp strength strength_bonus armor armor_bonus attack_range inflicts inflict_turns" },
  { N_ ("Movement"), "speed movement walks abilities trail" },
  { N_ ("Shots and Magic"), "launcher spells magic" },
  { N_ ("In the Game"), "*" },
  { NULL },
};

static void
on_place (LwDefinitionsEditor *editor, GtkWidget *button)
{
  const LwDefinitionItem *item = lw_definitions_editor_get_selected (editor);
  g_autofree char *ink = item->index == LW_PLAYER_DEFINITION
                             ? lw_ink_to_string (LW_INK_PLAYER, NULL)
                             : lw_ink_to_string (LW_INK_MONSTER, item->name);

  gtk_widget_activate_action (button, "win.ink", "s", ink);
  gtk_widget_activate_action (button, "win.page", "s", "level");
}

GtkWidget *
lw_monsters_page_new (LwWorkspace *workspace)
{
  LwDefinitionsEditor *editor = lw_definitions_editor_new (workspace, LW_KIND_MONSTER, STARTER);
  LwForm *form = lw_form_new (&lw_monster_schema, groups);
  GtkWidget *place = gtk_button_new_with_label (_ ("Place"));

  gtk_widget_set_tooltip_text (place, _ ("Go to the Level, and Place It with a Click"));
  g_signal_connect_swapped (place, "clicked", G_CALLBACK (on_place), editor);
  lw_definitions_editor_add_button (editor, place);
  lw_definitions_editor_set_body (editor, GTK_WIDGET (form));
  lw_definitions_editor_bind_form (editor, form);
  lw_definitions_editor_set_overview (
      editor, lw_definitions_table_new (editor, &lw_monster_schema, COLUMNS), _ ("Table"));
  return GTK_WIDGET (editor);
}
