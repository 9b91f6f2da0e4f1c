#include "config.h"

#include "ui/panels/lw-inspector.h"

#include "core/base/lw-text.h"
#include "core/study/lw-words.h"
#include "ui/panels/lw-inspector-percept.h"
#include "ui/panels/lw-inspector-rules.h"
#include "ui/panels/lw-inspector-setup.h"
#include "ui/panels/lw-inspector-why.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-tile.h"

#include <glib/gi18n.h>

#define TILE_SIZE 44

struct _LwInspector
{
  GtkBox parent_instance;
  GtkWidget *tabs;
  GtkToggleButton *decision_tab, *setup_tab;
  GtkWidget *setup;
  GtkWidget *nobody;
  GtkWidget *details;
  GtkBox *column;
  GtkBox *identity;
  GtkLabel *name;
  GtkLabel *state;
  GtkWidget *pager;
  GtkLabel *page;
  GtkLabel *sentence;
  GtkLabel *aside;
  GtkWidget *keep;
  GtkWidget *buttons;
  GtkWidget *edit_monster;
  LwTile *tile;
  LwInspectorRules *rules;
  LwInspectorPercept *percept;
  LwInspectorWhy *why;

  LwWorkspace *workspace;
  int actor;
  int seq; /* of the record in view, or -1 */
  gboolean has_item;
  LwModel *moved_model; /* the playback's, at its last move */
};

G_DEFINE_FINAL_TYPE (LwInspector, lw_inspector, GTK_TYPE_BOX)

static const LwFrame *
get_frame (LwInspector *self)
{
  return lw_playback_get_frame (lw_workspace_get_playback (self->workspace));
}

/* The model that the trace in view was run from; NULL for a stored trace. */
static const LwModel *
get_model (LwInspector *self)
{
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);

  return lw_playback_get_stored_title (playback) == NULL ? lw_playback_get_shown_model (playback)
                                                         : NULL;
}

static const LwRecord *
get_decision (LwInspector *self)
{
  const LwRecord *record = self->seq >= 0 ? &get_frame (self)->turn->records.items[self->seq]
                                          : NULL;

  return record != NULL && record->kind == LW_RECORD_DECISION ? record : NULL;
}

static gboolean
is_own_decision (LwInspector *self, guint seq)
{
  const LwRecord *record = &get_frame (self)->turn->records.items[seq];

  return record->kind == LW_RECORD_DECISION && record->actor == self->actor;
}

static void
show_identity (LwInspector *self, const LwFrame *frame)
{
  const LwActorInfo *info = &frame->header->cast.items[self->actor];
  const LwActorState *state = &frame->actors[self->actor];
  g_autofree char *statuses = lw_words_statuses (state->statuses);
  g_autoptr (GString) text = g_string_new (NULL);

  lw_tile_set (self->tile, info->token, info->color, LW_COLOR_BACKDROP);
  gtk_label_set_text (self->name, info->name);

  if (!lw_cell_is_set (state->at) || (state->hp == 0 && frame->header->is_foreign))
    g_string_append (text, _ ("not on the map"));
  else if (state->hp == 0)
    g_string_printf (text, _ ("%s · dead at %d,%d"), info->id, state->at.x, state->at.y);
  else
    g_string_printf (text, _ ("%s · at %d,%d · %d of %d HP"), info->id, state->at.x, state->at.y,
                     state->hp, info->max_hp);
  if (info->faction == LW_FACTION_ALLY)
    g_string_append_printf (text, " · %s", _ ("ally"));
  if (*statuses != '\0')
    g_string_append_printf (text, " · %s", statuses);
  gtk_label_set_text (self->state, text->str);
}

static void
show_pager (LwInspector *self, const LwFrame *frame)
{
  g_autofree char *text = NULL;
  int count = 0;
  int place = 0;

  for (guint seq = 0; seq < frame->n_played; seq++)
    {
      count += is_own_decision (self, seq);
      if ((int) seq == self->seq)
        place = count;
    }
  text = g_strdup_printf (_ ("Decision %d of its %d this turn"), place, count);
  gtk_label_set_text (self->page, text);
  gtk_widget_set_visible (self->pager, count > 1);
}

/* The rule set that was asked or, without a decision, the actor's own; -1 if that is unknown, or
 * for a player who has none. */
static int
find_rule_set (LwInspector *self)
{
  const LwRecord *decision = get_decision (self);
  const LwModel *model = get_model (self);

  if (decision != NULL)
    return decision->thought.rule_set;
  return model != NULL && self->actor != LW_NOBODY ? lw_model_mind (model, self->actor) : -1;
}

