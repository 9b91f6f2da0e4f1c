#include "ui/state/lw-picker.h"

#include "core/sim/lw-player.h"
#include "core/study/lw-fog.h"
#include "core/study/lw-words.h"

#include <glib/gi18n.h>

struct _LwPicker
{
  GObject parent_instance;

  LwPlayback *playback;
  LwRehearsal *scout; /* at the turn in view, when the live run has been played past it */
  LwPicking picking;
  LwAim aim;
  GArray *choices; /* of LwCell */
  char *refusal;
};

G_DEFINE_FINAL_TYPE (LwPicker, lw_picker, G_TYPE_OBJECT)

static guint changed_signal;

static const LwFrame *
get_frame (LwPicker *self)
{
  return lw_playback_get_frame (self->playback);
}

static LwCell
player_cell (LwPicker *self)
{
  return get_frame (self)->actors[LW_PLAYER].at;
}

LwWorld *
lw_picker_get_world (LwPicker *self)
{
  const LwRehearsal *live = lw_playback_get_rehearsal (self->playback);
  int turn = get_frame (self)->turn->number;

  if (lw_run_get_turn (live->run) == turn)
    return lw_run_get_world (live->run);
  if (self->scout == NULL)
    self->scout = lw_rehearsal_fork (live, turn);
  return lw_run_get_world (self->scout->run);
}

/* Takes @refusal. */
static void
announce (LwPicker *self, LwPicking picking, char *refusal)
{
  g_free (self->refusal);
  self->refusal = refusal;
  self->picking = picking;
  g_signal_emit (self, changed_signal, 0);
}

static char *
word_refusal (LwPicker *self, LwInputType type, const LwReason *reason)
{
  g_autofree char *why = lw_words_reason (get_frame (self)->header, reason);

  switch (type)
    {
    case LW_INPUT_SHOOT:
      return g_strdup_printf (_ ("The player cannot shoot: %s."), why);
    case LW_INPUT_CAST:
      return g_strdup_printf (_ ("The player cannot cast that: %s."), why);
    case LW_INPUT_STEP:
      return g_strdup_printf (_ ("The player cannot go there: %s."), why);
    default:
      return g_strdup_printf (_ ("The player cannot do that: %s."), why);
    }
}

static void
play (LwPicker *self, LwInput input, LwPicking if_refused)
{
  LwReason reason;

  if (!lw_playback_play (self->playback, &input, &reason))
    announce (self, if_refused, word_refusal (self, input.type, &reason));
}

static gboolean
takes_orders (LwPicker *self)
{
  return lw_playback_get_playtesting (self->playback)
         && lw_playback_get_ending (self->playback) == LW_ENDING_NONE;
}

/* An actor is aimed at by id, so that the input still finds it after the level is edited. */
static void
aim_at (LwPicker *self, LwPicking picking, LwCell cell)
{
  const LwFrame *frame = get_frame (self);
  int actor = lw_frame_actor_at (frame, cell);
  LwAim *aim = &self->aim;
  LwDeed deed;

  if (picking == LW_PICKING_SIDE)
    aim->input.direction = lw_direction_of (lw_cell_subtract (cell, player_cell (self)));
  else
    {
      aim->input.target = actor > LW_PLAYER ? g_intern_string (frame->header->cast.items[actor].id)
                                            : NULL;
      aim->input.has_cell = aim->input.target == NULL;
      aim->input.at = cell;
    }
  aim->cursor = cell;
  aim->possible = lw_player_judge (lw_picker_get_world (self), &aim->input, &deed);
  aim->obstacle = deed.refusal.code == LW_REASON_AIM_BLOCKED ? deed.refusal.at : LW_NO_CELL;
  g_array_append_vals (g_array_set_size (aim->area, 0), deed.area.items, deed.area.len);
  announce (self, picking,
            aim->possible ? NULL : word_refusal (self, aim->input.type, &deed.refusal));
}

