/* Comparing traces, and playing stored scenarios again. */
#include "core/format/lw-load.h"
#include "core/study/lw-diff-rules.h"
#include "core/study/lw-replay.h"
#include "tests/engine/harness.h"

#define HALL "........../........../.........."
#define CAST "player 0,1 / g 8,1"
#define MIND(rules) "settings: {default_mind: own}\nrule_sets: [{name: own, rules: [" rules "]}]\n"
#define CHASE MIND ("{do: strike}, {do: close_in}")
#define N_TURNS 10

typedef struct
{
  const char *name;
  const char *map, *cast, *yaml; /* of run B; run A is a chase down the hall */
  const char *first;             /* "TURN KIND ACTOR: SUMMARY", or "" */
} Case;

static const Case cases[] = {
  { "same", HALL, CAST, CHASE, "" },
  { "idle-wall", "#........./........../..........", CAST, CHASE, "" },
  { "idle-rule", HALL, CAST, MIND ("{do: shoot}, {do: strike}, {do: close_in}"), "" },
  { "other-indexes", HALL, CAST,
    "settings: {default_mind: own}\nrule_sets: [{name: first, rules: [{do: wait}]}, "
    "{name: own, rules: [{do: strike}, {do: close_in}]}]\n",
    "" },
  { "guard", HALL, CAST, MIND ("{do: strike}, {do: close_in, when: [turn < 3]}"),
    "3 decision g: Another action*" },
  { "renamed-rule", HALL, CAST, MIND ("{do: strike}, {name: hunt, do: close_in}"),
    "1 decision g: Another rule*" },
  { "input", HALL, CAST, CHASE "script: [wait, north]", "2 input player: Another action*" },
  { "newcomer", HALL, "player 0,1 / a 9,0 / g 8,1", CHASE, "1 decision a: Only one run lets*" },
  { "absentee", HALL, "player 0,1", CHASE, "1 decision g: Only one run lets*" },
  { "asleep", HALL, CAST " status: [asleep]", CHASE, "1 decision g: Only one run lets*" },
  { "health", HALL, CAST " hp: 77", CHASE, "0 state g: The state of*" },
};

static LwTrace *
record (const char *map, const char *cast, const char *yaml, int n_turns)
{
  g_autoptr (LwModel) model = sketch_level (map, cast, yaml);

  return lw_replay_inputs (model, 1, model->level.script, n_turns, NULL);
}

static char *
tell_first (const LwTrace *a, const LwTrace *b)
{
  g_autoptr (GPtrArray) found = lw_diff_first (a, b, NULL);
  const LwDifference *first = found->len > 0 ? found->pdata[0] : NULL;

  return first == NULL
             ? g_strdup ("")
             : g_strdup_printf ("%d %s %s: %s", first->turn, lw_difference_names[first->kind],
                                first->actor, first->summary);
}

static void
test_case (gconstpointer data)
{
  const Case *c = data;
  g_autoptr (LwTrace) a = record (HALL, CAST, CHASE, N_TURNS);
  g_autoptr (LwTrace) b = record (c->map, c->cast, c->yaml, N_TURNS);
  g_autofree char *forward = tell_first (a, b);
  g_autofree char *backward = tell_first (b, a);

  if (!g_pattern_match_simple (c->first, forward))
    g_assert_cmpstr (forward, ==, c->first);
  g_assert_cmpstr (backward, ==, forward);
}

static void
test_search (void)
{
  g_autoptr (LwTrace) a = record (HALL, CAST, MIND ("{do: wait}"), N_TURNS);
  g_autoptr (LwTrace) b = record (
      HALL, CAST, MIND ("{name: nap, do: wait, when: [turn == 4]}, {do: wait}"), N_TURNS);
  g_autoptr (LwTrace) short_b = record (HALL, CAST, MIND ("{do: wait}"), 2);
  g_autoptr (GPtrArray) after = lw_diff_find (a, b, 5, 1, NULL);
  g_autoptr (GPtrArray) before = lw_diff_find (a, b, N_TURNS, -1, NULL);
  g_autofree char *stopped = tell_first (a, short_b);

  g_assert_cmpuint (after->len, ==, 0);
  g_assert_cmpuint (before->len, ==, 1);
  g_assert_cmpint (((LwDifference *) before->pdata[0])->turn, ==, 4);
  g_assert_cmpstr (stopped, ==, "");
}

static void
test_ending (void)
{
  g_autoptr (LwTrace) a = record (HALL, "player 0,1 hp: 1 / g 1,1", CHASE, 50);
  g_autoptr (LwTrace) b = record (HALL, "player 0,1 hp: 1 / g 1,1", MIND ("{do: wait}"), 50);
  g_autoptr (GPtrArray) found = lw_diff_turn (a, b, lw_trace_get_last_turn (a));
  const LwDifference *last = found->pdata[found->len - 1];

  g_assert_cmpint (last->kind, ==, LW_DIFFERENCE_ENDING);
  g_assert_cmpstr (last->sides[LW_DIFF_A], ==, "The player dies.");
  g_assert_cmpstr (last->sides[LW_DIFF_B], ==, "The run goes on.");
}

