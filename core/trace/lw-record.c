#include "core/trace/lw-record.h"

const char *const lw_event_names[LW_N_EVENTS + 1] = {
  "damage",  "death",     "status_gained", "status_lost", "weakened", "blow_dropped",
  "terrain", "displaced", "heard",         "healed",      "item",     "warned",
  "stairs",  "arrived",   "roll_forced",   "other",
};

const char *const lw_cause_names[LW_N_CAUSES + 1] = {
  "none", "blow", "critical_blow", "shot", "spell", "poison", "terrain", "item", "what_if",
};

void
lw_turn_free (LwTurn *turn)
{
  lw_arena_free (turn->arena);
}

const LwValue *
lw_thought_items (const LwThought *thought, const LwFieldInfo *fields, int field)
{
  const LwValue *items = thought->items.items;

  for (int earlier = 0; earlier < field; earlier++)
    if (fields[earlier].is_list)
      items += thought->percept.items[earlier];
  return items;
}

void
lw_record_play (const LwRecord *record, LwActorState *actor)
{
  if (record->kind != LW_RECORD_EVENT)
    {
      if (record->deed.outcome == LW_OUTCOME_MOVED)
        actor->at = record->deed.action.at;
    }
  else if (record->event.type == LW_EVENT_DISPLACED)
    actor->at = record->at;
  else if (record->event.type == LW_EVENT_DAMAGE || record->event.type == LW_EVENT_HEALED)
    actor->hp = record->event.value;
  else if (record->event.type == LW_EVENT_STATUS_GAINED)
    actor->statuses |= LW_STATUS_BIT (record->event.value);
  else if (record->event.type == LW_EVENT_STATUS_LOST)
    actor->statuses &= ~LW_STATUS_BIT (record->event.value);
}
