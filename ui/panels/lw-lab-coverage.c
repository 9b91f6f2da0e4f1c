/* What became of each rule, under its rule set's name. */
#include "ui/panels/lw-lab-cards.h"

#include "core/base/lw-text.h"
#include "core/lab/lw-coverage.h"
#include "core/model/lw-schema.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-verdicts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define METER_WIDTH 120
#define COUNT_WIDTH 84

static const LwVerdictType verdicts[LW_N_PARTS] = { LW_VERDICT_FIRED, LW_VERDICT_GUARD_FAILED,
                                                    LW_VERDICT_DECLINED };
static const LwColor colors[LW_N_PARTS] = { 0x2ec27e, LW_COLOR_IDLE, 0x4a90e8 };

/* A reason's sentence needs the facts of one decision, so its name stands in for one that has any.
 */
static char *
describe_hindrance (const LwTotal *row)
{
  if (g_strcmp0 (row->labels[2], lw_verdict_names[LW_VERDICT_GUARD_FAILED]) == 0)
    return g_strdup_printf (_ ("needs %s"), row->labels[3]);
  for (int code = LW_REASON_NONE + 1; code < LW_N_REASONS; code++)
    if (g_strcmp0 (row->labels[3], lw_reasons[code].name) == 0
        && strchr (lw_reasons[code].sentence, '{') == NULL)
      return g_strdup (_ (lw_reasons[code].sentence));
  return lw_code_in_words (row->labels[3] != NULL ? row->labels[3] : "");
}

static GtkWidget *
hindrance_button_new (LwLab *lab, const LwTotal *row)
{
  g_autofree char *why = describe_hindrance (row);
  /* Translators: how many times a rule did not fire, and why. */
  g_autofree char *text = g_strdup_printf (_ ("%lld × %s"), (long long) row->count, why);
  g_autofree char *hint = g_strdup_printf (_ ("Open a Run Where It Did Not Fire: %s"), why);
  GtkLabel *label = lw_label_new (text, "lab-note");

  gtk_label_set_ellipsize (label, PANGO_ELLIPSIZE_END);
  return lw_lab_button_new (lab, GTK_WIDGET (label), row, hint);
}

static void
add_hindrances (LwLab *lab, GtkBox *box, const LwRuleCoverage *rule, const GPtrArray *rows)
{
  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];
      GtkWidget *button;

      if (row->number != rule->number || row->count == 0 || row == rule->firing
          || !g_str_equal (row->labels[0], rule->rule_set))
        continue;
      button = hindrance_button_new (lab, row);
      gtk_widget_add_css_class (button, "lab-reason");
      gtk_widget_set_halign (button, GTK_ALIGN_START);
      gtk_box_append (box, button);
    }
  if (rule->firing == NULL && rule->hindrance == NULL)
    gtk_box_append (box,
                    GTK_WIDGET (lw_wrapping_label_new (_ ("It was never reached."), "lab-note")));
}

static GtkWidget *
count_label_new (gint64 count)
{
  g_autofree char *text = g_strdup_printf ("%lld", (long long) count);
  GtkLabel *label = lw_label_new (text, "numeric");

  g_object_set (label, "xalign", 1.0, "width-request", COUNT_WIDTH, NULL);
  lw_widget_set_class (GTK_WIDGET (label), "dim-label", count == 0);
  return GTK_WIDGET (label);
}

static GtkWidget *
edit_button_new (const LwRuleCoverage *rule)
{
  g_autofree char *hint = g_strdup_printf (_ ("Show “%s” on the Rules Page"), rule->rule);
  GtkWidget *button = lw_icon_button_new ("document-edit-symbolic", hint);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(ssi)",
                                    lw_kinds[LW_KIND_RULE_SET].section, rule->rule_set,
                                    rule->number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.show-definition");
  return button;
}

static void
add_rule (LwLab *lab, GtkListBox *list, const LwRuleCoverage *rule, const GPtrArray *rows)
{
  const gint64 counts[LW_N_PARTS] = { rule->fired, rule->guard_failed, rule->declined };
  const LwTotal *shown = rule->firing != NULL ? rule->firing : rule->hindrance;
  g_autofree char *hint = g_strdup_printf (_ ("%s: fired %lld, guard failed %lld, declined %lld"),
                                           rule->rule, (long long) counts[0], (long long) counts[1],
                                           (long long) counts[2]);
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  double shares[LW_N_PARTS];
  GtkWidget *meter;

  gtk_box_append (texts, GTK_WIDGET (lw_wrapping_label_new (rule->rule, "body")));
  add_hindrances (lab, texts, rule, rows);
  gtk_box_append (line, GTK_WIDGET (texts));
  if (rule->fired == 0)
    gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", _ ("Never fired"), "valign",
                                        GTK_ALIGN_CENTER, "css-classes",
                                        (const char *[]){ "lab-badge", NULL }, NULL));

  for (int i = 0; i < LW_N_PARTS; i++)
    shares[i] = (double) counts[i] / (double) MAX (counts[0] + counts[1] + counts[2], 1);
  meter = lw_meter_new (shares, colors);
  gtk_widget_set_size_request (meter, METER_WIDTH, -1);
  gtk_box_append (line, meter);
  for (int i = 0; i < LW_N_PARTS; i++)
    gtk_box_append (line, count_label_new (counts[i]));
  gtk_box_append (line, edit_button_new (rule));
  lw_lab_list_add (list, GTK_WIDGET (line), shown, hint);
}

/* Its keys head the columns of counts. */
static GtkWidget *
heading_new (const char *rule_set)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12));

  gtk_widget_add_css_class (GTK_WIDGET (line), "lab-columns");
  gtk_box_append (line, GTK_WIDGET (lw_wrapping_label_new (rule_set, "heading")));
  for (int i = 0; i < LW_N_PARTS; i++)
    {
      GtkWidget *key = lw_meter_key_new (colors[i], lw_verdict_title (verdicts[i]));

      gtk_widget_set_halign (key, GTK_ALIGN_END);
      gtk_box_append (
          line, g_object_new (ADW_TYPE_BIN, "child", key, "width-request", COUNT_WIDTH, NULL));
    }
  return GTK_WIDGET (line);
}

GtkWidget *
lw_lab_coverage_new (LwLab *lab)
{
  g_autoptr (GArray) rules = lw_coverage_list (lw_lab_get_totals (lab));
  g_autoptr (GPtrArray) rows = lw_totals_list (lw_lab_get_totals (lab), LW_TABLE_COVERAGE);
  GtkListBox *list = NULL;
  GtkBox *box;

  if (rules->len == 0)
    return g_object_new (ADW_TYPE_STATUS_PAGE, "title", _ ("No Rules in Play"), "description",
                         _ ("Place a monster on the level, and sweep it again."), "vexpand", TRUE,
                         NULL);

  box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 8));
  g_ptr_array_sort (rows, lw_lab_compare_counts);
  for (guint i = 0; i < rules->len; i++)
    {
      const LwRuleCoverage *rule = &g_array_index (rules, LwRuleCoverage, i);

      if (i == 0 || !g_str_equal (rule->rule_set, rule[-1].rule_set))
        {
          list = lw_lab_list_new (lab, "boxed-list");
          gtk_box_append (box, heading_new (rule->rule_set));
          gtk_box_append (box, GTK_WIDGET (list));
        }
      add_rule (lab, list, rule, rows);
    }
  return GTK_WIDGET (box);
}
