#include "ui/panels/lw-rules-sheet.h"

#include "ui/panels/lw-rules-list.h"
#include "ui/panels/lw-rules-users.h"

/* A long run is counted in pieces, between frames. */
#define TURNS_AT_ONCE 16

struct _LwRulesSheet
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwRulesUsers *users;
  LwRulesList *lists[LW_N_PHASES];
  LwModel *model;
  int rule_set;
  LwFirings *firings;
  guint updater;
};

G_DEFINE_FINAL_TYPE (LwRulesSheet, lw_rules_sheet, GTK_TYPE_BOX)

/* NULL unless the run in view was played by the rules that the cards show. */
static const LwFrame *
get_frame (LwRulesSheet *self)
{
  LwPlayback *playback = lw_workspace_get_playback (self->workspace);

  if (self->rule_set < 0 || lw_playback_get_stored_title (playback) != NULL
      || lw_playback_get_model (playback) != self->model)
    return NULL;
  return lw_playback_get_frame (playback);
}

static gboolean
update_run (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  LwRulesSheet *self = LW_RULES_SHEET (widget);
  const LwFrame *frame = get_frame (self);
  gboolean has_more;

  if (frame != NULL && self->firings == NULL)
    self->firings = lw_firings_new (frame->trace,
                                    self->model->rule_sets.items[self->rule_set].def.name);
  has_more = frame != NULL && lw_firings_count (self->firings, TURNS_AT_ONCE);
  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    lw_rules_list_show_run (self->lists[phase], frame, self->firings);
  if (!has_more)
    self->updater = 0;
  return has_more;
}

static void
run_changed (LwRulesSheet *self)
{
  if (self->updater == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->updater = gtk_widget_add_tick_callback (GTK_WIDGET (self), update_run, NULL, NULL);
}

static void
recount (LwRulesSheet *self)
{
  g_clear_pointer (&self->firings, lw_firings_free);
  run_changed (self);
}

void
lw_rules_sheet_show (LwRulesSheet *self, int rule_set)
{
  g_clear_pointer (&self->model, lw_model_unref);
  if (rule_set >= 0)
    self->model = lw_model_ref (
        lw_document_get_model (lw_workspace_get_document (self->workspace)));
  self->rule_set = rule_set;
  lw_rules_users_show (self->users, rule_set);
  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    lw_rules_list_show (self->lists[phase], rule_set);
  recount (self);
}

void
lw_rules_sheet_focus_rule (LwRulesSheet *self, guint rule)
{
  for (LwPhase phase = 0; phase < LW_N_PHASES && self->rule_set >= 0; phase++)
    {
      guint n_rules = self->model->rule_sets.items[self->rule_set].phases[phase].len;

      if (rule < n_rules)
        {
          lw_rules_list_focus_rule (self->lists[phase], rule);
          return;
        }
      rule -= n_rules;
    }
}

static void
lw_rules_sheet_finalize (GObject *object)
{
  LwRulesSheet *self = LW_RULES_SHEET (object);

  g_clear_pointer (&self->firings, lw_firings_free);
  g_clear_pointer (&self->model, lw_model_unref);
  G_OBJECT_CLASS (lw_rules_sheet_parent_class)->finalize (object);
}

static void
lw_rules_sheet_class_init (LwRulesSheetClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_rules_sheet_finalize;
}

static void
lw_rules_sheet_init (LwRulesSheet *self)
{
  self->rule_set = -1;
  g_signal_connect_after (self, "map", G_CALLBACK (run_changed), NULL);
}

static void
watch (LwRulesSheet *self, gpointer source, const char *signal, void (*handler) (LwRulesSheet *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

LwRulesSheet *
lw_rules_sheet_new (LwWorkspace *workspace)
{
  LwRulesSheet *self = g_object_new (LW_TYPE_RULES_SHEET, "orientation", GTK_ORIENTATION_VERTICAL,
                                     "spacing", 14, NULL);
  LwPlayback *playback = lw_workspace_get_playback (workspace);

  self->workspace = workspace;
  self->users = lw_rules_users_new (workspace);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->users));
  for (LwPhase phase = 0; phase < LW_N_PHASES; phase++)
    {
      self->lists[phase] = lw_rules_list_new (workspace, phase);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->lists[phase]));
    }
  watch (self, playback, "trace-replaced", recount);
  watch (self, playback, "trace-grew", run_changed);
  watch (self, playback, "moved", run_changed);
  watch (self, lw_workspace_get_selection (workspace), "notify::actor", run_changed);
  return self;
}
