#include "config.h"

#include "ui/panels/lw-rules-card.h"

#include "core/base/lw-text.h"
#include "core/edit/lw-mentions.h"
#include "core/model/lw-schema.h"
#include "core/study/lw-reach.h"
#include "core/study/lw-words.h"
#include "ui/forms/lw-chooser.h"
#include "ui/forms/lw-clause-editor.h"
#include "ui/forms/lw-form.h"
#include "ui/panels/lw-rules-change.h"
#include "ui/state/lw-lab.h"
#include "ui/widgets/lw-colors.h"
#include "ui/widgets/lw-labels.h"
#include "ui/widgets/lw-ring.h"
#include "ui/widgets/lw-verdicts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define STRIPE_WIDTH 6
#define CORNER_RADIUS 12
#define PARAMETERS_WIDTH 260

struct _LwRulesCard
{
  GtkListBoxRow parent_instance;
  LwWorkspace *workspace;
  int rule_set;
  LwPhase phase;
  LwColor color;
  gboolean is_filling;

  GtkBox *gutter;
  LwRing *ring;
  GtkWidget *handle;
  GtkLabel *number;
  AdwBin *primitive_bin;
  GtkEditable *name;
  GtkLabel *firings;
  GtkSwitch *enabled;
  GtkWidget *menu;
  GtkLabel *help;
  GtkBox *body;
  GtkLabel *unreachable;
  GtkLabel *unfired;
  GtkLabel *verdict;

  GtkMenuButton *primitive;
  LwClauseEditor *clauses;
  LwForm *parameters; /* or NULL */
};

G_DEFINE_FINAL_TYPE (LwRulesCard, lw_rules_card, GTK_TYPE_LIST_BOX_ROW)

static guint
index_of (LwRulesCard *self)
{
  return gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (self));
}

static LwModel *
model_of (LwRulesCard *self)
{
  return lw_document_get_model (lw_workspace_get_document (self->workspace));
}

static const LwRules *
rules_of (LwRulesCard *self)
{
  return &model_of (self)->rule_sets.items[self->rule_set].phases[self->phase];
}

static gboolean
begin (LwRulesCard *self, LwRulePlace *place)
{
  if (self->is_filling || self->rule_set < 0)
    return FALSE;
  *place = (LwRulePlace){ NULL, NULL, self->rule_set, self->phase, index_of (self) };
  return lw_rules_begin_change (self->workspace, place);
}

/* A refused change must not stay in the controls. */
static gboolean
end (LwRulesCard *self, GError *error)
{
  gboolean done = lw_rules_end_change (self->workspace, error);

  if (!done)
    lw_rules_card_show (self, self->rule_set);
  return done;
}

static void
focus_rule (LwRulesCard *self, guint index)
{
  GtkListBox *list = GTK_LIST_BOX (gtk_widget_get_parent (GTK_WIDGET (self)));

  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (list, (int) index)));
}

void
lw_rules_card_move (LwRulesCard *self, guint to)
{
  GError *error = NULL;
  LwRulePlace place;

  /* What is being typed belongs to this rule, so it is taken in first. */
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (!begin (self, &place))
    return;
  lw_rule_move (&place, to, &error);
  if (end (self, error))
    focus_rule (self, to);
}

static void
move_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwRulesCard *self = LW_RULES_CARD (widget);

  lw_rules_card_move (self, g_str_equal (action, "rule.move-up") ? index_of (self) - 1
                                                                 : index_of (self) + 1);
}

static void
move_to_top_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  lw_rules_card_move (LW_RULES_CARD (widget), 0);
}

static void
duplicate_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwRulesCard *self = LW_RULES_CARD (widget);
  GError *error = NULL;
  LwRulePlace place;

  gtk_widget_grab_focus (widget);
  if (!begin (self, &place))
    return;
  lw_rule_duplicate (&place, &error);
  if (end (self, error))
    focus_rule (self, place.index + 1);
}

