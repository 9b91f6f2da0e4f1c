#include "ui/state/lw-toolbox.h"

#include "core/base/lw-text.h"

enum
{
  PROP_TOOL = 1,
  PROP_INK,
  PROP_BRUSH_SIZE,
  PROP_FILLED,
  PROP_SHOW_PERCEPT,
  PROP_SHOW_RULE,
  PROP_SHOW_PATH,
  PROP_SHOW_FIELD,
  PROP_SHOW_FUTURE,
  PROP_FIELD,
  N_PROPS
};

struct _LwToolbox
{
  GObject parent_instance;
  const char *tool; /* one of tools[] */
  LwInkKind ink_kind;
  char *ink_name;
  int brush_size;
  LwStamp *stamp;
  LwSurveyKind field;
  gboolean shown[N_PROPS]; /* by boolean property */
};

G_DEFINE_FINAL_TYPE (LwToolbox, lw_toolbox, G_TYPE_OBJECT)

static const char *const tools[] = { "select", "marquee",   "wand",       "stamp", "ellipse",
                                     "brush",  "line",      "rectangle",  "room",  "fill",
                                     "eraser", "waypoints", "aggravation" };
static const char *const area_tools[] = { "line", "ellipse", "rectangle", "room", "fill", NULL };

static GParamSpec *properties[N_PROPS];
static guint ink_changed_signal;

/* In the order of LwInkKind. */
static const char *const ink_kinds[] = { "terrain", "darkness", "light", "player",
                                         "monster", "item",     NULL };

char *
lw_ink_to_string (LwInkKind kind, const char *name)
{
  return g_strjoin (":", ink_kinds[kind], name, NULL);
}

static void
set_ink_from_string (LwToolbox *self, const char *ink)
{
  g_auto (GStrv) parts = g_strsplit (ink, ":", 2);
  int kind = parts[0] != NULL ? lw_keyword_find (ink_kinds, parts[0]) : -1;

  if (kind >= 0 && ((kind != LW_INK_MONSTER && kind != LW_INK_ITEM) || parts[1] != NULL))
    lw_toolbox_set_ink (self, kind, parts[1]);
}

static void
set_field_from_string (LwToolbox *self, const char *name)
{
  int field = lw_keyword_find (lw_survey_kind_names, name);

  if (field < 0 || field == LW_SURVEY_VIEW)
    return;
  self->field = field;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_FIELD]);
}

static void
lw_toolbox_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LwToolbox *self = LW_TOOLBOX (object);

  if (id == PROP_TOOL)
    g_value_set_string (value, self->tool);
  else if (id == PROP_FIELD)
    g_value_set_string (value, lw_survey_kind_names[self->field]);
  else if (id == PROP_BRUSH_SIZE)
    g_value_set_int (value, self->brush_size);
  else if (id == PROP_INK)
    g_value_take_string (value, lw_ink_to_string (self->ink_kind, self->ink_name));
  else
    g_value_set_boolean (value, self->shown[id]);
}

static void
lw_toolbox_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LwToolbox *self = LW_TOOLBOX (object);

  if (id == PROP_TOOL)
    lw_toolbox_set_tool (self, g_value_get_string (value));
  else if (id == PROP_FIELD)
    set_field_from_string (self, g_value_get_string (value));
  else if (id == PROP_BRUSH_SIZE)
    lw_toolbox_set_brush_size (self, g_value_get_int (value));
  else if (id == PROP_INK)
    set_ink_from_string (self, g_value_get_string (value));
  else if (self->shown[id] != g_value_get_boolean (value))
    {
      self->shown[id] = g_value_get_boolean (value);
      g_object_notify_by_pspec (object, pspec);
    }
}

static void
lw_toolbox_finalize (GObject *object)
{
  g_free (LW_TOOLBOX (object)->ink_name);
  g_clear_pointer (&LW_TOOLBOX (object)->stamp, lw_stamp_free);
  G_OBJECT_CLASS (lw_toolbox_parent_class)->finalize (object);
}

