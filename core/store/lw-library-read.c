#include "core/store/lw-library-read.h"

#include "core/store/lw-header-pack.h"
#include "core/store/lw-library-schema.h"
#include "core/store/lw-relay.h"

#include <glib/gi18n.h>

#define SELECT_ENTRIES                                                                         \
  "SELECT t.id, s.name, r.number, r.level, r.preset, r.seed, t.turns, t.decisions, t.ending, " \
  "t.saved, s.id, s.notes, r.inputs != '" LW_NO_INPUTS                                         \
  "' FROM trace t JOIN revision r ON r.id = t.revision "                                       \
  "JOIN scenario s ON s.id = r.scenario WHERE t.deleted IS NULL AND s.deleted IS NULL "

void
lw_library_entry_free (LwLibraryEntry *entry)
{
  g_free (entry->scenario);
  g_free (entry->level);
  g_free (entry->preset);
  g_free (entry->notes);
  g_strfreev (entry->tags);
  g_clear_pointer (&entry->saved, g_date_time_unref);
  g_free (entry);
}

static char *
column_text (sqlite3_stmt *row, int column)
{
  char *text = lw_sql_dup_text (row, column);

  return text != NULL ? text : g_strdup ("");
}

static int
column_up_to (LwLibrary *library, sqlite3_stmt *row, int column, int max)
{
  gint64 value = sqlite3_column_int64 (row, column);

  if (value >= 0 && value <= max)
    return (int) value;
  lw_sql_check (library, SQLITE_CORRUPT);
  return 0;
}

GBytes *
lw_library_column_blob (LwBlobCodec *codec, sqlite3_stmt *row, int column)
{
  gconstpointer blob = sqlite3_column_blob (row, column);

  return lw_blob_expand (codec, blob, (gsize) sqlite3_column_bytes (row, column));
}

static LwLibraryEntry *
entry_from_row (LwLibrary *library, sqlite3_stmt *row)
{
  LwLibraryEntry *entry = g_new0 (LwLibraryEntry, 1);

  entry->trace = sqlite3_column_int64 (row, 0);
  entry->scenario = column_text (row, 1);
  entry->revision = column_up_to (library, row, 2, G_MAXINT);
  entry->level = column_text (row, 3);
  entry->preset = column_text (row, 4);
  entry->seed = sqlite3_column_int64 (row, 5);
  entry->turns = column_up_to (library, row, 6, LW_MAX_TURNS);
  entry->decisions = sqlite3_column_int64 (row, 7);
  entry->ending = column_up_to (library, row, 8, LW_N_ENDINGS - 1);
  entry->saved = g_date_time_new_from_unix_local (sqlite3_column_int64 (row, 9));
  entry->scenario_id = sqlite3_column_int64 (row, 10);
  entry->notes = column_text (row, 11);
  entry->tags = lw_sql_list_texts (library, "SELECT name FROM tag WHERE scenario = ? ORDER BY name",
                                   LW_SQL_VALUES (LW_SQL_INT (entry->scenario_id)));
  entry->has_sources = sqlite3_column_int (row, 12);
  if (entry->saved == NULL)
    lw_sql_check (library, SQLITE_CORRUPT);
  return entry;
}

LwLibraryEntry *
lw_library_read_entry (LwLibrary *library, gint64 trace)
{
  g_autoptr (sqlite3_stmt) row = lw_sql_prepare (library, SELECT_ENTRIES "AND t.id = ?",
                                                 LW_SQL_VALUES (LW_SQL_INT (trace)));

  if (lw_sql_step (library, row))
    return entry_from_row (library, row);
  lw_sql_check (library, SQLITE_CORRUPT);
  return NULL;
}

GPtrArray *
lw_library_list (LwLibrary *library, GError **error)
{
  g_autoptr (GPtrArray)
      entries = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_library_entry_free);
  sqlite3_stmt *rows;

  lw_library_begin (library, LW_LIBRARY_READ);
  rows = lw_sql_prepare (library, SELECT_ENTRIES "ORDER BY t.id DESC", NULL);
  while (lw_sql_step (library, rows))
    g_ptr_array_add (entries, entry_from_row (library, rows));
  sqlite3_finalize (rows);
  return lw_sql_finish (library, error) ? g_steal_pointer (&entries) : NULL;
}

gint64
lw_library_require_trace (LwLibrary *library, gint64 trace)
{
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, trace);
  gint64 scenario = lw_sql_run (library,
                                "SELECT r.scenario FROM traces JOIN trace t USING (id) "
                                "JOIN revision r ON r.id = t.revision WHERE t.id = ?",
                                LW_SQL_VALUES (LW_SQL_INT (trace)));

  if (scenario == 0)
    lw_sql_fail (library, G_IO_ERROR_NOT_FOUND, _ ("The library “%s” has no trace %s"),
                 library->name, number);
  return scenario;
}

/* A row of the `turn` table. Its blobs are expanded in place, and become NULL if they are damaged.
 */
typedef struct
{
  gint64 number;
  gboolean starts_floor;
  GBytes *packed, *floor_header;
} TurnRow;

static GBytes *
copy_column (sqlite3_stmt *row, int column)
{
  gconstpointer blob = sqlite3_column_blob (row, column);

  return g_bytes_new (blob, (gsize) sqlite3_column_bytes (row, column));
}

static TurnRow *
turn_row_new (sqlite3_stmt *row)
{
  TurnRow *turn = g_new0 (TurnRow, 1);

  turn->number = sqlite3_column_int64 (row, 0);
  turn->starts_floor = sqlite3_column_type (row, 2) != SQLITE_NULL;
  turn->packed = copy_column (row, 1);
  turn->floor_header = copy_column (row, 2);
  return turn;
}

