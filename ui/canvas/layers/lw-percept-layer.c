/* What the actors knew: the cells that they could perceive, their foes, ranges and memories. */
#include "core/study/lw-overlay.h"
#include "ui/canvas/layers/lw-layer.h"

/* The faint views of more actors than this would add cost and say nothing new. */
#define MAX_FAINT_VIEWS 24

typedef enum
{
  UNSEEN,
  SEEN_BY_OTHERS,
  SEEN_IN_FOCUS
} Sight;

typedef struct
{
  guint64 moment;
  guint8 *sight;      /* a Sight for each cell, row by row */
  LwCell first, last; /* the corners of all that is seen */
  GArray *marks;      /* of the actor in focus, or NULL */
} Cache;

static gpointer
create_cache (void)
{
  return g_new0 (Cache, 1);
}

static void
free_cache (gpointer data)
{
  Cache *cache = data;

  g_clear_pointer (&cache->marks, g_array_unref);
  g_free (cache->sight);
  g_free (cache);
}

static void
add_cells (Cache *cache, const LwFrame *frame, const LwCell *cells, guint n_cells, Sight sight)
{
  for (guint i = 0; i < n_cells; i++)
    {
      int index = cells[i].y * frame->header->width + cells[i].x;

      /* The walls around a view would only blur its shape. */
      if (frame->header->terrains.items[frame->cells[index]].blocks & LW_BLOCKS_SIGHT)
        continue;
      cache->sight[index] = sight;
      cache->first = (LwCell){ MIN (cache->first.x, cells[i].x), MIN (cache->first.y, cells[i].y) };
      cache->last = (LwCell){ MAX (cache->last.x, cells[i].x), MAX (cache->last.y, cells[i].y) };
    }
}

static const LwRecord *
get_decision (const LwScene *scene, int actor)
{
  const LwRecord *record = lw_scene_get_record (scene, actor);

  return record != NULL && record->kind == LW_RECORD_DECISION ? record : NULL;
}

static void
add_decision (Cache *cache, const LwFrame *frame, const LwRecord *decision, Sight sight)
{
  g_autoptr (GArray) cells = lw_overlay_perceived_cells (frame, decision);

  add_cells (cache, frame, (const LwCell *) cells->data, cells->len, sight);
}

/* For an actor who has made no decision yet, as at turn 0. FALSE if it has no view of its own. */
static gboolean
add_own_view (Cache *cache, const LwScene *scene, int actor)
{
  const LwModel *model = lw_playback_get_shown_model (lw_workspace_get_playback (scene->workspace));
  g_autoptr (GArray) cells = NULL;

  if (actor <= LW_PLAYER || model == NULL || model->settings.awareness == LW_AWARENESS_PLAYER_VIEW
      || scene->frame->actors[actor].hp <= 0 || !lw_cell_is_set (scene->frame->actors[actor].at))
    return FALSE;
  cells = lw_overlay_own_view (scene->frame, model, actor);
  add_cells (cache, scene->frame, lw_cells_of (cells).items, cells->len, SEEN_IN_FOCUS);
  return TRUE;
}

static void
survey (Cache *cache, const LwScene *scene)
{
  const LwFrame *frame = scene->frame;
  const LwTraceHeader *header = frame->header;
  int focus = scene->selected != LW_NOBODY ? scene->selected : scene->acting;
  const LwRecord *decision = get_decision (scene, focus);
  const LwCells *view = frame->n_played == 0 && frame->previous != NULL ? &frame->previous->view
                                                                        : &frame->turn->view;
  int n_views = 0;

  g_clear_pointer (&cache->marks, g_array_unref);
  g_free (cache->sight);
  *cache = (Cache){ scene->moment,
                    g_malloc0_n (header->width, header->height),
                    { header->width, header->height },
                    LW_NO_CELL };

  for (int i = 0; i < (int) header->cast.len && n_views < MAX_FAINT_VIEWS; i++)
    if (i != focus && get_decision (scene, i) != NULL)
      {
        add_decision (cache, frame, get_decision (scene, i), SEEN_BY_OTHERS);
        n_views++;
      }
  if (decision != NULL)
    {
      add_decision (cache, frame, decision, SEEN_IN_FOCUS);
      cache->marks = lw_overlay_percept_marks (frame, decision);
    }
  else if (!add_own_view (cache, scene, focus))
    add_cells (cache, frame, view->items, view->len,
               focus == LW_NOBODY || focus == LW_PLAYER || frame->turn->number == 0
                   ? SEEN_IN_FOCUS
                   : SEEN_BY_OTHERS);
}

static Sight
sight_at (const Cache *cache, const LwTraceHeader *header, int x, int y)
{
  return lw_cell_within ((LwCell){ x, y }, header->width, header->height)
             ? cache->sight[y * header->width + x]
             : UNSEEN;
}

/* A hairline along each side of @cell that borders on what the actor in focus cannot see. */
static void
draw_rim (LwScene *scene, const Cache *cache, LwCell cell)
{
  graphene_rect_t box = lw_viewport_cell_box (scene->viewport, cell);
  float side = box.size.width;

  for (LwDirection d = LW_NORTH; d < LW_N_DIRECTIONS; d += 2)
    {
      LwCell step = lw_direction_steps[d];
      graphene_rect_t line = GRAPHENE_RECT_INIT (box.origin.x - 1 + (step.x > 0 ? side : 0),
                                                 box.origin.y - 1 + (step.y > 0 ? side : 0),
                                                 step.x != 0 ? 1 : side, step.y != 0 ? 1 : side);

      if (sight_at (cache, scene->frame->header, cell.x + step.x, cell.y + step.y) != SEEN_IN_FOCUS)
        lw_snapshot_box (scene->snapshot, &line, LW_COLOR_PERCEPT, 0.6);
    }
}