static int
compare_nearness (gconstpointer a, gconstpointer b, gpointer from)
{
  return lw_cell_distance_squared (*(const LwCell *) a, *(LwCell *) from)
         - lw_cell_distance_squared (*(const LwCell *) b, *(LwCell *) from);
}

static void
list_foes (LwPicker *self)
{
  const LwWorld *world = lw_picker_get_world (self);
  LwCell from = player_cell (self);

  g_array_set_size (self->choices, 0);
  for (guint i = 0; i < world->actors.len; i++)
    {
      const LwActor *actor = &world->actors.items[i];

      if (actor->faction == LW_FACTION_MONSTER && lw_actor_is_present (actor)
          && !lw_actor_is_unseen (actor) && lw_view_contains (world->view, actor->at)
          && lw_fog_is_made_out (get_frame (self), actor->at))
        g_array_append_val (self->choices, actor->at);
    }
  g_array_sort_with_data (self->choices, compare_nearness, &from);
}

/* The nearest foe that can be hit; failing that, the nearest; failing that, the cell of @input. */
static LwCell
choose_first_target (LwPicker *self, LwInput input)
{
  LwCells foes = lw_cells_of (self->choices);
  LwDeed deed;

  for (guint i = 0; i < foes.len; i++)
    {
      input.at = foes.items[i];
      if (lw_player_judge (lw_picker_get_world (self), &input, &deed))
        return input.at;
    }
  return foes.len > 0 ? foes.items[0] : input.at;
}

/* The player's own cell is always in range and in line, so any other refusal there holds for all.
 */
static void
begin_target (LwPicker *self, LwInput input)
{
  LwDeed deed;

  input.has_cell = TRUE;
  input.at = player_cell (self);
  if (!lw_player_judge (lw_picker_get_world (self), &input, &deed)
      && deed.refusal.code != LW_REASON_NOBODY_THERE)
    {
      announce (self, LW_PICKING_NOTHING, word_refusal (self, input.type, &deed.refusal));
      return;
    }
  self->aim.input = input;
  list_foes (self);
  aim_at (self, LW_PICKING_TARGET, choose_first_target (self, input));
}

static void
begin_side (LwPicker *self, LwInputType type)
{
  LwInput any = { type, LW_N_DIRECTIONS };
  LwDeed deed;

  g_array_set_size (self->choices, 0);
  for (LwDirection direction = 0; direction < LW_N_DIRECTIONS; direction++)
    if (lw_player_judge (lw_picker_get_world (self), &(LwInput){ type, direction }, &deed)
        && deed.action.type != LW_ACTION_WAIT)
      g_array_append_val (self->choices, deed.action.at);

  self->aim.input = any;
  if (self->choices->len > 1)
    aim_at (self, LW_PICKING_SIDE, g_array_index (self->choices, LwCell, 0));
  else
    play (self, any, LW_PICKING_NOTHING);
}

void
lw_picker_step (LwPicker *self, LwDirection direction)
{
  if (takes_orders (self))
    play (self, (LwInput){ LW_INPUT_STEP, direction }, LW_PICKING_NOTHING);
}

void
lw_picker_set_status (LwPicker *self, LwStatus status, gboolean present)
{
  if (takes_orders (self) && present != lw_frame_has_status (get_frame (self), LW_PLAYER, status))
    play (self, (LwInput){ present ? LW_INPUT_GRANT : LW_INPUT_REVOKE, .status = status },
          LW_PICKING_NOTHING);
}

void
lw_picker_order (LwPicker *self, LwInputType type)
{
  if (!takes_orders (self))
    return;
  if (type == LW_INPUT_WAIT)
    play (self, (LwInput){ type }, LW_PICKING_NOTHING);
  else if (type == LW_INPUT_SHOOT)
    begin_target (self, (LwInput){ type });
  else
    begin_side (self, type);
}

