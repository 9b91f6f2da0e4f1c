#include "config.h"

#include "ui/shell/lw-level-settings.h"

#include "core/edit/lw-level-files.h"
#include "core/edit/lw-mentions.h"
#include "core/edit/lw-preset-edit.h"
#include "core/edit/lw-quote.h"
#include "core/edit/lw-trial.h"
#include "core/format/lw-presets.h"
#include "ui/forms/lw-form.h"
#include "ui/shell/lw-focus-guard.h"

#include <glib/gi18n.h>

static const LwFormGroup level_groups[] = { { NULL, "description seed" }, { NULL } };
static const LwFormGroup depth_groups[] = { { NULL, "depth layout" }, { NULL } };
static const LwFormGroup next_groups[] = { { N_ ("Stairs"), "next" }, { NULL } };
static const LwFormGroup preset_groups[] = { { NULL, "preset" }, { NULL } };
static const LwFormGroup settings_groups[] = {
  { N_ ("Senses"), "sight awareness sight_radius stealth_range friends_range shout_range" },
  { N_ ("Time and Movement"), "clock energy_cap passes diagonals" },
  { N_ ("Combat"), "combat blows shot_range shot_damage casting_is_free critical_chance "
                   "critical_dice glancing_damage poison_damage strikes_need_footing "
                   "attacks_reveal auto_attack" },
  { N_ ("Minds"), "default_mind mind_overrides safe_distance seek_range" },
  { N_ ("Endings"), "stairs_lead_to last_depth death_message" },
  { N_ ("Building"), "default_floor default_wall default_passage default_door default_stairs" },
  { N_ ("Generator"), "*" },
  { NULL },
};

/* The two keys that are text in a file, but a choice in the form. */
typedef struct
{
  LwSpan origin;
  int preset;
  int next;
} Choices;

static const Choices no_choices = { .next = -1 };

struct _LwLevelSettings
{
  AdwWindow parent_instance;
  GtkToggleButton *whole_project;
  GtkWidget *scopes;
  GtkBox *column, *level_only;
  GtkLabel *notice;

  LwDocument *document;
  LwModel *model; /* of the level, or of the project file */
  GStrv presets, levels;
  Choices choices;
  LwKey choice_keys[3];
  LwSchema choice_schema;
  LwForm *preset_form, *next_form, *level_form, *depth_form, *settings_form;
};

G_DEFINE_FINAL_TYPE (LwLevelSettings, lw_level_settings, ADW_TYPE_WINDOW)

static LwProject *
get_project (LwLevelSettings *self)
{
  return lw_document_get_project (self->document);
}

/* An array of LwYaml, for each of the model's sources. */
static GPtrArray *
parse_sources (const LwModel *model)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();
  GPtrArray *parsed = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_yaml_free);

  for (guint i = 0; i < model->sources.len; i++)
    g_ptr_array_add (parsed, lw_yaml_parse (model->sources.items[i].name,
                                            model->sources.items[i].text, ignored));
  return parsed;
}

/* The last file that gives @key, at the top or in @section. NULL if only
 * presets do. */
static const char *
find_origin (const GPtrArray *sources, const char *section, const char *key)
{
  for (guint i = sources->len; i-- > 0;)
    {
      const LwNode *root = ((const LwYaml *) sources->pdata[i])->root;
      const LwNode *value = lw_node_get (section != NULL ? lw_node_get (root, section) : root, key);

      if (!lw_node_is_null (value))
        return lw_span_is_stock (&value->span) ? NULL : value->span.file;
    }
  return NULL;
}

static gboolean
is_for_project (LwLevelSettings *self)
{
  return gtk_toggle_button_get_active (self->whole_project);
}

static void
show_origin (LwLevelSettings *self, LwForm *form, const LwKey *key, const char *section,
             const GPtrArray *sources, const GPtrArray *level_sources)
{
  const char *origin = find_origin (sources, section, key->name);
  const char *level = lw_document_get_level (self->document);
  gboolean is_own = is_for_project (self) ? origin != NULL : g_strcmp0 (origin, level) == 0;
  g_autofree char *note = NULL;

  if (is_for_project (self) && !g_str_equal (level, self->model->file)
      && g_strcmp0 (find_origin (level_sources, section, key->name), level) == 0)
    note = g_strdup (_ ("This level has its own value instead"));
  else if (origin != NULL)
    note = g_strdup_printf (is_own ? _ ("Set in %s") : _ ("Inherited from %s"), origin);
  else if (section != NULL)
    note = g_strdup_printf (_ ("Inherited from the preset “%s”"), self->model->preset);
  lw_form_show_origin (form, key, note, is_own && !key->required);
}

