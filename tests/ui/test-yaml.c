/* Completion, help, search and the project's problems, in the real window. */
#include "tests/ui/driver.h"

#define MONSTERS "monsters.yaml"
#define RATS "monsters:\n- name: Rat\n  hp: 6\n- name: Ratling\n  description: A rat\n"

static GtkTextView *
open_project (Driver *driver, const char *other_level)
{
  driver_write_file (driver, "lurkwright.yaml", "include: [" MONSTERS "]\n");
  driver_write_file (driver, MONSTERS, RATS);
  driver_write_file (driver, "levels/a.yaml", "map: |\n  ....\nplayer: {at: [0, 0]}\n");
  if (other_level != NULL)
    driver_write_file (driver, "levels/b.yaml", other_level);
  driver_open_location (driver, driver->folder);
  driver_press (driver, "ctrl+e");
  driver_click_widget (driver, driver_see_type (driver, "GtkSourceView"));
  return GTK_TEXT_VIEW (driver_see_type (driver, "GtkSourceView"));
}

static void
wait_for_text (Driver *driver, const char *text)
{
  DRIVER_WAIT (driver, g_str_equal (driver_get_text (driver, MONSTERS), text));
}

static void
test_completion (Driver *driver)
{
  GtkWidget *view = GTK_WIDGET (open_project (driver, NULL));

  driver_press (driver, "ctrl+End");
  driver_type (driver, "  movem");
  driver_see (driver, view, "movement");
  driver_press (driver, "Down");
  driver_see (driver, view, "The directions that it can step in");
  driver_press (driver, "Return ctrl+space");
  driver_see (driver, view, "stationary");
  driver_type (driver, "dia");
  DRIVER_WAIT (driver, driver_look (driver, view, "stationary") == NULL);
  driver_press (driver, "Down Return");
  wait_for_text (driver, RATS "  movement: diagonal");
  DRIVER_WAIT (driver, !lw_document_is_stale (driver_get_document (driver)));
}

static void
hover (Driver *driver, GtkTextView *view, const char *word)
{
  GtkTextIter iter;
  GdkRectangle place;
  int x, y;

  gtk_text_buffer_get_start_iter (gtk_text_view_get_buffer (view), &iter);
  g_assert_true (gtk_text_iter_forward_search (&iter, word, 0, &iter, NULL, NULL));
  gtk_text_view_get_iter_location (view, &iter, &place);
  gtk_text_view_buffer_to_window_coords (view, GTK_TEXT_WINDOW_WIDGET, place.x + place.width / 2,
                                         place.y + place.height / 2, &x, &y);
  driver_hover (driver, GTK_WIDGET (view), x, y);
}

static void
test_hover (Driver *driver)
{
  GtkTextView *view = open_project (driver, NULL);

  hover (driver, view, "hp");
  driver_see_tooltip (driver, "Its hit points\nFrom 1 to *");
  driver_retype (driver, "6", "<b>");
  DRIVER_WAIT (driver, lw_document_is_stale (driver_get_document (driver)));
  hover (driver, view, "b>");
  driver_see_tooltip (driver, "*“hp” must be*<b>*");
}

static void
test_replace (Driver *driver)
{
  open_project (driver, NULL);
  driver_press (driver, "ctrl+Home ctrl+f");
  driver_type (driver, "rat");
  driver_see (driver, NULL, "Match 1 of 3");
  driver_press (driver, "Return");
  driver_see (driver, NULL, "Match 2 of 3");
  driver_click (driver, "Whole Words Only");
  driver_see (driver, NULL, "Match 2 of 2");
  driver_click (driver, "Match Case");
  driver_see (driver, NULL, "Match 1 of 1");
  driver_click (driver, "Whole Words Only");
  driver_click (driver, "Regular Expression");

  driver_press (driver, "ctrl+h");
  driver_type (driver, "R(at");
  driver_see (driver, NULL, "*R(at*");
  driver_type (driver, ")\tB\\1");
  driver_click (driver, "replace.all");
  wait_for_text (driver,
                 "monsters:\n- name: Bat\n  hp: 6\n- name: Batling\n  description: A rat\n");
  driver_press (driver, "Escape ctrl+z");
  wait_for_text (driver, RATS);
  g_assert_null (driver_look (driver, NULL, "Match Case"));
}

static void
test_problems (Driver *driver)
{
  GtkTextView *view = open_project (
      driver, "map: |\n  ....\nplayer: {at: [0, 0]}\nactors: [{monster: Ratling, at: [3, 0]}]\n");
  GtkTextBuffer *buffer;
  GtkTextIter cursor;

  driver_see (driver, NULL, "No problems in the project");
  /* This breaks only the level that is not in view. */
  driver_retype (driver, "Ratling", "Mouse");
  driver_see (driver, NULL, "1 problem in the project");
  driver_click (driver, "Library");
  driver_press (driver, "ctrl+shift+m");
  driver_click (driver, "levels/b.yaml, line 4: unknown monster “Ratling”*");
  DRIVER_WAIT (driver, gtk_widget_is_focus (GTK_WIDGET (view)));
  g_assert_cmpstr (lw_document_get_level (driver_get_document (driver)), ==, "levels/b.yaml");
  buffer = gtk_text_view_get_buffer (view);
  gtk_text_buffer_get_iter_at_mark (buffer, &cursor, gtk_text_buffer_get_insert (buffer));
  g_assert_cmpint (gtk_text_iter_get_line (&cursor), ==, 3);
  g_assert_cmpint (gtk_text_iter_get_char (&cursor), ==, 'R');
}

static void
test_change_file_while_completing (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: wilds\n");
  driver_write_file (driver, "levels/a.yaml", "map: |\n  ..\nplayer: {at: [0, 0]}\n");
  driver_open_location (driver, driver->folder);
  for (int i = 0; i < 4; i++)
    {
      lw_workspace_reveal (
          lw_window_get_workspace (driver->window),
          &(LwSpan){ i % 2 == 0 ? "levels/a.yaml" : "lurkwright.yaml", .start = 3 });
      driver_press (driver, i < 2 ? "ctrl+End s" : "ctrl+End k");
    }
  g_assert_true (g_str_has_suffix (driver_get_text (driver, "lurkwright.yaml"), "\nsk"));
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/yaml/completion", test_completion);
  driver_add_test ("/yaml/hover", test_hover);
  driver_add_test ("/yaml/replace", test_replace);
  driver_add_test ("/yaml/problems", test_problems);
  driver_add_test ("/yaml/change-file-while-completing", test_change_file_while_completing);
  return g_test_run ();
}
