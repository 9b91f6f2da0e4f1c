/* The sentences of a trace: what an actor did, and what came of it. */
#include "core/study/lw-words.h"

#include "core/base/lw-text.h"

#include <glib/gi18n.h>

/* Capitalises a sentence that may start with "the player". Takes @sentence. */
static char *
capitalized (char *sentence)
{
  GString *text = g_string_new (NULL);

  g_string_append_unichar (text, g_unichar_totitle (g_utf8_get_char (sentence)));
  g_string_append (text, g_utf8_next_char (sentence));
  g_free (sentence);
  return g_string_free (text, FALSE);
}

static char *
harm_source (const LwTraceHeader *header, const LwEvent *event)
{
  g_autofree char *by = event->by != LW_NOBODY ? lw_words_actor (header, event->by) : NULL;
  const char *name = event->name >= 0 ? header->symbols.items[event->name] : NULL;

  if (by == NULL && name == NULL)
    return g_strdup (event->cause == LW_CAUSE_POISON ? _ ("poison") : _ ("something"));
  if (by == NULL)
    return g_strdup (name);
  if (name != NULL)
    /* Translators: a spell and its caster, as in "sting from Hexer (h1)". */
    return g_strdup_printf (_ ("%s from %s"), name, by);
  if (event->cause == LW_CAUSE_SHOT)
    return g_strdup_printf (_ ("a shot from %s"), by);
  if (event->cause == LW_CAUSE_CRITICAL_BLOW)
    return g_strdup_printf (_ ("a critical blow from %s"), by);
  return g_strdup_printf (_ ("a blow from %s"), by);
}

static char *
status_sentence (const char *actor, const LwEvent *event)
{
  g_autofree char *status = lw_words_statuses (LW_STATUS_BIT (event->value));

  if (event->type == LW_EVENT_STATUS_LOST)
    return g_strdup_printf (_ ("%s is no longer %s."), actor, status);
  if (event->amount == 0)
    return g_strdup_printf (_ ("%s is now %s."), actor, status);
  return g_strdup_printf (
      ngettext ("%s is %s for %d turn.", "%s is %s for %d turns.", event->amount), actor, status,
      event->amount);
}

static char *
meeting_sentence (const LwTraceHeader *header, const char *actor, const LwRecord *record)
{
  g_autofree char *other = NULL;

  if (record->event.by == LW_NOBODY)
    return g_strdup_printf (_ ("%s climbed in at %d,%d."), actor, record->at.x, record->at.y);

  other = lw_words_actor (header, record->event.by);
  if (record->event.type == LW_EVENT_HEARD)
    return g_strdup_printf (_ ("%s heard the shout of %s."), actor, other);
  return g_strdup_printf (_ ("%s made way for %s, moving to %d,%d."), actor, other, record->at.x,
                          record->at.y);
}

static char *
item_sentence (const LwTraceHeader *header, const char *actor, const LwEvent *event)
{
  const LwItemInfo *item = &header->items.items[event->value];
  const LwItemKindInfo *kind = &header->item_kinds.items[item->kind];
  const char *own = event->type == LW_EVENT_WARNED ? kind->warning : kind->message;

  if (own != NULL)
    return g_strdup (lw_prose (own));
  if (event->type == LW_EVENT_WARNED)
    return g_strdup_printf (_ ("%s senses a %s nearby."), actor, kind->name);
  return g_strdup_printf (kind->used_up ? _ ("%s used the %s.") : _ ("%s set off the %s."), actor,
                          kind->name);
}

static char *
what_if_sentence (const char *actor, const LwRecord *record)
{
  const LwEvent *event = &record->event;

  switch (event->type)
    {
    case LW_EVENT_DISPLACED:
      return g_strdup_printf (_ ("%s was put at %d,%d."), actor, record->at.x, record->at.y);
    case LW_EVENT_DAMAGE:
    case LW_EVENT_HEALED:
      return g_strdup_printf (_ ("%s was set to %d HP."), actor, event->value);
    case LW_EVENT_ROLL_FORCED:
      return g_strdup_printf (_ ("%s will roll %lld for its next decision."), actor,
                              (long long) lw_event_roll (event));
    default:
      return status_sentence (actor, event);
    }
}

