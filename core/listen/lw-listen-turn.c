/* The records of the open turn, and where they leave each actor. */
#include "core/import/lw-import-reader.h"
#include "core/listen/lw-listener.h"

#include <glib/gi18n.h>
#include <math.h>

/* A step with no outcome of ours, or a decision with no action, is judged by where the actor is
 * next seen. */
static void
settle_step (LwListener *self, LwSighted *actor, LwCell at)
{
  LwRecord *step = actor->unsure_step >= 0
                       ? &g_array_index (self->records, LwRecord, actor->unsure_step)
                       : NULL;

  actor->unsure_step = -1;
  if (step == NULL || (step->deed.action.type == LW_ACTION_WAIT && lw_cell_equal (at, step->at)))
    return;
  if (!lw_cell_equal (at, step->at))
    {
      if (lw_cell_equal (step->deed.action.at, step->at))
        step->deed.action.at = at;
      step->deed.action.type = LW_ACTION_STEP;
      step->deed.outcome = LW_OUTCOME_MOVED;
      return;
    }
  step->deed.outcome = LW_OUTCOME_REFUSED;
  if (step->deed.refusal.code == LW_REASON_NONE)
    step->deed.refusal.code = LW_REASON_NOT_REPORTED;
}

static void
see (LwListener *self, int index, LwCell at)
{
  LwSighted *actor = lw_listener_sighted (self, index);

  settle_step (self, actor, at);
  actor->now.at = at;
  if (actor->now.hp == 0 && !actor->has_left)
    {
      actor->now.hp = self->header->cast.items[index].max_hp;
      actor->opening = actor->now;
    }
}

static LwCell
require_cell (LwListener *self, JsonNode *node)
{
  LwCell at = lw_listener_cell (self, node);

  if (!lw_cell_is_set (at))
    lw_listener_fail (self, _ ("“at” must be a cell of the map, from [0, 0] to [%d, %d]"),
                      self->header->width - 1, self->header->height - 1);
  return at;
}

static guint
read_statuses (LwListener *self, JsonNode *list)
{
  guint statuses = 0;

  for (guint i = 0; i < lw_json_count (list); i++)
    {
      int status = lw_listener_word (lw_json_item (list, i), lw_status_names);

      if (status >= 0)
        statuses |= LW_STATUS_BIT (status);
      else if (lw_json_as_text (lw_json_item (list, i)) != NULL)
        lw_import_note (self->notes, _ ("The status “%s” is unknown, and is not shown."),
                        lw_json_as_text (lw_json_item (list, i)));
    }
  return statuses;
}

/* Only the player may be present without a place. */
void
lw_listen_state (LwListener *self, int actor, JsonNode *node)
{
  LwSighted *sighted = lw_listener_sighted (self, actor);
  gboolean is_new = sighted->now.hp == 0 && !sighted->has_left;
  JsonNode *place = lw_json_member (node, "at");
  LwCell at = place != NULL || actor != LW_PLAYER ? require_cell (self, place) : LW_NO_CELL;

  if (self->failure != NULL)
    return;
  lw_listener_describe_actor (self, actor, node);
  sighted->has_left = FALSE;
  see (self, actor, at);
  sighted->now.hp = lw_listener_amount (lw_json_member (node, "hp"), sighted->now.hp);
  sighted->now.statuses = read_statuses (self, lw_json_member (node, "status"));
  sighted->has_left = sighted->now.hp == 0;
  if (is_new)
    sighted->opening = sighted->now;
}

static void
read_actors (LwListener *self, JsonNode *list)
{
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < lw_json_count (list) && self->failure == NULL; i++)
    {
      int actor = lw_listener_actor (self, lw_json_member (lw_json_item (list, i), "id"));

      if (actor == LW_NOBODY)
        lw_listener_fail (self, _ ("each of “actors” needs an “id”"));
      else
        lw_listen_state (self, actor, lw_json_item (list, i));
      g_hash_table_add (listed, GINT_TO_POINTER (actor));
    }

  /* Each list costs this much time, even if it is not the last of its turn. */
  lw_listener_charge (self, self->actors->len / 4);
  for (int i = LW_PLAYER + 1; list != NULL && i < (int) self->actors->len; i++)
    {
      LwSighted *actor = lw_listener_sighted (self, i);

      if (actor->now.hp > 0 && !g_hash_table_contains (listed, GINT_TO_POINTER (i)))
        {
          actor->now.hp = 0;
          actor->has_left = TRUE;
        }
    }
}

/* Each of @runs is [x, y, length]. */
static LwCells
read_view (LwListener *self, JsonNode *runs)
{
  const LwTraceHeader *header = self->header;
  g_autoptr (GArray) cells = lw_cell_array_new ();

  for (guint i = 0; i < lw_json_count (runs); i++)
    {
      JsonNode *run = lw_json_item (runs, i);
      LwCell at = { lw_json_as_int (lw_json_item (run, 0), -1),
                    lw_json_as_int (lw_json_item (run, 1), -1) };

      for (int n = lw_json_as_int (lw_json_item (run, 2), 1);
           n > 0 && lw_cell_within (at, header->width, header->height)
           && cells->len < (guint) (header->width * header->height);
           n--, at.x++)
        g_array_append_val (cells, at);
    }
  return (LwCells){ lw_arena_copy (self->turn.arena, cells->data, cells->len, sizeof (LwCell)),
                    cells->len };
}

