#include "tests/store/fixture.h"

#include "core/format/lw-load.h"

#include <glib/gstdio.h>
#include <sqlite3.h>

static const char level[] =
    "preset: reflex\n"
    "settings: {awareness: always}\n"
    "monsters: [{name: \"Löwe'); --\", token: ß, hp: 900, mind: idle}]\n"
    "rule_sets: [{name: idle, rules: [{name: never, when: [hp > turn, hp < 0], do: shoot}]}]\n"
    "map: |\n  #########\n  #.......#\n  #.......#\n  #########\n"
    "dark: |\n  .........\n  .xx......\n  .........\n  .........\n"
    "player: {at: [7, 1], hp: 9000}\n"
    "actors:\n"
    "  - {id: g, monster: Goblin, at: [1, 1], hp: 900}\n"
    "  - {id: s, monster: Slinger, at: [3, 2], hp: 900}\n"
    "  - {id: h, monster: Hexer, at: [2, 2], hp: 900}\n"
    "  - {id: \"l'\", monster: \"Löwe'); --\", at: [1, 2]}\n"
    "script: [south, wait]\n";

void
fixture_play_level (Fixture *fixture, const char *text, gint64 seed)
{
  g_autoptr (LwDiagnostics) diagnostics = lw_diagnostics_new ();
  guint next = 0;

  g_clear_pointer (&fixture->run, lw_run_free);
  g_clear_pointer (&fixture->model, lw_model_unref);
  fixture->model = lw_load_text ("den.yaml", text, diagnostics);
  if (fixture->model == NULL)
    g_error ("%s", lw_diagnostics_get (diagnostics, 0)->message);

  fixture->run = lw_run_new (fixture->model, seed, LW_RUN_RECORD);
  fixture->trace = lw_run_get_trace (fixture->run);
  for (int turn = 0; turn < FIXTURE_TURNS; turn++)
    g_assert_true (lw_run_play_script (fixture->run, &fixture->model->level.script, &next, TRUE));
}

void
fixture_play (Fixture *fixture, const char *more_text, gint64 seed)
{
  g_autofree char *text = g_strconcat (level, more_text, NULL);

  fixture_play_level (fixture, text, seed);
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->folder = g_dir_make_tmp ("lurkwright-store-XXXXXX", NULL);
  fixture->path = g_build_filename (fixture->folder, "new", LW_LIBRARY_FILE, NULL);
  fixture_play (fixture, "", 1);
}

static void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_remove (path);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  remove_tree (fixture->folder);
  g_free (fixture->folder);
  lw_run_free (fixture->run);
  lw_model_unref (fixture->model);
  g_free (fixture->path);
}

void
fixture_add_test (const char *name, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (name, Fixture, NULL, set_up, test, tear_down);
}

LwLibraryEntry *
fixture_try_save (Fixture *fixture, const char *name, GError **error)
{
  g_autoptr (LwLibrary) library = lw_library_open (fixture->path, LW_LIBRARY_WRITE, error);

  if (library == NULL)
    return NULL;
  return lw_library_save (library, name, fixture->model, &fixture->model->level.script,
                          fixture->trace, NULL, error);
}

int
fixture_save (Fixture *fixture, const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LwLibraryEntry) entry = fixture_try_save (fixture, name, &error);

  g_assert_no_error (error);
  return entry->revision;
}

static LwLibrary *
open_to_read (Fixture *fixture)
{
  g_autoptr (GError) error = NULL;
  LwLibrary *library = lw_library_open (fixture->path, LW_LIBRARY_READ, &error);

  g_assert_no_error (error);
  return library;
}

GPtrArray *
fixture_list (Fixture *fixture)
{
  g_autoptr (LwLibrary) library = open_to_read (fixture);
  g_autoptr (GError) error = NULL;
  GPtrArray *entries = lw_library_list (library, &error);

  g_assert_no_error (error);
  return entries;
}

static int
append_row (gpointer rows, int n_columns, char **values, char **names)
{
  for (int i = 0; i < n_columns; i++)
    g_string_append_printf (rows, "%s%c", values[i] != NULL ? values[i] : "NULL",
                            i + 1 < n_columns ? '|' : '\n');
  return 0;
}

char *
fixture_query (Fixture *fixture, const char *sql)
{
  GString *rows = g_string_new (NULL);
  char *problem = NULL;
  sqlite3 *db;

  g_assert_cmpint (sqlite3_open (fixture->path, &db), ==, SQLITE_OK);
  sqlite3_exec (db, "PRAGMA trusted_schema = OFF", NULL, NULL, NULL);
  sqlite3_exec (db, sql, append_row, rows, &problem);
  g_assert_cmpstr (problem, ==, NULL);
  sqlite3_close (db);
  return g_string_free (rows, FALSE);
}

void
fixture_assert_query (Fixture *fixture, const char *sql, const char *rows)
{
  g_autofree char *actual = fixture_query (fixture, sql);

  g_assert_cmpstr (actual, ==, rows);
}