void
lw_picker_choose_spell (LwPicker *self)
{
  if (!takes_orders (self))
    return;
  if (lw_playback_get_shown_model (self->playback)->player.spells.len > 0)
    announce (self, LW_PICKING_SPELL, NULL);
  else
    announce (
        self, LW_PICKING_NOTHING,
        g_strdup (
            _ ("The player knows no spells. List some under “spells” in the level’s “player”.")));
}

void
lw_picker_cast (LwPicker *self, const char *spell)
{
  const LwModel *model = lw_playback_get_shown_model (self->playback);
  LwInput input = { LW_INPUT_CAST, .spell = g_intern_string (spell) };
  int index;

  if (!takes_orders (self))
    return;
  index = lw_model_find (model, LW_KIND_SPELL, spell);
  if (index >= 0 && model->spells.items[index].range > 0)
    begin_target (self, input);
  else
    play (self, input, LW_PICKING_NOTHING);
}

void
lw_picker_point_at (LwPicker *self, LwCell cell)
{
  if (lw_picker_get_aim (self) != NULL
      && lw_cell_within (cell, get_frame (self)->header->width, get_frame (self)->header->height)
      && (self->picking == LW_PICKING_TARGET || lw_cell_distance (cell, player_cell (self)) == 1))
    aim_at (self, self->picking, cell);
}

void
lw_picker_cycle (LwPicker *self, int step)
{
  LwCells choices = lw_cells_of (self->choices);
  guint next = 0;

  if (lw_picker_get_aim (self) == NULL || choices.len == 0)
    return;
  for (guint i = 0; i < choices.len; i++)
    if (lw_cell_equal (choices.items[i], self->aim.cursor))
      next = (i + choices.len + step) % choices.len;
  aim_at (self, self->picking, choices.items[next]);
}

void
lw_picker_confirm (LwPicker *self)
{
  if (lw_picker_get_aim (self) != NULL)
    play (self, self->aim.input, self->picking);
}

void
lw_picker_cancel (LwPicker *self)
{
  announce (self, LW_PICKING_NOTHING, NULL);
}

LwPicking
lw_picker_get_picking (LwPicker *self)
{
  return self->picking;
}

const LwAim *
lw_picker_get_aim (LwPicker *self)
{
  return self->picking == LW_PICKING_TARGET || self->picking == LW_PICKING_SIDE ? &self->aim : NULL;
}

const char *
lw_picker_get_refusal (LwPicker *self)
{
  return self->refusal;
}

void
lw_picker_refuse (LwPicker *self, const char *sentence)
{
  announce (self, LW_PICKING_NOTHING, g_strdup (sentence));
}

static void
start_afresh (LwPicker *self)
{
  g_clear_pointer (&self->scout, lw_rehearsal_free);
  if (self->picking != LW_PICKING_NOTHING || self->refusal != NULL)
    lw_picker_cancel (self);
}

static void
lw_picker_finalize (GObject *object)
{
  LwPicker *self = LW_PICKER (object);

  g_clear_pointer (&self->scout, lw_rehearsal_free);
  g_array_unref (self->aim.area);
  g_array_unref (self->choices);
  g_free (self->refusal);
  g_object_unref (self->playback);
  G_OBJECT_CLASS (lw_picker_parent_class)->finalize (object);
}

static void
lw_picker_class_init (LwPickerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_picker_finalize;
  changed_signal = g_signal_new ("changed", LW_TYPE_PICKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
lw_picker_init (LwPicker *self)
{
  self->aim.area = lw_cell_array_new ();
  self->choices = lw_cell_array_new ();
}

LwPicker *
lw_picker_new (LwPlayback *playback)
{
  LwPicker *self = g_object_new (LW_TYPE_PICKER, NULL);

  self->playback = g_object_ref (playback);
  g_signal_connect_object (playback, "moved", G_CALLBACK (start_afresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "notify::playtesting", G_CALLBACK (start_afresh), self,
                           G_CONNECT_SWAPPED);
  return self;
}
