#include "ui/state/lw-run-search.h"

#include "ui/state/lw-playback-private.h"

#include <glib/gi18n.h>

#define SLICE_USEC 8000

/* A slow monster does not decide on every turn. */
#define TURNS_REMEMBERED 16

typedef struct
{
  int turn;
  int seq; /* -1 for no place at all */
} Place;

#define NOWHERE ((Place){ 0, -1 })

struct _LwRunSearch
{
  GObject parent_instance;
  LwPlayback *playback;
  LwSelection *selection;
  LwBreakpoints *breakpoints;
  char *status;
  Place stop; /* the hit that the frame stands at, which it may have played a little past */

  guint source;
  int step, turn, last_turn;
  int actor;        /* whose change of rule is sought, or LW_NOBODY for a breakpoint */
  Place deed;       /* its deed that was read last */
  const char *rule; /* and the rule behind that */
};

G_DEFINE_FINAL_TYPE (LwRunSearch, lw_run_search, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

static const LwFrame *
frame_of (LwRunSearch *self)
{
  return lw_playback_get_frame (self->playback);
}

static void
take_status (LwRunSearch *self, char *status)
{
  g_free (self->status);
  self->status = status;
  g_signal_emit (self, changed_signal, 0);
}

void
lw_run_search_cancel (LwRunSearch *self)
{
  g_clear_handle_id (&self->source, g_source_remove);
  if (self->status != NULL)
    take_status (self, NULL);
}

static void
on_moved (LwRunSearch *self)
{
  self->stop = NOWHERE;
  lw_run_search_cancel (self);
}

/* Takes @status. */
static void
land (LwRunSearch *self, Place place, char *status)
{
  const LwFrame *frame = frame_of (self);
  const LwRecord *record;

  lw_playback_set_running (self->playback, FALSE);
  lw_playback_seek (self->playback, place.turn, place.seq + 1);
  if (frame->turn->number != place.turn)
    {
      g_free (status);
      return;
    }
  record = &frame->turn->records.items[place.seq];
  lw_selection_set_actor (self->selection, frame->header->cast.items[record->actor].id);
  if (record->kind != LW_RECORD_EVENT)
    lw_playback_seek_past_deed (self->playback, place.seq);
  self->stop = place;
  take_status (self, status);
}

static gboolean
has_turn (LwRunSearch *self, int turn)
{
  lw_playback_reach (self->playback, turn);
  return turn <= lw_trace_get_last_turn (frame_of (self)->trace);
}

static gboolean
lies_ahead (LwRunSearch *self, Place place, int step)
{
  if (place.turn != frame_of (self)->turn->number)
    return TRUE;
  if (self->stop.seq >= 0)
    return (place.seq - self->stop.seq) * step > 0;
  return (place.seq >= (int) frame_of (self)->n_played) == (step > 0);
}

static gboolean
stop_at_breakpoint (LwRunSearch *self, int number, int step)
{
  const LwTrace *trace = frame_of (self)->trace;
  g_autoptr (LwTurn) turn = lw_trace_unpack (trace, number);
  g_autoptr (GArray) hits = NULL;

  if (turn == NULL)
    return FALSE;
  hits = lw_breakpoints_find_hits (lw_breakpoints_get_all (self->breakpoints),
                                   lw_trace_header_at (trace, number), turn);
  for (guint i = 0; i < hits->len; i++)
    {
      const LwHit *hit = &g_array_index (hits, LwHit, step > 0 ? i : hits->len - 1 - i);
      Place place = { number, (int) hit->seq };

      if (lies_ahead (self, place, step))
        {
          land (self, place, lw_breakpoint_describe (hit->point));
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
brake (gpointer user_data)
{
  LwRunSearch *self = user_data;
  const LwFrame *frame = frame_of (self);
  int turn = frame->turn->number;

  return lw_breakpoints_count_enabled (self->breakpoints) > 0
         && (stop_at_breakpoint (self, turn, 1)
             || (frame->n_played == frame->turn->records.len && has_turn (self, turn + 1)
                 && stop_at_breakpoint (self, turn + 1, 1)));
}

/* Notes the deed that best says what the actor did on this turn, if it did any. */
static void
read_deed (LwRunSearch *self, int number)
{
  const LwTraceHeader *header = frame_of (self)->header;
  g_autoptr (LwTurn) turn = lw_trace_unpack (frame_of (self)->trace, number);
  g_autofree int *telling = g_new (int, header->cast.len);
  const LwRecord *record;

  if (turn == NULL)
    return;
  lw_turn_telling_records (turn, turn->records.len, telling);
  if (telling[self->actor] < 0 || turn->records.items[telling[self->actor]].kind == LW_RECORD_GATE)
    return;
  record = &turn->records.items[telling[self->actor]];
  self->deed = (Place){ number, telling[self->actor] };
  if (record->kind == LW_RECORD_INPUT)
    self->rule = lw_action_names[record->deed.action.type];
  else
    self->rule = record->thought.rule >= 0 ? lw_trace_header_fired (header, &record->thought)->name
                                           : _ ("no rule");
}

/* An actor's first deed counts as a change. */
static gboolean
stop_at_rule_change (LwRunSearch *self, int turn)
{
  const char *rule = self->rule;
  Place deed = self->deed;

  read_deed (self, turn);
  if (self->step > 0 && g_strcmp0 (rule, self->rule) != 0)
    {
      deed = self->deed;
      rule = self->rule;
    }
  else if (self->step > 0 || rule == NULL
           || (g_str_equal (rule, self->rule) && turn > self->last_turn))
    return FALSE;
  land (self, deed, g_strdup_printf (_ ("Changes to “%s”"), rule));
  return TRUE;
}

static void
give_up (LwRunSearch *self)
{
  int from = frame_of (self)->turn->number, to = self->turn - self->step;
  g_autofree char *text = g_strdup_printf (self->actor == LW_NOBODY
                                               ? _ ("No breakpoint is hit from turn %d to turn %d")
                                               : _ ("No change of rule from turn %d to turn %d"),
                                           from, to);

  lw_run_search_cancel (self);
  g_signal_emit (self, failed_signal, 0, text);
}

static gboolean
search_slice (gpointer user_data)
{
  LwRunSearch *self = user_data;
  gint64 deadline = g_get_monotonic_time () + SLICE_USEC;

  /* Each way of ending removes the source. */
  for (; g_get_monotonic_time () < deadline; self->turn += self->step)
    {
      if ((self->turn - self->last_turn) * self->step > 0 || !has_turn (self, self->turn)
          || (self->actor != LW_NOBODY
              && lw_trace_header_at (frame_of (self)->trace, self->turn)
                     != frame_of (self)->header))
        {
          give_up (self);
          return G_SOURCE_REMOVE;
        }
      if (self->actor != LW_NOBODY ? stop_at_rule_change (self, self->turn)
                                   : stop_at_breakpoint (self, self->turn, self->step))
        return G_SOURCE_REMOVE;
    }
  take_status (self,
               g_strdup_printf (_ ("Searching turn %d, up to %d…"), self->turn, self->last_turn));
  return G_SOURCE_CONTINUE;
}

static void
begin (LwRunSearch *self, int actor, int step)
{
  const LwFrame *frame = frame_of (self);

  lw_playback_set_running (self->playback, FALSE);
  lw_run_search_cancel (self);
  self->actor = actor;
  self->step = step;
  self->turn = frame->turn->number;
  self->last_turn = step > 0 ? lw_trace_get_last_turn (frame->trace) : 0;
  if (step > 0 && lw_playback_get_stored_title (self->playback) == NULL)
    self->last_turn = MAX (self->last_turn, self->turn + LW_SEARCH_TURNS);
  self->source = g_idle_add (search_slice, self);
  take_status (self, g_strdup (_ ("Searching…")));
}

void
lw_run_search_find_breakpoint (LwRunSearch *self, int step)
{
  begin (self, LW_NOBODY, step);
}

void
lw_run_search_find_rule_change (LwRunSearch *self, int step)
{
  int first = frame_of (self)->header->first_turn;

  begin (self, lw_selection_find_actor (self->selection, frame_of (self)), step);
  self->rule = NULL;
  if (step < 0)
    self->last_turn = first;
  else
    for (int turn = self->turn;
         self->rule == NULL && turn >= MAX (first, self->turn - TURNS_REMEMBERED); turn--)
      read_deed (self, turn);
  self->turn += step;
}

gboolean
lw_run_search_is_searching (LwRunSearch *self)
{
  return self->source != 0;
}

const char *
lw_run_search_get_status (LwRunSearch *self)
{
  return self->status;
}

static void
lw_run_search_finalize (GObject *object)
{
  LwRunSearch *self = LW_RUN_SEARCH (object);

  g_clear_handle_id (&self->source, g_source_remove);
  self->playback->brake = NULL;
  g_object_unref (self->playback);
  g_object_unref (self->selection);
  g_object_unref (self->breakpoints);
  g_free (self->status);
  G_OBJECT_CLASS (lw_run_search_parent_class)->finalize (object);
}

static void
lw_run_search_class_init (LwRunSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_run_search_finalize;
  changed_signal = g_signal_new ("changed", LW_TYPE_RUN_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", LW_TYPE_RUN_SEARCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
lw_run_search_init (LwRunSearch *self)
{
  self->stop = NOWHERE;
}

LwRunSearch *
lw_run_search_new (LwPlayback *playback, LwSelection *selection, LwBreakpoints *breakpoints)
{
  LwRunSearch *self = g_object_new (LW_TYPE_RUN_SEARCH, NULL);

  self->playback = g_object_ref (playback);
  self->selection = g_object_ref (selection);
  self->breakpoints = g_object_ref (breakpoints);
  playback->brake = brake;
  playback->brake_data = self;
  g_signal_connect_object (playback, "moved", G_CALLBACK (on_moved), self, G_CONNECT_SWAPPED);
  return self;
}
