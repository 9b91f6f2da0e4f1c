/* What the actors chose: targets and footprints under them, and the names of rules over them. */
#include "core/study/lw-words.h"
#include "ui/canvas/layers/lw-layer.h"

#include <glib/gi18n.h>

/* In a crowd, only so many of the actors nearest to the focus are labelled. */
#define MAX_LABELS 16

typedef struct
{
  int actor;
  int distance;
} Candidate;

static void
draw_target (LwScene *scene, const LwRecord *record)
{

  double side = scene->viewport->cell, width = CLAMP (side * 0.075, 1.5, 4);
  double alpha = lw_scene_is_faint (scene, record->actor) ? 0.42 : 1;
  const double dots[] = { width * 0.6, width * 2.2 };
  LwColor color = lw_deed_color (scene->frame->header, record);
  graphene_point_t from = lw_viewport_cell_center (scene->viewport, record->at);
  graphene_point_t to = lw_viewport_cell_center (scene->viewport, record->deed.action.at);

  cairo_t *cr;

  if (record->deed.area.len > 0)
    lw_scene_tint_cells (scene, record->deed.area, color, 0.3 * alpha);
  cr = lw_scene_get_cairo (scene, record->at, record->deed.action.at);
  lw_color_set_source (cr, color, alpha);
  cairo_move_to (cr, from.x, from.y);
  cairo_line_to (cr, to.x, to.y);
  lw_draw_line (cr, width, record->deed.action.type == LW_ACTION_STRIKE ? NULL : dots);
  cairo_set_line_width (cr, width * 0.75);
  lw_path_circle (cr, to.x, to.y, side * 0.55);
  cairo_stroke (cr);
}

static void
draw_targets (LwScene *scene, gpointer cache)
{
  for (int i = 0; i < (int) scene->frame->header->cast.len; i++)
    {
      const LwRecord *record = lw_scene_get_deed (scene, i);
      const LwAction *action = record != NULL ? &record->deed.action : NULL;

      if (action != NULL && (lw_action_has_target (action->type) || action->type == LW_ACTION_CAST)
          && (lw_scene_shows (scene, record->at, 1) || lw_scene_shows (scene, action->at, 1)))
        draw_target (scene, record);
    }
}

static const LwRuleInfo *
get_fired (const LwScene *scene, int actor)
{
  const LwRecord *record = lw_scene_get_record (scene, actor);

  return record != NULL && record->kind == LW_RECORD_DECISION
             ? lw_trace_header_fired (scene->frame->header, &record->thought)
             : NULL;
}

static void
draw_label (LwScene *scene, int actor)
{
  const LwRecord *record = lw_scene_get_record (scene, actor);
  const LwRuleInfo *rule = get_fired (scene, actor);
  const LwTurn *turn = scene->frame->turn;
  LwCell at = scene->frame->actors[actor].at;

  if (rule != NULL)
    lw_scene_label (scene, at, rule->name, lw_rule_color (rule),
                    lw_scene_is_faint (scene, actor) ? LW_LABEL_QUIET : LW_LABEL_SOLID);
  else if (record->kind == LW_RECORD_DECISION)
    lw_scene_label (scene, at, _ ("no rule fired"), LW_COLOR_NEUTRAL, LW_LABEL_QUIET);
  else if (record->kind == LW_RECORD_GATE)
    {
      g_autofree char *words = lw_words_record (scene->frame->header, turn,
                                                (guint) (record - turn->records.items));

      lw_scene_label (scene, at, words, LW_COLOR_NEUTRAL, LW_LABEL_QUIET);
    }
}

static int
compare_candidates (gconstpointer a, gconstpointer b)
{
  return ((const Candidate *) a)->distance - ((const Candidate *) b)->distance;
}

static void
draw_labels (LwScene *scene, gpointer cache)
{
  const LwActorState *actors = scene->frame->actors;
  LwCell center = actors[scene->selected != LW_NOBODY ? scene->selected : LW_PLAYER].at;
  const GArray *evidence = lw_selection_get_evidence (scene->selection);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));

  /* They would cover the steps and lines that it draws. */
  if (evidence != NULL && evidence->len > 0)
    return;

  for (int i = 0; i < (int) scene->frame->header->cast.len; i++)
    {
      gboolean focus = lw_scene_in_focus (scene, i);
      Candidate candidate = { i, focus ? -1 : lw_cell_distance_squared (actors[i].at, center) };

      if (lw_scene_get_record (scene, i) != NULL && lw_scene_shows (scene, actors[i].at, 0)
          && (focus
              || (scene->viewport->cell >= LW_MIN_LABEL_CELL && get_fired (scene, i) != NULL)))
        g_array_append_val (candidates, candidate);
    }
  g_array_sort (candidates, compare_candidates);
  for (guint i = 0; i < MIN (candidates->len, MAX_LABELS); i++)
    draw_label (scene, g_array_index (candidates, Candidate, i).actor);
}

const LwLayer lw_target_layer = { draw_targets, "show-rule" };
const LwLayer lw_rule_layer = { draw_labels, "show-rule" };