static int
find_string (GStrv strings, const char *string)
{
  int index = (int) g_strv_length (strings) - 1;

  while (index >= 0 && g_strcmp0 (strings[index], string) != 0)
    index--;
  return index;
}

static void
show_forms (LwLevelSettings *self)
{
  LwModel *model = self->model;
  g_autoptr (GPtrArray) level_sources = parse_sources (lw_document_get_model (self->document));
  g_autoptr (GPtrArray) sources = is_for_project (self) ? parse_sources (model)
                                                        : g_ptr_array_ref (level_sources);
  g_autofree char *next = model->next_file != NULL
                              ? lw_level_path_between (model->file, model->next_file)
                              : NULL;

  self->choices.preset = find_string (self->presets, model->preset);
  self->choices.next = find_string (self->levels, next);
  lw_form_show (self->preset_form, model, &self->choices);
  lw_form_show (self->next_form, model, &self->choices);
  lw_form_show (self->level_form, model, &model->level);
  lw_form_show (self->depth_form, model, &model->level);
  lw_form_show (self->settings_form, model, &model->settings);
  show_origin (self, self->preset_form, &self->choice_keys[0], NULL, sources, level_sources);
  for (const LwKey *key = lw_settings_schema.keys; key->name != NULL; key++)
    show_origin (self, self->settings_form, key, "settings", sources, level_sources);
}

static void
set_notice (LwLevelSettings *self, const char *text)
{
  gtk_label_set_text (self->notice, text);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), text != NULL);
}

static void
refresh (LwLevelSettings *self)
{
  g_autoptr (LwDiagnostics) ignored = lw_diagnostics_new ();

  g_clear_pointer (&self->model, lw_model_unref);
  if (!lw_document_is_stale (self->document))
    self->model = is_for_project (self) ? lw_project_load (
                      get_project (self), lw_project_get_project_file (get_project (self)), ignored)
                                        : lw_model_ref (lw_document_get_model (self->document));
  set_notice (self, self->model == NULL ? _ ("Mend the errors in the YAML to change the settings.")
                                        : NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->column), self->model != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->level_only),
                          self->model != NULL && lw_model_has_map (self->model));
  if (self->model != NULL)
    show_forms (self);
}

/* The project's value is changed where it is written, since an include would
 * override another. */
static char *
choose_file (LwLevelSettings *self, const char *section, const char *path)
{
  g_autofree char *key = g_strndup (path, strcspn (path, "/"));
  g_autoptr (GPtrArray) sources = parse_sources (self->model);
  const char *origin = is_for_project (self) ? find_origin (sources, section, key) : NULL;

  return g_strdup (origin != NULL ? origin : self->model->file);
}

static void
finish (LwLevelSettings *self, const GError *error)
{
  if (error == NULL)
    {
      lw_document_flush (self->document);
      return;
    }
  refresh (self);
  set_notice (self, error->message);
}

static void
on_edited (LwLevelSettings *self, const char *path, const char *value, LwForm *form)
{
  gboolean is_setting = form == self->settings_form;
  g_autoptr (LwYamlEdits) edits = lw_yaml_edits_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *file = NULL;
  LwYamlEdit *edit;

  if (self->model == NULL)
    return;
  file = is_setting ? choose_file (self, "settings", path) : g_strdup (self->model->file);
  edit = lw_yaml_edits_get (edits, get_project (self), file);
  if (is_setting)
    lw_key_edit (edit, "settings", &lw_settings_schema, self->model, &self->model->settings, path,
                 value);
  else
    lw_key_edit (edit, "", &lw_file_schema, self->model, &self->model->level, path, value);
  lw_trial_commit (edits, get_project (self), lw_document_get_level (self->document),
                   _ ("Change Setting"), &error);
  finish (self, error);
}

static void
on_preset_edited (LwLevelSettings *self, const char *path, const char *value)
{
  g_autofree char *file = choose_file (self, NULL, path);
  g_autofree char *preset = lw_unquote (value);
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) swaps = lw_preset_change (get_project (self), file, preset, &error);

  finish (self, error);
  if (swaps != NULL && swaps[0] != NULL)
    {
      g_autofree char *list = g_strjoinv (", ", swaps);
      g_autofree char *text = g_strdup_printf (
          _ ("The map is unchanged, but this preset reads some of "
             "it as other terrain: %s. Ctrl+Z goes back."),
          list);

      set_notice (self, text);
    }
}

