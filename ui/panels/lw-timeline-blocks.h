/* What each actor did on each turn of a trace, boiled down to what a lane shows. Turns are read
 * when they are first asked for, and only the recent ones are kept. */
#pragma once

#include "ui/widgets/lw-colors.h"

#define LW_MAX_BLOCK_PARTS 4

typedef struct
{
  const char *label; /* the rule that fired, an arrow for the player's step, or NULL */
  LwColor color;
  guint seq; /* of its record */
  guint gate : 1;
  guint refused : 1;
} LwBlockPart;

/* One part for each of the first few deeds, or for a gate if there were none. */
typedef struct
{
  LwBlockPart parts[LW_MAX_BLOCK_PARTS];
  guint fate_seq; /* of its death, or else of the first harm */
  guint8 n_parts;
  guint hurt : 1;
  guint died : 1;
} LwBlock;

typedef struct _LwTimelineBlocks LwTimelineBlocks;

/* Keeps a reference to @trace. */
LwTimelineBlocks *lw_timeline_blocks_new (LwTrace *trace);
void lw_timeline_blocks_free (LwTimelineBlocks *self);

/* A block for each of the cast of that turn's floor, valid until the next call. Those of a damaged
 * turn are empty. */
const LwBlock *lw_timeline_blocks_get (LwTimelineBlocks *self, int turn);

/* How many times a cell's terrain changed in @turn. */
guint lw_timeline_blocks_count_changes (LwTimelineBlocks *self, int turn);

/* Lines of plain text for a tooltip, or NULL if nothing happened. */
char *lw_timeline_blocks_describe (LwTimelineBlocks *self, int turn, int actor);
