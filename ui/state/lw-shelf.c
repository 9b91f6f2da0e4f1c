#include "ui/state/lw-shelf.h"

#include <glib/gi18n.h>

struct _LwShelf
{
  GObject parent_instance;
  char *path;
  char *name;
  GListStore *scenarios;
  GError *error;
  GCancellable *listing; /* NULL between readings */
  guint n_changing;
  GArray *deleted; /* the traces that were deleted, alone or with their scenarios */
};

G_DEFINE_FINAL_TYPE (LwShelf, lw_shelf, G_TYPE_OBJECT)

static guint listed_signal, busy_signal, deleted_signal, failed_signal;

typedef struct
{
  LwShelf *shelf;
  char *path;
  char *name;
  LwScenarioChange change;
  gint64 trace;
} Change;

/* Takes @entries, and gives an array of them for each scenario, all in the same order. */
static GPtrArray *
group_by_scenario (GPtrArray *entries)
{
  g_autoptr (GHashTable) by_id = g_hash_table_new (g_int64_hash, g_int64_equal);
  GPtrArray *groups = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++)
    {
      LwLibraryEntry *entry = entries->pdata[i];
      GPtrArray *group = g_hash_table_lookup (by_id, &entry->scenario_id);

      if (group == NULL)
        {
          group = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_library_entry_free);
          g_hash_table_insert (by_id, &entry->scenario_id, group);
          g_ptr_array_add (groups, group);
        }
      g_ptr_array_add (group, entry);
    }
  g_free (g_ptr_array_free (entries, FALSE));
  return groups;
}

static LwScenario *
peek (LwShelf *self, guint position)
{
  g_autoptr (LwScenario)
      scenario = g_list_model_get_item (G_LIST_MODEL (self->scenarios), position);

  return scenario;
}

/* Only the stretch that differs is replaced, so that the rows around it stay under the pointer. */
static void
replace_scenarios (LwShelf *self, GPtrArray *scenarios)
{
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (self->scenarios));
  guint new_end = scenarios->len;
  guint start = 0;

  while (start < MIN (old_end, new_end) && peek (self, start) == scenarios->pdata[start])
    start++;
  for (;
       start < MIN (old_end, new_end) && peek (self, old_end - 1) == scenarios->pdata[new_end - 1];
       old_end--)
    new_end--;
  if (start < MAX (old_end, new_end))
    g_list_store_splice (self->scenarios, start, old_end - start,
                         start < new_end ? &scenarios->pdata[start] : NULL, new_end - start);
}

static void
take_entries (LwShelf *self, GPtrArray *entries)
{
  g_autoptr (GPtrArray) groups = group_by_scenario (entries);
  g_autoptr (GPtrArray) scenarios = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GHashTable) known = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (guint i = 0; peek (self, i) != NULL; i++)
    g_hash_table_insert (
        known, g_memdup2 (&lw_scenario_get_latest (peek (self, i))->scenario_id, sizeof (gint64)),
        peek (self, i));
  for (guint i = 0; i < groups->len; i++)
    {
      GPtrArray *group = groups->pdata[i];
      const LwLibraryEntry *latest = group->pdata[0];
      LwScenario *scenario = g_hash_table_lookup (known, &latest->scenario_id);

      scenario = scenario != NULL ? g_object_ref (scenario) : lw_scenario_new (self->path);
      lw_scenario_take_entries (scenario, group);
      g_ptr_array_add (scenarios, scenario);
    }
  replace_scenarios (self, scenarios);
}

static void
on_listed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *entries = lw_scenarios_list_finish (result, &error);
  LwShelf *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  g_clear_object (&self->listing);
  g_clear_error (&self->error);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    self->error = g_steal_pointer (&error);
  take_entries (self, entries != NULL ? entries : g_ptr_array_new ());
  g_signal_emit (self, listed_signal, 0);
  g_signal_emit (self, busy_signal, 0);
}

/* What is read while changes wait would be out of date, so the last of them starts the reading. */
static void
list_again (LwShelf *self)
{
  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
  if (self->n_changing == 0)
    {
      self->listing = g_cancellable_new ();
      lw_scenarios_list_async (self->path, self->listing, on_listed, self);
    }
  g_signal_emit (self, busy_signal, 0);
}

void
lw_shelf_read (LwShelf *self, const char *path)
{
  if (g_strcmp0 (path, self->path) != 0)
    {
      g_free (self->path);
      g_free (self->name);
      self->path = g_strdup (path);
      self->name = g_filename_display_name (path);
      g_clear_error (&self->error);
      g_array_set_size (self->deleted, 0);
      g_list_store_remove_all (self->scenarios);
    }
  list_again (self);
}

