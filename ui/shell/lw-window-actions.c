/* The window's commands, but for those that open and save. */
#include "ui/shell/lw-window-private.h"

#include "ui/panels/lw-problems-button.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/shell/lw-forms.h"
#include "ui/shell/lw-level-settings.h"
#include "ui/state/lw-keeping.h"

#include <glib/gi18n.h>

static LwDocument *
document_of (LwWindow *self)
{
  return lw_workspace_get_document (self->workspace);
}

static LwPlayback *
playback_of (LwWindow *self)
{
  return lw_workspace_get_playback (self->workspace);
}

static LwCanvas *
canvas_of (LwWindow *self)
{
  return lw_level_page_get_canvas (self->level_page);
}

static void
delete_selected (LwWindow *self)
{
  lw_canvas_delete_selected (canvas_of (self));
}

static void
zoom_in (LwWindow *self)
{
  lw_canvas_zoom_in (canvas_of (self));
}

static void
zoom_out (LwWindow *self)
{
  lw_canvas_zoom_out (canvas_of (self));
}

static void
zoom_to_fit (LwWindow *self)
{
  lw_canvas_zoom_to_fit (canvas_of (self));
}

static void
next_pane (LwWindow *self)
{
  lw_level_page_focus_next_pane (self->level_page, FALSE);
}

static void
previous_pane (LwWindow *self)
{
  lw_level_page_focus_next_pane (self->level_page, TRUE);
}

static void
open_what_if (LwWindow *self)
{
  GtkMenuButton *button = lw_level_page_get_what_if_button (self->level_page);

  if (gtk_widget_get_mapped (GTK_WIDGET (button)))
    gtk_menu_button_popup (button);
}

static void
rewind_run (LwPlayback *playback)
{
  lw_playback_seek (playback, 0, LW_WHOLE_TURN);
}

static void
step (LwWindow *self, void (*move) (LwPlayback *playback))
{
  lw_playback_set_running (playback_of (self), FALSE);
  move (playback_of (self));
  lw_workspace_select_decider (self->workspace);
}

static void
first_turn (LwWindow *self)
{
  step (self, rewind_run);
}

static void
next_turn (LwWindow *self)
{
  step (self, lw_playback_next_turn);
}

static void
previous_turn (LwWindow *self)
{
  step (self, lw_playback_previous_turn);
}

static void
next_decision (LwWindow *self)
{
  step (self, lw_playback_next_decision);
}

static void
previous_decision (LwWindow *self)
{
  step (self, lw_playback_previous_decision);
}

static void
toggle_running (LwWindow *self)
{
  lw_playback_set_running (playback_of (self), !lw_playback_get_running (playback_of (self)));
}

static void
toggle_playtest (LwWindow *self)
{
  g_autoptr (GError) error = NULL;

  lw_window_show_level_page (self);
  if (lw_playback_get_playtesting (playback_of (self)))
    lw_playback_stop_playtest (playback_of (self));
  else if (!lw_playback_start_playtest (playback_of (self), &error))
    lw_window_tell (self, error->message);
}

static void
playtest_from_start (LwWindow *self)
{
  lw_playback_stop_playtest (playback_of (self));
  lw_playback_show_stored (playback_of (self), NULL, NULL, NULL);
  rewind_run (playback_of (self));
  toggle_playtest (self);
}

static void
keep_script (LwWindow *self)
{
  g_autoptr (GError) error = NULL;

  if (lw_workspace_keep_script (self->workspace, &error))
    lw_window_tell_edit (self, _ ("The playtest’s moves are now the level’s script"));
  else
    lw_window_tell (self, error->message);
}

static void
keep_test (LwWindow *self)
{
  lw_keeping_add_test (self->workspace);
}

static void
discard_playtest (LwWindow *self)
{
  lw_playback_discard_inputs (playback_of (self));
}

static void
close_trace (LwWindow *self)
{
  lw_follower_close (lw_workspace_get_follower (self->workspace));
  lw_playback_show_stored (playback_of (self), NULL, NULL, NULL);
}

/* What a command needs before it is enabled. */
typedef enum
{
  HAS_PROJECT = 1 << 0,
  HAS_MODEL = 1 << 1,
  HAS_LIVE_RUN = 1 << 2,
  HAS_STORED_TRACE = 1 << 3,
  HAS_OWN_INPUTS = 1 << 4,
  CAN_UNDO = 1 << 5,
  CAN_REDO = 1 << 6,
  CAN_GO_BACK = 1 << 7,
  CAN_GO_FORWARD = 1 << 8,
  NOT_PLAYTESTING = 1 << 9,
  IS_RUNNING = 1 << 10,
  IS_PLAYTESTING = 1 << 11,
  HAS_LEVEL = 1 << 12,
  HAS_RUN = 1 << 13,
  CAN_STORE = 1 << 14,
  NOT_FOREIGN = 1 << 15,
} Facts;

