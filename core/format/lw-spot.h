/* Where in the structure of a YAML text an offset lies. The text may be half typed, and so is read
 * by its indents and brackets, and never refused. */
#pragma once

#include "core/base/lw-arena.h"

typedef struct _LwNestEntry LwNestEntry;

struct _LwNestEntry
{
  const char *key;
  const char *value; /* NULL unless it is a scalar on the key's line */
  LwNestEntry *previous;
};

typedef struct _LwNest LwNest;

/* A mapping or a list. */
struct _LwNest
{
  LwNest *parent;  /* NULL for the whole file */
  const char *key; /* that it is the value of; NULL for an item of a list */
  gboolean is_list;
  gboolean is_flow;
  int indent; /* in flow style, that of the block around it */
  int depth;
  LwNestEntry *entries; /* the last; all but that whose key is at the spot, even later ones */
};

typedef struct
{
  LwArena *arena;
  const LwNest *nest; /* NULL in a comment, a block of text or between scalars */
  gboolean is_key;    /* else it is the value of `key`, or an item if that is NULL */
  const char *key;
  gboolean may_open; /* it is a value, but a colon would make it the first key of a mapping */
  gboolean has_colon;
  gboolean is_quoted;
  gsize start, end; /* of the scalar, which may be empty, within any quotes */
} LwSpot;

void lw_spot_find (LwSpot *spot, const char *text, gsize offset);
void lw_spot_clear (LwSpot *spot);

/* The entry called @key, in any letter case, or NULL. @nest may be NULL. */
const LwNestEntry *lw_nest_find (const LwNest *nest, const char *key);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LwSpot, lw_spot_clear)
