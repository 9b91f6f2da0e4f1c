#include "config.h"

#include "ui/shell/lw-start-page.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-project.h"
#include "core/format/lw-presets.h"
#include "ui/shell/lw-forms.h"
#include "ui/shell/lw-recent.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-thumbnail.h"

#define EXAMPLES_PATH RESOURCE_PATH "/examples/"
#define MAX_RECENT 5

struct _LwStartPage
{
  AdwBin parent_instance;
  GtkStack *examples;
  GtkListBox *recent;
};

G_DEFINE_FINAL_TYPE (LwStartPage, lw_start_page, ADW_TYPE_BIN)

static void
open_on_activation (GtkWidget *widget, const char *uri)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (widget), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (widget), "win.open-location");
}

static GtkWidget *
card_label_new (const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "lines", 3, "width-chars", 3, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "max-width-chars", 20, NULL);

  gtk_widget_add_css_class (label, style);
  return label;
}

static void
add_level (GtkFlowBox *cards, LwProject *project, const char *level)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (LwModel) model = lw_project_load (project, level, diagnostics);
  g_autoptr (GFile) file = g_file_resolve_relative_path (lw_project_get_folder (project), level);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *title = lw_project_level_title (level);
  GtkWidget *thumbnail = lw_thumbnail_new (model);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                              "margin-bottom", 12, NULL);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", box, "overflow", GTK_OVERFLOW_HIDDEN,
                                  NULL);

  g_object_set (thumbnail, "height-request", 130, "margin-bottom", 6, NULL);
  gtk_box_append (box, thumbnail);
  gtk_box_append (box, card_label_new (title, "heading"));
  gtk_box_append (
      box, card_label_new (model != NULL ? lw_prose (model->level.description) : NULL, "caption"));
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "example");
  lw_accessible_set_name (card, title);
  open_on_activation (card, uri);
  gtk_flow_box_append (cards, card);
  gtk_widget_set_focusable (card, FALSE);
  lw_accessible_set_name (gtk_widget_get_parent (card), title);
}

static void
on_card_activated (GtkFlowBox *cards, GtkFlowBoxChild *place)
{
  g_signal_emit_by_name (gtk_flow_box_child_get_child (place), "clicked");
}

/* Each preset's example has the preset's name. It is read when its page is first shown. */
static void
fill_page (GtkStack *examples)
{
  const char *preset = gtk_stack_get_visible_child_name (examples);
  GtkWidget *page = gtk_stack_get_visible_child (examples);
  g_autofree char *uri = g_strconcat ("resource://" EXAMPLES_PATH, preset, NULL);
  g_autoptr (GFile) folder = g_file_new_for_uri (uri);
  g_autofree char *description = NULL;
  g_autoptr (LwProject) project = NULL;
  g_auto (GStrv) levels = NULL;
  GtkWidget *label;
  GtkFlowBox *cards;

  if (page == NULL || gtk_widget_get_first_child (page) != NULL)
    return;

  description = lw_presets_describe (preset);
  label = g_object_new (GTK_TYPE_LABEL, "label", description, "xalign", 0.0, "wrap", TRUE, NULL);
  gtk_widget_add_css_class (label, "dim-label");
  cards = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                        TRUE, "min-children-per-line", 2, "max-children-per-line", 4,
                        "column-spacing", 12, "row-spacing", 12, NULL);
  g_signal_connect (cards, "child-activated", G_CALLBACK (on_card_activated), NULL);
  gtk_box_append (GTK_BOX (page), label);
  gtk_box_append (GTK_BOX (page), GTK_WIDGET (cards));

  project = lw_project_open (folder, NULL);
  levels = project != NULL ? lw_project_list_levels (project) : NULL;
  for (guint i = 0; levels != NULL && levels[i] != NULL; i++)
    add_level (cards, project, levels[i]);
}

static void
add_examples (LwStartPage *self)
{
  g_auto (GStrv) names = lw_forms_list_presets ();

  g_signal_connect (self->examples, "notify::visible-child", G_CALLBACK (fill_page), NULL);
  for (guint i = 0; names[i] != NULL; i++)
    gtk_stack_add_titled (self->examples, gtk_box_new (GTK_ORIENTATION_VERTICAL, 12), names[i],
                          names[i]);
}

static void
add_recent (LwStartPage *self)
{
  g_autolist (GtkRecentInfo) items = lw_recent_list ();
  GList *link = items;

  gtk_widget_set_visible (GTK_WIDGET (self->recent), items != NULL);

  for (int i = 0; i < MAX_RECENT && link != NULL; i++, link = link->next)
    {
      g_autofree char *path = gtk_recent_info_get_uri_display (link->data);
      g_autofree char *title = g_markup_escape_text (gtk_recent_info_get_display_name (link->data),
                                                     -1);
      g_autofree char *subtitle = g_markup_escape_text (path, -1);
      GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                     "subtitle-lines", 1, "activatable", TRUE, NULL);

      adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                                 gtk_image_new_from_icon_name ("go-next-symbolic"));
      open_on_activation (row, gtk_recent_info_get_uri (link->data));
      gtk_list_box_append (self->recent, row);
    }
}

static void
lw_start_page_class_init (LwStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/shell/lw-start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LwStartPage, examples);
  gtk_widget_class_bind_template_child (widget_class, LwStartPage, recent);
}

static void
lw_start_page_init (LwStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_examples (self);
  add_recent (self);
}

GtkWidget *
lw_start_page_new (void)
{
  return g_object_new (LW_TYPE_START_PAGE, NULL);
}
