#include "ui/canvas/tools/lw-tool.h"

#include "ui/canvas/tools/lw-mark-tools.h"

#include <glib/gi18n.h>

static const LwTool *const tools[] = { &lw_marquee_tool,   &lw_wand_tool,  &lw_stamp_tool,
                                       &lw_ellipse_tool,   &lw_brush_tool, &lw_line_tool,
                                       &lw_rectangle_tool, &lw_room_tool,  &lw_fill_tool,
                                       &lw_eraser_tool };

const LwTool *
lw_tool_in_hand (LwToolbox *toolbox)
{
  LwInkKind kind = lw_toolbox_get_ink_kind (toolbox);

  if (lw_mark_tool_in_hand (toolbox) != NULL)
    return lw_mark_tool_in_hand (toolbox);
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    if (g_str_equal (tools[i]->name, lw_toolbox_get_tool (toolbox)))
      return tools[i] != &lw_eraser_tool && !tools[i]->inkless && lw_ink_is_placed (kind)
                 ? &lw_place_tool
                 : tools[i];
  return &lw_select_tool;
}

static const LwFrame *
get_frame (LwWorkspace *workspace)
{
  return lw_playback_get_frame (lw_workspace_get_playback (workspace));
}

void
lw_tool_pick (LwWorkspace *workspace, LwCell cell)
{
  const LwFrame *frame = get_frame (workspace);
  LwToolbox *toolbox = lw_workspace_get_toolbox (workspace);
  int actor = lw_frame_actor_at (frame, cell);
  int item = lw_frame_item_at (frame, cell);
  int terrain = frame->cells[cell.y * frame->header->width + cell.x];

  if (actor == LW_PLAYER)
    lw_toolbox_set_ink (toolbox, LW_INK_PLAYER, NULL);
  else if (actor != LW_NOBODY)
    lw_toolbox_set_ink (toolbox, LW_INK_MONSTER, frame->header->cast.items[actor].name);
  else if (item >= 0)
    lw_toolbox_set_ink (
        toolbox, LW_INK_ITEM,
        frame->header->item_kinds.items[frame->header->items.items[item].kind].name);
  else if (terrain != LW_VOID)
    lw_toolbox_set_ink (toolbox, LW_INK_TERRAIN, frame->header->terrains.items[terrain].name);
}

static int
find_selected (LwWorkspace *workspace, const LwModel *model)
{
  const char *id = lw_selection_get_actor (lw_workspace_get_selection (workspace));

  return model != NULL && id != NULL ? lw_model_find_actor (model, id) : LW_NOBODY;
}

LwCell
lw_tool_selected_start (LwWorkspace *workspace)
{
  LwPlayback *playback = lw_workspace_get_playback (workspace);
  const LwModel *model = lw_playback_get_model (playback);
  int actor = find_selected (workspace, model);

  if (actor == LW_NOBODY || lw_playback_get_stored_title (playback) != NULL
      || lw_playback_get_playtesting (playback))
    return LW_NO_CELL;
  return model->level.actors.items[actor].at;
}

static void
finish_edit (LwWorkspace *workspace, const GError *error)
{
  if (error != NULL)
    lw_workspace_tell (workspace, error->message);
  lw_document_flush (lw_workspace_get_document (workspace));
}

static LwProject *
get_project (LwWorkspace *workspace)
{
  return lw_document_get_project (lw_workspace_get_document (workspace));
}

void
lw_tool_delete_selected (LwWorkspace *workspace)
{
  LwSelection *selection = lw_workspace_get_selection (workspace);
  LwCell cell = lw_selection_get_item (selection);
  const LwModel *model = lw_selection_get_actor (selection) != NULL || lw_cell_is_set (cell)
                             ? lw_workspace_begin_edit (workspace)
                             : NULL;
  int actor = find_selected (workspace, model);
  int item = model != NULL ? lw_level_find_item (model, cell) : -1;
  g_autoptr (GError) error = NULL;

  if (actor == LW_NOBODY && item < 0)
    return;
  if (item >= 0 ? lw_level_remove_item (get_project (workspace), model, item, &error)
                : lw_level_remove_actor (get_project (workspace), model, actor, &error))
    lw_selection_set_actor (selection, NULL);
  finish_edit (workspace, error);
}

void
lw_tool_tell_losses (LwWorkspace *workspace, const LwLosses *losses)
{
  g_autofree char *lost = lw_losses_describe (losses);
  g_autofree char *message = lost != NULL ? g_strdup_printf (_ ("Removed: %s"), lost) : NULL;

  if (message != NULL)
    lw_workspace_tell_edit (workspace, message);
}

static gboolean
can_edit (LwWorkspace *workspace)
{
  LwPlayback *playback = lw_workspace_get_playback (workspace);

  return !lw_playback_get_playtesting (playback) && lw_playback_get_stored_title (playback) == NULL
         && !lw_document_is_stale (lw_workspace_get_document (workspace));
}

static LwKind
kind_of_definition (LwInkKind ink)
{
  if (ink == LW_INK_ITEM)
    return LW_KIND_ITEM;
  return ink == LW_INK_MONSTER ? LW_KIND_MONSTER : LW_KIND_TERRAIN;
}

