/* Runs the real application inside a test, and works it with real X input, as a person would.
 * A program that uses it must run under tests/ui/with-display.
 *
 * Input returns once the window has handled it and drawn the result. Anything slower than that is
 * waited for by its outcome. A wait that runs out lists the texts in view, saves a picture in the
 * build folder, and fails the test. */
#pragma once

#include "ui/shell/lw-window.h"

typedef struct
{
  LwWindow *window;
  char *folder; /* empty at first, and the test's own */
} Driver;

/* Keeps the application running until @condition holds. */
#define DRIVER_WAIT(driver, condition)                        \
  for (gint64 since = g_get_monotonic_time (); !(condition);) \
  driver_keep_waiting (driver, since, G_STRLOC ": " #condition)

/* driver.c */

/* In place of g_test_init(). */
void driver_init (int *argc, char ***argv);

/* Adds a test that is given a window on the start page. */
void driver_add_test (const char *path, void (*test) (Driver *driver));

/* What driver_add_test() does around a test. Closing discards unsaved changes, and checks that the
 * project is freed. */
void driver_open (Driver *driver);
void driver_close (Driver *driver);

/* Opens a path or a URI, without the file chooser. */
void driver_open_location (Driver *driver, const char *location);

/* Activates one of the window's actions, such as "tool::room", which must be enabled. */
void driver_activate (Driver *driver, const char *action);
void driver_close_dialogs (Driver *driver);
void driver_resize (Driver *driver, int width, int height);

/* Writes @name, and the folders on the way to it, in the test's folder. */
void driver_write_file (Driver *driver, const char *name, const char *text);

/* Stores the run in view, without the dialog, and waits until it is written. */
void driver_save_scenario (Driver *driver, const char *name);

/* One round of a wait for @what that began at the monotonic time @since. */
void driver_keep_waiting (Driver *driver, gint64 since, const char *what);

/* Handles all the input that the X server has, and draws a frame. */
void driver_settle (Driver *driver);

/* What @widget has drawn. */
GdkTexture *driver_photograph (GtkWidget *widget);

/* The map as a PNG, with the pointer off it; and whether it looks the same now as @earlier. */
GBytes *driver_photograph_map (Driver *driver);
gboolean driver_map_looks_like (Driver *driver, GBytes *earlier);

/* The open project's state, for checking what cannot be read as text. */
LwDocument *driver_get_document (Driver *driver);
const LwFrame *driver_get_frame (Driver *driver);

/* The present text of one of its files, valid until that changes. */
const char *driver_get_text (Driver *driver, const char *file);

/* driver-find.c. A name is a label's text, the first line of a tooltip or a detailed action name,
 * such as "win.tool::room", and may hold the wildcards * and ?. Only widgets in view count. */

/* The innermost open dialog, or else the window. */
GtkWindow *driver_get_front (Driver *driver);

/* The first widget called @name in @scope, or NULL. Without a scope it looks where input would go:
 * in the open popover, or else in the front window. */
GtkWidget *driver_look (Driver *driver, GtkWidget *scope, const char *name);

/* The same, but these wait for the widget to appear. @type_name is as "LwInspector". */
GtkWidget *driver_see (Driver *driver, GtkWidget *scope, const char *name);
GtkWidget *driver_see_type (Driver *driver, const char *type_name);

/* The widgets of @type in @scope. */
GPtrArray *driver_list_type (GtkWidget *scope, GType type);

/* Waits for a tooltip with this text to be on the screen. */
void driver_see_tooltip (Driver *driver, const char *text);

/* The first control in a form that is for the YAML key @key. */
GtkWidget *driver_see_control (Driver *driver, const char *key);

/* Every label in view, one on a line. */
char *driver_list_texts (Driver *driver);

/* driver-input.c */

/* Waits for the widget to be there, sensitive and uncovered, and clicks its middle. */
void driver_click (Driver *driver, const char *name);
void driver_click_widget (Driver *driver, GtkWidget *widget);
gboolean driver_can_click (GtkWidget *widget);
void driver_hover (Driver *driver, GtkWidget *widget, int x, int y);
void driver_drag_widget (Driver *driver, GtkWidget *from, GtkWidget *to);
void driver_hover_cell (Driver *driver, int x, int y);
void driver_click_cell (Driver *driver, int x, int y);
void driver_drag_cells (Driver *driver, int from_x, int from_y, int to_x, int to_y);

/* Points, and then does xdotool's @commands, such as "mousedown 1". */
void driver_use_mouse (Driver *driver, GtkWidget *widget, int x, int y, const char *commands);

/* Takes the pointer off the window. */
void driver_move_away (Driver *driver);

/* @keys are xdotool's names with spaces between, such as "ctrl+z Return". */
void driver_press (Driver *driver, const char *keys);
void driver_type (Driver *driver, const char *text);

/* Types @text over the value in the control for @key, and presses Enter. */
void driver_fill_in (Driver *driver, const char *key, const char *text);

/* Selects the first @old in the YAML pane with the keyboard, and types @new over it. */
void driver_retype (Driver *driver, const char *old, const char *new);

/* Presses @keys, which open a file chooser, and gives it @path. GTK's chooser leaks, so a sanitized
 * process has its one leak check just before, and none at its exit. */
void driver_choose_path (Driver *driver, const char *keys, const char *path);
