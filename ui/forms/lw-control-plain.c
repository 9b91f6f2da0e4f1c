/* Controls for numbers, flags and what is typed. */
#include "ui/forms/lw-control-private.h"

#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define REAL_STEP 0.1
#define REAL_DIGITS 6

static void
on_leaving (LwControl *self, GtkWidget *widget, GCallback callback)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_signal_connect_object (focus, "leave", callback, self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (widget, focus);
}

/* Numbers */

static double
value_of (GtkWidget *spin)
{
  return gtk_spin_button_get_value (GTK_SPIN_BUTTON (spin));
}

static void
emit_numbers (LwControl *self)
{
  g_autofree char *value = NULL;

  if (self->key.type == LW_KEY_CELL)
    value = lw_key_to_yaml (
        &self->key, self->model,
        &(LwCell){ (int) MAX (value_of (self->first), 0), (int) MAX (value_of (self->second), 0) });
  else if (self->key.type == LW_KEY_STATUS)
    value = lw_key_to_yaml (
        &self->key, self->model,
        &(LwStartStatus){ gtk_drop_down_get_selected (GTK_DROP_DOWN (self->second)),
                          (int) value_of (self->first) });
  else if (self->key.type == LW_KEY_REAL)
    value = lw_key_to_yaml (&self->key, self->model, &(double){ value_of (self->first) });
  else if (value_of (self->first) >= (double) self->key.least)
    value = g_strdup_printf ("%.0f", value_of (self->first));
  lw_control_emit (self, "", value);
}

static void
on_number_changed (LwControl *self)
{
  if (self->showing)
    return;
  if (self->held)
    self->dirty = TRUE;
  else
    emit_numbers (self);
}

static void
let_go (LwControl *self)
{
  self->held = FALSE;
  if (self->dirty)
    emit_numbers (self);
}

/* However long a button or an arrow key is held, it makes one edit. */
static gboolean
on_spin_event (LwControl *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN
      || (type == GDK_KEY_PRESS && gdk_key_event_get_keyval (event) >= GDK_KEY_Up
          && gdk_key_event_get_keyval (event) <= GDK_KEY_Page_Down))
    self->held = TRUE;
  else if (type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_END || type == GDK_KEY_RELEASE)
    let_go (self);
  return GDK_EVENT_PROPAGATE;
}

/* Below the key's least, the spin button stands for no value. */
static gboolean
on_spin_output (GtkWidget *spin, LwControl *self)
{
  g_autofree char *text = value_of (spin) < (double) self->key.least
                              ? g_strdup ("")
                              : g_strdup_printf ("%.10g", value_of (spin));

  if (!g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (spin))))
    gtk_editable_set_text (GTK_EDITABLE (spin), text);
  return TRUE;
}

/* What is no number leaves the value as it was. */
static int
on_spin_input (GtkWidget *spin, double *value, LwControl *self)
{
  const char *text = gtk_editable_get_text (GTK_EDITABLE (spin));
  char *end;

  *value = g_strtod (text, &end);
  if (end == text || end[strspn (end, " ")] != '\0' || !isfinite (*value))
    *value = value_of (spin);
  else if (self->key.type != LW_KEY_REAL)
    *value = round (*value);
  return TRUE;
}

/* The wheel is for scrolling the form. */
static void
ignore_wheel (GtkWidget *spin)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (spin);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                    GTK_PHASE_NONE);
    }
}

static GtkWidget *
add_spin (LwControl *self, int n_characters)
{
  gboolean is_real = self->key.type == LW_KEY_REAL;
  double step = is_real ? REAL_STEP : 1;
  GtkWidget *spin = gtk_spin_button_new (gtk_adjustment_new (0, 0, 0, step, 10 * step, 0), step,
                                         is_real ? REAL_DIGITS : 0);
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_editable_set_width_chars (GTK_EDITABLE (spin), n_characters);
  gtk_editable_set_max_width_chars (GTK_EDITABLE (spin), n_characters);
  ignore_wheel (spin);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_object (events, "event", G_CALLBACK (on_spin_event), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (spin, events);
  on_leaving (self, spin, G_CALLBACK (let_go));
  g_signal_connect (spin, "input", G_CALLBACK (on_spin_input), self);
  g_signal_connect (spin, "output", G_CALLBACK (on_spin_output), self);
  g_signal_connect_swapped (spin, "value-changed", G_CALLBACK (on_number_changed), self);
  return lw_control_add (self, spin);
}

static void
set_spin (LwControl *self, GtkWidget *spin, double value, double most)
{
  gtk_spin_button_set_range (GTK_SPIN_BUTTON (spin), MIN (value, (double) self->key.least), most);
  if (value != value_of (spin) || gtk_widget_get_focus_child (spin) == NULL)
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (spin), value);
}

static void
build_number (LwControl *self)
{
  g_autofree char *least = g_strdup_printf ("%" G_GINT64_FORMAT, self->key.least);
  g_autofree char *most = g_strdup_printf ("%" G_GINT64_FORMAT, self->key.most);
  g_autofree char *range = g_strdup_printf (_ ("From %s to %s"), least, most);

  self->first = add_spin (self, self->key.type == LW_KEY_INT64 ? 10 : 5);
  gtk_widget_set_tooltip_text (self->first, range);
}

