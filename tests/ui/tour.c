#include "config.h"

#include "tests/ui/tour.h"

#include "ui/state/lw-lab.h"

#include <glib/gi18n.h>

typedef struct
{
  Driver *driver;
  TourFunc visit;
  gpointer user_data;
} Tour;

static void
stop_at (const Tour *tour, const char *name)
{
  driver_settle (tour->driver);
  tour->visit (tour->driver, name, tour->user_data);
}

/* Visits what @action brings up: a dialog, which is then closed, or something in the window. */
static void
stop_after (const Tour *tour, const char *action)
{
  driver_activate (tour->driver, action);
  stop_at (tour, action);
  driver_close_dialogs (tour->driver);
}

/* Visits each page that a switcher in the window's page offers. */
static void
stop_at_tabs (const Tour *tour, const char *page_type)
{
  g_autoptr (GPtrArray) switchers = driver_list_type (driver_see_type (tour->driver, page_type),
                                                      GTK_TYPE_STACK_SWITCHER);
  g_autoptr (GtkSelectionModel) pages = NULL;

  g_assert_cmpuint (switchers->len, >, 0);
  pages = gtk_stack_get_pages (gtk_stack_switcher_get_stack (switchers->pdata[0]));
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (pages)); i++)
    {
      g_autofree char *name = g_strdup_printf ("%s %u", page_type, i + 1);

      gtk_selection_model_select_item (pages, i, TRUE);
      stop_at (tour, name);
    }
}

static void
see_level (const Tour *tour)
{
  static const char *const actions[] = {
    "tool::brush",  "tool::rectangle", "tool::marquee", "show-field", "show-future",
    "show-yaml",    "breakpoints",     "new-level",     "resize-map", "level-settings",
    "rename-level", "save-scenario",   "playtest",      "lift-fog",
  };
  Driver *driver = tour->driver;

  driver_open_location (driver, "resource://" RESOURCE_PATH "/examples/wilds/levels/bridge.yaml");
  stop_at (tour, "level");
  driver_click (driver, _ ("Setup"));
  stop_at (tour, "setup");
  driver_click_cell (driver, 2, 2);
  driver_press (driver, "period period period period period period Left F9");
  stop_at (tour, "decision");
  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    stop_after (tour, actions[i]);
  driver_activate (driver, "playtest");
  driver_activate (driver, "show-yaml");
  driver_activate (driver, "show-field");
  driver_activate (driver, "show-future");
}

static void
see_pages (const Tour *tour)
{
  Driver *driver = tour->driver;
  LwLab *lab = lw_workspace_get_lab (lw_window_get_workspace (driver->window));

  stop_after (tour, "page::monsters");
  stop_after (tour, "page::rules");
  driver_activate (driver, "page::terrain");
  stop_at_tabs (tour, "LwTerrainPage");

  driver_save_scenario (driver, "Tour");
  driver_activate (driver, "page::library");
  driver_see (driver, NULL, "Tour");
  stop_at_tabs (tour, "LwLibraryPage");

  stop_after (tour, "page::lab");
  gtk_editable_set_text (GTK_EDITABLE (driver_see (driver, NULL, _ ("How Many Seeds to Play"))),
                         "20");
  driver_activate (driver, "sweep");
  DRIVER_WAIT (driver, lw_lab_get_totals (lab) != NULL && !lw_lab_is_busy (lab));
  stop_at_tabs (tour, "LwLabPage");

  driver_activate (driver, "page::level");
  driver_activate (driver, "zoom-to-fit");
  driver_activate (driver, "ink::terrain:wall");
  driver_click_cell (driver, 4, 3);
  driver_activate (driver, "compare-with-before");
  driver_see_type (driver, "LwComparePage");
  stop_at (tour, "comparison");
  driver_activate (driver, "close-comparison");
  stop_after (tour, "undo");
}

static void
see_foreign (const Tour *tour, const char *name, const char *text, const char *sign)
{
  g_autofree char *path = g_build_filename (tour->driver->folder, name, NULL);

  driver_write_file (tour->driver, name, text);
  driver_open_location (tour->driver, path);
  driver_see_type (tour->driver, sign);
  stop_at (tour, name);
  driver_close_dialogs (tour->driver);
}

void
tour_take (Driver *driver, TourFunc visit, gpointer user_data)
{
  const Tour tour = { driver, visit, user_data };

  stop_at (&tour, "start");
  stop_after (&tour, "new-project");
  see_level (&tour);
  see_pages (&tour);
  see_foreign (&tour, "vault.txt", "name:Post\nD:#+#\nD:.o.\nname:Ford\nD:.`.\n", "LwSignTable");
  see_foreign (&tour, "game.jsonl",
               "{\"type\":\"start\",\"map\":[\"...\"]}\n"
               "{\"type\":\"decision\",\"turn\":1,\"actor\":\"a\",\"at\":[0,0],\"rule\":\"nap\"}\n",
               "LwTraceBar");
}
