#include "ui/state/lw-workspace.h"

#include "core/edit/lw-yaml-edit.h"
#include "core/study/lw-journal.h"
#include "ui/state/lw-lab.h"

#include <glib/gi18n.h>

struct _LwWorkspace
{
  GObject parent_instance;
  LwDocument *document;
  LwPlayback *playback;
  LwSelection *selection;
  LwToolbox *toolbox;
  LwBreakpoints *breakpoints;
  LwRunSearch *run_search;
  LwComparison *comparison;
  LwFollower *follower;
  LwLab *lab;
  LwPicker *picker;
  LwPlaytest *playtest;

  LwSurveyor *surveyor;
  LwSurvey *field;
};

G_DEFINE_FINAL_TYPE (LwWorkspace, lw_workspace, G_TYPE_OBJECT)

static guint message_signal;
static guint reveal_signal;
static guint edit_message_signal;
static guint show_kind_signal;
static guint show_definition_signal;

/* Names the default wall as the ink, so that the palette shows what the brush would paint. */
static void
choose_first_ink (LwToolbox *toolbox, const LwModel *model)
{
  const char *tool = lw_toolbox_get_tool (toolbox);

  if (lw_toolbox_get_ink_kind (toolbox) != LW_INK_TERRAIN
      || lw_toolbox_get_ink_name (toolbox) != NULL || model->settings.default_wall < 0)
    return;
  lw_toolbox_set_ink (toolbox, LW_INK_TERRAIN,
                      model->terrains.items[model->settings.default_wall].def.name);
  lw_toolbox_set_tool (toolbox, tool);
}

static void
on_loaded (LwWorkspace *self)
{
  LwModel *model = lw_document_get_model (self->document);
  const LwModel *playing = lw_playback_get_model (self->playback);
  gboolean same_level = model != NULL && playing != NULL
                        && g_str_equal (model->file, playing->file);

  if (model == playing)
    return;
  lw_playback_set_model (self->playback, model, same_level);
  if (!same_level && lw_playback_get_stored_title (self->playback) == NULL)
    lw_workspace_select_first_monster (self);
  if (model != NULL && !same_level)
    choose_first_ink (self->toolbox, model);
}

static void
forget_field (LwWorkspace *self)
{
  g_clear_pointer (&self->field, lw_survey_free);
}

static void
forget_surveyor (LwWorkspace *self)
{
  forget_field (self);
  g_clear_pointer (&self->surveyor, lw_surveyor_free);
}

/* An id or a cell of one floor means nothing on another. */
static void
on_floor_changed (LwWorkspace *self)
{
  forget_surveyor (self);
  lw_selection_take_evidence (self->selection, NULL);
  lw_selection_set_hovered (self->selection, LW_NO_CELL);
  if (lw_selection_find_actor (self->selection, lw_playback_get_frame (self->playback))
      != LW_PLAYER)
    lw_workspace_select_first_monster (self);
}

static void
on_breakpoints_changed (LwWorkspace *self)
{
  if (lw_breakpoints_get_problem (self->breakpoints) != NULL)
    lw_workspace_tell (self, lw_breakpoints_get_problem (self->breakpoints));
}

static void
on_cells_changed (LwWorkspace *self)
{
  lw_picker_point_at (self->picker, lw_selection_get_hovered (self->selection));
}

static void
lw_workspace_finalize (GObject *object)
{
  LwWorkspace *self = LW_WORKSPACE (object);

  forget_surveyor (self);
  g_object_unref (self->lab);
  g_object_unref (self->playtest);
  g_object_unref (self->follower);
  g_object_unref (self->comparison);
  g_object_unref (self->picker);
  g_object_unref (self->run_search);
  g_object_unref (self->breakpoints);

  g_object_unref (self->document);
  g_object_unref (self->playback);
  g_object_unref (self->selection);
  g_object_unref (self->toolbox);
  G_OBJECT_CLASS (lw_workspace_parent_class)->finalize (object);
}

