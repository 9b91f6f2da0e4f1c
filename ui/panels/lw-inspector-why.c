#include "ui/panels/lw-inspector-why.h"

#include "core/study/lw-evidence.h"
#include "core/study/lw-why-not.h"
#include "core/study/lw-words.h"

#include <glib/gi18n.h>

#define ANSWER_LINES 3

struct _LwInspectorWhy
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  GtkInscription *question, *answer;
  int turn, seq; /* seq is -1 without a record */
  int rule;
  gboolean rule_is_latest; /* the keyboard can leave both a rule and a cell pointed at */

  /* Made at the first question, since they cost as much as the map is large. */
  LwFrame *frame;
  LwHindsight *past;
};

G_DEFINE_FINAL_TYPE (LwInspectorWhy, lw_inspector_why, GTK_TYPE_BOX)

static void
forget (LwInspectorWhy *self)
{
  g_clear_pointer (&self->past, lw_hindsight_free);
  g_clear_pointer (&self->frame, lw_frame_free);
  self->seq = -1;
}

/* NULL if the trace is damaged. */
static const LwHindsight *
look_back (LwInspectorWhy *self)
{
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  const LwFrame *shown = lw_playback_get_frame (playback);

  if (self->frame == NULL)
    self->frame = lw_frame_new (shown->trace);
  if (self->past == NULL && self->frame != NULL
      && lw_frame_seek (self->frame, shown->turn->number, self->seq))
    self->past = lw_hindsight_new (self->frame, self->seq, lw_playback_get_shown_model (playback));
  return self->past;
}

/* Takes @clues. */
static void
say (LwInspectorWhy *self, const char *question, const char *answer, GArray *clues)
{
  gtk_inscription_set_text (self->question, question);
  gtk_inscription_set_text (self->answer, answer);
  lw_selection_take_evidence (lw_workspace_get_selection (self->workspace), clues);
}

static void
answer_for_cell (LwInspectorWhy *self, LwCell cell)
{
  g_autofree char *question = g_strdup_printf (_ ("Why not %d,%d?"), cell.x, cell.y);
  g_autofree char *answer = lw_why_not_here (self->past, cell);

  say (self, question, answer, lw_evidence_for_cell (self->past, cell));
}

static void
answer_for_rule (LwInspectorWhy *self)
{
  const LwTraceHeader *header = self->past->header;
  const LwThought *thought = &self->past->record->thought;
  g_autofree char *question = g_strdup_printf (
      self->rule == thought->rule ? _ ("Why “%s”?") : _ ("Why not “%s”?"),
      header->rule_sets.items[thought->rule_set].phases[thought->phase].items[self->rule].name);
  g_autofree char *answer = lw_why_not_remark (self->past, self->rule);

  if (answer == NULL)
    answer = lw_words_verdict (header, thought, self->rule);
  say (self, question, answer, lw_evidence_for_rule (self->past, self->rule));
}

/* NULL while the playback has moved on and the inspector has yet to catch up. */
static const LwRecord *
get_record (LwInspectorWhy *self, const LwFrame *shown)
{
  gboolean is_current = shown != NULL && self->seq >= 0 && shown->turn->number == self->turn;

  return is_current ? &shown->turn->records.items[self->seq] : NULL;
}

static void
update (LwInspectorWhy *self)
{
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  const LwFrame *shown = lw_playback_get_frame (playback);
  LwCell cell = lw_selection_get_hovered (lw_workspace_get_selection (self->workspace));
  const LwRecord *record = get_record (self, shown);
  gboolean is_open = record != NULL && !lw_playback_get_running (playback)
                     && !lw_playback_get_playtesting (playback);
  gboolean has_cell = is_open && lw_cell_within (cell, shown->header->width, shown->header->height);
  gboolean has_rule = is_open && record->kind == LW_RECORD_DECISION && self->rule >= 0
                      && self->rule < (int) record->thought.verdicts.len;

  if (has_rule && (self->rule_is_latest || !has_cell) && look_back (self) != NULL)
    answer_for_rule (self);
  else if (has_cell && look_back (self) != NULL)
    answer_for_cell (self, cell);
  else
    say (
        self, _ ("Why?"),
        _ ("Point at a rule to see its evidence on the map, or at a cell to ask why it did not go there."),
        NULL);
}

void
lw_inspector_why_show (LwInspectorWhy *self, int seq)
{
  g_clear_pointer (&self->past, lw_hindsight_free);
  self->seq = seq;
  if (seq >= 0)
    self->turn = lw_playback_get_frame (lw_workspace_get_playback (self->workspace))->turn->number;
  gtk_widget_set_visible (GTK_WIDGET (self), seq >= 0);
  update (self);
}

void
lw_inspector_why_point_at_rule (LwInspectorWhy *self, int rule)
{
  self->rule = rule;
  self->rule_is_latest = TRUE;
  update (self);
}

static void
on_cells_changed (LwInspectorWhy *self)
{
  self->rule_is_latest = FALSE;
  update (self);
}

static void
lw_inspector_why_finalize (GObject *object)
{
  forget (LW_INSPECTOR_WHY (object));
  g_object_unref (LW_INSPECTOR_WHY (object)->workspace);
  G_OBJECT_CLASS (lw_inspector_why_parent_class)->finalize (object);
}

static void
lw_inspector_why_class_init (LwInspectorWhyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_inspector_why_finalize;
}

/* Unlike labels, inscriptions do not lay the window out again as the pointer moves. */
static GtkInscription *
add_text (LwInspectorWhy *self, int n_lines)
{
  GtkInscription *text = g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow",
                                       GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, "min-lines", n_lines,
                                       "nat-lines", n_lines, "yalign", 0.0, NULL);

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (text));
  return text;
}

static void
lw_inspector_why_init (LwInspectorWhy *self)
{
  self->seq = -1;
  self->rule = -1;
  self->question = add_text (self, 1);
  self->answer = add_text (self, ANSWER_LINES);
  gtk_widget_add_css_class (GTK_WIDGET (self->question), "heading");
  gtk_widget_add_css_class (GTK_WIDGET (self), "why");
}

LwInspectorWhy *
lw_inspector_why_new (LwWorkspace *workspace)
{
  LwInspectorWhy *self = g_object_new (LW_TYPE_INSPECTOR_WHY, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  LwPlayback *playback = lw_workspace_get_playback (workspace);

  self->workspace = g_object_ref (workspace);
  g_signal_connect_object (playback, "trace-replaced", G_CALLBACK (forget), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (playback, "notify::running", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_selection (workspace), "cells-changed",
                           G_CALLBACK (on_cells_changed), self, G_CONNECT_SWAPPED);
  return self;
}