static gboolean
forward_action (GtkWidget *widget, GVariant *action, gpointer user_data)
{
  return gtk_widget_activate_action (
      GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (widget))),
      g_variant_get_string (action, NULL), NULL);
}

static gboolean
lw_level_settings_close_request (GtkWindow *window)
{
  lw_control_finish_typing (GTK_ROOT (window));
  return GTK_WINDOW_CLASS (lw_level_settings_parent_class)->close_request (window);
}

static void
lw_level_settings_finalize (GObject *object)
{
  LwLevelSettings *self = LW_LEVEL_SETTINGS (object);

  g_clear_pointer (&self->model, lw_model_unref);
  g_object_unref (self->document);
  g_strfreev (self->presets);
  g_strfreev (self->levels);
  G_OBJECT_CLASS (lw_level_settings_parent_class)->finalize (object);
}

static void
lw_level_settings_class_init (LwLevelSettingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_level_settings_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = lw_level_settings_close_request;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/shell/lw-level-settings.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLevelSettings, whole_project);
  gtk_widget_class_bind_template_child (widget_class, LwLevelSettings, scopes);
  gtk_widget_class_bind_template_child (widget_class, LwLevelSettings, column);
  gtk_widget_class_bind_template_child (widget_class, LwLevelSettings, level_only);
  gtk_widget_class_bind_template_child (widget_class, LwLevelSettings, notice);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, forward_action, "s",
                                "win.undo");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                forward_action, "s", "win.redo");
}

static void
lw_level_settings_init (LwLevelSettings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_focus_guard_add (GTK_WINDOW (self));
}

static GStrv
list_other_levels (LwDocument *document)
{
  const char *level = lw_document_get_level (document);
  const char *next = lw_document_get_model (document)->next_file;
  const char *const *levels = lw_document_get_levels (document);
  GPtrArray *paths = g_ptr_array_new ();

  for (guint i = 0; levels[i] != NULL; i++)
    if (!g_str_equal (levels[i], level) && g_strcmp0 (levels[i], next) != 0)
      g_ptr_array_add (paths, lw_level_path_between (level, levels[i]));
  if (next != NULL)
    g_ptr_array_insert (paths, 0, lw_level_path_between (level, next));
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

static void
describe_choices (LwLevelSettings *self)
{
  self->presets = lw_presets_list ();
  self->levels = list_other_levels (self->document);
  self->choice_keys[0] = (LwKey){ LW_KEY (Choices, preset, CHOICE),
                                  lw_schema_find (&lw_file_schema, "preset")->help,
                                  .required = TRUE,
                                  .choices = (const char *const *) self->presets };
  self->choice_keys[1] = (LwKey){ LW_KEY (Choices, next, CHOICE),
                                  lw_schema_find (&lw_file_schema, "next")->help,
                                  .choices = (const char *const *) self->levels };
  self->choice_schema = (LwSchema){ self->choice_keys, sizeof (Choices), &no_choices };
}

static LwForm *
add_form (LwLevelSettings *self, GtkBox *box, const LwSchema *schema, const LwFormGroup *groups)
{
  LwForm *form = lw_form_new (schema, groups);

  g_signal_connect_swapped (
      form, "edited",
      groups == preset_groups ? G_CALLBACK (on_preset_edited) : G_CALLBACK (on_edited), self);
  if (groups == preset_groups)
    gtk_box_prepend (box, GTK_WIDGET (form));
  else
    gtk_box_append (box, GTK_WIDGET (form));
  return form;
}

void
lw_level_settings_present (LwWindow *window)
{
  LwLevelSettings *self = g_object_new (LW_TYPE_LEVEL_SETTINGS, "transient-for", window, NULL);

  self->document = g_object_ref (lw_workspace_get_document (lw_window_get_workspace (window)));
  describe_choices (self);
  self->preset_form = add_form (self, self->column, &self->choice_schema, preset_groups);
  self->level_form = add_form (self, self->level_only, &lw_file_schema, level_groups);
  self->next_form = add_form (self, self->level_only, &self->choice_schema, next_groups);
  self->depth_form = add_form (self, self->level_only, &lw_file_schema, depth_groups);
  self->settings_form = add_form (self, self->column, &lw_settings_schema, settings_groups);
  gtk_widget_set_visible (self->scopes, lw_project_get_project_file (get_project (self)) != NULL);

  g_signal_connect_swapped (self->whole_project, "toggled", G_CALLBACK (refresh), self);
  g_signal_connect_object (self->document, "loaded", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
  gtk_window_present (GTK_WINDOW (self));
}
