/* A recorded run. It holds all that is needed to draw and explain it, so it outlives the files
 * and the engine that made it. Turns are kept packed, and unpacked one at a time.
 *
 * A run that takes stairs has several floors, each with a header of its own. Turns are numbered
 * through; all indexes in a turn refer to the header of its floor. */
#pragma once

#include "core/trace/lw-record.h"

/* The version of the JSON Lines that `run --json` prints. */
#define LW_TRACE_FORMAT 1

/* The version of a packed turn, which libraries store as it is. */
#define LW_PACK_FORMAT 1

typedef struct
{
  const char *name;
  const char *token; /* as written on this level; NULL if it cannot be */
  const char *glyph; /* what to draw, never NULL */
  LwColor color;
  LwColor background; /* or LW_NO_COLOR, for a tint of the colour */
  int blocks;         /* LwBlocks */
} LwTerrainInfo;

typedef struct
{
  const char *id;
  const char *name; /* of its monster */
  const char *token;
  LwColor color;
  LwFaction faction;
  int max_hp;
  const char *death_message; /* or NULL */
} LwActorInfo;

typedef struct
{
  const char *name;
  const char *token;
  LwColor color;
  gboolean hidden;    /* until it is set off */
  gboolean used_up;   /* once it is set off */
  LwColor wall_color; /* from then on, or LW_NO_COLOR */

  /* Each may be NULL. */
  const char *message;
  const char *warning;
  const char *death_message;
} LwItemKindInfo;

typedef struct
{
  int kind;
  LwCell at;
  LwCells area; /* what it covers once it is set off */
} LwItemInfo;

typedef struct
{
  int field; /* an index into the header's fields */
  LwTest test;
  const char *operand;
  gboolean operand_is_field;
} LwClauseInfo;

typedef LW_LIST (LwClauseInfo) LwClauseInfos;

typedef struct
{
  const char *name;
  const char *primitive;
  LwClauseInfos when;
} LwRuleInfo;

typedef struct
{
  const char *name;
  LW_LIST (LwRuleInfo) phases[LW_N_PHASES];
} LwRuleSetInfo;

/* What stays the same on one floor of a run. */
typedef struct
{
  LwArena *arena; /* owns all that the header points to */
  int hash_version;

  /* It was read from a file of JSON Lines. It has no model, and its cast, fields and rules may have
   * been added to after a turn was packed. */
  gboolean is_foreign;
  gint64 seed;
  const char *preset;
  LwAwareness awareness;
  const char *death_message; /* for a killer without one; may be NULL */
  const char *level;         /* its file, or NULL for one generated during the run */
  int depth;
  int first_turn;
  int width, height;
  guint16 *cells; /* terrain on the first turn, row by row */
  guint8 *dark;
  LW_LIST (const char *) symbols;
  LW_LIST (LwFieldInfo) fields;
  LW_LIST (LwTerrainInfo) terrains; /* LW_VOID first */
  LW_LIST (const char *) spells;
  LW_LIST (LwRuleSetInfo) rule_sets;
  LW_LIST (LwClauseInfos) overrides; /* the clauses of each mind override */
  LW_LIST (LwActorInfo) cast;        /* LW_PLAYER first */
  LW_LIST (LwItemKindInfo) item_kinds;
  LW_LIST (LwItemInfo) items;
} LwTraceHeader;

/* Stored by number: append only. */
typedef enum
{
  LW_ENDING_NONE, /* the run could go on */
  LW_ENDING_DEATH,
  LW_ENDING_VICTORY,
  LW_N_ENDINGS,
} LwEnding;

extern const char *const lw_ending_names[LW_N_ENDINGS + 1];

typedef struct _LwTrace LwTrace;

/* A trace with no turns. Fill its header from the header's arena before appending any. */
LwTrace *lw_trace_new (void);
LwTrace *lw_trace_ref (LwTrace *trace);
void lw_trace_unref (LwTrace *trace);

/* Keeps @data, which its headers point into, for as long as it lives. Only once. */
void lw_trace_hold (LwTrace *trace, gpointer data, GDestroyNotify release);

/* Of the first floor. */
LwTraceHeader *lw_trace_get_header (LwTrace *trace);

/* Starts another floor with the turn that is appended next. Returns its header, to be filled. */
LwTraceHeader *lw_trace_add_floor (LwTrace *trace);
guint lw_trace_count_floors (const LwTrace *trace);
const LwTraceHeader *lw_trace_get_floor (const LwTrace *trace, guint floor);

/* The floor that @turn was played on, its header, and the last turn so far on that floor. */
guint lw_trace_floor_at (const LwTrace *trace, int turn);
const LwTraceHeader *lw_trace_header_at (const LwTrace *trace, int turn);
int lw_trace_floor_end (const LwTrace *trace, int turn);

/* The number of the last turn; -1 before turn 0 is appended. */
int lw_trace_get_last_turn (const LwTrace *trace);

LwEnding lw_trace_get_ending (const LwTrace *trace);
void lw_trace_set_ending (LwTrace *trace, LwEnding ending);

/* Adds the next turn, taking a reference to @packed. */
void lw_trace_append (LwTrace *trace, GBytes *packed);

/* A turn as lw_trace_append() took it; the trace keeps the reference. */
GBytes *lw_trace_get_packed (const LwTrace *trace, int turn);

/* The bytes that the packed turns take. */
gsize lw_trace_get_size (const LwTrace *trace);

/* Frees the turns before @turn, which must not be asked for again. For a run that is streamed. */
void lw_trace_forget_before (LwTrace *trace, int turn);

/* NULL if the packed bytes are damaged. Otherwise every index and cell in the result is valid
 * for the header, but for an action's `at` and a path's cells, which may lie off the map. */
LwTurn *lw_trace_unpack (const LwTrace *trace, int turn);

/* The index of the field that has the name and the type of one of ours, or -1. */
int lw_trace_header_find_field (const LwTraceHeader *header, LwFieldId id);

/* The index of the actor with this id, or LW_NOBODY. */
int lw_trace_header_find_actor (const LwTraceHeader *header, const char *id);

char *lw_trace_header_format_clause (const LwTraceHeader *header, const LwClauseInfo *clause);

/* The rule that fired in @thought, or NULL. */
const LwRuleInfo *lw_trace_header_fired (const LwTraceHeader *header, const LwThought *thought);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwTrace, lw_trace_unref)
