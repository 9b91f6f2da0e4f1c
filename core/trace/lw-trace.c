#include "core/trace/lw-trace.h"

#include "core/trace/lw-pack.h"

struct _LwTrace
{
  GPtrArray *floors; /* of LwTraceHeader, each in its own arena */
  GPtrArray *turns;  /* of GBytes, from `first_turn` on */
  int first_turn;
  gsize size;
  LwEnding ending;
  gpointer held;
  GDestroyNotify release;
};

const char *const lw_ending_names[LW_N_ENDINGS + 1] = { "none", "death", "victory" };

static void
free_header (gpointer data)
{
  lw_arena_free (((LwTraceHeader *) data)->arena);
}

LwTrace *
lw_trace_new (void)
{
  LwTrace *trace = g_atomic_rc_box_new0 (LwTrace);

  trace->floors = g_ptr_array_new_with_free_func (free_header);
  trace->turns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  lw_trace_add_floor (trace);
  return trace;
}

LwTrace *
lw_trace_ref (LwTrace *trace)
{
  return g_atomic_rc_box_acquire (trace);
}

static void
clear_trace (gpointer data)
{
  LwTrace *trace = data;

  g_ptr_array_unref (trace->floors);
  g_ptr_array_unref (trace->turns);
  if (trace->held != NULL)
    trace->release (trace->held);
}

void
lw_trace_hold (LwTrace *trace, gpointer data, GDestroyNotify release)
{
  trace->held = data;
  trace->release = release;
}

void
lw_trace_unref (LwTrace *trace)
{
  g_atomic_rc_box_release_full (trace, clear_trace);
}

LwTraceHeader *
lw_trace_get_header (LwTrace *trace)
{
  return trace->floors->pdata[0];
}

LwTraceHeader *
lw_trace_add_floor (LwTrace *trace)
{
  LwArena *arena = lw_arena_create ();
  LwTraceHeader *header = lw_arena_new (arena, LwTraceHeader, 1);

  header->arena = arena;
  header->depth = (int) trace->floors->len + 1;
  header->first_turn = lw_trace_get_last_turn (trace) + 1;
  g_ptr_array_add (trace->floors, header);
  return header;
}

guint
lw_trace_count_floors (const LwTrace *trace)
{
  return trace->floors->len;
}

const LwTraceHeader *
lw_trace_get_floor (const LwTrace *trace, guint floor)
{
  return trace->floors->pdata[floor];
}

guint
lw_trace_floor_at (const LwTrace *trace, int turn)
{
  guint low = 0, high = trace->floors->len;

  while (high - low > 1)
    if (lw_trace_get_floor (trace, (low + high) / 2)->first_turn > turn)
      high = (low + high) / 2;
    else
      low = (low + high) / 2;
  return low;
}

const LwTraceHeader *
lw_trace_header_at (const LwTrace *trace, int turn)
{
  return lw_trace_get_floor (trace, lw_trace_floor_at (trace, turn));
}

int
lw_trace_floor_end (const LwTrace *trace, int turn)
{
  guint next = lw_trace_floor_at (trace, turn) + 1;

  return next < trace->floors->len ? lw_trace_get_floor (trace, next)->first_turn - 1
                                   : lw_trace_get_last_turn (trace);
}

int
lw_trace_get_last_turn (const LwTrace *trace)
{
  return trace->first_turn + (int) trace->turns->len - 1;
}

LwEnding
lw_trace_get_ending (const LwTrace *trace)
{
  return trace->ending;
}

void
lw_trace_set_ending (LwTrace *trace, LwEnding ending)
{
  trace->ending = ending;
}

void
lw_trace_append (LwTrace *trace, GBytes *packed)
{
  g_ptr_array_add (trace->turns, g_bytes_ref (packed));
  trace->size += g_bytes_get_size (packed);
}

GBytes *
lw_trace_get_packed (const LwTrace *trace, int turn)
{
  g_return_val_if_fail (turn >= trace->first_turn && turn <= lw_trace_get_last_turn (trace), NULL);

  return trace->turns->pdata[turn - trace->first_turn];
}

gsize
lw_trace_get_size (const LwTrace *trace)
{
  return trace->size;
}

void
lw_trace_forget_before (LwTrace *trace, int turn)
{
  for (; trace->first_turn < turn; trace->first_turn++)
    {
      trace->size -= g_bytes_get_size (trace->turns->pdata[0]);
      g_ptr_array_remove_index (trace->turns, 0);
    }
}

LwTurn *
lw_trace_unpack (const LwTrace *trace, int turn)
{
  return lw_unpack_turn (lw_trace_header_at (trace, turn), lw_trace_get_packed (trace, turn), turn);
}

int
lw_trace_header_find_field (const LwTraceHeader *header, LwFieldId id)
{
  for (guint i = 0; i < header->fields.len; i++)
    {
      const LwFieldInfo *field = &header->fields.items[i];

      if (field->type == lw_fields[id].type && field->is_list == lw_fields[id].is_list
          && g_str_equal (field->name, lw_fields[id].name))
        return (int) i;
    }
  return -1;
}

int
lw_trace_header_find_actor (const LwTraceHeader *header, const char *id)
{
  for (guint i = 0; i < header->cast.len; i++)
    if (g_str_equal (header->cast.items[i].id, id))
      return (int) i;
  return LW_NOBODY;
}

const LwRuleInfo *
lw_trace_header_fired (const LwTraceHeader *header, const LwThought *thought)
{
  return thought->rule < 0 ? NULL
                           : &header->rule_sets.items[thought->rule_set]
                                  .phases[thought->phase]
                                  .items[thought->rule];
}

char *
lw_trace_header_format_clause (const LwTraceHeader *header, const LwClauseInfo *clause)
{
  return lw_clause_format (header->fields.items[clause->field].name, clause->test, clause->operand);
}