static void
test_floors (void)
{
  const char *down = "preset: wilds\ndepth: 1\nscript: [east]\n";
  g_autoptr (LwTrace) a = record (".>..", "player 0,0", down, 6);
  g_autoptr (LwTrace) again = record (".>..", "player 0,0", down, 6);
  g_autoptr (LwTrace) b = record (".>..", "player 0,0", "preset: wilds\ndepth: 1\n", 6);
  g_autoptr (GPtrArray) found = lw_diff_find (a, b, 6, -1, NULL);
  g_autofree char *same = tell_first (a, again);

  g_assert_cmpuint (lw_trace_count_floors (a), ==, 2);
  g_assert_cmpstr (same, ==, "");
  g_assert_cmpint (((LwDifference *) found->pdata[0])->kind, ==, LW_DIFFERENCE_FLOOR);
  g_assert_cmpint (((LwDifference *) found->pdata[0])->turn, ==,
                   lw_trace_get_floor (a, 1)->first_turn);
}

static void
test_rules (void)
{
  static const char *const marks[] = { "Only in this run", NULL, "Other conditions" };
  g_autoptr (LwTrace) a = record (HALL, CAST, CHASE, 1);
  g_autoptr (LwTrace) b = record (
      HALL, CAST, MIND ("{do: shoot}, {do: strike}, {do: close_in, when: [turn > 1]}"), 1);
  g_autoptr (LwTurn) in_a = lw_trace_unpack (a, 1);
  g_autoptr (LwTurn) in_b = lw_trace_unpack (b, 1);

  for (int i = 0; i < (int) G_N_ELEMENTS (marks); i++)
    g_assert_cmpstr (lw_diff_rule (lw_trace_get_header (b), &in_b->records.items[1].thought, i,
                                   lw_trace_get_header (a), &in_a->records.items[1].thought),
                     ==, marks[i]);
}

static void
test_replay (void)
{
  g_autoptr (LwModel) model = sketch_level (HALL, CAST, CHASE);
  g_autoptr (LwTrace) stored = record (HALL, CAST, CHASE "script: [wait, wait, north]", N_TURNS);
  g_autoptr (LwTrace) same = lw_replay (model, stored, "[wait, wait, north]", NULL, NULL);
  g_autoptr (LwTrace) other = lw_replay (model, stored, "[wait, wait, south]", NULL, NULL);
  g_autoptr (LwModel)
      walled = sketch_level (".........#/........../..........", CAST " hp: 77", CHASE);
  g_autoptr (LwTrace) older = lw_replay (walled, stored, "[wait, wait, north]", NULL, NULL);

  g_assert_cmpint (lw_replay_first_changed_turn (stored, same), ==, -1);
  g_assert_cmpint (lw_replay_first_changed_turn (stored, other), ==, 3);
  g_assert_cmpint (lw_replay_first_changed_turn (stored, older), ==, 0);

  lw_trace_get_header (stored)->hash_version--;
  g_assert_false (lw_replay_hashes_compare (stored, same));
  g_assert_cmpint (lw_replay_first_changed_turn (stored, same), ==, -1);
  g_assert_cmpint (lw_replay_first_changed_turn (stored, other), ==, 3);
}

static void
test_bad_inputs (void)
{
  static const char *const scripts[] = { "", "[", "wait", "[dance]", "{a: b}", "[{cast: nil}]" };
  g_autoptr (LwModel) model = sketch_level (HALL, CAST, CHASE);
  g_autoptr (LwTrace) stored = record (HALL, CAST, CHASE, 1);

  for (guint i = 0; i < G_N_ELEMENTS (scripts); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (lw_replay (model, stored, scripts[i], NULL, &error));
      g_assert_true (g_str_has_prefix (error->message, "stored inputs:"));
    }
}

/* Loads @model again, with @preset as the text of @name. */
static LwModel *
load_with_preset (const LwModel *model, const char *name, const char *preset)
{
  g_autoptr (GHashTable) texts = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  g_autoptr (GBytes) bytes = g_string_free_to_bytes (g_string_new (preset));

  for (guint i = 0; i < model->sources.len; i++)
    g_hash_table_insert (texts, (gpointer) model->sources.items[i].name,
                         model->sources.items[i].text);
  g_hash_table_insert (texts, (gpointer) name, bytes);
  return lw_load_kept (NULL, model->file, texts, diagnostics);
}

static void
test_kept_preset (void)
{
  g_autoptr (LwModel) today = sketch_level (HALL, CAST, NULL);
  const LwSource *preset = &today->sources.items[0];
  g_autoptr (GString) text = g_string_new_len (g_bytes_get_data (preset->text, NULL),
                                               (gssize) g_bytes_get_size (preset->text));
  g_autoptr (LwModel) kept = NULL;
  g_autoptr (LwTrace) then = NULL;
  g_autoptr (LwTrace) now = record (HALL, CAST, NULL, 3);

  g_assert_cmpuint (g_string_replace (text, "strike, close_in", "strike", 0), >, 0);
  kept = load_with_preset (today, preset->name, text->str);
  then = lw_replay (kept, now, "[]", NULL, NULL);
  g_assert_cmpint (lw_replay_first_changed_turn (then, now), ==, 1);

  g_assert_null (load_with_preset (today, preset->name, "["));
  g_assert_null (load_with_preset (today, today->sources.items[1].name, "["));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/diff/first/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/diff/search", test_search);
  g_test_add_func ("/diff/ending", test_ending);
  g_test_add_func ("/diff/floors", test_floors);
  g_test_add_func ("/diff/rules", test_rules);
  g_test_add_func ("/replay/hashes", test_replay);
  g_test_add_func ("/replay/bad-inputs", test_bad_inputs);
  g_test_add_func ("/replay/kept-preset", test_kept_preset);
  return g_test_run ();
}