static void
show_number (LwControl *self, gconstpointer member)
{
  g_autofree char *text = lw_key_to_text (&self->key, self->model, member);

  set_spin (self, self->first, g_ascii_strtod (text, NULL), (double) self->key.most);
}

static void
build_cell (LwControl *self)
{
  self->first = add_spin (self, 3);
  self->second = add_spin (self, 3);
  gtk_widget_set_tooltip_text (self->first, _ ("Column"));
  gtk_widget_set_tooltip_text (self->second, _ ("Row"));
}

static void
show_cell (LwControl *self, gconstpointer member)
{
  const LwCell *cell = member;

  set_spin (self, self->first, cell->x, MAX (self->model->level.width - 1, 0));
  set_spin (self, self->second, cell->y, MAX (self->model->level.height - 1, 0));
}

static void
build_status (LwControl *self)
{
  self->second = lw_control_add (
      self, lw_drop_down_name_button (gtk_drop_down_new_from_strings (lw_status_names)));
  self->first = add_spin (self, 3);
  gtk_widget_set_tooltip_text (self->first, _ ("How many turns it lasts; 0 is for good"));
  g_signal_connect_swapped (self->second, "notify::selected", G_CALLBACK (on_number_changed), self);
}

static void
show_status (LwControl *self, gconstpointer member)
{
  const LwStartStatus *status = member;

  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->second), status->status);
  set_spin (self, self->first, status->turns, LW_MAX_AMOUNT);
}

const LwControlKind lw_number_control = { build_number, show_number };
const LwControlKind lw_cell_control = { build_cell, show_cell, TRUE };
const LwControlKind lw_status_control = { build_status, show_status, TRUE };

/* Flags */

static void
on_switched (LwControl *self)
{
  lw_control_emit (self, "", gtk_switch_get_active (GTK_SWITCH (self->first)) ? "true" : "false");
}

static void
build_flag (LwControl *self)
{
  self->first = lw_control_add (self, gtk_switch_new ());
  g_signal_connect_swapped (self->first, "notify::active", G_CALLBACK (on_switched), self);
}

static void
show_flag (LwControl *self, gconstpointer member)
{
  gtk_switch_set_active (GTK_SWITCH (self->first), *(const gboolean *) member);
}

static void
on_bit_toggled (LwControl *self)
{
  g_autofree char *value = NULL;
  int bits = 0;

  for (GtkWidget *check = gtk_widget_get_last_child (GTK_WIDGET (self)); check != NULL;
       check = gtk_widget_get_prev_sibling (check))
    bits = bits << 1 | gtk_check_button_get_active (GTK_CHECK_BUTTON (check));
  value = lw_key_to_yaml (&self->key, self->model, &bits);
  lw_control_emit (self, "", value);
}

static void
build_bits (LwControl *self)
{
  for (guint bit = 0; self->key.choices[bit] != NULL; bit++)
    {
      GtkWidget *check = gtk_check_button_new_with_label (self->key.choices[bit]);

      g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_bit_toggled), self);
      gtk_box_append (GTK_BOX (self), check);
    }
}

static void
show_bits (LwControl *self, gconstpointer member)
{
  int bits = *(const int *) member;

  for (GtkWidget *check = gtk_widget_get_first_child (GTK_WIDGET (self)); check != NULL;
       check = gtk_widget_get_next_sibling (check), bits >>= 1)
    gtk_check_button_set_active (GTK_CHECK_BUTTON (check), bits & 1);
}

const LwControlKind lw_flag_control = { build_flag, show_flag };
const LwControlKind lw_bits_control = { build_bits, show_bits, TRUE };

/* Text */

static void
on_typed (LwControl *self)
{
  self->dirty = !self->showing;
}

static void
on_entered (LwControl *self)
{
  g_autofree char *text = NULL;
  g_autofree char *dice = NULL;
  LwDiceSpec spec;

  if (!self->dirty)
    return;
  text = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->first))));
  if (*text == '\0' || self->key.type == LW_KEY_TEXT)
    lw_control_emit_text (self, "", *text != '\0' ? text : NULL);
  else if (lw_dice_spec_parse (text, &spec))
    {
      dice = lw_dice_spec_to_string (&spec);
      lw_control_emit (self, "", dice);
    }
  else
    lw_control_refuse (self, _ ("Write dice such as 3, 2d4, 1d6+1 or 1d(strength)"));
}

static void
build_text (LwControl *self)
{
  self->first = lw_control_add (self,
                                g_object_new (GTK_TYPE_ENTRY, "hexpand", self->kind->is_wide,
                                              "width-chars", 12, "max-width-chars", 12, NULL));
  g_signal_connect_swapped (self->first, "changed", G_CALLBACK (on_typed), self);
  g_signal_connect_swapped (self->first, "activate", G_CALLBACK (on_entered), self);
  on_leaving (self, self->first, G_CALLBACK (on_entered));
}

static void
show_text (LwControl *self, gconstpointer member)
{
  g_autofree char *text = lw_key_to_text (&self->key, self->model, member);
  const char *wanted = text != NULL ? text : "";

  if (!g_str_equal (wanted, gtk_editable_get_text (GTK_EDITABLE (self->first))))
    gtk_editable_set_text (GTK_EDITABLE (self->first), wanted);
}

const LwControlKind lw_text_control = { build_text, show_text, TRUE };
const LwControlKind lw_dice_control = { build_text, show_text };
