#include "tests/ui/tutorial.h"

#define SENTRY 1

static void
see_sentry (Driver *driver, int turn, LwCell cell)
{
  DRIVER_WAIT (driver, driver_get_frame (driver)->turn->number == turn
                           && lw_cell_equal (driver_get_frame (driver)->actors[SENTRY].at, cell));
}

static GtkWidget *
see_snipe (Driver *driver)
{
  return driver_see (driver, driver_see_type (driver, "LwInspectorRules"), "snipe");
}

static void
catch_the_shot (Driver *driver)
{
  GtkWidget *card = gtk_widget_get_ancestor (driver_see (driver, NULL, "Long way round"),
                                             GTK_TYPE_BUTTON);

  /* The focus scrolls it into view. */
  gtk_widget_grab_focus (card);
  driver_click_widget (driver, card);
  driver_click (driver, "Stop When “snipe” Fires");
  driver_press (driver, "F8");
  see_sentry (driver, 13, (LwCell){ 6, 6 });
  driver_see (driver, NULL, "“snipe” fires in sentry");
  driver_move_away (driver);
}

static void
keep_the_bad_run (Driver *driver)
{
  driver_click (driver, "Save Scenario");
  driver_see (driver, NULL, "Name");
  driver_type (driver, "Detour");
  driver_click (driver, "Save");
  driver_see (driver, NULL, "Saved “Detour” in the library");
  driver_move_away (driver);
  DRIVER_WAIT (driver, driver_look (driver, NULL, "Saved *") == NULL);
}

static void
ask_why_not (Driver *driver)
{
  driver_press (driver, "alt+Home period");
  see_sentry (driver, 1, (LwCell){ 14, 3 });
  driver_hover (driver, see_snipe (driver), 4, 4);
  driver_see (driver, NULL, "Why not “snipe”?");
  driver_see (driver, NULL, "foe_distance is 7, needs at most 4");
}

static void
mend_the_rule (Driver *driver)
{
  driver_click_widget (driver, see_snipe (driver));
  driver_click (driver, "Remove Clause");
  see_sentry (driver, 1, (LwCell){ 13, 2 });
  driver_see (driver, NULL, "Fires 14 of 14");
  driver_move_away (driver);
}

static void
compare_with_the_bad_run (Driver *driver)
{
  driver_click (driver, "Library");
  driver_click (driver, "Compare With Today");
  driver_see (driver, NULL, "Turn 1: Another action is taken by Sentry*");
  driver_see (driver, NULL, "A, dashed: Detour, revision 1");
  driver_see (driver, NULL, "when foe_distance <= 4");
  driver_see (driver, NULL, "≠ Other conditions");
  driver_move_away (driver);
}

static void
keep_the_mend (Driver *driver)
{
  driver_click (driver, "Close");
  driver_click (driver, "Level");
  see_sentry (driver, 1, (LwCell){ 13, 2 });
  driver_click (driver, "Keep as Test");
  driver_see (driver, NULL, "Kept as a test, which passes");
  driver_move_away (driver);
}

void
tutorial_follow (Driver *driver, TutorialCamera camera, gconstpointer data)
{
  static const struct
  {
    void (*take) (Driver *driver);
    const char *picture;
  } steps[] = {
    { catch_the_shot, "tutorial-breakpoint.png" },
    { keep_the_bad_run, NULL },
    { ask_why_not, "tutorial-why.png" },
    { mend_the_rule, "tutorial-mend.png" },
    { compare_with_the_bad_run, "tutorial-compare.png" },
    { keep_the_mend, "tutorial-test.png" },
  };

  driver_resize (driver, 1280, 720);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    {
      steps[i].take (driver);
      if (camera != NULL && steps[i].picture != NULL)
        camera (driver, steps[i].picture, data);
    }
}
