#include "core/lab/lw-experiment-io.h"

#include "core/format/lw-json.h"

#include <math.h>

#define CSV_HEADER                                                          \
  "table,parameter,value,label_1,label_2,label_3,label_4,x,y,number,count," \
  "seed,turn,actor,rate,low,high\r\n"

/* The last bits of a square root are of no interest, and may differ between machines. */
static double
round_rate (double rate)
{
  return round (rate * 1e6) / 1e6;
}

static void
append_line (const char *line, gpointer text)
{
  g_string_append_c (g_string_append (text, line), '\n');
}

static void
write_header (GString *text, const LwExperiment *experiment)
{
  JsonBuilder *json = lw_json_begin_record ("sweep");

  lw_json_int (json, "format", LW_SWEEP_FORMAT);
  lw_json_text (json, "level", experiment->level);
  lw_json_text (json, "digest", experiment->digest);
  lw_json_text (json, "mind", experiment->mind);
  lw_json_int (json, "turn_limit", experiment->turn_limit);
  lw_json_text (json, "parameter", experiment->parameter);
  lw_json_begin_array (json, "seeds");
  for (guint i = 0; i < experiment->seeds->len; i++)
    {
      lw_json_begin_array (json, NULL);
      lw_json_int (json, NULL, g_array_index (experiment->seeds, LwSeedRange, i).first);
      lw_json_int (json, NULL, g_array_index (experiment->seeds, LwSeedRange, i).last);
      json_builder_end_array (json);
    }
  json_builder_end_array (json);
  lw_json_end_record (json, append_line, text);
}

static JsonBuilder *
begin_record_at (const char *type, const LwExperiment *experiment, const LwPoint *point)
{
  JsonBuilder *json = lw_json_begin_record (type);

  if (experiment->parameter != NULL)
    lw_json_real (json, "value", point->value);
  else
    lw_json_null (json, "value");
  return json;
}

static void
write_rate (GString *text, const LwExperiment *experiment, const LwPoint *point)
{
  JsonBuilder *json = begin_record_at ("win_rate", experiment, point);
  LwWinRate rate = lw_totals_win_rate (point->totals);

  lw_json_int (json, "runs", rate.runs);
  lw_json_int (json, "wins", rate.wins);
  lw_json_real (json, "rate", round_rate (rate.rate));
  lw_json_real (json, "low", round_rate (rate.low));
  lw_json_real (json, "high", round_rate (rate.high));
  lw_json_end_record (json, append_line, text);
}

static void
write_row (GString *text, const LwExperiment *experiment, const LwPoint *point, const LwTotal *row)
{
  JsonBuilder *json = begin_record_at ("total", experiment, point);

  lw_json_text (json, "table", lw_table_names[row->table]);
  lw_json_begin_array (json, "labels");
  for (int i = 0; i < LW_N_LABELS && row->labels[i] != NULL; i++)
    lw_json_text (json, NULL, row->labels[i]);
  json_builder_end_array (json);
  lw_json_cell (json, "at", row->at);
  lw_json_int (json, "number", row->number);
  lw_json_int (json, "count", row->count);
  if (row->count > 0)
    {
      lw_json_begin_object (json, "witness");
      lw_json_int (json, "seed", row->witness.seed);
      lw_json_int (json, "turn", row->witness.turn);
      lw_json_text (json, "actor", row->witness.actor);
      lw_json_cell (json, "at", row->witness.at);
      json_builder_end_object (json);
    }
  else
    lw_json_null (json, "witness");
  lw_json_end_record (json, append_line, text);
}

typedef void (*RateFunc) (GString *text, const LwExperiment *experiment, const LwPoint *point);
typedef void (*RowFunc) (GString *text, const LwExperiment *experiment, const LwPoint *point,
                         const LwTotal *row);

/* Returns the number of rows. */
static gint64
write_points (GString *text, const LwExperiment *experiment, RateFunc rate_func, RowFunc row_func)
{
  gint64 n_rows = 0;

  for (guint i = 0; i < experiment->points->len; i++)
    {
      const LwPoint *point = lw_experiment_point (experiment, i);

      rate_func (text, experiment, point);
      for (LwTable table = 0; table < LW_N_TABLES; table++)
        {
          g_autoptr (GPtrArray) rows = lw_totals_list (point->totals, table);

          for (guint r = 0; r < rows->len; r++)
            row_func (text, experiment, point, rows->pdata[r]);
          n_rows += rows->len;
        }
    }
  return n_rows;
}

char *
lw_experiment_to_json (const LwExperiment *experiment)
{
  GString *text = g_string_new (NULL);
  JsonBuilder *end = lw_json_begin_record ("end");

  write_header (text, experiment);
  lw_json_int (end, "totals", write_points (text, experiment, write_rate, write_row));
  lw_json_end_record (end, append_line, text);
  return g_string_free (text, FALSE);
}

/* A spreadsheet takes a field that starts with one of these signs for a formula, even in quotes,
 * but not after an apostrophe. */
static void
add_text_field (GString *text, const char *field)
{
  const char *visible = field != NULL ? field + strspn (field, " \t\r\n") : "";
  g_autoptr (GString) escaped = g_string_new (field);

  if (*visible != '\0' && strchr ("=+-@", *visible) != NULL)
    g_string_prepend_c (escaped, '\'');
  g_string_replace (escaped, "\"", "\"\"", 0);
  g_string_append_printf (text, strpbrk (escaped->str, "\",;\t\r\n") != NULL ? ",\"%s\"" : ",%s",
                          escaped->str);
}

static void
add_real_field (GString *text, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_string_append_printf (text, ",%s", g_ascii_formatd (digits, sizeof digits, "%.15g", value));
}

static void
begin_csv_row (GString *text, const char *table, const LwExperiment *experiment,
               const LwPoint *point)
{
  g_string_append (text, table);
  add_text_field (text, experiment->parameter);
  if (experiment->parameter != NULL)
    add_real_field (text, point->value);
  else
    g_string_append_c (text, ',');
}

static void
write_csv_rate (GString *text, const LwExperiment *experiment, const LwPoint *point)
{
  LwWinRate rate = lw_totals_win_rate (point->totals);

  begin_csv_row (text, "win_rate", experiment, point);
  g_string_append_printf (text, ",,,,,,,,%" G_GINT64_FORMAT ",,,", rate.runs);
  add_real_field (text, round_rate (rate.rate));
  add_real_field (text, round_rate (rate.low));
  add_real_field (text, round_rate (rate.high));
  g_string_append (text, "\r\n");
}

static void
write_csv_row (GString *text, const LwExperiment *experiment, const LwPoint *point,
               const LwTotal *row)
{
  begin_csv_row (text, lw_table_names[row->table], experiment, point);
  for (int i = 0; i < LW_N_LABELS; i++)
    add_text_field (text, row->labels[i]);
  if (lw_cell_is_set (row->at))
    g_string_append_printf (text, ",%d,%d", row->at.x, row->at.y);
  else
    g_string_append (text, ",,");
  g_string_append_printf (text, ",%d,%" G_GINT64_FORMAT, row->number, row->count);
  if (row->count > 0)
    g_string_append_printf (text, ",%" G_GINT64_FORMAT ",%d", row->witness.seed, row->witness.turn);
  else
    g_string_append (text, ",,");
  add_text_field (text, row->witness.actor);
  g_string_append (text, ",,,\r\n");
}

char *
lw_experiment_to_csv (const LwExperiment *experiment)
{
  GString *text = g_string_new (CSV_HEADER);

  write_points (text, experiment, write_csv_rate, write_csv_row);
  return g_string_free (text, FALSE);
}
