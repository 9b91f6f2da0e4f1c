/* A piece of a map with all that is on it. It knows terrain, monsters and items by name, so it can
 * go to another level or project. Its cells count from its own top left corner. */
#pragma once

#include "core/edit/lw-level-edit.h"
#include "core/format/lw-yaml.h"
#include "core/grid/lw-area.h"

typedef enum
{
  LW_FIGURE_PLAYER,
  LW_FIGURE_MONSTER,
  LW_FIGURE_ITEM,
} LwFigureKind;

/* Someone or something on a stamp. Each text may be NULL. */
typedef struct
{
  LwFigureKind kind;
  LwCell at;
  const char *name, *id, *mind;
  const char *other_keys; /* as flow YAML, each after a comma */
  LwCells aggravated;     /* one cell or none; it may lie off the stamp, as waypoints may */
  LwCells waypoints;
  LwHand hand;
} LwFigure;

typedef struct
{
  LwArena *arena;
  int width, height;
  GPtrArray *names; /* of terrain; the first is NULL, for a hole that leaves the map as it is */
  guint16 *cells;   /* indexes of those, row by row */
  guint8 *dark;
  GArray *figures; /* of LwFigure */
} LwStamp;

/* All holes. */
LwStamp *lw_stamp_new (int width, int height);
void lw_stamp_free (LwStamp *stamp);

/* The index of the terrain called @name, which is added if need be. */
guint16 lw_stamp_add_terrain (LwStamp *stamp, const char *name);

/* Adds what an entry of a level's `player`, `actors` or `items` says, counted from @origin. */
void lw_stamp_add_figure (LwStamp *stamp, LwFigureKind kind, const LwNode *node, LwCell origin);

/* A copy of @area of the level. Void becomes holes. */
LwStamp *lw_stamp_capture (LwProject *project, const LwModel *model, const LwArea *area);
void lw_stamp_turn (LwStamp *stamp, LwTurning turning);

/* For each of the stamp's names, the terrain of @model: -1 for a hole, and the default floor for
 * one that is not defined. */
int *lw_stamp_find_terrains (const LwStamp *stamp, const LwModel *model);

/* How @model draws @figure. FALSE if it does not define it. */
gboolean lw_figure_get_look (const LwFigure *figure, const LwModel *model, const char **token,
                             LwColor *color);

/* @figure as an entry of a level, moved by @shift. Waypoints and targets that are off the map of
 * @level are left out, unless that is NULL. */
char *lw_figure_to_yaml (const LwFigure *figure, LwCell shift, const LwLevel *level);

/* In lw-stamp-place.c; the terms of lw-level-edit.h hold. */

/* The array of LwDab that paints @stamp with its corner on @corner. */
GArray *lw_stamp_list_dabs (const LwStamp *stamp, const LwModel *model, LwCell corner);

/* Counts in @n_left_out the figures that are undefined, off the map or on a cell that is taken. An
 * actor keeps its id if that is free. */
gboolean lw_level_stamp (LwProject *project, const LwModel *model, const LwStamp *stamp,
                         LwCell corner, guint *n_left_out, GError **error);

/* As lw_level_create(), for a level that is @stamp. */
char *lw_level_create_stamped (LwProject *project, const LwModel *definitions, const char *title,
                               const LwStamp *stamp, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwStamp, lw_stamp_free)
