#include "ui/panels/lw-inspector-percept.h"

#include "core/study/lw-words.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwInspectorPercept
{
  GtkBox parent_instance;
  GtkLabel *since;
  GtkBox *table; /* of rows, each a name and a value */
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
add_row (LwInspectorPercept *self)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkLabel *value = lw_wrapping_label_new (NULL, "value");

  gtk_label_set_xalign (value, 1);
  gtk_label_set_justify (value, GTK_JUSTIFY_RIGHT);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (lw_label_new (NULL, "dim-label")));
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (value));
  gtk_box_append (self->table, row);
  return row;
}

static void
fill_row (GtkWidget *row, const LwTraceHeader *header, const LwThought *thought,
          const LwThought *before, int field)
{
  const char *name = header->fields.items[field].name;
  g_autofree char *value = lw_words_field (header, thought, field);
  g_autofree char *earlier = before != NULL ? lw_words_field (header, before, field) : NULL;
  gboolean changed = earlier != NULL && !g_str_equal (value, earlier);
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

void
lw_inspector_percept_show (LwInspectorPercept *self, const LwFrame *frame, const LwRecord *decision)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (self->table));
  g_autofree char *since = NULL;
  const LwThought *before;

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

  for (int field = 0; row != NULL || field < (int) frame->header->fields.len; field++)
    {
      row = row != NULL ? row : add_row (self);
      gtk_widget_set_visible (row, field < (int) frame->header->fields.len);
      if (gtk_widget_get_visible (row))
        fill_row (row, frame->header, &decision->thought, before, field);
      row = gtk_widget_get_next_sibling (row);
    }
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
  self->table = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                              (const char *[]){ "card", "percept-table", NULL }, NULL);
  gtk_center_box_set_start_widget (GTK_CENTER_BOX (heading),
                                   GTK_WIDGET (lw_label_new (_ ("Percept"), "heading")));
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (heading), GTK_WIDGET (self->since));
  gtk_box_append (GTK_BOX (self), heading);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->table));
}

LwInspectorPercept *
lw_inspector_percept_new (void)
{
  return g_object_new (LW_TYPE_INSPECTOR_PERCEPT, "orientation", GTK_ORIENTATION_VERTICAL,
                       "spacing", 6, NULL);
}