static char *
event_sentence (const LwTraceHeader *header, const LwRecord *record)
{
  const LwEvent *event = &record->event;
  g_autofree char *source = harm_source (header, event);
  g_autofree char *actor = NULL;

  if (event->type == LW_EVENT_TERRAIN)
    return g_strdup_printf (_ ("The cell at %d,%d became %s."), record->at.x, record->at.y,
                            header->terrains.items[event->value].name);

  actor = lw_words_actor (header, record->actor);
  if (event->cause == LW_CAUSE_WHAT_IF)
    return what_if_sentence (actor, record);
  switch (event->type)
    {
    case LW_EVENT_DAMAGE:
      if (event->amount == 0)
        return g_strdup_printf (_ ("%s was unhurt by %s."), actor, source);
      return g_strdup_printf (_ ("%s lost %d HP to %s, leaving %d."), actor, event->amount, source,
                              event->value);
    case LW_EVENT_DEATH:
      return g_strdup_printf (_ ("%s was killed by %s."), actor, source);
    case LW_EVENT_WEAKENED:
      return g_strdup_printf (_ ("%s lost %d strength, leaving %d."), actor, event->amount,
                              event->value);
    case LW_EVENT_BLOW_DROPPED:
      return g_strdup_printf (_ ("%s never landed on %s: one of them had died or moved away."),
                              source, actor);
    case LW_EVENT_HEALED:
      return g_strdup_printf (_ ("%s gained %d HP, making %d."), actor, event->amount,
                              event->value);
    case LW_EVENT_ITEM:
    case LW_EVENT_WARNED:
      return item_sentence (header, actor, event);
    case LW_EVENT_STAIRS:
      return g_strdup_printf (_ ("%s took the stairs."), actor);
    case LW_EVENT_ARRIVED:
      return g_strdup_printf (_ ("%s arrived on depth %d."), actor, event->value);
    case LW_EVENT_OTHER:
      return g_strdup_printf (_ ("Of %s, the game reports “%s”."), actor,
                              header->symbols.items[event->name]);
    case LW_EVENT_DISPLACED:
    case LW_EVENT_HEARD:
      return meeting_sentence (header, actor, record);
    default:
      return status_sentence (actor, event);
    }
}

static const char *
gate_sentence (LwGate gate)
{
  switch (gate)
    {
    case LW_GATE_DEAD:
      return _ ("Made no decision: dead.");
    case LW_GATE_ASLEEP:
      return _ ("Made no decision: asleep.");
    case LW_GATE_PETRIFIED:
      return _ ("Made no decision: petrified.");
    default:
      return _ ("Made no decision: out of energy.");
    }
}

static const char *
direction_word (LwCell from, LwCell to)
{
  static const char *const words[LW_N_DIRECTIONS + 1] = {
    N_ ("north"),     N_ ("northeast"), N_ ("east"),      N_ ("southeast"), N_ ("south"),
    N_ ("southwest"), N_ ("west"),      N_ ("northwest"), N_ ("nowhere"),
  };

  return _ (words[lw_direction_of (lw_cell_subtract (to, from))]);
}

static gboolean
is_blow_of (const LwRecord *record, int attacker)
{
  return record->kind == LW_RECORD_EVENT && record->event.by == attacker
         && (record->event.type == LW_EVENT_DAMAGE || record->event.type == LW_EVENT_BLOW_DROPPED)
         && (record->event.cause == LW_CAUSE_BLOW || record->event.cause == LW_CAUSE_CRITICAL_BLOW);
}

/* The event of the blow or shot at @seq. Queued blows land later, in the order they were dealt. */
static const LwRecord *
find_landing (const LwTurn *turn, guint seq)
{
  const LwRecord *records = turn->records.items;
  int n_ahead = 0;

  for (guint i = 0; i < seq; i++)
    n_ahead += records[i].actor == records[seq].actor && records[i].deed.outcome == LW_OUTCOME_BLOW;

  for (guint i = seq + 1; i < turn->records.len; i++)
    if (records[seq].deed.outcome != LW_OUTCOME_BLOW
            ? records[i].kind == LW_RECORD_EVENT && records[i].event.type == LW_EVENT_DAMAGE
                  && (records[i].event.by == records[seq].actor || records[i].event.by == LW_NOBODY)
            : is_blow_of (&records[i], records[seq].actor) && n_ahead-- == 0)
      return &records[i];
  return NULL;
}

static char *
attack_sentence (const LwTraceHeader *header, const LwTurn *turn, guint seq)
{
  const LwDeed *deed = &turn->records.items[seq].deed;
  const LwRecord *landing = find_landing (turn, seq);
  g_autofree char *victim = NULL;

  if (landing == NULL && header->is_foreign && lw_action_has_target (deed->action.type))
    return g_strdup_printf (_ ("Attacked %s."),
                            victim = lw_words_actor (header, deed->action.target));
  if (landing == NULL)
    return g_strdup_printf (_ ("Attacked the cell at %d,%d."), deed->action.at.x,
                            deed->action.at.y);

  victim = lw_words_actor (header, landing->actor);
  if (landing->event.type == LW_EVENT_BLOW_DROPPED)
    return g_strdup_printf (_ ("Struck at %s, but the blow never landed."), victim);
  if (deed->outcome == LW_OUTCOME_SHOT)
    return g_strdup_printf (landing->event.value > 0 ? _ ("Shot %s for %d damage.")
                                                     : _ ("Shot and killed %s with %d damage."),
                            victim, landing->event.amount);
  return g_strdup_printf (landing->event.value > 0 ? _ ("Struck %s for %d damage.")
                                                   : _ ("Struck and killed %s with %d damage."),
                          victim, landing->event.amount);
}

