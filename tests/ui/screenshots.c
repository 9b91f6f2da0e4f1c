/* Takes the pictures of docs/images, into the folder that it is given. */
#include "config.h"

#include "core/store/lw-library-edit.h"
#include "tests/ui/tutorial.h"
#include "ui/panels/lw-library-page.h"

static void
photograph (Driver *driver, const char *name, gconstpointer folder)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GdkTexture) picture = NULL;

  driver_settle (driver);
  picture = driver_photograph (GTK_WIDGET (driver_get_front (driver)));
  g_assert_true (gdk_texture_save_to_png (picture, path));
}

static void
save (Driver *driver, const char *folder, const char *name)
{
  driver_move_away (driver);
  photograph (driver, name, folder);
}

static void
stock_scenario (Driver *driver, const char *level, const char *name, int turn)
{
  LwWorkspace *workspace = lw_window_get_workspace (driver->window);

  lw_document_set_level (lw_workspace_get_document (workspace), level);
  lw_playback_seek (lw_workspace_get_playback (workspace), turn, LW_WHOLE_TURN);
  driver_save_scenario (driver, name);
}

static void
take_library (Driver *driver, const char *folder)
{
  g_autofree char *path = lw_library_default_path (NULL);
  g_autoptr (LwLibrary) library = lw_library_open (path, LW_LIBRARY_WRITE, NULL);
  g_autoptr (LwScenario) last = NULL;

  driver_resize (driver, 1280, 720);
  driver_open_location (driver, "resource://" RESOURCE_PATH "/examples/wilds");
  stock_scenario (driver, "levels/patrol.yaml", "Night patrol", 40);
  stock_scenario (driver, "levels/lake.yaml", "Naga ambush", 12);
  stock_scenario (driver, "levels/webs.yaml", "Caught in the webs", 12);
  stock_scenario (driver, "levels/bridge.yaml", "Holding the bridge", 6);
  stock_scenario (driver, "levels/bridge.yaml", "Holding the bridge", 40);
  lw_library_change_tags (library, 2, LW_TAGS_ADD, "water", NULL);
  lw_library_change_tags (library, 4, LW_TAGS_ADD, "archers, balance", NULL);
  lw_library_set_notes (library, 4, "Recheck this after any change to the range of bows.", NULL);
  driver_click (driver, "Library");
  driver_see (driver, NULL, "Revision 1");
  last = g_list_model_get_item (lw_shelf_get_scenarios (lw_library_page_get_shelf (
                                    LW_LIBRARY_PAGE (driver_see_type (driver, "LwLibraryPage")))),
                                3);
  DRIVER_WAIT (driver, lw_scenario_get_preview (last) != NULL);
  save (driver, folder, "library.png");
}

static void
take_lab (Driver *driver, const char *folder)
{
  static const char *const numbers[][2] = {
    { "How Many Seeds to Play", "200" },
    { "The First Value", "70" },
    { "The Last Value", "150" },
    { "The Step Between Values", "10" },
  };
  driver_open_location (driver, "resource://" RESOURCE_PATH "/examples/wilds/levels/bridge.yaml");
  driver_resize (driver, 1400, 920);
  driver_click (driver, "Lab");
  driver_click (driver, "A Number to Vary");
  driver_type (driver, "player/hp");
  driver_press (driver, "Return");
  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    gtk_editable_set_text (GTK_EDITABLE (driver_see (driver, NULL, numbers[i][0])), numbers[i][1]);
  driver_click (driver, "Run Sweep");
  driver_see (driver, NULL, "Bridge · brawler");
  driver_click (driver, "The Value Whose Runs Are Shown");
  driver_press (driver, "Home Down Down Down Return");
  driver_click (driver, "Damage");
  save (driver, folder, "lab.png");
}

static void
open_written (Driver *driver, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (driver->folder, name, NULL);

  driver_write_file (driver, name, text);
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.open-location", "s", path);
}

static void
take_foreign (Driver *driver, const char *folder)
{
  static const char vaults[] = "name:Moat house\n"
                               "D:%%%%%%%%%%%%%%%%%%%%%\n"
                               "D:%...................%\n"
                               "D:%..```````.```````..%\n"
                               "D:%..`######+######`..%\n"
                               "D:%..`#.o.#...#.2.#`..%\n"
                               "D:%..`#...+.^.+..>#`..%\n"
                               "D:%..`#.o.#.:.#...#`..%\n"
                               "D:%..`#############`..%\n"
                               "D:%..```````````````..%\n"
                               "D:%...................%\n"
                               "D:%%%%%%%%%%%%%%%%%%%%%\n"
                               "name:Guard post\nD:#+#\nD:.o.\n"
                               "name:Lava ford\nD:.`.\n";
  g_autofree char *writer = g_build_filename (g_test_get_dir (G_TEST_BUILT), "cli", "trace-writer",
                                              NULL);
  g_autofree char *trace = NULL;

  driver_resize (driver, 1280, 720);
  open_written (driver, "vault.txt", vaults);
  driver_see (driver, NULL, "Moat house · *");
  save (driver, folder, "import.png");
  driver_click (driver, "Cancel");

  g_assert_true (g_spawn_sync (NULL, (char *[]){ writer, NULL }, NULL, G_SPAWN_DEFAULT, NULL, NULL,
                               &trace, NULL, NULL, NULL));
  open_written (driver, "hunt.jsonl", trace);
  driver_see (driver, NULL, "1 Finding");
  driver_click_cell (driver, 1, 2);
  driver_press (driver, "period period period period period period period");
  save (driver, folder, "own-engine.png");
}

int
main (int argc, char **argv)
{
  Driver driver;

  driver_init (&argc, &argv);
  g_assert_cmpint (argc, ==, 2);
  driver_open (&driver);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
  driver_resize (&driver, 1400, 860);
  driver_open_location (&driver, "resource://" RESOURCE_PATH "/examples/wilds/levels/bridge.yaml");
  driver_press (&driver, "period period period period period period");
  lw_selection_set_actor (lw_workspace_get_selection (lw_window_get_workspace (driver.window)),
                          "archer1");
  save (&driver, argv[1], "level.png");
  take_library (&driver, argv[1]);
  take_lab (&driver, argv[1]);
  take_foreign (&driver, argv[1]);
  driver_close (&driver);

  driver_open (&driver);
  tutorial_follow (&driver, photograph, argv[1]);
  driver_close (&driver);
  return 0;
}
