/* Changes to a level, made as the smallest splices of its text. Each is one undo step, or part of
 * the caller's. @model must have been loaded from the level's current text, and is out of date
 * once any of these has changed it. On failure nothing changes, and the error is for people. */
#pragma once

#include "core/edit/lw-yaml-edit.h"

/* A wall, a floor cell and a wall. */
#define LW_MIN_NEW_LEVEL_SIDE 3

typedef struct
{
  LwCell at;
  int terrain; /* or -1 to keep it */
  int dark;    /* TRUE, FALSE, or -1 to keep it */
} LwDab;

/* Dabs off the map are ignored, and a later one on the same cell wins. A terrain that has no
 * token on this level gets a legend entry. */
gboolean lw_level_paint (LwProject *project, const LwModel *model, const LwDab *dabs, guint n_dabs,
                         GError **error);

/* Puts the default floor, lit, on @cells, but removes instead the actor that starts on one, or else
 * the items that lie there. */
gboolean lw_level_erase (LwProject *project, const LwModel *model, const LwCell *cells,
                         guint n_cells, GError **error);

/* Adds a monster on a free cell. Returns its new id. */
char *lw_level_place_monster (LwProject *project, const LwModel *model, int monster, LwCell at,
                              GError **error);

/* @actor is an index into the level's actors. Moving LW_PLAYER also places a missing player.
 * An actor whose id was made up from its cell has that id written down, so that it keeps it. */
gboolean lw_level_move_actor (LwProject *project, const LwModel *model, int actor, LwCell to,
                              GError **error);
gboolean lw_level_remove_actor (LwProject *project, const LwModel *model, int actor,
                                GError **error);

/* The path of an actor's mapping in @edit, made ready for changes that must leave its id alone. */
char *lw_level_reach_actor (LwYamlEdit *edit, const LwModel *model, int actor);

/* The same for one of the level's items. */
char *lw_level_reach_item (LwYamlEdit *edit, int placed);

/* Lays @item, one of the model's, on an open cell that has none. */
gboolean lw_level_place_item (LwProject *project, const LwModel *model, int item, LwCell at,
                              GError **error);

/* The index among the level's items of the last that lies on @cell, or -1. */
int lw_level_find_item (const LwModel *model, LwCell cell);

/* @placed is such an index. */
gboolean lw_level_move_item (LwProject *project, const LwModel *model, int placed, LwCell to,
                             GError **error);
gboolean lw_level_remove_item (LwProject *project, const LwModel *model, int placed,
                               GError **error);

/* What a new level is made from: the project's definitions, without those that the level of @open
 * keeps to itself. If @open is a file of definitions, they count too. @preset replaces the
 * project's, unless it is NULL. A level made from the result reads the same definitions. */
LwModel *lw_level_load_definitions (LwProject *project, const LwModel *open, const char *preset,
                                    GError **error);

/* The map and the player that lw_level_create() would give, only to be looked at. */
LwModel *lw_level_preview_blank (LwModel *definitions, int width, int height);

/* Adds a level under levels/: default floor inside a default wall, with the player in the
 * middle. @model is any model of the project. Returns the file's name, made from @title and
 * numbered if that name is taken. */
char *lw_level_create (LwProject *project, const LwModel *model, const char *title, int width,
                       int height, GError **error);

/* The same for the level of @generated; see lw_generate(). */
char *lw_level_create_generated (LwProject *project, const LwModel *generated, const char *title);

/* The same for a level whose @text is ready. */
char *lw_level_create_from_text (LwProject *project, const char *title, const char *text);
