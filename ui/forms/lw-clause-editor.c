#include "ui/forms/lw-clause-editor.h"

#include "core/base/lw-text.h"
#include "ui/forms/lw-chooser.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

typedef struct
{
  LwClauseEditor *editor;
  guint index;
  GtkWidget *box;
  GtkMenuButton *field;
  GtkMenuButton *test;
  GtkWidget *number;
  GtkMenuButton *other; /* beside the number: a field in its place */
  GtkMenuButton *value; /* for what is no number */
} Row;

struct _LwClauseEditor
{
  GtkBox parent_instance;
  LwModel *model;
  LwClauses clauses;
  const char *opening;
  GPtrArray *rows;
  GtkMenuButton *add;
};

G_DEFINE_FINAL_TYPE (LwClauseEditor, lw_clause_editor, GTK_TYPE_BOX)

static guint edited_signal;

static const char *const test_helps[LW_N_TESTS] = {
  [LW_TEST_SET] = N_ ("It is true, present, or not 0"),
  [LW_TEST_NOT_SET] = N_ ("It is false, absent, or 0"),
  [LW_TEST_LESS] = N_ ("Less than"),
  [LW_TEST_AT_MOST] = N_ ("At most"),
  [LW_TEST_EQUAL] = N_ ("Equal to"),
  [LW_TEST_NOT_EQUAL] = N_ ("Present, and other than"),
  [LW_TEST_AT_LEAST] = N_ ("At least"),
  [LW_TEST_GREATER] = N_ ("More than"),
};

static const char *
test_name (LwTest test)
{
  if (lw_test_signs[test] != NULL)
    return lw_test_signs[test];
  return test == LW_TEST_SET ? _ ("is set") : _ ("is not set");
}

static LwFieldType
type_of (int field)
{
  return lw_field_compared_type (&lw_fields[field]);
}

static LwKind
kind_of (int field)
{
  return type_of (field) == LW_FIELD_TYPE_TERRAIN ? LW_KIND_TERRAIN : LW_KIND_RULE_SET;
}

static const LwClause *
clause_of (const Row *row)
{
  return &row->editor->clauses.items[row->index];
}

static const char *
first_operand (const LwModel *model, int field)
{
  if (type_of (field) == LW_FIELD_TYPE_TERRAIN)
    return model->terrains.items[LW_VOID + 1].def.name;
  if (type_of (field) == LW_FIELD_TYPE_RULE_SET)
    return model->rule_sets.items[0].def.name;
  if (type_of (field) == LW_FIELD_TYPE_CELL)
    return lw_fields[field == LW_FIELD_AT ? LW_FIELD_HOME : LW_FIELD_AT].name;
  return type_of (field) == LW_FIELD_TYPE_FLAG ? "true" : "1";
}

static LwTest
first_test (int field)
{
  if (lw_field_type_is_name (type_of (field)))
    return LW_TEST_EQUAL;
  return lw_fields[field].type == LW_FIELD_TYPE_NUMBER ? LW_TEST_AT_MOST : LW_TEST_SET;
}

/* An empty @operand stands for any that suits. */
static void
write_clause (LwClauseEditor *self, guint index, int field, LwTest test, const char *operand)
{
  g_autofree char *text = lw_clause_format (
      lw_fields[field].name, test, *operand != '\0' ? operand : first_operand (self->model, field));

  g_signal_emit (self, edited_signal, 0, index, text);
}

static void
offer_fields (gpointer owner, GtkStringList *names)
{
  for (int field = 0; field < LW_N_FIELDS; field++)
    lw_chooser_offer (names, lw_fields[field].name, _ (lw_fields[field].help));
}

static void
offer_tests (Row *row, GtkStringList *names)
{
  for (LwTest test = 0; test < LW_N_TESTS; test++)
    if (type_of (clause_of (row)->field) == LW_FIELD_TYPE_NUMBER || lw_test_signs[test] == NULL
        || test == LW_TEST_EQUAL || test == LW_TEST_NOT_EQUAL)
      lw_chooser_offer (names, test_name (test), _ (test_helps[test]));
}

