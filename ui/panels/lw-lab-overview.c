/* The win rate and the charts. */
#include "ui/panels/lw-lab-cards.h"

#include "core/base/lw-text.h"
#include "ui/widgets/lw-chart.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define MOST_COLUMNS 25
#define LEAST_COLUMNS 8
#define GAP 12

/* The parts of a bar or a column. */
static const char *const outcomes[LW_N_PARTS] = { LW_WON, LW_DIED, LW_UNFINISHED };
static const LwColor outcome_colors[LW_N_PARTS] = { LW_COLOR_WON, LW_COLOR_DIED, LW_COLOR_IDLE };

static int
part_of (const LwTotal *row)
{
  int part = 0;

  while (part < LW_N_PARTS - 1 && g_strcmp0 (row->labels[0], outcomes[part]) != 0)
    part++;
  return part;
}

/* The win rate */

static char *
describe_interval (const LwWinRate *rate)
{
  return g_strdup_printf (_ ("%.1f%% to %.1f%%, with 95%% confidence"), rate->low * 100,
                          rate->high * 100);
}

static char *
count_outcome (int part, long long count)
{
  if (part == 0)
    return g_strdup_printf (ngettext ("%lld won", "%lld won", count), count);
  if (part == 1)
    return g_strdup_printf (ngettext ("%lld died", "%lld died", count), count);
  return g_strdup_printf (ngettext ("%lld unfinished", "%lld unfinished", count), count);
}

static GtkWidget *
outcome_button_new (LwLab *lab, int part, const LwTotal *row)
{
  const char *hints[] = { _ ("Open a Run That Was Won"), _ ("Open a Run in Which the Player Died"),
                          _ ("Open a Run That Reached the Turn Limit") };
  g_autofree char *text = count_outcome (part, row != NULL ? row->count : 0);

  return lw_lab_button_new (lab, lw_meter_key_new (outcome_colors[part], text), row, hints[part]);
}

static GtkWidget *
win_card_new (LwLab *lab)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (lw_lab_get_totals (lab), LW_TABLE_OUTCOMES);
  LwWinRate rate = lw_totals_win_rate (lw_lab_get_totals (lab));
  g_autofree char *share = lw_lab_format_share (rate.rate);
  g_autofree char *interval = describe_interval (&rate);
  GtkBox *card = lw_lab_card_new (_ ("Win Rate"), NULL);
  GtkBox *figure = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, GAP));
  GtkWidget *keys = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "lab-keys", NULL },
                                  NULL);
  const LwTotal *parts[LW_N_PARTS] = { NULL };
  double shares[LW_N_PARTS] = { 0 };

  for (guint i = 0; i < rows->len; i++)
    parts[part_of (rows->pdata[i])] = rows->pdata[i];
  for (int i = 0; i < LW_N_PARTS; i++)
    {
      shares[i] = parts[i] != NULL ? (double) parts[i]->count / (double) rate.runs : 0;
      gtk_box_append (GTK_BOX (keys), outcome_button_new (lab, i, parts[i]));
    }
  gtk_box_append (figure, GTK_WIDGET (lw_label_new (share, "lab-figure")));
  gtk_box_append (figure, GTK_WIDGET (lw_wrapping_label_new (interval, "lab-note")));
  gtk_box_append (card, GTK_WIDGET (figure));
  gtk_box_append (card, lw_meter_new (shares, outcome_colors));
  gtk_box_append (card, keys);
  return GTK_WIDGET (card);
}