static void
delete_activated (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwRulesCard *self = LW_RULES_CARD (widget);
  g_autofree char *message = NULL;
  GError *error = NULL;
  LwRulePlace place;
  guint n_left;

  gtk_widget_grab_focus (widget);
  if (!begin (self, &place))
    return;
  n_left = rules_of (self)->len - 1;
  message = g_strdup_printf (_ ("Deleted the rule “%s”"), rules_of (self)->items[place.index].name);
  lw_rule_delete (&place, &error);
  if (!end (self, error))
    return;
  lw_workspace_tell_edit (self->workspace, message);
  if (n_left > 0)
    focus_rule (self, MIN (place.index, n_left - 1));
}

static void
switched (LwRulesCard *self)
{
  gboolean enabled = gtk_switch_get_active (self->enabled);
  GError *error = NULL;
  LwRulePlace place;

  if (!begin (self, &place))
    return;
  lw_rule_set_enabled (&place, enabled, &error);
  end (self, error);
}

static const char *
own_name (const LwRule *rule)
{
  return g_str_equal (rule->name, lw_primitive_names[rule->primitive]) ? "" : rule->name;
}

static void
name_entered (LwRulesCard *self)
{
  const char *name = gtk_editable_get_text (self->name);
  GError *error = NULL;
  LwRulePlace place;

  if (self->rule_set < 0 || g_str_equal (name, own_name (&rules_of (self)->items[index_of (self)]))
      || !begin (self, &place))
    return;
  lw_rule_rename (&place, name, &error);
  end (self, error);
}

static void
primitive_chosen (LwRulesCard *self, const char *name)
{
  GError *error = NULL;
  LwRulePlace place;

  if (!begin (self, &place))
    return;
  lw_rule_set_primitive (&place, lw_keyword_find (lw_primitive_names, name), &error);
  end (self, error);
}

static void
clause_edited (LwRulesCard *self, guint clause, const char *text)
{
  GError *error = NULL;
  LwRulePlace place;

  if (!begin (self, &place))
    return;
  lw_rule_set_clause (&place, clause, text, &error);
  end (self, error);
}

static void
parameter_edited (LwRulesCard *self, const char *key, const char *value)
{
  GError *error = NULL;
  LwRulePlace place;

  if (!begin (self, &place))
    return;
  lw_rule_set_parameter (&place, key, value, &error);
  end (self, error);
}

static void
show_parameters (LwRulesCard *self, const LwRule *rule)
{
  const LwSchema *schema = lw_primitives[rule->primitive].schema;
  g_autoptr (GString) keys = g_string_new (NULL);

  if (self->parameters != NULL && lw_form_get_schema (self->parameters) != schema)
    gtk_box_remove (self->body, GTK_WIDGET (g_steal_pointer (&self->parameters)));
  for (const LwKey *key = schema->keys; key->name != NULL; key++)
    g_string_append_printf (keys, "%s%s", keys->len > 0 ? " " : "", key->name);
  if (keys->len == 0)
    return;

  if (self->parameters == NULL)
    {
      self->parameters = lw_form_new_compact (schema,
                                              (LwFormGroup[]){ { NULL, keys->str }, { NULL } });
      g_signal_connect_swapped (self->parameters, "edited", G_CALLBACK (parameter_edited), self);
      gtk_widget_set_halign (GTK_WIDGET (self->parameters), GTK_ALIGN_START);
      gtk_widget_set_size_request (GTK_WIDGET (self->parameters), PARAMETERS_WIDTH, -1);
      gtk_box_prepend (self->body, GTK_WIDGET (self->parameters));
    }
  lw_form_show (self->parameters, model_of (self), rule);
}

static void
show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

static void
allow_changes (LwRulesCard *self, gboolean allowed)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_set_visible (self->handle, allowed);
  gtk_widget_set_visible (self->menu, allowed);
  gtk_widget_set_sensitive (GTK_WIDGET (self->primitive), allowed);
  gtk_widget_set_sensitive (GTK_WIDGET (self->name), allowed);
  gtk_widget_set_sensitive (GTK_WIDGET (self->enabled), allowed);
  gtk_widget_set_sensitive (GTK_WIDGET (self->body), allowed);
  lw_widget_set_class (widget, "read-only", !allowed);
  gtk_widget_action_set_enabled (widget, "rule.move-to-top", allowed && index_of (self) > 0);
  gtk_widget_action_set_enabled (widget, "rule.move-up", allowed && index_of (self) > 0);
  gtk_widget_action_set_enabled (widget, "rule.move-down",
                                 allowed && index_of (self) + 1 < rules_of (self)->len);
  gtk_widget_action_set_enabled (widget, "rule.duplicate", allowed);
  gtk_widget_action_set_enabled (widget, "rule.delete", allowed);
}

