/* Another game's trace, through the real window. */
#include "tests/ui/driver.h"

#define START "{'type':'start','map':['########','#...#..#','########']}\n"
#define TURN(number)               \
  "{'type':'turn','turn':" #number \
  ",'actors':[{'id':'player','at':[6,1]},{'id':'w','name':'<b>&%s','at':[3,1]}]}\n"
#define BUMP(number, rule)                                          \
  "{'type':'decision','turn':" #number ",'actor':'w','rule':'" rule \
  "','percept':{'<i>scent':0.5},"                                   \
  "'action':{'type':'step','by':[1,0]},'outcome':'refused'}\n" TURN (number)
#define OPENING START TURN (0) BUMP (1, "track") BUMP (2, "track")
#define MIDDLE BUMP (4, "track") BUMP (5, "track") BUMP (6, "track") BUMP (7, "track")
#define CLOSING                                                 \
  MIDDLE BUMP (8, "track") BUMP (9, "track") BUMP (10, "track") \
      BUMP (11, "track") "{'type':'end'}\n"

static void
write_trace (Driver *driver, const char *name, const char *lines)
{
  g_autofree char *json = g_strdelimit (g_strdup (lines), "'", '"');

  driver_write_file (driver, name, json);
}

static void
activate_with_file (Driver *driver, const char *action, const char *name)
{
  g_autofree char *path = g_build_filename (driver->folder, name, NULL);

  gtk_widget_activate_action (GTK_WIDGET (driver->window), action, "s", path);
}

static int
last_turn (Driver *driver)
{
  const LwFrame *frame = driver_get_frame (driver);

  return frame != NULL && lw_trace_get_header (frame->trace)->is_foreign
             ? lw_trace_get_last_turn (frame->trace)
             : -1;
}

static void
test_follow (Driver *driver)
{
  write_trace (driver, "hunt.jsonl", OPENING);
  driver_resize (driver, 1280, 720);
  activate_with_file (driver, "win.open-location", "hunt.jsonl");
  driver_see (driver, NULL, "Following the file");
  DRIVER_WAIT (driver, last_turn (driver) == 2);

  g_assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (driver->window), "playtest"));

  write_trace (driver, "hunt.jsonl", OPENING "{'type':'decision','turn':2,'actor':'wlof'}\n");
  driver_see (driver, NULL, "*line 7*“wlof”");
  write_trace (driver, "hunt.jsonl", OPENING BUMP (3, "track") CLOSING);
  DRIVER_WAIT (driver, last_turn (driver) == 11);
  DRIVER_WAIT (driver, driver_look (driver, NULL, "Following the file") == NULL);

  driver_click (driver, "1 Finding");
  driver_click (driver, "<b>&%s keeps trying a step that is refused*");
  DRIVER_WAIT (driver, driver_get_frame (driver)->turn->number > 0);
  driver_see (driver, driver_see_type (driver, "LwInspector"), "<i>scent");
  driver_see (driver, driver_see_type (driver, "LwInspector"), "*track*");
}

static void
test_store_and_compare (Driver *driver)
{
  driver_write_file (driver, "lurkwright.yaml", "preset: reflex\n");
  driver_write_file (driver, "levels/a.yaml", "map: |\n  ...\nplayer: {at: [0, 0]}\n");
  write_trace (driver, "a.jsonl", OPENING BUMP (3, "track") CLOSING);
  write_trace (driver, "b.jsonl", OPENING BUMP (3, "howl") CLOSING);
  driver_open_location (driver, driver->folder);
  driver_resize (driver, 1280, 720);
  activate_with_file (driver, "win.open-location", "a.jsonl");
  DRIVER_WAIT (driver, last_turn (driver) == 11);
  driver_save_scenario (driver, "Hunt");

  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.export-to", "(ss)", "text",
                              driver->folder);
  driver_see (driver, NULL, "A recorded trace is in view*");
  driver_press (driver, "Escape");

  activate_with_file (driver, "win.compare-with-location", "b.jsonl");
  driver_see (driver, NULL, "Turn 3: *");
  driver_see (driver, NULL, "*howl*");
  driver_click (driver, "win.close-comparison");
  driver_click (driver, "Back to Level");
  DRIVER_WAIT (driver, last_turn (driver) == -1);

  driver_click (driver, "Library");
  driver_click (driver, "Hunt");
  g_assert_null (driver_look (driver, NULL, "Restore to Project"));
  driver_click (driver, "Open Trace");
  DRIVER_WAIT (driver, last_turn (driver) == 11);
}

static void
test_refused (Driver *driver)
{
  write_trace (driver, "bad.jsonl", START "{'type':'turn',\n" TURN (0));
  activate_with_file (driver, "win.open-location", "bad.jsonl");
  driver_see (driver, NULL, "*bad.jsonl*2*broken JSON*");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_test ("/foreign-trace/follow", test_follow);
  driver_add_test ("/foreign-trace/store-and-compare", test_store_and_compare);
  driver_add_test ("/foreign-trace/refused", test_refused);
  return g_test_run ();
}
