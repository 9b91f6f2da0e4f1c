/* The pointer and the keyboard, which xdotool works through the X server. */
#include "tests/ui/driver.h"

#include "ui/canvas/lw-canvas.h"

#include <gdk/x11/gdkx.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

static void xdotool (Driver *driver, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The arguments are split as a shell would split them. */
static void
xdotool (Driver *driver, const char *format, ...)
{
  g_autoptr (GString) command = g_string_new ("xdotool ");
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) argv = NULL;
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (command, format, arguments);
  va_end (arguments);
  g_assert_true (g_shell_parse_argv (command->str, NULL, &argv, NULL));

  driver_settle (driver);
  process = g_subprocess_newv ((const char *const *) argv, G_SUBPROCESS_FLAGS_NONE, &error);
  g_assert_no_error (error);
  DRIVER_WAIT (driver, g_subprocess_get_identifier (process) == NULL);
  g_assert_true (g_subprocess_get_successful (process));
  driver_settle (driver);
}

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static Display *
get_xdisplay (void)
{
  return gdk_x11_display_get_xdisplay (gdk_display_get_default ());
}

/* It is used at once, since a window may close while xdotool starts. */
static gulong
get_xid (GtkNative *native)
{
  return gdk_x11_surface_get_xid (gtk_native_get_surface (native));
}

G_GNUC_END_IGNORE_DEPRECATIONS

/* There is no window manager to hand the focus back when a dialog closes. */
static void
focus_front (Driver *driver)
{
  driver_settle (driver);
  XSetInputFocus (get_xdisplay (), get_xid (GTK_NATIVE (driver_get_front (driver))), RevertToParent,
                  CurrentTime);
}

static graphene_point_t
to_native (GtkWidget *widget, graphene_point_t point)
{
  graphene_point_t result;

  g_assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (gtk_widget_get_native (widget)),
                                           &point, &result));
  return result;
}

static graphene_point_t
middle_of (GtkWidget *widget)
{
  return GRAPHENE_POINT_INIT (gtk_widget_get_width (widget) / 2.0F,
                              gtk_widget_get_height (widget) / 2.0F);
}

gboolean
driver_can_click (GtkWidget *widget)
{
  graphene_point_t at = to_native (widget, middle_of (widget));
  GtkWidget *hit = gtk_widget_pick (GTK_WIDGET (gtk_widget_get_native (widget)), at.x, at.y,
                                    GTK_PICK_NON_TARGETABLE);

  return hit != NULL && (hit == widget || gtk_widget_is_ancestor (hit, widget));
}

/* So that two clicks on @widget never make a double click. */
static void
forget_clicks (GtkWidget *widget)
{
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

      for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
        {
          g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

          if (GTK_IS_GESTURE_CLICK (controller))
            gtk_event_controller_reset (GTK_EVENT_CONTROLLER (controller));
        }
    }
}

static void
point_at (Driver *driver, GtkWidget *widget, graphene_point_t point, const char *then)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t at = to_native (widget, point);
  int screen_x, screen_y;
  Window child;
  double x, y;

  if (g_str_has_prefix (then, "mousedown"))
    forget_clicks (gtk_widget_pick (GTK_WIDGET (native), at.x, at.y, GTK_PICK_DEFAULT));
  gtk_native_get_surface_transform (native, &x, &y);
  XTranslateCoordinates (get_xdisplay (), get_xid (native), DefaultRootWindow (get_xdisplay ()),
                         (int) (at.x + x), (int) (at.y + y), &screen_x, &screen_y, &child);
  xdotool (driver, "mousemove -- %d %d %s", screen_x, screen_y, then);
}

void
driver_click_widget (Driver *driver, GtkWidget *widget)
{
  driver_settle (driver);
  DRIVER_WAIT (driver, driver_can_click (widget));
  point_at (driver, widget, middle_of (widget), "mousedown 1 mouseup 1");
}

void
driver_click (Driver *driver, const char *name)
{
  driver_click_widget (driver, driver_see (driver, NULL, name));
}

void
driver_drag_widget (Driver *driver, GtkWidget *from, GtkWidget *to)
{
  driver_settle (driver);
  point_at (driver, from, middle_of (from), "mousedown 1");
  point_at (driver, to, middle_of (to), "");
  xdotool (driver, "mouseup 1");
}

