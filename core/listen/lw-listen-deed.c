/* What an actor did, and what happened to it. */
#include "core/base/lw-text.h"
#include "core/listen/lw-listener.h"

#include <glib/gi18n.h>

static const LwOutcome usual_outcomes[LW_N_ACTIONS] = {
  [LW_ACTION_WAIT] = LW_OUTCOME_WAITED,   [LW_ACTION_STEP] = LW_OUTCOME_MOVED,
  [LW_ACTION_STRIKE] = LW_OUTCOME_HIT,    [LW_ACTION_SHOOT] = LW_OUTCOME_SHOT,
  [LW_ACTION_CAST] = LW_OUTCOME_CAST,     [LW_ACTION_OPEN] = LW_OUTCOME_OPENED,
  [LW_ACTION_CLOSE] = LW_OUTCOME_CLOSED,  [LW_ACTION_HIDE] = LW_OUTCOME_HID,
  [LW_ACTION_SHOUT] = LW_OUTCOME_SHOUTED, [LW_ACTION_ATTACK] = LW_OUTCOME_HIT,
  [LW_ACTION_OTHER] = LW_OUTCOME_OTHER,
};

static gboolean
is_on_map (const LwListener *self, LwCell cell)
{
  return lw_cell_within (cell, self->header->width, self->header->height);
}

static int
read_offset (JsonNode *pair, guint axis)
{
  int offset = lw_json_as_int (lw_json_item (pair, axis), 0);

  return CLAMP (offset, -LW_MAX_MAP_SIDE, LW_MAX_MAP_SIDE);
}

/* The cell that it acts on. Only one given by an offset may be off the map. */
static LwCell
aim (const LwListener *self, JsonNode *node, int target, LwCell from)
{
  JsonNode *by = lw_json_member (node, "by");
  LwCell at = lw_listener_cell (self, lw_json_member (node, "at"));

  if (lw_json_count (by) == 2)
    return lw_cell_add (from, (LwCell){ read_offset (by, 0), read_offset (by, 1) });
  if (!lw_cell_is_set (at))
    at = lw_listener_cell (self, lw_json_member (node, "to"));
  if (!lw_cell_is_set (at) && target != LW_NOBODY)
    at = lw_listener_sighted (self, target)->now.at;
  return lw_cell_is_set (at) ? at : from;
}

/* An action may be only its type. One of ours that lacks what it needs is taken for the game's. */
static LwAction
read_action (LwListener *self, JsonNode *node, LwCell from)
{
  const char *name = lw_json_as_text (node) != NULL ? lw_json_as_text (node)
                                                    : lw_json_get_text (node, "type");
  const char *spell = lw_json_get_text (node, "spell");
  int type = name != NULL ? lw_keyword_find (lw_action_names, name) : LW_ACTION_WAIT;
  int target = lw_listener_actor (self, lw_json_member (node, "target"));
  LwAction action = { type >= 0 ? type : LW_ACTION_OTHER, aim (self, node, target, from),
                      MAX (target, 0) };

  if (type < 0 && g_ascii_strcasecmp (name, "move") == 0)
    action.type = LW_ACTION_STEP;
  if ((lw_action_has_target (action.type) && target == LW_NOBODY)
      || (action.type == LW_ACTION_CAST && spell == NULL))
    action.type = LW_ACTION_OTHER;
  if (lw_action_has_name (action.type))
    action.spell = lw_listener_spell (self, action.type == LW_ACTION_CAST ? spell : name);
  return action;
}

/* A path may start on the actor's own cell, and may be only its corners. */
static LwCells
read_path (LwListener *self, JsonNode *list, LwCell from)
{
  LwCells corners = lw_listener_cells (self, self->turn.arena, list);
  g_autoptr (GArray) path = lw_cell_array_new ();
  guint most = MIN ((guint) (self->header->width * self->header->height),
                    2 * LW_MAX_MAP_SIDE + corners.len);

  for (guint i = 0; i < corners.len; i++)
    while (!lw_cell_equal (from, corners.items[i]) && path->len < most)
      {
        from = lw_cell_add (from, lw_cell_toward (from, corners.items[i]));
        g_array_append_val (path, from);
      }
  return (LwCells){ lw_arena_copy (self->turn.arena, path->data, path->len, sizeof (LwCell)),
                    path->len };
}

