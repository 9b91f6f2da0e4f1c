/* The window's commands for the player of a playtest. */
#include "ui/shell/lw-window-private.h"

#include "core/base/lw-text.h"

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
    for (LwInputType type = 0; type < LW_N_INPUTS; type++)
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

static const GActionEntry entries[] = {
  { "order", on_order, "s" },          { "cast", on_cast, "s" },
  { "next-target", on_next_target },   { "confirm-target", on_confirm_target },
  { "cancel-order", on_cancel_order },
};

void
lw_window_add_playtest_actions (LwWindow *self)
{
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}

void
lw_window_enable_playtest_actions (LwWindow *self, gboolean enabled)
{
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), entries[i].name)),
        enabled);
}
