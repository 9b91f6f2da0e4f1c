#include "config.h"

#include "ui/panels/lw-lab-page.h"

#include "ui/panels/lw-lab-cards.h"
#include "ui/panels/lw-lab-setup.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwLabPage
{
  GtkBox parent_instance;
  LwLab *lab;
  LwLabSetup *setup;
  guint heat_map; /* which one is shown, kept from one result to the next */
  gboolean is_filling;

  AdwBin *setup_bin;
  GtkListBox *kept;
  GtkLabel *none_kept;
  GtkStack *stages;
  GtkLabel *title, *subtitle;
  GtkWidget *outdated;
  GtkWidget *point_box;
  GtkLabel *parameter;
  GtkDropDown *points;
  GtkStringList *values;
  GtkStackPage *findings_page;
  AdwClamp *overview, *findings, *coverage;
};

G_DEFINE_FINAL_TYPE (LwLabPage, lw_lab_page, GTK_TYPE_BOX)

void
lw_lab_page_sweep (LwLabPage *self, gboolean again)
{
  if (again)
    lw_lab_setup_repeat (self->setup, lw_lab_get_experiment (self->lab));
  else
    lw_lab_setup_start (self->setup);
}

/* Kept results */

static char *
count_runs (gint64 runs)
{
  return g_strdup_printf (ngettext ("%lld run", "%lld runs", runs), (long long) runs);
}

static void
add_line (GtkGrid *grid, int row, const char *text, const char *style, const char *figure)
{
  GtkLabel *label = lw_label_new (text, style), *end = lw_label_new (figure, style);

  g_object_set (label, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, "hexpand", TRUE,
                NULL);
  gtk_label_set_xalign (end, 1);
  gtk_grid_attach (grid, GTK_WIDGET (label), 0, row, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (end), 1, row, 1, 1);
}

static GtkWidget *
entry_new (const LwSweepEntry *entry)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 2, NULL);
  g_autofree char *runs = count_runs (entry->runs);
  g_autofree char *share = lw_lab_format_share ((double) entry->wins / (double) entry->runs);
  g_autofree char *title = g_strjoin (" · ", entry->name, entry->mind, NULL);
  /* Translators: when a sweep was run, in the format of g_date_time_format(). */
  g_autofree char *date = g_date_time_format (entry->saved, _ ("%-d %b, %H:%M"));

  add_line (grid, 0, title, "body", entry->parameter != NULL ? NULL : share);
  if (entry->parameter != NULL)
    {
      /* Translators: the name of a number that a sweep varied, and its first and last value. */
      g_autofree char *varied = g_strdup_printf (_ ("%s from %g to %g"), entry->parameter,
                                                 entry->first_value, entry->last_value);

      gtk_grid_attach (grid, GTK_WIDGET (lw_wrapping_label_new (varied, "lab-note")), 0, 1, 2, 1);
    }
  add_line (grid, 2, runs, "lab-note", date);
  return GTK_WIDGET (grid);
}

/* Rows are used again, so that the one with the focus keeps it. */
static void
on_listed (LwLabPage *self)
{
  const GPtrArray *entries = lw_lab_get_entries (self->lab);
  const char *trouble = lw_lab_get_trouble (self->lab);
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->kept, (int) entries->len)) != NULL)
    gtk_list_box_remove (self->kept, GTK_WIDGET (row));
  gtk_list_box_unselect_all (self->kept);
  for (int i = 0; i < (int) entries->len; i++)
    {
      const LwSweepEntry *entry = entries->pdata[i];

      if (gtk_list_box_get_row_at_index (self->kept, i) == NULL)
        gtk_list_box_append (self->kept, gtk_list_box_row_new ());
      row = gtk_list_box_get_row_at_index (self->kept, i);
      gtk_list_box_row_set_child (row, entry_new (entry));
      if (entry->id == lw_lab_get_id (self->lab))
        gtk_list_box_select_row (self->kept, row);
    }
  gtk_label_set_text (self->none_kept, trouble != NULL
                                           ? trouble
                                           : _ ("Each sweep is kept here, to be opened again."));
  gtk_widget_set_visible (GTK_WIDGET (self->none_kept), entries->len == 0);
}

static void
on_kept_activated (LwLabPage *self, GtkListBoxRow *row)
{
  const LwSweepEntry *entry =
      lw_lab_get_entries (self->lab)->pdata[gtk_list_box_row_get_index (row)];

  lw_lab_load (self->lab, entry->id);
}