static void
lw_toolbox_class_init (LwToolboxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_CONSTRUCT;

  object_class->get_property = lw_toolbox_get_property;
  object_class->set_property = lw_toolbox_set_property;
  object_class->finalize = lw_toolbox_finalize;

  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, "select", flags);
  properties[PROP_INK] = g_param_spec_string ("ink", NULL, NULL, "terrain",
                                              flags & ~G_PARAM_CONSTRUCT);
  properties[PROP_BRUSH_SIZE] = g_param_spec_int ("brush-size", NULL, NULL, 1, LW_MAX_BRUSH_SIZE, 1,
                                                  flags | G_PARAM_LAX_VALIDATION);
  properties[PROP_FILLED] = g_param_spec_boolean ("filled", NULL, NULL, TRUE, flags);
  properties[PROP_SHOW_PERCEPT] = g_param_spec_boolean ("show-percept", NULL, NULL, TRUE, flags);
  properties[PROP_SHOW_RULE] = g_param_spec_boolean ("show-rule", NULL, NULL, TRUE, flags);
  properties[PROP_SHOW_PATH] = g_param_spec_boolean ("show-path", NULL, NULL, TRUE, flags);
  properties[PROP_SHOW_FIELD] = g_param_spec_boolean ("show-field", NULL, NULL, FALSE, flags);
  properties[PROP_SHOW_FUTURE] = g_param_spec_boolean ("show-future", NULL, NULL, FALSE, flags);
  properties[PROP_FIELD] = g_param_spec_string ("field", NULL, NULL, "approach", flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  ink_changed_signal = g_signal_new ("ink-changed", LW_TYPE_TOOLBOX, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);
}

static void
lw_toolbox_init (LwToolbox *self)
{
  self->ink_kind = LW_INK_TERRAIN;
}

LwToolbox *
lw_toolbox_new (void)
{
  return g_object_new (LW_TYPE_TOOLBOX, NULL);
}

const char *
lw_toolbox_get_tool (LwToolbox *self)
{
  return self->tool;
}

void
lw_toolbox_set_tool (LwToolbox *self, const char *tool)
{
  if (self->stamp == NULL && g_strcmp0 (tool, "stamp") == 0)
    return;

  /* The name may come from a script, by way of an action: an unknown one changes nothing. */
  for (guint i = 0; i < G_N_ELEMENTS (tools); i++)
    if (g_strcmp0 (tools[i], tool) == 0 && self->tool != tools[i])
      {
        self->tool = tools[i];
        g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TOOL]);
      }
}

int
lw_toolbox_get_brush_size (LwToolbox *self)
{
  return self->brush_size;
}

void
lw_toolbox_set_brush_size (LwToolbox *self, int size)
{
  size = CLAMP (size, 1, LW_MAX_BRUSH_SIZE);
  if (self->brush_size == size)
    return;
  self->brush_size = size;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BRUSH_SIZE]);
}

gboolean
lw_toolbox_get_filled (LwToolbox *self)
{
  return self->shown[PROP_FILLED];
}

const LwStamp *
lw_toolbox_get_stamp (LwToolbox *self)
{
  return self->stamp;
}

void
lw_toolbox_take_stamp (LwToolbox *self, LwStamp *stamp)
{
  g_clear_pointer (&self->stamp, lw_stamp_free);
  self->stamp = stamp;
  self->tool = "stamp";
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TOOL]);
}

void
lw_toolbox_turn_stamp (LwToolbox *self, LwTurning turning)
{
  lw_stamp_turn (self->stamp, turning);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TOOL]);
}

LwSurveyKind
lw_toolbox_get_field (LwToolbox *self)
{
  return self->field;
}

LwInkKind
lw_toolbox_get_ink_kind (LwToolbox *self)
{
  return self->ink_kind;
}

const char *
lw_toolbox_get_ink_name (LwToolbox *self)
{
  return self->ink_name;
}

void
lw_toolbox_set_ink (LwToolbox *self, LwInkKind kind, const char *name)
{
  if (self->ink_kind != kind || g_strcmp0 (self->ink_name, name) != 0)
    {
      g_autofree char *old_name = self->ink_name;

      self->ink_kind = kind;
      self->ink_name = g_strdup (name);
      g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_INK]);
      g_signal_emit (self, ink_changed_signal, 0);
    }
  if (lw_ink_is_placed (kind) || !g_strv_contains (area_tools, self->tool))
    lw_toolbox_set_tool (self, "brush");
}
