/* The commands that search the run, set breakpoints and choose the speed. */
#include "ui/shell/lw-window-private.h"

#include "ui/panels/lw-breakpoint-list.h"

#include <glib/gi18n.h>

/* NULL when there is no run to search, as in a playtest. */
static const LwFrame *
searchable_frame (LwWindow *self)
{
  LwPlayback *playback;

  if (self->workspace == NULL)
    return NULL;
  playback = lw_workspace_get_playback (self->workspace);
  lw_document_flush (lw_workspace_get_document (self->workspace));
  return lw_playback_get_playtesting (playback) ? NULL : lw_playback_get_frame (playback);
}

static int
step_of (GSimpleAction *action)
{
  return g_str_has_prefix (g_action_get_name (G_ACTION (action)), "next") ? 1 : -1;
}

static void
on_find_breakpoint (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LwWindow *self = user_data;

  if (searchable_frame (self) == NULL)
    return;
  if (lw_breakpoints_count_enabled (lw_workspace_get_breakpoints (self->workspace)) == 0)
    lw_window_tell (self,
                    _ ("No breakpoint is on. Click the ring beside a rule, or press Ctrl+B."));
  else
    lw_run_search_find_breakpoint (lw_workspace_get_run_search (self->workspace), step_of (action));
}

static void
on_find_rule_change (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LwWindow *self = user_data;
  const LwFrame *frame = searchable_frame (self);

  if (frame == NULL)
    return;
  if (lw_selection_find_actor (lw_workspace_get_selection (self->workspace), frame) == LW_NOBODY)
    lw_window_tell (self, _ ("Select an actor to follow its changes of rule"));
  else
    lw_run_search_find_rule_change (lw_workspace_get_run_search (self->workspace),
                                    step_of (action));
}

static void
on_cancel_search (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LwWindow *self = user_data;

  if (self->workspace != NULL)
    lw_run_search_cancel (lw_workspace_get_run_search (self->workspace));
}

static void
on_break_on_cell (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LwWindow *self = user_data;
  const LwFrame *frame = searchable_frame (self);
  LwCell cell;

  if (frame == NULL)
    return;
  cell = lw_selection_get_hovered (lw_workspace_get_selection (self->workspace));
  if (lw_cell_is_set (cell))
    lw_breakpoints_toggle_cell (lw_workspace_get_breakpoints (self->workspace), frame->header,
                                cell);
  else
    lw_window_tell (self, _ ("Point at a cell of the map, then press F9"));
}

static void
on_breakpoints (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  LwWindow *self = user_data;

  if (self->workspace == NULL)
    return;
  lw_playback_set_running (lw_workspace_get_playback (self->workspace), FALSE);
  lw_breakpoint_list_present (GTK_WINDOW (self), self->workspace);
}

void
lw_window_add_time_actions (LwWindow *self)
{
  static const GActionEntry entries[] = {
    { "next-breakpoint", on_find_breakpoint },   { "previous-breakpoint", on_find_breakpoint },
    { "next-rule-change", on_find_rule_change }, { "previous-rule-change", on_find_rule_change },
    { "cancel-search", on_cancel_search },       { "break-on-cell", on_break_on_cell },
    { "breakpoints", on_breakpoints },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
