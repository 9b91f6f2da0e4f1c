#include "core/study/lw-overlay.h"

#include "core/grid/lw-sight.h"

static LwValue
read_field (const LwFrame *frame, const LwRecord *decision, LwFieldId id)
{
  int field = lw_trace_header_find_field (frame->header, id);

  return field < 0 || decision->kind != LW_RECORD_DECISION ? LW_ABSENT
                                                           : decision->thought.percept.items[field];
}

/* A trace keeps no monster's view, which would dwarf the rest; it follows from map and radius. */
static void
list_own_view (const LwFrame *frame, LwCell eye, int radius, GArray *cells)
{
  const LwTraceHeader *header = frame->header;
  LwCell low = { MAX (eye.x - radius, 0), MAX (eye.y - radius, 0) };
  g_autoptr (LwGrid)
      grid = lw_grid_new (MIN (eye.x + radius + 1, header->width) - low.x,
                          MIN (eye.y + radius + 1, header->height) - low.y, LW_DIAGONALS_FREE);
  g_autoptr (LwView) view = lw_view_new (grid);

  for (LwCell cell = { 0, 0 }; cell.y < grid->height; cell.y++)
    for (cell.x = 0; cell.x < grid->width; cell.x++)
      {
        int index = (low.y + cell.y) * header->width + low.x + cell.x;

        grid->flags[lw_grid_index (grid, cell)] = header->terrains.items[frame->cells[index]].blocks
                                                  | (header->dark[index] ? LW_GRID_DARK : 0);
      }

  lw_view_cast_shadows (view, lw_cell_subtract (eye, low), radius);
  lw_view_list (view, cells);
  for (guint i = 0; i < cells->len; i++)
    g_array_index (cells, LwCell, i) = lw_cell_add (g_array_index (cells, LwCell, i), low);
}

GArray *
lw_overlay_perceived_cells (const LwFrame *frame, const LwRecord *decision)
{
  GArray *cells = lw_cell_array_new ();
  LwValue sight = read_field (frame, decision, LW_FIELD_SIGHT);

  if (sight >= 0 && sight <= LW_MAX_MAP_SIDE)
    list_own_view (frame, decision->at, (int) sight, cells);
  else if (frame->header->awareness == LW_AWARENESS_PLAYER_VIEW || decision->actor == LW_PLAYER)
    g_array_append_vals (cells, frame->turn->view.items, frame->turn->view.len);
  return cells;
}

GArray *
lw_overlay_own_view (const LwFrame *frame, const LwModel *model, int actor)
{
  const LwMonster *body = lw_model_body (model, &model->level.actors.items[actor]);
  GArray *cells = lw_cell_array_new ();

  list_own_view (frame, frame->actors[actor].at,
                 lw_model_sight (model, body, frame->actors[actor].statuses), cells);
  return cells;
}

static void
add_mark (GArray *marks, LwMark mark)
{
  if (lw_cell_is_set (mark.at))
    g_array_append_val (marks, mark);
}

/* A foe in sight makes the last sighting old news, and under the player's view nobody goes by it.
 */
static gboolean
is_worth_marking (const LwFrame *frame, const LwRecord *decision, LwFieldId place)
{
  if (place != LW_FIELD_LAST_SEEN && place != LW_FIELD_HOME)
    return TRUE;
  if (frame->header->awareness == LW_AWARENESS_PLAYER_VIEW)
    return FALSE;
  if (place == LW_FIELD_HOME)
    return read_field (frame, decision, LW_FIELD_HOME_DISTANCE) != 0;
  return read_field (frame, decision, LW_FIELD_FOE_COUNT) <= 0;
}

GArray *
lw_overlay_percept_marks (const LwFrame *frame, const LwRecord *decision)
{
  static const LwFieldId ranges[] = { LW_FIELD_NOTICE_RANGE, LW_FIELD_SHOT_RANGE,
                                      LW_FIELD_SPELL_RANGE };
  static const LwFieldId places[] = { LW_FIELD_AGGRAVATED, LW_FIELD_LAST_SEEN, LW_FIELD_HOME,
                                      LW_FIELD_PATROL_TARGET };
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (LwMark));
  const LwTraceHeader *header = frame->header;
  const LwThought *thought = &decision->thought;

  for (int field = 0; field < (int) thought->percept.len; field++)
    {
      const LwFieldInfo *info = &header->fields.items[field];

      /* Any place that a game's own percept names is worth showing. */
      if (info->type == LW_FIELD_TYPE_CELL && !info->is_list && lw_field_find (info->name) < 0)
        add_mark (marks,
                  (LwMark){ LW_MARK_REMEMBERED, lw_value_to_cell (thought->percept.items[field]), 0,
                            info->name });
      for (LwValue i = 0; info->is_list && i < thought->percept.items[field]; i++)
        {
          LwValue item = lw_thought_items (thought, header->fields.items, field)[i];

          if (info->type == LW_FIELD_TYPE_ACTOR)
            add_mark (marks, (LwMark){ LW_MARK_FOE, frame->actors[item].at, 0, info->name });
          else if (info->type == LW_FIELD_TYPE_CELL)
            add_mark (marks, (LwMark){ LW_MARK_SEARCHED, lw_value_to_cell (item), 0, info->name });
        }
    }

  for (gsize i = 0; i < G_N_ELEMENTS (ranges); i++)
    {
      LwValue radius = read_field (frame, decision, ranges[i]);

      if (radius >= 0 && radius <= LW_MAX_MAP_SIDE)
        add_mark (marks,
                  (LwMark){ LW_MARK_RANGE, decision->at, (int) radius, lw_fields[ranges[i]].name });
    }

  for (gsize i = 0; i < G_N_ELEMENTS (places); i++)
    if (is_worth_marking (frame, decision, places[i]))
      add_mark (marks, (LwMark){ LW_MARK_REMEMBERED,
                                 lw_value_to_cell (read_field (frame, decision, places[i])), 0,
                                 lw_fields[places[i]].name });
  return marks;
}
