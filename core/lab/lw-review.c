#include "core/lab/lw-review.h"

#include "core/base/lw-text.h"
#include "core/lab/lw-casebook.h"
#include "core/trace/lw-frame.h"

/* Where a percept lists no foes, a player this near is taken for the foe. */
#define LIKELY_SIGHT 20

typedef struct
{
  LwFrame *frame; /* at the start of the turn */
  const LwTraceHeader *header;
  const LwTurn *turn;
  LwActorState *actors; /* as the turn's records are played */
  LwRules *rules;       /* by rule set and phase */
  int foes_field, pinned_field;
} Review;

static const char *
get_monster (gconstpointer run, int actor)
{
  return ((const Review *) run)->header->cast.items[actor].name;
}

static LwWitness
get_witness (gconstpointer run, int actor)
{
  const Review *review = run;

  return (LwWitness){ review->header->seed, review->turn->number,
                      review->header->cast.items[actor].id, review->actors[actor].at };
}

static gboolean
is_open (const Review *review, LwCell cell)
{
  const LwTraceHeader *header = review->header;

  return lw_cell_within (cell, header->width, header->height)
         && header->terrains.items[review->frame->cells[cell.y * header->width + cell.x]].blocks
                == 0;
}

/* With no ways or costs to go by, only a step up to the player from clear of them counts. */
static const char *
detect_bad_flight (gconstpointer run, LwMoment *moment)
{
  const Review *review = run;
  const LwRecord *record = moment->record;
  LwCell player = review->actors[LW_PLAYER].at;

  if (record->deed.outcome != LW_OUTCOME_MOVED || moment->rule == NULL
      || (moment->rule->primitive != LW_PRIMITIVE_FLEE
          && moment->rule->primitive != LW_PRIMITIVE_ESCAPE)
      || moment->reason == LW_REASON_BREAKING_OUT || !moment->conducts[record->actor].is_hostile
      || !lw_cell_is_set (player) || lw_cell_distance (record->at, player) <= 1
      || lw_cell_distance (record->deed.action.at, player) > 1)
    return NULL;

  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    {
      LwCell cell = lw_cell_add (record->at, lw_direction_steps[d]);

      if (is_open (review, cell) && lw_cell_distance (cell, player) > 1)
        return "past_player";
    }
  return NULL;
}

static gboolean
has_cell (LwCells cells, LwCell cell)
{
  for (guint i = 0; i < cells.len; i++)
    if (lw_cell_equal (cells.items[i], cell))
      return TRUE;
  return FALSE;
}

static const char *
detect_unseen_attack (gconstpointer run, const LwRecord *record)
{
  const Review *review = run;
  const LwActorState *attacker = &review->actors[record->event.by];

  if (review->turn->view.len > 0 && !has_cell (review->turn->view, attacker->at))
    return "out_of_view";
  return attacker->statuses
                 & (LW_STATUS_BIT (LW_STATUS_HIDDEN) | LW_STATUS_BIT (LW_STATUS_INVISIBLE))
             ? "concealed"
             : NULL;
}

/* A game's own rule says what it does only by its name. */
static LwPrimitive
guess_primitive (const LwRuleInfo *rule)
{
  int primitive = lw_keyword_find (lw_primitive_names, rule->primitive);

  if (primitive >= 0)
    return primitive;
  if (g_regex_match_simple ("flee|escape|retreat|run.?away", rule->name, G_REGEX_CASELESS, 0))
    return LW_PRIMITIVE_FLEE;
  return g_regex_match_simple ("patrol", rule->name, G_REGEX_CASELESS, 0) ? LW_PRIMITIVE_PATROL
                                                                          : LW_PRIMITIVE_WAIT;
}

static LwRules *
list_rules (const LwTraceHeader *header, LwArena *arena)
{
  LwRules *lists = lw_arena_new (arena, LwRules, (gsize) header->rule_sets.len * LW_N_PHASES);

  for (guint i = 0; i < header->rule_sets.len * LW_N_PHASES; i++)
    {
      const LwRuleSetInfo *set = &header->rule_sets.items[i / LW_N_PHASES];

      lw_list_init (lists[i], arena, set->phases[i % LW_N_PHASES].len);
      for (guint r = 0; r < lists[i].len; r++)
        {
          const LwRuleInfo *rule = &set->phases[i % LW_N_PHASES].items[r];

          lists[i].items[r] = (LwRule){ .name = rule->name, .primitive = guess_primitive (rule) };
        }
    }
  return lists;
}

