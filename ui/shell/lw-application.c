#include "config.h"

#include "ui/shell/lw-application.h"

#include "ui/shell/lw-dialogs.h"
#include "ui/shell/lw-recent.h"
#include "ui/shell/lw-settings.h"
#include "ui/shell/lw-toolkit.h"
#include "ui/shell/lw-window.h"

#include <glib/gi18n.h>

struct _LwApplication
{
  AdwApplication parent_instance;
};

G_DEFINE_FINAL_TYPE (LwApplication, lw_application, ADW_TYPE_APPLICATION)

/* These come before the focused widget, so none may be a key that a text field needs. */
static const struct
{
  const char *action;
  const char *keys[4];
} accelerators[] = {
  { "app.quit", { "<Control>q" } },
  { "win.close", { "<Control>w" } },
  { "win.new-project", { "<Control><Shift>n" } },
  { "win.new-level", { "<Control>n" } },
  { "win.level-settings", { "<Control>comma" } },
  { "win.open-folder", { "<Control>o" } },
  { "win.open-file", { "<Control><Shift>o" } },
  { "win.import", { "<Control>i" } },
  { "win.save", { "<Control>s" } },
  { "win.save-scenario", { "<Control><Shift>s" } },
  { "win.keep-test", { "<Control>t" } },
  { "win.export-report", { "<Control><Shift>e" } },
  { "win.playtest", { "F5" } },
  { "win.playtest-from-start", { "<Shift>F5" } },
  { "win.run", { "<Control>r" } },
  { "win.next-rule-change", { "F4" } },
  { "win.previous-rule-change", { "<Shift>F4" } },
  { "win.next-breakpoint", { "F8" } },
  { "win.previous-breakpoint", { "<Shift>F8" } },
  { "win.break-on-cell", { "F9" } },
  { "win.breakpoints", { "<Control>b" } },
  { "win.what-if", { "<Alt>w" } },
  { "win.first-turn", { "<Alt>Home" } },
  { "win.compare-with-before", { "<Control><Shift>d" } },
  { "win.next-difference", { "F7" } },
  { "win.previous-difference", { "<Shift>F7" } },
  { "win.show-yaml", { "<Control>e" } },
  { "win.problems", { "<Control><Shift>m" } },
  { "win.next-pane", { "F6" } },
  { "win.previous-pane", { "<Shift>F6" } },
  { "win.zoom-in", { "<Control>plus", "<Control>equal", "<Control>KP_Add" } },
  { "win.zoom-out", { "<Control>minus", "<Control>KP_Subtract" } },
  { "win.zoom-to-fit", { "<Control>0" } },
  { "win.page::level", { "<Alt>1" } },
  { "win.page::monsters", { "<Alt>2" } },
  { "win.page::rules", { "<Alt>3" } },
  { "win.page::terrain", { "<Alt>4" } },
  { "win.page::library", { "<Alt>5" } },
  { "win.page::lab", { "<Alt>6" } },
  { "win.sweep", { "<Control><Shift>r" } },
  { "win.manual", { "F1" } },
  { "win.shortcuts", { "<Control>question" } },
};

static void
on_about (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  lw_dialogs_show_about (gtk_application_get_active_window (user_data));
}

/* Each window asks about its own unsaved changes; the last to close ends the program. */
static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  g_autoptr (GList) windows = g_list_copy (gtk_application_get_windows (user_data));

  for (GList *link = windows; link != NULL; link = link->next)
    gtk_window_close (link->data);
}

static void
lw_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = { { "about", on_about }, { "quit", on_quit } };

  G_APPLICATION_CLASS (lw_application_parent_class)->startup (application);

  g_set_application_name ("Lurkwright");
  gtk_window_set_default_icon_name (APP_ID);
  lw_toolkit_prepare (GTK_APPLICATION (application));
  lw_settings_add_preferences (GTK_APPLICATION (application));
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (guint i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), accelerators[i].action,
                                           accelerators[i].keys);
}

/* A second window is asked for in order to open something else. */
static GFile *
choose_first_location (GtkApplication *application)
{
  g_autolist (GtkRecentInfo) recent = NULL;

  if (gtk_application_get_windows (application) == NULL
      && lw_settings_reopens_project (application))
    recent = lw_recent_list ();
  return recent != NULL ? g_file_new_for_uri (gtk_recent_info_get_uri (recent->data)) : NULL;
}

static void
lw_application_activate (GApplication *application)
{
  g_autoptr (GFile) location = choose_first_location (GTK_APPLICATION (application));

  lw_window_present_new (GTK_APPLICATION (application), location);
}

static void
lw_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  for (int i = 0; i < n_files; i++)
    lw_window_present_new (GTK_APPLICATION (application), files[i]);
}

static int
lw_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("lurkwright %s\n", PACKAGE_VERSION);
  return EXIT_SUCCESS;
}

static void
lw_application_class_init (LwApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = lw_application_startup;
  application_class->activate = lw_application_activate;
  application_class->open = lw_application_open;
  application_class->handle_local_options = lw_application_handle_local_options;
}

static void
lw_application_init (LwApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Print the version and exit"), NULL);
  g_application_set_option_context_parameter_string (application, _ ("[PATH]"));
  g_application_set_option_context_summary (
      application,
      _ ("Design levels and monster minds. PATH is a project, a level, a monster file, a map to import or a trace."));
}

LwApplication *
lw_application_new (void)
{
  return g_object_new (LW_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}
