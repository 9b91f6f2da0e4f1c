#include "ui/panels/lw-playtest-keys.h"

#include <glib/gi18n.h>

#define MAX_KEYS_FOR_A_STEP 6
#define COMMAND_MASK (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)

static const guint step_keys[LW_N_DIRECTIONS][MAX_KEYS_FOR_A_STEP] = {
  [LW_NORTH] = { GDK_KEY_Up, GDK_KEY_k, GDK_KEY_w, GDK_KEY_KP_8, GDK_KEY_KP_Up },
  [LW_NORTHEAST] = { GDK_KEY_u, GDK_KEY_KP_9, GDK_KEY_KP_Page_Up },
  [LW_EAST] = { GDK_KEY_Right, GDK_KEY_l, GDK_KEY_d, GDK_KEY_KP_6, GDK_KEY_KP_Right },
  [LW_SOUTHEAST] = { GDK_KEY_n, GDK_KEY_KP_3, GDK_KEY_KP_Page_Down },
  [LW_SOUTH] = { GDK_KEY_Down, GDK_KEY_j, GDK_KEY_s, GDK_KEY_KP_2, GDK_KEY_KP_Down },
  [LW_SOUTHWEST] = { GDK_KEY_b, GDK_KEY_KP_1, GDK_KEY_KP_End },
  [LW_WEST] = { GDK_KEY_Left, GDK_KEY_h, GDK_KEY_a, GDK_KEY_KP_4, GDK_KEY_KP_Left },
  [LW_NORTHWEST] = { GDK_KEY_y, GDK_KEY_KP_7, GDK_KEY_KP_Home },
};

static const struct
{
  guint key;
  LwInputType order;
} order_keys[] = {
  { GDK_KEY_period, LW_INPUT_WAIT },   { GDK_KEY_KP_5, LW_INPUT_WAIT },
  { GDK_KEY_KP_Begin, LW_INPUT_WAIT }, { GDK_KEY_f, LW_INPUT_SHOOT },
  { GDK_KEY_o, LW_INPUT_OPEN },        { GDK_KEY_c, LW_INPUT_CLOSE },
  { GDK_KEY_x, LW_INPUT_HIDE },
};

static const struct
{
  guint key;
  GdkModifierType modifier; /* that it needs, or 0 */
  const char *action;
} action_keys[] = {
  { GDK_KEY_BackSpace, 0, "win.take-back" },
  { GDK_KEY_comma, 0, "win.take-back" },
  { GDK_KEY_z, GDK_CONTROL_MASK, "win.take-back" },
  { GDK_KEY_r, GDK_SHIFT_MASK, "win.retry" },
  { GDK_KEY_m, 0, "win.lift-fog" },
  { GDK_KEY_i, 0, "win.invulnerable" },
  { GDK_KEY_t, 0, "win.stealthy" },
  { GDK_KEY_v, 0, "win.invisible" },
  { GDK_KEY_question, 0, "win.show-ending" },
};

static const guint key_code[] = { GDK_KEY_Up,   GDK_KEY_Up,    GDK_KEY_Down, GDK_KEY_Down,
                                  GDK_KEY_Left, GDK_KEY_Right, GDK_KEY_Left, GDK_KEY_Right,
                                  GDK_KEY_b,    GDK_KEY_a };

typedef struct
{
  LwWorkspace *workspace;
  guint recent[G_N_ELEMENTS (key_code)]; /* the last keys, oldest first */
} Keyboard;

const char *
lw_playtest_keys_describe (LwPicking picking)
{
  switch (picking)
    {
    case LW_PICKING_SPELL:
      return _ ("Choose: its number · Cancel: Esc");
    case LW_PICKING_TARGET:
      return _ (
          "Next foe: Tab · Move the cursor: arrows or pointer · Confirm: Enter or click · Cancel: Esc");
    case LW_PICKING_SIDE:
      return _ ("Choose: a direction or click · Next: Tab · Confirm: Enter · Cancel: Esc");
    default:
      return _ (
          "Move: arrows, hjkl, wasd or keypad · Diagonals: y u b n · Walk: click · Lift the fog: M · Back to the editor: Esc");
    }
}

/* LW_N_DIRECTIONS if @key is not for one. */
static LwDirection
direction_for (guint key)
{
  for (LwDirection direction = 0; direction < LW_N_DIRECTIONS; direction++)
    for (const guint *candidate = step_keys[direction]; *candidate != 0; candidate++)
      if (*candidate == key)
        return direction;
  return LW_N_DIRECTIONS;
}

static gboolean
confirms (guint key)
{
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter || key == GDK_KEY_space;
}

static gboolean
give_order (LwPicker *picker, guint key)
{
  for (guint i = 0; i < G_N_ELEMENTS (order_keys); i++)
    if (order_keys[i].key == key)
      {
        lw_picker_order (picker, order_keys[i].order);
        return TRUE;
      }
  if (key == GDK_KEY_z)
    lw_picker_choose_spell (picker);
  else if (direction_for (key) != LW_N_DIRECTIONS)
    lw_picker_step (picker, direction_for (key));
  else
    return FALSE;
  return TRUE;
}

