#include "config.h"

#include "ui/panels/lw-library-decisions.h"

#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define MAX_HITS 1000

typedef enum
{
  COLUMN_SCENARIO,
  COLUMN_TRACE,
  COLUMN_TURN,
  COLUMN_MONSTER,
  COLUMN_ACTOR,
  COLUMN_RULE,
  COLUMN_ACTION,
  COLUMN_OUTCOME,
  COLUMN_CELL,
  N_COLUMNS
} Column;

static const struct
{
  const char *title;
  guint chars;
  gboolean expands;
} columns[N_COLUMNS] = {
  { N_ ("Scenario"), 16, TRUE }, { N_ ("Trace"), 6 },       { N_ ("Turn"), 6 },
  { N_ ("Monster"), 12, TRUE },  { N_ ("Actor"), 8, TRUE }, { N_ ("Rule"), 12, TRUE },
  { N_ ("Action"), 8 },          { N_ ("Outcome"), 9 },     { N_ ("Cell"), 8 },
};

struct _LwLibraryDecisions
{
  GtkBox parent_instance;
  LwShelf *shelf;
  GCancellable *finding;
  gboolean offering; /* the choices are being replaced */
  GPtrArray *hits;
  GListStore *rows; /* objects whose "hit" is one of those */

  GtkDropDown *monster;
  GtkDropDown *rule;
  GtkDropDown *outcome;
  GtkSpinner *spinner;
  GtkLabel *count;
  GtkWidget *results;
  GtkColumnView *table;
  AdwStatusPage *status;
};

G_DEFINE_FINAL_TYPE (LwLibraryDecisions, lw_library_decisions, GTK_TYPE_BOX)

static char *
describe (const LwLibraryHit *hit, Column column)
{
  const char *const texts[N_COLUMNS] = {
    [COLUMN_SCENARIO] = hit->scenario,
    [COLUMN_MONSTER] = hit->monster,
    [COLUMN_ACTOR] = hit->actor,
    [COLUMN_RULE] = hit->rule != NULL ? hit->rule : _ ("none fired"),
    [COLUMN_ACTION] = hit->action,
    [COLUMN_OUTCOME] = hit->outcome,
  };

  if (column == COLUMN_TRACE)
    return g_strdup_printf ("%" G_GINT64_FORMAT, hit->trace);
  if (column == COLUMN_TURN)
    return g_strdup_printf ("%d", hit->turn);
  if (column == COLUMN_CELL)
    return g_strdup_printf ("%d,%d", hit->at.x, hit->at.y);
  return g_strdup (texts[column]);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item, gpointer column)
{
  gtk_list_item_set_child (item,
                           g_object_new (GTK_TYPE_INSCRIPTION, "min-chars",
                                         columns[GPOINTER_TO_INT (column)].chars, "text-overflow",
                                         GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item, gpointer column)
{
  g_autofree char *text = describe (g_object_get_data (gtk_list_item_get_item (item), "hit"),
                                    GPOINTER_TO_INT (column));

  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_list_item_get_child (item)), text);
}

static void
on_activate (LwLibraryDecisions *self, guint position)
{
  const LwLibraryHit *hit = self->hits->pdata[position];

  gtk_widget_activate_action (GTK_WIDGET (self), "library.open", "(xsii)", hit->trace,
                              hit->scenario, hit->turn, hit->seq);
}

/* NULL for the first choice, which stands for any. */
static const char *
get_choice (GtkDropDown *choices)
{
  guint chosen = gtk_drop_down_get_selected (choices);

  return chosen > 0 ? gtk_string_list_get_string (
             GTK_STRING_LIST (gtk_drop_down_get_model (choices)), chosen)
                    : NULL;
}

/* What is chosen stays on offer even if the library has lost it, since the results are for it. */
static void
offer (GtkDropDown *choices, const char *const *names)
{
  GtkStringList *list = GTK_STRING_LIST (gtk_drop_down_get_model (choices));
  guint n_old = g_list_model_get_n_items (G_LIST_MODEL (list)) - 1;
  g_autofree char *chosen = g_strdup (get_choice (choices));
  gboolean same = n_old == g_strv_length ((GStrv) names);
  guint position = 0;

  for (guint i = 0; same && i < n_old; i++)
    same = g_str_equal (names[i], gtk_string_list_get_string (list, i + 1));
  if (same)
    return;
  gtk_string_list_splice (list, 1, n_old, names);
  if (chosen == NULL)
    return;
  while (names[position] != NULL && !g_str_equal (names[position], chosen))
    position++;
  if (names[position] == NULL)
    gtk_string_list_append (list, chosen);
  gtk_drop_down_set_selected (choices, position + 1);
}

/* Takes @hits, which may be NULL. */
static void
show_hits (LwLibraryDecisions *self, GPtrArray *hits)
{
  g_autoptr (GPtrArray) old_hits = self->hits;
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_object_unref);

  self->hits = hits;
  for (guint i = 0; hits != NULL && i < MIN (hits->len, MAX_HITS); i++)
    {
      g_ptr_array_add (rows, g_object_new (G_TYPE_OBJECT, NULL));
      g_object_set_data (rows->pdata[i], "hit", hits->pdata[i]);
    }
  g_list_store_remove_all (self->rows);
  g_list_store_splice (self->rows, 0, 0, rows->pdata, rows->len);
}

