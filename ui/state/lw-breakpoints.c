#include "ui/state/lw-breakpoints.h"

#include <glib/gi18n.h>

struct _LwBreakpoints
{
  GObject parent_instance;
  LwDocument *document;
  GPtrArray *points;
  char *path; /* NULL while the project has no folder */
  gboolean is_unreadable;
  char *problem;
  LwModel *model; /* and the levels, as last loaded, to tell what has been renamed since */
  GStrv levels;
};

G_DEFINE_FINAL_TYPE (LwBreakpoints, lw_breakpoints, G_TYPE_OBJECT)

static guint changed_signal;

static char *
find_path (LwBreakpoints *self)
{
  GFile *folder = lw_project_get_folder (lw_document_get_project (self->document));
  g_autofree char *uri = folder != NULL ? g_file_get_uri (folder) : NULL;
  g_autofree char *name = uri != NULL ? g_compute_checksum_for_string (G_CHECKSUM_SHA256, uri, -1)
                                      : NULL;

  return name != NULL
             ? g_build_filename (g_get_user_state_dir (), "lurkwright", "breakpoints", name, NULL)
             : NULL;
}

static void
set_problem (LwBreakpoints *self, const GError *error)
{
  g_clear_pointer (&self->problem, g_free);
  if (error != NULL)
    self->problem = g_strdup_printf (_ ("Breakpoints cannot be kept in %s: %s"), self->path,
                                     error->message);
}

static void
load (LwBreakpoints *self)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  GPtrArray *points;

  if (self->path == NULL || !g_file_test (self->path, G_FILE_TEST_EXISTS))
    return;
  points = g_file_get_contents (self->path, &text, NULL, &error)
               ? lw_breakpoints_from_text (text, &error)
               : NULL;
  if (points != NULL)
    g_ptr_array_extend_and_steal (self->points, points);
  self->is_unreadable = points == NULL;
  set_problem (self, error);
}

static void
save (LwBreakpoints *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  g_autofree char *text = lw_breakpoints_to_text (self->points);
  g_autoptr (GError) error = NULL;

  g_mkdir_with_parents (folder, 0700);
  g_file_set_contents (self->path, text, -1, &error);
  set_problem (self, error);
}

void
lw_breakpoints_commit (LwBreakpoints *self)
{
  if (self->path != NULL && !self->is_unreadable)
    save (self);
  g_signal_emit (self, changed_signal, 0);
}

/* They go with a project that is saved into a new folder. */
static void
follow_folder (LwBreakpoints *self)
{
  g_autofree char *old = self->path;

  self->path = find_path (self);
  if (g_strcmp0 (old, self->path) == 0)
    return;
  self->is_unreadable = FALSE;
  if (self->points->len > 0)
    lw_breakpoints_commit (self);
}

static void
follow_renames (LwBreakpoints *self)
{
  LwModel *model = lw_document_get_model (self->document);
  g_autoptr (LwModel) old_model = self->model;
  g_auto (GStrv) old_levels = self->levels;
  gboolean changed = FALSE;

  self->model = model != NULL ? lw_model_ref (model) : NULL;
  self->levels = g_strdupv ((GStrv) lw_document_get_levels (self->document));
  if (old_levels != NULL)
    changed = lw_breakpoints_follow_levels (self->points, (const char *const *) old_levels,
                                            (const char *const *) self->levels);
  if (model != NULL && old_model != NULL && g_strcmp0 (model->file, old_model->file) == 0)
    changed |= lw_breakpoints_follow_names (self->points, old_model, model);
  if (changed)
    lw_breakpoints_commit (self);
}

GPtrArray *
lw_breakpoints_get_all (LwBreakpoints *self)
{
  return self->points;
}

guint
lw_breakpoints_count_enabled (LwBreakpoints *self)
{
  guint count = 0;

  for (guint i = 0; i < self->points->len; i++)
    count += ((LwBreakpoint *) self->points->pdata[i])->enabled;
  return count;
}

