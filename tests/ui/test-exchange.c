/* Importing and exporting, through the real window. */
#include "tests/ui/driver.h"
#include "ui/canvas/lw-viewport.h"

#define VAULTS                                                               \
  "name:<b>&%s\nD:#######\nD:#..2..#\nD:#######\n\nname:'); DROP\nD:.2.\n\n" \
  "name:Long hall\nD:.........\n"

static char *
path_of (Driver *driver, const char *name)
{
  return g_build_filename (driver->folder, name, NULL);
}

static void
open_file (Driver *driver, const char *name)
{
  g_autofree char *path = path_of (driver, name);

  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.open-location", "s", path);
}

static void
open_project (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\n");
  driver_write_file (
      driver, "levels/a.yaml",
      "map: |\n  #......\n  #......\nplayer: {at: [1, 0]}\nactors: [{id: g, monster: Goblin, at: [6, 1]}]\n");
  driver_write_file (driver, "vaults.txt", VAULTS);
  driver_open_location (driver, driver->folder);
  driver_resize (driver, 1280, 720);
  driver_see_type (driver, "LwCanvas");
}

static void
test_pick_and_choose (Driver *driver)
{
  open_project (driver);
  open_file (driver, "vaults.txt");
  driver_see (driver, NULL, "<b>&%s · 7 × 3 · 1 monster");
  driver_click (driver, "What “2” Becomes");
  driver_type (driver, "ogr");
  driver_press (driver, "Return");
  driver_click_widget (driver, driver_see_type (driver, "GtkSearchEntry"));
  driver_type (driver, "drop");
  driver_see (driver, NULL, "'); DROP · 3 × 1 · 1 monster");
  driver_click (driver, "Import");

  driver_see (driver, NULL, "Imported 1 level");
  g_assert_nonnull (strstr (driver_get_text (driver, "levels/drop.yaml"), "monster: Ogre"));
  g_assert_nonnull (
      strstr (driver_get_text (driver, "imports.yaml"), "{from: \"2\", monster: Ogre}"));
  driver_click (driver, "win.next-turn");
  DRIVER_WAIT (driver, driver_get_frame (driver)->turn->number == 1);

  open_file (driver, "vaults.txt");
  driver_click (driver, "Import All 3");
  driver_see (driver, NULL, "Imported 3 levels");
  g_assert_nonnull (strstr (driver_get_text (driver, "levels/b-s.yaml"), "monster: Ogre"));
  driver_press (driver, "ctrl+z ctrl+z");
  g_assert_false (
      lw_project_is_modified (lw_document_get_project (driver_get_document (driver)), NULL));
}

static void
test_without_project (Driver *driver)
{
  driver_write_file (driver, "my cave.txt", "#####\n#@..#\n#####\n");
  open_file (driver, "my cave.txt");
  driver_see (driver, NULL, "Preset of the New Project");
  driver_click (driver, "Import");
  driver_see (driver, NULL, "Imported 1 level");
  g_assert_nonnull (
      strstr (driver_get_text (driver, "levels/my-cave.yaml"), "player: {at: [1, 1]}"));
}

static void
test_refused (Driver *driver)
{
  driver_write_file (driver, "hex.tmx", "<map orientation='hexagonal' width='1' height='1'/>");
  open_file (driver, "hex.tmx");
  driver_see (driver, NULL, "*the map is hexagonal*");
  driver_click (driver, "Cancel");
  driver_see_type (driver, "LwStartPage");
}

/* The inspector stands in for a file manager. */
static void
test_drop (Driver *driver)
{
  g_autofree char *path = path_of (driver, "vaults.txt");
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GdkContentProvider)
      content = gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &(GSList){ file });
  GtkDragSource *source = gtk_drag_source_new ();
  GtkWidget *handle;

  open_project (driver);
  handle = driver_see_type (driver, "LwInspector");
  gtk_drag_source_set_content (source, content);
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (source));
  driver_use_mouse (driver, handle, 40, 300, "mousedown 1");
  for (int x = 200; x > 100; x -= 20)
    {
      driver_settle (driver);
      driver_hover (driver, driver_see_type (driver, "LwCanvas"), x, 50);
    }
  driver_use_mouse (driver, driver_see_type (driver, "LwCanvas"), 90, 50, "mouseup 1");
  driver_see (driver, NULL, "Import All 3");
  driver_click (driver, "Cancel");
}

static GBytes *
export_as (Driver *driver, const char *format, const char *name)
{
  g_autofree char *path = path_of (driver, name);
  g_autofree char *toast = g_strconcat ("Exported to *", name, NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.export-to", "(ss)", format, path);
  driver_see (driver, NULL, toast);
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
test_export (Driver *driver)
{
  g_autoptr (GBytes) text = NULL, tiled = NULL, json = NULL, bare = NULL, with_sight = NULL;
  g_autoptr (GdkTexture) picture = NULL;
  g_autofree char *beside_art = path_of (driver, "mine.tmj");

  open_project (driver);
  text = export_as (driver, "text", "a.txt");
  tiled = export_as (driver, "tmj", "a.tmj");
  json = export_as (driver, "json", "a.json");
  g_assert_cmpstr (g_bytes_get_data (text, NULL), ==, "#@.....\n#.....g\n");
  g_assert_nonnull (strstr (g_bytes_get_data (tiled, NULL), "a.tiles.png"));
  g_assert_nonnull (strstr (g_bytes_get_data (json, NULL), "\"rule_sets\""));

  bare = export_as (driver, "png", "a.png");
  picture = gdk_texture_new_from_bytes (bare, NULL);
  g_assert_cmpint (gdk_texture_get_width (picture) - gdk_texture_get_height (picture), ==,
                   (7 - 2) * LW_CELL_AT_ZOOM_1);
  driver_click_cell (driver, 6, 1);
  driver_click (driver, "win.next-turn");
  with_sight = export_as (driver, "png", "b.png");
  g_assert_false (g_bytes_equal (bare, with_sight));

  driver_write_file (driver, "mine.tiles.png", "art");
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.export-to", "(ss)", "tmj",
                              beside_art);
  driver_see (driver, NULL, "The tiles would replace *mine.tiles.png*");
  driver_press (driver, "Escape");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/exchange/pick-and-choose", test_pick_and_choose);
  driver_add_test ("/exchange/refused", test_refused);
  driver_add_test ("/exchange/drop", test_drop);
  driver_add_test ("/exchange/export", test_export);
  driver_add_test ("/exchange/without-project", test_without_project);
  return g_test_run ();
}
