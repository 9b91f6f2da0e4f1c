/* The map's tools, through the real window. */
#include "tests/ui/driver.h"
#include "ui/canvas/lw-canvas-private.h"

#define LEVEL "a.yaml"
#define ROW "  ............\n"
#define START                                                           \
  "preset: reflex\nmap: |\n" ROW "  .#+.........\n" ROW ROW ROW ROW ROW \
  "player: {at: [11, 6]}\nactors:\n  - {id: g, monster: Goblin, at: [1, 2], hp: 3}\n"

static void
open_level (Driver *driver, const char *text)
{
  g_autofree char *path = g_build_filename (driver->folder, LEVEL, NULL);

  driver_write_file (driver, LEVEL, text);
  driver_open_location (driver, path);
  driver_see_type (driver, "LwCanvas");
}

static void
see_text (Driver *driver, const char *part)
{
  DRIVER_WAIT (
      driver,
      strstr (driver_get_text (driver, lw_document_get_level (driver_get_document (driver))), part)
          != NULL);
}

static void
undo_to_start (Driver *driver)
{
  driver_press (driver, "ctrl+z");
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, START);
}

static void
test_shapes (Driver *driver)
{
  open_level (driver, START);
  driver_press (driver, "b bracketright bracketright");
  driver_click_cell (driver, 6, 1);
  see_text (driver, ".....###....\n  .#+..###....\n  .....###....\n");
  driver_press (driver, "e");
  driver_click_cell (driver, 6, 1);
  see_text (driver, START);

  driver_click (driver, "win.tool::ellipse");
  driver_drag_cells (driver, 4, 2, 8, 6);
  see_text (driver, ".....###....\n  ....#####...\n");
  undo_to_start (driver);
  driver_click (driver, "Filled");
  driver_press (driver, "p");
  driver_drag_cells (driver, 4, 2, 7, 4);
  see_text (driver, "....####....\n  ....#..#....\n  ....####....\n");
}

static void
test_selection (Driver *driver)
{
  open_level (driver, START);
  driver_press (driver, "r");
  driver_drag_cells (driver, 1, 1, 2, 2);
  driver_drag_cells (driver, 1, 1, 5, 3);
  see_text (driver, ".....#+.....");
  see_text (driver, "at: [5, 4]");
  driver_press (driver, "x");
  see_text (driver, ".....+#.....");
  driver_press (driver, "y z");
  see_text (driver, ".....+......\n  .....#......");
  driver_press (driver, "Delete");
  driver_see (driver, NULL, "Removed: 1 monster");
  driver_press (driver, "ctrl+z ctrl+z ctrl+z ctrl+z");
  undo_to_start (driver);

  /* The door, then the wall too, and then the wall alone. */
  driver_press (driver, "Escape w");
  driver_click_cell (driver, 2, 1);
  driver_press (driver, "Left shift+Return Right ctrl+Return Delete");
  see_text (driver, "..+.........");
}

static void
test_clipboard (Driver *driver)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (driver->window));
  g_auto (GValue) text = G_VALUE_INIT;

  open_level (driver, START);
  driver_press (driver, "r");
  driver_drag_cells (driver, 1, 1, 2, 2);
  driver_press (driver, "ctrl+x");
  g_assert_true (gdk_content_provider_get_value (gdk_clipboard_get_content (clipboard),
                                                 g_value_init (&text, G_TYPE_STRING), NULL));
  g_assert_cmpstr (g_value_get_string (&text), ==, "#+\ng.\n");
  driver_press (driver, "ctrl+v");
  DRIVER_WAIT (driver, lw_toolbox_get_stamp (
                           lw_workspace_get_toolbox (lw_window_get_workspace (driver->window)))
                           != NULL);
  driver_press (driver, "x");
  driver_click_cell (driver, 6, 4);
  see_text (driver, ".....+#.....");
  see_text (driver, "{id: g, monster: Goblin, at: [6, 4], hp: 3, hand: left}");

  gdk_clipboard_set_text (clipboard, "```\r\n #####\r\n #@.g#\r\n #####\r\n```");
  driver_press (driver, "ctrl+shift+v");
  see_text (driver, "  #####\n  #...#\n  #####\n");
  see_text (driver, "Goblin, at: [3, 1]");
}

