/* The Rules page, through the real window. */
#include "config.h"

#include "tests/ui/driver.h"
#include "ui/forms/lw-form.h"

#define LEVEL "hall.yaml"
#define IMP 1
#define HALL                                                                                    \
  "preset: wilds\nmap: |\n  ##############\n  #............#\n"                                 \
  "  ##############\nplayer: {at: [1, 1], hp: 900}\nmonsters:\n  - {name: Imp, mind: chaser}\n" \
  "actors:\n  - {monster: Imp, at: [6, 1]}\n"
#define OWN_MIND \
  "rule_sets:\n  - name: chaser\n    rules:\n      - wait # rest\n      - approach\n      - strike\n"

static void
open_page (Driver *driver, const char *text)
{
  g_autofree char *path = g_build_filename (driver->folder, LEVEL, NULL);

  driver_write_file (driver, LEVEL, text);
  driver_open_location (driver, path);
  driver_resize (driver, 1280, 720);
  driver_click (driver, "Rules");
  driver_see (driver, NULL, "The mind of *Imp*");
}

static void
wait_for_text (Driver *driver, const char *words)
{
  DRIVER_WAIT (driver, strstr (driver_get_text (driver, LEVEL), words) != NULL);
}

static void
wait_for_imp_at (Driver *driver, int x)
{
  DRIVER_WAIT (driver, driver_get_frame (driver)->actors[IMP].at.x == x);
}

static GtkWidget *
card (Driver *driver, int index)
{
  GtkWidget *list = gtk_widget_get_parent (driver_see_type (driver, "LwRulesCard"));

  return GTK_WIDGET (gtk_list_box_get_row_at_index (GTK_LIST_BOX (list), index));
}

static void
choose (Driver *driver, GtkWidget *scope, const char *menu, const char *search)
{
  driver_click_widget (driver, driver_see (driver, scope, menu));
  driver_type (driver, search);
  driver_press (driver, "Return");
}

static void
test_new_mind (Driver *driver)
{
  open_page (driver, HALL);
  driver_click (driver, "definitions.add");
  driver_type (driver, "wary");
  driver_press (driver, "Return");
  driver_see (driver, NULL, "With no rules, a monster always waits.*");
  choose (driver, NULL, "Give To", "Imp");
  driver_click (driver, "win.next-turn");
  driver_click (driver, "win.next-turn");
  wait_for_imp_at (driver, 6);

  choose (driver, NULL, "Add a Rule", "cheapest");
  wait_for_imp_at (driver, 4);
  driver_see (driver, card (driver, 0), "✓ Fired · toward the player*");

  choose (driver, card (driver, 0), "Add Clause", "foe_distance");
  choose (driver, card (driver, 0), "Operator", "more than");
  driver_click (driver, "A whole number, or a field that holds one");
  driver_press (driver, "ctrl+a x Return");
  wait_for_text (driver, "foe_distance > 1");
  driver_press (driver, "ctrl+a 4 Return");
  wait_for_imp_at (driver, 5);
  driver_see (driver, card (driver, 0), "⊘ Guard failed*");
  driver_see (driver, card (driver, 0), "Fires 1 of *");

  choose (driver, card (driver, 0), "Compare With a Field", "home_distance");
  wait_for_text (driver, "foe_distance > home_distance");
  choose (driver, card (driver, 0), "Field", "terrain");
  choose (driver, card (driver, 0), "Value", "floor");
  wait_for_text (driver, "terrain == floor");
  driver_click (driver, "Remove Clause");
  choose (driver, card (driver, 0), "foe", "home");
  driver_click (driver, "The Rule’s Name, *");
  driver_type (driver, "go back");
  driver_press (driver, "Return");
  wait_for_text (driver, "- {do: approach, to: home, name: go back}\n");
  wait_for_imp_at (driver, 6);
}

static void
test_reorder (Driver *driver)
{
  open_page (driver, HALL OWN_MIND);
  driver_click (driver, "win.next-turn");
  driver_see (driver, card (driver, 1), "Never fires: rule 1, “wait”, always fires first.");

  driver_drag_widget (driver, driver_see (driver, card (driver, 0), "Drag to Reorder*"),
                      driver_see (driver, card (driver, 1), "Drag to Reorder*"));
  wait_for_text (driver, "- approach\n      - wait # rest\n      - strike\n");
  wait_for_imp_at (driver, 5);

  driver_press (driver, "alt+Down alt+Down");
  wait_for_text (driver, "- approach\n      - strike\n      - wait # rest\n");
  driver_press (driver, "alt+Up alt+Up");
  wait_for_text (driver, OWN_MIND);
  wait_for_imp_at (driver, 6);

  driver_click_widget (driver, driver_see (driver, card (driver, 0), "Switch the Rule On or Off"));
  wait_for_imp_at (driver, 5);
  driver_see (driver, card (driver, 0), "✕ Declined · it is switched off");
  g_assert_null (driver_look (driver, NULL, "Never fires*"));

  driver_click_widget (driver, driver_see (driver, card (driver, 0), "Drag to Reorder*"));
  driver_press (driver, "Delete");
  wait_for_text (driver, "rules:\n      - approach\n      - strike\n");
  driver_click (driver, "Undo");
  wait_for_text (driver, "- {do: wait, enabled: false} # rest\n");
}

