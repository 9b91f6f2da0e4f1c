#include "ui/shell/lw-resize-form.h"

#include "core/base/lw-limits.h"
#include "core/edit/lw-area-edit.h"
#include "ui/canvas/tools/lw-area-commands.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define ANCHORS_A_SIDE 3

G_DECLARE_FINAL_TYPE (LwResizeForm, lw_resize_form, LW, RESIZE_FORM, GtkGrid)

struct _LwResizeForm
{
  GtkGrid parent_instance;
  LwModel *model;
  GtkSpinButton *width, *height;
  GtkToggleButton *anchors[ANCHORS_A_SIDE * ANCHORS_A_SIDE];
  GtkLabel *outcome;
};

G_DEFINE_FINAL_TYPE (LwResizeForm, lw_resize_form, GTK_TYPE_GRID)

static const struct
{
  const char *arrow, *name;
} anchors[] = {
  { "↖", N_ ("Top Left") },    { "↑", N_ ("Top") },    { "↗", N_ ("Top Right") },
  { "←", N_ ("Left") },        { "•", N_ ("Middle") }, { "→", N_ ("Right") },
  { "↙", N_ ("Bottom Left") }, { "↓", N_ ("Bottom") }, { "↘", N_ ("Bottom Right") },
};

/* From the text, since a spin button's value lags behind what is being typed. */
static int
read_side (GtkSpinButton *field)
{
  gint64 side = g_ascii_strtoll (gtk_editable_get_text (GTK_EDITABLE (field)), NULL, 10);

  return (int) CLAMP (side, 1, LW_MAX_MAP_SIDE);
}

static LwCell
get_size (LwResizeForm *self)
{
  return (LwCell){ read_side (self->width), read_side (self->height) };
}

static LwCell
get_shift (LwResizeForm *self)
{
  LwCell growth = lw_cell_subtract (
      get_size (self), (LwCell){ self->model->level.width, self->model->level.height });
  int anchor = (int) G_N_ELEMENTS (anchors) - 1;

  while (anchor > 0 && !gtk_toggle_button_get_active (self->anchors[anchor]))
    anchor--;
  return (LwCell){ growth.x * (anchor % ANCHORS_A_SIDE) / 2,
                   growth.y * (anchor / ANCHORS_A_SIDE) / 2 };
}

static void
update_outcome (LwResizeForm *self)
{
  LwLosses losses = lw_level_foresee_resize (self->model, get_size (self), get_shift (self));
  g_autofree char *lost = lw_losses_describe (&losses);
  g_autofree char *warning = lost != NULL ? g_strdup_printf (_ ("This cuts off: %s."), lost) : NULL;

  gtk_label_set_text (self->outcome,
                      lost != NULL ? warning : _ ("Every actor and item stays on the map."));
  gtk_widget_set_css_classes (GTK_WIDGET (self->outcome),
                              (const char *[]){ lost != NULL ? "warning" : "dim-label", NULL });
}

static void
add_row (LwResizeForm *self, int row, const char *label, GtkWidget *field, gpointer target)
{
  gtk_grid_attach (GTK_GRID (self),
                   g_object_new (GTK_TYPE_LABEL, "label", label, "use-underline", TRUE,
                                 "mnemonic-widget", target, "xalign", 0.0, "hexpand", TRUE, NULL),
                   0, row, 1, 1);
  gtk_grid_attach (GTK_GRID (self), field, 1, row, 1, 1);
}

static GtkSpinButton *
add_side (LwResizeForm *self, int row, const char *label, int side)
{
  GtkWidget *field = gtk_spin_button_new_with_range (1, LW_MAX_MAP_SIDE, 1);

  gtk_spin_button_set_value (GTK_SPIN_BUTTON (field), side);
  gtk_text_set_activates_default (GTK_TEXT (gtk_editable_get_delegate (GTK_EDITABLE (field))),
                                  TRUE);
  add_row (self, row, label, field, field);
  g_signal_connect_object (field, "changed", G_CALLBACK (update_outcome), self, G_CONNECT_SWAPPED);
  return GTK_SPIN_BUTTON (field);
}

static void
add_anchors (LwResizeForm *self, int row)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2,
                                  "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < (int) G_N_ELEMENTS (anchors); i++)
    {
      self->anchors[i] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", anchors[i].arrow,
                                       "tooltip-text", _ (anchors[i].name), "active", i == 0, NULL);
      gtk_toggle_button_set_group (self->anchors[i], i > 0 ? self->anchors[0] : NULL);
      lw_accessible_set_name (self->anchors[i], _ (anchors[i].name));
      gtk_grid_attach (GTK_GRID (grid), GTK_WIDGET (self->anchors[i]), i % ANCHORS_A_SIDE,
                       i / ANCHORS_A_SIDE, 1, 1);
      g_signal_connect_object (self->anchors[i], "toggled", G_CALLBACK (update_outcome), self,
                               G_CONNECT_SWAPPED);
    }
  add_row (self, row, _ ("_Anchor"), grid, self->anchors[0]);
}

static void
lw_resize_form_finalize (GObject *object)
{
  lw_model_unref (LW_RESIZE_FORM (object)->model);
  G_OBJECT_CLASS (lw_resize_form_parent_class)->finalize (object);
}

static void
lw_resize_form_class_init (LwResizeFormClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_resize_form_finalize;
}

static void
lw_resize_form_init (LwResizeForm *self)
{
  g_object_set (self, "row-spacing", 8, "column-spacing", 12, NULL);
  self->outcome = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "width-chars", 36, "max-width-chars",
                                36, NULL);
  gtk_grid_attach (GTK_GRID (self), GTK_WIDGET (self->outcome), 0, 3, 2, 1);
}

static void
on_answered (GtkWindow *window, LwAnswer answer, GtkWidget *form)
{
  LwWorkspace *workspace = lw_window_get_workspace (LW_WINDOW (window));

  if (answer == LW_ANSWER_ACCEPT && workspace != NULL)
    lw_command_resize (workspace, get_size (LW_RESIZE_FORM (form)),
                       get_shift (LW_RESIZE_FORM (form)));
}

void
lw_resize_form_ask (LwWindow *window)
{
  LwModel *model = lw_workspace_begin_edit (lw_window_get_workspace (window));
  LwQuestion question = { _ ("Resize Map"), _ ("The map keeps to the anchor. New cells are floor."),
                          _ ("_Resize") };
  LwResizeForm *self;

  if (model == NULL)
    return;
  self = g_object_new (lw_resize_form_get_type (), NULL);
  self->model = lw_model_ref (model);
  self->width = add_side (self, 0, _ ("_Width"), model->level.width);
  self->height = add_side (self, 1, _ ("_Height"), model->level.height);
  add_anchors (self, 2);
  update_outcome (self);
  question.form = GTK_WIDGET (self);
  question.required = GTK_EDITABLE (self->width);
  lw_dialogs_ask (GTK_WINDOW (window), &question, on_answered);
}
