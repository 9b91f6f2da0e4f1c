#include "core/lab/lw-totals.h"

#include <math.h>

/* The normal deviate that leaves 2.5% on each side. */
#define Z 1.959964

struct _LwTotals
{
  GHashTable *rows; /* a set of LwTotal, equal by key */
  GStringChunk *texts;
};

const char *const lw_table_names[LW_N_TABLES + 1] = {
  "outcomes",   "turns",       "damage",   "killers",  "death_map",
  "damage_map", "traffic_map", "coverage", "findings", "free_kills",
};

static guint
hash_key (gconstpointer data)
{
  const LwTotal *row = data;
  guint hash = ((row->table * 31U + row->number) * 4099U + row->at.y) * 4099U + row->at.x;

  for (int i = 0; i < LW_N_LABELS && row->labels[i] != NULL; i++)
    hash = hash * 31 + g_str_hash (row->labels[i]);
  return hash;
}

static int
compare_keys (const LwTotal *a, const LwTotal *b)
{
  int order = g_strcmp0 (a->labels[0], b->labels[0]);

  if (order == 0)
    order = a->number != b->number ? a->number - b->number
                                   : (a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x);
  for (int i = 1; i < LW_N_LABELS && order == 0; i++)
    order = g_strcmp0 (a->labels[i], b->labels[i]);
  return order;
}

static gboolean
keys_equal (gconstpointer a, gconstpointer b)
{
  return ((const LwTotal *) a)->table == ((const LwTotal *) b)->table && compare_keys (a, b) == 0;
}

LwTotals *
lw_totals_new (void)
{
  LwTotals *totals = g_new (LwTotals, 1);

  totals->rows = g_hash_table_new_full (hash_key, keys_equal, g_free, NULL);
  totals->texts = g_string_chunk_new (1024);
  return totals;
}

void
lw_totals_free (LwTotals *totals)
{
  g_hash_table_unref (totals->rows);
  g_string_chunk_free (totals->texts);
  g_free (totals);
}

static const char *
keep_text (LwTotals *totals, const char *text)
{
  return text != NULL ? g_string_chunk_insert_const (totals->texts, text) : NULL;
}

static gboolean
is_earlier (const LwWitness *a, const LwWitness *b)
{
  return a->seed != b->seed ? a->seed < b->seed : a->turn < b->turn;
}

void
lw_totals_add (LwTotals *totals, const LwTotal *row)
{
  LwTotal *kept = g_hash_table_lookup (totals->rows, row);

  if (kept == NULL)
    {
      kept = g_memdup2 (row, sizeof *row);
      for (int i = 0; i < LW_N_LABELS; i++)
        kept->labels[i] = keep_text (totals, row->labels[i]);
      g_hash_table_add (totals->rows, kept);
    }
  else
    {
      gboolean is_first = row->count > 0
                          && (kept->count == 0 || is_earlier (&row->witness, &kept->witness));

      /* Free kills are facts of the map, which every part of a sweep finds alike. */
      kept->count = row->table == LW_TABLE_FREE_KILLS
                        ? MAX (kept->count, row->count)
                        : MIN (kept->count + row->count, LW_MAX_COUNT);
      if (!is_first)
        return;
    }
  kept->witness = row->witness;
  kept->witness.actor = keep_text (totals, row->witness.actor);
}

void
lw_totals_merge (LwTotals *totals, const LwTotals *more)
{
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, more->rows);
  while (g_hash_table_iter_next (&iter, &row, NULL))
    lw_totals_add (totals, row);
}

const LwTotal *
lw_totals_find (const LwTotals *totals, const LwTotal *row)
{
  return g_hash_table_lookup (totals->rows, row);
}

static int
compare_rows (gconstpointer a, gconstpointer b)
{
  return compare_keys (*(const LwTotal *const *) a, *(const LwTotal *const *) b);
}

GPtrArray *
lw_totals_list (const LwTotals *totals, LwTable table)
{
  GPtrArray *rows = g_ptr_array_new ();
  GHashTableIter iter;
  gpointer row;

  g_hash_table_iter_init (&iter, totals->rows);
  while (g_hash_table_iter_next (&iter, &row, NULL))
    if (((const LwTotal *) row)->table == table)
      g_ptr_array_add (rows, row);
  g_ptr_array_sort (rows, compare_rows);
  return rows;
}

LwWinRate
lw_totals_win_rate (const LwTotals *totals)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_OUTCOMES);
  LwWinRate result = { .high = 1 };
  double n, center, margin;

  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];

      result.runs += row->count;
      result.wins += g_strcmp0 (row->labels[0], LW_WON) == 0 ? row->count : 0;
    }
  if (result.runs == 0)
    return result;

  n = (double) result.runs;
  result.rate = (double) result.wins / n;
  center = result.rate + Z * Z / (2 * n);
  margin = Z * sqrt (result.rate * (1 - result.rate) / n + Z * Z / (4 * n * n));
  result.low = result.wins > 0 ? (center - margin) / (1 + Z * Z / n) : 0;
  result.high = result.wins < result.runs ? (center + margin) / (1 + Z * Z / n) : 1;
  return result;
}

LwTurnSpread
lw_totals_turns (const LwTotals *totals, const char *outcome)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (totals, LW_TABLE_TURNS);
  const LwTotal *all = lw_totals_find (totals,
                                       &(LwTotal){ LW_TABLE_OUTCOMES, { outcome }, LW_NO_CELL });
  LwTurnSpread spread = { all != NULL ? all->count : 0 };
  gint64 shorter = 0;

  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];

      if (!g_str_equal (row->labels[0], outcome))
        continue;
      spread.fewest = shorter == 0 ? row->number : spread.fewest;
      spread.median = shorter < (spread.runs + 1) / 2 ? row->number : spread.median;
      spread.most = row->number;
      shorter += row->count;
    }
  return spread;
}