static gboolean
pick_spell (LwPicker *picker, const LwModel *model, guint key)
{
  int number = g_unichar_digit_value (gdk_keyval_to_unicode (key));

  if (number >= 1 && number <= (int) model->player.spells.len)
    lw_picker_cast (picker, model->spells.items[model->player.spells.items[number - 1]].def.name);
  return number >= 0;
}

static void
push_cursor (LwPicker *picker, LwCell player, LwCell step)
{
  gboolean is_side = lw_picker_get_picking (picker) == LW_PICKING_SIDE;
  LwCell cell = lw_cell_add (is_side ? player : lw_picker_get_aim (picker)->cursor, step);

  lw_picker_point_at (picker, cell);
  if (is_side && lw_cell_equal (lw_picker_get_aim (picker)->cursor, cell))
    lw_picker_confirm (picker);
}

static gboolean
pick_cell (LwPicker *picker, LwCell player, guint key)
{
  if (key == GDK_KEY_Tab || key == GDK_KEY_ISO_Left_Tab)
    lw_picker_cycle (picker, key == GDK_KEY_Tab ? 1 : -1);
  else if (confirms (key) || key == GDK_KEY_f)
    lw_picker_confirm (picker);
  else if (direction_for (key) != LW_N_DIRECTIONS)
    push_cursor (picker, player, lw_direction_steps[direction_for (key)]);
  else
    return FALSE;
  return TRUE;
}

static gboolean
handle_key (LwWorkspace *workspace, guint key)
{
  LwPlayback *playback = lw_workspace_get_playback (workspace);
  LwPicker *picker = lw_workspace_get_picker (workspace);
  const LwActorState *player = &lw_playback_get_frame (playback)->actors[LW_PLAYER];
  LwPicking picking = lw_picker_get_picking (picker);
  gboolean leaves = key == GDK_KEY_Escape || key == GDK_KEY_q;

  if (leaves && picking != LW_PICKING_NOTHING)
    lw_picker_cancel (picker);
  else if (leaves || (lw_playback_get_ending (playback) != LW_ENDING_NONE && confirms (key)))
    lw_playback_stop_playtest (playback);
  else if (picking == LW_PICKING_NOTHING)
    return give_order (picker, key);
  else if (picking == LW_PICKING_SPELL)
    return pick_spell (picker, lw_playback_get_shown_model (playback), key);
  else
    return pick_cell (picker, player->at, key);
  return TRUE;
}

static gboolean
completes_code (Keyboard *keyboard, guint key)
{
  memmove (keyboard->recent, keyboard->recent + 1, sizeof keyboard->recent - sizeof key);
  keyboard->recent[G_N_ELEMENTS (key_code) - 1] = key;
  return memcmp (keyboard->recent, key_code, sizeof key_code) == 0;
}

static gboolean
activate_action (GtkWidget *window, guint key, GdkModifierType modifiers)
{
  for (guint i = 0; i < G_N_ELEMENTS (action_keys); i++)
    if (action_keys[i].key == key
        && (modifiers & (COMMAND_MASK | action_keys[i].modifier)) == action_keys[i].modifier)
      return gtk_widget_activate_action (window, action_keys[i].action, NULL);
  return FALSE;
}

/* A button that Tab has reached keeps Enter and Space, and a menu keeps every key. */
static gboolean
belongs_to_focus (GtkWidget *window, LwPicker *picker, guint key)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  return focus != NULL
         && (gtk_widget_get_native (focus) != GTK_NATIVE (window)
             || (confirms (key) && lw_picker_get_aim (picker) == NULL && GTK_IS_ACTIONABLE (focus)
                 && gtk_widget_get_mapped (focus)));
}

/* A stray letter must not change the tool, nor a full stop step the run behind the picker. */
static gboolean
on_key_pressed (GtkEventController *keys, guint keyval, guint keycode, GdkModifierType modifiers,
                Keyboard *keyboard)
{
  GtkWidget *window = gtk_event_controller_get_widget (keys);
  LwWorkspace *workspace = keyboard->workspace;
  guint key = gdk_keyval_to_lower (keyval);

  lw_playtest_stop_walking (lw_workspace_get_playtest (workspace));
  if (belongs_to_focus (window, lw_workspace_get_picker (workspace), key))
    return GDK_EVENT_PROPAGATE;
  if (completes_code (keyboard, key))
    lw_picker_set_status (lw_workspace_get_picker (workspace), LW_STATUS_INVULNERABLE, TRUE);
  if (activate_action (window, key, modifiers))
    return GDK_EVENT_STOP;
  return (modifiers & COMMAND_MASK) == 0
         && (handle_key (workspace, key) || key == GDK_KEY_period
             || g_unichar_isalpha (gdk_keyval_to_unicode (key)));
}

static void
keyboard_free (gpointer keyboard, GClosure *closure)
{
  g_free (keyboard);
}

GtkEventController *
lw_playtest_keys_new (LwWorkspace *workspace)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  Keyboard *keyboard = g_new0 (Keyboard, 1);

  keyboard->workspace = workspace;
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_data (keys, "key-pressed", G_CALLBACK (on_key_pressed), keyboard, keyboard_free,
                         G_CONNECT_DEFAULT);
  return keys;
}