static GtkWidget *
vary_card_new (LwLab *lab)
{
  const LwExperiment *experiment = lw_lab_get_experiment (lab);
  g_autofree char *title = g_strdup_printf (_ ("Win Rate by %s"), experiment->parameter);
  GtkBox *card = lw_lab_card_new (title, NULL);
  LwChart *chart = lw_chart_new_points (title, LW_COLOR_WON);

  for (guint i = 0; i < experiment->points->len; i++)
    {
      LwWinRate rate = lw_totals_win_rate (lw_experiment_point (experiment, i)->totals);
      g_autofree char *value = g_strdup_printf ("%g", lw_experiment_point (experiment, i)->value);
      g_autofree char *share = lw_lab_format_share (rate.rate);
      g_autofree char *interval = describe_interval (&rate);
      g_autofree char *hint = g_strdup_printf (_ ("At %s the win rate is %s\n%s"), value, share,
                                               interval);

      lw_chart_add_point (chart, value, hint, rate.rate, rate.low, rate.high);
    }
  lw_chart_emphasize (chart, (int) lw_lab_get_point (lab));
  g_signal_connect_swapped (chart, "activated", G_CALLBACK (lw_lab_open_point), lab);
  gtk_box_append (card, GTK_WIDGET (chart));
  return GTK_WIDGET (card);
}

/* Turns */

typedef struct
{
  double parts[LW_N_PARTS];
  const LwTotal *commonest;
} Column;

static void
on_column_activated (LwLab *lab, int index, GObject *chart)
{
  const Column *columns = g_object_get_data (chart, "columns");

  lw_lab_open_run (lab, columns[index].commonest);
}

static void
add_column (LwChart *chart, const Column *column, int first, int last)
{
  g_autofree char *label = g_strdup_printf ("%d", first);
  g_autofree char *turns = first == last ? g_strdup_printf (_ ("Runs that end on turn %d"), first)
                                         : g_strdup_printf (_ ("Runs that end on turns %d to %d"),
                                                            first, last);
  g_autofree char *hint = g_strdup_printf (_ ("%s\n%.0f won, %.0f died, %.0f unfinished"), turns,
                                           column->parts[0], column->parts[1], column->parts[2]);

  lw_chart_add_column (chart, label, hint, column->parts);
}

/* The least of 1, 2, 5, 10, 20 and so on that leaves few enough columns. */
static int
turns_per_column (int least, int most)
{
  int width = 1;

  for (int i = 0; most / width - least / width >= MOST_COLUMNS; i++)
    width = i % 3 == 1 ? width / 2 * 5 : width * 2;
  return width;
}

static LwChart *
turns_chart_new (LwLab *lab, const GPtrArray *rows, int least, int most)
{
  LwChart *chart = lw_chart_new_columns (_ ("Runs by Their Last Turn"), outcome_colors);
  int width = turns_per_column (least, most);
  int n_used = most / width - least / width + 1, n_columns = MAX (n_used, LEAST_COLUMNS);
  int first = MAX (least / width - (n_columns - n_used) / 2, 0);
  Column *columns = g_new0 (Column, n_columns);

  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];
      Column *column = &columns[row->number / width - first];

      column->parts[part_of (row)] += (double) row->count;
      if (column->commonest == NULL || row->count > column->commonest->count)
        column->commonest = row;
    }
  for (int i = 0; i < n_columns; i++)
    add_column (chart, &columns[i], (first + i) * width, (first + i + 1) * width - 1);
  g_object_set_data_full (G_OBJECT (chart), "columns", columns, g_free);
  g_signal_connect_swapped (chart, "activated", G_CALLBACK (on_column_activated), lab);
  return chart;
}

static GtkWidget *
turns_card_new (LwLab *lab)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (lw_lab_get_totals (lab), LW_TABLE_TURNS);
  GtkBox *heading;
  GtkBox *card = lw_lab_card_new (_ ("Turns"), &heading);
  g_autofree char *note = NULL;
  double sum = 0, runs = 0;
  int least = G_MAXINT, most = 0;

  if (rows->len == 0)
    return GTK_WIDGET (card);
  for (guint i = 0; i < rows->len; i++)
    {
      const LwTotal *row = rows->pdata[i];

      least = MIN (least, row->number);
      most = MAX (most, row->number);
      sum += (double) row->count * row->number;
      runs += (double) row->count;
    }
  note = least == most
             ? g_strdup_printf (_ ("%d in every run"), most)
             : g_strdup_printf (_ ("From %d to %d, and %.1f on average"), least, most, sum / runs);
  gtk_box_append (heading, GTK_WIDGET (lw_label_new (note, "lab-note")));
  gtk_box_append (card, GTK_WIDGET (turns_chart_new (lab, rows, least, most)));
  return GTK_WIDGET (card);
}

