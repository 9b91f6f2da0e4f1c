#include "config.h"

#include "ui/panels/lw-lab-setup.h"

#include "core/base/lw-text.h"
#include "core/lab/lw-vary.h"
#include "ui/forms/lw-chooser.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>
#include <math.h>

#define PROGRESS_MSEC 100
#define FIRST_STEPS 8
#define DECIMALS 3
#define CHOICE_CHARS 15

struct _LwLabSetup
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  char *mind; /* NULL for the level's own script and mind */
  gboolean is_mind_chosen;
  char *parameter; /* or NULL */
  guint progress_source;

  GtkGrid *grid;
  GtkLabel *level_label, *mind_label, *parameter_label;
  GtkSpinButton *runs, *first_seed, *turn_limit, *from, *to, *step;
  GtkLabel *problem;
  GtkWidget *run_button, *working, *cancel_button;
  GtkProgressBar *progress;
};

G_DEFINE_FINAL_TYPE (LwLabSetup, lw_lab_setup, GTK_TYPE_BOX)

static LwDocument *
document_of (LwLabSetup *self)
{
  return lw_workspace_get_document (self->workspace);
}

static void
show_problem (LwLabSetup *self, const char *text)
{
  gtk_label_set_text (self->problem, text);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), text != NULL);
}

static void
set_mind (LwLabSetup *self, const char *name)
{
  g_free (self->mind);
  self->mind = g_strdup (name);
  gtk_label_set_text (self->mind_label, name != NULL ? name : _ ("The level’s own"));
}

static void
set_parameter (LwLabSetup *self, const char *name)
{
  g_free (self->parameter);
  self->parameter = g_strdup (name);
  gtk_label_set_text (self->parameter_label, name != NULL ? name : _ ("Nothing"));
  gtk_widget_set_visible (GTK_WIDGET (self->from), name != NULL);
}

/* A script alone leaves the player standing once it is used up, which tells little. */
static const char *
suggest_mind (const LwModel *model)
{
  if (model == NULL || model->player.mind >= 0)
    return NULL;
  for (guint i = 0; i < model->rule_sets.len; i++)
    if (model->rule_sets.items[i].for_player)
      return model->rule_sets.items[i].def.name;
  return NULL;
}

static void
on_loaded (LwLabSetup *self)
{
  g_autofree char *title = lw_project_level_title (lw_document_get_level (document_of (self)));

  gtk_label_set_text (self->level_label, title);
  if (!self->is_mind_chosen)
    set_mind (self, suggest_mind (lw_document_get_model (document_of (self))));
  show_problem (self, NULL);
}

/* Choosing */

static void
offer_levels (gpointer owner, GtkStringList *names)
{
  for (const char *const *file = lw_document_get_levels (document_of (owner)); *file != NULL;
       file++)
    lw_chooser_offer (names, *file, NULL);
}

static void
level_chosen (gpointer owner, const char *file)
{
  lw_document_set_level (document_of (owner), file);
}

static void
offer_minds (gpointer owner, GtkStringList *names)
{
  const LwModel *model = lw_document_get_model (document_of (owner));

  lw_chooser_offer (names, _ ("The level’s own"),
                    _ ("The player follows the script, and then their mind if they have one."));
  for (guint i = 0; model != NULL && i < model->rule_sets.len; i++)
    if (model->rule_sets.items[i].for_player)
      lw_chooser_offer (names, model->rule_sets.items[i].def.name,
                        lw_prose (model->rule_sets.items[i].def.description));
}

static void
mind_chosen (gpointer owner, const char *name)
{
  LwLabSetup *self = owner;

  self->is_mind_chosen = TRUE;
  set_mind (self, g_str_equal (name, _ ("The level’s own")) ? NULL : name);
  show_problem (self, NULL);
}

