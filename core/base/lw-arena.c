#include "core/base/lw-arena.h"

#include <string.h>

#define BLOCK_BYTES ((gsize) 16384)
#define ALIGNMENT ((gsize) 8)

struct _LwArena
{
  GPtrArray *blocks;
  guint8 *next;
  gsize room;
};

LwArena *
lw_arena_create (void)
{
  LwArena *arena = g_new0 (LwArena, 1);

  arena->blocks = g_ptr_array_new_with_free_func (g_free);
  return arena;
}

void
lw_arena_free (LwArena *arena)
{
  g_ptr_array_unref (arena->blocks);
  g_free (arena);
}

static guint8 *
add_block (LwArena *arena, gsize bytes)
{
  guint8 *block = g_malloc0 (bytes);

  g_ptr_array_add (arena->blocks, block);
  return block;
}

gpointer
lw_arena_alloc (LwArena *arena, gsize count, gsize size)
{
  gsize bytes = (MAX (count * size, 1) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;

  if (bytes > BLOCK_BYTES / 4)
    return add_block (arena, bytes);

  if (bytes > arena->room)
    {
      arena->next = add_block (arena, BLOCK_BYTES);
      arena->room = BLOCK_BYTES;
    }
  arena->next += bytes;
  arena->room -= bytes;
  return arena->next - bytes;
}

gpointer
lw_arena_copy (LwArena *arena, gconstpointer items, gsize count, gsize size)
{
  gpointer copy = lw_arena_alloc (arena, count, size);

  return count > 0 ? memcpy (copy, items, count * size) : copy;
}

char *
lw_arena_strndup (LwArena *arena, const char *text, gsize length)
{
  return memcpy (lw_arena_alloc (arena, length + 1, 1), text, length);
}

char *
lw_arena_strdup (LwArena *arena, const char *text)
{
  return lw_arena_strndup (arena, text, strlen (text));
}