static void
point_at_cell (Driver *driver, int x, int y, const char *then)
{
  GtkWidget *canvas = driver_see_type (driver, "LwCanvas");
  graphene_point_t center;

  driver_settle (driver);
  lw_canvas_get_cell_center (LW_CANVAS (canvas), (LwCell){ .x = x, .y = y }, &center);
  g_assert_true (gtk_widget_contains (canvas, center.x, center.y));
  point_at (driver, canvas, center, then);
}

void
driver_use_mouse (Driver *driver, GtkWidget *widget, int x, int y, const char *commands)
{
  point_at (driver, widget, GRAPHENE_POINT_INIT (x, y), commands);
}

void
driver_hover (Driver *driver, GtkWidget *widget, int x, int y)
{
  point_at (driver, widget, GRAPHENE_POINT_INIT (x, y), "");
}

void
driver_hover_cell (Driver *driver, int x, int y)
{
  point_at_cell (driver, x, y, "");
}

void
driver_click_cell (Driver *driver, int x, int y)
{
  point_at_cell (driver, x, y, "mousedown 1 mouseup 1");
}

void
driver_drag_cells (Driver *driver, int from_x, int from_y, int to_x, int to_y)
{
  point_at_cell (driver, from_x, from_y, "mousedown 1");
  point_at_cell (driver, to_x, to_y, "");
  xdotool (driver, "mouseup 1");
}

void
driver_move_away (Driver *driver)
{
  xdotool (driver, "mousemove %d %d", G_MAXINT16, G_MAXINT16);
}

void
driver_press (Driver *driver, const char *keys)
{
  focus_front (driver);
  xdotool (driver, "key %s", keys);
}

void
driver_type (Driver *driver, const char *text)
{
  g_autofree char *quoted = g_shell_quote (text);

  focus_front (driver);
  xdotool (driver, "type -- %s", quoted);
}

static void
append_keys (GString *keys, const char *key, glong times)
{
  while (times-- > 0)
    g_string_append_printf (keys, " %s", key);
}

void
driver_retype (Driver *driver, const char *old, const char *new)
{
  GtkWidget *view = driver_see_type (driver, "GtkSourceView");
  g_autoptr (GString) keys = g_string_new ("ctrl+Home");
  GtkTextIter start, found;

  gtk_text_buffer_get_start_iter (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), &start);
  g_assert_true (gtk_text_iter_forward_search (&start, old, 0, &found, NULL, NULL));
  /* A long line wraps, and takes more than one press to pass. */
  while (gtk_text_iter_get_line (&start) < gtk_text_iter_get_line (&found)
         && gtk_text_view_forward_display_line (GTK_TEXT_VIEW (view), &start))
    append_keys (keys, "Down", 1);
  append_keys (keys, "Right", gtk_text_iter_get_line_offset (&found));
  append_keys (keys, "shift+Right", g_utf8_strlen (old, -1));
  driver_click_widget (driver, view);
  driver_press (driver, keys->str);
  driver_type (driver, new);
}

void
driver_choose_path (Driver *driver, const char *keys, const char *path)
{
  GtkWidget *chooser;
  GtkWidget *entry;

#ifdef __SANITIZE_ADDRESS__
  __lsan_do_leak_check ();
#endif
  driver_press (driver, keys);
  chooser = driver_see_type (driver, "GtkFileChooserDialog");

  /* Pasted, because the chooser completes what is typed whenever it has read the folder. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (chooser), path);
  driver_press (driver, "ctrl+l ctrl+a ctrl+v");
  entry = driver_see_type (driver, "GtkFileChooserEntry");
  DRIVER_WAIT (driver, g_str_has_prefix (gtk_editable_get_text (GTK_EDITABLE (entry)), path));
  driver_press (driver, "Return");
}

void
driver_fill_in (Driver *driver, const char *key, const char *text)
{
  g_assert_true (gtk_widget_child_focus (driver_see_control (driver, key), GTK_DIR_TAB_FORWARD));
  driver_press (driver, "ctrl+a");
  driver_type (driver, text);
  driver_press (driver, "Return");
}
