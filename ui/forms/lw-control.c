#include "ui/forms/lw-control-private.h"

#include "core/edit/lw-quote.h"
#include "ui/widgets/lw-labels.h"

G_DEFINE_FINAL_TYPE (LwControl, lw_control, GTK_TYPE_BOX)

static guint edited_signal;
static guint refused_signal;

/* For one value of each type, and for a list of them. */
static const LwControlKind *const kinds[LW_KEY_SECTION + 1][2] = {
  [LW_KEY_TEXT] = { &lw_text_control },
  [LW_KEY_TOKEN] = { &lw_token_control },
  [LW_KEY_COLOR] = { &lw_color_control },
  [LW_KEY_BOOLEAN] = { &lw_flag_control },
  [LW_KEY_INT] = { &lw_number_control, &lw_list_control },
  [LW_KEY_INT64] = { &lw_number_control, &lw_list_control },
  [LW_KEY_REAL] = { &lw_number_control, &lw_list_control },
  [LW_KEY_CHOICE] = { &lw_name_control, &lw_names_control },
  [LW_KEY_BITS] = { &lw_bits_control },
  [LW_KEY_WORD] = { &lw_name_control, &lw_names_control },
  [LW_KEY_REFERENCE] = { &lw_name_control, &lw_names_control },
  [LW_KEY_DICE] = { &lw_dice_control },
  [LW_KEY_CELL] = { &lw_cell_control, &lw_list_control },
  [LW_KEY_REACTIONS] = { &lw_reactions_control },
  [LW_KEY_CLAUSE] = { NULL, &lw_clauses_control },
  [LW_KEY_STATUS] = { &lw_status_control, &lw_list_control },
  [LW_KEY_RECORD] = { NULL, &lw_list_control },
};

static void
lw_control_finalize (GObject *object)
{
  g_clear_pointer (&LW_CONTROL (object)->model, lw_model_unref);
  G_OBJECT_CLASS (lw_control_parent_class)->finalize (object);
}

static void
lw_control_class_init (LwControlClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_control_finalize;
  edited_signal = g_signal_new ("edited", LW_TYPE_CONTROL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_STRING);
  refused_signal = g_signal_new ("refused", LW_TYPE_CONTROL, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static gboolean
on_history_key (GtkWidget *widget, GVariant *arguments, gpointer action)
{
  lw_control_finish_typing (gtk_widget_get_root (widget));
  return gtk_widget_activate_action (widget, action, NULL);
}

static void
add_history_key (GtkEventController *keys, const char *trigger, const char *action)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_callback_action_new (on_history_key, (gpointer) action, NULL)));
}

void
lw_control_add_history_keys (GtkWidget *widget)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  add_history_key (keys, "<Control>z", "win.undo");
  add_history_key (keys, "<Control><Shift>z|<Control>y", "win.redo");
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (widget, keys);
}

static void
lw_control_init (LwControl *self)
{
  lw_control_add_history_keys (GTK_WIDGET (self));
  gtk_box_set_spacing (GTK_BOX (self), 6);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

LwControl *
lw_control_new (const LwKey *key)
{
  const LwControlKind *kind = kinds[key->type][key->is_list];
  LwControl *self;

  if (kind == NULL)
    return NULL;
  self = g_object_new (LW_TYPE_CONTROL, "name", key->name, NULL);
  self->key = *key;
  self->kind = kind;
  kind->build (self);
  return self;
}

void
lw_control_show (LwControl *self, LwModel *model, gconstpointer member)
{
  g_autoptr (LwModel) old = self->model;

  self->model = lw_model_ref (model);
  self->member = member;
  if (self->dirty)
    return;
  self->showing = TRUE;
  self->kind->show (self, member);
  self->showing = FALSE;
}

gboolean
lw_control_is_wide (LwControl *self)
{
  return self->kind->is_wide;
}

void
lw_control_hide_steppers (LwControl *self)
{
  if (GTK_IS_SPIN_BUTTON (self->first))
    for (GtkWidget *part = gtk_widget_get_first_child (self->first); part != NULL;
         part = gtk_widget_get_next_sibling (part))
      gtk_widget_set_visible (part, !GTK_IS_BUTTON (part));
}

void
lw_control_finish_typing (GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if (!GTK_IS_TEXT (focus) || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return;
  if (gtk_widget_get_ancestor (focus, LW_TYPE_CONTROL) != NULL
      || gtk_widget_has_css_class (gtk_widget_get_parent (focus), "key-value"))
    g_signal_emit_by_name (focus, "activate");
}

void
lw_control_emit (LwControl *self, const char *path, const char *value)
{
  self->dirty = FALSE;
  if (!self->showing && self->model != NULL)
    g_signal_emit (self, edited_signal, 0, path, value);
}

void
lw_control_emit_text (LwControl *self, const char *path, const char *text)
{
  g_autofree char *quoted = text != NULL ? lw_quote (text) : NULL;

  lw_control_emit (self, path, quoted);
}

void
lw_control_refuse (LwControl *self, const char *message)
{
  self->dirty = FALSE;
  g_signal_emit (self, refused_signal, 0, message);
}

GtkWidget *
lw_control_add (LwControl *self, GtkWidget *widget)
{
  g_autofree char *title = lw_key_title (&self->key);

  lw_accessible_set_name (widget, title);
  gtk_box_append (GTK_BOX (self), widget);
  return widget;
}
