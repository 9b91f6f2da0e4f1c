/* The window's commands for the player of a playtest. */
#include "ui/shell/lw-window-private.h"

#include "core/base/lw-text.h"

static LwPlayback *
playback_of (LwWindow *self)
{
  return lw_workspace_get_playback (self->workspace);
}

static LwPicker *
picker_of (LwWindow *self)
{
  return lw_workspace_get_picker (self->workspace);
}

static void
on_order (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *name = g_variant_get_string (parameter, NULL);
  int direction = lw_keyword_find (lw_direction_names, name);

  if (direction >= 0)
    lw_picker_step (picker_of (self), direction);
  else if (g_str_equal (name, lw_input_names[LW_INPUT_CAST]))
    lw_picker_choose_spell (picker_of (self));
  else
    for (LwInputType type = 0; type <= LW_INPUT_HIDE; type++)
      if (type != LW_INPUT_STEP && g_str_equal (name, lw_input_names[type]))
        lw_picker_order (picker_of (self), type);
}

static void
on_cast (GSimpleAction *action, GVariant *spell, gpointer self)
{
  lw_picker_cast (picker_of (self), g_variant_get_string (spell, NULL));
}

static void
on_next_target (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_picker_cycle (picker_of (self), 1);
}

static void
on_confirm_target (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_picker_confirm (picker_of (self));
}

static void
on_cancel_order (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_picker_cancel (picker_of (self));
}

static void
on_take_back (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_playback_take_back (playback_of (self));
}

static void
on_retry (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_playback_retry (playback_of (self));
}

static void
on_show_ending (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_workspace_show_ending (LW_WINDOW (self)->workspace);
}

/* The action is named after the status, and shows whether the player has it. */
static void
on_change_status (GSimpleAction *action, GVariant *wanted, gpointer self)
{
  lw_picker_set_status (picker_of (self),
                        lw_keyword_find (lw_status_names, g_action_get_name (G_ACTION (action))),
                        g_variant_get_boolean (wanted));
}

static const GActionEntry entries[] = {
  { "order", on_order, "s" },
  { "cast", on_cast, "s" },
  { "next-target", on_next_target },
  { "confirm-target", on_confirm_target },
  { "cancel-order", on_cancel_order },
  { "take-back", on_take_back },
  { "retry", on_retry },
  { "show-ending", on_show_ending },
  { "invulnerable", .state = "false", .change_state = on_change_status },
  { "stealthy", .state = "false", .change_state = on_change_status },
  { "invisible", .state = "false", .change_state = on_change_status },
};

void
lw_window_add_playtest_actions (LwWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

static gboolean
can_activate (const GActionEntry *entry, LwPlayback *playback)
{
  if (entry->activate == on_take_back || entry->activate == on_retry)
    return lw_playback_can_go_back (playback);
  return (entry->activate == on_show_ending)
         == (lw_playback_get_ending (playback) != LW_ENDING_NONE);
}

void
lw_window_update_playtest_actions (LwWindow *self)
{
  gboolean playing = self->workspace != NULL && lw_playback_is_player_in_view (playback_of (self));

  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    {
      GSimpleAction *action = G_SIMPLE_ACTION (
          g_action_map_lookup_action (G_ACTION_MAP (self), entries[i].name));

      g_simple_action_set_enabled (action,
                                   playing && can_activate (&entries[i], playback_of (self)));
      if (playing && entries[i].change_state == on_change_status)
        g_simple_action_set_state (
            action, g_variant_new_boolean (
                        lw_frame_has_status (lw_playback_get_frame (playback_of (self)), LW_PLAYER,
                                             lw_keyword_find (lw_status_names, entries[i].name))));
    }
}
