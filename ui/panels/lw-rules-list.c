#include "ui/panels/lw-rules-list.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-mentions.h"
#include "core/model/lw-schema.h"
#include "core/study/lw-reach.h"
#include "ui/forms/lw-chooser.h"
#include "ui/panels/lw-rules-card.h"
#include "ui/panels/lw-rules-change.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define SCROLL_MARGIN 40
#define SCROLL_STEP 10

struct _LwRulesList
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwPhase phase;
  int rule_set;
  guint n_rules;
  gboolean is_editable;
  GtkListBox *cards; /* spare ones are hidden, so that a change never destroys what made it */
  GtkLabel *empty;
  GtkMenuButton *add;

  int dragged; /* or -1 */
  int target;
  double pointer_y; /* in the scrolled window */
  guint scroller;
};

G_DEFINE_FINAL_TYPE (LwRulesList, lw_rules_list, GTK_TYPE_BOX)

static GtkWidget *
card_at (LwRulesList *self, guint index)
{
  return GTK_WIDGET (gtk_list_box_get_row_at_index (self->cards, (int) index));
}

static const LwRuleSet *
set_of (LwRulesList *self)
{
  return &lw_document_get_model (lw_workspace_get_document (self->workspace))
              ->rule_sets.items[self->rule_set];
}

static gboolean
focus_when_laid_out (GtkWidget *card, GdkFrameClock *clock, gpointer user_data)
{
  if (gtk_widget_get_mapped (card) && gtk_widget_get_height (card) == 0)
    return G_SOURCE_CONTINUE;
  gtk_widget_grab_focus (card);
  return G_SOURCE_REMOVE;
}

void
lw_rules_list_focus_rule (LwRulesList *self, guint index)
{
  gtk_widget_add_tick_callback (card_at (self, index), focus_when_laid_out, NULL, NULL);
}

static void
primitive_chosen (LwRulesList *self, const char *name)
{
  LwRulePlace place = { .rule_set = self->rule_set, .phase = self->phase };
  GError *error = NULL;

  if (!lw_rules_begin_change (self->workspace, &place))
    return;
  place.index = lw_reach_last_open_place (&set_of (self)->phases[self->phase]);
  lw_rule_add (&place, lw_keyword_find (lw_primitive_names, name), &error);
  if (lw_rules_end_change (self->workspace, error) && place.index < self->n_rules)
    lw_rules_list_focus_rule (self, place.index);
}

/* Dragging */

static GtkWidget *
get_scrolled (LwRulesList *self)
{
  return gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
}

static void
mark_target (LwRulesList *self)
{
  for (int i = 0; i < (int) self->n_rules; i++)
    {
      gboolean is_target = self->dragged >= 0 && i == self->target;

      lw_widget_set_class (card_at (self, i), "dragged", i == self->dragged);
      lw_widget_set_class (card_at (self, i), "drop-above", is_target && i < self->dragged);
      lw_widget_set_class (card_at (self, i), "drop-below", is_target && i > self->dragged);
    }
}

static void
find_target (LwRulesList *self)
{
  graphene_rect_t bounds;

  self->target = 0;
  for (guint i = 1; i < self->n_rules; i++)
    if (gtk_widget_compute_bounds (card_at (self, i), get_scrolled (self), &bounds)
        && self->pointer_y >= bounds.origin.y)
      self->target = (int) i;
  mark_target (self);
}

static gboolean
scroll_at_edges (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  LwRulesList *self = LW_RULES_LIST (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (
      GTK_SCROLLED_WINDOW (get_scrolled (self)));
  int direction = (self->pointer_y > gtk_adjustment_get_page_size (adjustment) - SCROLL_MARGIN)
                  - (self->pointer_y < SCROLL_MARGIN);

  gtk_adjustment_set_value (adjustment,
                            gtk_adjustment_get_value (adjustment) + direction * SCROLL_STEP);
  find_target (self);
  return G_SOURCE_CONTINUE;
}

/* A card is held by any part that is no control. */
static void
drag_began (LwRulesList *self, double x, double y, GtkGesture *gesture)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (gesture));
  GtkWidget *widget = gtk_widget_pick (GTK_WIDGET (self->cards), x, y, GTK_PICK_DEFAULT);

  while (widget != NULL && !gtk_widget_get_focusable (widget) && !GTK_IS_EDITABLE (widget))
    widget = gtk_widget_get_parent (widget);
  if (!self->is_editable || !LW_IS_RULES_CARD (widget)
      || gdk_event_get_surface (event) != gtk_native_get_surface (gtk_widget_get_native (widget)))
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_DENIED);
  else
    gtk_widget_grab_focus (widget);
}

static void
drag_moved (LwRulesList *self, double dx, double dy, GtkGestureDrag *gesture)
{
  GtkListBoxRow *row;
  graphene_point_t pointer;
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  row = gtk_list_box_get_row_at_y (self->cards, (int) y);
  if (self->dragged < 0 && row != NULL
      && gtk_drag_check_threshold (GTK_WIDGET (self), 0, 0, (int) dx, (int) dy))
    {
      gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
      self->dragged = gtk_list_box_row_get_index (row);
      self->scroller = gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_at_edges, NULL,
                                                     NULL);
    }
  if (self->dragged >= 0
      && gtk_widget_compute_point (GTK_WIDGET (self->cards), get_scrolled (self),
                                   &GRAPHENE_POINT_INIT (x + dx, y + dy), &pointer))
    {
      self->pointer_y = pointer.y;
      find_target (self);
    }
}