static void
lw_workspace_class_init (LwWorkspaceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_workspace_finalize;

  message_signal = g_signal_new ("message", LW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  edit_message_signal = g_signal_new ("edit-message", LW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  show_kind_signal = g_signal_new ("show-kind", LW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  show_definition_signal = g_signal_new ("show-definition", LW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 3, G_TYPE_INT,
                                         G_TYPE_STRING, G_TYPE_INT);
  reveal_signal = g_signal_new ("reveal", LW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void
lw_workspace_init (LwWorkspace *self)
{
  self->playback = lw_playback_new ();
  self->selection = lw_selection_new ();
  self->toolbox = lw_toolbox_new ();
  self->lab = lw_lab_new (self);

  /* Connected first, so that no view is handed what was worked out for the moment before. */
  g_signal_connect_object (self->playback, "trace-replaced", G_CALLBACK (forget_surveyor), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->playback, "moved", G_CALLBACK (forget_surveyor), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "notify::actor", G_CALLBACK (forget_field), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->toolbox, "notify::field", G_CALLBACK (forget_field), self,
                           G_CONNECT_SWAPPED);
  self->picker = lw_picker_new (self->playback);
  self->playtest = lw_playtest_new (self->playback, self->picker);
  g_signal_connect_object (self->playback, "floor-changed", G_CALLBACK (on_floor_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->selection, "cells-changed", G_CALLBACK (on_cells_changed), self,
                           G_CONNECT_SWAPPED);
}

LwWorkspace *
lw_workspace_new (LwProject *project)
{
  LwWorkspace *self = g_object_new (LW_TYPE_WORKSPACE, NULL);

  self->document = lw_document_new (project);
  self->breakpoints = lw_breakpoints_new (self->document);
  self->run_search = lw_run_search_new (self->playback, self->selection, self->breakpoints);
  g_signal_connect_object (self->run_search, "failed", G_CALLBACK (lw_workspace_tell), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->breakpoints, "changed", G_CALLBACK (on_breakpoints_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  on_loaded (self);
  self->comparison = lw_comparison_new (self->document, self->playback, self->selection);
  self->follower = lw_follower_new (self->playback, self->comparison);
  g_signal_connect_object (self->follower, "opened", G_CALLBACK (lw_workspace_select_first_monster),
                           self, G_CONNECT_SWAPPED);
  return self;
}

LwDocument *
lw_workspace_get_document (LwWorkspace *self)
{
  return self->document;
}

LwPlayback *
lw_workspace_get_playback (LwWorkspace *self)
{
  return self->playback;
}

LwSelection *
lw_workspace_get_selection (LwWorkspace *self)
{
  return self->selection;
}

LwToolbox *
lw_workspace_get_toolbox (LwWorkspace *self)
{
  return self->toolbox;
}

LwComparison *
lw_workspace_get_comparison (LwWorkspace *self)
{
  return self->comparison;
}

LwFollower *
lw_workspace_get_follower (LwWorkspace *self)
{
  return self->follower;
}

LwBreakpoints *
lw_workspace_get_breakpoints (LwWorkspace *self)
{
  return self->breakpoints;
}

LwRunSearch *
lw_workspace_get_run_search (LwWorkspace *self)
{
  return self->run_search;
}

LwLab *
lw_workspace_get_lab (LwWorkspace *self)
{
  return self->lab;
}

LwPicker *
lw_workspace_get_picker (LwWorkspace *self)
{
  return self->picker;
}

LwPlaytest *
lw_workspace_get_playtest (LwWorkspace *self)
{
  return self->playtest;
}

LwSurveyor *
lw_workspace_get_surveyor (LwWorkspace *self)
{
  LwModel *model = lw_playback_get_shown_model (self->playback);

  if (self->surveyor == NULL && model != NULL)
    self->surveyor = lw_surveyor_new (model, lw_playback_get_frame (self->playback));
  return self->surveyor;
}

const LwSurvey *
lw_workspace_get_field (LwWorkspace *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  int actor = lw_selection_find_actor (self->selection, frame);

  if (self->field == NULL && actor != LW_NOBODY && lw_cell_is_set (frame->actors[LW_PLAYER].at)
      && lw_workspace_get_surveyor (self) != NULL)
    self->field = lw_surveyor_measure (self->surveyor, lw_toolbox_get_field (self->toolbox), actor);
  return self->field;
}

LwModel *
lw_workspace_begin_edit (LwWorkspace *self)
{
  g_autoptr (GError) error = NULL;
  LwModel *model = lw_document_get_editable_model (self->document, &error);

  if (lw_playback_get_stored_title (self->playback) != NULL)
    lw_workspace_tell (self,
                       _ ("A recorded trace cannot be changed. Go back to the level to edit it."));
  else if (lw_playback_get_playtesting (self->playback))
    lw_workspace_tell (self, _ ("Press Esc to end the playtest before editing"));
  else if (lw_playback_get_floor (self->playback) > 0)
    lw_workspace_tell (self,
                       _ ("This floor is not the open level. Go back to the first turn to edit."));
  else if (model == NULL)
    lw_workspace_tell (self, error->message);
  else
    return model;
  return NULL;
}

gboolean
lw_workspace_keep_script (LwWorkspace *self, GError **error)
{
  const LwModel *model = lw_document_get_editable_model (self->document, error);
  g_autofree char *script = lw_inputs_to_string (lw_playback_get_inputs (self->playback));
  g_autoptr (LwYamlEdit) edit = NULL;

  if (model == NULL)
    return FALSE;
  edit = lw_yaml_edit_new (lw_document_get_project (self->document), model->file);
  lw_yaml_edit_set (edit, "script", script);
  if (!lw_yaml_edit_commit (edit,
                            lw_playback_get_fork_turn (self->playback) >= 0
                                ? _ ("Keep Fork as Script")
                                : _ ("Keep Playtest as Script"),
                            error))
    return FALSE;
  lw_playback_stop_playtest (self->playback);
  lw_document_flush (self->document);
  lw_playback_follow_script (self->playback);
  return TRUE;
}

void
lw_workspace_show_ending (LwWorkspace *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  int deed = lw_journal_find_last_straw (frame->turn);

  lw_playback_stop_playtest (self->playback);
  lw_playback_seek_past_deed (self->playback, deed);
  lw_selection_set_actor (
      self->selection,
      frame->header->cast.items[deed >= 0 ? frame->turn->records.items[deed].actor : LW_PLAYER].id);
}

void
lw_workspace_select_first_monster (LwWorkspace *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  gboolean has_monster = frame != NULL && frame->header->cast.len > LW_PLAYER + 1;

  lw_selection_set_actor (self->selection,
                          has_monster ? frame->header->cast.items[LW_PLAYER + 1].id : NULL);
}

void
lw_workspace_select_decider (LwWorkspace *self)
{
  const LwFrame *frame = lw_playback_get_frame (self->playback);
  int record = lw_playback_get_current_record (self->playback);

  if (record >= 0)
    lw_selection_set_actor (self->selection,
                            frame->header->cast.items[frame->turn->records.items[record].actor].id);
}

void
lw_workspace_tell (LwWorkspace *self, const char *text)
{
  g_signal_emit (self, message_signal, 0, text);
}

void
lw_workspace_reveal (LwWorkspace *self, const LwSpan *span)
{
  g_signal_emit (self, reveal_signal, 0, span);
}

void
lw_workspace_tell_edit (LwWorkspace *self, const char *text)
{
  g_signal_emit (self, edit_message_signal, 0, text);
}

void
lw_workspace_show_definition (LwWorkspace *self, LwKind kind, const char *name, int rule)
{
  g_autofree char *kept = g_strdup (name);

  g_signal_emit (self, show_kind_signal, 0, kind);
  g_signal_emit (self, show_definition_signal, 0, kind, kept, rule);
}

char *
lw_workspace_dup_title (LwWorkspace *self)
{
  return lw_playback_shows_foreign (self->playback)
             ? g_strdup (lw_playback_get_stored_title (self->playback))
             : lw_project_level_title (lw_document_get_level (self->document));
}