static void
offer_values (Row *row, GtkStringList *names)
{
  const LwModel *model = row->editor->model;
  int field = clause_of (row)->field;

  if (lw_field_type_is_name (type_of (field)))
    {
      for (int i = kind_of (field) == LW_KIND_TERRAIN;
           i < (int) lw_model_count (model, kind_of (field)); i++)
        lw_chooser_offer (names, lw_model_definition (model, kind_of (field), i)->name,
                          lw_prose (lw_model_definition (model, kind_of (field), i)->description));
      return;
    }
  if (type_of (field) == LW_FIELD_TYPE_FLAG)
    {
      lw_chooser_offer (names, "true", NULL);
      lw_chooser_offer (names, "false", NULL);
    }
  for (int other = 0; other < LW_N_FIELDS; other++)
    if (other != field && type_of (other) == type_of (field))
      lw_chooser_offer (names, lw_fields[other].name, _ (lw_fields[other].help));
}

static void
field_chosen (Row *row, const char *name)
{
  const LwClause *old = clause_of (row);
  int field = lw_field_find (name);
  gboolean is_alike = type_of (field) == type_of (old->field);

  write_clause (row->editor, row->index, field, is_alike ? old->test : first_test (field),
                is_alike ? old->operand : "");
}

static void
test_chosen (Row *row, const char *name)
{
  LwTest test = 0;

  while (!g_str_equal (test_name (test), name))
    test++;
  write_clause (row->editor, row->index, clause_of (row)->field, test, clause_of (row)->operand);
}

static void
value_chosen (Row *row, const char *name)
{
  write_clause (row->editor, row->index, clause_of (row)->field, clause_of (row)->test, name);
}

static void
number_entered (Row *row)
{
  g_autofree char *text = g_strstrip (
      g_strdup (gtk_editable_get_text (GTK_EDITABLE (row->number))));
  int other = lw_field_find (text);
  gboolean is_valid = other >= 0 ? type_of (other) == LW_FIELD_TYPE_NUMBER
                                 : g_ascii_string_to_signed (text, 10, -LW_MAX_SEED, LW_MAX_SEED,
                                                             NULL, NULL);

  if (row->index >= row->editor->clauses.len || !gtk_widget_get_visible (row->number))
    return;
  lw_widget_set_class (row->number, "error", !is_valid);
  if (is_valid && !g_str_equal (text, clause_of (row)->operand))
    value_chosen (row, text);
}

static void
remove_clicked (Row *row)
{
  gtk_widget_grab_focus (GTK_WIDGET (row->editor->add));
  g_signal_emit (row->editor, edited_signal, 0, row->index, NULL);
}

static void
add_chosen (LwClauseEditor *self, const char *name)
{
  guint index = self->clauses.len;
  int field = lw_field_find (name);

  write_clause (self, index, field, first_test (field), "");
  if (index < self->clauses.len)
    gtk_widget_grab_focus (((Row *) self->rows->pdata[index])->number);
}

static GtkMenuButton *
add_menu (Row *row, const char *tooltip, GCallback fill, GCallback chosen)
{
  GtkMenuButton *menu = lw_chooser_new_labelled (NULL, tooltip, (LwOfferFunc) fill,
                                                 (LwChosenFunc) chosen, row);

  gtk_box_append (GTK_BOX (row->box), GTK_WIDGET (menu));
  return menu;
}

static void
add_number (Row *row)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  row->number = g_object_new (GTK_TYPE_ENTRY, "width-chars", 4, "tooltip-text",
                              _ ("A whole number, or a field that holds one"), NULL);
  lw_accessible_set_name (row->number, _ ("Value"));
  gtk_widget_add_css_class (row->number, "key-value");
  g_signal_connect_swapped (row->number, "activate", G_CALLBACK (number_entered), row);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (number_entered), row);
  gtk_widget_add_controller (row->number, focus);
  gtk_box_append (GTK_BOX (row->box), row->number);
}

