/* A file as people really save or type it means the same as the clean one. */
#include "tests/format/texts.h"

static const char clean[] = "preset: reflex\n"
                            "terrain:\n"
                            "  - {name: 苔, token: 🌿}\n"
                            "  - {name: névé, token: é}\n"
                            "monsters:\n"
                            "  - name: Gárgola\n"
                            "    token: 竜\n"
                            "    color: \"#aabbcc\"\n"
                            "    hp: 12\n"
                            "    speed: 0.5\n"
                            "    launcher: true\n"
                            "    unique: false\n"
                            "    abilities: [swim]\n"
                            "    mind: wary\n"
                            "rule_sets:\n"
                            "  - name: wary\n"
                            "    rules:\n"
                            "      - {when: [hp <= 3, not pinned, terrain == névé], do: flee}\n"
                            "      - shoot\n"
                            "map: |\n"
                            "  #####\n"
                            "  #.🌿é#\n"
                            "  ####\n"
                            "dark: |\n"
                            "  .x\n"
                            "player: {at: [1, 1]}\n"
                            "actors:\n"
                            "  - {monster: Gárgola, at: [2, 1], status: [asleep]}\n"
                            "script: [east, wait]\n";

typedef struct
{
  const char *name, *old, *typed;
} Spelling;

static const Spelling spellings[] = {
  { "bom", "preset:", "\ufeffpreset:" },
  { "crlf", "\n", "\r\n" },
  { "mixed-line-ends", "\n  ", "\r\n  " },
  { "cr", "\n", "\r" },
  { "trailing-spaces", "\n", "  \n" },
  { "trailing-tab", "####\n", "####\t\n" },
  { "no-last-line-end", "wait]\n", "wait]" },
  { "document-start", "preset:", "%YAML 1.1\n---\npreset:" },
  { "document-end", "wait]\n", "wait]\n...\n" },
  { "empty-last-document", "wait]\n", "wait]\n---\n" },
  { "format", "preset:", "format: \"1\"\npreset:" },
  { "blank-lines", "\ndark", "\n\n\ndark" },
  { "comment-after-map", "\ndark", "\n# The mask\ndark" },
  { "ruler-after-map", "\ndark", "\n##########\ndark" },
  { "stripped-block", ": |", ": |-" },
  { "kept-block", ": |", ": |+" },
  { "key-case", "hp:", "HP:" },
  { "section-case", "monsters:", "Monsters:" },
  { "preset-case", "reflex", "Reflex" },
  { "reference-case", "monster: Gárgola", "monster: GÁRGOLA" },
  { "input-case", "east", "East" },
  { "primitive-case", "shoot", "SHOOT" },
  { "ability-case", "swim", "Swim" },
  { "color-case", "aabbcc", "AABBCC" },
  { "mask-case", ".x", ".X" },
  { "clause-case", "not pinned", "Not Pinned" },
  { "tight-clause", "hp <= 3", "hp<=3" },
  { "quoted-clause", "hp <= 3", "\" hp  <= 3 \"" },
  { "quoted-name", "== névé", "== 'névé'" },
  { "quoted-number", "12", "\"12\"" },
  { "quoted-cell", "[2, 1]", "['2', '1']" },
  { "whole-as-real", "12", "12.0" },
  { "leading-zero", "12", "012" },
  { "bare-fraction", "0.5", ".5" },
  { "yes", "true", "yes" },
  { "capital-true", "true", "True" },
  { "quoted-true", "true", "'TRUE'" },
  { "off", "false", "Off" },
  { "one-for-a-list", "[swim]", "swim" },
  { "block-list", " [east, wait]", "\n- east\n- wait" },
  { "long-rule", "- shoot", "- do: shoot" },
  { "empty-sections", "preset:", "spells:\nsettings: ~\ninclude: []\npreset:" },
  { "empty-list", "    hp:", "    spells:\n    hp:" },
  { "own-key", "    hp:", "    loot: {gold: [1, 2]}\n    hp:" },
  { "standard-tag", "12", "!!int 12" },
  { "decomposed", "é", "e\u0301" },
  { "decomposed-reference", "monster: Gá", "monster: Ga\u0301" },
  { "decomposed-map", "é#", "e\u0301#" },
};

static void
test_spelling (gconstpointer data)
{
  const Spelling *spelling = data;
  g_autoptr (GString) text = g_string_new (clean);
  g_autoptr (LwModel) clean_model = texts_load_well (clean);
  g_autoptr (LwModel) model = NULL;
  g_autofree char *wanted = model_to_json (clean_model);
  g_autofree char *found = NULL;

  g_assert_cmpuint (g_string_replace (text, spelling->old, spelling->typed, 0), >, 0);
  model = texts_load_well (text->str);
  found = model_to_json (model);
  g_assert_cmpstr (found, ==, wanted);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      g_autofree char *path = g_strconcat ("/spelling/", spellings[i].name, NULL);

      g_test_add_data_func (path, &spellings[i], test_spelling);
    }
  return g_test_run ();
}