gboolean
lw_listen_deed (LwListener *self, JsonNode *node, LwRecord *record)
{
  LwDeed *deed = &record->deed;
  const char *name = lw_json_get_text (node, "outcome"),
             *reason = lw_json_get_text (node, "reason");
  JsonNode *facts = lw_json_member (node, "refusal");
  int outcome = name != NULL ? lw_keyword_find (lw_outcome_names, name) : -1;

  deed->action = read_action (self, lw_json_member (node, "action"), record->at);
  deed->path = read_path (self, lw_json_member (node, "path"), record->at);
  deed->area = lw_listener_cells (self, self->turn.arena, lw_json_member (node, "area"));
  if (name == NULL)
    deed->outcome = usual_outcomes[deed->action.type];
  else
    deed->outcome = outcome >= 0 ? outcome : LW_OUTCOME_OTHER;

  if (deed->outcome == LW_OUTCOME_REFUSED)
    deed->refusal = reason != NULL ? lw_listen_reason (self, reason, facts)
                                   : (LwReason){ LW_REASON_NOT_REPORTED };
  else if (!is_on_map (self, deed->action.at))
    {
      deed->outcome = LW_OUTCOME_REFUSED;
      deed->refusal.code = LW_REASON_OFF_MAP;
    }
  else if (deed->outcome == LW_OUTCOME_OTHER && outcome < 0 && name != NULL)
    deed->refusal = (LwReason){ LW_REASON_OWN_WORDS, .name = lw_listener_symbol (self, name) };

  /* An area is packed from where the action lands. */
  deed->area.len = is_on_map (self, deed->action.at) ? deed->area.len : 0;
  if (lw_json_member (node, "action") == NULL && name == NULL)
    return FALSE;
  return outcome >= 0 || deed->action.type != LW_ACTION_STEP || deed->outcome == LW_OUTCOME_REFUSED;
}

/* The `value` of an event, or -1 if @node lacks it. */
static int
read_event_value (LwListener *self, JsonNode *node, const LwRecord *record)
{
  const LwEvent *event = &record->event;
  int hp = record->actor != LW_NOBODY ? lw_listener_sighted (self, record->actor)->now.hp : 0;
  int item = lw_json_get_int (node, "item", -1);

  switch (event->type)
    {
    case LW_EVENT_DAMAGE:
      return lw_listener_amount (lw_json_member (node, "hp"), MAX (hp - event->amount, 1));
    case LW_EVENT_HEALED:
      return lw_listener_amount (lw_json_member (node, "hp"), hp + event->amount);
    case LW_EVENT_WEAKENED:
      return lw_listener_amount (lw_json_member (node, "strength"), 0);
    case LW_EVENT_ARRIVED:
      return lw_listener_amount (lw_json_member (node, "depth"), self->header->depth);
    case LW_EVENT_STATUS_GAINED:
    case LW_EVENT_STATUS_LOST:
      return lw_listener_word (lw_json_member (node, "status"), lw_status_names);
    case LW_EVENT_TERRAIN:
      return lw_json_get_text (node, "terrain") != NULL
                 ? lw_listener_terrain (self, lw_json_get_text (node, "terrain"))
                 : -1;
    case LW_EVENT_ITEM:
    case LW_EVENT_WARNED:
      return item >= 0 && (guint) item < self->header->items.len ? item : -1;
    default:
      return 0;
    }
}

void
lw_listen_event (LwListener *self, JsonNode *node, const char *name, LwRecord *record)
{
  LwEvent *event = &record->event;
  int type = lw_keyword_find (lw_event_names, name);
  const char *source = lw_json_get_text (node, "name"), *status = lw_json_get_text (node, "status");
  gint64 roll = lw_json_read_int (&(LwJsonRecord){ 0 }, lw_json_member (node, "roll"), 0,
                                  G_MAXUINT32);
  g_autofree char *words = NULL;

  *event = (LwEvent){
    type >= 0 ? type : LW_EVENT_OTHER,
    lw_listener_actor (self, lw_json_member (node, "by")),
    MAX (lw_listener_word (lw_json_member (node, "cause"), lw_cause_names), LW_CAUSE_NONE),
    source != NULL ? lw_listener_symbol (self, source) : -1,
  };
  event->amount = MAX (
      lw_json_get_int (node, type == LW_EVENT_STATUS_GAINED ? "turns" : "amount", 0), 0);
  event->value = read_event_value (self, node, record);
  if (event->type == LW_EVENT_ROLL_FORCED)
    {
      event->amount = (int) (roll >> LW_ROLL_HALF_BITS);
      event->value = (int) (roll & G_MAXUINT16);
    }
  if (event->value >= 0 && (event->type != LW_EVENT_OTHER || (type >= 0 && source != NULL)))
    return;

  /* Shown in the game's own words. */
  words = g_strjoin (": ", name, status != NULL ? status : source, NULL);
  *event = (LwEvent){ LW_EVENT_OTHER, event->by, LW_CAUSE_NONE, lw_listener_symbol (self, words) };
}
