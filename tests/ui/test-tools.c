/* The canvas's tools, without a window: what each stroke does to the level's text. */
#include "tests/ui/desk.h"
#include "ui/canvas/tools/lw-tool.h"

typedef struct
{
  const char *name;
  const char *tool;
  const char *ink;
  LwCell from, to;
  const char *rows; /* part of the map afterwards */
} PaintCase;

static const PaintCase paint_cases[] = {
  { "brush-joins-points", "brush", "water", { 3, 1 }, { 6, 1 }, "#..~~~~....#\n  #..........#" },
  { "brush-leaves-map", "brush", "water", { 3, 2 }, { -9, 2 }, "#..........#\n  ~~~~.......#" },
  { "line", "line", "door", { 3, 1 }, { 4, 2 }, "#..+.......#\n  #...+......#" },
  { "rectangle", "rectangle", "water", { 5, 2 }, { 3, 1 }, "#..~~~.....#\n  #..~~~.....#" },
  { "room-of-floor", "room", "water", { 3, 0 }, { 6, 2 }, "#..#~~#....#\n  #..####....#" },
  { "room-of-wall", "room", "wall", { 3, 0 }, { 6, 2 }, "#..#..#....#\n  #..####....#" },
  { "fill", "fill", "passage", { 3, 1 }, { 3, 1 }, "#,,,,,,,,,,#\n  #,,,,,,,,,,#" },
  { "eraser", "eraser", "water", { 3, 0 }, { 5, 0 }, "###...######\n" },
};

static void
hold (Desk *desk, const char *tool, LwInkKind kind, const char *ink)
{
  lw_toolbox_set_ink (lw_workspace_get_toolbox (desk->workspace), kind, ink);
  lw_toolbox_set_tool (lw_workspace_get_toolbox (desk->workspace), tool);
}

static void
drag (Desk *desk, LwCell from, LwCell to)
{
  g_autoptr (LwStroke)
      stroke = lw_stroke_begin (desk->workspace, from, LW_NO_CELL, LW_STROKE_PLAIN);

  if (stroke == NULL)
    return;
  lw_stroke_move (stroke, to);
  lw_stroke_commit (stroke);
}

static void
click (Desk *desk, LwCell cell)
{
  drag (desk, cell, cell);
}

static const char *
selected (Desk *desk)
{
  return lw_selection_get_actor (lw_workspace_get_selection (desk->workspace));
}

static void
set_up (Desk *desk, gconstpointer data)
{
  desk_set_up (desk, NULL);
}

static void
test_paint (Desk *desk, gconstpointer data)
{
  const PaintCase *paint = data;
  g_autofree char *before = g_strdup (desk_text (desk, DESK_LEVEL));

  hold (desk, paint->tool, LW_INK_TERRAIN, paint->ink);
  drag (desk, paint->from, paint->to);
  g_assert_nonnull (strstr (desk_text (desk, DESK_LEVEL), paint->rows));
  lw_document_undo (desk->document);
  g_assert_cmpstr (desk_text (desk, DESK_LEVEL), ==, before);
}

static void
test_place_move_delete (Desk *desk, gconstpointer data)
{
  hold (desk, "brush", LW_INK_MONSTER, "Rat");
  click (desk, (LwCell){ 5, 1 });
  g_assert_true (lw_cell_equal (lw_tool_selected_start (desk->workspace), (LwCell){ 5, 1 }));

  hold (desk, "select", LW_INK_MONSTER, "Rat");
  drag (desk, (LwCell){ 5, 1 }, (LwCell){ 6, 2 });
  g_assert_true (lw_cell_equal (lw_tool_selected_start (desk->workspace), (LwCell){ 6, 2 }));
  g_assert_cmpuint (lw_document_get_model (desk->document)->level.actors.len, ==, 4);

  lw_tool_delete_selected (desk->workspace);
  g_assert_null (selected (desk));
  g_assert_cmpuint (lw_document_get_model (desk->document)->level.actors.len, ==, 3);
}

static void
test_erase_moved_actor (Desk *desk, gconstpointer data)
{
  lw_playback_seek (desk->playback, 2, LW_WHOLE_TURN);
  hold (desk, "eraser", LW_INK_TERRAIN, "wall");
  click (desk, lw_playback_get_frame (desk->playback)->actors[1].at);
  g_assert_null (strstr (desk_text (desk, DESK_LEVEL), "r1"));
}

static void
test_stale_level (Desk *desk, gconstpointer data)
{
  g_autofree char *before = g_strdup (desk_text (desk, DESK_LEVEL));

  desk_replace (desk, DESK_MONSTERS, "hp: 6", "hp: [");
  hold (desk, "brush", LW_INK_TERRAIN, "water");
  click (desk, (LwCell){ 5, 1 });
  drag (desk, (LwCell){ 10, 2 }, (LwCell){ 5, 2 });
  g_assert_cmpstr (selected (desk), ==, "r2");
  g_assert_cmpstr (desk_text (desk, DESK_LEVEL), ==, before);
}

static void
test_pick (Desk *desk, gconstpointer data)
{
  LwToolbox *toolbox = lw_workspace_get_toolbox (desk->workspace);

  lw_tool_pick (desk->workspace, (LwCell){ 9, 1 });
  g_assert_cmpstr (lw_toolbox_get_ink_name (toolbox), ==, "Rat");
  lw_tool_pick (desk->workspace, (LwCell){ 5, 1 });
  g_assert_cmpstr (lw_toolbox_get_ink_name (toolbox), ==, "room");
}

static void
test_pick_item (Desk *desk, gconstpointer data)
{
  LwToolbox *toolbox = lw_workspace_get_toolbox (desk->workspace);
  LwSelection *selection = lw_workspace_get_selection (desk->workspace);

  hold (desk, "brush", LW_INK_ITEM, "potion");
  click (desk, (LwCell){ 5, 1 });
  g_assert_null (selected (desk));
  hold (desk, "select", LW_INK_TERRAIN, "wall");
  click (desk, (LwCell){ 9, 1 });
  g_assert_false (lw_cell_is_set (lw_selection_get_item (selection)));

  lw_tool_pick (desk->workspace, (LwCell){ 5, 1 });
  g_assert_cmpint (lw_toolbox_get_ink_kind (toolbox), ==, LW_INK_ITEM);
  g_assert_cmpstr (lw_toolbox_get_ink_name (toolbox), ==, "potion");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (paint_cases); i++)
    {
      g_autofree char *path = g_strconcat ("/tools/paint/", paint_cases[i].name, NULL);

      g_test_add (path, Desk, &paint_cases[i], set_up, test_paint, desk_tear_down);
    }
  g_test_add ("/tools/place-move-delete", Desk, NULL, set_up, test_place_move_delete,
              desk_tear_down);
  g_test_add ("/tools/erase-moved-actor", Desk, NULL, set_up, test_erase_moved_actor,
              desk_tear_down);
  g_test_add ("/tools/stale-level", Desk, NULL, set_up, test_stale_level, desk_tear_down);
  g_test_add ("/tools/pick", Desk, NULL, set_up, test_pick, desk_tear_down);
  g_test_add ("/tools/pick-item", Desk, NULL, set_up, test_pick_item, desk_tear_down);
  return g_test_run ();
}