/* FALSE if the level does not define the ink. */
static gboolean
dip (LwStroke *stroke)
{
  LwToolbox *toolbox = lw_workspace_get_toolbox (stroke->workspace);
  LwInkKind kind = lw_toolbox_get_ink_kind (toolbox);
  const char *name = lw_toolbox_get_ink_name (toolbox);

  stroke->ink = (LwDab){ .terrain = -1, .dark = -1 };
  if (stroke->tool->inkless)
    return TRUE;
  if (stroke->tool == &lw_eraser_tool)
    stroke->ink = (LwDab){ .terrain = stroke->model->settings.default_floor, .dark = FALSE };
  else if (kind == LW_INK_DARKNESS || kind == LW_INK_LIGHT)
    stroke->ink.dark = kind == LW_INK_DARKNESS;
  else if (name != NULL && lw_model_find (stroke->model, kind_of_definition (kind), name) < 0)
    return FALSE;
  else if (kind == LW_INK_TERRAIN)
    stroke->ink.terrain = name != NULL ? lw_model_find (stroke->model, LW_KIND_TERRAIN, name)
                                       : stroke->model->settings.default_wall;
  return TRUE;
}

static void
tell_undefined_ink (LwWorkspace *workspace)
{
  g_autofree char *message = g_strdup_printf (
      _ ("“%s” is not defined for this level. Choose something else from the palette."),
      lw_toolbox_get_ink_name (lw_workspace_get_toolbox (workspace)));

  lw_workspace_tell (workspace, message);
}

/* Where editing is impossible, or the cell is taken, a click still selects what is there. */
const LwTool *
lw_tool_at (LwWorkspace *workspace, LwCell cell, LwStrokeMode mode)
{
  const LwArea *area = lw_selection_get_area (lw_workspace_get_selection (workspace));
  LwToolbox *toolbox = lw_workspace_get_toolbox (workspace);
  const LwTool *tool = lw_tool_in_hand (toolbox);

  if (lw_playback_get_playtesting (lw_workspace_get_playback (workspace)))
    return &lw_select_tool;
  if (mode == LW_STROKE_SUBTRACT && tool != &lw_marquee_tool && tool != &lw_wand_tool
      && lw_frame_actor_at (get_frame (workspace), cell) != LW_NOBODY)
    return &lw_fork_tool;
  if (area != NULL && mode == LW_STROKE_PLAIN && lw_area_holds (area, cell)
      && (tool == &lw_select_tool || tool == &lw_marquee_tool || tool == &lw_wand_tool))
    return &lw_carry_tool;
  if (lw_frame_actor_at (get_frame (workspace), cell) != LW_NOBODY
      && (tool == &lw_place_tool || !can_edit (workspace)))
    return &lw_select_tool;
  if (lw_frame_item_at (get_frame (workspace), cell) >= 0 && tool == &lw_place_tool
      && lw_toolbox_get_ink_kind (toolbox) == LW_INK_ITEM)
    return &lw_select_tool;
  return tool;
}

static LwStroke *
stroke_new (LwWorkspace *workspace, LwCell cell, LwStrokeMode mode)
{
  LwStroke *stroke = g_new (LwStroke, 1);

  *stroke = (LwStroke){ .tool = lw_tool_at (workspace, cell, mode),
                        .workspace = workspace,
                        .start = cell,
                        .previous = cell,
                        .at = cell,
                        .dabs = g_array_new (FALSE, FALSE, sizeof (LwDab)),
                        .mode = mode };
  return stroke;
}

static gboolean
press (LwStroke *stroke)
{
  if (stroke->tool->begin != NULL && !stroke->tool->begin (stroke))
    return FALSE;
  if (stroke->tool->move != NULL)
    stroke->tool->move (stroke);
  return TRUE;
}

LwStroke *
lw_stroke_begin (LwWorkspace *workspace, LwCell cell, LwCell from, LwStrokeMode mode)
{
  g_autoptr (LwStroke) stroke = stroke_new (workspace, cell, mode);

  if (lw_cell_is_set (from))
    stroke->previous = from;
  if (stroke->tool->edits)
    {
      LwModel *model = lw_workspace_begin_edit (workspace);

      if (model == NULL)
        return NULL;
      stroke->model = lw_model_ref (model);
      if (!dip (stroke))
        {
          tell_undefined_ink (workspace);
          return NULL;
        }
    }
  return press (stroke) ? g_steal_pointer (&stroke) : NULL;
}

LwStroke *
lw_stroke_preview (LwWorkspace *workspace, LwCell cell)
{
  LwPlayback *playback = lw_workspace_get_playback (workspace);
  g_autoptr (LwStroke) stroke = stroke_new (workspace, cell, LW_STROKE_PLAIN);

  if (!stroke->tool->edits || stroke->tool == &lw_carry_tool || !can_edit (workspace)
      || lw_playback_get_floor (playback) > 0)
    return NULL;
  stroke->model = lw_model_ref (lw_playback_get_model (playback));
  return dip (stroke) && press (stroke) ? g_steal_pointer (&stroke) : NULL;
}

void
lw_stroke_move (LwStroke *stroke, LwCell cell)
{
  if (lw_cell_equal (cell, stroke->at))
    return;
  stroke->previous = stroke->at;
  stroke->at = cell;
  if (stroke->tool->move != NULL)
    stroke->tool->move (stroke);
}

void
lw_stroke_commit (LwStroke *stroke)
{
  const LwModel *model = stroke->tool->edits || stroke->carrying
                             ? lw_workspace_begin_edit (stroke->workspace)
                             : NULL;
  g_autoptr (GError) error = NULL;

  /* If the text changed during the drag, the ink's number may now mean another terrain. */
  if (stroke->tool != &lw_fork_tool
      && (model == NULL || (stroke->model != NULL && stroke->model != model)))
    return;
  stroke->tool->commit (stroke, get_project (stroke->workspace), model, &error);
  finish_edit (stroke->workspace, error);
}

void
lw_stroke_free (LwStroke *stroke)
{
  g_clear_pointer (&stroke->model, lw_model_unref);
  g_array_unref (stroke->dabs);
  g_clear_pointer (&stroke->area, lw_area_free);
  g_free (stroke);
}