static void
test_saved_stamp (Driver *driver)
{
  open_level (driver, START);
  driver_press (driver, "r");
  driver_drag_cells (driver, 1, 1, 2, 1);
  driver_click (driver, "Save as Stamp");
  driver_see (driver, NULL, "Save Stamp");
  driver_type (driver, "Gate");
  driver_press (driver, "Return");
  driver_click (driver, "Gate");
  driver_click_cell (driver, 6, 4);
  see_text (driver, ".....#+.....");
  driver_click (driver, "Delete the Stamp “Gate”");
  DRIVER_WAIT (driver, driver_look (driver, NULL, "Gate") == NULL);
}

static void
test_resize (Driver *driver)
{
  open_level (driver, START);
  driver_click (driver, "Map Menu");
  driver_click (driver, "Resize Map…");
  driver_see (driver, NULL, "Every actor*");
  driver_type (driver, "10");
  driver_see (driver, NULL, "This cuts off: the player.");
  driver_click (driver, "Right");
  driver_see (driver, NULL, "This cuts off: 1 monster.");
  driver_click (driver, "Resize");
  see_text (driver, "player: {at: [9, 6]}");
  undo_to_start (driver);

  driver_click (driver, "win.tool::marquee");
  driver_drag_cells (driver, 1, 1, 3, 2);
  driver_click (driver, "Map Menu");
  driver_click (driver, "Crop to Selection");
  see_text (driver, "map: |\n  #+.\n  ...\nactors:\n  - {id: g, monster: Goblin, at: [0, 1]");
}

static void
test_keyboard (Driver *driver)
{
  open_level (driver, START);
  driver_press (driver, "p ctrl+Left ctrl+Down Return Right Up Return");
  see_text (driver, "##..........\n  ##..........\n");
  undo_to_start (driver);
  driver_press (driver, "ctrl+Up Down Right i b Right shift+Right Right Right Return");
  see_text (driver, ".#+++.+.....");
}

static void
test_preview (Driver *driver)
{
  g_autoptr (GBytes) wall = NULL;
  g_autoptr (GBytes) wide = NULL;
  g_autoptr (GdkTexture) before = NULL;
  g_autoptr (GdkTexture) after = NULL;

  open_level (driver, START);
  driver_press (driver, "b");
  driver_hover_cell (driver, 6, 3);
  before = driver_photograph (driver_see_type (driver, "LwCanvas"));
  driver_press (driver, "bracketright");
  after = driver_photograph (driver_see_type (driver, "LwCanvas"));
  wall = gdk_texture_save_to_png_bytes (before);
  wide = gdk_texture_save_to_png_bytes (after);
  g_assert_false (g_bytes_equal (wall, wide));
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, START);
}

static void
test_minimap (Driver *driver)
{
  g_autoptr (GString) text = g_string_new ("preset: reflex\nmap: |\n");
  g_autofree char *row = g_strnfill (200, '.');
  graphene_rect_t box;
  LwCanvas *canvas;
  LwCell cell;

  for (int y = 0; y < 200; y++)
    g_string_append_printf (text, "  %s\n", row);
  open_level (driver, text->str);
  canvas = LW_CANVAS (driver_see_type (driver, "LwCanvas"));
  driver_press (driver, "b");
  g_assert_false (lw_canvas_get_minimap_box (canvas, &box));
  driver_press (driver, "plus plus plus plus plus");
  g_assert_true (lw_canvas_get_minimap_box (canvas, &box));

  cell = lw_viewport_cell_at (&canvas->viewport, box.origin.x + box.size.width / 4,
                              box.origin.y + box.size.height / 4);
  driver_click_cell (driver, cell.x, cell.y);
  cell = lw_viewport_cell_at (&canvas->viewport, canvas->viewport.width / 2.0,
                              canvas->viewport.height / 2.0);
  g_assert_cmpint (lw_cell_distance (cell, (LwCell){ 50, 50 }), <, 15);
  g_assert_cmpstr (driver_get_text (driver, LEVEL), ==, text->str);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/map/shapes", test_shapes);
  driver_add_test ("/map/selection", test_selection);
  driver_add_test ("/map/clipboard", test_clipboard);
  driver_add_test ("/map/saved-stamp", test_saved_stamp);
  driver_add_test ("/map/resize", test_resize);
  driver_add_test ("/map/keyboard", test_keyboard);
  driver_add_test ("/map/preview", test_preview);
  driver_add_test ("/map/minimap", test_minimap);
  return g_test_run ();
}
