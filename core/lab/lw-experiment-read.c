#include "core/lab/lw-experiment-io.h"

#include "core/base/lw-limits.h"
#include "core/base/lw-text.h"
#include "core/format/lw-json-read.h"

#include <glib/gi18n.h>

typedef struct
{
  LwExperiment *merged;  /* of those that have ended */
  LwExperiment *current; /* or NULL between two */
  gint64 n_rows;
} Reader;

/* What a row of each table cannot be shown without. */
static const struct
{
  guint n_labels;
  gboolean has_cell;
} needs[LW_N_TABLES] = {
  [LW_TABLE_OUTCOMES] = { 1 },
  [LW_TABLE_TURNS] = { 1 },
  [LW_TABLE_DAMAGE] = { 2 },
  [LW_TABLE_KILLERS] = { 2 },
  [LW_TABLE_DEATH_MAP] = { 1, TRUE },
  [LW_TABLE_DAMAGE_MAP] = { 1, TRUE },
  [LW_TABLE_TRAFFIC_MAP] = { 1, TRUE },
  [LW_TABLE_COVERAGE] = { 3 },
  [LW_TABLE_FINDINGS] = { LW_N_LABELS },
  [LW_TABLE_FREE_KILLS] = { 1, TRUE },
};

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, message);
  return FALSE;
}

static void
read_header (LwExperiment *experiment, LwJsonRecord *record)
{
  JsonNode *root = record->root;
  JsonNode *seeds = lw_json_member (root, "seeds");
  guint n_ranges = lw_json_read_length (record, seeds, 1, G_MAXINT);
  LwSeedRange range = { .last = -1 };

  experiment->level = g_strdup (lw_json_read_text (record, lw_json_member (root, "level")));
  experiment->digest = g_strdup (lw_json_read_text (record, lw_json_member (root, "digest")));
  experiment->mind = g_strdup (lw_json_read_optional_text (record, lw_json_member (root, "mind")));
  experiment->parameter = g_strdup (
      lw_json_read_optional_text (record, lw_json_member (root, "parameter")));
  experiment->turn_limit = (int) lw_json_read_int (record, lw_json_member (root, "turn_limit"), 1,
                                                   LW_MAX_TURNS);
  for (guint i = 0; i < n_ranges; i++)
    {
      JsonNode *pair = lw_json_item (seeds, i);

      range.first = lw_json_read_int (record, lw_json_item (pair, 0), range.last + 1, LW_MAX_SEED);
      range.last = lw_json_read_int (record, lw_json_item (pair, 1), range.first, LW_MAX_SEED);
      g_array_append_val (experiment->seeds, range);
    }
}

static double
read_value (const LwExperiment *experiment, LwJsonRecord *record)
{
  return experiment->parameter != NULL
             ? lw_json_read_real (record, lw_json_member (record->root, "value"))
             : 0;
}

/* A win rate follows from the rows, so its record only opens the next point. */
static void
read_point (LwExperiment *experiment, LwJsonRecord *record)
{
  guint count = experiment->points->len;
  LwPoint point = { read_value (experiment, record), lw_totals_new () };

  record->is_unfit |= count >= LW_MAX_SWEEP_VALUES
                      || (count > 0
                          && point.value <= lw_experiment_point (experiment, count - 1)->value);
  g_array_append_val (experiment->points, point);
}

static LwWitness
read_witness (LwJsonRecord *record, JsonNode *node)
{
  return (LwWitness){
    lw_json_read_int (record, lw_json_member (node, "seed"), 0, LW_MAX_SEED),
    (int) lw_json_read_int (record, lw_json_member (node, "turn"), 0, LW_MAX_TURNS),
    lw_json_read_optional_text (record, lw_json_member (node, "actor")),
    lw_json_read_cell (record, lw_json_member (node, "at")),
  };
}

