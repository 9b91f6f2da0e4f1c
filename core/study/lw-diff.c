#include "core/study/lw-diff-record.h"
#include "core/study/lw-words.h"

#include <glib/gi18n.h>

const char *const lw_difference_names[LW_N_DIFFERENCE_KINDS] = {
  "input", "decision", "gate", "event", "state", "floor", "ending", "damaged",
};

static void
difference_free (gpointer data)
{
  LwDifference *difference = data;

  g_free (difference->actor);
  g_free (difference->summary);
  g_free (difference->sides[LW_DIFF_A]);
  g_free (difference->sides[LW_DIFF_B]);
  g_free (difference);
}

/* Takes the strings. */
static LwDifference *
add (GPtrArray *found, LwDifferenceKind kind, int turn, char *summary, char *in_a, char *in_b)
{
  LwDifference *difference = g_new (LwDifference, 1);

  *difference = (LwDifference){ kind, turn, NULL, summary, { in_a, in_b }, { -1, -1 } };
  g_ptr_array_add (found, difference);
  return difference;
}

static void
add_records (GPtrArray *found, const LwDiffSide *sides, int in_a, int in_b)
{
  LwDifference difference = { .turn = sides->turn->number, .seqs = { in_a, in_b } };

  if (lw_diff_records (sides, &difference))
    g_ptr_array_add (found, g_memdup2 (&difference, sizeof difference));
}

/* For each record of B, the index of its counterpart in A, or -1. */
static int *
match_records (const LwDiffSide *sides)
{
  g_autoptr (GHashTable) waiting = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                                          (GDestroyNotify) g_queue_free);
  int *matches = g_new0 (int, sides[LW_DIFF_B].turn->records.len);

  for (int seq = 0; seq < (int) sides[LW_DIFF_A].turn->records.len; seq++)
    {
      g_autofree char *role = lw_diff_record_role (&sides[LW_DIFF_A], seq);
      GQueue *queue = g_hash_table_lookup (waiting, role);

      if (queue == NULL)
        {
          queue = g_queue_new ();
          g_hash_table_insert (waiting, g_steal_pointer (&role), queue);
        }
      g_queue_push_tail (queue, GINT_TO_POINTER (seq + 1));
    }
  for (int seq = 0; seq < (int) sides[LW_DIFF_B].turn->records.len; seq++)
    {
      g_autofree char *role = lw_diff_record_role (&sides[LW_DIFF_B], seq);
      GQueue *queue = g_hash_table_lookup (waiting, role);

      matches[seq] = queue != NULL ? GPOINTER_TO_INT (g_queue_pop_head (queue)) - 1 : -1;
    }
  return matches;
}

/* In the order of B, with the records that only A has where they would have come. */
static void
compare_records (GPtrArray *found, const LwDiffSide *sides)
{
  int n_a = (int) sides[LW_DIFF_A].turn->records.len;
  int n_b = (int) sides[LW_DIFF_B].turn->records.len;
  g_autofree int *matches = match_records (sides);
  g_autofree guint8 *matched = g_new0 (guint8, n_a);
  int next = 0;

  for (int seq = 0; seq < n_b; seq++)
    if (matches[seq] >= 0)
      matched[matches[seq]] = TRUE;
  for (int seq = 0; seq <= n_b; seq++)
    {
      for (; next < (seq < n_b ? matches[seq] : n_a); next++)
        if (!matched[next])
          add_records (found, sides, next, -1);
      if (seq < n_b)
        add_records (found, sides, matches[seq], seq);
    }
}

static char *
describe_state (const LwTurn *turn, int actor)
{
  const LwActorState *state = actor != LW_NOBODY ? &turn->actors.items[actor] : NULL;
  g_autofree char *statuses = NULL;

  if (state == NULL || !lw_cell_is_set (state->at))
    return g_strdup (_ ("Not on this level."));
  statuses = lw_words_statuses (state->statuses);
  if (*statuses == '\0')
    return g_strdup_printf (
        ngettext ("At %d,%d with %d hit point.", "At %d,%d with %d hit points.", state->hp),
        state->at.x, state->at.y, state->hp);
  return g_strdup_printf (
      ngettext ("At %d,%d with %d hit point: %s.", "At %d,%d with %d hit points: %s.", state->hp),
      state->at.x, state->at.y, state->hp, statuses);
}

