/* The evidence for each rule, and the answer for each cell. */
#include "core/study/lw-evidence.h"
#include "core/study/lw-why-not.h"
#include "tests/engine/wilderness.h"

#define N_LEVELS 8

/* A question about the first record of the monster "m" on turn 1. */
typedef struct
{
  const char *name;
  const char *map, *cast, *yaml;
  const char *rule; /* or NULL to ask about the cell */
  LwCell cell;
  const char *clues, *words; /* patterns; NULL is not checked */
} Question;

#define OPEN "......./......./......./......./......."
#define HUNT WILDS_RULES ("approach")

/* clang-format off */
static const Question questions[] = {
  { "wall-hides", "...#...", "player 0,0 / m 6,0", HUNT, "approach", { 0 },
    "*culprit 3,0 wall*" },
  { "line-broken", "..g....", "player 0,0 / m 4,0 launcher: true", WILDS_RULES ("shoot") "terrain: [{name: glass, token: g, blocks: [shots]}]", "shoot", { 0 },
    "culprit 2,0 glass; line 0,0*" },
  { "range", "..........", "player 0,0 / m 6,0", WILDS_RULES ("{when: [foe_distance <= 4], do: approach}"), "approach", { 0 },
    "line 0,0; place 0,0 6 away; range 6,0 within 4" },
  { "strict-range", "..........", "player 0,0 / m 6,0", WILDS_RULES ("{when: [foe_distance < 4], do: approach}"), "approach", { 0 },
    "*range 6,0 within 3" },
  { "own-field", "....", "player 0,0 / m 3,0 hp: 7", WILDS_RULES ("{when: [hp < 3], do: approach}"), "approach", { 0 },
    "culprit 3,0 hp: 7" },
  { "footprint", OPEN, "player 0,0 / foe 1,1 status: [asleep] / m 5,1 faction: ally; magic: 9; spells: [meteor_strike]", NULL, "cast", { 0 },
    "*area 0,0*culprit 0,0 would be hit*" },
  { "leash", "..,,,", "player 4,0 / m 1,0 mind: held", "settings: {awareness: always, mind_overrides: []}\nrule_sets: [{name: held, leashed: true, rules: [{do: close_in}]}]", "close_in", { 0 },
    "*edge 2,0*culprit 2,0*" },
  { "friend", ".....", "player 0,0 / f 1,0 / m 2,0", HUNT, "approach", { 0 },
    "culprit 1,0 f" },
  { "right-hand", ".../.:./...", "player 1,0 / m 1,2", HUNT, "approach", { 0 },
    "*rival 0,1 as good; step 2,1", "A way by 0,1 costs the same, but its right hand chose 2,1*" },
  { "left-hand", ".../.:./...", "player 1,0 / m 1,2 hand: left", HUNT, "approach", { 0 },
    "*rival 2,1 as good; step 0,1", "A way by 2,1 costs the same, but its left hand chose 0,1*" },
  { "not-reached", "....", "player 0,0 / m 3,0", WILDS_RULES ("approach, wait"), "wait", { 0 },
    "*step 2,0", "“approach” comes earlier and fired*" },
  { "dearer", "......", "player 0,0 / m 3,0", HUNT, NULL, { 4, 0 },
    "step 2,0; rival 4,0", "A way by 4,0 to 0,0 costs 2 more: 5 against 3." },
  { "taken", "......", "player 0,0 / m 3,0", HUNT, NULL, { 2, 0 }, "step 2,0", "It did step there." },
  { "ahead", "......", "player 0,0 / m 3,0", HUNT, NULL, { 1, 0 }, "", "It is heading there*" },
  { "cut-off", "....#.", "player 0,0 / m 3,0", HUNT, NULL, { 5, 0 }, "", "No way leads by 5,0*" },
  { "busy", "....", "player 0,0 / m 1,0", WILDS_RULES ("strike"), NULL, { 2, 0 }, NULL, "“strike” fired, and took no step*" },
  { "asleep", "....", "player 0,0 / m 3,0 status: [asleep]", HUNT, NULL, { 2, 0 }, "", "Made no decision: asleep." },
  { "petrified", "....", "player 0,0 / m 3,0 status: [petrified]", HUNT, NULL, { 2, 0 }, "", "Made no decision: petrified." },
  { "slow", "....", "player 0,0 / m 3,0 speed: 0.1", HUNT, NULL, { 2, 0 }, "", "Made no decision: out of energy." },
};
/* clang-format on */

static char *
list_clues (const GArray *clues)
{
  static const char *const types[] = { "area",  "range", "line",  "step",
                                       "rival", "edge",  "place", "culprit" };
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < clues->len; i++)
    {
      const LwClue *clue = &g_array_index (clues, LwClue, i);

      g_string_append_printf (text, "%s%s %d,%d", i > 0 ? "; " : "", types[clue->type], clue->at.x,
                              clue->at.y);
      if (clue->label != NULL)
        g_string_append_printf (text, " %s", clue->label);
    }
  return g_string_free (text, FALSE);
}