static void
turn_row_free (TurnRow *turn)
{
  g_clear_pointer (&turn->packed, g_bytes_unref);
  g_clear_pointer (&turn->floor_header, g_bytes_unref);
  g_free (turn);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TurnRow, turn_row_free)

static void
expand_in_place (GBytes **bytes, LwBlobCodec *codec)
{
  g_autoptr (GBytes) blob = *bytes;

  *bytes = lw_blob_expand (codec, g_bytes_get_data (blob, NULL), g_bytes_get_size (blob));
}

static void
expand_turn (gpointer data, LwBlobCodec *codec)
{
  TurnRow *turn = data;

  expand_in_place (&turn->packed, codec);
  if (turn->starts_floor)
    expand_in_place (&turn->floor_header, codec);
}

static gboolean
append_turn (LwTrace *trace, const TurnRow *turn)
{
  if (turn->packed == NULL || turn->number != lw_trace_get_last_turn (trace) + 1)
    return FALSE;
  if (turn->starts_floor
      && (turn->floor_header == NULL || turn->number == 0
          || !lw_header_unpack (lw_trace_add_floor (trace), turn->floor_header)))
    return FALSE;
  lw_trace_append (trace, turn->packed);
  return TRUE;
}

/* A floor's header that is lost or misplaced leaves the turn at one end with the wrong one. */
static gboolean
floors_fit (const LwTrace *trace)
{
  for (guint floor = 0; floor < lw_trace_count_floors (trace); floor++)
    {
      int start = lw_trace_get_floor (trace, floor)->first_turn;
      g_autoptr (LwTurn) first = lw_trace_unpack (trace, start);
      g_autoptr (LwTurn) last = lw_trace_unpack (trace, lw_trace_floor_end (trace, start));

      if (first == NULL || last == NULL)
        return FALSE;
    }
  return TRUE;
}

/* Checksums vouch for the other turns, which are unpacked only when they are shown. */
static gboolean
read_turns (LwLibrary *library, gint64 id, gint64 last_turn, LwTrace *trace)
{
  g_autoptr (sqlite3_stmt) rows = lw_sql_prepare (
      library, "SELECT number, packed, floor_header FROM turn WHERE trace = ? ORDER BY number",
      LW_SQL_VALUES (LW_SQL_INT (id)));
  g_autoptr (LwRelay) relay = lw_relay_new (expand_turn, (GDestroyNotify) turn_row_free);

  for (gboolean has_more = TRUE;;)
    {
      g_autoptr (TurnRow) turn = NULL;

      while (has_more && lw_relay_has_room (relay) && (has_more = lw_sql_step (library, rows)))
        lw_relay_push (relay, turn_row_new (rows));
      turn = lw_relay_pop (relay);
      if (turn == NULL)
        break;
      if (!append_turn (trace, turn))
        return FALSE;
    }
  return last_turn >= 0 && lw_trace_get_last_turn (trace) == last_turn && floors_fit (trace);
}

/* @row holds the pack format, ending, turns and header. */
static gboolean
read_body (LwLibrary *library, sqlite3_stmt *row, gint64 id, LwTrace *trace)
{
  g_autoptr (LwBlobCodec) codec = lw_blob_codec_new ();
  g_autoptr (GBytes) header = lw_library_column_blob (codec, row, 3);

  lw_trace_set_ending (trace, column_up_to (library, row, 1, LW_N_ENDINGS - 1));
  return sqlite3_column_int64 (row, 0) == LW_PACK_FORMAT && header != NULL
         && lw_header_unpack (lw_trace_get_header (trace), header)
         && read_turns (library, id, sqlite3_column_int64 (row, 2), trace);
}

static void
read_trace (LwLibrary *library, gint64 id, LwTrace *trace)
{
  g_autoptr (sqlite3_stmt) row = lw_sql_prepare (
      library,
      "SELECT t.pack_format, t.ending, t.turns, t.header, s.name FROM trace t "
      "JOIN revision r ON r.id = t.revision JOIN scenario s ON s.id = r.scenario "
      "WHERE t.id = ?",
      LW_SQL_VALUES (LW_SQL_INT (id)));
  g_autofree char *number = g_strdup_printf ("%" G_GINT64_FORMAT, id);
  g_autofree char *scenario = NULL;

  if (lw_library_require_trace (library, id) == 0 || !lw_sql_step (library, row))
    return;

  scenario = column_text (row, 4);
  if (sqlite3_column_int64 (row, 0) > LW_PACK_FORMAT)
    lw_sql_fail (
        library, G_IO_ERROR_NOT_SUPPORTED,
        _ ("Trace %s of “%s” in the library “%s” was recorded by a newer version of Lurkwright"),
        number, scenario, library->name);
  else if (!read_body (library, row, id, trace))
    lw_sql_fail (library, G_IO_ERROR_INVALID_DATA,
                 _ ("Trace %s of “%s” in the library “%s” is damaged"), number, scenario,
                 library->name);
}

LwTrace *
lw_library_load_trace (LwLibrary *library, gint64 trace, GError **error)
{
  g_autoptr (LwTrace) loaded = lw_trace_new ();

  lw_library_begin (library, LW_LIBRARY_READ);
  read_trace (library, trace, loaded);
  return lw_sql_finish (library, error) ? g_steal_pointer (&loaded) : NULL;
}
