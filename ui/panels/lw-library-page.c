#include "config.h"

#include "ui/panels/lw-library-page.h"

#include "ui/state/lw-scenarios.h"

#include <glib/gi18n.h>

struct _LwLibraryPage
{
  AdwBin parent_instance;
  LwWorkspace *workspace;
  char *file;
  GPtrArray *entries; /* one for each row */
  char *opening;      /* the name of the scenario that is being read */
  GCancellable *reading;
  GtkLabel *heading;
  GtkLabel *path;
  GtkWidget *scope;
  GtkToggleButton *personal_button;
  GtkListBox *list;
  AdwStatusPage *status;
};

G_DEFINE_FINAL_TYPE (LwLibraryPage, lw_library_page, ADW_TYPE_BIN)

static guint opened_signal;

/* Only the latest read counts. */
static GCancellable *
begin_reading (LwLibraryPage *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  self->reading = g_cancellable_new ();
  return self->reading;
}

static char *
describe_entry (const LwLibraryEntry *entry)
{
  g_autofree char *level = lw_project_level_title (entry->level);
  g_autofree char *revision = g_strdup_printf (_ ("revision %d"), entry->revision);
  g_autofree char *turns = g_strdup_printf (ngettext ("%d turn", "%d turns", entry->turns),
                                            entry->turns);
  g_autofree char *decisions = g_strdup_printf (
      ngettext ("%lld decision", "%lld decisions", entry->decisions), (long long) entry->decisions);
  g_autofree char *seed = g_strdup_printf (_ ("seed %lld"), (long long) entry->seed);

  return g_strjoin (" · ", level, entry->preset, revision, seed, turns, decisions,
                    entry->ending == LW_ENDING_DEATH ? _ ("the player died") : NULL, NULL);
}

static GtkWidget *
row_new (const LwLibraryEntry *entry)
{
  g_autofree char *description = describe_entry (entry);
  g_autofree char *title = g_markup_escape_text (entry->scenario, -1);
  g_autofree char *subtitle = g_markup_escape_text (description, -1);
  g_autoptr (GDateTime) saved = g_date_time_to_local (entry->saved);
  /* Translators: when a scenario was saved, in the format of g_date_time_format(). */
  g_autofree char *date = g_date_time_format (saved, _ ("%-d %b %Y, %H:%M"));
  GtkWidget *date_label = gtk_label_new (date);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "title-lines", 1, "activatable", TRUE, NULL);

  gtk_widget_add_css_class (date_label, "dim-label");
  adw_action_row_add_suffix (row, date_label);
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  return GTK_WIDGET (row);
}

static void
show_status (LwLibraryPage *self, const char *icon, const char *title, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *markup = g_markup_escape_text (valid, -1);

  g_object_set (self->status, "icon-name", icon, "title", title, "description", markup, NULL);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *entries = lw_scenarios_list_finish (result, &error);
  guint length = entries != NULL ? entries->len : 0;
  LwLibraryPage *self = user_data;
  GtkWidget *row;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = entries;
  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self->list))) != NULL)
    gtk_list_box_remove (self->list, row);
  for (guint i = 0; i < length; i++)
    gtk_list_box_append (self->list, row_new (entries->pdata[i]));

  if (error != NULL && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    show_status (self, "dialog-error-symbolic", _ ("Could Not Read the Library"), error->message);
  else
    show_status (
        self, "document-open-recent-symbolic", _ ("No Scenarios Yet"),
        _ ("Step or playtest a level, then press Save Scenario. The run is kept here, to step through however the files change."));
  gtk_widget_set_visible (GTK_WIDGET (self->list), length > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->status), length == 0);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LwModel) model = NULL;
  g_autoptr (LwTrace) trace = lw_scenarios_load_finish (result, &model, &error);
  LwLibraryPage *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (trace == NULL)
    {
      show_status (self, "dialog-error-symbolic", _ ("Could Not Open the Trace"), error->message);
      gtk_widget_set_visible (GTK_WIDGET (self->status), TRUE);
      return;
    }
  lw_playback_show_stored (lw_workspace_get_playback (self->workspace), trace, model,
                           self->opening);
  lw_workspace_select_first_monster (self->workspace);
  g_signal_emit (self, opened_signal, 0);
}

static void
on_row_activated (LwLibraryPage *self, GtkListBoxRow *row)
{
  const LwLibraryEntry *entry = self->entries->pdata[gtk_list_box_row_get_index (row)];

  g_free (self->opening);
  self->opening = g_strdup (entry->scenario);
  lw_scenarios_load_async (self->file, entry->trace, begin_reading (self), on_loaded, self);
}

void
lw_library_page_refresh (LwLibraryPage *self)
{
  g_autofree char *own = lw_scenarios_get_project_library (self->workspace);
  gboolean personal = own == NULL || gtk_toggle_button_get_active (self->personal_button);
  g_autofree char *shown = NULL;

  g_free (self->file);
  self->file = personal ? lw_library_default_path (NULL) : g_strdup (own);
  shown = g_filename_display_name (self->file);
  gtk_label_set_text (self->heading, personal ? _ ("Personal Library") : _ ("Project Library"));
  gtk_label_set_text (self->path, shown);
  gtk_widget_set_visible (self->scope, own != NULL);
  /* The rows may be another file's until the answer comes. */
  gtk_widget_set_visible (GTK_WIDGET (self->list), FALSE);
  lw_scenarios_list_async (self->file, begin_reading (self), on_listed, self);
}

static void
lw_library_page_dispose (GObject *object)
{
  LwLibraryPage *self = LW_LIBRARY_PAGE (object);

  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_clear_pointer (&self->file, g_free);
  g_clear_pointer (&self->opening, g_free);
  G_OBJECT_CLASS (lw_library_page_parent_class)->dispose (object);
}

static void
lw_library_page_class_init (LwLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_library_page_dispose;
  opened_signal = g_signal_new ("opened", LW_TYPE_LIBRARY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, heading);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, path);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, scope);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, personal_button);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, list);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryPage, status);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, lw_library_page_refresh);
}

static void
lw_library_page_init (LwLibraryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
lw_library_page_new (LwWorkspace *workspace)
{
  LwLibraryPage *self = g_object_new (LW_TYPE_LIBRARY_PAGE, NULL);

  self->workspace = workspace;
  g_signal_connect (self, "map", G_CALLBACK (lw_library_page_refresh), NULL);
  return GTK_WIDGET (self);
}
