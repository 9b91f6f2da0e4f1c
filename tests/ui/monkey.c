#include "tests/ui/monkey.h"

#include "ui/canvas/lw-canvas.h"
#include "ui/forms/lw-control.h"

#define PICK(dice, array) ((array)[g_rand_int_range (dice, 0, G_N_ELEMENTS (array))])

void
monkey_cage (Driver *driver)
{
  static const char *const exits[] = {
    "close",         "close-project",     "new-project",      "open-folder",
    "open-file",     "open-trace",        "import",           "export",
    "export-report", "compare-with-file", "export-sweep-csv", "export-sweep-json",
    "manual",
  };
  GActionMap *application = G_ACTION_MAP (gtk_window_get_application (GTK_WINDOW (driver->window)));

  for (gsize i = 0; i < G_N_ELEMENTS (exits); i++)
    {
      g_autoptr (GSimpleAction) inert = g_simple_action_new (
          exits[i],
          g_action_group_get_action_parameter_type (G_ACTION_GROUP (driver->window), exits[i]));

      g_action_map_add_action (G_ACTION_MAP (driver->window), G_ACTION (inert));
    }
  g_action_map_remove_action (application, "quit");
  /* GTK 4.8 leaks a task whenever an empty clipboard is read. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (driver->window)), "#.#\n...");
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", "",
                "gtk-titlebar-double-click", "none", "gtk-titlebar-right-click", "none", NULL);
}

static gpointer
pick_from (GRand *dice, GPtrArray *array)
{
  return array->len > 0 ? array->pdata[g_rand_int_range (dice, 0, (int) array->len)] : NULL;
}

/* Where a click would land: the innermost open popover, or else the front window. */
static GtkWidget *
get_scope (Driver *driver)
{
  GtkWidget *front = GTK_WIDGET (driver_get_front (driver));
  g_autoptr (GPtrArray) popovers = driver_list_type (front, GTK_TYPE_POPOVER);

  return popovers->len > 0 ? popovers->pdata[popovers->len - 1] : front;
}

static void
use_mouse (Driver *driver, GRand *dice, GtkWidget *widget)
{
  static const char *const buttons[] = { "click 1",
                                         "click 1",
                                         "click 1",
                                         "click 1",
                                         "click 1",
                                         "click 1",
                                         "click 3",
                                         "click 4",
                                         "click 5",
                                         "",
                                         "click --repeat 2 --delay 1 1" };
  int x = g_rand_int_range (dice, 0, MAX (gtk_widget_get_width (widget), 1));
  int y = g_rand_int_range (dice, 0, MAX (gtk_widget_get_height (widget), 1));
  int across = g_rand_int_range (dice, -120, 120);
  int down = g_rand_int_range (dice, -120, 120);
  GtkWidget *hit = gtk_widget_pick (widget, x, y, GTK_PICK_DEFAULT);
  /* With no window manager, GTK would drag the window off the screen. GTK 4.8 also leaks
   * a motion event in some drags out of a text field, even in a window with nothing else. */
  gboolean may_drag = hit != NULL && !GTK_IS_WINDOW (hit)
                      && gtk_widget_get_ancestor (hit, GTK_TYPE_WINDOW_HANDLE) == NULL
                      && gtk_widget_get_ancestor (hit, GTK_TYPE_EDITABLE) == NULL;
  g_autofree char *commands =
      g_rand_int_range (dice, 0, 5) == 0 && may_drag
          ? g_strdup_printf ("mousedown 1 mousemove_relative -- %d %d mouseup 1", across, down)
          : g_strdup (PICK (dice, buttons));

  g_test_message ("%s at %d,%d of %s", commands, x, y, G_OBJECT_TYPE_NAME (widget));
  driver_use_mouse (driver, widget, x, y, commands);
}

static void
use_widget_of (Driver *driver, GRand *dice, GType type)
{
  g_autoptr (GPtrArray) widgets = driver_list_type (get_scope (driver), type);

  for (guint i = widgets->len; i-- > 0;)
    if (!driver_can_click (widgets->pdata[i]))
      g_ptr_array_remove_index (widgets, i);
  if (widgets->len > 0)
    use_mouse (driver, dice, pick_from (dice, widgets));
}

static void
use_button (Driver *driver, GRand *dice)
{
  use_widget_of (driver, dice, GTK_TYPE_ACTIONABLE);
}

static void
use_anything (Driver *driver, GRand *dice)
{
  use_widget_of (driver, dice, GTK_TYPE_WIDGET);
}

static void
use_map (Driver *driver, GRand *dice)
{
  use_widget_of (driver, dice, LW_TYPE_CANVAS);
}

static void
press_keys (Driver *driver, GRand *dice)
{
  static const char *const keys[] = {
    "Left",
    "Right",
    "Up",
    "Down",
    "Left",
    "Right",
    "Up",
    "Down",
    "shift+Right",
    "ctrl+Down",
    "Return",
    "Return",
    "Escape",
    "Tab",
    "shift+Tab",
    "space",
    "Delete",
    "BackSpace",
    "Home",
    "End",
    "Page_Down",
    "period",
    "period",
    "comma",
    "greater",
    "less",
    "b",
    "c",
    "e",
    "f",
    "h",
    "i",
    "j",
    "k",
    "l",
    "m",
    "n",
    "o",
    "p",
    "r",
    "s",
    "u",
    "v",
    "w",
    "x",
    "y",
    "z",
    "1",
    "4",
    "5",
    "plus",
    "minus",
    "bracketright",
    "F2",
    "F4",
    "F5",
    "F7",
    "F8",
    "F9",
    "ctrl+a",
    "ctrl+c",
    "ctrl+v",
    "ctrl+x",
    "ctrl+z",
    "ctrl+y",
    "ctrl+d",
    "ctrl+e",
    "ctrl+f",
    "ctrl+space",
    "alt+w",
    "alt+Up",
  };
  g_autoptr (GString) pressed = g_string_new (NULL);

  for (int n = g_rand_int_range (dice, 1, 5); n > 0; n--)
    g_string_append_printf (pressed, " %s", PICK (dice, keys));
  g_test_message ("press%s", pressed->str);
  driver_press (driver, pressed->str);
}

static void
type_text (Driver *driver, GRand *dice)
{
  static const char *const texts[] = { "7",  "0",      "-1",   "99999", "2d6", "orc",
                                       "hp", "<b>&%s", "': [", "3,4",   "#",   " " };
  const char *text = PICK (dice, texts);

  g_test_message ("type %s", text);
  driver_type (driver, text);
}

static int
compare_names (const void *a, const void *b)
{
  return strcmp (*(const char *const *) a, *(const char *const *) b);
}

static void
activate (Driver *driver, const char *action)
{
  g_autofree char *name = g_strndup (action, strcspn (action, ":"));

  /* A dialog keeps a person from the window's commands. */
  if (driver_get_front (driver) != GTK_WINDOW (driver->window)
      || !g_action_group_get_action_enabled (G_ACTION_GROUP (driver->window), name))
    return;
  g_test_message ("activate %s", action);
  driver_activate (driver, action);
}

static void
activate_any (Driver *driver, GRand *dice)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (driver->window));
  guint count = g_strv_length (names);
  const char *name;

  qsort (names, count, sizeof *names, compare_names);
  name = names[g_rand_int_range (dice, 0, (int) count)];
  if (g_action_group_get_action_parameter_type (G_ACTION_GROUP (driver->window), name) == NULL)
    activate (driver, name);
}