/* Damage and killers */

static char *
name_source (const LwTotal *row)
{
  g_autofree char *cause = lw_code_in_words (row->labels[1]);

  return g_strcmp0 (row->labels[0], row->labels[1]) == 0
             ? g_steal_pointer (&cause)
             : g_strdup_printf ("%s · %s", row->labels[0], cause);
}

static void
add_bar (GtkListBox *list, const LwTotal *row, gint64 highest, gint64 runs)
{
  gboolean is_damage = row->table == LW_TABLE_DAMAGE;
  long long count = row->count;
  g_autofree char *source = name_source (row);
  g_autofree char *number = is_damage ? g_strdup_printf ("%.*f", count * 10 < runs ? 3 : 1,
                                                         (double) count / (double) runs)
                                      : g_strdup_printf ("%lld", count);
  g_autofree char *hint = g_strdup_printf (
      is_damage ? ngettext ("%s: %lld hit point in all", "%s: %lld hit points in all", count)
                : ngettext ("%s: %lld death", "%s: %lld deaths", count),
      source, count);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", GAP, NULL);

  gtk_grid_attach (grid, GTK_WIDGET (lw_wrapping_label_new (source, "body")), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (lw_label_new (number, "numeric")), 1, 0, 1, 1);
  gtk_grid_attach (
      grid,
      lw_meter_new ((double[LW_N_PARTS]){ (double) count / (double) highest },
                    (LwColor[LW_N_PARTS]){ is_damage ? LW_COLOR_DAMAGE : LW_COLOR_DIED }),
      0, 1, 2, 1);
  lw_lab_list_add (list, GTK_WIDGET (grid), row, hint);
}

static GtkWidget *
bars_card_new (LwLab *lab, LwTable table, const char *title, const char *unit, const char *empty)
{
  g_autoptr (GPtrArray) rows = lw_totals_list (lw_lab_get_totals (lab), table);
  gint64 runs = lw_totals_win_rate (lw_lab_get_totals (lab)).runs;
  GtkBox *heading;
  GtkBox *card = lw_lab_card_new (title, &heading);
  GtkListBox *list;

  if (rows->len == 0)
    {
      gtk_box_append (card, GTK_WIDGET (lw_wrapping_label_new (empty, "dim-label")));
      return GTK_WIDGET (card);
    }
  list = lw_lab_list_new (lab, "lab-bars");
  lw_accessible_set_name (list, title);
  g_ptr_array_sort (rows, lw_lab_compare_counts);
  for (guint i = 0; i < rows->len; i++)
    add_bar (list, rows->pdata[i], ((const LwTotal *) rows->pdata[0])->count, runs);
  gtk_box_append (heading, GTK_WIDGET (lw_label_new (unit, "lab-note")));
  gtk_box_append (card, GTK_WIDGET (list));
  return GTK_WIDGET (card);
}

GtkWidget *
lw_lab_overview_new (LwLab *lab, guint *heat_map)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", GAP, "column-spacing", GAP,
                                "column-homogeneous", TRUE, NULL);
  GtkBox *left = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, GAP));

  if (lw_lab_get_experiment (lab)->parameter != NULL)
    gtk_grid_attach (grid, vary_card_new (lab), 0, 0, 2, 1);
  gtk_box_append (left, win_card_new (lab));
  gtk_box_append (left, turns_card_new (lab));
  gtk_grid_attach (grid, GTK_WIDGET (left), 0, 1, 1, 1);
  gtk_grid_attach (grid, lw_lab_maps_new (lab, heat_map), 1, 1, 1, 1);
  gtk_grid_attach (grid,
                   bars_card_new (lab, LW_TABLE_DAMAGE, _ ("Damage by Source"),
                                  _ ("Hit points in a run"), _ ("The player was never hurt.")),
                   0, 2, 1, 1);
  gtk_grid_attach (grid,
                   bars_card_new (lab, LW_TABLE_KILLERS, _ ("Killers"), _ ("Runs"),
                                  _ ("The player never died.")),
                   1, 2, 1, 1);
  return GTK_WIDGET (grid);
}