/* The result in view */

static void
update_outdated (LwLabPage *self)
{
  gtk_widget_set_visible (self->outdated, !lw_lab_has_swept_files (self->lab));
}

static void
show_heading (LwLabPage *self, const LwExperiment *experiment)
{
  g_autofree char *title = lw_project_level_title (experiment->level);
  g_autofree char *range = lw_experiment_format_seeds (experiment);
  g_autofree char *runs = count_runs (lw_experiment_count_runs (experiment));
  g_autofree char *seeds = g_strdup_printf (_ ("seeds %s"), range);
  g_autofree char *limit = g_strdup_printf (
      ngettext ("up to %d turn", "up to %d turns", experiment->turn_limit), experiment->turn_limit);
  g_autofree char *subtitle = g_strjoin (" · ", runs, seeds, limit, experiment->mind, NULL);
  g_autoptr (GPtrArray)
      findings = lw_totals_list (lw_lab_get_totals (self->lab), LW_TABLE_FINDINGS);
  g_autofree char *tab = g_strdup_printf (_ ("Findings (%u)"), findings->len);

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_stack_page_set_title (self->findings_page, tab);
}

static void
show_points (LwLabPage *self, const LwExperiment *experiment)
{
  g_autoptr (GPtrArray) values = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (self->values));
  gboolean same = n_old == experiment->points->len;

  for (guint i = 0; i < experiment->points->len; i++)
    {
      g_ptr_array_add (values, g_strdup_printf ("%g", lw_experiment_point (experiment, i)->value));
      same = same && g_str_equal (values->pdata[i], gtk_string_list_get_string (self->values, i));
    }
  self->is_filling = TRUE;
  if (!same)
    gtk_string_list_splice (self->values, 0, n_old, (const char *const *) values->pdata);
  gtk_drop_down_set_selected (self->points, lw_lab_get_point (self->lab));
  self->is_filling = FALSE;
  gtk_label_set_text (self->parameter, experiment->parameter);
  gtk_widget_set_visible (self->point_box, experiment->parameter != NULL);
}

static void
on_point_selected (LwLabPage *self)
{
  if (!self->is_filling)
    lw_lab_set_point (self->lab, gtk_drop_down_get_selected (self->points));
}

static void
on_changed (LwLabPage *self)
{
  const LwExperiment *experiment = lw_lab_get_experiment (self->lab);
  gboolean has_result = experiment != NULL;

  adw_clamp_set_child (self->overview,
                       has_result ? lw_lab_overview_new (self->lab, &self->heat_map) : NULL);
  adw_clamp_set_child (self->findings, has_result ? lw_lab_findings_new (self->lab) : NULL);
  adw_clamp_set_child (self->coverage, has_result ? lw_lab_coverage_new (self->lab) : NULL);
  gtk_stack_set_visible_child_name (self->stages, has_result ? "result" : "empty");
  if (!has_result)
    return;
  show_heading (self, experiment);
  show_points (self, experiment);
  update_outdated (self);
}

static void
lw_lab_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (lw_lab_page_parent_class)->map (widget);
  lw_lab_list (LW_LAB_PAGE (widget)->lab);
}

static void
lw_lab_page_class_init (LwLabPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = lw_lab_page_map;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.cancel-lab", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-lab-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, setup_bin);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, kept);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, none_kept);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, stages);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, title);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, subtitle);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, outdated);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, point_box);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, parameter);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, points);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, values);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, findings_page);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, overview);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, findings);
  gtk_widget_class_bind_template_child (widget_class, LwLabPage, coverage);
  gtk_widget_class_bind_template_callback (widget_class, on_kept_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_point_selected);
}

static void
lw_lab_page_init (LwLabPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_drop_down_name_button (self->points);
}

GtkWidget *
lw_lab_page_new (LwWorkspace *workspace)
{
  LwLabPage *self = g_object_new (LW_TYPE_LAB_PAGE, NULL);

  self->lab = lw_workspace_get_lab (workspace);
  self->setup = lw_lab_setup_new (workspace);
  adw_bin_set_child (self->setup_bin, GTK_WIDGET (self->setup));
  g_signal_connect_object (self->lab, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->lab, "listed", G_CALLBACK (on_listed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_document (workspace), "loaded",
                           G_CALLBACK (update_outdated), self, G_CONNECT_SWAPPED);
  on_changed (self);
  return GTK_WIDGET (self);
}
