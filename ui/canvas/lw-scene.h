/* All that the layers need to draw one picture. It lives for one snapshot. */
#pragma once

#include "ui/canvas/lw-placer.h"
#include "ui/canvas/lw-viewport.h"
#include "ui/canvas/tools/lw-tool.h"
#include "ui/widgets/lw-draw.h"

/* In smaller cells a glyph cannot be read, and only the actors in focus are labelled. */
#define LW_MIN_GLYPH_CELL 10
#define LW_MIN_LABEL_CELL 16

/* How long a playtest's move slides, and how long its hits and missiles show. */
#define LW_SLIDE_MSEC 120
#define LW_FEEDBACK_MSEC 260

/* The share of a slide that is still to come, from 1 to 0. */
static inline double
lw_slide_left (double since_move)
{
  double left = MAX (1 - since_move / LW_SLIDE_MSEC, 0);

  return left * left;
}

typedef struct
{
  GtkWidget *widget;
  GtkSnapshot *snapshot;
  const LwViewport *viewport;
  LwWorkspace *workspace;
  LwSelection *selection;
  const LwStroke *stroke;  /* NULL unless a tool is at work */
  const LwStroke *preview; /* what a click would begin, or NULL */
  gboolean has_cursor;     /* the hovered cell is the keyboard's */
  const LwFrame *frame;
  const LwFog *fog;      /* NULL unless the map is shown as the player knows it */
  double since_move;     /* in milliseconds; infinite unless a playtest's move is being animated */
  guint64 moment;        /* changes whenever the frame or the selected actor does */
  LwCell selected_start; /* where the level places the selected actor, or LW_NO_CELL */
  LwCell first, last;    /* the corners of what is in view */
  int selected;          /* or LW_NOBODY */
  int acting;            /* whose deed was played last, inside a turn; else LW_NOBODY */
  int *records;          /* private */
  LwPlacer *placer;
  cairo_t *cr;               /* private */
  graphene_rect_t cr_bounds; /* private */
  double pixels_used;        /* private */
} LwScene;

typedef enum
{
  LW_LABEL_SOLID,
  LW_LABEL_QUIET,
  LW_LABEL_NUMBER
} LwLabelStyle;

/* Fills the members from `first` on; the caller has set those before it. */
void lw_scene_begin (LwScene *self, int current_record);
void lw_scene_end (LwScene *self);

/* A context for drawing on the rectangle with these opposite corner cells, and a little around it.
 * It lasts until one is asked for other cells, or a label is written; nothing may be added to the
 * snapshot by hand afterwards. Its lines have round ends. */
cairo_t *lw_scene_get_cairo (LwScene *self, LwCell a, LwCell b);

/* The same, for a rectangle that holds @cell and all of @cells. */
cairo_t *lw_scene_get_cairo_for (LwScene *self, LwCell cell, const LwCell *cells, guint n_cells);

/* Ends the last context, so that the snapshot can be added to by hand again. */
void lw_scene_release_cairo (LwScene *self);

/* Fills each of @cells, of which there is at least one. */
void lw_scene_tint_cells (LwScene *self, LwCells cells, LwColor color, double alpha);

/* The record that says what @actor has done this turn, or NULL. */
const LwRecord *lw_scene_get_record (const LwScene *self, int actor);

/* The same, but NULL for a gate. */
const LwRecord *lw_scene_get_deed (const LwScene *self, int actor);

gboolean lw_scene_in_focus (const LwScene *self, int actor);

/* Whether @actor gives way to another that is in focus. */
gboolean lw_scene_is_faint (const LwScene *self, int actor);

/* Whether any cell within @reach of @cell is in view. */
gboolean lw_scene_shows (const LwScene *self, LwCell cell, int reach);

/* Whether the player sees @cell now, or has ever seen it. Both hold when there is no fog. */
gboolean lw_scene_is_seen (const LwScene *self, LwCell cell);
gboolean lw_scene_is_known (const LwScene *self, LwCell cell);

/* Whether @actor is in view, and not hidden by the fog. */
gboolean lw_scene_shows_actor (const LwScene *self, int actor);

/* Adds the rectangle with these opposite corner cells to the path of the last context. */
void lw_scene_path_cells (LwScene *self, LwCell a, LwCell b, double inset, double radius);

/* Writes @text beside @cell. FALSE if there is no room. */
gboolean lw_scene_label (LwScene *self, LwCell cell, const char *text, LwColor color,
                         LwLabelStyle style);