static char *
describe_deed (LwInspector *self, const LwFrame *frame)
{
  if (self->seq >= 0)
    return lw_words_record (frame->header, frame->turn, self->seq);
  if (frame->turn->number == 0)
    return g_strdup (self->actor == LW_PLAYER && find_rule_set (self) < 0
                         ? _ ("Start a playtest to move the player.")
                         : _ ("Step a turn to see what it decides."));
  return g_strdup (frame->n_played < frame->turn->records.len
                       ? _ ("Its go has not come yet.")
                       : _ ("This turn gave it no time to decide."));
}

/* Why this rule set, then what befell the actor. Before the run, the monster's own description. */
static char *
describe_aside (LwInspector *self, const LwFrame *frame)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  const LwRecord *decision = get_decision (self);
  const LwModel *model = get_model (self);

  if (frame->turn->number == 0 && model != NULL)
    return g_strdup (
        lw_prose (lw_model_body (model, &model->level.actors.items[self->actor])->def.description));

  if (decision != NULL)
    g_ptr_array_add (lines, lw_words_rule_set (frame->header, &decision->thought));
  for (guint seq = 0; seq < frame->n_played; seq++)
    if (frame->turn->records.items[seq].kind == LW_RECORD_EVENT
        && frame->turn->records.items[seq].actor == self->actor)
      g_ptr_array_add (lines, lw_words_record (frame->header, frame->turn, seq));
  return g_strjoinv (" ", (char **) lines->pdata);
}

static void
share_record (LwInspector *self)
{
  lw_selection_set_record (lw_workspace_get_selection (self->workspace), self->seq);
  lw_inspector_why_show (self->why, (self->actor > LW_PLAYER || get_decision (self) != NULL)
                                            && gtk_widget_get_visible (self->details)
                                        ? self->seq
                                        : -1);
}

static void
show_actor (LwInspector *self, const LwFrame *frame)
{
  g_autofree char *sentence = describe_deed (self, frame);
  g_autofree char *aside = describe_aside (self, frame);

  show_identity (self, frame);
  show_pager (self, frame);
  gtk_label_set_text (self->sentence, sentence);
  gtk_label_set_text (self->aside, aside);
  gtk_widget_set_visible (GTK_WIDGET (self->aside), aside != NULL && *aside != '\0');
  lw_inspector_rules_show (self->rules, frame, find_rule_set (self), get_decision (self));
  lw_inspector_percept_show (self->percept, frame, get_decision (self));
  gtk_widget_set_visible (self->keep, get_decision (self) != NULL && get_model (self) != NULL);
  share_record (self);
}

static gboolean
has_item (LwInspector *self)
{
  return lw_cell_is_set (lw_selection_get_item (lw_workspace_get_selection (self->workspace)));
}

/* An item decides nothing, and a stored trace or a playtest cannot be set up. */
static void
choose_part (LwInspector *self)
{
  gboolean editable = get_model (self) != NULL
                      && !lw_playback_get_playtesting (lw_workspace_get_playback (self->workspace));
  gboolean setup;

  self->has_item = has_item (self);
  setup = editable && (self->has_item || gtk_toggle_button_get_active (self->setup_tab))
          && (self->has_item
              || lw_selection_get_actor (lw_workspace_get_selection (self->workspace)) != NULL);
  gtk_widget_set_visible (self->tabs, editable && self->actor != LW_NOBODY);
  gtk_widget_set_visible (self->setup, setup);
  gtk_widget_set_visible (self->nobody, !setup && self->actor == LW_NOBODY);
  gtk_widget_set_visible (self->details, !setup && self->actor != LW_NOBODY);
}

static void
refresh (LwInspector *self)
{
  const LwFrame *frame = get_frame (self);
  int current = lw_playback_get_current_record (lw_workspace_get_playback (self->workspace));

  /* While a playtest hides it, it must not slow the moves down. */
  self->actor = gtk_widget_get_visible (GTK_WIDGET (self))
                    ? lw_selection_find_actor (lw_workspace_get_selection (self->workspace), frame)
                    : LW_NOBODY;
  self->seq = -1;
  choose_part (self);
  gtk_widget_set_visible (self->buttons, get_model (self) != NULL && find_rule_set (self) >= 0);
  gtk_widget_set_visible (self->edit_monster, self->actor > LW_PLAYER);
  if (self->actor == LW_NOBODY)
    {
      share_record (self);
      return;
    }

  self->seq = current >= 0 && is_own_decision (self, current)
                  ? current
                  : lw_frame_telling_record (frame, self->actor);
  show_actor (self, frame);
}

/* Stepping is for seeing decisions. An edit moves the playback too, but with another model. */
static void
on_moved (LwInspector *self)
{
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);
  g_autoptr (LwModel) before = self->moved_model;
  LwModel *model = lw_playback_get_model (playback);

  self->moved_model = model != NULL ? lw_model_ref (model) : NULL;
  if (model == before && get_frame (self) != NULL && get_frame (self)->turn->number > 0)
    gtk_toggle_button_set_active (self->decision_tab, TRUE);
  refresh (self);
}

