#include "ui/shell/lw-forms.h"

#include "core/format/lw-presets.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/shell/lw-level-form.h"
#include "ui/state/lw-scenarios.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

static GtkWidget *
form_new (void)
{
  return g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 12, NULL);
}

static GtkWidget *
add_field (GtkWidget *form, int row, const char *label, GtkWidget *field)
{
  GtkWidget *caption = g_object_new (GTK_TYPE_LABEL, "label", label, "use-underline", TRUE,
                                     "mnemonic-widget", field, "xalign", 0.0, NULL);

  gtk_widget_set_hexpand (field, TRUE);
  gtk_grid_attach (GTK_GRID (form), caption, 0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (form), field, 1, row, 1, 1);
  return field;
}

static gpointer
get_field (GtkWidget *form, int row)
{
  return gtk_grid_get_child_at (GTK_GRID (form), 1, row);
}

/* The name is the first field of a form. */
static GtkEditable *
add_name (GtkWidget *form, const char *name)
{
  return GTK_EDITABLE (
      add_field (form, 0, _ ("_Name"),
                 g_object_new (GTK_TYPE_ENTRY, "text", name, "activates-default", TRUE, NULL)));
}

static char *
get_name (GtkWidget *form)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (get_field (form, 0))));
}

/* New Project */

GStrv
lw_forms_list_presets (void)
{
  g_auto (GStrv) names = lw_presets_list ();
  g_autofree char *usual = lw_presets_get_default ();
  g_autoptr (GStrvBuilder) ordered = g_strv_builder_new ();

  g_strv_builder_add (ordered, usual);
  for (guint i = 0; names[i] != NULL; i++)
    if (!g_str_equal (names[i], usual))
      g_strv_builder_add (ordered, names[i]);
  return g_strv_builder_end (ordered);
}

static const char *
chosen_preset (GtkDropDown *presets)
{
  return gtk_string_object_get_string (gtk_drop_down_get_selected_item (presets));
}

static void
describe_preset (GtkDropDown *presets, GParamSpec *pspec, GtkLabel *label)
{
  g_autofree char *description = lw_presets_describe (chosen_preset (presets));

  gtk_label_set_text (label, description);
}

static void
on_project_answered (GtkWindow *window, LwAnswer answer, GtkWidget *form)
{
  if (answer == LW_ANSWER_ACCEPT)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.create-project", "s",
                                chosen_preset (get_field (form, 0)));
}

void
lw_forms_new_project (LwWindow *window)
{
  g_auto (GStrv) names = lw_forms_list_presets ();
  GtkWidget *form = form_new ();
  GtkDropDown *presets = GTK_DROP_DOWN (add_field (
      form, 0, _ ("_Preset"),
      lw_drop_down_name_button (gtk_drop_down_new_from_strings ((const char *const *) names))));
  GtkLabel *description = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "width-chars",
                                        36, "max-width-chars", 36, NULL);
  LwQuestion question = {
    _ ("New Project"),
    _ ("A preset gives the rules of the game, and terrain and monsters to start from."),
    _ ("C_reate"), .form = form
  };

  lw_accessible_set_name (presets, _ ("Preset"));
  gtk_widget_add_css_class (GTK_WIDGET (description), "dim-label");
  gtk_grid_attach (GTK_GRID (form), GTK_WIDGET (description), 0, 1, 2, 1);
  g_signal_connect_object (presets, "notify::selected", G_CALLBACK (describe_preset), description,
                           G_CONNECT_DEFAULT);
  describe_preset (presets, NULL, description);
  lw_dialogs_ask (GTK_WINDOW (window), &question, on_project_answered);
}

/* New Level */

void
lw_forms_open_new_level (LwWindow *window, const char *file)
{
  const LwModel *model = lw_document_get_model (
      lw_workspace_get_document (lw_window_get_workspace (window)));

  /* The YAML had the room only for want of a map. */
  if (model != NULL && !lw_model_has_map (model))
    g_action_group_change_action_state (G_ACTION_GROUP (window), "show-yaml",
                                        g_variant_new_boolean (FALSE));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.open-level", "s", file);
}