static void
draw_row (LwScene *scene, const Cache *cache, int y)
{
  const guint8 *row = cache->sight + (gsize) y * scene->frame->header->width;
  int start = MAX (cache->first.x, scene->first.x), last = MIN (cache->last.x, scene->last.x);

  for (int x = start; x <= last; x++)
    {
      if (row[x] == SEEN_IN_FOCUS && scene->viewport->cell >= LW_MIN_GLYPH_CELL)
        draw_rim (scene, cache, (LwCell){ x, y });
      if (x < last && row[x + 1] == row[x])
        continue;
      if (row[x] != UNSEEN)
        {
          graphene_rect_t run = lw_viewport_cell_box (scene->viewport, (LwCell){ start, y });

          run.size.width *= (float) (x - start + 1);
          lw_snapshot_box (scene->snapshot, &run, LW_COLOR_PERCEPT,
                           row[x] == SEEN_IN_FOCUS ? 0.1 : 0.04);
        }
      start = x + 1;
    }
}

static void
draw_range_side (LwScene *scene, LwCell from, LwCell to)
{
  static const double dashes[] = { 4, 6 };
  cairo_t *cr = lw_scene_get_cairo (scene, from, to);
  graphene_point_t start = lw_viewport_cell_box (scene->viewport, from).origin;
  graphene_point_t end = lw_viewport_cell_box (scene->viewport, to).origin;

  cairo_move_to (cr, start.x - 0.5, start.y - 0.5);
  cairo_line_to (cr, end.x - 0.5, end.y - 0.5);
  lw_color_set_source (cr, LW_COLOR_PERCEPT, 0.65);
  lw_draw_line (cr, 1, dashes);
}

/* Only the sides that cross the map, one by one, so that the inside of a wide range costs nothing.
 */
static void
draw_range (LwScene *scene, const LwMark *mark)
{
  const LwTraceHeader *header = scene->frame->header;
  int left = MAX (mark->at.x - mark->radius, 0),
      right = MIN (mark->at.x + mark->radius + 1, header->width);
  int top = MAX (mark->at.y - mark->radius, 0),
      bottom = MIN (mark->at.y + mark->radius + 1, header->height);
  const struct
  {
    gboolean crosses;
    LwCell from, to, label;
  } sides[] = {
    { top > 0, { left, top }, { right, top }, { mark->at.x, top } },
    { right < header->width, { right, top }, { right, bottom }, { right - 1, top } },
    { left > 0, { left, top }, { left, bottom }, { left, top } },
    { bottom < header->height, { left, bottom }, { right, bottom }, { mark->at.x, bottom } },
  };
  gboolean needs_label = scene->viewport->cell >= LW_MIN_LABEL_CELL;

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      if (!sides[i].crosses)
        continue;
      draw_range_side (scene, sides[i].from, sides[i].to);
      needs_label = needs_label
                    && !lw_scene_label (scene, sides[i].label, mark->label, LW_COLOR_PERCEPT,
                                        LW_LABEL_QUIET);
    }
}

static void
draw_mark (LwScene *scene, const LwMark *mark)
{
  static const double dashes[] = { 3, 6 };
  cairo_t *cr = lw_scene_get_cairo (scene, mark->at, mark->at);
  double side = scene->viewport->cell;

  lw_scene_path_cells (scene, mark->at, mark->at,
                       mark->type == LW_MARK_FOE ? -side / 8 - 3 : side / 8, G_MAXINT);
  lw_color_set_source (cr, LW_COLOR_PERCEPT, 0.9);
  lw_draw_line (cr, 2, mark->type == LW_MARK_FOE ? NULL : dashes);
  if (mark->type == LW_MARK_REMEMBERED && side >= LW_MIN_LABEL_CELL)
    lw_scene_label (scene, mark->at, mark->label, LW_COLOR_PERCEPT, LW_LABEL_QUIET);
}

/* A tick in the corner, clear of the container's own glyph. */
static void
draw_searched (LwScene *scene, LwCell at)
{
  cairo_t *cr = lw_scene_get_cairo (scene, at, at);
  graphene_point_t corner = lw_viewport_cell_box (scene->viewport, at).origin;
  double side = scene->viewport->cell;

  lw_path_circle (cr, corner.x + side * 0.78, corner.y + side * 0.22, side * 0.24);
  lw_color_set_source (cr, LW_COLOR_PERCEPT, 1);
  cairo_fill (cr);
  cairo_move_to (cr, corner.x + side * 0.66, corner.y + side * 0.23);
  cairo_rel_line_to (cr, side * 0.09, side * 0.09);
  cairo_rel_line_to (cr, side * 0.15, -side * 0.19);
  lw_color_set_source (cr, LW_COLOR_BACKDROP, 1);
  lw_draw_line (cr, MAX (side / 16, 1), NULL);
}

static void
draw (LwScene *scene, gpointer data)
{
  Cache *cache = data;

  if (cache->sight == NULL || cache->moment != scene->moment)
    survey (cache, scene);
  for (int y = MAX (cache->first.y, scene->first.y); y <= MIN (cache->last.y, scene->last.y); y++)
    draw_row (scene, cache, y);
  for (guint i = 0; cache->marks != NULL && i < cache->marks->len; i++)
    {
      const LwMark *mark = &g_array_index (cache->marks, LwMark, i);

      if (mark->type == LW_MARK_RANGE)
        draw_range (scene, mark);
      else if (mark->type == LW_MARK_SEARCHED)
        draw_searched (scene, mark->at);
      else if (lw_scene_shows (scene, mark->at, 1))
        draw_mark (scene, mark);
    }
}

const LwLayer lw_percept_layer = { draw, "show-percept", create_cache, free_cache };