typedef struct
{
  const char *name;
  void (*run) (LwWindow *self);
  Facts needs;
  Facts state; /* for a toggle, the fact that it shows */
} Command;

static const Command commands[] = {
  { "undo", lw_window_undo, CAN_UNDO | NOT_PLAYTESTING },
  { "redo", lw_window_redo, CAN_REDO | NOT_PLAYTESTING },
  { "new-level", lw_forms_new_level, HAS_MODEL },
  { "level-settings", lw_level_settings_present, HAS_MODEL | NOT_PLAYTESTING },
  { "rename-level", lw_window_rename_level, HAS_LEVEL | NOT_PLAYTESTING },
  { "duplicate-level", lw_window_duplicate_level, HAS_LEVEL | NOT_PLAYTESTING },
  { "delete-level", lw_window_delete_level, HAS_LEVEL | NOT_PLAYTESTING },
  { "delete-selected", delete_selected, HAS_LIVE_RUN | NOT_PLAYTESTING },
  { "zoom-in", zoom_in, HAS_PROJECT },
  { "zoom-out", zoom_out, HAS_PROJECT },
  { "zoom-to-fit", zoom_to_fit, HAS_PROJECT },
  { "next-pane", next_pane, HAS_PROJECT },
  { "previous-pane", previous_pane, HAS_PROJECT },
  { "what-if", open_what_if, HAS_PROJECT },
  { "first-turn", first_turn, CAN_GO_BACK | NOT_PLAYTESTING },
  { "previous-turn", previous_turn, CAN_GO_BACK },
  { "previous-decision", previous_decision, CAN_GO_BACK | NOT_PLAYTESTING },
  { "next-decision", next_decision, CAN_GO_FORWARD | NOT_PLAYTESTING },
  { "next-turn", next_turn, CAN_GO_FORWARD },
  { "run", toggle_running, CAN_GO_FORWARD | NOT_PLAYTESTING, IS_RUNNING },
  { "playtest", toggle_playtest, HAS_MODEL | NOT_FOREIGN, IS_PLAYTESTING },
  { "playtest-from-start", playtest_from_start, HAS_MODEL | NOT_FOREIGN },
  { "keep-script", keep_script, HAS_LIVE_RUN | HAS_OWN_INPUTS },
  { "discard-playtest", discard_playtest, HAS_LIVE_RUN | HAS_OWN_INPUTS },
  { "keep-test", keep_test, HAS_RUN },
  { "export-report", lw_window_export_report, HAS_RUN | NOT_FOREIGN },
  { "save-scenario", lw_forms_save_scenario, CAN_STORE },
  { "close-trace", close_trace, HAS_STORED_TRACE },
};

/* These reach the window only if the focused widget has no use for them. */
static const struct
{
  const char *keys;
  const char *action;
} fallback_keys[] = {
  { "<Control>z", "win.undo" },       { "<Control><Shift>z|<Control>y", "win.redo" },
  { "period", "win.next-turn" },      { "comma", "win.previous-turn" },
  { "greater", "win.next-decision" }, { "less", "win.previous-decision" },
  { "1", "win.show-percept" },        { "2", "win.show-rule" },
  { "3", "win.show-path" },           { "4", "win.show-field" },
  { "5", "win.show-future" },         { "F2", "win.rename-level" },
};

static const char *const toolbox_properties[] = { "tool",      "brush-size",   "filled",
                                                  "ink",       "show-percept", "show-rule",
                                                  "show-path", "show-field",   "show-future",
                                                  "field" };

static Facts
gather_facts (LwWindow *self)
{
  LwProject *project = lw_document_get_project (document_of (self));
  LwPlayback *playback = playback_of (self);
  Facts facts = HAS_PROJECT;

  if (lw_playback_get_stored_title (playback) != NULL)
    facts |= HAS_STORED_TRACE | HAS_RUN;
  else if (lw_playback_get_frame (playback) != NULL)
    facts |= HAS_LIVE_RUN | HAS_RUN | CAN_STORE;
  facts |= lw_playback_shows_foreign (playback) ? CAN_STORE : NOT_FOREIGN;
  facts |= lw_follower_get_name (lw_workspace_get_follower (self->workspace)) != NULL
               ? HAS_STORED_TRACE
               : 0;
  facts |= lw_document_get_model (document_of (self)) != NULL ? HAS_MODEL : 0;
  if (g_strv_contains (lw_document_get_levels (document_of (self)),
                       lw_document_get_level (document_of (self))))
    facts |= HAS_LEVEL;
  facts |= lw_playback_has_own_inputs (playback) ? HAS_OWN_INPUTS : 0;
  facts |= lw_project_get_undo_label (project) != NULL ? CAN_UNDO : 0;
  facts |= lw_project_get_redo_label (project) != NULL ? CAN_REDO : 0;
  facts |= lw_playback_can_go_back (playback) ? CAN_GO_BACK : 0;
  facts |= lw_playback_can_go_forward (playback) ? CAN_GO_FORWARD : 0;
  facts |= lw_playback_get_running (playback) ? IS_RUNNING : 0;
  facts |= lw_playback_get_playtesting (playback) ? IS_PLAYTESTING : NOT_PLAYTESTING;
  return facts;
}