static void
offer_parameters (gpointer owner, GtkStringList *names)
{
  const LwModel *model = lw_document_get_model (document_of (owner));
  g_autoptr (GArray) parameters = model != NULL ? lw_parameters_list (model) : NULL;

  lw_chooser_offer (names, _ ("Nothing"), _ ("Play the level as it is."));
  for (guint i = 0; parameters != NULL && i < parameters->len; i++)
    {
      const LwParameter *parameter = &g_array_index (parameters, LwParameter, i);
      g_autofree char *help = g_strdup_printf (_ ("Now %g"), parameter->value);

      lw_chooser_offer (names, parameter->name, help);
    }
}

/* NULL if the open level has none of that @name, which may be NULL. */
static LwParameter *
choose_parameter (LwLabSetup *self, const char *name)
{
  const LwModel *model = lw_document_get_model (document_of (self));
  g_autoptr (GArray) all = model != NULL && name != NULL ? lw_parameters_list (model) : NULL;
  const LwParameter *found = all != NULL ? lw_parameters_find (all, name, NULL) : NULL;
  GtkSpinButton *spins[] = { self->from, self->to, self->step };

  set_parameter (self, found != NULL ? name : NULL);
  if (found == NULL)
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (spins); i++)
    {
      gtk_spin_button_set_digits (spins[i], found->is_whole ? 0 : DECIMALS);
      gtk_spin_button_set_increments (spins[i], found->is_whole ? 1 : 0.1, 10);
      gtk_spin_button_set_range (spins[i], found->least, found->most);
    }
  gtk_spin_button_set_range (self->step, found->is_whole ? 1 : pow (10, -DECIMALS),
                             found->most - found->least);
  return g_memdup2 (found, sizeof *found);
}

/* The range starts as a few steps around the present value. */
static void
parameter_chosen (gpointer owner, const char *name)
{
  LwLabSetup *self = owner;
  g_autofree LwParameter *parameter = choose_parameter (self, name);
  double step;

  show_problem (self, NULL);
  if (parameter == NULL)
    return;
  step = fabs (parameter->value) * 2 / FIRST_STEPS;
  step = parameter->is_whole || step == 0 ? MAX (round (step), 1) : step;
  gtk_spin_button_set_value (self->step, step);
  gtk_spin_button_set_value (
      self->from,
      parameter->value
          - MIN (FIRST_STEPS / 2.0 - 1, floor ((parameter->value - parameter->least) / step))
                * step);
  gtk_spin_button_set_value (self->to,
                             gtk_spin_button_get_value (self->from) + (FIRST_STEPS - 1) * step);
}

/* Sweeping */

/* Takes in what is still being typed. */
static double
read_spin (GtkSpinButton *spin)
{
  double scale = pow (10, gtk_spin_button_get_digits (spin));

  gtk_spin_button_update (spin);
  return round (gtk_spin_button_get_value (spin) * scale) / scale;
}

void
lw_lab_setup_start (LwLabSetup *self)
{
  LwModel *model = lw_document_get_editable_model (document_of (self), NULL);
  gint64 first = (gint64) read_spin (self->first_seed);
  LwSeedRange seeds = { first, first + (gint64) read_spin (self->runs) - 1 };
  g_autoptr (LwExperiment) experiment = NULL;
  g_autoptr (GError) error = NULL;

  if (model == NULL)
    {
      show_problem (self, lw_document_is_stale (document_of (self))
                              ? _ ("Mend the errors in the YAML before sweeping.")
                              : _ ("Open a level with a map to sweep it."));
      return;
    }
  experiment = lw_experiment_new (model, self->mind, seeds, (int) read_spin (self->turn_limit),
                                  &error);
  if (experiment != NULL && self->parameter != NULL)
    lw_experiment_vary (experiment, model, self->parameter, read_spin (self->from),
                        read_spin (self->to), read_spin (self->step), &error);
  show_problem (self, error != NULL ? error->message : NULL);
  if (error == NULL)
    lw_lab_sweep (lw_workspace_get_lab (self->workspace), model, g_steal_pointer (&experiment));
}

