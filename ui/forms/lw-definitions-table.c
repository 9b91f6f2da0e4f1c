#include "ui/forms/lw-definitions-table.h"

#include "ui/forms/lw-definition-row.h"
#include "ui/widgets/lw-labels.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define NAME_WIDTH 170
#define NUMBER_WIDTH 64
#define LETTER_WIDTH 7

/* A view keeps hundreds of rows ready, so a cell is mere text until it takes the focus. */
#define LW_TYPE_TABLE_CELL (lw_table_cell_get_type ())
G_DECLARE_FINAL_TYPE (LwTableCell, lw_table_cell, LW, TABLE_CELL, AdwBin)

struct _LwTableCell
{
  AdwBin parent_instance;
  const LwKey *key;
  LwDefinitionItem *item;
  GtkInscription *text;
  LwControl *control; /* in place of the text, or NULL */
  guint close_source;
};

G_DEFINE_FINAL_TYPE (LwTableCell, lw_table_cell, ADW_TYPE_BIN)

static gboolean
is_number (const LwKey *key)
{
  return key->type == LW_KEY_INT || key->type == LW_KEY_REAL;
}

static char *
dup_text (const LwDefinitionItem *item, const LwKey *key)
{
  return lw_key_to_text (key, item->model, lw_key_member (key, item->definition));
}

static LwDefinitionsEditor *
editor_of (LwTableCell *self)
{
  return LW_DEFINITIONS_EDITOR (
      gtk_widget_get_ancestor (GTK_WIDGET (self), LW_TYPE_DEFINITIONS_EDITOR));
}

static void
close_control (LwTableCell *self)
{
  g_clear_handle_id (&self->close_source, g_source_remove);
  self->control = NULL;
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->text));
}

static void
show_cell (GtkWidget *widget, LwDefinitionItem *item)
{
  LwTableCell *self = LW_TABLE_CELL (widget);
  g_autofree char *text = dup_text (item, self->key);

  if (self->control != NULL && item != self->item)
    close_control (self);
  g_set_object (&self->item, item);
  gtk_inscription_set_text (self->text, text != NULL ? text : "–");
  lw_widget_set_class (widget, "dim-label", item->is_stock);
  if (self->control != NULL)
    lw_control_show (self->control, item->model, lw_key_member (self->key, item->definition));
}

static void
on_edited (LwTableCell *self, const char *path, const char *value)
{
  lw_definitions_editor_edit_key (editor_of (self), self->item, self->key->name, value);
}

static gboolean
lw_table_cell_grab_focus (GtkWidget *widget)
{
  LwTableCell *self = LW_TABLE_CELL (widget);

  if (self->item == NULL || self->item->is_stock)
    return FALSE;
  if (self->control == NULL)
    {
      self->control = lw_control_new (self->key);
      lw_control_hide_steppers (self->control);
      g_signal_connect_object (self->control, "edited", G_CALLBACK (on_edited), self,
                               G_CONNECT_SWAPPED);
      adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->control));
      show_cell (widget, self->item);
    }
  lw_definitions_editor_select_item (editor_of (self), self->item);
  return gtk_widget_grab_focus (gtk_widget_get_first_child (GTK_WIDGET (self->control)));
}

static gboolean
lw_table_cell_focus (GtkWidget *widget, GtkDirectionType direction)
{
  if (gtk_widget_get_focus_child (widget) == NULL)
    return gtk_widget_grab_focus (widget);
  return gtk_widget_child_focus (gtk_widget_get_focus_child (widget), direction);
}

static void
close_if_left (gpointer user_data)
{
  LwTableCell *self = user_data;

  self->close_source = 0;
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) == NULL)
    close_control (self);
}

/* The control must first hear of the leaving too. */
static void
on_left (LwTableCell *self)
{
  if (self->close_source == 0)
    self->close_source = g_idle_add_once (close_if_left, self);
}

static void
on_pressed (LwTableCell *self, int n_presses, double x, double y, GtkGesture *click)
{
  if (self->control != NULL)
    return;
  if (gtk_widget_grab_focus (GTK_WIDGET (self)))
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  else
    lw_definitions_editor_explain_stock (editor_of (self));
}

static void
lw_table_cell_dispose (GObject *object)
{
  LwTableCell *self = LW_TABLE_CELL (object);

  G_OBJECT_CLASS (lw_table_cell_parent_class)->dispose (object);
  g_clear_handle_id (&self->close_source, g_source_remove);
  g_clear_object (&self->item);
  g_clear_object (&self->text);
}

static void
lw_table_cell_class_init (LwTableCellClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = lw_table_cell_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = lw_table_cell_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = lw_table_cell_focus;
}

static void
lw_table_cell_init (LwTableCell *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->text = g_object_ref_sink (g_object_new (GTK_TYPE_INSCRIPTION, "margin-start", 7,
                                                "text-overflow",
                                                GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
  close_control (self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_left), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));
}