/* A bit for each aspect that differs. */
static guint
contrast_states (const LwTurn *a, int in_a, const LwTurn *b, int in_b)
{
  const LwActorState *one, *other;

  if (in_a == LW_NOBODY || in_b == LW_NOBODY)
    return G_MAXUINT;
  one = &a->actors.items[in_a];
  other = &b->actors.items[in_b];
  return (lw_cell_equal (one->at, other->at) ? 0 : 1) | (one->hp == other->hp ? 0 : 2)
         | (one->statuses == other->statuses ? 0 : 4);
}

/* @before is the turn before in each run, or NULLs: what differed then is no news. */
static void
compare_actor (GPtrArray *found, const LwDiffSide *sides, LwTurn *const *before, int in_a, int in_b)
{
  const LwTurn *a = sides[LW_DIFF_A].turn, *b = sides[LW_DIFF_B].turn;
  const LwTraceHeader *header = sides[in_b != LW_NOBODY ? LW_DIFF_B : LW_DIFF_A].header;
  int actor = in_b != LW_NOBODY ? in_b : in_a;
  guint aspects = contrast_states (a, in_a, b, in_b);
  g_autofree char *who = NULL;

  if (before[LW_DIFF_A] != NULL && before[LW_DIFF_B] != NULL)
    aspects &= ~contrast_states (before[LW_DIFF_A], in_a, before[LW_DIFF_B], in_b);
  if (aspects == 0)
    return;

  who = lw_words_actor (header, actor);
  add (found, LW_DIFFERENCE_STATE, a->number,
       in_a == LW_NOBODY || in_b == LW_NOBODY
           ? g_strdup_printf (_ ("Only one run has %s."), who)
           : g_strdup_printf (_ ("The state of %s differs."), who),
       describe_state (a, in_a), describe_state (b, in_b))
      ->actor = g_strdup (header->cast.items[actor].id);
}

static void
compare_states (GPtrArray *found, const LwDiffSide *sides, LwTurn *const *before)
{
  const LwTraceHeader *a = sides[LW_DIFF_A].header, *b = sides[LW_DIFF_B].header;
  g_autoptr (GHashTable) unmet = g_hash_table_new (g_str_hash, g_str_equal);

  for (int i = 0; i < (int) a->cast.len; i++)
    g_hash_table_insert (unmet, (gpointer) a->cast.items[i].id, GINT_TO_POINTER (i + 1));
  for (int i = 0; i < (int) b->cast.len; i++)
    {
      gpointer place = NULL;

      g_hash_table_steal_extended (unmet, b->cast.items[i].id, NULL, &place);
      compare_actor (found, sides, before, GPOINTER_TO_INT (place) - 1, i);
    }
  for (int i = 0; i < (int) a->cast.len; i++)
    if (g_hash_table_contains (unmet, a->cast.items[i].id))
      compare_actor (found, sides, before, i, LW_NOBODY);
}

static LwEnding
ending_on (const LwTrace *trace, int turn)
{
  return turn == lw_trace_get_last_turn (trace) ? lw_trace_get_ending (trace) : LW_ENDING_NONE;
}

static char *
describe_ending (LwEnding ending)
{
  if (ending == LW_ENDING_NONE)
    return g_strdup (_ ("The run goes on."));
  return g_strdup (ending == LW_ENDING_DEATH ? _ ("The player dies.") : _ ("The player wins."));
}

static char *
describe_floor (const LwTrace *trace, int turn)
{
  return g_strdup_printf (_ ("On floor %u of the run, at depth %d."),
                          lw_trace_floor_at (trace, turn) + 1,
                          lw_trace_header_at (trace, turn)->depth);
}

static char *
describe_damage (const LwTurn *turn)
{
  return g_strdup (turn == NULL ? _ ("The turn is damaged.") : _ ("The turn is whole."));
}

static gboolean
share_floor (const LwTrace *a, const LwTrace *b, int turn)
{
  return lw_trace_floor_at (a, turn) == lw_trace_floor_at (b, turn);
}