void
lw_lab_setup_repeat (LwLabSetup *self, const LwExperiment *experiment)
{
  guint last = experiment->points->len - 1;
  double from = lw_experiment_point (experiment, 0)->value,
         to = lw_experiment_point (experiment, last)->value;

  if (!g_strv_contains (lw_document_get_levels (document_of (self)), experiment->level))
    {
      show_problem (self, _ ("The project no longer has this level."));
      return;
    }
  lw_document_set_level (document_of (self), experiment->level);
  lw_document_flush (document_of (self));
  self->is_mind_chosen = TRUE;
  set_mind (self, experiment->mind);
  g_free (choose_parameter (self, experiment->parameter));
  set_parameter (self, experiment->parameter);
  gtk_spin_button_set_value (self->first_seed,
                             (double) g_array_index (experiment->seeds, LwSeedRange, 0).first);
  gtk_spin_button_set_value (self->runs, (double) lw_experiment_count_seeds (experiment));
  gtk_spin_button_set_value (self->turn_limit, experiment->turn_limit);
  gtk_spin_button_set_value (self->from, from);
  gtk_spin_button_set_value (self->to, to);
  gtk_spin_button_set_value (self->step, last > 0 ? (to - from) / last : 1);
  lw_lab_setup_start (self);
}

static gboolean
show_progress (gpointer user_data)
{
  LwLabSetup *self = user_data;
  gint64 total, done = lw_lab_get_progress (lw_workspace_get_lab (self->workspace), &total);
  g_autofree char *text = g_strdup_printf (
      ngettext ("%lld of %lld run", "%lld of %lld runs", total), (long long) done,
      (long long) total);

  gtk_progress_bar_set_text (self->progress, total > 0 ? text : _ ("Shrinking…"));
  if (total > 0)
    gtk_progress_bar_set_fraction (self->progress, (double) done / (double) total);
  else
    gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static void
on_busy_changed (LwLabSetup *self)
{
  gboolean is_busy = lw_lab_is_busy (lw_workspace_get_lab (self->workspace));
  GtkWidget *focus;

  g_clear_handle_id (&self->progress_source, g_source_remove);
  gtk_widget_set_visible (self->working, is_busy);

  /* The button that was pressed is gone or disabled now, and keys must still reach the page. */
  focus = gtk_widget_get_mapped (GTK_WIDGET (self))
              ? gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)))
              : NULL;
  if (gtk_widget_get_mapped (GTK_WIDGET (self))
      && (focus == NULL || !gtk_widget_get_mapped (focus) || !gtk_widget_is_sensitive (focus)))
    gtk_widget_grab_focus (is_busy ? self->cancel_button : self->run_button);
  if (is_busy && show_progress (self))
    self->progress_source = g_timeout_add (PROGRESS_MSEC, show_progress, self);
}

/* A widget may outlive its place in the window, and so the workspace. */
static void
lw_lab_setup_unroot (GtkWidget *widget)
{
  g_clear_handle_id (&LW_LAB_SETUP (widget)->progress_source, g_source_remove);
  GTK_WIDGET_CLASS (lw_lab_setup_parent_class)->unroot (widget);
}

static void
lw_lab_setup_finalize (GObject *object)
{
  g_free (LW_LAB_SETUP (object)->mind);
  g_free (LW_LAB_SETUP (object)->parameter);
  G_OBJECT_CLASS (lw_lab_setup_parent_class)->finalize (object);
}

static void
lw_lab_setup_class_init (LwLabSetupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = lw_lab_setup_finalize;
  widget_class->unroot = lw_lab_setup_unroot;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-lab-setup.ui");
  gtk_widget_class_bind_template_child (widget_class, LwLabSetup, grid);
  gtk_widget_class_bind_template_child (widget_class, LwLabSetup, problem);
  gtk_widget_class_bind_template_child (widget_class, LwLabSetup, run_button);
  gtk_widget_class_bind_template_child (widget_class, LwLabSetup, working);
  gtk_widget_class_bind_template_child (widget_class, LwLabSetup, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, LwLabSetup, progress);
}

