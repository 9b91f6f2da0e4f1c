/* Unpacking a header lets nothing through that its users would trip over. */
#include "core/store/lw-header-pack.h"
#include "tests/store/fixture.h"

static gboolean
unpacks (GBytes *packed)
{
  g_autoptr (LwTrace) trace = lw_trace_new ();

  return lw_header_unpack (lw_trace_get_header (trace), packed);
}

static gboolean
survives (const LwTraceHeader *header)
{
  g_autoptr (GBytes) packed = lw_header_pack (header);

  return unpacks (packed);
}

static void
assert_limit (const LwTraceHeader *header, int *member, int allowed, int refused)
{
  *member = refused;
  g_assert_false (survives (header));
  *member = allowed;
  g_assert_true (survives (header));
}

static void
test_limits (Fixture *fixture, gconstpointer data)
{
  LwTraceHeader *header = lw_trace_get_header (fixture->trace);
  LwRuleSetInfo *idle =
      &header->rule_sets.items[lw_model_find (fixture->model, LW_KIND_RULE_SET, "idle")];
  LwClauseInfo *clause = idle->phases[LW_PHASE_RULES].items[0].when.items;

  assert_limit (header, &clause->field, 0, -1);
  assert_limit (header, &clause->field, LW_N_FIELDS - 1, LW_N_FIELDS);
  assert_limit (header, &header->overrides.items[0].items[0].field, 0, LW_N_FIELDS);
  assert_limit (header, (int *) &clause->test, LW_N_TESTS - 1, LW_N_TESTS);
  assert_limit (header, (int *) &header->fields.items[0].type, LW_N_FIELD_TYPES - 1,
                LW_N_FIELD_TYPES);
  assert_limit (header, (int *) &header->cast.items[1].faction, LW_N_FACTIONS - 1, LW_N_FACTIONS);
  assert_limit (header, &header->cast.items[1].max_hp, 1, 0);
  assert_limit (header, &header->terrains.items[1].color, 0xffffff, 0x1000000);
  assert_limit (header, (int *) &header->cast.len, 1, 0);
  assert_limit (header, &header->width, 1, 0);

  header->cells[0] = header->terrains.len;
  g_assert_false (survives (header));
  header->cells[0]--;
  g_assert_true (survives (header));
  header->terrains.items[0].glyph = NULL;
  g_assert_false (survives (header));
}

/* The packed header with @key set to the value in @text, or removed if that is NULL. */
static GBytes *
pack_with (Fixture *fixture, const char *key, const char *text)
{
  g_autoptr (GBytes) packed = lw_header_pack (lw_trace_get_header (fixture->trace));
  g_autoptr (GVariant)
      table = g_variant_ref_sink (g_variant_new_from_bytes (G_VARIANT_TYPE_VARDICT, packed, TRUE));
  g_autoptr (GVariantDict) dict = g_variant_dict_new (table);
  g_autoptr (GVariant) changed = NULL;

  g_variant_dict_remove (dict, key);
  if (text != NULL)
    g_variant_dict_insert_value (dict, key, g_variant_new_parsed (text));
  changed = g_variant_ref_sink (g_variant_dict_end (dict));
  return g_variant_get_data_as_bytes (changed);
}

static gboolean
survives_with (Fixture *fixture, const char *key, const char *text)
{
  g_autoptr (GBytes) packed = pack_with (fixture, key, text);

  return unpacks (packed);
}

static void
test_optional_member (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) packed = pack_with (fixture, "awareness", NULL);
  g_autoptr (LwTrace) older = lw_trace_new ();

  g_assert_cmpint (lw_trace_get_header (fixture->trace)->awareness, ==, LW_AWARENESS_ALWAYS);
  g_assert_true (lw_header_unpack (lw_trace_get_header (older), packed));
  g_assert_cmpint (lw_trace_get_header (older)->awareness, ==, LW_AWARENESS_PLAYER_VIEW);
  g_assert_false (survives_with (fixture, "awareness", "[99]"));
}

static void
test_keys (Fixture *fixture, gconstpointer data)
{
  g_assert_true (survives_with (fixture, "from_the_future", "[1, 2]"));
  g_assert_true (survives_with (fixture, "preset", "[just 'other']"));
  g_assert_false (survives_with (fixture, "preset", "[just 'two', just 'rows']"));
  g_assert_false (survives_with (fixture, "preset", "[1]"));
  g_assert_false (survives_with (fixture, "cast", NULL));
  g_assert_false (survives_with (fixture, "cells", "[uint16 0]"));
}

/* Whatever gets through must pack again, which reads every string and list. */
static void
test_mutations (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GBytes) packed = lw_header_pack (lw_trace_get_header (fixture->trace));
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  gsize size = g_bytes_get_size (packed);
  int n_refused = 0;

  for (int round = 0; round < 300; round++)
    {
      guint8 *bytes = g_memdup2 (g_bytes_get_data (packed, NULL), size);
      g_autoptr (LwTrace) trace = lw_trace_new ();
      g_autoptr (GBytes) mutant = NULL;

      bytes[g_rand_int_range (random, 0, (int) size)] ^= 1 << g_rand_int_range (random, 0, 8);
      mutant = g_bytes_new_take (bytes, round % 10 == 0 ? size * round / 300 : size);
      if (lw_header_unpack (lw_trace_get_header (trace), mutant))
        g_assert_true (survives (lw_trace_get_header (trace)));
      else
        n_refused++;
    }
  g_assert_cmpint (n_refused, >, 100);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  fixture_add_test ("/header/limits", test_limits);
  fixture_add_test ("/header/keys", test_keys);
  fixture_add_test ("/header/optional-member", test_optional_member);
  fixture_add_test ("/header/mutations", test_mutations);
  return g_test_run ();
}
