#include "ui/state/lw-playtest.h"

#include "core/study/lw-journal.h"
#include "core/study/lw-route.h"

#include <glib/gi18n.h>

#define WALK_STEP_MSEC 55

struct _LwPlaytest
{
  GObject parent_instance;
  LwPlayback *playback;
  LwPicker *picker;
  gboolean fog_lifted;

  LwFog *fog;     /* NULL outside a playtest */
  LwTrace *trace; /* that the fog has followed, up to `turn` */
  int turn;

  LwCell goal;
  guint walk_source;
};

G_DEFINE_FINAL_TYPE (LwPlaytest, lw_playtest, G_TYPE_OBJECT)

static guint rewound_signal;
static guint told_signal;

const LwFog *
lw_playtest_get_fog (LwPlaytest *self)
{
  return self->fog_lifted ? NULL : self->fog;
}

static void
forget (LwPlaytest *self)
{
  g_clear_pointer (&self->fog, lw_fog_free);
  g_clear_pointer (&self->trace, lw_trace_unref);
  self->turn = -1;
}

static void
live_through (LwPlaytest *self, const LwFrame *frame, gboolean tell)
{
  g_autofree char *text = NULL;

  self->turn = frame->turn->number;
  if (self->turn == frame->header->first_turn)
    {
      g_clear_pointer (&self->fog, lw_fog_free);
      self->fog = lw_fog_new (frame->header);
    }
  lw_fog_look (self->fog, frame);
  if (tell && (text = lw_journal_tell_turn (frame, self->fog)) != NULL)
    g_signal_emit (self, told_signal, 0, self->turn, text);
}

static void
catch_up (LwPlaytest *self, const LwFrame *frame)
{
  int now = frame->turn->number;
  g_autoptr (LwFrame) earlier = self->turn + 1 < now ? lw_frame_new (frame->trace) : NULL;

  while (self->turn + 1 < now && lw_frame_seek (earlier, self->turn + 1, LW_WHOLE_TURN))
    live_through (self, earlier, now - self->turn <= LW_N_TOLD_TURNS);
  if (self->turn < now)
    live_through (self, frame, TRUE);
}

static void
follow (LwPlaytest *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);

  lw_playtest_stop_walking (self);
  if (!lw_playback_is_player_in_view (self->playback))
    {
      forget (self);
      return;
    }
  if (frame->trace != self->trace || frame->turn->number < self->turn)
    {
      forget (self);
      self->trace = lw_trace_ref (frame->trace);
      g_signal_emit (self, rewound_signal, 0);
    }
  catch_up (self, frame);
}

/* Walking */

static gboolean
gives_pause (const LwRecord *record)
{
  if (record->actor != LW_PLAYER)
    return FALSE;
  if (record->kind == LW_RECORD_EVENT)
    return record->event.type != LW_EVENT_STATUS_LOST && record->event.type != LW_EVENT_HEALED;
  return record->kind != LW_RECORD_INPUT
         || (record->deed.outcome != LW_OUTCOME_MOVED && record->deed.outcome != LW_OUTCOME_OPENED);
}

static gboolean
may_walk_on (LwPlaytest *self, const LwFrame *frame)
{
  for (guint i = 0; i < frame->turn->records.len; i++)
    if (gives_pause (&frame->turn->records.items[i]))
      return FALSE;
  for (int i = 0; i < (int) frame->header->cast.len; i++)
    if (lw_fog_is_new_foe (self->fog, frame, i))
      return FALSE;
  return !lw_cell_equal (frame->actors[LW_PLAYER].at, self->goal)
         && !lw_frame_has_status (frame, LW_PLAYER, LW_STATUS_CONFUSED);
}

static void
walk_on (gpointer data)
{
  LwPlaytest *self = data;

  self->walk_source = 0;
  lw_playtest_walk_to (self, self->goal);
}

void
lw_playtest_walk_to (LwPlaytest *self, LwCell goal)
{
  int before = self->turn;
  LwDirection step;
  LwCell from;

  lw_playtest_stop_walking (self);
  if (self->fog == NULL || lw_playback_get_ending (self->playback) != LW_ENDING_NONE)
    return;
  from = lw_playback_get_frame (self->playback)->actors[LW_PLAYER].at;
  step = lw_route_first_step (lw_picker_get_world (self->picker), lw_playtest_get_fog (self), goal);
  if (step == LW_N_DIRECTIONS && lw_cell_distance (from, goal) == 1)
    step = lw_direction_of (lw_cell_subtract (goal, from));

  self->goal = goal;
  if (lw_cell_equal (from, goal))
    lw_picker_order (self->picker, LW_INPUT_WAIT);
  else if (step != LW_N_DIRECTIONS)
    lw_picker_step (self->picker, step);
  else
    lw_picker_refuse (self->picker, _ ("The player knows no safe way there."));
  if (self->turn != before && may_walk_on (self, lw_playback_get_frame (self->playback)))
    self->walk_source = g_timeout_add_once (WALK_STEP_MSEC, walk_on, self);
}

void
lw_playtest_stop_walking (LwPlaytest *self)
{
  g_clear_handle_id (&self->walk_source, g_source_remove);
}

gboolean
lw_playtest_is_walking (LwPlaytest *self)
{
  return self->walk_source != 0;
}

static void
lw_playtest_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, LW_PLAYTEST (object)->fog_lifted);
}

static void
lw_playtest_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LW_PLAYTEST (object)->fog_lifted = g_value_get_boolean (value);
}

static void
lw_playtest_finalize (GObject *object)
{
  LwPlaytest *self = LW_PLAYTEST (object);

  lw_playtest_stop_walking (self);
  forget (self);
  g_object_unref (self->picker);
  g_object_unref (self->playback);
  G_OBJECT_CLASS (lw_playtest_parent_class)->finalize (object);
}

static void
lw_playtest_class_init (LwPlaytestClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = lw_playtest_get_property;
  object_class->set_property = lw_playtest_set_property;
  object_class->finalize = lw_playtest_finalize;

  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("fog-lifted", NULL, NULL, FALSE, G_PARAM_READWRITE));
  rewound_signal = g_signal_new ("rewound", LW_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  told_signal = g_signal_new ("told", LW_TYPE_PLAYTEST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_STRING);
}

static void
lw_playtest_init (LwPlaytest *self)
{
}

LwPlaytest *
lw_playtest_new (LwPlayback *playback, LwPicker *picker)
{
  static const char *const signals[] = { "trace-replaced", "floor-changed", "moved",
                                         "notify::playtesting" };
  LwPlaytest *self = g_object_new (LW_TYPE_PLAYTEST, NULL);

  self->playback = g_object_ref (playback);
  self->picker = g_object_ref (picker);
  for (guint i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (playback, signals[i], G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  return self;
}
