#include "config.h"

#include "ui/panels/lw-compare-page.h"

#include "ui/panels/lw-compare-list.h"
#include "ui/panels/lw-compare-rules.h"

#include <glib/gi18n.h>

struct _LwComparePage
{
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwComparison *comparison;

  GtkStack *stages;
  AdwBin *list_bin;
  AdwStatusPage *failure;
  GtkLabel *heading;
  GtkWidget *steps;
  GtkBox *map_box;
  GtkLabel *title_a, *title_b;
  GtkLabel *deed_a, *deed_b;
  AdwBin *rules_a, *rules_b;
};

G_DEFINE_FINAL_TYPE (LwComparePage, lw_compare_page, ADW_TYPE_BIN)

static void
show_rules (LwComparePage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self))
      || lw_comparison_get_stage (self->comparison) != LW_COMPARISON_READY)
    return;
  adw_bin_set_child (self->rules_a, lw_compare_rules_new (self->comparison, LW_DIFF_A));
  adw_bin_set_child (self->rules_b, lw_compare_rules_new (self->comparison, LW_DIFF_B));
}

static void
show_difference (LwComparePage *self)
{
  const LwDifference *difference = lw_comparison_get_difference (self->comparison);
  int turns = lw_comparison_get_last_turn (self->comparison);
  g_autofree char *a = g_strdup_printf (_ ("A, dashed: %s"),
                                        lw_comparison_get_title (self->comparison, LW_DIFF_A));
  g_autofree char *b = g_strdup_printf (_ ("B, solid: %s"),
                                        lw_comparison_get_title (self->comparison, LW_DIFF_B));
  g_autofree char *heading =
      difference != NULL
          ? g_strdup_printf (_ ("Turn %d: %s"), difference->turn, difference->summary)
          : g_strdup_printf (
              ngettext ("No difference in %d turn.", "No difference in %d turns.", turns), turns);

  gtk_label_set_text (self->heading, heading);
  gtk_label_set_text (self->title_a, a);
  gtk_label_set_text (self->title_b, b);
  gtk_label_set_text (self->deed_a, difference != NULL ? difference->sides[LW_DIFF_A] : "");
  gtk_label_set_text (self->deed_b, difference != NULL ? difference->sides[LW_DIFF_B] : "");
  gtk_widget_set_visible (self->steps, difference != NULL);
  show_rules (self);
}

static void
update (LwComparePage *self)
{
  static const char *const names[] = { "list", "working", "failed", "ready" };
  LwComparisonStage stage = lw_comparison_get_stage (self->comparison);

  gtk_stack_set_visible_child_name (self->stages, names[stage]);
  if (stage == LW_COMPARISON_READY)
    show_difference (self);
  else if (stage == LW_COMPARISON_FAILED)
    {
      g_autofree char *markup = g_markup_escape_text (lw_comparison_get_failure (self->comparison),
                                                      -1);

      adw_status_page_set_description (self->failure, markup);
    }
}

static void
on_exhausted (LwComparePage *self)
{
  lw_workspace_tell (self->workspace, _ ("There is no further difference that way"));
}

static void
lw_compare_page_map (GtkWidget *widget)
{
  LwComparePage *self = LW_COMPARE_PAGE (widget);

  GTK_WIDGET_CLASS (lw_compare_page_parent_class)->map (widget);
  lw_comparison_show (self->comparison);
  show_rules (self);
}

static void
lw_compare_page_finalize (GObject *object)
{
  g_object_unref (LW_COMPARE_PAGE (object)->workspace);
  G_OBJECT_CLASS (lw_compare_page_parent_class)->finalize (object);
}

static void
lw_compare_page_class_init (LwComparePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_compare_page_finalize;
  widget_class->map = lw_compare_page_map;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.close-comparison",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-compare-page.ui");
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, stages);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, list_bin);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, failure);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, heading);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, steps);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, map_box);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, title_a);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, title_b);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, deed_a);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, deed_b);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, rules_a);
  gtk_widget_class_bind_template_child (widget_class, LwComparePage, rules_b);
}

static void
lw_compare_page_init (LwComparePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
watch (LwComparePage *self, gpointer object, const char *signal, void (*callback) (LwComparePage *))
{
  g_signal_connect_object (object, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED);
}

GtkWidget *
lw_compare_page_new (LwWorkspace *workspace, GtkWidget *canvas, GtkWidget *transport)
{
  LwComparePage *self = g_object_new (LW_TYPE_COMPARE_PAGE, NULL);

  self->workspace = g_object_ref (workspace);
  self->comparison = lw_workspace_get_comparison (workspace);
  gtk_box_append (self->map_box, canvas);
  gtk_box_append (self->map_box, transport);
  watch (self, self->comparison, "changed", update);
  watch (self, self->comparison, "exhausted", on_exhausted);
  watch (self, lw_workspace_get_playback (workspace), "moved", show_rules);
  watch (self, lw_workspace_get_selection (workspace), "notify::actor", show_rules);
  update (self);
  return GTK_WIDGET (self);
}

void
lw_compare_page_recheck (LwComparePage *self, const char *library)
{
  adw_bin_set_child (self->list_bin, lw_compare_list_new_rechecking (
                                         lw_workspace_get_document (self->workspace), library));
  lw_comparison_close (self->comparison);
}

void
lw_compare_page_choose (LwComparePage *self, const char *library)
{
  adw_bin_set_child (self->list_bin, lw_compare_list_new_choosing (
                                         lw_workspace_get_document (self->workspace), library));
  lw_comparison_close (self->comparison);
}

gboolean
lw_compare_page_go_back (LwComparePage *self)
{
  if (lw_comparison_get_stage (self->comparison) != LW_COMPARISON_CLOSED)
    lw_comparison_close (self->comparison);
  else
    adw_bin_set_child (self->list_bin, NULL);
  return adw_bin_get_child (self->list_bin) != NULL;
}
