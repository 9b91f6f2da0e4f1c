#include "config.h"

#include "ui/panels/lw-level-list-mark.h"

#include "core/base/lw-text.h"
#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define LIST_WIDTH_CHARS 44
#define TALLEST_LIST 360
#define MOST_LISTED 50

/* The others tell each actor's decisions, which the inspector shows better. */
#define LINES_OF_FAILURE 2

struct _LwLevelListMark
{
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwLevelOutcome outcome;
  GArray *listed; /* for each row, the index of its result */
  GtkImage *icon;
  GtkMenuButton *button;
  GtkLabel *count, *summary;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (LwLevelListMark, lw_level_list_mark, GTK_TYPE_BOX)

static const LwExpectResult *
get_result (LwLevelListMark *self, guint index)
{
  return &g_array_index (self->outcome.results, LwExpectResult, index);
}

/* A popover takes its height from the width that its labels ask for. */
static void
add_text (GtkWidget *box, const char *text, const char *style)
{
  GtkLabel *label = lw_wrapping_label_new (text, style);

  g_object_set (label, "width-chars", LIST_WIDTH_CHARS, "max-width-chars", LIST_WIDTH_CHARS, NULL);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (label));
}

static GtkWidget *
failure_row_new (const LwExpectResult *result)
{
  const char *description = lw_prose (result->expectation->description);
  g_auto (GStrv) lines = g_strsplit (result->failure, "\n", LINES_OF_FAILURE + 1);
  g_autofree char *failure = g_strjoin (" ", lines[0], lines[1], NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  add_text (box, description != NULL ? description : result->claim, "heading");
  add_text (box, failure, "detail");
  return box;
}

/* Rows are made only while they can be seen. */
static void
fill_list (LwLevelListMark *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  gtk_label_set_text (self->summary, gtk_widget_get_tooltip_text (GTK_WIDGET (self->button)));
  g_array_set_size (self->listed, 0);
  for (guint i = 0; i < self->outcome.results->len && self->listed->len < MOST_LISTED; i++)
    if (!get_result (self, i)->passed)
      {
        g_array_append_val (self->listed, i);
        gtk_list_box_append (self->list, failure_row_new (get_result (self, i)));
      }
}

/* The test ran the script, so a playtest's moves give way to it. */
static void
on_row_activated (LwLevelListMark *self, GtkListBoxRow *row)
{
  const LwExpectResult *result = get_result (
      self, g_array_index (self->listed, guint, gtk_list_box_row_get_index (row)));
  g_autoptr (LwModel) model = lw_model_ref (self->outcome.model);
  LwWorkspace *workspace = self->workspace;
  LwPlayback *playback = lw_workspace_get_playback (workspace);
  int turn = result->turn, actor = result->actor;

  gtk_menu_button_popdown (self->button);
  gtk_widget_activate_action (GTK_WIDGET (self), "win.open-level", "s", model->file);
  lw_playback_set_running (playback, FALSE);
  lw_playback_stop_playtest (playback);
  lw_playback_discard_inputs (playback);
  lw_playback_seek (playback, turn, LW_WHOLE_TURN);
  if (actor != LW_NOBODY)
    lw_selection_set_actor (lw_workspace_get_selection (workspace),
                            model->level.actors.items[actor].id);
}

static void
show_failures (LwLevelListMark *self, guint n_failed, guint n_tests)
{
  g_autofree char *count = g_strdup_printf ("%u", n_failed);
  g_autofree char *summary = g_strdup_printf (
      ngettext ("%u test fails, out of %u", "%u tests fail, out of %u", n_failed), n_failed,
      n_tests);

  gtk_label_set_text (self->count, count);
  lw_widget_set_hint (GTK_WIDGET (self->button), summary);
  if (self->list != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->list)))
    fill_list (self);
}

void
lw_level_list_mark_show (LwLevelListMark *self, const LwLevelOutcome *outcome)
{
  guint n_tests = outcome != NULL && outcome->results != NULL ? outcome->results->len : 0;
  g_autofree char *passed = NULL;
  guint n_failed = 0;

  lw_widget_set_class (GTK_WIDGET (self), "outdated", outcome == NULL);
  if (outcome == NULL || (n_tests > 0 && outcome->results == self->outcome.results))
    return;

  /* A model is kept only for as long as results point into it. */
  lw_level_outcome_set (&self->outcome, n_tests > 0 ? outcome : NULL);
  for (guint i = 0; i < n_tests; i++)
    n_failed += !get_result (self, i)->passed;
  if (n_failed > 0)
    show_failures (self, n_failed, n_tests);
  else
    gtk_menu_button_popdown (self->button);

  passed = g_strdup_printf (ngettext ("%u test passes", "%u tests pass", n_tests), n_tests);
  gtk_image_set_from_icon_name (self->icon,
                                outcome->model != NULL ? "object-select-symbolic" : "lw-warning");
  lw_widget_set_hint (GTK_WIDGET (self->icon),
                      outcome->model != NULL ? passed
                                             : _ ("The level has errors, so it cannot be tested"));
  gtk_widget_set_visible (GTK_WIDGET (self->icon),
                          outcome->model == NULL || (n_tests > 0 && n_failed == 0));
  gtk_widget_set_visible (GTK_WIDGET (self->button), n_failed > 0);
}

static void
lw_level_list_mark_finalize (GObject *object)
{
  lw_level_outcome_set (&LW_LEVEL_LIST_MARK (object)->outcome, NULL);
  g_array_unref (LW_LEVEL_LIST_MARK (object)->listed);
  G_OBJECT_CLASS (lw_level_list_mark_parent_class)->finalize (object);
}

static void
lw_level_list_mark_class_init (LwLevelListMarkClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lw_level_list_mark_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "testmark");
}

static GtkWidget *
popover_new (LwLevelListMark *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", box, NULL);

  self->summary = lw_label_new (NULL, "summary");
  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_box_append (box, GTK_WIDGET (self->summary));
  gtk_box_append (box,
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "propagate-natural-height", TRUE, "max-content-height",
                                TALLEST_LIST, "child", self->list, NULL));
  g_signal_connect_swapped (self->list, "row-activated", G_CALLBACK (on_row_activated), self);
  return popover;
}

static void
on_popping_up (GtkMenuButton *button, gpointer user_data)
{
  LwLevelListMark *self = user_data;

  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, popover_new (self));

  fill_list (self);
}

static void
lw_level_list_mark_init (LwLevelListMark *self)
{
  GtkBox *face = g_object_new (GTK_TYPE_BOX, "spacing", 4, NULL);

  self->listed = g_array_new (FALSE, FALSE, sizeof (guint));
  self->icon = g_object_new (GTK_TYPE_IMAGE, "visible", FALSE, NULL);
  self->count = lw_label_new (NULL, "numeric");
  gtk_box_append (face, GTK_WIDGET (self->count));
  gtk_box_append (face, gtk_image_new_from_icon_name ("lw-error"));
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "child", face, "has-frame", FALSE, "direction",
                               GTK_ARROW_RIGHT, "visible", FALSE, NULL);
  gtk_menu_button_set_create_popup_func (self->button, on_popping_up, self, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->icon));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->button));
}

GtkWidget *
lw_level_list_mark_new (LwWorkspace *workspace)
{
  LwLevelListMark *self = g_object_new (LW_TYPE_LEVEL_LIST_MARK, "valign", GTK_ALIGN_CENTER, NULL);

  self->workspace = workspace;
  return GTK_WIDGET (self);
}