static void
test_new_rule_to_top (Driver *driver)
{
  open_page (driver,
             HALL "rule_sets:\n  - name: chaser\n    rules:\n      - strike\n      - approach\n");
  choose (driver, NULL, "Add a Rule", "shoot");
  wait_for_text (driver, "- strike\n      - approach\n      - shoot\n");
  driver_press (driver, "alt+Page_Up");
  wait_for_text (driver, "rules:\n      - shoot\n      - strike\n      - approach\n");
}

static void
test_stock (Driver *driver)
{
  open_page (driver, HALL);
  g_assert_false (gtk_widget_is_sensitive (driver_see (driver, NULL, "Switch the Rule On or Off")));
  driver_drag_widget (driver, card (driver, 0), card (driver, 1));
  driver_press (driver, "alt+Down Delete");
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, HALL);

  driver_click (driver, "definitions.customise");
  choose (driver, card (driver, 0), "What the Rule Does", "flee");
  wait_for_text (driver, "[flee, shoot, strike, close_in]");

  /* The map beside the cards takes no paint, whatever tool is in hand. */
  g_action_group_activate_action (G_ACTION_GROUP (driver->window), "tool",
                                  g_variant_new_string ("brush"));
  driver_click_cell (driver, 9, 1);
  driver_click_cell (driver, 1, 1);
  driver_see (driver, NULL, "Click a monster to see*");
  g_assert_true (g_str_has_prefix (driver_get_text (driver, LEVEL), HALL));
}

static void
test_from_inspector (Driver *driver)
{
  open_page (driver, HALL OWN_MIND);
  driver_click (driver, "Level");
  driver_click_widget (driver,
                       driver_see (driver, driver_see_type (driver, "LwInspectorRules"), "strike"));
  DRIVER_WAIT (driver, gtk_widget_is_focus (card (driver, 2)));

  /* A name that is still being typed is kept when another rule set is chosen. */
  driver_click_widget (driver, driver_see (driver, card (driver, 2), "The Rule’s Name, *"));
  driver_type (driver, "maul");
  g_action_group_activate_action (G_ACTION_GROUP (driver->window), "show-definition",
                                  g_variant_new ("(ssi)", "rule_sets", "still", -1));
  wait_for_text (driver, "- {do: strike, name: maul}\n");
  driver_see (driver, NULL, "With no rules*");
}

static void
edit_settings (LwForm *form, const char *path, const char *value, Driver *driver)
{
  LwDocument *document = driver_get_document (driver);
  g_autoptr (LwYamlEdit) edit = lw_yaml_edit_new (lw_document_get_project (document), LEVEL);
  LwModel *model = lw_document_get_model (document);

  lw_key_edit (edit, "settings", &lw_settings_schema, model, &model->settings, path, value);
  g_assert_true (lw_yaml_edit_commit (edit, "Change", NULL));
  lw_document_flush (document);
  g_assert_false (lw_document_is_stale (document));
  model = lw_document_get_model (document);
  lw_form_show (form, model, &model->settings);
}

static void
test_clauses_in_a_form (Driver *driver)
{
  LwForm *form = lw_form_new (&lw_settings_schema,
                              (LwFormGroup[]){ { NULL, "mind_overrides" }, { NULL } });
  GtkWindow *dialog;
  LwModel *model;

  open_page (driver, HALL "settings: {mind_overrides: [{when: confused, use: still}]}\n");
  model = lw_document_get_model (driver_get_document (driver));
  lw_form_show (form, model, &model->settings);
  g_signal_connect (form, "edited", G_CALLBACK (edit_settings), driver);
  dialog = g_object_new (GTK_TYPE_WINDOW, "transient-for", driver->window, "modal", TRUE, "child",
                         form, "default-width", 600, "default-height", 500, NULL);
  gtk_window_present (dialog);

  choose (driver, GTK_WIDGET (form), "Add Clause", "hp");
  choose (driver, GTK_WIDGET (form), "Operator", "is not set");
  wait_for_text (driver, "{when: [not confused, hp <= 1], use: still}");
  driver_press (driver, "Tab space");
  wait_for_text (driver, "{when: [hp <= 1], use: still}");
  gtk_window_destroy (dialog);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/rules-page/new-mind", test_new_mind);
  driver_add_test ("/rules-page/reorder", test_reorder);
  driver_add_test ("/rules-page/new-rule-to-top", test_new_rule_to_top);
  driver_add_test ("/rules-page/stock", test_stock);
  driver_add_test ("/rules-page/from-inspector", test_from_inspector);
  driver_add_test ("/rules-page/clauses-in-a-form", test_clauses_in_a_form);
  return g_test_run ();
}