static void
stop_dragging (LwRulesList *self)
{
  if (self->dragged < 0)
    return;
  gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->scroller);
  self->dragged = -1;
  mark_target (self);
}

static void
drag_ended (LwRulesList *self)
{
  int dragged = self->dragged;

  stop_dragging (self);
  if (dragged >= 0 && self->target != dragged)
    lw_rules_card_move (LW_RULES_CARD (card_at (self, dragged)), self->target);
}

void
lw_rules_list_show (LwRulesList *self, int rule_set)
{
  stop_dragging (self);
  self->rule_set = rule_set;
  self->n_rules = rule_set >= 0 ? set_of (self)->phases[self->phase].len : 0;
  self->is_editable = rule_set >= 0 && !lw_span_is_stock (&set_of (self)->def.origin)
                      && !lw_document_is_stale (lw_workspace_get_document (self->workspace));

  for (guint i = 0; i < self->n_rules || card_at (self, i) != NULL; i++)
    {
      if (card_at (self, i) == NULL)
        gtk_list_box_append (self->cards,
                             GTK_WIDGET (lw_rules_card_new (self->workspace, self->phase)));
      lw_rules_card_show (LW_RULES_CARD (card_at (self, i)), i < self->n_rules ? rule_set : -1);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->add), self->is_editable);
  gtk_widget_set_visible (GTK_WIDGET (self->empty),
                          self->n_rules == 0 && self->phase == LW_PHASE_RULES);
  gtk_widget_set_visible (GTK_WIDGET (self),
                          self->is_editable || self->n_rules > 0 || self->phase == LW_PHASE_RULES);
}

/* The last that the selected actor has had with these rules, so far this turn. */
static const LwThought *
find_thought (LwRulesList *self, const LwFrame *frame)
{
  int actor = lw_selection_find_actor (lw_workspace_get_selection (self->workspace), frame);

  for (guint i = frame->n_played; i-- > 0;)
    {
      const LwRecord *record = &frame->turn->records.items[i];

      if (record->kind == LW_RECORD_DECISION && record->actor == actor
          && record->thought.phase == self->phase
          && g_str_equal (frame->header->rule_sets.items[record->thought.rule_set].name,
                          set_of (self)->def.name))
        return &record->thought;
    }
  return NULL;
}

void
lw_rules_list_show_run (LwRulesList *self, const LwFrame *frame, const LwFirings *firings)
{
  const LwThought *thought = frame != NULL && self->n_rules > 0 ? find_thought (self, frame) : NULL;

  for (guint i = 0; i < self->n_rules; i++)
    {
      LwRulesCard *card = LW_RULES_CARD (card_at (self, i));

      lw_rules_card_show_verdict (card, frame != NULL ? frame->header : NULL, thought);
      if (firings != NULL)
        lw_rules_card_show_firings (card, lw_firings_get (firings, self->phase, i),
                                    lw_firings_get_decisions (firings, self->phase));
      else
        lw_rules_card_show_firings (card, 0, 0);
    }
}

static void
lw_rules_list_class_init (LwRulesListClass *klass)
{
}

static void
lw_rules_list_init (LwRulesList *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  self->rule_set = self->dragged = -1;
  self->cards = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  self->empty = lw_wrapping_label_new (
      _ ("With no rules, a monster always waits. Add a rule to give it something to do."),
      "dim-label");
  gtk_widget_add_css_class (GTK_WIDGET (self->cards), "rule-cards");

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (drag_began), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (drag_moved), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (drag_ended), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (stop_dragging), self);
  gtk_widget_add_controller (GTK_WIDGET (self->cards), GTK_EVENT_CONTROLLER (drag));
}

LwRulesList *
lw_rules_list_new (LwWorkspace *workspace, LwPhase phase)
{
  LwRulesList *self = g_object_new (LW_TYPE_RULES_LIST, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "spacing", 4, NULL);
  gboolean is_main = phase == LW_PHASE_RULES;
  GtkBox *titles = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  const char *help = lw_schema_find (&lw_rule_set_schema, lw_phase_names[phase])->help;

  self->workspace = workspace;
  self->phase = phase;
  self->add = lw_chooser_new_labelled (
      is_main ? _ ("Add Rule") : _ ("Add After-Moves Rule"),
      is_main ? _ ("Add a Rule") : _ ("Add a Rule for After Moves"), lw_rules_offer_primitives,
      (LwChosenFunc) primitive_chosen, self);

  gtk_box_append (
      titles, GTK_WIDGET (lw_label_new (is_main ? _ ("Its Move") : _ ("After Moves"), "heading")));
  gtk_box_append (titles, GTK_WIDGET (lw_wrapping_label_new (_ (help), "rule-help")));
  gtk_widget_set_halign (GTK_WIDGET (self->add), GTK_ALIGN_START);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (titles));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->cards));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->empty));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->add));
  return self;
}
