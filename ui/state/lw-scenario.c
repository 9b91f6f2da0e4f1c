#include "ui/state/lw-scenario.h"

#include "ui/state/lw-scenarios.h"

struct _LwScenario
{
  GObject parent_instance;
  char *library;
  GPtrArray *entries;
  LwModel *preview;
  int previewed_revision;
  GCancellable *previewing;
};

G_DEFINE_FINAL_TYPE (LwScenario, lw_scenario, G_TYPE_OBJECT)

static guint changed_signal;

void
lw_scenario_take_entries (LwScenario *self, GPtrArray *entries)
{
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = entries;
  g_signal_emit (self, changed_signal, 0);
}

const GPtrArray *
lw_scenario_get_entries (LwScenario *self)
{
  return self->entries;
}

const LwLibraryEntry *
lw_scenario_get_latest (LwScenario *self)
{
  return self->entries->pdata[0];
}

const char *
lw_scenario_get_library (LwScenario *self)
{
  return self->library;
}

static void
on_previewed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) cancelled = NULL;
  LwModel *preview = lw_scenarios_preview_finish (result, &cancelled);
  LwScenario *self = user_data;

  if (cancelled != NULL)
    return;
  g_clear_pointer (&self->preview, lw_model_unref);
  self->preview = preview;
  g_signal_emit (self, changed_signal, 0);
}

LwModel *
lw_scenario_get_preview (LwScenario *self)
{
  const LwLibraryEntry *latest = lw_scenario_get_latest (self);

  if (self->previewed_revision != latest->revision)
    lw_scenarios_preview_async (self->library, latest->trace, self->previewing, on_previewed, self);
  self->previewed_revision = latest->revision;
  return self->preview;
}

static void
lw_scenario_finalize (GObject *object)
{
  LwScenario *self = LW_SCENARIO (object);

  g_cancellable_cancel (self->previewing);
  g_object_unref (self->previewing);
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_clear_pointer (&self->preview, lw_model_unref);
  g_free (self->library);
  G_OBJECT_CLASS (lw_scenario_parent_class)->finalize (object);
}

static void
lw_scenario_class_init (LwScenarioClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_scenario_finalize;
  changed_signal = g_signal_new ("changed", LW_TYPE_SCENARIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lw_scenario_init (LwScenario *self)
{
  self->previewing = g_cancellable_new ();
}

LwScenario *
lw_scenario_new (const char *library)
{
  LwScenario *self = g_object_new (LW_TYPE_SCENARIO, NULL);

  self->library = g_strdup (library);
  return self;
}
