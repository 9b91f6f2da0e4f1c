/* Memory for many small values that are freed together, and the lists that live in it. */
#pragma once

#include <glib.h>

typedef struct _LwArena LwArena;

/* A counted array that does not own its items. */
#define LW_LIST(Type) \
  struct              \
  {                   \
    Type *items;      \
    guint len;        \
  }

LwArena *lw_arena_create (void);
void lw_arena_free (LwArena *arena);

/* Zeroed memory, never NULL, valid until the arena is freed. */
gpointer lw_arena_alloc (LwArena *arena, gsize count, gsize size);
gpointer lw_arena_copy (LwArena *arena, gconstpointer items, gsize count, gsize size);
char *lw_arena_strndup (LwArena *arena, const char *text, gsize length);
char *lw_arena_strdup (LwArena *arena, const char *text);

#define lw_arena_new(arena, Type, count) ((Type *) lw_arena_alloc (arena, count, sizeof (Type)))

/* Gives an LW_LIST room for @count zeroed items. */
#define lw_list_init(list, arena, count) \
  ((list).len = (count), (list).items = lw_arena_alloc (arena, (list).len, sizeof *(list).items))

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwArena, lw_arena_free)