static LwTurn *
unpack_before (const LwTrace *trace, int turn)
{
  return turn > lw_trace_header_at (trace, turn)->first_turn ? lw_trace_unpack (trace, turn - 1)
                                                             : NULL;
}

static void
compare_turn (GPtrArray *found, const LwTrace *a, const LwTrace *b, int turn)
{
  g_autoptr (LwTurn) in_a = lw_trace_unpack (a, turn);
  g_autoptr (LwTurn) in_b = lw_trace_unpack (b, turn);
  const LwDiffSide sides[] = { { lw_trace_header_at (a, turn), in_a },
                               { lw_trace_header_at (b, turn), in_b } };

  if (in_a == NULL || in_b == NULL)
    {
      add (found, LW_DIFFERENCE_DAMAGED, turn, g_strdup (_ ("The turn cannot be compared.")),
           describe_damage (in_a), describe_damage (in_b));
      return;
    }

  compare_records (found, sides);
  if (found->len == 0)
    compare_states (found, sides, (LwTurn *[]){ NULL, NULL });

  /* The turn before is unpacked only when there is something to check against it. */
  if (found->len > 0 && ((LwDifference *) found->pdata[0])->kind == LW_DIFFERENCE_STATE)
    {
      g_autoptr (LwTurn) before_a = unpack_before (a, turn);
      g_autoptr (LwTurn) before_b = unpack_before (b, turn);

      g_ptr_array_set_size (found, 0);
      compare_states (found, sides, (LwTurn *[]){ before_a, before_b });
    }
}

static char *
describe_length (const LwTrace *trace)
{
  return g_strdup_printf (_ ("Its last turn is %d."), lw_trace_get_last_turn (trace));
}

int
lw_diff_last_turn (const LwTrace *a, const LwTrace *b)
{
  return MIN (lw_trace_get_last_turn (a), lw_trace_get_last_turn (b));
}

GPtrArray *
lw_diff_turn (const LwTrace *a, const LwTrace *b, int turn)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (difference_free);

  if (turn < 0 || turn > lw_diff_last_turn (a, b))
    return found;

  /* An id on one floor means nothing on another. */
  if (share_floor (a, b, turn))
    compare_turn (found, a, b, turn);
  else if (share_floor (a, b, turn - 1))
    add (found, LW_DIFFERENCE_FLOOR, turn, g_strdup (_ ("The player is on another floor.")),
         describe_floor (a, turn), describe_floor (b, turn));

  if (ending_on (a, turn) != ending_on (b, turn))
    add (found, LW_DIFFERENCE_ENDING, turn, g_strdup (_ ("The runs end differently.")),
         describe_ending (ending_on (a, turn)), describe_ending (ending_on (b, turn)));
  /* Ours are played for as long as is asked, but a game's trace stops when the game does. */
  else if (turn == lw_diff_last_turn (a, b)
           && lw_trace_get_last_turn (a) != lw_trace_get_last_turn (b)
           && lw_trace_header_at (a, turn)->is_foreign && lw_trace_header_at (b, turn)->is_foreign)
    add (found, LW_DIFFERENCE_ENDING, turn,
         g_strdup (_ ("One trace stops here, and the other goes on.")), describe_length (a),
         describe_length (b));
  return found;
}

GPtrArray *
lw_diff_find (const LwTrace *a, const LwTrace *b, int turn, int step, GCancellable *cancellable)
{
  for (;; turn += step)
    {
      g_autoptr (GPtrArray) found = lw_diff_turn (a, b, turn);

      if (found->len > 0 || turn < 0 || turn > lw_diff_last_turn (a, b)
          || g_cancellable_is_cancelled (cancellable))
        return g_steal_pointer (&found);
    }
}

GPtrArray *
lw_diff_first (const LwTrace *a, const LwTrace *b, GCancellable *cancellable)
{
  g_autoptr (GPtrArray) played = lw_diff_find (a, b, 1, 1, cancellable);

  return played->len > 0 ? g_steal_pointer (&played) : lw_diff_turn (a, b, 0);
}
