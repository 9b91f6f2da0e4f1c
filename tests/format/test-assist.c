#include "core/study/lw-assist.h"
#include "tests/format/texts.h"

#define CURSOR "‸"
#define RULES "rule_sets:\n- name: x\n  rules:\n"

static const char level[] = "monsters:\n"
                            "- {name: Giant Rat, description: Gnaws., abilities: [burrow]}\n"
                            "- {name: 'Zed, the Last'}\n"
                            "terrain:\n"
                            "- {name: quag, tags: [soggy], reacts: {zap: quag}}\n"
                            "spells: [{name: Zing}]\n"
                            "items: [{name: Zither}]\n"
                            "rule_sets: [{name: zealot, rules: [{name: zoom, do: approach}]}]\n"
                            "map: |\n  ...\n"
                            "player: {at: [0, 0]}\n"
                            "actors: [{id: zora, monster: Giant Rat, at: [2, 0]}]\n";

static const char *const levels[] = { "levels/a.yaml", "levels/b.yaml", "levels/deep/c.yaml",
                                      NULL };

static LwModel *model;

static char *
take_cursor (const char *marked, gsize *offset)
{
  GString *text = g_string_new (marked);

  *offset = strstr (marked, CURSOR) - marked;
  g_string_replace (text, CURSOR, "", 1);
  return g_string_free (text, FALSE);
}

/* What each proposal inserts, as "|one|two|". */
static char *
complete (const char *marked)
{
  gsize offset, start;
  g_autofree char *text = take_cursor (marked, &offset);
  g_autoptr (GPtrArray)
      proposals = lw_assist_complete (&(LwDraft){ text, levels[0], model, levels }, offset, &start);
  GString *all = g_string_new ("|");

  for (guint i = 0; i < proposals->len; i++)
    g_string_append_printf (all, "%s|", ((LwProposal *) proposals->pdata[i])->inserted);
  return g_string_free (all, FALSE);
}

