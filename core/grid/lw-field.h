/* The least cost between every cell and one goal, paying for each cell entered.
 *
 * A field is flooded only as far as it is asked about, and goes on from there when asked about a
 * farther cell. An answer never depends on what was asked before. */
#pragma once

#include "core/grid/lw-grid.h"

/* No value: it cannot stand there, or has no path. Above any real cost, with room to add to. */
#define LW_UNREACHED 0x7f7f7f7fU

typedef struct _LwField LwField;

/* @grid must outlive it. One field can be started again and again. */
LwField *lw_field_new (const LwGrid *grid);
void lw_field_free (LwField *field);

/* What a field takes once it covers the whole grid. */
gsize lw_field_size_for (const LwGrid *grid);

/* The field is good until the costs of @legs or the grid's exits change. */
void lw_field_start (LwField *field, const LwLegs *legs, LwCell goal);
void lw_field_finish (LwField *field);

/* The cost from @cell to the goal. The goal costs 1 to enter, whatever its terrain. */
guint32 lw_field_approach (LwField *field, LwCell cell);

/* The cost from the goal to @cell, or @limit if it is no less than that. */
guint32 lw_field_threat (LwField *field, LwCell cell, guint32 limit);

/* The directions in which a cheapest path leaves @cell; none at the goal or without a path. */
guint lw_field_best_steps (LwField *field, LwCell cell);

/* Of @allowed, the legal steps that get closer to the goal, and of those the cheapest. */
guint lw_field_closer_steps (LwField *field, LwCell cell, guint allowed);

/* Appends to @path a cheapest path from @from, which it leaves out, until it has @limit cells. */
void lw_field_follow (LwField *field, LwCell from, LwHand hand, guint limit, GArray *path);

/* By grid index: whether no path of ever higher values leads from a cell to @safe_distance. */
guint8 *lw_field_find_dead_ends (LwField *field, guint32 safe_distance);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwField, lw_field_free)