static void
show_coverage (LwRulesCard *self)
{
  LwLab *lab = lw_workspace_get_lab (self->workspace);
  const LwRuleSet *set = &model_of (self)->rule_sets.items[self->rule_set];
  guint first = self->phase == LW_PHASE_RULES ? 0 : set->phases[LW_PHASE_RULES].len;
  g_autofree char *level = NULL;
  g_autofree char *text = NULL;

  if (lw_lab_never_fired (lab, set->def.name, (int) (first + index_of (self)),
                          rules_of (self)->items[index_of (self)].name))
    {
      level = lw_project_level_title (lw_lab_get_experiment (lab)->level);
      text = g_strdup_printf (lw_lab_is_outdated (lab)
                                  ? _ ("Never fired in the sweep of “%s”, which has changed since.")
                                  : _ ("Never fired in the sweep of “%s”."),
                              level);
    }
  show_text (self->unfired, text);
}

/* A card out of sight may be of an older model, and is filled again before it is seen. */
static void
lab_changed (LwRulesCard *self)
{
  if (self->rule_set >= 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    show_coverage (self);
}

static void
fill (LwRulesCard *self)
{
  const LwRule *rule = &rules_of (self)->items[index_of (self)];
  const char *primitive = lw_primitive_names[rule->primitive];
  g_autofree char *number = g_strdup_printf ("%u", index_of (self) + 1);
  g_autofree char *unreachable = lw_reach_describe (rules_of (self), index_of (self));
  gboolean is_stock = lw_span_is_stock (&rule->origin);

  gtk_label_set_text (self->number, number);
  lw_ring_show (self->ring, model_of (self)->rule_sets.items[self->rule_set].def.name, rule->name);
  gtk_menu_button_set_label (self->primitive, primitive);
  if (!g_str_equal (gtk_editable_get_text (self->name), own_name (rule)))
    gtk_editable_set_text (self->name, own_name (rule));
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->name), is_stock ? NULL : _ ("Name"));
  gtk_switch_set_active (self->enabled, rule->enabled);
  gtk_label_set_text (self->help, _ (lw_primitives[rule->primitive].help));
  lw_clause_editor_show (self->clauses, model_of (self), &rule->when);
  gtk_widget_set_visible (GTK_WIDGET (self->clauses), !is_stock || rule->when.len > 0);
  show_parameters (self, rule);
  show_text (self->unreachable, unreachable);
  show_coverage (self);
  lw_widget_set_class (GTK_WIDGET (self), "off", !rule->enabled);
  lw_accessible_set_name (self, rule->name);
  allow_changes (self,
                 !is_stock && !lw_document_is_stale (lw_workspace_get_document (self->workspace)));

  self->color = lw_rule_color (rule->enabled ? &(LwRuleInfo){ rule->name, primitive } : NULL);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
lw_rules_card_show (LwRulesCard *self, int rule_set)
{
  self->rule_set = rule_set;
  self->is_filling = TRUE;
  if (rule_set >= 0)
    fill (self);
  gtk_widget_set_visible (GTK_WIDGET (self), rule_set >= 0);
  self->is_filling = FALSE;
}

void
lw_rules_card_show_verdict (LwRulesCard *self, const LwTraceHeader *header,
                            const LwThought *thought)
{
  gboolean has_verdict = thought != NULL && index_of (self) < thought->verdicts.len;
  LwVerdictType type = has_verdict ? thought->verdicts.items[index_of (self)].type
                                   : LW_VERDICT_NOT_REACHED;
  g_autofree char *reason = NULL;
  g_autofree char *text = NULL;

  if (has_verdict)
    {
      reason = lw_words_verdict (header, thought, (int) index_of (self));
      text = g_strconcat (lw_verdict_sign (type), " ", lw_verdict_title (type),
                          *reason != '\0' && type != LW_VERDICT_NOT_REACHED ? " · " : NULL, reason,
                          NULL);
    }
  show_text (self->verdict, text);
  lw_widget_set_class (GTK_WIDGET (self), "fired", type == LW_VERDICT_FIRED);
}

