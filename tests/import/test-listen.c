/* Traces that a game wrote. Records here have ' for ". */
#include "core/lab/lw-finding.h"
#include "core/lab/lw-review.h"
#include "core/listen/lw-trace-file.h"
#include "core/study/lw-diff.h"
#include "core/study/lw-explain.h"
#include "core/trace/lw-frame.h"
#include "tests/import/importing.h"

#define START "{'type':'start','map':['#####','#...#','#...#']}\n"
#define DECIDE(turn, rest) "{'type':'decision','turn':" #turn ",'actor':'a'," rest "}\n"
#define TURN(turn, actors) "{'type':'turn','turn':" #turn ",'actors':[" actors "]}\n"
#define STEP(turn, x, dx) \
  DECIDE (turn, "'at':[" #x ",1],'rule':'go','action':{'type':'step','by':[" #dx ",0]}")

static LwTraceFile *
open_file (const char *text)
{
  g_autofree char *json = requote (text);
  g_autofree char *path = importing_write ("run.jsonl", json, -1);
  g_autoptr (GFile) location = g_file_new_for_path (path);

  return lw_trace_file_new (location);
}

static LwTrace *
try_trace (const char *text, GError **error)
{
  g_autoptr (LwTraceFile) file = open_file (text);

  return lw_trace_file_read (file, NULL, NULL, error) ? lw_trace_file_get_trace (file, error)
                                                      : NULL;
}

static LwTrace *
read_trace (const char *text)
{
  g_autoptr (GError) error = NULL;
  LwTrace *trace = try_trace (text, &error);

  g_assert_no_error (error);
  return trace;
}

static void
assert_explained (LwTrace *trace, int number, const char *pattern)
{
  const LwTraceHeader *header = lw_trace_header_at (trace, number);
  g_autoptr (LwTurn) turn = lw_trace_unpack (trace, number);
  g_autofree char *text = lw_explain_actor (header, turn, lw_trace_header_find_actor (header, "a"),
                                            TRUE);

  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
}

/* An @x of -1 means that the actor is not there. */
static void
assert_stands (LwTrace *trace, int number, const char *id, int x)
{
  g_autoptr (LwTurn) turn = lw_trace_unpack (trace, number);
  const LwActorState *state =
      &turn->actors.items[lw_trace_header_find_actor (lw_trace_header_at (trace, number), id)];

  g_assert_cmpint (state->hp > 0 ? state->at.x : -1, ==, x);
}

static void
test_least (void)
{
  g_autoptr (LwTrace) trace = read_trace (START STEP (1, 1, 1) DECIDE (2, "'action':'wait'"));

  g_assert_cmpint (lw_trace_get_last_turn (trace), ==, 2);
  assert_stands (trace, 0, "a", 1);
  assert_stands (trace, 2, "a", 2);
  assert_stands (trace, 2, "player", -1);
  assert_explained (trace, 1, "*Stepped east to 2,1.*1. go fired*");
  assert_explained (trace, 2, "*at 2,1*Waited.*2. wait fired*");
}

static void
test_own_words (void)
{
  g_autoptr (LwTrace) trace = read_trace (
      START DECIDE (
          1,
          "'at':[1,1],'rule_set':'<b>&%s','percept':{'fear':3,'hp':'low','goal':{'at':[2,2],'ok':true},'later':null},"
          "'rules':[{'rule':'shoot','verdict':'declined','reason':'line_blocked','at':[4,1]},"
          "{'rule':'loot','verdict':'fired','reason':'{who} 100%'},{'rule':'nap','verdict':'outscored'},"
          "{'rule':'run','verdict':'guard_failed','failed':[{'clause':'fear > 5','seen':3}]}],"
          "'action':{'type':'pick_up','at':[2,1]},'outcome':'too heavy'")
          DECIDE (
              2,
              "'rule_set':'<b>&%s','percept':{'fear':0.25,'later':['x','y'],'goal':[1,2,3]},'rule':'new','action':{'type':'strike','target':9}") "{'type':'gate','turn':3,'actor':'a','gate':'stunned'}\n{'type':'event','turn':3,'actor':'a','event':'status_gained','status':'wet'}");

  assert_explained (
      trace, 1,
      "*Did “pick_up” at 2,1: too heavy.*<b>&%s*shoot declined: line_blocked, at 4,1.*loot fired: {who} 100%.*"
      "nap declined: outscored.*run declined: ✗ fear > 5 (3).*new declined: the trace gives no reason*"
      "fear * 3\n*hp(2) * low\n*goal.at * 2,2\n*goal.ok * yes\n*later * none\n*");
  assert_explained (
      trace, 2,
      "*Attacked 9.*5. new fired*fear * 0.25\n*goal.at * none\n*later * x, y\n*goal * [1,2,3]\n");
  assert_explained (trace, 3, "*reports “stunned”*reports “status_gained: wet”*");
}

static void
test_coming_and_going (void)
{
  g_autoptr (LwTrace) trace = read_trace (
      "{'type':'start','map':'....\\n....','actors':[{'id':'b'},{'id':'hero','faction':'player','at':[3,0],'hp':0.5}]}\n" TURN (
          0, "{'id':'b','at':[0,0]}")
          TURN (1, "{'id':'b','at':[1,0]},{'id':'a','name':'Newt','at':[2,1],'hp':4}")
              STEP (2, 2, 1) TURN (2, "{'id':'a','at':[2,1]}"));
  const LwTraceHeader *header = lw_trace_get_header (trace);

  g_assert_cmpstr (header->cast.items[LW_PLAYER].id, ==, "hero");
  g_assert_cmpstr (header->cast.items[2].token, ==, "N");
  assert_stands (trace, 0, "a", -1);
  assert_stands (trace, 1, "b", 1);
  assert_stands (trace, 2, "b", -1);
  assert_stands (trace, 2, "hero", 3);

  /* It gave no outcome, and is still where it was. */
  assert_explained (trace, 2, "*Tried to step east, but was refused*");
}

static void
test_turn_numbers (void)
{
  g_autoptr (LwTrace) from_zero = read_trace (START STEP (0, 1, 1) STEP (1, 2, 1));
  g_autoptr (LwTrace) with_gap = read_trace (START STEP (2, 1, 1) STEP (5, 2, 1));
  g_autoptr (LwTrace) by_clock = read_trace (START STEP (5000, 1, 1) STEP (9000000000, 2, 1));
  g_autoptr (LwTrace)
      restarted = read_trace (START STEP (1, 1, 1) "{'type':'end'}\n" START STEP (1, 3, -1));

  assert_explained (from_zero, 2, "*to 3,1*game_turn * 1\n");
  assert_stands (with_gap, 4, "a", 2);
  assert_explained (with_gap, 5, "*to 3,1*");
  assert_explained (by_clock, 2, "*to 3,1*game_turn * 9000000000\n");
  g_assert_cmpuint (lw_trace_count_floors (restarted), ==, 2);
  assert_explained (restarted, 3, "*Stepped west to 2,1*");
}

static void
test_as_saved (void)
{
  g_autoptr (LwTrace) clean = read_trace (START STEP (1, 1, 1) STEP (2, 2, 1));
  g_autoptr (GString)
      text = g_string_new ("\ufeff" START "\n[log] started\n{'type':'weather'}\n" STEP (1, 1, 1)
                               STEP (2, 2, 1) "{'type':'dec");
  g_autoptr (LwTraceFile) file = NULL;
  g_autoptr (LwTrace) trace = NULL;
  g_autoptr (GPtrArray) differences = NULL;
  g_auto (GStrv) notes = NULL;

  g_string_replace (text, "\n", " \r\n", 0);
  file = open_file (text->str);
  g_assert_true (lw_trace_file_read (file, NULL, NULL, NULL));
  trace = lw_trace_file_get_trace (file, NULL);
  differences = lw_diff_first (clean, trace, NULL);
  notes = lw_trace_file_list_notes (file);
  g_assert_cmpint (lw_trace_get_last_turn (trace), ==, 2);
  g_assert_cmpuint (differences->len, ==, 0);
  g_assert_cmpuint (g_strv_length (notes), ==, 4);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { "", "*no “start” record*" },
    { STEP (1, 1, 1), "*line 1: a “start” record*" },
    { "{'type':'start'}", "*line 1: “map” must be*" },
    { "{'type':'start','map':", "*line 1: broken JSON*" },
    { "{'type':'start','format':2,'map':['.']}", "*line 1*format 2, newer*" },
    { "{'type':'start','map':['.'],'width':2049}", "*limit of 2048*" },
    { START "{'type':'turn',}\n", "*line 2: broken JSON*" },
    { START "{'name':'caf\xe9'}\n", "*line 2*UTF-8*" },
    { "{\n'type':'start'\n}\n", "*line 1*one whole record on each line" },
    { START "{'turn':1}\n", "*line 2*no “type”" },
    { START "{'type':'decision','actor':'a'}\n", "*line 2*“turn”*" },
    { START "{'type':'decision','turn':1}\n", "*line 2*“actor”" },
    { START STEP (1, 5, 1), "*line 2: “at” must be*[4, 2]" },
    { START DECIDE (1, "'rule':'go'"), "*line 2*no “actors” before it place “a”" },
    { START STEP (2, 1, 1) STEP (1, 2, 1), "*line 3: turn 1 comes after turn 2" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (try_trace (cases[i][0], &error));
      if (!g_pattern_match_simple (cases[i][1], error->message))
        g_assert_cmpstr (error->message, ==, cases[i][1]);
    }
}

/* @item is repeated @limit times and then once more, with its number in place of each "N". */
static void
assert_limit (const char *opening, const char *item, const char *closing, int limit)
{
  g_auto (GStrv) parts = g_strsplit (item, "N", -1);
  g_autofree char *words = g_strdup_printf ("limit of %d", limit);

  for (int count = limit; count <= limit + 1; count++)
    {
      g_autoptr (GString) text = g_string_new (opening);
      g_autoptr (GError) error = NULL;
      g_autoptr (LwTrace) trace = NULL;

      for (int i = 0; i < count; i++)
        g_string_append_printf (text, "%s%s%d%s", i > 0 ? "," : "", parts[0], i, parts[1]);
      trace = try_trace (g_string_append (text, closing)->str, &error);
      g_assert_true (count == limit ? trace != NULL : strstr (error->message, words) != NULL);
    }
}

static void
test_limits (void)
{
  g_autoptr (GString) floors = g_string_new (NULL);
  g_autofree char *endless = g_strnfill (LW_MAX_FILE_BYTES + 1, ' ');
  g_autoptr (GError) error = NULL;

  assert_limit (START "{'type':'decision','turn':1,'actor':'a','at':[1,1],'percept':{", "'fN':1",
                "}}", 512);
  assert_limit (START "{'type':'decision','turn':1,'actor':'a','at':[1,1],'rules':[",
                "{'rule':'rN'}", "]}", 4096);
  assert_limit (START "{'type':'turn','turn':0,'actors':[", "{'id':N,'at':[1,1]}", "]}", 65535);

  g_assert_null (try_trace (endless, &error));
  g_assert_nonnull (strstr (error->message, "limit of 32 MiB"));
  g_clear_error (&error);
  for (int i = 0; i < 16; i++)
    g_string_append (floors, "{'type':'floor','map':['.'],'width':2048,'height':2048}\n");
  g_assert_null (try_trace (floors->str, &error));
  g_assert_nonnull (
      strstr (error->message, "line 16: the trace is larger than the limit of 192 MiB"));
}

/* The file is cut at every byte, and what was handed out before stays as it was. */
static void
test_growing (void)
{
  static const char text[] = START STEP (1, 1, 1)
      TURN (1, "{'id':'a','at':[2,1]},{'id':'é','at':[3,2]}")
          DECIDE (2, "'percept':{'new':1},'rule':'other'") "{'type':'end','ending':'death'}";
  g_autoptr (LwTraceFile) file = open_file ("");
  g_autoptr (GPtrArray) readings = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_trace_unref);
  g_autoptr (LwTrace) again = NULL;
  gboolean changed;

  for (gsize length = 1; length < sizeof text; length++)
    {
      g_autofree char *part = g_strndup (text, length);

      lw_trace_file_free (open_file (part));
      g_assert_true (lw_trace_file_read (file, &changed, NULL, NULL) && changed);
      g_assert_true (lw_trace_file_has_ended (file) == (length == sizeof text - 1));
      if (length >= strlen (START))
        g_ptr_array_add (readings, lw_trace_file_get_trace (file, NULL));
    }
  g_assert_true (lw_trace_file_read (file, &changed, NULL, NULL) && !changed);

  lw_trace_file_free (open_file (START STEP (1, 3, -1)));
  g_assert_true (lw_trace_file_read (file, &changed, NULL, NULL) && changed);
  again = lw_trace_file_get_trace (file, NULL);
  g_assert_cmpint (lw_trace_get_last_turn (again), ==, 1);

  for (guint i = 0; i < readings->len; i++)
    {
      g_autoptr (LwFrame) frame = lw_frame_new (readings->pdata[i]);

      g_assert_true (lw_frame_seek (frame, G_MAXINT, LW_WHOLE_TURN));
    }
  assert_explained (readings->pdata[readings->len - 1], 1, "*go fired*other declined*new * none\n");
  g_assert_cmpint (lw_trace_get_ending (readings->pdata[readings->len - 1]), ==, LW_ENDING_DEATH);
}