static void
show_count (LwLibraryDecisions *self, guint n_hits, const GError *error)
{
  g_autofree char *count =
      n_hits > MAX_HITS
          ? g_strdup_printf (ngettext ("The first %d decision; narrow the search to see others",
                                       "The first %d decisions; narrow the search to see others",
                                       MAX_HITS),
                             MAX_HITS)
          : g_strdup_printf (ngettext ("%u decision", "%u decisions", n_hits), n_hits);
  g_autofree char *description = g_markup_escape_text (
      error != NULL ? error->message : _ ("No stored trace has a decision like that."), -1);

  gtk_label_set_text (self->count, n_hits > 0 ? count : "");
  g_object_set (self->status, "icon-name",
                error != NULL ? "dialog-error-symbolic" : "system-search-symbolic", "title",
                error != NULL ? _ ("Could Not Search the Library") : _ ("No Decisions Found"),
                "description", description, "visible", n_hits == 0, NULL);
  gtk_widget_set_visible (self->results, n_hits > 0);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) monsters = NULL;
  g_auto (GStrv) rules = NULL;
  GPtrArray *hits = lw_scenarios_find_finish (result, &monsters, &rules, &error);
  LwLibraryDecisions *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  gtk_spinner_stop (self->spinner);
  show_hits (self, hits);
  show_count (self, hits != NULL ? hits->len : 0, error);
  if (hits == NULL)
    return;
  self->offering = TRUE;
  offer (self->monster, (const char *const *) monsters);
  offer (self->rule, (const char *const *) rules);
  self->offering = FALSE;
}

static void
stop_finding (LwLibraryDecisions *self)
{
  g_cancellable_cancel (self->finding);
  g_clear_object (&self->finding);
}

static void
find (LwLibraryDecisions *self)
{
  LwLibraryQuery query = { .limit = MAX_HITS + 1 };

  if (self->offering || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  query.monster = get_choice (self->monster);
  query.rule = get_choice (self->rule);
  query.outcome = get_choice (self->outcome);
  stop_finding (self);
  self->finding = g_cancellable_new ();
  gtk_spinner_start (self->spinner);
  lw_scenarios_find_async (lw_shelf_get_path (self->shelf), &query, self->finding, on_found, self);
}

/* The rows may be of another library, or of traces that are gone. */
static void
start_over (LwLibraryDecisions *self)
{
  stop_finding (self);
  show_hits (self, NULL);
  gtk_label_set_text (self->count, "");
  find (self);
}

static void
lw_library_decisions_dispose (GObject *object)
{
  LwLibraryDecisions *self = LW_LIBRARY_DECISIONS (object);

  stop_finding (self);
  if (self->rows != NULL)
    show_hits (self, NULL);
  g_clear_object (&self->rows);
  g_clear_object (&self->shelf);
  G_OBJECT_CLASS (lw_library_decisions_parent_class)->dispose (object);
}

static void
lw_library_decisions_class_init (LwLibraryDecisionsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_library_decisions_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-library-decisions.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDecisions, monster);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDecisions, rule);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDecisions, outcome);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDecisions, spinner);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDecisions, count);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDecisions, results);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDecisions, table);
  gtk_widget_class_bind_template_child (widget_class, LwLibraryDecisions, status);
  gtk_widget_class_bind_template_callback (widget_class, find);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
lw_library_decisions_init (LwLibraryDecisions *self)
{
  g_autoptr (GtkNoSelection) selection = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  lw_drop_down_name_button (self->monster);
  lw_drop_down_name_button (self->rule);
  lw_drop_down_name_button (self->outcome);
  offer (self->outcome, lw_outcome_names);
  for (Column i = 0; i < N_COLUMNS; i++)
    {
      GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
      g_autoptr (GtkColumnViewColumn)
          column = gtk_column_view_column_new (_ (columns[i].title), factory);

      g_signal_connect (factory, "setup", G_CALLBACK (on_setup), GINT_TO_POINTER (i));
      g_signal_connect (factory, "bind", G_CALLBACK (on_bind), GINT_TO_POINTER (i));
      gtk_column_view_column_set_expand (column, columns[i].expands);
      gtk_column_view_append_column (self->table, column);
    }
  self->rows = g_list_store_new (G_TYPE_OBJECT);
  selection = gtk_no_selection_new (G_LIST_MODEL (g_object_ref (self->rows)));
  gtk_column_view_set_model (self->table, GTK_SELECTION_MODEL (selection));
}

GtkWidget *
lw_library_decisions_new (LwShelf *shelf)
{
  LwLibraryDecisions *self = g_object_new (LW_TYPE_LIBRARY_DECISIONS, NULL);

  self->shelf = g_object_ref (shelf);
  g_signal_connect (self, "map", G_CALLBACK (find), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (stop_finding), NULL);
  g_signal_connect_object (shelf, "listed", G_CALLBACK (start_over), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