static void
setup_cell (GtkListItemFactory *factory, GtkListItem *list_item, const LwKey *key)
{
  LwTableCell *cell = g_object_new (LW_TYPE_TABLE_CELL, NULL);

  cell->key = key;
  gtk_list_item_set_child (list_item, GTK_WIDGET (cell));
}

static double
number_of (const LwDefinitionItem *item, const LwKey *key)
{
  gconstpointer member = lw_key_member (key, item->definition);

  return key->type == LW_KEY_REAL ? *(const double *) member : *(const int *) member;
}

static GtkSorter *
sorter_new (const LwKey *key, GCallback get_text)
{
  if (key != NULL && is_number (key))
    return GTK_SORTER (gtk_numeric_sorter_new (gtk_cclosure_expression_new (
        G_TYPE_DOUBLE, NULL, 0, NULL, G_CALLBACK (number_of), (gpointer) key, NULL)));
  return GTK_SORTER (gtk_string_sorter_new (
      gtk_cclosure_expression_new (G_TYPE_STRING, NULL, 0, NULL, get_text, (gpointer) key, NULL)));
}

static char *
dup_name (const LwDefinitionItem *item)
{
  return g_strdup (item->name);
}

/* Takes @factory and @sorter. */
static void
add_column (GtkColumnView *view, const char *title, int width, GtkListItemFactory *factory,
            GtkSorter *sorter)
{
  g_autoptr (GtkColumnViewColumn) column = gtk_column_view_column_new (title, factory);

  g_object_set (column, "sorter", sorter, "fixed-width", width, "resizable", TRUE, "expand", TRUE,
                NULL);
  gtk_column_view_append_column (view, column);
  g_object_unref (sorter);
}

static void
add_key_column (GtkColumnView *view, const LwKey *key)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  g_autofree char *title = lw_key_title (key);

  g_signal_connect (factory, "setup", G_CALLBACK (setup_cell), (gpointer) key);
  lw_definition_row_follow (factory, show_cell);
  add_column (view, title,
              is_number (key) ? MAX (NUMBER_WIDTH, LETTER_WIDTH * ((int) strlen (title) + 3))
                              : 2 * NUMBER_WIDTH,
              factory, sorter_new (key, G_CALLBACK (dup_text)));
}

static void
on_row_activated (GtkColumnView *view, guint position, LwDefinitionsEditor *editor)
{
  g_autoptr (LwDefinitionItem)
      item = g_list_model_get_item (G_LIST_MODEL (gtk_column_view_get_model (view)), position);

  gtk_widget_activate_action (GTK_WIDGET (editor), "definitions.show-overview", NULL);
  lw_definitions_editor_select_item (editor, item);
}

static gboolean
scroll_to_top (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view));
  gboolean was_at_top = gtk_adjustment_get_value (scroll) == 0;

  gtk_adjustment_set_value (scroll, 0);
  return !was_at_top;
}

static gboolean
await_layout (GtkWidget *view, GdkFrameClock *clock, gpointer user_data)
{
  gtk_widget_add_tick_callback (view, scroll_to_top, NULL, NULL);
  return G_SOURCE_REMOVE;
}

/* The view's next layout follows its first row to wherever that was sorted to. */
static void
on_sorted (GtkWidget *view)
{
  gtk_widget_add_tick_callback (view, await_layout, NULL, NULL);
}

/* The rows are made when the table is first seen. An edit does not sort them again, which would
 * take the row away from under the hand. */
static void
on_map (GtkColumnView *view, LwDefinitionsEditor *editor)
{
  g_autoptr (GtkNoSelection) rows = NULL;

  if (gtk_column_view_get_model (view) != NULL)
    return;
  rows = gtk_no_selection_new (G_LIST_MODEL (
      gtk_sort_list_model_new (g_object_ref (lw_definitions_editor_get_found (editor)),
                               g_object_ref (gtk_column_view_get_sorter (view)))));
  gtk_column_view_set_model (view, GTK_SELECTION_MODEL (rows));
}

GtkWidget *
lw_definitions_table_new (LwDefinitionsEditor *editor, const LwSchema *schema, const char *keys)
{
  GtkColumnView *view = g_object_new (GTK_TYPE_COLUMN_VIEW, "show-row-separators", TRUE,
                                      "reorderable", FALSE, NULL);
  g_auto (GStrv) names = g_strsplit (keys, " ", -1);

  gtk_widget_add_css_class (GTK_WIDGET (view), "definitions-table");
  add_column (view, _ ("Name"), NAME_WIDTH, lw_definition_row_factory_new (),
              sorter_new (NULL, G_CALLBACK (dup_name)));
  for (guint i = 0; names[i] != NULL; i++)
    add_key_column (view, lw_schema_find (schema, names[i]));
  g_signal_connect (view, "activate", G_CALLBACK (on_row_activated), editor);
  g_signal_connect (view, "map", G_CALLBACK (on_map), editor);
  g_signal_connect_object (gtk_column_view_get_sorter (view), "changed", G_CALLBACK (on_sorted),
                           view, G_CONNECT_SWAPPED);
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL);
}