static void
on_level_answered (GtkWindow *window, LwAnswer answer, GtkWidget *form)
{
  g_autofree char *file = NULL;
  g_autoptr (GError) error = NULL;

  if (answer != LW_ANSWER_ACCEPT)
    return;
  file = lw_level_form_create (LW_LEVEL_FORM (form), &error);
  if (file == NULL)
    lw_dialogs_show_error (window, _ ("Could Not Make the Level"), error);
  else
    lw_forms_open_new_level (LW_WINDOW (window), file);
}

void
lw_forms_new_level (LwWindow *window)
{
  g_autoptr (GError) error = NULL;
  LwQuestion question = { _ ("New Level"), .accept = _ ("C_reate"),
                          .form = lw_level_form_new (
                              lw_workspace_get_document (lw_window_get_workspace (window)), &error),
                          .form_judges = TRUE };

  if (question.form == NULL)
    lw_dialogs_show_error (GTK_WINDOW (window), _ ("Could Not Make the Level"), error);
  else
    lw_dialogs_ask (GTK_WINDOW (window), &question, on_level_answered);
}

/* Save Scenario */

typedef struct
{
  GtkWindow *window;
  LwWorkspace *workspace; /* weak: the project may be closed before the write ends */
} Saving;

static void
on_scenario_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Saving *saving = user_data;
  g_autoptr (GtkWindow) window = saving->window;
  g_autoptr (GError) error = NULL;
  g_autoptr (LwLibraryEntry) entry = lw_scenarios_save_finish (result, &error);
  gboolean is_open = gtk_widget_get_visible (GTK_WIDGET (window));

  g_application_release (g_application_get_default ());
  if (entry == NULL)
    lw_dialogs_show_error (is_open ? window : NULL, _ ("Could Not Save the Scenario"), error);
  else if (is_open && saving->workspace != NULL)
    lw_window_announce_scenario (LW_WINDOW (window), entry->scenario);
  g_clear_weak_pointer (&saving->workspace);
}

static void
on_scenario_answered (GtkWindow *window, LwAnswer answer, GtkWidget *form)
{
  LwWorkspace *workspace = lw_window_get_workspace (LW_WINDOW (window));
  g_autofree char *name = get_name (form);
  Saving *saving;

  if (answer != LW_ANSWER_ACCEPT
      || !g_action_group_get_action_enabled (G_ACTION_GROUP (window), "save-scenario"))
    return;
  saving = g_new0 (Saving, 1);
  saving->window = g_object_ref (window);
  g_set_weak_pointer (&saving->workspace, workspace);

  /* Quitting waits for the write. */
  g_application_hold (g_application_get_default ());
  lw_scenarios_save_async (workspace, name, on_scenario_saved, saving);
}

void
lw_forms_save_scenario (LwWindow *window)
{
  LwDocument *document = lw_workspace_get_document (lw_window_get_workspace (window));
  LwPlayback *playback = lw_workspace_get_playback (lw_window_get_workspace (window));
  g_autofree char *title = lw_workspace_dup_title (lw_window_get_workspace (window));
  GtkWidget *form = form_new ();
  LwQuestion question = {
    _ ("Save Scenario"),
    _ ("The library keeps the level as it is now, with every turn of this run."), _ ("_Save"),
    .form = form, .required = add_name (form, title)
  };

  if (lw_playback_shows_foreign (playback))
    question.body = _ ("The library keeps every turn that has been read of this trace.");
  else if (lw_document_is_stale (document))
    question.body = _ (
        "The YAML has errors, so the library will keep the last good version of the level, with every turn of this run.");
  lw_dialogs_ask (GTK_WINDOW (window), &question, on_scenario_answered);
}
