#include "ui/panels/lw-compare-rules.h"

#include "core/study/lw-diff-rules.h"
#include "core/study/lw-words.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-verdicts.h"

#include <glib/gi18n.h>

static void
add_text (GtkWidget *box, const char *text, const char *style)
{
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (lw_wrapping_label_new (text, style)));
}

static GtkWidget *
make_row (const LwTraceHeader *header, const LwThought *thought, int index, const char *contrast)
{
  const LwRuleInfo *rule =
      &header->rule_sets.items[thought->rule_set].phases[thought->phase].items[index];
  LwVerdictType verdict = thought->verdicts.items[index].type;
  g_autofree char *reason = lw_words_verdict (header, thought, index);
  g_autofree char *clauses = lw_words_clauses (header, &rule->when);
  g_autofree char *guard = g_strdup_printf (_ ("when %s"), clauses);
  g_autofree char *mark = g_strconcat ("≠ ", contrast, NULL);
  GtkWidget *sign = GTK_WIDGET (lw_label_new (lw_verdict_sign (verdict), "sign"));
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  lw_widget_set_hint (sign, lw_verdict_title (verdict));
  gtk_widget_set_valign (sign, GTK_ALIGN_START);
  add_text (words, rule->name, "heading");
  if (rule->when.len > 0)
    add_text (words, guard, "detail");
  add_text (words, reason, "detail");
  if (contrast != NULL)
    add_text (words, mark, "warning");
  gtk_box_append (GTK_BOX (line), sign);
  gtk_box_append (GTK_BOX (line), words);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", line, "activatable", FALSE, "css-classes",
                       (const char *[]){ lw_verdict_names[verdict], NULL }, NULL);
}

static GtkWidget *
make_list (LwComparison *comparison, int side, const LwTraceHeader *header,
           const LwThought *thought)
{
  const LwFrame *other_frame = lw_comparison_get_frame (comparison, 1 - side);
  const LwRecord *other = lw_comparison_get_record (comparison, 1 - side);
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "css-classes", (const char *[]){ "rules", "boxed-list", NULL },
                                  NULL);

  for (int i = 0; i < (int) thought->verdicts.len; i++)
    gtk_list_box_append (
        GTK_LIST_BOX (list),
        make_row (header, thought, i,
                  other != NULL && other->kind == LW_RECORD_DECISION
                      ? lw_diff_rule (header, thought, i, other_frame->header, &other->thought)
                      : NULL));
  return list;
}

GtkWidget *
lw_compare_rules_new (LwComparison *comparison, int side)
{
  const LwFrame *frame = lw_comparison_get_frame (comparison, side);
  const LwRecord *record = lw_comparison_get_record (comparison, side);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  g_autofree char *heading = NULL;
  g_autofree char *rule_set = NULL;
  g_autofree char *who = NULL;

  if (record == NULL)
    {
      add_text (column,
                frame == NULL ? _ ("This run does not come here.")
                              : _ ("No decision to show. Select a monster, or go to another turn."),
                "dim-label");
      return column;
    }

  who = lw_words_actor (frame->header, record->actor);
  heading = g_strdup_printf (_ ("Turn %d, %s at %d,%d:"), frame->turn->number, who, record->at.x,
                             record->at.y);
  add_text (column, heading, "heading");
  rule_set = record->kind == LW_RECORD_DECISION
                 ? lw_words_rule_set (frame->header, &record->thought)
                 : lw_words_record (frame->header, frame->turn,
                                    record - frame->turn->records.items);
  add_text (column, rule_set, "dim-label");
  if (record->kind == LW_RECORD_DECISION)
    gtk_box_append (GTK_BOX (column),
                    make_list (comparison, side, frame->header, &record->thought));
  return column;
}
