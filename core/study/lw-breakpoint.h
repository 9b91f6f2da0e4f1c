/* Places to stop in a run. A breakpoint holds only names, and is matched against a trace's own
 * header, so it outlives edits and works on stored traces. */
#pragma once

#include "core/model/lw-model.h"
#include "core/trace/lw-trace.h"

typedef enum
{
  LW_BREAK_RULE,
  LW_BREAK_REFUSAL,
  LW_BREAK_CELL,
  LW_BREAK_DEATH,
  LW_BREAK_CLAUSES,
  LW_N_BREAKS,
} LwBreakKind;

/* Owns its strings. */
typedef struct
{
  LwBreakKind kind;
  gboolean enabled;
  char *actor;           /* an id, or NULL for all */
  char *rule_set, *rule; /* LW_BREAK_RULE */
  char *floor;           /* LW_BREAK_CELL: see lw_breakpoint_name_floor() */
  LwCell cell;
  GPtrArray *clauses; /* LW_BREAK_CLAUSES: as lw_clause_format() writes them; all must hold */
} LwBreakpoint;

typedef struct
{
  guint seq;
  const LwBreakpoint *point;
} LwHit;

LwBreakpoint *lw_breakpoint_new (LwBreakKind kind);
LwBreakpoint *lw_breakpoint_ref (LwBreakpoint *point);
void lw_breakpoint_unref (LwBreakpoint *point);

/* The level's file, or the depth of a floor that has none. */
char *lw_breakpoint_name_floor (const LwTraceHeader *header);

/* Its clauses, with the indexes of @fields and no literals. FALSE if one names no such field. */
gboolean lw_breakpoint_split_clauses (const LwBreakpoint *point, const LwFieldInfo *fields,
                                      guint n_fields, LwArena *arena, LwClauses *clauses);

/* Why it can never be hit on @header's floor, as a sentence; NULL if it can. */
char *lw_breakpoint_find_fault (const LwBreakpoint *point, const LwTraceHeader *header);

/* An LwHit for each record of @turn that one of the enabled @points matches, in order. */
GArray *lw_breakpoints_find_hits (const GPtrArray *points, const LwTraceHeader *header,
                                  const LwTurn *turn);

/* lw-breakpoint-names.c. Where just one name has gone and one has come, that is taken for a rename.
 * Both return whether any of @points changed. */

/* For the actors, rule sets and rules of two models of one level. */
gboolean lw_breakpoints_follow_names (GPtrArray *points, const LwModel *before,
                                      const LwModel *after);
gboolean lw_breakpoints_follow_levels (GPtrArray *points, const char *const *before,
                                       const char *const *after);

/* lw-breakpoint-text.c */

/* A phrase such as "A step is refused", which leaves out the actor. */
char *lw_breakpoint_describe (const LwBreakpoint *point);

char *lw_breakpoints_to_text (const GPtrArray *points);

/* NULL if @text is damaged, or of a newer version. */
GPtrArray *lw_breakpoints_from_text (const char *text, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwBreakpoint, lw_breakpoint_unref)