static const char *
name_action (const LwTraceHeader *header, const LwAction *action)
{
  return lw_action_has_name (action->type) ? header->spells.items[action->spell]
                                           : lw_action_names[action->type];
}

/* In the words of the program that wrote the trace. */
static char *
other_sentence (const LwTraceHeader *header, const LwDeed *deed)
{
  g_autofree char *outcome = lw_words_reason (header, &deed->refusal);
  const char *name = name_action (header, &deed->action);

  if (*outcome == '\0')
    return g_strdup_printf (_ ("Did “%s” at %d,%d."), name, deed->action.at.x, deed->action.at.y);
  return g_strdup_printf (_ ("Did “%s” at %d,%d: %s."), name, deed->action.at.x, deed->action.at.y,
                          outcome);
}

static char *
cast_sentence (const LwTraceHeader *header, const LwTurn *turn, guint seq)
{
  const LwAction *action = &turn->records.items[seq].deed.action;
  const char *spell = name_action (header, action);
  g_autoptr (GString) victims = g_string_new (NULL);

  for (guint i = seq + 1; i < turn->records.len && turn->records.items[i].kind == LW_RECORD_EVENT;
       i++)
    {
      const LwRecord *record = &turn->records.items[i];

      if (record->event.type == LW_EVENT_DAMAGE && record->event.cause == LW_CAUSE_SPELL)
        {
          g_autofree char *victim = lw_words_actor (header, record->actor);

          g_string_append (victims, victims->len > 0 ? ", " : "");
          /* Translators: a victim of a spell, and the damage done. */
          g_string_append_printf (victims, _ ("%s for %d"), victim, record->event.amount);
        }
    }
  if (victims->len == 0)
    return g_strdup_printf (_ ("Cast %s at %d,%d."), spell, action->at.x, action->at.y);
  return g_strdup_printf (_ ("Cast %s at %d,%d, hitting %s."), spell, action->at.x, action->at.y,
                          victims->str);
}

static char *
refusal_sentence (const LwTraceHeader *header, const LwRecord *record)
{
  const LwAction *action = &record->deed.action;
  g_autofree char *reason = lw_words_reason (header, &record->deed.refusal);
  g_autofree char *target = NULL;

  if (action->type != LW_ACTION_STEP && action->type != LW_ACTION_STRIKE)
    return g_strdup_printf (_ ("Was refused: %s."), reason);
  if (action->type == LW_ACTION_STEP)
    return g_strdup_printf (_ ("Tried to step %s, but was refused: %s."),
                            direction_word (record->at, action->at), reason);

  target = lw_words_actor (header, action->target);
  return g_strdup_printf (_ ("Tried to strike %s, but was refused: %s."), target, reason);
}

static char *
wait_sentence (const LwTraceHeader *header, const LwRecord *record)
{
  const LwThought *thought = &record->thought;
  g_autofree char *reason = NULL;

  if (record->kind == LW_RECORD_DECISION && thought->rule < 0)
    return g_strdup (thought->phase == LW_PHASE_AFTER_MOVES
                         ? _ ("Did nothing after the moves, because no rule fired.")
                         : _ ("Waited, because no rule fired."));
  if (record->kind != LW_RECORD_DECISION
      || thought->verdicts.items[thought->rule].reason.code == LW_REASON_NONE)
    return g_strdup (_ ("Waited."));

  reason = lw_words_reason (header, &thought->verdicts.items[thought->rule].reason);
  return g_strdup_printf (_ ("Waited: %s."), reason);
}

char *
lw_words_record (const LwTraceHeader *header, const LwTurn *turn, guint seq)
{
  const LwRecord *record = &turn->records.items[seq];
  LwCell at = record->deed.action.at;

  if (record->kind == LW_RECORD_EVENT)
    return capitalized (event_sentence (header, record));
  if (record->kind == LW_RECORD_GATE)
    return g_strdup (gate_sentence (record->gate));

  switch (record->deed.outcome)
    {
    case LW_OUTCOME_WAITED:
      return wait_sentence (header, record);
    case LW_OUTCOME_REFUSED:
      return refusal_sentence (header, record);
    case LW_OUTCOME_MOVED:
      return g_strdup_printf (_ ("Stepped %s to %d,%d."), direction_word (record->at, at), at.x,
                              at.y);
    case LW_OUTCOME_OPENED:
      return g_strdup_printf (_ ("Opened what was shut at %d,%d."), at.x, at.y);
    case LW_OUTCOME_CLOSED:
      return g_strdup_printf (_ ("Closed what was open at %d,%d."), at.x, at.y);
    case LW_OUTCOME_HID:
      return g_strdup_printf (_ ("Hid at %d,%d."), at.x, at.y);
    case LW_OUTCOME_SHOUTED:
      return g_strdup_printf (_ ("Shouted that there is a foe at %d,%d."), at.x, at.y);
    case LW_OUTCOME_OTHER:
      return other_sentence (header, &record->deed);
    case LW_OUTCOME_CAST:
      return cast_sentence (header, turn, seq);
    default:
      return attack_sentence (header, turn, seq);
    }
}
