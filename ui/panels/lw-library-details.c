#include "config.h"

#include "ui/panels/lw-library-details.h"

#include "ui/panels/lw-library-revisions.h"
#include "ui/widgets/lw-thumbnail.h"

#include <glib/gi18n.h>

#define TRACES_AT_A_TIME 20
#define NOTES_PAUSE_MSEC 1000
#define N_FIELDS (LW_SCENARIO_SET_NOTES + 1)

typedef struct
{
  GObject *editor; /* with a "text" property */
  char *stored;    /* as the library last had it */
  char *settled;   /* as last shown or sent; any other text is still being typed */
} Field;

struct _LwLibraryDetails
{
  AdwBin parent_instance;
  LwShelf *shelf;
  LwScenario *scenario;
  Field fields[N_FIELDS]; /* by LwScenarioChange */
  guint notes_source;
  guint n_listed;
  char *listed; /* what the rows of traces were made from */

  LwThumbnail *thumbnail;
  GtkLabel *title;
  GtkLabel *summary;
  GtkActionable *open_button;
  GtkActionable *compare_button;
  GObject *name_row;
  GObject *tags_row;
  GObject *notes;
  AdwBin *revisions_bin;
  GtkWidget *more_button;
};

G_DEFINE_FINAL_TYPE (LwLibraryDetails, lw_library_details, ADW_TYPE_BIN)

static void
change_scenario (LwLibraryDetails *self, LwScenarioChange change, const char *text)
{
  lw_shelf_change (self->shelf, self->scenario, change,
                   lw_scenario_get_latest (self->scenario)->trace, text);
}

static char *
dup_text (const Field *field)
{
  char *text;

  g_object_get (field->editor, "text", &text, NULL);
  return text;
}

static void
store_field (LwLibraryDetails *self, LwScenarioChange change)
{
  Field *field = &self->fields[change];
  g_autofree char *text = self->scenario != NULL ? dup_text (field) : NULL;

  if (text == NULL || field->settled == NULL || g_str_equal (text, field->settled))
    return;
  g_free (field->settled);
  field->settled = g_steal_pointer (&text);
  change_scenario (self, change, field->settled);
}

static void
store_fields (LwLibraryDetails *self)
{
  g_clear_handle_id (&self->notes_source, g_source_remove);
  for (LwScenarioChange change = 0; change < N_FIELDS; change++)
    store_field (self, change);
}

static void
on_notes_paused (gpointer user_data)
{
  LwLibraryDetails *self = user_data;

  self->notes_source = 0;
  store_field (self, LW_SCENARIO_SET_NOTES);
}

static void
on_notes_changed (LwLibraryDetails *self)
{
  g_clear_handle_id (&self->notes_source, g_source_remove);
  self->notes_source = g_timeout_add_once (NOTES_PAUSE_MSEC, on_notes_paused, self);
}

/* Text that is being typed, or that the library refused, stays in its field. */
static void
fill_field (Field *field, const char *stored)
{
  g_autofree char *text = dup_text (field);

  if (g_strcmp0 (stored, field->stored) == 0)
    return;
  g_free (field->stored);
  field->stored = g_strdup (stored);
  if (field->settled != NULL && !g_str_equal (text, field->settled))
    return;
  g_free (field->settled);
  field->settled = g_strdup (stored);
  if (!g_str_equal (text, stored))
    g_object_set (field->editor, "text", stored, NULL);
}

/* Rows that would come out the same are kept, or a click on one could be lost. */
static void
fill_revisions (LwLibraryDetails *self)
{
  const GPtrArray *entries = lw_scenario_get_entries (self->scenario);
  g_autoptr (GString) listed = g_string_new (lw_scenario_get_latest (self->scenario)->scenario);

  for (guint i = 0; i < MIN (entries->len, self->n_listed); i++)
    g_string_append_printf (listed, " %" G_GINT64_FORMAT,
                            ((LwLibraryEntry *) entries->pdata[i])->trace);
  gtk_widget_set_visible (self->more_button, entries->len > self->n_listed);
  if (g_strcmp0 (listed->str, self->listed) == 0)
    return;
  g_free (self->listed);
  self->listed = g_strdup (listed->str);
  adw_bin_set_child (self->revisions_bin,
                     lw_library_revisions_new (self->scenario, self->n_listed));
}

static void
on_more_clicked (LwLibraryDetails *self)
{
  self->n_listed += TRACES_AT_A_TIME;
  fill_revisions (self);
}