static void
add_row (LwLabSetup *self, const char *title, GtkWidget *control, const char *hint)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "mnemonic-widget",
                                   control, NULL);

  gtk_widget_set_hexpand (control, TRUE);
  lw_widget_set_hint (control, hint);
  g_object_bind_property (control, "visible", label, "visible", G_BINDING_DEFAULT);
  gtk_grid_attach_next_to (self->grid, label, NULL, GTK_POS_BOTTOM, 1, 1);
  gtk_grid_attach_next_to (self->grid, control, label, GTK_POS_RIGHT, 1, 1);
}

static GtkLabel *
add_chooser (LwLabSetup *self, const char *title, const char *hint, LwOfferFunc offer,
             LwChosenFunc chosen)
{
  GtkWidget *button = lw_chooser_new (offer, chosen, FALSE, self);
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE,
                                  "wrap-mode", PANGO_WRAP_WORD_CHAR, "width-chars", CHOICE_CHARS,
                                  "max-width-chars", CHOICE_CHARS, NULL);

  g_object_set (button, "child", label, "always-show-arrow", TRUE, NULL);
  gtk_widget_set_halign (gtk_widget_get_parent (GTK_WIDGET (label)), GTK_ALIGN_FILL);
  add_row (self, title, button, hint);
  return label;
}

static GtkSpinButton *
add_spin (LwLabSetup *self, const char *title, const char *hint, double least, double value,
          double most, double step)
{
  GtkWidget *spin = gtk_spin_button_new (
      gtk_adjustment_new (value, least, most, step, 10 * step, 0), 1, 0);

  g_object_set (spin, "width-chars", 6, "max-width-chars", 6, "numeric", TRUE, NULL);
  add_row (self, title, spin, hint);
  return GTK_SPIN_BUTTON (spin);
}

static void
lw_lab_setup_init (LwLabSetup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->level_label = add_chooser (self, _ ("Level"), _ ("The Level to Sweep"), offer_levels,
                                   level_chosen);
  self->mind_label = add_chooser (self, _ ("Player"), _ ("How the Player Plays"), offer_minds,
                                  mind_chosen);
  self->runs = add_spin (self, _ ("Runs"), _ ("How Many Seeds to Play"), 1, 1000, LW_MAX_SWEEP_RUNS,
                         100);
  self->first_seed = add_spin (self, _ ("First seed"), _ ("The Seed of the First Run"), 0, 1,
                               (double) LW_MAX_SEED, 1);
  self->turn_limit = add_spin (self, _ ("Turn limit"), _ ("When a Run Counts as Unfinished"), 1,
                               LW_SWEEP_TURN_LIMIT, LW_MAX_TURNS, 50);
  self->parameter_label = add_chooser (self, _ ("Vary"), _ ("A Number to Vary"), offer_parameters,
                                       parameter_chosen);
  self->from = add_spin (self, _ ("From"), _ ("The First Value"), 0, 0, 1, 1);
  self->to = add_spin (self, _ ("To"), _ ("The Last Value"), 0, 0, 1, 1);
  self->step = add_spin (self, _ ("Step"), _ ("The Step Between Values"), 0, 0, 1, 1);
  g_object_bind_property (self->from, "visible", self->to, "visible", G_BINDING_DEFAULT);
  g_object_bind_property (self->from, "visible", self->step, "visible", G_BINDING_DEFAULT);
  set_parameter (self, NULL);
}

LwLabSetup *
lw_lab_setup_new (LwWorkspace *workspace)
{
  LwLabSetup *self = g_object_new (LW_TYPE_LAB_SETUP, NULL);

  self->workspace = workspace;
  g_signal_connect_object (document_of (self), "loaded", G_CALLBACK (on_loaded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (lw_workspace_get_lab (workspace), "notify::busy",
                           G_CALLBACK (on_busy_changed), self, G_CONNECT_SWAPPED);
  on_loaded (self);
  return self;
}