void
lw_breakpoints_add (LwBreakpoints *self, LwBreakpoint *point)
{
  g_ptr_array_add (self->points, lw_breakpoint_ref (point));
  lw_breakpoints_commit (self);
}

void
lw_breakpoints_remove (LwBreakpoints *self, LwBreakpoint *point)
{
  g_ptr_array_remove (self->points, point);
  lw_breakpoints_commit (self);
}

static gboolean
is_same_place (gconstpointer first, gconstpointer second)
{
  const LwBreakpoint *a = first, *b = second;

  return a->kind == b->kind && g_strcmp0 (a->rule_set, b->rule_set) == 0
         && g_strcmp0 (a->rule, b->rule) == 0 && g_strcmp0 (a->floor, b->floor) == 0
         && lw_cell_equal (a->cell, b->cell);
}

static LwBreakpoint *
find (LwBreakpoints *self, const LwBreakpoint *like)
{
  guint index;

  return g_ptr_array_find_with_equal_func (self->points, like, is_same_place, &index)
             ? self->points->pdata[index]
             : NULL;
}

static void
toggle (LwBreakpoints *self, LwBreakpoint *point)
{
  LwBreakpoint *old = find (self, point);

  if (old == NULL)
    lw_breakpoints_add (self, point);
  else if (old->enabled)
    lw_breakpoints_remove (self, old);
  else
    {
      old->enabled = TRUE;
      lw_breakpoints_commit (self);
    }
}

static LwBreakpoint *
new_on_rule (const char *rule_set, const char *rule)
{
  LwBreakpoint *point = lw_breakpoint_new (LW_BREAK_RULE);

  point->rule_set = g_strdup (rule_set);
  point->rule = g_strdup (rule);
  return point;
}

LwBreakpoint *
lw_breakpoints_find_rule (LwBreakpoints *self, const char *rule_set, const char *rule)
{
  g_autoptr (LwBreakpoint) point = new_on_rule (rule_set, rule);

  return find (self, point);
}

void
lw_breakpoints_toggle_rule (LwBreakpoints *self, const char *rule_set, const char *rule)
{
  g_autoptr (LwBreakpoint) point = new_on_rule (rule_set, rule);

  toggle (self, point);
}

void
lw_breakpoints_toggle_cell (LwBreakpoints *self, const LwTraceHeader *header, LwCell cell)
{
  g_autoptr (LwBreakpoint) point = lw_breakpoint_new (LW_BREAK_CELL);

  point->floor = lw_breakpoint_name_floor (header);
  point->cell = cell;
  toggle (self, point);
}

const char *
lw_breakpoints_get_problem (LwBreakpoints *self)
{
  return self->problem;
}

static void
lw_breakpoints_finalize (GObject *object)
{
  LwBreakpoints *self = LW_BREAKPOINTS (object);

  g_object_unref (self->document);
  g_ptr_array_unref (self->points);
  g_free (self->path);
  g_clear_pointer (&self->model, lw_model_unref);
  g_strfreev (self->levels);
  g_free (self->problem);
  G_OBJECT_CLASS (lw_breakpoints_parent_class)->finalize (object);
}

static void
lw_breakpoints_class_init (LwBreakpointsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_breakpoints_finalize;
  changed_signal = g_signal_new ("changed", LW_TYPE_BREAKPOINTS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
lw_breakpoints_init (LwBreakpoints *self)
{
  self->points = g_ptr_array_new_with_free_func ((GDestroyNotify) lw_breakpoint_unref);
}

LwBreakpoints *
lw_breakpoints_new (LwDocument *document)
{
  LwBreakpoints *self = g_object_new (LW_TYPE_BREAKPOINTS, NULL);

  self->document = g_object_ref (document);
  self->path = find_path (self);
  load (self);
  follow_renames (self);
  g_signal_connect_object (document, "loaded", G_CALLBACK (follow_renames), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "loaded", G_CALLBACK (follow_folder), self, G_CONNECT_SWAPPED);
  return self;
}
