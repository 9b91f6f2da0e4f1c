/* Terrain, spells, items and the grid of who can enter what, through the real window. */
#include "tests/ui/driver.h"

#define PROJECT "lurkwright.yaml"
#define DEFINITIONS                                                                           \
  "preset: wilds\n"                                                                           \
  "terrain:\n"                                                                                \
  "  - {name: quag, token: q, ways: [{needs: [wade], cost: 3}, {needs: [fly, hum]}]} # wet\n" \
  "spells:\n  - {name: burst, footprint: blast, range: 5, radius: 0}\n"                       \
  "items:\n  - {name: herb, heals: 2}\n"                                                      \
  "monsters:\n  - {name: Stilt, abilities: [wade]}\n"

static void
open_page (Driver *driver, const char *definitions)
{
  driver_write_file (driver, PROJECT, definitions);
  driver_write_file (driver, "levels/a.yaml", "map: |\n  ....\n  ....\nplayer: {at: [0, 0]}\n");
  driver_open_location (driver, driver->folder);
  driver_press (driver, "alt+4");
}

static gboolean
holds (Driver *driver, const char *file, const char *words)
{
  return strstr (driver_get_text (driver, file), words) != NULL;
}

static void
test_forms (Driver *driver)
{
  open_page (driver, DEFINITIONS);
  driver_fill_in (driver, "cost", "4");
  DRIVER_WAIT (driver, holds (driver, PROJECT, "cost: 4}, {needs: [fly, hum]}]} # wet\n"));
  driver_click (driver, "Items");
  driver_fill_in (driver, "heals", "9");
  DRIVER_WAIT (driver, holds (driver, PROJECT, "{name: herb, heals: 9}"));
  driver_click (driver, "Place");
  driver_click_cell (driver, 2, 1);
  DRIVER_WAIT (driver, holds (driver, "levels/a.yaml", "{item: herb, at: [2, 1]}"));
}

static void
test_footprint (Driver *driver)
{
  open_page (driver, DEFINITIONS);
  driver_click (driver, "Spells");
  driver_see (driver, NULL, "Cast at a range of 5, it covers 1 cell.");
  driver_fill_in (driver, "radius", "1");
  driver_see (driver, NULL, "Cast at a range of 5, it covers 5 cells.");
}

static void
test_grid (Driver *driver)
{
  open_page (driver, DEFINITIONS);
  driver_click (driver, "Who Can Enter");
  gtk_widget_grab_focus (driver_see_type (driver, "LwTerrainGrid"));
  driver_press (driver, "End");
  driver_see (driver, NULL, "* cannot enter quag, for want of: wade / fly + hum.");
  gtk_widget_grab_focus (driver_see_type (driver, "GtkSearchEntry"));
  driver_type (driver, "stilt");
  driver_see (driver, NULL, "Stilt enters quag in 3 actions.");
  driver_type (driver, "x");
  driver_see (driver, NULL, "Nothing matches*");
  gtk_widget_grab_focus (driver_see_type (driver, "LwTerrainGrid"));
  driver_press (driver, "Return");
  driver_see (driver, NULL, "Ways In");
}

static void
test_large_grid (Driver *driver)
{
  g_autoptr (GString) text = g_string_new ("preset: wilds\nterrain:\n");

  for (int i = 0; i < 1000; i++)
    g_string_append_printf (text, "  - {name: t%d, ways: [{needs: [a%d], cost: 2}]}\n", i, i % 7);
  g_string_append (text, "monsters:\n");
  for (int i = 0; i < 1350; i++)
    g_string_append_printf (text, "  - {name: m%d, abilities: [a%d]}\n", i, i % 7);
  open_page (driver, text->str);
  driver_click (driver, "Who Can Enter");
  gtk_widget_grab_focus (driver_see_type (driver, "LwTerrainGrid"));
  driver_press (driver, "End Page_Down Page_Down");
  gtk_widget_grab_focus (driver_see_type (driver, "GtkSearchEntry"));
  driver_type (driver, "m1349");
  driver_see (driver, NULL, "m1349 enters t999 in 2 actions.");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/terrain-page/forms", test_forms);
  driver_add_test ("/terrain-page/footprint", test_footprint);
  driver_add_test ("/terrain-page/grid", test_grid);
  driver_add_test ("/terrain-page/large-grid", test_large_grid);
  return g_test_run ();
}