void
lw_listen_turn (LwListener *self, JsonNode *node)
{
  LwTurn *turn = &self->turn;
  JsonNode *sprung = lw_json_member (node, "sprung");
  const char *hash = lw_json_get_text (node, "hash");

  read_actors (self, lw_json_member (node, "actors"));
  if (turn->view.len == 0)
    turn->view = read_view (self, lw_json_member (node, "view"));
  turn->sprung = (LwIndexes){ lw_arena_new (turn->arena, int, lw_json_count (sprung)) };
  for (guint i = 0; i < lw_json_count (sprung); i++)
    if ((guint) lw_json_as_int (lw_json_item (sprung, i), -1) < self->header->items.len)
      turn->sprung.items[turn->sprung.len++] = lw_json_as_int (lw_json_item (sprung, i), 0);
  turn->tally = (LwTally){ CLAMP (lw_json_get_int (node, "kills", 0), 0, G_MAXINT - 1),
                           CLAMP (lw_json_get_int (node, "experience", 0), 0, G_MAXINT - 1),
                           CLAMP (lw_json_get_int (node, "magic", 0), 0, G_MAXINT - 1) };
  turn->hash = hash != NULL ? g_ascii_strtoull (hash, NULL, 16) : 0;
}

static void
apply_event (LwListener *self, const LwRecord *record)
{
  LwSighted *actor = lw_listener_sighted (self, record->actor);
  const LwEvent *event = &record->event;

  if (event->type == LW_EVENT_DISPLACED)
    see (self, record->actor, record->at);
  else if (event->type == LW_EVENT_DEATH)
    actor->now.hp = 0;
  else
    lw_record_play (record, &actor->now);
  actor->has_left |= actor->now.hp == 0 && event->type != LW_EVENT_OTHER;
}

static void
read_deed (LwListener *self, JsonNode *node, LwRecord *record)
{
  gboolean is_sure;

  see (self, record->actor, record->at);
  is_sure = lw_listen_deed (self, node, record);
  if (record->kind == LW_RECORD_DECISION)
    lw_listen_thought (self, node, record);
  if (record->deed.outcome == LW_OUTCOME_MOVED)
    lw_listener_sighted (self, record->actor)->now.at = record->deed.action.at;
  if (!is_sure)
    lw_listener_sighted (self, record->actor)->unsure_step = (int) self->records->len;
}

/* A record without a place happens where its actor was last seen. */
static gboolean
place_record (LwListener *self, JsonNode *node, LwRecord *record)
{
  const LwSighted *actor = record->actor != LW_NOBODY ? lw_listener_sighted (self, record->actor)
                                                      : NULL;

  if (lw_json_member (node, "at") == NULL && actor != NULL && (actor->now.hp > 0 || actor->has_left)
      && lw_cell_is_set (actor->now.at))
    record->at = actor->now.at;
  else if (lw_json_member (node, "at") == NULL && actor != NULL)
    lw_listener_fail (self, _ ("the record has no “at”, and no “actors” before it place “%s”"),
                      self->header->cast.items[record->actor].id);
  else
    record->at = require_cell (self, lw_json_member (node, "at"));
  return self->failure == NULL;
}

void
lw_listen_record (LwListener *self, const char *type, JsonNode *node)
{
  const char *name = lw_json_get_text (node, type);
  int gate = lw_listener_word (lw_json_member (node, "gate"), lw_gate_names);
  LwRecord record = { LW_RECORD_EVENT, lw_listener_actor (self, lw_json_member (node, "actor")) };
  gboolean changes_terrain = g_strcmp0 (name, lw_event_names[LW_EVENT_TERRAIN]) == 0
                             && lw_json_get_text (node, "terrain") != NULL;

  if (g_str_equal (type, "decision"))
    record.kind = LW_RECORD_DECISION;
  else if (g_str_equal (type, "gate") && gate >= 0)
    record = (LwRecord){ LW_RECORD_GATE, record.actor, .gate = gate };
  else if (g_strcmp0 (name, "input") == 0)
    record.kind = LW_RECORD_INPUT;

  if (record.actor == LW_NOBODY && record.kind != LW_RECORD_EVENT)
    lw_listener_fail (self, _ ("a “%s” needs the id of its “actor”"), type);
  else if (record.kind == LW_RECORD_EVENT
           && (name == NULL || (record.actor == LW_NOBODY && !changes_terrain)))
    lw_import_note (self->notes, _ ("Events without a name or an actor were passed over."));
  else if (place_record (self, node, &record))
    {
      if (record.kind == LW_RECORD_EVENT)
        lw_listen_event (self, node, name, &record);
      else if (record.kind != LW_RECORD_GATE)
        read_deed (self, node, &record);
      if (record.kind == LW_RECORD_EVENT && record.actor != LW_NOBODY)
        apply_event (self, &record);
      if (self->failure == NULL)
        g_array_append_val (self->records, record);
    }
}