static void
test_proposals (void)
{
  static const char *const cases[][2] = {
    { "‸", "|format: |*|monsters: |*" },
    { "\xef\xbb\xbfmonst‸", "|monsters: |" },
    { "map: |\n  ...\nmonst‸", "|monsters: |" },
    { "monsters:\n- name: A\n  hp: 1\n‸", "*|terrain: |*" },
    { "monsters:\n  - ‸", "|name: |*" },
    { "monsters:\r\n- name: A\r\n  stren‸\r\n  strength: 2\r\n", "|strength_bonus: |" },
    { "monsters:\n- name: A\n  ‸\n- hp: 2", "|description: |*|hp: |*" },
    { "monsters:\n- &a\n  name: A\n  mov‸: any", "|movement|" },
    { "monsters:\n- {name: A, mov‸", "|movement: |" },
    { "monsters:\n- {name: A, ‸ }", "|description: |*" },
    { "monsters: [{name: A},\n  {name: B,\n   movement: dia‸}]", "|diagonal|" },
    { "monsters:\n- {name: A, spells: [\n- name: B\n  walks: ‸", "|true|false|" },
    { "monsters:\n- name: 'it''s: [' # {\n  color: gol‸ # c", "|gold|" },
    { "monsters:\n- abilities: [fly, bur‸", "|burrow|" },
    { "monsters:\n- spells:\n  - zi‸", "|Zing|*" },
    { "monsters:\n- mind: \"zea‸\"", "|zealot|" },
    { "terrain:\n- ways:\n  - beside: sog‸", "|soggy|" },
    { "terrain:\n- ways: [{needs: sog‸}]", "|" },
    { "terrain:\n- blocks: [sh‸]", "|shots|" },
    { "terrain:\n- reacts: {za‸", "|zap: |" },
    { "terrain:\n- reacts:\n    zap: qua‸", "|quag|" },
    { "legend:\n  '%': qua‸", "|quag|" },
    { "settings:\n  default_mi‸", "|default_mind: |" },
    { "actors:\n- monster: giant r‸", "|Giant Rat|" },
    { "actors: [{monster: Zed‸", "|'Zed, the Last'|" },
    { "actors:\n- status: [asl‸]", "|asleep|" },
    { "items:\n- item: zi‸", "|Zither|" },
    { "items:\n- item: Zither\n  ‸", "|at: |" },
    { "expect:\n- actor: zo‸", "|zora|" },
    { "expect:\n- fires: zo‸", "|zoom|" },
    { "expect:\n- reaches: qua‸", "|quag|" },
    { "script: [wai‸", "|wait|" },
    { "script: [{cast: Zing, at: zo‸}]", "|zora|" },
    { "next: ‸", "|b.yaml|deep/c.yaml|" },
    { "preset: wil‸", "|wilds|" },
    { RULES "  - take_a‸", "|take_aim|" },
    { RULES "  - whe‸", "|when: |" },
    { RULES "  - near‸\n    do: take_aim", "|" },
    { RULES "  - name: y\n    near‸\n    do: take_aim", "|nearest: |" },
    { RULES "  - {near‸, do: take_aim}", "|nearest: |" },
    { RULES "  - {do: approach, near‸", "|" },
    { RULES "  - {do: approach, to: ho‸", "|home|" },
    { RULES "  - when: [hp < 3, foe_d‸", "|foe_distance|" },
    { RULES "  - when:\n    - not conf‸", "|confused|" },
    { RULES "  - when: terrain ‸", "|== |!= |" },
    { RULES "  - when: terrain == qua‸", "|quag|" },
    { RULES "  - when: [foe_distance <= shot‸]", "|shot_range|" },
    { "# mon‸", "|" },
    { "map: |\n  mon‸", "|" },
    { "preset:‸", "|" },
    { "nonsense:\n  ‸", "|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *all = complete (cases[i][0]);

      if (!g_pattern_match_simple (cases[i][1], all))
        g_test_fail_printf ("%s gave %s", cases[i][0], all);
    }
}

static void
test_help (void)
{
  static const char *const cases[][2] = {
    { "monsters:\n- ‸hp: 3", "Its hit points\nFrom 1 to *" },
    { "monsters: [{move‸ment: any}]", "*Choices: any, straight*" },
    { "actors:\n- monster: Gi‸ant Rat # c", "Gnaws.\nDefined in level.yaml, line 2" },
    { RULES "  - when: [‸hp < sight]", "Its hit points" },
    { RULES "  - when: [hp < si‸ght]", "How far it sees*" },
    { RULES "  - when: not ‸confused", "It is confused" },
    { RULES "  - {t‸o: home, do: approach}", "What to approach*" },
    { "monsters:\n- name: h‸p", "" },
    { "# ‸monsters", "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      gsize offset;
      g_autofree char *text = take_cursor (cases[i][0], &offset);
      g_autofree char *help = lw_assist_describe (&(LwDraft){ text, levels[0], model }, offset);

      if (!g_pattern_match_simple (cases[i][1], help != NULL ? help : ""))
        g_test_fail_printf ("%s gave %s", cases[i][0], help);
    }
}

/* Whatever is typed, an answer comes, and replaces only text on the cursor's line. */
static void
test_any_text (void)
{
  static const char *const pieces[] = { "monsters", "rule_sets", "rules", "when", ":",  ": ",
                                        "- ",       "-",         " ",     "  ",   "\n", "\r\n",
                                        "\r",       "\t",        "[",     "]",    "{",  "}",
                                        ",",        "'",         "\"",    "\\",   "#",  "|",
                                        "&a",       "---",       "hp",    "<",    "é" };
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int round = 0; round < 1500; round++)
    {
      g_autoptr (GString) text = g_string_new (round % 2 == 0 ? RULES : "");
      LwDraft draft = { NULL, levels[0], round % 3 == 0 ? NULL : model };

      for (int i = 0; i < 16; i++)
        g_string_append (text, pieces[g_rand_int_range (dice, 0, G_N_ELEMENTS (pieces))]);
      draft.text = text->str;
      for (gsize offset = round % 5, start; offset <= text->len; offset += 5)
        {
          g_ptr_array_unref (lw_assist_complete (&draft, offset, &start));
          g_assert_cmpuint (start, <=, offset);
          g_assert_null (memchr (text->str + start, '\n', offset - start));
          g_free (lw_assist_describe (&draft, offset));
        }
    }
}

int
main (int argc, char **argv)
{
  int status;

  g_test_init (&argc, &argv, NULL);
  model = texts_load_well (level);
  g_test_add_func ("/assist/proposals", test_proposals);
  g_test_add_func ("/assist/help", test_help);
  g_test_add_func ("/assist/any-text", test_any_text);
  status = g_test_run ();
  lw_model_unref (model);
  return status;
}
