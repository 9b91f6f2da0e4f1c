/* The fields of a level, each worked out on demand and shared by all who have the same goal and
 * the same costs. */
#pragma once

#include "core/grid/lw-escape.h"
#include "core/model/lw-model.h"

/* How a kind of actor gets about. All whose costs on this level are equal share one. */
typedef struct
{
  LwLegs legs;
  const LwMonster *body; /* any one of them */
  int number;            /* from 0 */
  guint revision;        /* goes up whenever its fields are outdated */
  guint8 *loops;         /* see lw_find_loops(); NULL until asked for */
} LwMobility;

typedef struct _LwAtlas LwAtlas;

/* @grid must outlive it. Without @caches every question starts afresh, which tests compare with. */
LwAtlas *lw_atlas_new (const LwGrid *grid, gboolean caches);
void lw_atlas_free (LwAtlas *atlas);

/* Lets the atlas tell the fields in use from those whose goal has moved on. */
void lw_atlas_begin_turn (LwAtlas *atlas);

/* The field of @mobility for @goal. It lasts until terrain changes or three more are asked for. */
LwField *lw_atlas_field (LwAtlas *atlas, const LwMobility *mobility, LwCell goal);

/* The ways of @mobility out of reach of a foe at @foe_at. It lasts until the next is asked for. */
const LwEscape *lw_atlas_escape (LwAtlas *atlas, const LwMobility *mobility, const LwMobility *foe,
                                 LwCell foe_at, int safe_distance);

/* How many fields have been started, for tests and benchmarks of the sharing. */
guint64 lw_atlas_count_floods (const LwAtlas *atlas);
