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
add_cells (Cache *cache, const LwTraceHeader *header, const LwCell *cells, guint n_cells,
           Sight sight)
{
  for (guint i = 0; i < n_cells; i++)
    {
      cache->sight[cells[i].y * header->width + cells[i].x] = sight;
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

  add_cells (cache, frame->header, (const LwCell *) cells->data, cells->len, sight);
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
  else
    add_cells (cache, header, view->items, view->len,
               focus == LW_NOBODY || focus == LW_PLAYER ? SEEN_IN_FOCUS : SEEN_BY_OTHERS);
}

static Sight
sight_at (const Cache *cache, const LwTraceHeader *header, int x, int y)
{
  return lw_cell_within ((LwCell){ x, y }, header->width, header->height)
             ? cache->sight[y * header->width + x]
             : UNSEEN;
}

/* Adds a hairline along each side of @cell that borders on what the actor in focus cannot see. */
static void
path_rim (LwScene *scene, const Cache *cache, LwCell cell)
{
  for (LwDirection d = LW_NORTH; d < LW_N_DIRECTIONS; d += 2)
    {
      LwCell step = lw_direction_steps[d];
      graphene_rect_t box;

      if (sight_at (cache, scene->frame->header, cell.x + step.x, cell.y + step.y) == SEEN_IN_FOCUS)
        continue;
      box = lw_viewport_cell_box (scene->viewport, cell);
      cairo_rectangle (lw_scene_get_cairo (scene),
                       box.origin.x - 1 + (step.x > 0 ? box.size.width : 0),
                       box.origin.y - 1 + (step.y > 0 ? box.size.height : 0),
                       step.x != 0 ? 1 : box.size.width + 1, step.y != 0 ? 1 : box.size.height + 1);
    }
}

/* Calls for one rectangle for each run of cells in a row, or for their rims. */
static void
fill_sight (LwScene *scene, const Cache *cache, Sight sight, gboolean rim, double alpha)
{
  cairo_t *cr = lw_scene_get_cairo (scene);
  int last_x = MIN (cache->last.x, scene->last.x);

  for (int y = MAX (cache->first.y, scene->first.y); y <= MIN (cache->last.y, scene->last.y); y++)
    {
      const guint8 *row = cache->sight + (gsize) y * scene->frame->header->width;

      for (int x = MAX (cache->first.x, scene->first.x); x <= last_x; x++)
        {
          graphene_rect_t box;
          int start = x;

          if (row[x] != sight)
            continue;
          if (rim)
            {
              path_rim (scene, cache, (LwCell){ x, y });
              continue;
            }
          while (x < last_x && row[x + 1] == sight)
            x++;
          box = lw_viewport_cell_box (scene->viewport, (LwCell){ start, y });
          cairo_rectangle (cr, box.origin.x, box.origin.y, (x - start + 1.0) * box.size.width,
                           box.size.height);
        }
    }
  lw_color_set_source (cr, LW_COLOR_PERCEPT, alpha);
  cairo_fill (cr);
}

static void
draw_mark (LwScene *scene, const LwMark *mark)
{
  static const double dashes[] = { 3, 6 };
  cairo_t *cr = lw_scene_get_cairo (scene);
  double side = scene->viewport->cell;
  graphene_point_t center = lw_viewport_cell_center (scene->viewport, mark->at);
  LwCell reach = { mark->radius, mark->radius };

  if (mark->type == LW_MARK_FOE)
    lw_path_circle (cr, center.x, center.y, side * 0.68 + 1);
  else if (mark->type == LW_MARK_RANGE)
    lw_scene_path_cells (scene, lw_cell_subtract (mark->at, reach), lw_cell_add (mark->at, reach),
                         0.5, side / 4);
  else
    lw_scene_path_cells (scene, mark->at, mark->at, side / 8, side / 2);
  cairo_set_dash (cr, dashes, mark->type == LW_MARK_FOE ? 0 : G_N_ELEMENTS (dashes), 0);
  cairo_set_line_width (cr, mark->type == LW_MARK_RANGE ? 1 : 2);
  lw_color_set_source (cr, LW_COLOR_PERCEPT, mark->type == LW_MARK_RANGE ? 0.55 : 0.9);
  cairo_stroke (cr);
  cairo_set_dash (cr, NULL, 0, 0);

  if (mark->type == LW_MARK_REMEMBERED && side >= LW_MIN_LABEL_CELL)
    lw_scene_label (scene, mark->at, mark->label, LW_COLOR_PERCEPT, LW_LABEL_QUIET);
}

static void
draw (LwScene *scene, gpointer data)
{
  Cache *cache = data;

  if (cache->sight == NULL || cache->moment != scene->moment)
    survey (cache, scene);
  fill_sight (scene, cache, SEEN_BY_OTHERS, FALSE, 0.04);
  fill_sight (scene, cache, SEEN_IN_FOCUS, FALSE, 0.1);
  if (scene->viewport->cell >= LW_MIN_GLYPH_CELL)
    fill_sight (scene, cache, SEEN_IN_FOCUS, TRUE, 0.45);
  for (guint i = 0; cache->marks != NULL && i < cache->marks->len; i++)
    draw_mark (scene, &g_array_index (cache->marks, LwMark, i));
}

const LwLayer lw_percept_layer = { draw, "show-percept", create_cache, free_cache };
