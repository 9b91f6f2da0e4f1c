/* Each line of the input as a clause. What is accepted is written out in a form that reads the
 * same. */
#include "tests/fuzz/fuzz.h"

#include "core/edit/lw-quote.h"
#include "core/format/lw-load.h"

static LwModel *
load_clauses (char **clauses)
{
  g_autoptr (GString) text = g_string_new (
      "preset: skirmish\nrule_sets: [{name: fuzzed, rules: [{do: wait, when: [");
  g_autoptr (LwDiagnostics) problems = lw_diagnostics_new ();

  for (; *clauses != NULL; clauses++)
    {
      g_autofree char *quoted = lw_quote_always (*clauses);

      g_string_append_printf (text, "%s,", quoted);
    }
  return lw_load_text ("rules.yaml", g_string_append (text, "]}]}]")->str, problems);
}

static GStrv
write_clauses (const LwModel *model)
{
  const LwRuleSet *set = &model->rule_sets.items[lw_model_find (model, LW_KIND_RULE_SET, "fuzzed")];
  const LwClauses *when = &set->phases[LW_PHASE_RULES].items->when;
  GStrv texts = g_new0 (char *, when->len + 1);

  for (guint i = 0; i < when->len; i++)
    texts[i] = lw_clause_format (lw_fields[when->items[i].field].name, when->items[i].test,
                                 when->items[i].operand);
  return texts;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) bytes = fuzz_take (data, size);
  g_autofree char *text = g_strchomp (
      g_utf8_make_valid (size > 0 ? g_bytes_get_data (bytes, NULL) : "", -1));
  g_auto (GStrv) typed = g_strsplit (text, "\n", -1);
  g_autoptr (LwModel) model = load_clauses (typed);
  g_auto (GStrv) written = model != NULL ? write_clauses (model) : NULL;
  g_autoptr (LwModel) again = written != NULL ? load_clauses (written) : NULL;
  g_auto (GStrv) rewritten = again != NULL ? write_clauses (again) : NULL;

  if (model != NULL)
    g_assert_cmpstrv (rewritten, written);
  return 0;
}
