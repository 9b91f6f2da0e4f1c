#include "core/sim/lw-recorder.h"

#include "core/sim/lw-describe.h"
#include "core/trace/lw-pack.h"

struct _LwRecorder
{
  LwTrace *trace;
  LwPacker *packer;
  LwActorState *states;
  GArray *view;

  /* In place of all those */
  LwWatchFunc watch;
  const LwWorld *world;
  gpointer user_data;
};

LwRecorder *
lw_recorder_new (const LwWorld *world, LwTrace *trace)
{
  LwRecorder *recorder = g_new0 (LwRecorder, 1);
  LwTraceHeader *header;

  recorder->trace = trace != NULL ? lw_trace_ref (trace) : lw_trace_new ();
  header = trace != NULL ? lw_trace_add_floor (trace) : lw_trace_get_header (recorder->trace);
  lw_describe_floor (header, world);

  recorder->packer = lw_packer_new (header);
  recorder->states = g_new (LwActorState, header->cast.len);
  recorder->view = lw_cell_array_new ();
  return recorder;
}

LwRecorder *
lw_recorder_new_watching (const LwWorld *world, LwWatchFunc watch, gpointer user_data)
{
  return g_memdup2 (&(LwRecorder){ .watch = watch, .world = world, .user_data = user_data },
                    sizeof (LwRecorder));
}

void
lw_recorder_free (LwRecorder *recorder)
{
  g_clear_pointer (&recorder->view, g_array_unref);
  g_free (recorder->states);
  g_clear_pointer (&recorder->packer, lw_packer_free);
  g_clear_pointer (&recorder->trace, lw_trace_unref);
  g_free (recorder);
}

LwTrace *
lw_recorder_get_trace (const LwRecorder *recorder)
{
  return recorder->trace;
}

void
lw_recorder_add (LwRecorder *recorder, const LwRecord *record)
{
  if (recorder->watch != NULL)
    recorder->watch (recorder->world, record, recorder->user_data);
  else
    lw_packer_add (recorder->packer, record);
}

void
lw_recorder_end_turn (LwRecorder *recorder, const LwWorld *world)
{
  g_autoptr (GBytes) packed = NULL;
  LwTurn end = {
    .actors = { recorder->states, world->actors.len },
    .sprung = { (int *) (gpointer) world->sprung->data, world->sprung->len },
    .tally = { world->kills, world->experience, world->actors.items[LW_PLAYER].magic },
    .hash = lw_world_hash (world),
  };

  for (guint i = 0; i < world->actors.len; i++)
    {
      const LwActor *actor = &world->actors.items[i];

      recorder->states[i] = (LwActorState){ actor->at, actor->hp, actor->statuses };
    }
  g_array_set_size (recorder->view, 0);
  lw_view_list (world->view, recorder->view);

  end.view = lw_cells_of (recorder->view);
  packed = lw_packer_finish (recorder->packer, &end);
  lw_trace_append (recorder->trace, packed);
  lw_trace_set_ending (recorder->trace, world->ending);
}
