#include "core/trace/lw-trace.h"

#include "core/trace/lw-pack.h"

struct _LwTrace
{
  LwTraceHeader header;
  GPtrArray *turns; /* of GBytes, from `first_turn` on */
  int first_turn;
  gsize size;
  LwEnding ending;
};

const char *const lw_ending_names[LW_N_ENDINGS + 1] = { "none", "death" };

LwTrace *
lw_trace_new (void)
{
  LwTrace *trace = g_atomic_rc_box_new0 (LwTrace);

  trace->header.arena = lw_arena_create ();
  trace->turns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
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

  lw_arena_free (trace->header.arena);
  g_ptr_array_unref (trace->turns);
}

void
lw_trace_unref (LwTrace *trace)
{
  g_atomic_rc_box_release_full (trace, clear_trace);
}

LwTraceHeader *
lw_trace_get_header (LwTrace *trace)
{
  return &trace->header;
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
  return lw_unpack_turn (&trace->header, lw_trace_get_packed (trace, turn), turn);
}

int
lw_trace_header_find_field (const LwTraceHeader *header, const char *name)
{
  for (guint i = 0; i < header->fields.len; i++)
    if (g_str_equal (header->fields.items[i].name, name))
      return (int) i;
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
