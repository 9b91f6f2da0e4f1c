#include "core/study/lw-journal.h"

#include "core/base/lw-text.h"
#include "core/study/lw-words.h"

#include <glib/gi18n.h>

#define MAX_NAMED_FOES 3
#define MAX_BYSTANDER_SENTENCES 8

static gboolean
is_unseen (const LwFog *fog, int actor)
{
  return actor != LW_NOBODY && fog->sightings[actor] == LW_SIGHTING_NONE;
}

static char *
tell_attack (const LwTraceHeader *header, const LwFog *fog, const LwRecord *record)
{
  const LwEvent *event = &record->event;
  gboolean killed = event->type == LW_EVENT_DEATH;
  g_autofree char *victim = lw_words_actor (header, record->actor);
  g_autofree char *attacker = event->by == LW_PLAYER       ? g_strdup (_ ("The player"))
                              : is_unseen (fog, event->by) ? g_strdup (_ ("Something unseen"))
                                                           : lw_words_actor (header, event->by);

  if (killed)
    return g_strdup_printf (_ ("%s killed %s."), attacker, victim);
  if (event->amount == 0)
    return g_strdup_printf (_ ("%s did no harm to %s."), attacker, victim);
  return g_strdup_printf (event->cause == LW_CAUSE_SHOT ? _ ("%s shot %s for %d damage.")
                                                        : _ ("%s hit %s for %d damage."),
                          attacker, victim, event->amount);
}

static char *
tell_event (const LwFrame *frame, const LwFog *fog, guint seq)
{
  const LwRecord *record = &frame->turn->records.items[seq];
  const LwEvent *event = &record->event;

  if (event->type == LW_EVENT_TERRAIN || event->type == LW_EVENT_HEARD
      || event->type == LW_EVENT_BLOW_DROPPED
      || (event->type == LW_EVENT_DAMAGE && event->value == 0))
    return NULL;
  if (event->by != LW_NOBODY && (event->type == LW_EVENT_DAMAGE || event->type == LW_EVENT_DEATH))
    return tell_attack (frame->header, fog, record);
  if (is_unseen (fog, event->by) && event->type == LW_EVENT_DISPLACED)
    return NULL;
  return lw_words_record (frame->header, frame->turn, seq);
}

/* Steps show on the map, and attacks are told by the harm that they do. */
static char *
tell_deed (const LwFrame *frame, guint seq)
{
  const LwRecord *record = &frame->turn->records.items[seq];
  LwOutcome outcome = record->deed.outcome;
  g_autofree char *actor = NULL;
  g_autofree char *deed = NULL;

  if (outcome < LW_OUTCOME_CAST)
    return NULL;
  actor = lw_words_actor (frame->header, record->actor);
  if (outcome == LW_OUTCOME_CAST)
    {
      const char *spell = frame->header->spells.items[record->deed.action.spell];

      return record->actor == LW_PLAYER ? g_strdup_printf (_ ("The player cast %s."), spell)
                                        : g_strdup_printf (_ ("%s cast %s."), actor, spell);
    }
  deed = lw_words_record (frame->header, frame->turn, seq);
  /* Translators: an actor, and a sentence on what it did. */
  return record->actor == LW_PLAYER ? g_steal_pointer (&deed)
                                    : g_strdup_printf (_ ("%s: %s"), actor, deed);
}

static void
tell_sightings (const LwFrame *frame, const LwFog *fog, GPtrArray *sentences)
{
  int count = 0;

  for (int i = 0; i < (int) frame->header->cast.len; i++)
    if (lw_fog_is_new_foe (fog, frame, i) && count++ < MAX_NAMED_FOES)
      {
        g_autofree char *foe = lw_words_actor (frame->header, i);

        g_ptr_array_add (sentences, g_strdup_printf (_ ("%s came into sight."), foe));
      }
  count -= MAX_NAMED_FOES;
  if (count > 0)
    g_ptr_array_add (sentences, g_strdup_printf (ngettext ("%d more foe came into sight.",
                                                           "%d more foes came into sight.", count),
                                                 count));
}

char *
lw_journal_tell_turn (const LwFrame *frame, const LwFog *fog)
{
  g_autoptr (GPtrArray) sentences = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint seq = 0; seq < frame->turn->records.len; seq++)
    {
      const LwRecord *record = &frame->turn->records.items[seq];
      gboolean is_event = record->kind == LW_RECORD_EVENT;
      gboolean is_own = record->actor == LW_PLAYER || (is_event && record->event.by == LW_PLAYER);
      char *sentence;

      if (record->kind == LW_RECORD_GATE || is_unseen (fog, record->actor)
          || (!is_own && sentences->len >= MAX_BYSTANDER_SENTENCES))
        continue;
      sentence = is_event ? tell_event (frame, fog, seq) : tell_deed (frame, seq);
      if (sentence != NULL)
        g_ptr_array_add (sentences, sentence);
    }
  tell_sightings (frame, fog, sentences);
  return sentences->len > 0 ? g_strjoinv (" ", (char **) sentences->pdata) : NULL;
}

/* The index of the player's death, or -1. */
static int
find_death (const LwTurn *turn)
{
  for (int i = 0; i < (int) turn->records.len; i++)
    if (turn->records.items[i].kind == LW_RECORD_EVENT && turn->records.items[i].actor == LW_PLAYER
        && turn->records.items[i].event.type == LW_EVENT_DEATH)
      return i;
  return -1;
}

static const char *
find_death_message (const LwTraceHeader *header, const LwEvent *death)
{
  if (death->by != LW_NOBODY)
    return header->cast.items[death->by].death_message;
  for (guint i = 0; death->cause == LW_CAUSE_ITEM && death->name >= 0 && i < header->item_kinds.len;
       i++)
    if (g_str_equal (header->item_kinds.items[i].name, header->symbols.items[death->name]))
      return header->item_kinds.items[i].death_message;
  return NULL;
}

char *
lw_journal_tell_death (const LwFrame *frame, const char **message)
{
  const LwTraceHeader *header = frame->header;
  int seq = find_death (frame->turn);
  const LwEvent *death;
  g_autofree char *killer = NULL;

  *message = lw_prose (header->death_message);
  if (seq < 0)
    return g_strdup (_ ("The player died"));
  death = &frame->turn->records.items[seq].event;
  if (find_death_message (header, death) != NULL)
    *message = lw_prose (find_death_message (header, death));
  killer = death->by != LW_NOBODY
               ? lw_words_actor (header, death->by)
               : g_strdup (death->name >= 0 ? header->symbols.items[death->name] : _ ("poison"));
  return g_strdup_printf (_ ("Killed by %s"), killer);
}

static gboolean
is_attack (LwOutcome outcome)
{
  return outcome == LW_OUTCOME_BLOW || outcome == LW_OUTCOME_HIT || outcome == LW_OUTCOME_SHOT
         || outcome == LW_OUTCOME_CAST;
}

int
lw_journal_find_last_straw (const LwTurn *turn)
{
  const LwRecord *records = turn->records.items;
  int death = find_death (turn);

  for (int i = death - 1; i >= 0; i--)
    if (records[i].kind == LW_RECORD_DECISION && records[i].actor == records[death].event.by
        && is_attack (records[i].deed.outcome))
      return i;
  return turn->records.len > 0 && records[0].actor == LW_PLAYER
                 && (records[0].kind == LW_RECORD_INPUT || records[0].kind == LW_RECORD_DECISION)
             ? 0
             : -1;
}
