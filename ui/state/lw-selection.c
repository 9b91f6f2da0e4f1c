#include "ui/state/lw-selection.h"

#define FLASH_MSEC 500

struct _LwSelection
{
  GObject parent_instance;
  char *actor;
  LwCell item;
  LwCell hovered;
  GArray *evidence;
  int record;
  LwArea *area;
  GArray *flashed;
  guint flash_timer;
};

G_DEFINE_FINAL_TYPE (LwSelection, lw_selection, G_TYPE_OBJECT)

enum
{
  PROP_ACTOR = 1,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint cells_changed_signal;
static guint area_changed_signal;
static guint evidence_changed_signal;

static void
lw_selection_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, LW_SELECTION (object)->actor);
}

static void
lw_selection_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  lw_selection_set_actor (LW_SELECTION (object), g_value_get_string (value));
}

static void
lw_selection_finalize (GObject *object)
{
  g_clear_handle_id (&LW_SELECTION (object)->flash_timer, g_source_remove);
  g_clear_pointer (&LW_SELECTION (object)->flashed, g_array_unref);
  g_clear_pointer (&LW_SELECTION (object)->evidence, g_array_unref);
  g_free (LW_SELECTION (object)->actor);
  g_clear_pointer (&LW_SELECTION (object)->area, lw_area_free);
  G_OBJECT_CLASS (lw_selection_parent_class)->finalize (object);
}

static void
lw_selection_class_init (LwSelectionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = lw_selection_get_property;
  object_class->set_property = lw_selection_set_property;
  object_class->finalize = lw_selection_finalize;

  properties[PROP_ACTOR] = g_param_spec_string ("actor", NULL, NULL, NULL,
                                                G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  area_changed_signal = g_signal_new ("area-changed", LW_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  evidence_changed_signal = g_signal_new ("evidence-changed", LW_TYPE_SELECTION, G_SIGNAL_RUN_LAST,
                                          0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  cells_changed_signal = g_signal_new ("cells-changed", LW_TYPE_SELECTION, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
lw_selection_init (LwSelection *self)
{
  self->item = LW_NO_CELL;
  self->hovered = LW_NO_CELL;
  self->record = -1;
}

LwSelection *
lw_selection_new (void)
{
  return g_object_new (LW_TYPE_SELECTION, NULL);
}

const char *
lw_selection_get_actor (LwSelection *self)
{
  return self->actor;
}

void
lw_selection_set_actor (LwSelection *self, const char *id)
{
  lw_selection_set_item (self, LW_NO_CELL);
  if (g_strcmp0 (self->actor, id) == 0)
    return;
  g_free (self->actor);
  self->actor = g_strdup (id);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ACTOR]);
}

int
lw_selection_find_actor (LwSelection *self, const LwFrame *frame)
{
  if (frame == NULL || self->actor == NULL)
    return LW_NOBODY;
  return lw_trace_header_find_actor (frame->header, self->actor);
}

static void
set_cell (LwSelection *self, LwCell *member, LwCell cell)
{
  if (lw_cell_equal (*member, cell))
    return;
  *member = cell;
  g_signal_emit (self, cells_changed_signal, 0);
}

LwCell
lw_selection_get_item (LwSelection *self)
{
  return self->item;
}

void
lw_selection_set_item (LwSelection *self, LwCell cell)
{
  if (lw_cell_is_set (cell))
    lw_selection_set_actor (self, NULL);
  set_cell (self, &self->item, cell);
}

LwCell
lw_selection_get_hovered (LwSelection *self)
{
  return self->hovered;
}

void
lw_selection_set_hovered (LwSelection *self, LwCell cell)
{
  set_cell (self, &self->hovered, cell);
}

const GArray *
lw_selection_get_evidence (LwSelection *self)
{
  return self->evidence;
}

void
lw_selection_take_evidence (LwSelection *self, GArray *clues)
{
  g_autoptr (GArray) old = self->evidence;

  self->evidence = clues;
  if (old != clues)
    g_signal_emit (self, evidence_changed_signal, 0);
}

int
lw_selection_get_record (LwSelection *self)
{
  return self->record;
}

void
lw_selection_set_record (LwSelection *self, int seq)
{
  self->record = seq;
}

const LwArea *
lw_selection_get_area (LwSelection *self)
{
  return self->area;
}

void
lw_selection_take_area (LwSelection *self, LwArea *area)
{
  g_autoptr (LwArea) old = self->area;

  if (area != NULL && !lw_cell_is_set (area->low))
    g_clear_pointer (&area, lw_area_free);
  self->area = area;
  if (old != area)
    g_signal_emit (self, area_changed_signal, 0);
}

static void
end_flash (gpointer user_data)
{
  LwSelection *self = user_data;

  self->flash_timer = 0;
  g_clear_pointer (&self->flashed, g_array_unref);
  g_signal_emit (self, cells_changed_signal, 0);
}

void
lw_selection_flash (LwSelection *self, GArray *cells)
{
  g_clear_handle_id (&self->flash_timer, g_source_remove);
  g_clear_pointer (&self->flashed, g_array_unref);
  self->flashed = g_array_ref (cells);
  self->flash_timer = g_timeout_add_once (FLASH_MSEC, end_flash, self);
  g_signal_emit (self, cells_changed_signal, 0);
}

LwCells
lw_selection_get_flashed (LwSelection *self)
{
  return self->flashed != NULL ? (LwCells){ (LwCell *) self->flashed->data, self->flashed->len }
                               : (LwCells){ NULL, 0 };
}