static void
read_row (const LwExperiment *experiment, LwJsonRecord *record)
{
  JsonNode *root = record->root;
  JsonNode *labels = lw_json_member (root, "labels");
  const char *name = lw_json_read_text (record, lw_json_member (root, "table"));
  int table = name != NULL ? lw_keyword_find (lw_table_names, name) : -1;
  const LwPoint *point;
  LwTotal row = { (LwTable) table };

  if (table < 0 || experiment->points->len == 0)
    {
      record->is_unfit = TRUE;
      return;
    }

  point = lw_experiment_point (experiment, experiment->points->len - 1);
  for (guint i = lw_json_read_length (record, labels, needs[table].n_labels, LW_N_LABELS); i-- > 0;)
    row.labels[i] = lw_json_read_text (record, lw_json_item (labels, i));
  row.at = lw_json_read_cell (record, lw_json_member (root, "at"));
  row.number = (int) lw_json_read_int (record, lw_json_member (root, "number"), 0, LW_MAX_TURNS);
  row.count = lw_json_read_int (record, lw_json_member (root, "count"), 0, LW_MAX_COUNT);
  if (row.count > 0)
    row.witness = read_witness (record, lw_json_member (root, "witness"));

  if (read_value (experiment, record) != point->value
      || (needs[table].has_cell && !lw_cell_is_set (row.at)))
    record->is_unfit = TRUE;
  if (!record->is_unfit)
    lw_totals_add (point->totals, &row);
}

static gboolean
read_end (Reader *reader, LwJsonRecord *record, GError **error)
{
  g_autoptr (LwExperiment) experiment = g_steal_pointer (&reader->current);
  gboolean is_whole = experiment->points->len > 0
                      && lw_json_read_int (record, lw_json_member (record->root, "totals"), 0,
                                           G_MAXINT64)
                             == reader->n_rows;

  for (guint i = 0; is_whole && i < experiment->points->len; i++)
    is_whole = lw_totals_win_rate (lw_experiment_point (experiment, i)->totals).runs
               == lw_experiment_count_seeds (experiment);
  if (!is_whole)
    return refuse (error, _ ("The totals of the sweep that ends here do not add up"));

  if (reader->merged != NULL)
    return lw_experiment_merge (reader->merged, experiment, error);
  reader->merged = g_steal_pointer (&experiment);
  return TRUE;
}

static gboolean
read_line (Reader *reader, const char *line, gsize length, GError **error)
{
  g_auto (LwJsonRecord) record = lw_json_record_parse (line, length);
  const char *type = lw_json_read_text (&record, lw_json_member (record.root, "type"));

  if (reader->current == NULL)
    {
      if (g_strcmp0 (type, "sweep") != 0)
        return refuse (error, _ ("This is not the start of what “sweep --json” prints"));
      if (lw_json_read_int (&record, lw_json_member (record.root, "format"), 1, G_MAXINT64)
          > LW_SWEEP_FORMAT)
        return refuse (error, _ ("This sweep was made by a newer version of Lurkwright"));
      reader->current = lw_experiment_new_empty ();
      reader->n_rows = 0;
      read_header (reader->current, &record);
    }
  else if (g_strcmp0 (type, "win_rate") == 0)
    read_point (reader->current, &record);
  else if (g_strcmp0 (type, "end") == 0)
    return read_end (reader, &record, error);
  else if (g_strcmp0 (type, "total") == 0)
    {
      read_row (reader->current, &record);
      reader->n_rows++;
    }
  else
    record.is_unfit = TRUE;
  return !record.is_unfit
         || refuse (error, _ ("This record of a sweep is damaged or out of place"));
}

LwExperiment *
lw_experiment_from_json (GBytes *text, const char *name, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (text, &size);
  Reader reader = { NULL };
  gboolean is_fine = TRUE;
  guint number = 0;

  for (gsize start = 0, length; is_fine && start < size; start += length + 1, number++)
    {
      const char *line = data + start;
      const char *end = memchr (line, '\n', size - start);

      length = end != NULL ? (gsize) (end - line) : size - start;
      if (length > 1 || (length == 1 && *line != '\r'))
        is_fine = read_line (&reader, line, length, error);
    }
  if (is_fine && (reader.current != NULL || reader.merged == NULL))
    is_fine = refuse (error, reader.current != NULL ? _ ("The sweep is cut short")
                                                    : _ ("There is no sweep here"));

  g_clear_pointer (&reader.current, lw_experiment_free);
  if (is_fine)
    return reader.merged;
  g_clear_pointer (&reader.merged, lw_experiment_free);
  g_prefix_error (error, "%s:%u: ", name, MAX (number, 1));
  return NULL;
}
