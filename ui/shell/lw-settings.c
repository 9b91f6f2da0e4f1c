#include "config.h"

#include "ui/shell/lw-settings.h"

#include <adwaita.h>

static GSettings *
get_settings (GtkApplication *application)
{
  return application != NULL ? g_object_get_data (G_OBJECT (application), "settings") : NULL;
}

/* GLib looks only under XDG_DATA_DIRS, and the prefix may be anywhere. */
static GSettingsSchema *
find_schema (void)
{
  GSettingsSchemaSource *usual = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = usual != NULL ? g_settings_schema_source_lookup (usual, APP_ID, TRUE)
                                          : NULL;
  g_autoptr (GSettingsSchemaSource) installed = NULL;

  if (schema != NULL)
    return schema;
  installed = g_settings_schema_source_new_from_directory (SCHEMADIR, NULL, TRUE, NULL);
  return installed != NULL ? g_settings_schema_source_lookup (installed, APP_ID, FALSE) : NULL;
}

static gboolean
to_color_scheme (GValue *scheme, GVariant *setting, gpointer user_data)
{
  const char *style = g_variant_get_string (setting, NULL);

  g_value_set_enum (scheme, g_str_equal (style, "light")  ? ADW_COLOR_SCHEME_FORCE_LIGHT
                            : g_str_equal (style, "dark") ? ADW_COLOR_SCHEME_FORCE_DARK
                                                          : ADW_COLOR_SCHEME_DEFAULT);
  return TRUE;
}

void
lw_settings_add_preferences (GtkApplication *application)
{
  static const char *const preferences[] = { "style", "reopen-project" };
  g_autoptr (GSettingsSchema) schema = find_schema ();
  GSettings *settings;

  if (schema == NULL)
    return;
  settings = g_settings_new_full (schema, NULL, NULL);
  g_object_set_data_full (G_OBJECT (application), "settings", settings, g_object_unref);
  for (gsize i = 0; i < G_N_ELEMENTS (preferences); i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (settings, preferences[i]);

      g_action_map_add_action (G_ACTION_MAP (application), action);
    }
  g_settings_bind_with_mapping (settings, "style", adw_style_manager_get_default (), "color-scheme",
                                G_SETTINGS_BIND_GET, to_color_scheme, NULL, NULL, NULL);
}

gboolean
lw_settings_reopens_project (GtkApplication *application)
{
  GSettings *settings = get_settings (application);

  return settings != NULL && g_settings_get_boolean (settings, "reopen-project");
}

void
lw_settings_restore_window (GtkWindow *window)
{
  GSettings *settings = get_settings (gtk_window_get_application (window));
  int width, height;

  if (settings == NULL)
    return;
  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (window);
}

void
lw_settings_remember_window (GtkWindow *window)
{
  GSettings *settings = get_settings (gtk_window_get_application (window));
  int width, height;

  if (settings == NULL)
    return;
  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

void
lw_settings_keep_overlays (GtkWindow *window, LwToolbox *toolbox)
{
  static const char *const overlays[] = { "show-percept", "show-rule", "show-path", "show-field",
                                          "show-future" };
  GSettings *settings = get_settings (gtk_window_get_application (window));

  /* Read once, so that two windows can show different overlays. */
  for (gsize i = 0; settings != NULL && i < G_N_ELEMENTS (overlays); i++)
    g_settings_bind (settings, overlays[i], toolbox, overlays[i],
                     G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET);
}