static void
fill (LwLibraryDetails *self)
{
  const LwLibraryEntry *latest = lw_scenario_get_latest (self->scenario);
  g_autofree char *summary = g_strjoin (
      " · ", latest->level, latest->has_sources ? latest->preset : _ ("a game’s trace"), NULL);
  g_autofree char *tags = g_strjoinv (", ", latest->tags);

  lw_thumbnail_set_model (self->thumbnail, lw_scenario_get_preview (self->scenario));
  gtk_widget_set_visible (GTK_WIDGET (self->thumbnail), latest->has_sources);
  gtk_widget_set_visible (GTK_WIDGET (self->compare_button), latest->has_sources);
  gtk_label_set_text (self->title, latest->scenario);
  gtk_label_set_text (self->summary, summary);
  gtk_actionable_set_action_target (self->open_button, "(xsii)", latest->trace, latest->scenario, 0,
                                    -1);
  gtk_actionable_set_action_name (self->open_button, "library.open");
  gtk_actionable_set_action_target (self->compare_button, "(sx)", lw_shelf_get_name (self->shelf),
                                    latest->trace);
  gtk_actionable_set_action_name (self->compare_button, "win.compare-with-today");
  fill_field (&self->fields[LW_SCENARIO_RENAME], latest->scenario);
  fill_field (&self->fields[LW_SCENARIO_SET_TAGS], tags);
  fill_field (&self->fields[LW_SCENARIO_SET_NOTES], latest->notes);
  fill_revisions (self);
}

void
lw_library_details_show (LwLibraryDetails *self, LwScenario *scenario)
{
  if (scenario == self->scenario)
    return;
  store_fields (self);
  if (self->scenario != NULL)
    g_signal_handlers_disconnect_by_data (self->scenario, self);
  for (int i = 0; i < N_FIELDS; i++)
    {
      g_clear_pointer (&self->fields[i].stored, g_free);
      g_clear_pointer (&self->fields[i].settled, g_free);
    }
  g_clear_pointer (&self->listed, g_free);
  self->n_listed = TRACES_AT_A_TIME;
  g_set_object (&self->scenario, scenario);
  if (scenario == NULL)
    return;
  g_signal_connect_swapped (scenario, "changed", G_CALLBACK (fill), self);
  fill (self);
}

void
lw_library_details_delete (LwLibraryDetails *self)
{
  store_fields (self);
  if (self->scenario != NULL)
    change_scenario (self, LW_SCENARIO_DELETE, NULL);
}

static void
on_delete_trace (GtkWidget *widget, const char *action, GVariant *trace)
{
  LwLibraryDetails *self = LW_LIBRARY_DETAILS (widget);

  store_fields (self);
  /* The focus would go with the row, and take the page's keys with it. */
  gtk_widget_grab_focus (GTK_WIDGET (self->open_button));
  lw_shelf_change (self->shelf, self->scenario, LW_SCENARIO_DELETE_TRACE,
                   g_variant_get_int64 (trace), NULL);
}

static void
lw_library_details_dispose (GObject *object)
{
  LwLibraryDetails *self = LW_LIBRARY_DETAILS (object);

  lw_library_details_show (self, NULL);
  g_clear_handle_id (&self->notes_source, g_source_remove);
  g_clear_object (&self->shelf);
  G_OBJECT_CLASS (lw_library_details_parent_class)->dispose (object);
}

static void
lw_library_details_class_init (LwLibraryDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_library_details_dispose;
  g_type_ensure (LW_TYPE_THUMBNAIL);
  gtk_widget_class_install_action (widget_class, "scenario.delete-trace", "x", on_delete_trace);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-library-details.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDetails, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDetails, title);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDetails, summary);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDetails, open_button);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDetails, compare_button);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDetails, name_row);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDetails, tags_row);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDetails, notes);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDetails, revisions_bin);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDetails, more_button);
  gtk_widget_class_bind_template_callback (widget_class, store_fields);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
  gtk_widget_class_bind_template_callback (widget_class, lw_library_details_delete);
}

static void
lw_library_details_init (LwLibraryDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->fields[LW_SCENARIO_RENAME].editor = self->name_row;
  self->fields[LW_SCENARIO_SET_TAGS].editor = self->tags_row;
  self->fields[LW_SCENARIO_SET_NOTES].editor = self->notes;
  g_signal_connect (self, "unmap", G_CALLBACK (store_fields), NULL);
}

LwLibraryDetails *
lw_library_details_new (LwShelf *shelf)
{
  LwLibraryDetails *self = g_object_new (LW_TYPE_LIBRARY_DETAILS, NULL);

  self->shelf = g_object_ref (shelf);
  return self;
}