static GSimpleAction *
find_action (LwWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static void
update_actions (LwWindow *self)
{
  Facts facts = self->workspace != NULL ? gather_facts (self) : 0;

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      GSimpleAction *action = find_action (self, commands[i].name);

      g_simple_action_set_enabled (action, (facts & commands[i].needs) == commands[i].needs);
      if (commands[i].state != 0)
        g_simple_action_set_state (action,
                                   g_variant_new_boolean ((facts & commands[i].state) != 0));
    }
  g_simple_action_set_enabled (find_action (self, "open-level"), facts != 0);
  g_simple_action_set_enabled (find_action (self, "save"), facts != 0);
  g_simple_action_set_enabled (find_action (self, "problems"), facts != 0);
  lw_window_update_playtest_actions (self);
}

static void
on_command (GAction *action, GVariant *parameter, LwWindow *self)
{
  /* What was typed a moment ago counts, and may leave the command with nothing to do. */
  lw_document_flush (document_of (self));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (action)) && g_action_get_enabled (action))
      commands[i].run (self);
}

static void
on_toggle_change_state (GAction *action, GVariant *wanted, LwWindow *self)
{
  g_autoptr (GVariant) state = g_action_get_state (action);

  if (!g_variant_equal (state, wanted))
    g_action_activate (action, NULL);
}

static void
on_open_level (GSimpleAction *action, GVariant *file, gpointer user_data)
{
  LwWindow *self = user_data;

  if (!g_strv_contains (lw_document_get_levels (document_of (self)),
                        g_variant_get_string (file, NULL)))
    return;
  close_trace (self);
  lw_document_set_level (document_of (self), g_variant_get_string (file, NULL));
  lw_window_show_level_page (self);
}

static void
on_problems (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  lw_problems_button_popup (
      LW_PROBLEMS_BUTTON (adw_bin_get_child (LW_WINDOW (user_data)->problems_bin)));
}

static void
on_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  lw_dialogs_show_shortcuts (user_data);
}

static void
on_manual (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  lw_dialogs_show_manual (user_data);
}

/* With no @object, takes the action away. */
static void
bind_property (LwWindow *self, const char *name, gpointer object, const char *property)
{
  g_autoptr (GPropertyAction)
      action = object != NULL ? g_property_action_new (name, object, property) : NULL;

  if (action != NULL)
    g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
  else
    g_action_map_remove_action (G_ACTION_MAP (self), name);
}

static void
add_fallback_keys (LwWindow *self)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (guint i = 0; i < G_N_ELEMENTS (fallback_keys); i++)
    gtk_shortcut_controller_add_shortcut (
        GTK_SHORTCUT_CONTROLLER (controller),
        gtk_shortcut_new (gtk_shortcut_trigger_parse_string (fallback_keys[i].keys),
                          gtk_named_action_new (fallback_keys[i].action)));
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
}

void
lw_window_add_actions (LwWindow *self)
{
  static const GActionEntry entries[] = {
    { "open-level", on_open_level, "s" },
    { "manual", on_manual },
    { "problems", on_problems },
    { "shortcuts", on_shortcuts },
  };

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new_stateful (
          commands[i].name, NULL, commands[i].state != 0 ? g_variant_new_boolean (FALSE) : NULL);

      g_signal_connect (action, "activate", G_CALLBACK (on_command), self);
      g_signal_connect (action, "change-state", G_CALLBACK (on_toggle_change_state), self);
      g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
    }
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  lw_window_add_map_actions (self);
  add_fallback_keys (self);
}

void
lw_window_bind_actions (LwWindow *self)
{
  LwToolbox *toolbox = self->workspace != NULL ? lw_workspace_get_toolbox (self->workspace) : NULL;

  for (guint i = 0; i < G_N_ELEMENTS (toolbox_properties); i++)
    bind_property (self, toolbox_properties[i], toolbox, toolbox_properties[i]);
  bind_property (self, "lift-fog",
                 toolbox != NULL ? lw_workspace_get_playtest (self->workspace) : NULL,
                 "fog-lifted");
  bind_property (self, "show-yaml", self->level_page, "show-yaml");
  lw_window_bind_map_actions (self);
  lw_window_bind_what_if_actions (self);
  bind_property (self, "page", toolbox != NULL ? self->pages : NULL, "visible-child-name");
  update_actions (self);
  if (self->workspace == NULL)
    return;
  g_signal_connect_object (document_of (self), "loaded", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_follower (self->workspace), "changed",
                           G_CALLBACK (update_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback_of (self), "moved", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback_of (self), "notify", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
}