static void
add_row (LwClauseEditor *self)
{
  Row *row = g_new0 (Row, 1);
  GtkWidget *remove = lw_icon_button_new ("window-close-symbolic", _ ("Remove Clause"));
  GtkLabel *word = lw_label_new (self->rows->len == 0 ? self->opening : _ ("and"), "dim-label");

  *row = (Row){ self, self->rows->len, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4) };
  gtk_label_set_width_chars (word, 5);
  gtk_box_append (GTK_BOX (row->box), GTK_WIDGET (word));
  row->field = add_menu (row, _ ("Field"), G_CALLBACK (offer_fields), G_CALLBACK (field_chosen));
  row->test = add_menu (row, _ ("Operator"), G_CALLBACK (offer_tests), G_CALLBACK (test_chosen));
  add_number (row);
  row->other = add_menu (row, _ ("Compare With a Field"), G_CALLBACK (offer_values),
                         G_CALLBACK (value_chosen));
  gtk_widget_add_css_class (GTK_WIDGET (row->other), "arrow-only");
  row->value = add_menu (row, _ ("Value"), G_CALLBACK (offer_values), G_CALLBACK (value_chosen));
  gtk_box_append (GTK_BOX (row->box), remove);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (remove_clicked), row);

  gtk_box_insert_child_after (GTK_BOX (self), row->box,
                              gtk_widget_get_prev_sibling (GTK_WIDGET (self->add)));
  g_ptr_array_add (self->rows, row);
}

static void
fill_row (Row *row)
{
  const LwClause *clause = clause_of (row);
  gboolean compares = lw_test_signs[clause->test] != NULL;
  gboolean is_number = type_of (clause->field) == LW_FIELD_TYPE_NUMBER;
  GtkEditable *number = GTK_EDITABLE (row->number);

  gtk_menu_button_set_label (row->field, lw_fields[clause->field].name);
  gtk_menu_button_set_label (row->test, test_name (clause->test));
  gtk_menu_button_set_label (row->value, clause->operand);
  if (!g_str_equal (gtk_editable_get_text (number), clause->operand))
    gtk_editable_set_text (number, clause->operand);
  gtk_editable_set_max_width_chars (number, MAX ((int) strlen (clause->operand), 4));
  gtk_widget_remove_css_class (row->number, "error");
  gtk_widget_set_visible (row->number, compares && is_number);
  gtk_widget_set_visible (GTK_WIDGET (row->other), compares && is_number);
  gtk_widget_set_visible (GTK_WIDGET (row->value), compares && !is_number);
}

void
lw_clause_editor_show (LwClauseEditor *self, LwModel *model, const LwClauses *clauses)
{
  g_autoptr (LwModel) old = self->model;

  self->model = lw_model_ref (model);
  self->clauses = *clauses;
  while (self->rows->len < clauses->len)
    add_row (self);
  for (guint i = 0; i < self->rows->len; i++)
    {
      Row *row = self->rows->pdata[i];

      if (i < clauses->len)
        fill_row (row);
      gtk_widget_set_visible (row->box, i < clauses->len);
    }
}

static void
lw_clause_editor_dispose (GObject *object)
{
  /* A value that loses the focus from here on has nowhere to go. */
  LW_CLAUSE_EDITOR (object)->clauses.len = 0;
  G_OBJECT_CLASS (lw_clause_editor_parent_class)->dispose (object);
}

static void
lw_clause_editor_finalize (GObject *object)
{
  LwClauseEditor *self = LW_CLAUSE_EDITOR (object);

  g_clear_pointer (&self->model, lw_model_unref);
  g_ptr_array_unref (self->rows);
  G_OBJECT_CLASS (lw_clause_editor_parent_class)->finalize (object);
}

static void
lw_clause_editor_class_init (LwClauseEditorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lw_clause_editor_dispose;
  G_OBJECT_CLASS (klass)->finalize = lw_clause_editor_finalize;
  edited_signal = g_signal_new ("edited", LW_TYPE_CLAUSE_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_STRING);
}

static void
lw_clause_editor_init (LwClauseEditor *self)
{
  self->rows = g_ptr_array_new_with_free_func (g_free);
  self->add = lw_chooser_new_labelled (_ ("Add Clause"), _ ("Add a Clause That Must Hold"),
                                       offer_fields, (LwChosenFunc) add_chosen, self);
  gtk_widget_set_halign (GTK_WIDGET (self->add), GTK_ALIGN_START);
  gtk_widget_add_css_class (GTK_WIDGET (self->add), "quiet");
  gtk_widget_add_css_class (GTK_WIDGET (self), "clauses");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->add));
}

LwClauseEditor *
lw_clause_editor_new (const char *opening)
{
  LwClauseEditor *self = g_object_new (LW_TYPE_CLAUSE_EDITOR, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);

  self->opening = opening;
  return self;
}