static void
assert_findings (const char *text, const char *wanted)
{
  g_autoptr (LwTrace) trace = read_trace (text);
  g_autoptr (LwTotals) totals = lw_review_trace (trace, NULL);
  g_autoptr (GPtrArray) findings = lw_review_list (totals);
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < findings->len; i++)
    {
      const LwTotal *finding = findings->pdata[i];

      g_string_append_printf (found, "%d %s %s;", finding->witness.turn,
                              finding->labels[LW_FINDING_DETAIL], finding->labels[LW_FINDING_RULE]);
    }
  g_assert_cmpstr (found->str, ==, wanted);
}

#define STEP_FORMAT \
  "{'type':'decision','turn':%d,'actor':'a','at':[%d,1],'rule':'go','action':{'type':'step','by':[%d,0]}}\n"
#define HIT(victim) \
  "{'type':'event','turn':1,'event':'damage','amount':1,'by':'a','actor':'" victim "'}\n"
#define CAST \
  TURN (0, "{'id':'player','at':[3,1],'hp':5},{'id':'a','at':[1,1]},{'id':'b','at':[1,2],'hp':5}")
#define ZAP DECIDE (1, "'rule':'zap','action':{'type':'shoot','target':'player'}")

static void
test_detectors (void)
{
  g_autoptr (GString) stuck = g_string_new (START);
  g_autoptr (GString) pacing = g_string_new (START);

  for (int turn = 1; turn <= 11; turn++)
    {
      g_string_append_printf (
          stuck, STEP_FORMAT "{'type':'turn','turn':%d,'actors':[{'id':'a','at':[1,1]}]}\n", turn,
          1, -1, turn);
      g_string_append_printf (pacing, STEP_FORMAT, turn, 2 - turn % 2, turn % 2 == 1 ? 1 : -1);
    }
  assert_findings (stuck->str, "10 refused go;");
  assert_findings (pacing->str, "7 cells go;");
  g_string_replace (stuck, "'go'", "null", 0);
  g_string_replace (pacing, "'go'", "null", 0);
  assert_findings (stuck->str, "10 refused ;");
  assert_findings (pacing->str, "7 cells ;");
  assert_findings (START CAST ZAP HIT ("b"), "1 friend zap;");
  assert_findings (START CAST ZAP HIT ("player"), "");
  assert_findings (START CAST ZAP HIT ("player") "{'type':'turn','turn':1,'view':[[2,1,2]]}",
                   "1 out_of_view zap;");
  assert_findings (START CAST DECIDE (1, "'rule':'RunAway','action':{'type':'move','to':[2,1]}"),
                   "1 past_player RunAway;");
  assert_findings (START CAST STEP (1, 1, 1), "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/listen/least", test_least);
  g_test_add_func ("/listen/own-words", test_own_words);
  g_test_add_func ("/listen/coming-and-going", test_coming_and_going);
  g_test_add_func ("/listen/turn-numbers", test_turn_numbers);
  g_test_add_func ("/listen/as-saved", test_as_saved);
  g_test_add_func ("/listen/refusals", test_refusals);
  g_test_add_func ("/listen/limits", test_limits);
  g_test_add_func ("/listen/growing", test_growing);
  g_test_add_func ("/listen/detectors", test_detectors);
  return g_test_run ();
}
