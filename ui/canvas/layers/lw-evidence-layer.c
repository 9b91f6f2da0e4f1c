/* What bears out the sentence that is pointed at in the inspector. */
#include "core/study/lw-evidence.h"
#include "ui/canvas/layers/lw-layer.h"

static LwColor
color_of (const LwClue *clue)
{
  if (clue->type == LW_CLUE_CULPRIT || clue->type == LW_CLUE_EDGE || clue->type == LW_CLUE_AREA)
    return LW_COLOR_HARM;
  if (clue->type == LW_CLUE_STEP)
    return LW_COLOR_HEALTH;
  return clue->type == LW_CLUE_RANGE ? LW_COLOR_CHANGE : LW_COLOR_BRIGHT;
}

static LwCell
corner_of (const LwScene *scene, const LwClue *clue, int side)
{
  const LwTraceHeader *header = scene->frame->header;

  return (LwCell){ CLAMP (clue->at.x + side * clue->radius, 0, header->width - 1),
                   CLAMP (clue->at.y + side * clue->radius, 0, header->height - 1) };
}

static void
draw_box (LwScene *scene, cairo_t *cr, const LwClue *clue)
{
  lw_scene_path_cells (scene, corner_of (scene, clue, -1), corner_of (scene, clue, 1), 0,
                       clue->type == LW_CLUE_AREA ? 0 : scene->viewport->cell / 8);
  lw_color_set_source (cr, color_of (clue), clue->type == LW_CLUE_RANGE ? 0.12 : 0.28);
  cairo_fill_preserve (cr);
  lw_color_set_source (cr, color_of (clue), clue->type == LW_CLUE_AREA ? 0 : 1);
  lw_draw_line (cr, 2.5, NULL);
}

static void
draw_stroke (LwScene *scene, cairo_t *cr, const LwClue *clue)
{
  static const double dashes[] = { 5, 6 };
  graphene_point_t from = lw_viewport_cell_center (scene->viewport, clue->from);
  graphene_point_t to = lw_viewport_cell_center (scene->viewport, clue->at);
  double dx = (to.x - from.x) / 2, dy = (to.y - from.y) / 2;

  lw_color_set_source (cr, color_of (clue), 1);
  if (clue->type == LW_CLUE_EDGE)
    {
      cairo_move_to (cr, from.x + dx - dy, from.y + dy - dx);
      cairo_line_to (cr, from.x + dx + dy, from.y + dy + dx);
      lw_draw_line (cr, 5, NULL);
      return;
    }

  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  lw_draw_line (cr, 2.5, clue->type == LW_CLUE_STEP ? NULL : dashes);
  if (clue->type != LW_CLUE_LINE)
    {
      lw_path_arrowhead (cr, from, to, scene->viewport->cell * 0.3);
      cairo_fill (cr);
    }
}

static void
draw (LwScene *scene, gpointer cache)
{
  const GArray *clues = lw_selection_get_evidence (scene->selection);
  cairo_t *cr;

  if (clues == NULL || clues->len == 0 || scene->fog != NULL)
    return;

  cr = lw_scene_get_cairo (scene, scene->first, scene->last);
  for (guint i = 0; i < clues->len; i++)
    {
      const LwClue *clue = &g_array_index (clues, LwClue, i);

      if (clue->type >= LW_CLUE_LINE && clue->type <= LW_CLUE_EDGE)
        draw_stroke (scene, cr, clue);
      else
        draw_box (scene, cr, clue);
    }
  for (guint i = 0; i < clues->len; i++)
    {
      const LwClue *clue = &g_array_index (clues, LwClue, i);
      LwCell anchor = { clue->at.x, corner_of (scene, clue, -1).y };

      if (clue->label != NULL && lw_scene_shows (scene, anchor, 0))
        lw_scene_label (scene, anchor, clue->label, color_of (clue), LW_LABEL_SOLID);
    }
}

const LwLayer lw_evidence_layer = { draw };