static void
note_done (LwShelf *self, const Change *change)
{
  g_autofree char *text = NULL;

  if (change->change == LW_SCENARIO_DELETE)
    text = g_strdup_printf (_ ("Deleted “%s”"), change->name);
  else if (change->change == LW_SCENARIO_DELETE_TRACE)
    text = g_strdup_printf (_ ("Deleted a trace of “%s”"), change->name);
  if (text == NULL || !g_str_equal (change->path, self->path))
    return;
  g_array_append_val (self->deleted, change->trace);
  g_signal_emit (self, deleted_signal, 0, text);
}

static void
note_failed (LwShelf *self, const Change *change, const GError *error)
{
  /* It can be tried again, unless it has been erased. */
  if (change->change == LW_SCENARIO_UNDELETE && g_str_equal (change->path, self->path)
      && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    g_array_append_val (self->deleted, change->trace);
  lw_shelf_report (self, _ ("Could Not Change the Library"), error);
}

static void
on_changed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Change *change = user_data;
  g_autoptr (LwShelf) self = change->shelf;
  g_autoptr (GError) error = NULL;

  if (lw_scenarios_change_finish (result, &error))
    note_done (self, change);
  else
    note_failed (self, change, error);
  self->n_changing--;
  list_again (self);
  g_application_release (g_application_get_default ());
  g_free (change->path);
  g_free (change->name);
}

static void
start_change (LwShelf *self, Change change, const char *text)
{
  change.shelf = g_object_ref (self);
  self->n_changing++;
  list_again (self);
  /* Quitting waits for the write. */
  g_application_hold (g_application_get_default ());
  lw_scenarios_change_async (change.path, change.change, change.trace, text, on_changed,
                             g_memdup2 (&change, sizeof change));
}

void
lw_shelf_change (LwShelf *self, LwScenario *scenario, LwScenarioChange change, gint64 trace,
                 const char *text)
{
  start_change (self,
                (Change){ .path = g_strdup (lw_scenario_get_library (scenario)),
                          .name = g_strdup (lw_scenario_get_latest (scenario)->scenario),
                          .change = change,
                          .trace = trace },
                text);
}

gboolean
lw_shelf_can_undelete (LwShelf *self)
{
  return self->deleted->len > 0;
}

void
lw_shelf_undelete (LwShelf *self)
{
  gint64 trace;

  if (!lw_shelf_can_undelete (self))
    return;
  trace = g_array_index (self->deleted, gint64, self->deleted->len - 1);
  g_array_set_size (self->deleted, self->deleted->len - 1);
  start_change (
      self,
      (Change){ .path = g_strdup (self->path), .change = LW_SCENARIO_UNDELETE, .trace = trace },
      NULL);
}

void
lw_shelf_report (LwShelf *self, const char *heading, const GError *error)
{
  g_signal_emit (self, failed_signal, 0, heading, error);
}

const char *
lw_shelf_get_path (LwShelf *self)
{
  return self->path;
}

const char *
lw_shelf_get_name (LwShelf *self)
{
  return self->name;
}

GListModel *
lw_shelf_get_scenarios (LwShelf *self)
{
  return G_LIST_MODEL (self->scenarios);
}

const GError *
lw_shelf_get_error (LwShelf *self)
{
  return self->error;
}

gboolean
lw_shelf_is_busy (LwShelf *self)
{
  return self->listing != NULL || self->n_changing > 0;
}

static void
lw_shelf_finalize (GObject *object)
{
  LwShelf *self = LW_SHELF (object);

  g_cancellable_cancel (self->listing);
  g_clear_object (&self->listing);
  g_object_unref (self->scenarios);
  g_array_unref (self->deleted);
  g_clear_error (&self->error);
  g_free (self->path);
  g_free (self->name);
  G_OBJECT_CLASS (lw_shelf_parent_class)->finalize (object);
}

static void
lw_shelf_class_init (LwShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_shelf_finalize;
  listed_signal = g_signal_new ("listed", LW_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  busy_signal = g_signal_new ("busy-changed", LW_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  deleted_signal = g_signal_new ("deleted", LW_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
  failed_signal = g_signal_new ("failed", LW_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 2, G_TYPE_STRING, G_TYPE_ERROR);
}

static void
lw_shelf_init (LwShelf *self)
{
  self->scenarios = g_list_store_new (LW_TYPE_SCENARIO);
  self->deleted = g_array_new (FALSE, FALSE, sizeof (gint64));
}

LwShelf *
lw_shelf_new (void)
{
  return g_object_new (LW_TYPE_SHELF, NULL);
}
