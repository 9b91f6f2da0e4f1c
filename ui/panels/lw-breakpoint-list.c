#include "config.h"

#include "ui/panels/lw-breakpoint-list.h"

#include "ui/forms/lw-chooser.h"
#include "ui/panels/lw-breakpoint-row.h"

#include <glib/gi18n.h>

struct _LwBreakpointList
{
  AdwWindow parent_instance;
  LwWorkspace *workspace;
  LwBreakpoints *breakpoints;
  AdwToastOverlay *toasts;
  GtkBox *adders;
  GtkLabel *problem;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (LwBreakpointList, lw_breakpoint_list, ADW_TYPE_WINDOW)

static const LwFrame *
frame_of (LwBreakpointList *self)
{
  return lw_playback_get_frame (lw_workspace_get_playback (self->workspace));
}

static void
restore (LwBreakpointList *self, AdwToast *toast)
{
  lw_breakpoints_add (self->breakpoints, g_object_get_data (G_OBJECT (toast), "point"));
}

static void
remove_row (LwBreakpointList *self, LwBreakpointRow *row)
{
  LwBreakpoint *point = lw_breakpoint_ref (lw_breakpoint_row_get_point (row));
  AdwToast *toast = adw_toast_new (_ ("Removed the breakpoint"));

  g_object_set_data_full (G_OBJECT (toast), "point", point, (GDestroyNotify) lw_breakpoint_unref);
  adw_toast_set_button_label (toast, _ ("_Undo"));
  adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
  g_signal_connect_object (toast, "button-clicked", G_CALLBACK (restore), self, G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (self->toasts, toast);
  gtk_widget_child_focus (GTK_WIDGET (self->adders), GTK_DIR_TAB_FORWARD);
  gtk_list_box_remove (self->list, GTK_WIDGET (row));
  lw_breakpoints_remove (self->breakpoints, point);
}

/* New breakpoints come last, and a row takes itself away. */
static void
update (LwBreakpointList *self)
{
  const GPtrArray *points = lw_breakpoints_get_all (self->breakpoints);
  const char *problem = lw_breakpoints_get_problem (self->breakpoints);

  for (guint i = 0; i < points->len; i++)
    if (gtk_list_box_get_row_at_index (self->list, (int) i) == NULL)
      {
        GtkWidget *row = lw_breakpoint_row_new (self->workspace, points->pdata[i]);

        g_signal_connect_swapped (row, "remove", G_CALLBACK (remove_row), self);
        gtk_list_box_append (self->list, row);
      }
  gtk_label_set_text (self->problem, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), problem != NULL);
}

static void
add_activated (GtkWidget *widget, const char *action, GVariant *kind)
{
  LwBreakpointList *self = LW_BREAKPOINT_LIST (widget);
  g_autoptr (LwBreakpoint) point = lw_breakpoint_new (g_variant_get_int32 (kind));
  const LwFrame *frame = frame_of (self);
  int actor = lw_selection_find_actor (lw_workspace_get_selection (self->workspace), frame);

  if (point->kind == LW_BREAK_CELL)
    {
      point->floor = lw_breakpoint_name_floor (frame->header);
      if (actor != LW_NOBODY && lw_cell_is_set (frame->actors[actor].at))
        point->cell = frame->actors[actor].at;
    }
  lw_breakpoints_add (self->breakpoints, point);
}

/* Offers each rule to @names, or adds a breakpoint on the one that was offered as @chosen. */
static void
visit_rules (LwBreakpointList *self, GtkStringList *names, const char *chosen)
{
  const LwTraceHeader *header = frame_of (self)->header;

  for (guint i = 0; i < header->rule_sets.len; i++)
    for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
      for (guint j = 0; j < header->rule_sets.items[i].phases[phase].len; j++)
        {
          const LwRuleSetInfo *set = &header->rule_sets.items[i];
          const char *rule = set->phases[phase].items[j].name;
          g_autofree char *label = g_strconcat (set->name, " · ", rule, NULL);
          g_autoptr (LwBreakpoint) point = NULL;

          if (names != NULL)
            lw_chooser_offer (names, label, NULL);
          if (g_strcmp0 (label, chosen) != 0)
            continue;
          point = lw_breakpoint_new (LW_BREAK_RULE);
          point->rule_set = g_strdup (set->name);
          point->rule = g_strdup (rule);
          lw_breakpoints_add (self->breakpoints, point);
          return;
        }
}

static void
offer_rules (LwBreakpointList *self, GtkStringList *names)
{
  visit_rules (self, names, NULL);
}

static void
rule_chosen (LwBreakpointList *self, const char *label)
{
  visit_rules (self, NULL, label);
}

static void
allow_adding (LwBreakpointList *self)
{
  gtk_widget_set_sensitive (GTK_WIDGET (self->adders), frame_of (self) != NULL);
}

static void
lw_breakpoint_list_finalize (GObject *object)
{
  g_object_unref (LW_BREAKPOINT_LIST (object)->workspace);
  G_OBJECT_CLASS (lw_breakpoint_list_parent_class)->finalize (object);
}

static void
lw_breakpoint_list_class_init (LwBreakpointListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_breakpoint_list_finalize;
  gtk_widget_class_install_action (widget_class, "breakpoints.add", "i", add_activated);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-breakpoint-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LwBreakpointList, toasts);
  gtk_widget_class_bind_template_child (widget_class, LwBreakpointList, adders);
  gtk_widget_class_bind_template_child (widget_class, LwBreakpointList, problem);
  gtk_widget_class_bind_template_child (widget_class, LwBreakpointList, list);
}

static void
add_adder (LwBreakpointList *self, const char *label, LwBreakKind kind)
{
  gtk_box_append (self->adders, g_object_new (GTK_TYPE_BUTTON, "label", label, "use-underline",
                                              TRUE, "action-target", g_variant_new_int32 (kind),
                                              "action-name", "breakpoints.add", NULL));
}

static void
lw_breakpoint_list_init (LwBreakpointList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_box_append (self->adders, GTK_WIDGET (lw_chooser_new_labelled (
                                    _ ("Rule"), _ ("Stop When a Rule Fires"),
                                    (LwOfferFunc) offer_rules, (LwChosenFunc) rule_chosen, self)));
  add_adder (self, _ ("_Refused Step"), LW_BREAK_REFUSAL);
  add_adder (self, _ ("C_ell"), LW_BREAK_CELL);
  add_adder (self, _ ("_Death"), LW_BREAK_DEATH);
  add_adder (self, _ ("_Percept"), LW_BREAK_CLAUSES);
}

void
lw_breakpoint_list_present (GtkWindow *parent, LwWorkspace *workspace)
{
  LwBreakpointList *self = g_object_new (LW_TYPE_BREAKPOINT_LIST, "transient-for", parent, NULL);

  self->workspace = g_object_ref (workspace);
  self->breakpoints = lw_workspace_get_breakpoints (workspace);
  g_signal_connect_object (self->breakpoints, "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_playback (workspace), "trace-replaced",
                           G_CALLBACK (allow_adding), self, G_CONNECT_SWAPPED);
  allow_adding (self);
  update (self);
  gtk_window_present (GTK_WINDOW (self));
}
