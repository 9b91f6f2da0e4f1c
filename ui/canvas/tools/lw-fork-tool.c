/* Drags an actor to another cell in the run, and leaves the level as it is. */
#include "ui/canvas/tools/lw-tool.h"

static gboolean
begin (LwStroke *stroke)
{
  const LwFrame *frame = lw_playback_get_frame (lw_workspace_get_playback (stroke->workspace));

  lw_selection_set_actor (lw_workspace_get_selection (stroke->workspace),
                          frame->header->cast.items[lw_frame_actor_at (frame, stroke->start)].id);
  return TRUE;
}

static gboolean
commit (LwStroke *stroke, LwProject *project, const LwModel *model, GError **error)
{
  const char *actor = lw_selection_get_actor (lw_workspace_get_selection (stroke->workspace));

  return lw_cell_equal (stroke->start, stroke->at)
         || lw_playback_fork (
             lw_workspace_get_playback (stroke->workspace),
             &(LwInput){ LW_INPUT_MOVE, .target = g_intern_string (actor), .at = stroke->at },
             error);
}

const LwTool lw_fork_tool = { "fork", "grabbing", .inkless = TRUE, .begin = begin,
                              .commit = commit };
