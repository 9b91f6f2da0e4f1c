#include "ui/panels/lw-inspector-percept.h"

#include "core/study/lw-words.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwInspectorPercept
{
  GtkBox parent_instance;
  GtkLabel *since;
  GtkBox *table; /* of rows, each a name and a value */
  GtkExpander *fold;
  GtkBox *others; /* the same, inside the fold */
};

G_DEFINE_FINAL_TYPE (LwInspectorPercept, lw_inspector_percept, GTK_TYPE_BOX)

/* The last decision of @actor before the record at @end of @turn, or NULL. */
static const LwThought *
find_thought_before (const LwTurn *turn, gsize end, int actor)
{
  while (end-- > 0)
    if (turn->records.items[end].kind == LW_RECORD_DECISION
        && turn->records.items[end].actor == actor)
      return &turn->records.items[end].thought;
  return NULL;
}

static GtkWidget *
add_row (GtkBox *table)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkLabel *value = lw_wrapping_label_new (NULL, "value");

  gtk_label_set_xalign (value, 1);
  gtk_label_set_justify (value, GTK_JUSTIFY_RIGHT);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (lw_label_new (NULL, "dim-label")));
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (value));
  gtk_box_append (table, row);
  return row;
}

static gboolean
has_changed (const LwTraceHeader *header, const LwThought *thought, const LwThought *before,
             int field)
{
  g_autofree char *value = lw_words_field (header, thought, field);
  g_autofree char *earlier = lw_words_field (header, before != NULL ? before : thought, field);

  return !g_str_equal (value, earlier);
}

static gboolean
clauses_read (const LwTraceHeader *header, const LwClauseInfos *clauses, int field)
{
  for (guint i = 0; i < clauses->len; i++)
    if (clauses->items[i].field == field
        || (clauses->items[i].operand_is_field
            && g_str_equal (clauses->items[i].operand, header->fields.items[field].name)))
      return TRUE;
  return FALSE;
}

/* Nearly every primitive reads the foes. Dice and the clock change each time, which is no news.
 * What a game reports of its own, it has a use for. */
static gboolean
is_relevant (const LwTraceHeader *header, const LwThought *thought, const LwThought *before,
             int field)
{
  const LwRuleSetInfo *rule_set = &header->rule_sets.items[thought->rule_set];
  int id = lw_field_find (header->fields.items[field].name);

  for (guint i = 0; i < rule_set->phases[thought->phase].len; i++)
    if (clauses_read (header, &rule_set->phases[thought->phase].items[i].when, field))
      return TRUE;
  if (id < 0 || header->fields.len < LW_N_FIELDS)
    return thought->percept.items[field] != lw_field_blank (&header->fields.items[field])
           || has_changed (header, thought, before, field);
  if (id == LW_FIELD_FOES
      || (thought->override >= 0
          && clauses_read (header, &header->overrides.items[thought->override], field)))
    return TRUE;
  return id != LW_FIELD_ROLL && id != LW_FIELD_CHANCE && id != LW_FIELD_TURN
         && has_changed (header, thought, before, field);
}

static void
fill_row (GtkWidget *row, const LwTraceHeader *header, const LwThought *thought,
          const LwThought *before, int field)
{
  const char *name = header->fields.items[field].name;
  g_autofree char *value = lw_words_field (header, thought, field);
  gboolean changed = has_changed (header, thought, before, field);
  g_autofree char *text = g_strconcat (value, changed ? " •" : "", NULL);
  GtkLabel *name_label = GTK_LABEL (gtk_widget_get_first_child (row));

  if (!g_str_equal (gtk_label_get_text (name_label), name))
    {
      gtk_label_set_text (name_label, name);
      gtk_widget_set_tooltip_text (
          row, lw_field_find (name) >= 0 ? _ (lw_fields[lw_field_find (name)].help) : NULL);
    }
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), text);
  lw_widget_set_class (row, "changed", changed);
}

/* With the fields that are @relevant, or with the others. Returns how many there are. */
static guint
fill_table (GtkBox *table, const LwTraceHeader *header, const LwThought *thought,
            const LwThought *before, gboolean relevant)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (table));
  guint count = 0;

  for (int field = 0; field < (int) header->fields.len; field++)
    if (is_relevant (header, thought, before, field) == relevant)
      {
        row = row != NULL ? row : add_row (table);
        gtk_widget_set_visible (row, TRUE);
        fill_row (row, header, thought, before, field);
        row = gtk_widget_get_next_sibling (row);
        count++;
      }
  for (; row != NULL; row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, FALSE);
  return count;
}

void
lw_inspector_percept_show (LwInspectorPercept *self, const LwFrame *frame, const LwRecord *decision)
{
  g_autofree char *more = NULL;
  g_autofree char *since = NULL;
  const LwThought *before;
  guint n_others;

  gtk_widget_set_visible (GTK_WIDGET (self), decision != NULL);
  if (decision == NULL)
    return;

  before = find_thought_before (frame->turn, decision - frame->turn->records.items,
                                decision->actor);
  if (before != NULL)
    since = g_strdup (_ ("changed within this turn •"));
  else if (frame->previous != NULL
           && (before = find_thought_before (frame->previous, frame->previous->records.len,
                                             decision->actor))
                  != NULL)
    since = g_strdup_printf (_ ("changed since turn %d •"), frame->previous->number);
  gtk_label_set_text (self->since, since);

  fill_table (self->table, frame->header, &decision->thought, before, TRUE);
  n_others = fill_table (self->others, frame->header, &decision->thought, before, FALSE);
  more = g_strdup_printf (ngettext ("%u other field", "%u other fields", n_others), n_others);
  gtk_expander_set_label (self->fold, more);
  lw_accessible_set_name (self->fold, more);
  gtk_widget_set_visible (GTK_WIDGET (self->fold), n_others > 0);
}

static GtkBox *
table_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                       (const char *[]){ "card", "percept-table", NULL }, NULL);
}

static void
lw_inspector_percept_class_init (LwInspectorPerceptClass *klass)
{
}

static void
lw_inspector_percept_init (LwInspectorPercept *self)
{
  GtkWidget *heading = gtk_center_box_new ();

  self->since = lw_label_new (NULL, "since");
  self->table = table_new ();
  self->others = table_new ();
  /* Newer GTK trips when Tab tries the child of a closed expander. */
  gtk_widget_set_can_focus (GTK_WIDGET (self->others), FALSE);
  self->fold = g_object_new (GTK_TYPE_EXPANDER, "child", self->others, NULL);
  gtk_widget_set_margin_top (GTK_WIDGET (self->others), 6);
  gtk_center_box_set_start_widget (GTK_CENTER_BOX (heading),
                                   GTK_WIDGET (lw_label_new (_ ("Percept"), "heading")));
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (heading), GTK_WIDGET (self->since));
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->table));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->fold));
}

LwInspectorPercept *
lw_inspector_percept_new (void)
{
  return g_object_new (LW_TYPE_INSPECTOR_PERCEPT, "orientation", GTK_ORIENTATION_VERTICAL,
                       "spacing", 6, NULL);
}