static int
find_foe (const Review *review, const LwRecord *record)
{
  const LwThought *thought = &record->thought;
  LwCell player = review->actors[LW_PLAYER].at;

  if (review->foes_field < 0)
    return lw_cell_is_set (player) && lw_cell_distance (record->at, player) <= LIKELY_SIGHT
               ? LW_PLAYER
               : LW_NOBODY;
  return thought->percept.items[review->foes_field] > 0
             ? (int) *lw_thought_items (thought, review->header->fields.items, review->foes_field)
             : LW_NOBODY;
}

static void
see_decision (Review *review, LwCasebook *book, const LwRecord *record)
{
  static const LwRule unnamed = { .name = "", .primitive = LW_PRIMITIVE_WAIT };
  const LwThought *thought = &record->thought;
  const LwConduct *conduct = &book->conducts[record->actor];
  int foe = find_foe (review, record);
  LwMoment moment = {
    record,
    &review->rules[thought->rule_set * LW_N_PHASES + thought->phase],
    review->turn->number,
    review->pinned_field >= 0 && thought->percept.items[review->pinned_field] > 0,
    TRUE,
    foe != LW_NOBODY ? foe : conduct->foe,
    foe != LW_NOBODY ? review->actors[foe].at : conduct->foe_at,
  };

  /* Unlike ours, another game's monster may act with no rule fired. */
  if (record->deed.outcome != LW_OUTCOME_WAITED)
    moment.rule = &unnamed;
  lw_casebook_see_decision (book, &moment);
}

static void
see_turn (Review *review, LwCasebook *book)
{
  memcpy (review->actors, review->frame->actors, book->n_actors * sizeof *review->actors);
  for (guint seq = 0; seq < review->turn->records.len; seq++)
    {
      const LwRecord *record = &review->turn->records.items[seq];

      if (record->kind != LW_RECORD_EVENT)
        review->actors[record->actor].at = record->at;
      if (record->kind == LW_RECORD_DECISION && record->actor != LW_PLAYER)
        see_decision (review, book, record);
      if (record->actor != LW_NOBODY)
        lw_record_play (record, &review->actors[record->actor]);
      if (record->kind == LW_RECORD_EVENT)
        lw_casebook_see_event (book, review->turn->number, record);
    }
}

static void
review_floor (LwFrame *frame, const LwTraceHeader *header, LwTotals *totals,
              GCancellable *cancellable)
{
  static const LwRunKind recorded = { get_monster, get_witness, detect_bad_flight,
                                      detect_unseen_attack };
  g_autoptr (LwArena) arena = lw_arena_create ();
  LwCasebook book = lw_casebook_open (&recorded, totals, header->cast.len);
  Review review = { frame,
                    header,
                    NULL,
                    lw_arena_new (arena, LwActorState, header->cast.len),
                    list_rules (header, arena),
                    lw_trace_header_find_field (header, LW_FIELD_FOES),
                    lw_trace_header_find_field (header, LW_FIELD_PINNED) };

  book.run = &review;
  for (guint i = 0; i < header->cast.len; i++)
    book.conducts[i].is_hostile = header->cast.items[i].faction == LW_FACTION_MONSTER;

  for (int number = header->first_turn + 1;
       number <= lw_trace_floor_end (frame->trace, header->first_turn)
       && !g_cancellable_is_cancelled (cancellable) && lw_frame_seek (frame, number, 0);
       number++)
    {
      review.turn = frame->turn;
      see_turn (&review, &book);
    }
  lw_casebook_clear (&book);
}

LwTotals *
lw_review_trace (LwTrace *trace, GCancellable *cancellable)
{
  g_autoptr (LwFrame) frame = lw_frame_new (trace);
  LwTotals *totals = lw_totals_new ();

  for (guint floor = 0; frame != NULL && floor < lw_trace_count_floors (trace); floor++)
    review_floor (frame, lw_trace_get_floor (trace, floor), totals, cancellable);
  return totals;
}

static int
compare_turns (gconstpointer a, gconstpointer b)
{
  return (*(const LwTotal *const *) a)->witness.turn - (*(const LwTotal *const *) b)->witness.turn;
}

GPtrArray *
lw_review_list (const LwTotals *totals)
{
  GPtrArray *rows = lw_totals_list (totals, LW_TABLE_FINDINGS);

  g_ptr_array_sort (rows, compare_turns);
  return rows;
}