/* Without a nudge, the dice would seldom get this far. */
static void
move_on (Driver *driver, GRand *dice)
{
  static const char *const actions[] = {
    "page::level",   "page::level",   "page::level", "page::monsters", "page::rules",
    "page::terrain", "page::library", "page::lab",   "sweep",          "playtest",
    "save-scenario", "run",           "undo",
  };

  driver_close_dialogs (driver);
  activate (driver, PICK (dice, actions));
}

static void
paint (Driver *driver, GRand *dice)
{
  static const char *const tools[] = { "tool::brush",   "tool::line",     "tool::rectangle",
                                       "tool::ellipse", "tool::room",     "tool::fill",
                                       "tool::eraser",  "tool::marquee",  "tool::wand",
                                       "tool::select",  "tool::waypoints" };
  static const char *const inks[] = { "ink::terrain", "ink::terrain:wall", "ink::darkness",
                                      "ink::player", "ink::item:potion" };

  /* Half the time it first leaves whatever keeps it from editing. */
  if (g_rand_boolean (dice))
    {
      driver_press (driver, "Escape");
      driver_close_dialogs (driver);
      lw_playback_stop_playtest (
          lw_workspace_get_playback (lw_window_get_workspace (driver->window)));
      activate (driver, "close-trace");
      activate (driver, "page::level");
    }
  activate (driver, PICK (dice, inks));
  activate (driver, PICK (dice, tools));
  use_map (driver, dice);
}

static void
fill_in_form (Driver *driver, GRand *dice)
{
  static const char *const pages[] = { "page::monsters", "page::rules", "page::terrain" };
  GtkWidget *stock;

  if (g_rand_int_range (dice, 0, 3) == 0)
    activate (driver, PICK (dice, pages));
  stock = driver_look (driver, NULL, "Customise");
  if (stock != NULL && driver_can_click (stock))
    driver_click_widget (driver, stock);
  use_widget_of (driver, dice, LW_TYPE_CONTROL);
  if (g_rand_boolean (dice))
    return;
  type_text (driver, dice);
  driver_press (driver, "Return");
}

/* Text that was typed into the YAML would otherwise lock most of the editor for good. */
static void
mend_errors (Driver *driver, GRand *dice)
{
  for (int i = 0; i < 20 && lw_document_is_stale (driver_get_document (driver)); i++)
    activate (driver, "undo");
}

void
monkey_move (Driver *driver, GRand *dice)
{
  static void (*const moves[]) (Driver *, GRand *) = {
    use_button,   use_button,   use_button,   use_button,  use_anything, use_anything,
    use_anything, use_map,      use_map,      press_keys,  press_keys,   press_keys,
    type_text,    activate_any, activate_any, move_on,     move_on,      paint,
    paint,        fill_in_form, fill_in_form, mend_errors,
  };

  PICK (dice, moves) (driver, dice);
}
