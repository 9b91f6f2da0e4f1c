#include "config.h"

#include "tests/ui/driver.h"

#include "app/common/lw-language.h"
#include "ui/shell/lw-application.h"
#include "ui/shell/lw-window-private.h"
#include "ui/state/lw-scenarios.h"

#include <string.h>

#define PATIENCE ((gint64) 40 * G_USEC_PER_SEC)
#define POLL_MILLISECONDS 10

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* What libraries allocate as they load is no leak of ours. GLib lets go of its first table of
 * quarks that way, once a process has used enough kinds of widget. */
__attribute__ ((used, section (".preinit_array"))) static void (*before_libraries) (void) =
    __lsan_disable;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  __lsan_enable ();
}
#endif

/* Warnings are fatal, but for two from GTK's own bookkeeping: its scrollbars cause the first, and
 * a click that opens or closes a popover now and then causes the second. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer user_data)
{
  for (gsize i = 0; i < n_fields; i++)
    if ((level & G_LOG_LEVEL_WARNING) != 0 && g_str_equal (fields[i].key, "MESSAGE")
        && (g_pattern_match_simple ("*snapshot GtkGizmo*without a current allocation*",
                                    fields[i].value)
            || g_str_has_prefix (fields[i].value, "Broken accounting of active state")))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, user_data);
}

void
driver_init (int *argc, char ***argv)
{
  lw_language_init ();
  g_test_init (argc, argv, NULL);
  g_log_set_writer_func (write_log, NULL, NULL);
  if (g_strcmp0 (g_getenv ("XDG_RUNTIME_DIR"), g_get_home_dir ()) != 0)
    g_error ("Run this program under tests/ui/with-display");
}

static void (*finish_icon) (GObject *icon);
static GSList *kept_icons;

static void
keep_icon (GObject *icon)
{
  finish_icon (icon);
  kept_icons = g_slist_prepend (kept_icons, g_object_ref (icon));
}

/* GTK's icon cache can hand out an icon whose last reference a loading thread has just dropped.
 * Tests make and destroy windows fast enough to meet that race, so they let no icon go. */
static void
keep_all_icons (void)
{
  GObjectClass *icon_class = g_type_class_ref (GTK_TYPE_ICON_PAINTABLE);

  finish_icon = icon_class->constructed;
  icon_class->constructed = keep_icon;
}