static void
assert_like (const char *text, const char *pattern)
{
  if (pattern != NULL && (text == NULL || !g_pattern_match_simple (pattern, text)))
    g_test_fail_printf ("“%s” is not like “%s”", text != NULL ? text : "", pattern);
}

static int
find_rule (const LwHindsight *past, const char *name)
{
  const LwThought *thought = &past->record->thought;

  for (guint i = 0; i < thought->verdicts.len; i++)
    if (g_str_equal (
            name,
            past->header->rule_sets.items[thought->rule_set].phases[thought->phase].items[i].name))
      return (int) i;
  g_assert_not_reached ();
}

static void
test_question (gconstpointer data)
{
  const Question *q = data;
  g_autoptr (LwModel) model = sketch_level (q->map, q->cast, q->yaml);
  g_autoptr (Play) play = play_new (model, 1, 1);
  g_autoptr (LwFrame) frame = lw_frame_new (play->trace);
  g_autoptr (LwHindsight) past = NULL;
  g_autoptr (GArray) clues = NULL;
  g_autofree char *listed = NULL;
  g_autofree char *words = NULL;
  guint seq = 0;

  lw_frame_seek (frame, 1, 0);
  while (frame->turn->records.items[seq].actor != play_actor (play, "m"))
    seq++;
  past = lw_hindsight_new (frame, seq, model);
  clues = q->rule != NULL ? lw_evidence_for_rule (past, find_rule (past, q->rule))
                          : lw_evidence_for_cell (past, q->cell);
  words = q->rule != NULL ? lw_why_not_remark (past, find_rule (past, q->rule))
                          : lw_why_not_here (past, q->cell);
  listed = list_clues (clues);
  assert_like (listed, q->clues);
  assert_like (words, q->words);
}

static void
check_rules (const LwHindsight *past)
{
  for (int rule = 0; rule < (int) past->record->thought.verdicts.len; rule++)
    {
      g_autoptr (GArray) clues = lw_evidence_for_rule (past, rule);

      g_assert_cmpuint (clues->len, >, 0);
      for (guint i = 0; i < clues->len; i++)
        g_assert_true (
            lw_cell_within (g_array_index (clues, LwClue, i).at, WILD_WIDTH, WILD_HEIGHT));
    }
}

/* The answer must agree with the deed: only the cell that it moved to was stepped on, and only a
 * friend keeps it from a cheaper way. */
static void
check_cell (const LwHindsight *past, LwCell cell)
{
  const LwDeed *deed = &past->record->deed;
  g_autofree char *answer = lw_why_not_here (past, cell);
  g_autoptr (GArray) clues = lw_evidence_for_cell (past, cell);
  gboolean has_company = FALSE;

  for (int d = 0; d < LW_N_DIRECTIONS; d++)
    has_company |= lw_frame_actor_at (past->frame,
                                      lw_cell_add (past->record->at, lw_direction_steps[d]))
                   != LW_NOBODY;

  g_assert_true (g_str_has_suffix (answer, "."));
  g_assert_cmpint (g_str_has_prefix (answer, "It did step there"), ==,
                   deed->outcome == LW_OUTCOME_MOVED && lw_cell_equal (cell, deed->action.at));
  if (strstr (answer, "a friend blocks") != NULL && !has_company)
    g_test_fail_printf ("turn %d, from %d,%d: %s", past->frame->turn->number, past->record->at.x,
                        past->record->at.y, answer);
}

/* A stored trace may have lost its model, and must still be answered for. */
static void
test_everything (gconstpointer with_model)
{
  for (int seed = 0; seed < N_LEVELS; seed++)
    {
      g_autoptr (LwModel) model = wilderness_in_uproar (seed);
      g_autoptr (Play) play = play_new (model, seed, WILD_TURNS);
      g_autoptr (LwFrame) frame = lw_frame_new (play->trace);

      for (int turn = 1; turn < (int) play->turns->len; turn++)
        for (guint seq = 0; seq < play_turn (play, turn)->records.len; seq++)
          {
            g_autoptr (LwHindsight) past = NULL;

            if (play_turn (play, turn)->records.items[seq].kind != LW_RECORD_DECISION)
              continue;
            lw_frame_seek (frame, turn, 0);
            past = lw_hindsight_new (frame, seq, with_model != NULL ? model : NULL);
            check_rules (past);
            for (int i = turn % 3; i < WILD_CELLS; i += 3)
              check_cell (past, wild_cell (i));
          }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (questions); i++)
    {
      g_autofree char *path = g_strconcat ("/why/", questions[i].name, NULL);

      g_test_add_data_func (path, &questions[i], test_question);
    }
  g_test_add_data_func ("/why/everything/with-model", "", test_everything);
  g_test_add_data_func ("/why/everything/without", NULL, test_everything);
  return g_test_run ();
}
