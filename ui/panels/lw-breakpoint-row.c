#include "ui/panels/lw-breakpoint-row.h"

#include "ui/forms/lw-chooser.h"
#include "ui/forms/lw-clause-editor.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

struct _LwBreakpointRow
{
  GtkListBoxRow parent_instance;
  LwWorkspace *workspace;
  LwBreakpoint *point;
  LwArena *arena; /* of the clauses that the editor shows */
  GtkLabel *title, *fault;
  GtkMenuButton *actor;
  GtkSpinButton *x, *y;
  LwClauseEditor *clauses;
};

G_DEFINE_FINAL_TYPE (LwBreakpointRow, lw_breakpoint_row, GTK_TYPE_LIST_BOX_ROW)

static guint remove_signal;

static const LwFrame *
frame_of (LwBreakpointRow *self)
{
  return lw_playback_get_frame (lw_workspace_get_playback (self->workspace));
}

static void
show_clauses (LwBreakpointRow *self)
{
  LwModel *model = lw_playback_get_shown_model (lw_workspace_get_playback (self->workspace));
  g_autoptr (LwArena) arena = lw_arena_create ();
  LwArena *old = self->arena;
  LwClauses clauses;

  if (model == NULL)
    model = lw_document_get_model (lw_workspace_get_document (self->workspace));
  if (model == NULL
      || !lw_breakpoint_split_clauses (self->point, lw_fields, LW_N_FIELDS, arena, &clauses))
    {
      gtk_widget_set_visible (GTK_WIDGET (self->clauses), FALSE);
      return;
    }
  self->arena = arena;
  arena = old;
  lw_clause_editor_show (self->clauses, model, &clauses);
}

static void
update (LwBreakpointRow *self)
{
  const LwFrame *frame = frame_of (self);
  g_autofree char *title = lw_breakpoint_describe (self->point);
  g_autofree char *fault = frame != NULL ? lw_breakpoint_find_fault (self->point, frame->header)
                                         : NULL;

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->fault, fault);
  gtk_widget_set_visible (GTK_WIDGET (self->fault), fault != NULL);
  gtk_menu_button_set_label (self->actor,
                             self->point->actor != NULL ? self->point->actor : _ ("All actors"));
  if (self->clauses != NULL)
    show_clauses (self);
}

static void
commit (LwBreakpointRow *self)
{
  lw_breakpoints_commit (lw_workspace_get_breakpoints (self->workspace));
  update (self);
}

static void
switched (LwBreakpointRow *self, GtkCheckButton *check)
{
  self->point->enabled = gtk_check_button_get_active (check);
  commit (self);
}

static void
offer_actors (LwBreakpointRow *self, GtkStringList *names)
{
  const LwFrame *frame = frame_of (self);

  lw_chooser_offer (names, _ ("All actors"), NULL);
  for (guint i = 0; frame != NULL && i < frame->header->cast.len; i++)
    lw_chooser_offer (names, frame->header->cast.items[i].id, frame->header->cast.items[i].name);
}

static void
actor_chosen (LwBreakpointRow *self, const char *id)
{
  g_free (self->point->actor);
  self->point->actor = g_str_equal (id, _ ("All actors")) ? NULL : g_strdup (id);
  commit (self);
}

static void
cell_changed (LwBreakpointRow *self)
{
  self->point->cell = (LwCell){ gtk_spin_button_get_value_as_int (self->x),
                                gtk_spin_button_get_value_as_int (self->y) };
  commit (self);
}

static void
clause_edited (LwBreakpointRow *self, guint index, const char *text)
{
  if (index < self->point->clauses->len)
    g_ptr_array_remove_index (self->point->clauses, index);
  if (text != NULL)
    g_ptr_array_insert (self->point->clauses, (int) index, g_strdup (text));
  commit (self);
}

static void
remove_clicked (LwBreakpointRow *self)
{
  g_signal_emit (self, remove_signal, 0);
}

static GtkSpinButton *
add_coordinate (LwBreakpointRow *self, GtkBox *box, const char *hint, int value)
{
  GtkWidget *spin = gtk_spin_button_new_with_range (0, LW_MAX_MAP_SIDE - 1, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
  lw_widget_set_hint (spin, hint);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (cell_changed), self);
  gtk_box_append (box, spin);
  return GTK_SPIN_BUTTON (spin);
}

static void
add_details (LwBreakpointRow *self, GtkGrid *grid)
{
  if (self->point->kind == LW_BREAK_CLAUSES)
    {
      self->clauses = lw_clause_editor_new (_ ("When"));
      g_signal_connect_swapped (self->clauses, "edited", G_CALLBACK (clause_edited), self);
      gtk_grid_attach (grid, GTK_WIDGET (self->clauses), 1, 2, 3, 1);
    }
  else if (self->point->kind == LW_BREAK_CELL)
    {
      GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

      self->x = add_coordinate (self, box, _ ("Column"), self->point->cell.x);
      self->y = add_coordinate (self, box, _ ("Row"), self->point->cell.y);
      gtk_grid_attach (grid, GTK_WIDGET (box), 1, 2, 3, 1);
    }
}

static void
lw_breakpoint_row_finalize (GObject *object)
{
  LwBreakpointRow *self = LW_BREAKPOINT_ROW (object);

  lw_breakpoint_unref (self->point);
  lw_arena_free (self->arena);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (lw_breakpoint_row_parent_class)->finalize (object);
}

static void
lw_breakpoint_row_class_init (LwBreakpointRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_breakpoint_row_finalize;
  remove_signal = g_signal_new ("remove", LW_TYPE_BREAKPOINT_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void
lw_breakpoint_row_init (LwBreakpointRow *self)
{
  self->arena = lw_arena_create ();
  self->title = lw_wrapping_label_new (NULL, "heading");
  self->fault = lw_wrapping_label_new (NULL, "warning");
  self->actor = lw_chooser_new_labelled (NULL, _ ("Whom It Stops For"), (LwOfferFunc) offer_actors,
                                         (LwChosenFunc) actor_chosen, self);
}

GtkWidget *
lw_breakpoint_row_new (LwWorkspace *workspace, LwBreakpoint *point)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 4, NULL);
  LwBreakpointRow *self = g_object_new (LW_TYPE_BREAKPOINT_ROW, "activatable", FALSE, "child", grid,
                                        NULL);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "active", point->enabled, NULL);
  GtkWidget *remove = lw_icon_button_new ("user-trash-symbolic", _ ("Remove Breakpoint"));

  self->workspace = g_object_ref (workspace);
  self->point = lw_breakpoint_ref (point);
  lw_widget_set_hint (check, _ ("Switch the Breakpoint On or Off"));
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (switched), self);
  g_signal_connect_swapped (remove, "clicked", G_CALLBACK (remove_clicked), self);
  gtk_grid_attach (grid, check, 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->title), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->actor), 2, 0, 1, 1);
  gtk_grid_attach (grid, remove, 3, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->fault), 1, 1, 3, 1);
  add_details (self, grid);
  update (self);
  return GTK_WIDGET (self);
}

LwBreakpoint *
lw_breakpoint_row_get_point (LwBreakpointRow *self)
{
  return self->point;
}