/* GTK starts once in a process, so all its tests share one application. */
static GtkApplication *
get_application (void)
{
  static GApplication *application;
  g_autoptr (GError) error = NULL;

  if (application != NULL)
    return GTK_APPLICATION (application);
  keep_all_icons ();
  application = G_APPLICATION (lw_application_new ());
  g_application_register (application, NULL, &error);
  g_assert_no_error (error);
  g_assert_false (g_application_get_is_remote (application));
  /* A list box forgets a press when the double-click time is up, and a busy machine can take any
   * time over the release. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-double-click-time", G_MAXINT, NULL);
  return GTK_APPLICATION (application);
}

static void
forget_settings (void)
{
  g_autoptr (GSettings) settings = g_settings_new (APP_ID);
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);
}

void
driver_open (Driver *driver)
{
  GtkApplication *application = get_application ();

  driver->folder = g_mkdtemp (g_build_filename (g_get_home_dir (), "test-XXXXXX", NULL));
  g_assert_nonnull (driver->folder);
  g_application_activate (G_APPLICATION (application));
  g_assert_cmpuint (g_list_length (gtk_application_get_windows (application)), ==, 1);
  driver->window = gtk_application_get_windows (application)->data;
  driver_move_away (driver);
}

void
driver_close (Driver *driver)
{
  gpointer workspace = lw_window_get_workspace (driver->window);

  DRIVER_WAIT (driver, driver_get_front (driver) == GTK_WINDOW (driver->window));
  driver_move_away (driver);
  if (workspace != NULL)
    g_object_add_weak_pointer (workspace, &workspace);
  lw_window_set_project (driver->window, NULL);
  DRIVER_WAIT (driver, workspace == NULL);
  gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&driver->window)));
  g_clear_pointer (&driver->folder, g_free);
  forget_settings ();
}

static void
run_test (gconstpointer test)
{
  Driver driver;

  driver_open (&driver);
  ((void (*) (Driver *)) test) (&driver);
  driver_close (&driver);
}

void
driver_add_test (const char *path, void (*test) (Driver *driver))
{
  g_test_add_data_func (path, (gconstpointer) test, run_test);
}

void
driver_open_location (Driver *driver, const char *location)
{
  gtk_widget_activate_action (GTK_WIDGET (driver->window), "win.open-location", "s", location);
  driver_settle (driver);
}

void
driver_activate (Driver *driver, const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  g_assert_true (g_action_parse_detailed_name (action, &name, &target, NULL));
  DRIVER_WAIT (driver, g_action_group_get_action_enabled (G_ACTION_GROUP (driver->window), name));
  g_action_group_activate_action (G_ACTION_GROUP (driver->window), name, target);
  driver_settle (driver);
}

void
driver_close_dialogs (Driver *driver)
{
  while (driver_get_front (driver) != GTK_WINDOW (driver->window))
    {
      gtk_window_close (driver_get_front (driver));
      driver_settle (driver);
    }
}

void
driver_resize (Driver *driver, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (driver->window));

  gtk_window_set_default_size (GTK_WINDOW (driver->window), width, height);
  DRIVER_WAIT (driver, gdk_surface_get_width (surface) == width
                           && gdk_surface_get_height (surface) == height);
  driver_settle (driver);
}

void
driver_write_file (Driver *driver, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (driver->folder, name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer kept)
{
  *(GAsyncResult **) kept = g_object_ref (result);
}

void
driver_save_scenario (Driver *driver, const char *name)
{
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (LwLibraryEntry) entry = NULL;

  lw_scenarios_save_async (lw_window_get_workspace (driver->window), name, keep_result, &result);
  DRIVER_WAIT (driver, result != NULL);
  entry = lw_scenarios_save_finish (result, NULL);
  g_assert_nonnull (entry);
}

static void
give_up (Driver *driver, const char *what)
{
  if (driver->window != NULL)
    {
      g_autofree char *texts = driver_list_texts (driver);
      g_autofree char *path = g_test_build_filename (G_TEST_BUILT, "failed-window.png", NULL);
      g_autoptr (GdkTexture) picture = driver_photograph (GTK_WIDGET (driver_get_front (driver)));

      gdk_texture_save_to_png (picture, path);
      g_printerr ("In view, as in %s:\n%s", path, texts);
    }
  g_error ("Waited in vain for %s", what);
}

static gboolean
wake (gpointer user_data)
{
  return G_SOURCE_CONTINUE;
}

void
driver_keep_waiting (Driver *driver, gint64 since, const char *what)
{
  guint alarm = g_timeout_add (POLL_MILLISECONDS, wake, NULL);

  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
  if (g_get_monotonic_time () - since > PATIENCE)
    give_up (driver, what);
}

static void
drain (Driver *driver)
{
  gdk_display_sync (gdk_display_get_default ());
  DRIVER_WAIT (driver, !g_main_context_pending (NULL));
}

void
driver_settle (Driver *driver)
{
  g_autoptr (GtkWidget) front = NULL;
  g_autoptr (GdkFrameClock) clock = NULL;
  gint64 frame;

  drain (driver);
  front = g_object_ref (GTK_WIDGET (driver_get_front (driver)));
  clock = g_object_ref (gtk_widget_get_frame_clock (front));
  frame = gdk_frame_clock_get_frame_counter (clock);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  DRIVER_WAIT (driver,
               gdk_frame_clock_get_frame_counter (clock) > frame || !gtk_widget_get_mapped (front));
  drain (driver);
}

GdkTexture *
driver_photograph (GtkWidget *widget)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (widget);
  g_autoptr (GskRenderNode) node = NULL;
  graphene_rect_t area;

  /* A widget that is due to be redrawn has no picture until then. */
  while (TRUE)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();

      area = GRAPHENE_RECT_INIT (0, 0, gdk_paintable_get_intrinsic_width (paintable),
                                 gdk_paintable_get_intrinsic_height (paintable));
      gdk_paintable_snapshot (paintable, snapshot, area.size.width, area.size.height);
      node = gtk_snapshot_free_to_node (snapshot);
      if (node != NULL || !gtk_widget_get_mapped (widget))
        break;
      g_main_context_iteration (NULL, TRUE);
    }
  return gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                      node, &area);
}

LwDocument *
driver_get_document (Driver *driver)
{
  return lw_workspace_get_document (lw_window_get_workspace (driver->window));
}

const LwFrame *
driver_get_frame (Driver *driver)
{
  return lw_playback_get_frame (
      lw_workspace_get_playback (lw_window_get_workspace (driver->window)));
}

const char *
driver_get_text (Driver *driver, const char *file)
{
  GBytes *text = lw_project_get_text (lw_document_get_project (driver_get_document (driver)), file,
                                      NULL);

  g_assert_nonnull (text);
  return g_bytes_get_data (text, NULL);
}

GBytes *
driver_photograph_map (Driver *driver)
{
  g_autoptr (GdkTexture) picture = NULL;

  driver_move_away (driver);
  picture = driver_photograph (driver_see_type (driver, "LwCanvas"));
  return gdk_texture_save_to_png_bytes (picture);
}

gboolean
driver_map_looks_like (Driver *driver, GBytes *earlier)
{
  g_autoptr (GBytes) now = driver_photograph_map (driver);

  return g_bytes_equal (now, earlier);
}