static void
on_cells_changed (LwInspector *self)
{
  if (self->has_item != has_item (self))
    refresh (self);
}

static void
show_next_of_turn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwInspector *self = LW_INSPECTOR (widget);
  const LwFrame *frame = get_frame (self);

  if (self->actor == LW_NOBODY || get_decision (self) == NULL)
    return;

  do
    self->seq = (self->seq + 1) % (int) frame->n_played;
  while (!is_own_decision (self, self->seq));
  show_actor (self, frame);
}

static void
edit_monster (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwInspector *self = LW_INSPECTOR (widget);
  const LwModel *model = get_model (self);

  if (model != NULL && self->actor > LW_PLAYER)
    lw_workspace_show_definition (
        self->workspace, LW_KIND_MONSTER,
        lw_model_body (model, &model->level.actors.items[self->actor])->def.name, -1);
}

static void
edit_rules (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwInspector *self = LW_INSPECTOR (widget);
  const LwModel *model = get_model (self);

  if (model != NULL && find_rule_set (self) >= 0)
    lw_workspace_show_definition (self->workspace, LW_KIND_RULE_SET,
                                  model->rule_sets.items[find_rule_set (self)].def.name, -1);
}

static void
reveal_rule (LwInspector *self, int phase, int rule)
{
  const LwModel *model = get_model (self);
  const LwRuleSet *set;

  if (model == NULL)
    return;
  set = &model->rule_sets.items[find_rule_set (self)];
  for (int before = 0; before < phase; before++)
    rule += (int) set->phases[before].len;
  lw_workspace_show_definition (self->workspace, LW_KIND_RULE_SET, set->def.name, rule);
}

static void
lw_inspector_dispose (GObject *object)
{
  g_clear_object (&LW_INSPECTOR (object)->workspace);
  g_clear_pointer (&LW_INSPECTOR (object)->moved_model, lw_model_unref);
  G_OBJECT_CLASS (lw_inspector_parent_class)->dispose (object);
}

static void
lw_inspector_class_init (LwInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_inspector_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, LwInspector, tabs);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, decision_tab);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, setup_tab);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, setup);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, nobody);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, details);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, column);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, identity);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, name);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, state);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, pager);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, page);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, sentence);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, aside);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, keep);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, buttons);
  gtk_widget_class_bind_template_child (widget_class, LwInspector, edit_monster);
  gtk_widget_class_install_action (widget_class, "inspector.next-of-turn", NULL, show_next_of_turn);
  gtk_widget_class_install_action (widget_class, "inspector.edit-monster", NULL, edit_monster);
  gtk_widget_class_install_action (widget_class, "inspector.edit-rules", NULL, edit_rules);
}

static void
lw_inspector_init (LwInspector *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  lw_widget_let_buttons_shrink (GTK_WIDGET (self));
}

GtkWidget *
lw_inspector_new (LwWorkspace *workspace)
{
  LwInspector *self = g_object_new (LW_TYPE_INSPECTOR, NULL);
  LwSelection *selection = lw_workspace_get_selection (workspace);

  self->workspace = g_object_ref (workspace);
  self->tile = LW_TILE (lw_tile_new (TILE_SIZE));
  self->rules = lw_inspector_rules_new (workspace);
  self->why = lw_inspector_why_new (workspace);
  self->percept = lw_inspector_percept_new ();
  gtk_widget_set_valign (GTK_WIDGET (self->tile), GTK_ALIGN_START);
  gtk_box_prepend (self->identity, GTK_WIDGET (self->tile));
  gtk_box_append (self->column, GTK_WIDGET (self->rules));
  gtk_box_append (self->column, GTK_WIDGET (self->percept));
  gtk_box_insert_child_after (GTK_BOX (self), GTK_WIDGET (self->why), self->details);

  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (self->setup),
                                 g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child",
                                               lw_inspector_setup_new (workspace), NULL));

  g_signal_connect_swapped (self->setup_tab, "toggled", G_CALLBACK (refresh), self);
  g_signal_connect_object (selection, "cells-changed", G_CALLBACK (on_cells_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect (self, "notify::visible", G_CALLBACK (refresh), NULL);
  g_signal_connect_swapped (self->rules, "rule-activated", G_CALLBACK (reveal_rule), self);
  g_signal_connect_object (self->rules, "rule-pointed", G_CALLBACK (lw_inspector_why_point_at_rule),
                           self->why, G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (workspace), "moved", G_CALLBACK (on_moved),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (selection, "notify::actor", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  on_moved (self);
  return GTK_WIDGET (self);
}