void
lw_rules_card_show_firings (LwRulesCard *self, guint n_firings, guint n_decisions)
{
  /* Translators: how often a rule fired, and in how many decisions. */
  g_autofree char *text = g_strdup_printf (_ ("Fires %u of %u"), n_firings, n_decisions);

  show_text (self->firings, n_decisions > 0 ? text : NULL);
}

static void
lw_rules_card_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GdkRGBA color = lw_color_to_rgba (LW_RULES_CARD (widget)->color, 1);
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                               gtk_widget_get_height (widget));
  GskRoundedRect outline;

  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&outline, &bounds, CORNER_RADIUS));
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (0, 0, STRIPE_WIDTH, bounds.size.height));
  color.alpha = 0.08F;
  gtk_snapshot_append_color (snapshot, &color, &bounds);
  gtk_snapshot_pop (snapshot);
  GTK_WIDGET_CLASS (lw_rules_card_parent_class)->snapshot (widget, snapshot);
}

static void
lw_rules_card_unroot (GtkWidget *widget)
{
  LW_RULES_CARD (widget)->rule_set = -1;
  GTK_WIDGET_CLASS (lw_rules_card_parent_class)->unroot (widget);
}

static void
lw_rules_card_class_init (LwRulesCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = lw_rules_card_snapshot;
  widget_class->unroot = lw_rules_card_unroot;

  gtk_widget_class_install_action (widget_class, "rule.move-to-top", NULL, move_to_top_activated);
  gtk_widget_class_install_action (widget_class, "rule.move-up", NULL, move_activated);
  gtk_widget_class_install_action (widget_class, "rule.move-down", NULL, move_activated);
  gtk_widget_class_install_action (widget_class, "rule.duplicate", NULL, duplicate_activated);
  gtk_widget_class_install_action (widget_class, "rule.delete", NULL, delete_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, GDK_ALT_MASK,
                                       "rule.move-to-top", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Up, GDK_ALT_MASK, "rule.move-up",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Down, GDK_ALT_MASK, "rule.move-down",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "rule.delete", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-rules-card.ui");
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, gutter);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, handle);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, number);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, primitive_bin);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, name);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, firings);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, enabled);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, menu);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, help);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, body);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, unreachable);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, unfired);
  gtk_widget_class_bind_template_child (widget_class, LwRulesCard, verdict);
  gtk_widget_class_bind_template_callback (widget_class, name_entered);
  gtk_widget_class_bind_template_callback (widget_class, switched);
}

static void
lw_rules_card_init (LwRulesCard *self)
{
  self->rule_set = -1;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_cursor_from_name (self->handle, "grab");

  self->primitive = lw_chooser_new_labelled (NULL, _ ("What the Rule Does"),
                                             lw_rules_offer_primitives,
                                             (LwChosenFunc) primitive_chosen, self);
  self->clauses = lw_clause_editor_new (_ ("When"));

  adw_bin_set_child (self->primitive_bin, GTK_WIDGET (self->primitive));
  gtk_box_append (self->body, GTK_WIDGET (self->clauses));
  g_signal_connect_swapped (self->clauses, "edited", G_CALLBACK (clause_edited), self);
}

LwRulesCard *
lw_rules_card_new (LwWorkspace *workspace, LwPhase phase)
{
  LwRulesCard *self = g_object_new (LW_TYPE_RULES_CARD, NULL);

  self->workspace = workspace;
  self->phase = phase;
  g_signal_connect_object (lw_workspace_get_lab (workspace), "changed", G_CALLBACK (lab_changed),
                           self, G_CONNECT_SWAPPED);
  self->ring = lw_ring_new (lw_workspace_get_breakpoints (workspace));
  gtk_box_insert_child_after (self->gutter, GTK_WIDGET (self->ring), GTK_WIDGET (self->number));
  return self;
}
