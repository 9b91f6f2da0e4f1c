#include "ui/panels/lw-inspector-rules.h"

#include "core/study/lw-words.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-ring.h"
#include "ui/widgets/lw-verdicts.h"

#include <glib/gi18n.h>

typedef struct
{
  GtkWidget *row;
  GtkLabel *sign;
  GtkLabel *name;
  GtkLabel *reason;
  LwRing *ring;
} Row;

struct _LwInspectorRules
{
  GtkBox parent_instance;
  LwBreakpoints *breakpoints;
  GtkListBox *list;
  GArray *rows; /* kept from one decision to the next, so that focus and pointer stay put */
  LwPhase phase;
  int pointed; /* the row under the pointer, or -1 */
};

G_DEFINE_FINAL_TYPE (LwInspectorRules, lw_inspector_rules, GTK_TYPE_BOX)

static guint rule_activated_signal;
static guint rule_pointed_signal;

static void
point_at (LwInspectorRules *self, int index)
{
  if (self->pointed == index)
    return;
  self->pointed = index;
  g_signal_emit (self, rule_pointed_signal, 0, index);
}

static void
on_motion (LwInspectorRules *self, double x, double y)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_y (self->list, (int) y);

  point_at (self, row != NULL ? gtk_list_box_row_get_index (row) : -1);
}

static void
on_leave (LwInspectorRules *self)
{
  point_at (self, -1);
}

static void
on_row_focus (LwInspectorRules *self, GParamSpec *pspec, GtkWidget *row)
{
  point_at (self,
            gtk_widget_has_focus (row) ? gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)) : -1);
}

static void
on_row_activated (LwInspectorRules *self, GtkListBoxRow *row)
{
  g_signal_emit (self, rule_activated_signal, 0, self->phase, gtk_list_box_row_get_index (row));
}

static void
add_row (LwInspectorRules *self)
{
  Row row = { gtk_list_box_row_new (), lw_label_new (NULL, "sign"),
              lw_wrapping_label_new (NULL, "heading"), lw_wrapping_label_new (NULL, "detail"),
              lw_ring_new (self->breakpoints) };
  GtkGrid *grid = GTK_GRID (gtk_grid_new ());

  gtk_grid_attach (grid, GTK_WIDGET (row.sign), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (row.name), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (row.reason), 1, 1, 2, 1);
  gtk_grid_attach (grid, GTK_WIDGET (row.ring), 2, 0, 1, 1);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (row.row), GTK_WIDGET (grid));
  g_signal_connect_swapped (row.row, "notify::has-focus", G_CALLBACK (on_row_focus), self);
  gtk_list_box_append (self->list, row.row);
  g_array_append_val (self->rows, row);
}

static void
fill_row (Row *row, const LwFrame *frame, const LwRuleInfo *rule, const LwThought *thought,
          int index)
{
  const LwVerdict *verdict = thought != NULL ? &thought->verdicts.items[index] : NULL;
  g_autofree char *reason = verdict != NULL ? lw_words_verdict (frame->header, thought, index)
                                            : lw_words_clauses (frame->header, &rule->when);
  g_autofree char *number = g_strdup_printf ("%d", index + 1);

  gtk_label_set_text (row->sign, verdict != NULL ? lw_verdict_sign (verdict->type) : number);
  gtk_widget_set_tooltip_text (GTK_WIDGET (row->sign),
                               verdict != NULL ? lw_verdict_title (verdict->type) : NULL);
  gtk_label_set_text (row->name, rule->name);
  gtk_label_set_text (row->reason, reason);
  gtk_widget_set_visible (GTK_WIDGET (row->reason), *reason != '\0');
  gtk_accessible_update_property (GTK_ACCESSIBLE (row->row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  rule->name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  verdict != NULL ? lw_verdict_title (verdict->type) : reason, -1);

  for (LwVerdictType type = 0; type < LW_N_VERDICTS; type++)
    lw_widget_set_class (row->row, lw_verdict_names[type],
                         verdict != NULL && verdict->type == type);
}

void
lw_inspector_rules_show (LwInspectorRules *self, const LwFrame *frame, int rule_set,
                         const LwRecord *decision)
{
  const LwRuleSetInfo *set = rule_set >= 0 ? &frame->header->rule_sets.items[rule_set] : NULL;
  guint count = 0;

  self->phase = decision != NULL ? decision->thought.phase : LW_PHASE_RULES;
  gtk_widget_set_visible (GTK_WIDGET (self), set != NULL);

  /* A decision is made with one phase's rules. Without one, all are listed. */
  for (LwPhase phase = self->phase;
       set != NULL && phase <= (decision != NULL ? self->phase : LW_N_PHASES - 1); phase++)
    for (guint i = 0; i < set->phases[phase].len; i++, count++)
      {
        Row *row;

        if (self->rows->len == count)
          add_row (self);
        row = &g_array_index (self->rows, Row, count);
        fill_row (row, frame, &set->phases[phase].items[i],
                  decision != NULL ? &decision->thought : NULL, (int) count);
        lw_ring_show (row->ring, set->name, set->phases[phase].items[i].name);
      }
  for (guint i = 0; i < self->rows->len; i++)
    gtk_widget_set_visible (g_array_index (self->rows, Row, i).row, i < count);
}

static void
lw_inspector_rules_finalize (GObject *object)
{
  LwInspectorRules *self = LW_INSPECTOR_RULES (object);

  g_array_unref (self->rows);
  g_object_unref (self->breakpoints);
  G_OBJECT_CLASS (lw_inspector_rules_parent_class)->finalize (object);
}

static void
lw_inspector_rules_class_init (LwInspectorRulesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_inspector_rules_finalize;
  rule_pointed_signal = g_signal_new ("rule-pointed", LW_TYPE_INSPECTOR_RULES, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  rule_activated_signal = g_signal_new ("rule-activated", LW_TYPE_INSPECTOR_RULES,
                                        G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                                        G_TYPE_INT, G_TYPE_INT);
}

static void
lw_inspector_rules_init (LwInspectorRules *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();

  self->rows = g_array_new (FALSE, FALSE, sizeof (Row));
  self->pointed = -1;
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "css-classes",
                             (const char *[]){ "boxed-list", "rules", NULL }, NULL);
  /* The placeholder is the last child, so the theme does not round the last row. */
  gtk_widget_set_overflow (GTK_WIDGET (self->list), GTK_OVERFLOW_HIDDEN);
  gtk_list_box_set_placeholder (
      self->list, GTK_WIDGET (lw_wrapping_label_new (
                      _ ("This rule set has no rules, so it always waits."), "detail")));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (lw_label_new (_ ("Rules, in order"), "heading")));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->list));

  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  gtk_widget_add_controller (GTK_WIDGET (self->list), motion);
}

LwInspectorRules *
lw_inspector_rules_new (LwWorkspace *workspace)
{
  LwInspectorRules *self = g_object_new (LW_TYPE_INSPECTOR_RULES, "orientation",
                                         GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);

  self->breakpoints = g_object_ref (lw_workspace_get_breakpoints (workspace));
  return self;
}
