/* The bytes of a turn, version LW_PACK_FORMAT. Each turn stands alone, so any can be shown
 * without reading those before it.
 *
 *   changes of terrain: a count, then cell and terrain for each
 *   records, ended by LW_N_RECORD_KINDS
 *   each actor's state
 *   the view, as runs of cells in a row, ended by a run of none
 *   the items that have been set off: a count, then each
 *   the tally
 *   the hash
 *
 * Numbers are zigzag LEB128. A percept lists only the fields that differ from the percept before
 * it in the turn, after a mask for each LW_PACK_MASK_BITS fields.
 *
 * Under a foreign header, whose lists may grow, the states, a percept and a list of verdicts each
 * start with their count, a verdict starts with its type, and a turn's first percept is set against
 * a blank one. */
#pragma once

#include "core/trace/lw-trace.h"

#define LW_PACK_MASK_BITS 48

/* A path is a byte for each straight run: the direction, then above it the length less one. */
#define LW_PACK_RUN_SHIFT 3
#define LW_PACK_LONGEST_RUN 32

/* A reason lists only the facts that are not 0, after a mask. */
#define LW_PACK_N_FACTS 6

typedef struct
{
  LwCell at;
  int terrain;
} LwTerrainChange;

typedef struct _LwPacker LwPacker;

/* @header must outlive the packer. */
LwPacker *lw_packer_new (const LwTraceHeader *header);
void lw_packer_free (LwPacker *packer);

void lw_packer_add (LwPacker *packer, const LwRecord *record);

/* Ends the turn with all of @end but its records, and starts the next. */
GBytes *lw_packer_finish (LwPacker *packer, const LwTurn *end);

/* NULL if the bytes are damaged. */
LwTurn *lw_unpack_turn (const LwTraceHeader *header, GBytes *packed, int number);

/* Appends the turn's LwTerrainChange values to @changes, without unpacking the rest. */
gboolean lw_unpack_changes (const LwTraceHeader *header, GBytes *packed, GArray *changes);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPacker, lw_packer_free)