static void
describe_clauses (GString *text, const LwClauseInfos *clauses)
{
  for (const LwClauseInfo *c = clauses->items; c < clauses->items + clauses->len; c++)
    g_string_append_printf (text, " (%d %d %s %d)", c->field, c->test, c->operand,
                            c->operand_is_field);
  g_string_append_c (text, '\n');
}

static void
describe_rule_set (GString *text, const LwRuleSetInfo *set)
{
  g_string_append_printf (text, "set %s\n", set->name);
  for (int phase = 0; phase < LW_N_PHASES; phase++)
    for (guint i = 0; i < set->phases[phase].len; i++)
      {
        const LwRuleInfo *rule = &set->phases[phase].items[i];

        g_string_append_printf (text, "rule %d %s %s", phase, rule->name, rule->primitive);
        describe_clauses (text, &rule->when);
      }
}

static const char *
or_none (const char *text)
{
  return text != NULL ? text : "none";
}

static void
describe_items (GString *text, const LwTraceHeader *h)
{
  for (const LwItemKindInfo *k = h->item_kinds.items; k < h->item_kinds.items + h->item_kinds.len;
       k++)
    g_string_append_printf (text, "%s %s %d %d %d %d %s %s %s\n", k->name, k->token, k->color,
                            k->hidden, k->used_up, k->wall_color, or_none (k->message),
                            or_none (k->warning), or_none (k->death_message));
  for (guint i = 0; i < h->items.len; i++)
    {
      const LwItemInfo *item = &h->items.items[i];

      g_string_append_printf (text, "item %d %d,%d:", item->kind, item->at.x, item->at.y);
      for (guint j = 0; j < item->area.len; j++)
        g_string_append_printf (text, " %d,%d", item->area.items[j].x, item->area.items[j].y);
    }
}

/* Member by member, so as to owe nothing to the way that headers are packed. */
static char *
describe_header (const LwTraceHeader *h)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, "%d %" G_GINT64_FORMAT " %s %d %d %d\n", h->hash_version, h->seed,
                   h->preset, h->awareness, h->width, h->height);
  for (int i = 0; i < h->width * h->height; i++)
    g_string_append_printf (text, "%d/%d ", h->cells[i], h->dark[i]);
  for (guint i = 0; i < h->symbols.len; i++)
    g_string_append_printf (text, "symbol %s\n", h->symbols.items[i]);
  for (guint i = 0; i < h->spells.len; i++)
    g_string_append_printf (text, "spell %s\n", h->spells.items[i]);
  for (const LwFieldInfo *f = h->fields.items; f < h->fields.items + h->fields.len; f++)
    g_string_append_printf (text, "%s %d %d\n", f->name, f->type, f->is_list);
  for (const LwTerrainInfo *t = h->terrains.items; t < h->terrains.items + h->terrains.len; t++)
    g_string_append_printf (text, "%s %s %s %d %d %d\n", t->name, or_none (t->token), t->glyph,
                            t->color, t->background, t->blocks);
  for (guint i = 0; i < h->rule_sets.len; i++)
    describe_rule_set (text, &h->rule_sets.items[i]);
  for (guint i = 0; i < h->overrides.len; i++)
    describe_clauses (text, &h->overrides.items[i]);
  for (const LwActorInfo *a = h->cast.items; a < h->cast.items + h->cast.len; a++)
    g_string_append_printf (text, "%s %s %s %d %d %d %s\n", a->id, a->name, a->token, a->color,
                            a->faction, a->max_hp, or_none (a->death_message));
  describe_items (text, h);
  g_string_append_printf (text, "%s %s %d %d\n", or_none (h->level), or_none (h->death_message),
                          h->depth, h->first_turn);
  return g_string_free (text, FALSE);
}

static void
assert_alone (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  g_assert_cmpstr (g_dir_read_name (dir), ==, LW_LIBRARY_FILE);
  g_assert_null (g_dir_read_name (dir));
}

void
fixture_assert_stored (Fixture *fixture, gint64 id)
{
  g_autoptr (LwLibrary) library = open_to_read (fixture);
  g_autoptr (GError) error = NULL;
  g_autoptr (LwTrace) stored = lw_library_load_trace (library, id, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (lw_trace_count_floors (stored), ==, lw_trace_count_floors (fixture->trace));
  for (guint floor = 0; floor < lw_trace_count_floors (stored); floor++)
    {
      g_autofree char *expected = describe_header (lw_trace_get_floor (fixture->trace, floor));
      g_autofree char *actual = describe_header (lw_trace_get_floor (stored, floor));

      g_assert_cmpstr (actual, ==, expected);
    }
  g_assert_cmpint (lw_trace_get_ending (stored), ==, lw_trace_get_ending (fixture->trace));
  g_assert_cmpint (lw_trace_get_last_turn (stored), ==, FIXTURE_TURNS);
  for (int turn = 0; turn <= FIXTURE_TURNS; turn++)
    g_assert_true (g_bytes_equal (lw_trace_get_packed (stored, turn),
                                  lw_trace_get_packed (fixture->trace, turn)));
  assert_alone (fixture->path);
}
