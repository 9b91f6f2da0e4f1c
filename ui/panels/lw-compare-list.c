#include "config.h"

#include "ui/panels/lw-compare-list.h"

#include "ui/state/lw-recheck.h"

#include <glib/gi18n.h>

struct _LwCompareList
{
  AdwBin parent_instance;
  LwRecheck *recheck;
  char *library;
  guint n_total, n_checked, n_changed;

  GtkLabel *heading;
  GtkLabel *summary;
  GtkWidget *working;
  GtkProgressBar *progress;
  GtkWidget *again;
  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE (LwCompareList, lw_compare_list, ADW_TYPE_BIN)

static void
add_row (LwCompareList *self, const LwLibraryEntry *entry, const char *detail, const char *action,
         const char *icon)
{
  g_autofree char *title = g_markup_escape_text (entry->scenario, -1);
  g_autofree char *subtitle = g_markup_escape_text (detail, -1);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable", TRUE, NULL);

  adw_action_row_add_suffix (row,
                             g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                           GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(sx)", self->library, entry->trace);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), TRUE);
}

static void
conclude (LwCompareList *self, const char *summary)
{
  gtk_label_set_text (self->summary, summary);
  gtk_widget_set_visible (self->working, FALSE);
  gtk_widget_set_visible (self->again,
                          gtk_actionable_get_action_name (GTK_ACTIONABLE (self->again)) != NULL);
}

static void
show_progress (LwCompareList *self)
{
  guint n = self->n_total;
  g_autofree char *text = NULL;

  if (self->n_checked < n)
    {
      text = g_strdup_printf (_ ("Playing scenario %u of %u…"), self->n_checked + 1, n);
      gtk_label_set_text (self->summary, text);
      gtk_progress_bar_set_fraction (self->progress, (double) self->n_checked / n);
      return;
    }
  if (self->n_changed == 0)
    text = g_strdup_printf (
        ngettext ("Nothing has changed in %u scenario.", "Nothing has changed in %u scenarios.", n),
        n);
  else
    text = g_strdup_printf (
        ngettext ("Changed: %u of %u scenario.", "Changed: %u of %u scenarios.", n),
        self->n_changed, n);
  conclude (self, text);
}

static gboolean
has_entries (LwCompareList *self, const GPtrArray *entries, const char *failure)
{
  if (entries == NULL || entries->len == 0)
    conclude (self, entries == NULL
                        ? failure
                        : _ ("Nothing is stored yet. Use Save Scenario to keep a run."));
  return entries != NULL && entries->len > 0;
}

static void
on_listed_to_check (gpointer owner, const GPtrArray *entries, const char *failure)
{
  LwCompareList *self = owner;

  if (!has_entries (self, entries, failure))
    return;
  self->n_total = entries->len;
  show_progress (self);
}

static void
on_checked (gpointer owner, const LwLibraryEntry *entry, gboolean loads, const char *change)
{
  LwCompareList *self = owner;
  g_autofree char *trouble = loads ? NULL : g_strdup_printf (_ ("No longer loads: %s"), change);

  if (change != NULL)
    {
      add_row (self, entry, loads ? change : trouble, "win.compare-with-today",
               loads ? "go-next-symbolic" : "dialog-warning-symbolic");
      self->n_changed++;
    }
  self->n_checked++;
  show_progress (self);
}

static void
on_listed_to_choose (gpointer owner, const GPtrArray *entries, const char *failure)
{
  if (!has_entries (owner, entries, failure))
    return;
  conclude (owner, _ ("Choose the run to compare with the one in view."));
  for (guint i = 0; i < entries->len; i++)
    {
      const LwLibraryEntry *entry = entries->pdata[i];
      g_autofree char *detail = g_strdup_printf (
          ngettext ("%s, revision %d, %d turn", "%s, revision %d, %d turns", entry->turns),
          entry->level, entry->revision, entry->turns);

      add_row (owner, entry, detail, "win.compare-with-view", "go-next-symbolic");
    }
}

static void
cancel (GtkWidget *widget, const char *action, GVariant *parameter)
{
  LwCompareList *self = LW_COMPARE_LIST (widget);
  g_autofree char *text = g_strdup_printf (
      ngettext ("Cancelled after %u scenario.", "Cancelled after %u scenarios.", self->n_checked),
      self->n_checked);

  g_clear_pointer (&self->recheck, lw_recheck_free);
  conclude (self, text);
}

static void
lw_compare_list_dispose (GObject *object)
{
  LwCompareList *self = LW_COMPARE_LIST (object);

  g_clear_pointer (&self->recheck, lw_recheck_free);
  g_clear_pointer (&self->library, g_free);
  G_OBJECT_CLASS (lw_compare_list_parent_class)->dispose (object);
}

static void
lw_compare_list_class_init (LwCompareListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = lw_compare_list_dispose;
  gtk_widget_class_install_action (widget_class, "recheck.cancel", NULL, cancel);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/panels/lw-compare-list.ui");
  gtk_widget_class_bind_template_child (widget_class, LwCompareList, heading);
  gtk_widget_class_bind_template_child (widget_class, LwCompareList, summary);
  gtk_widget_class_bind_template_child (widget_class, LwCompareList, working);
  gtk_widget_class_bind_template_child (widget_class, LwCompareList, progress);
  gtk_widget_class_bind_template_child (widget_class, LwCompareList, again);
  gtk_widget_class_bind_template_child (widget_class, LwCompareList, rows);
}

static void
lw_compare_list_init (LwCompareList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static LwCompareList *
start (LwDocument *document, const char *library, const char *heading,
       const LwRecheckListener *listener)
{
  LwCompareList *self = g_object_new (LW_TYPE_COMPARE_LIST, NULL);

  gtk_label_set_text (self->heading, heading);
  self->library = g_strdup (library);
  self->recheck = lw_recheck_new (document, library, listener, self);
  return self;
}

GtkWidget *
lw_compare_list_new_rechecking (LwDocument *document, const char *library)
{
  static const LwRecheckListener listener = { on_listed_to_check, on_checked };
  LwCompareList *self = start (document, library, _ ("Scenarios With Today’s Files"), &listener);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->again), "s", library);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->again), "win.recheck-all");
  return GTK_WIDGET (self);
}

GtkWidget *
lw_compare_list_new_choosing (LwDocument *document, const char *library)
{
  static const LwRecheckListener listener = { on_listed_to_choose };

  return GTK_WIDGET (start (document, library, _ ("Stored Runs"), &listener));
}
