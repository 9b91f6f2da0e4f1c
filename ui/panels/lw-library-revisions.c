#include "ui/panels/lw-library-revisions.h"

#include "ui/widgets/lw-labels.h"

#include <glib/gi18n.h>

#define MAX_TRACES_IN_MENU 8

typedef struct
{
  LwScenario *scenario;
  gint64 trace;
  gboolean has_sources;
} Subject;

static void
subject_free (gpointer data)
{
  g_object_unref (((Subject *) data)->scenario);
  g_free (data);
}

static void
add_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
make_menu (GtkMenuButton *button, gpointer user_data)
{
  const Subject *subject = user_data;
  const GPtrArray *entries = lw_scenario_get_entries (subject->scenario);
  g_autofree char *library = g_filename_display_name (lw_scenario_get_library (subject->scenario));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) compare = g_menu_new ();
  g_autoptr (GMenu) last = g_menu_new ();

  if (subject->has_sources)
    add_item (compare, _ ("_Today’s Files"), "win.compare-with-today",
              g_variant_new ("(sx)", library, subject->trace));
  add_item (compare, _ ("The _Run in View"), "win.compare-with-view",
            g_variant_new ("(sx)", library, subject->trace));
  for (guint i = 0; i < MIN (entries->len, MAX_TRACES_IN_MENU); i++)
    {
      const LwLibraryEntry *other = entries->pdata[i];
      g_autofree char *label = g_strdup_printf (_ ("Trace %lld, of Revision %d"),
                                                (long long) other->trace, other->revision);

      if (other->trace != subject->trace)
        add_item (compare, label, "win.compare-traces",
                  g_variant_new ("(sxx)", library, MIN (subject->trace, other->trace),
                                 MAX (subject->trace, other->trace)));
    }
  add_item (last, _ ("_Delete Trace"), "scenario.delete-trace",
            g_variant_new_int64 (subject->trace));
  g_menu_append_section (menu, _ ("Compare With"), G_MENU_MODEL (compare));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (last));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static GtkWidget *
menu_button_new (LwScenario *scenario, const LwLibraryEntry *entry)
{
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *hint = g_strdup_printf (_ ("Compare or Delete Trace %lld"),
                                           (long long) entry->trace);
  Subject subject = { g_object_ref (scenario), entry->trace, entry->has_sources };

  lw_widget_set_hint (button, hint);
  gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (button), make_menu,
                                         g_memdup2 (&subject, sizeof subject), subject_free);
  return button;
}

static char *
describe_trace (const LwLibraryEntry *entry)
{
  g_autofree char *turns = g_strdup_printf (ngettext ("%d turn", "%d turns", entry->turns),
                                            entry->turns);
  g_autofree char *decisions = g_strdup_printf (
      ngettext ("%lld decision", "%lld decisions", entry->decisions), (long long) entry->decisions);
  const char *ending = entry->ending == LW_ENDING_DEATH     ? _ ("the player died")
                       : entry->ending == LW_ENDING_VICTORY ? _ ("the player won")
                                                            : NULL;

  return g_strjoin (" · ", turns, decisions, ending, NULL);
}

static GtkWidget *
trace_row_new (LwScenario *scenario, const LwLibraryEntry *entry)
{
  g_autofree char *title = g_strdup_printf (_ ("Trace %lld"), (long long) entry->trace);
  g_autofree char *subtitle = describe_trace (entry);
  /* Translators: when a scenario was saved, in the format of g_date_time_format(). */
  g_autofree char *date = g_date_time_format (entry->saved, _ ("%-d %b %Y, %H:%M"));
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", subtitle,
                                    "activatable", TRUE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "(xsii)", entry->trace, entry->scenario,
                                    0, -1);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "library.open");
  adw_action_row_add_suffix (row, GTK_WIDGET (lw_label_new (date, "dim-label")));
  adw_action_row_add_suffix (row, menu_button_new (scenario, entry));
  adw_action_row_add_suffix (row, gtk_image_new_from_icon_name ("go-next-symbolic"));
  return GTK_WIDGET (row);
}

static GtkWidget *
revision_group_new (const LwLibraryEntry *entry)
{
  g_autofree char *title = g_strdup_printf (_ ("Revision %d"), entry->revision);
  /* Translators: the file of a level, and the seed of its dice. */
  g_autofree char *description = entry->has_sources ? g_markup_printf_escaped (
                                     _ ("%s · seed %lld"), entry->level, (long long) entry->seed)
                                                    : g_markup_escape_text (entry->level, -1);
  g_autofree char *hint = g_strdup_printf (_ ("Put the Files of Revision %d Back in the Project"),
                                           entry->revision);
  GtkWidget *restore = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Restore to Project"), "valign",
                                     GTK_ALIGN_CENTER, "tooltip-text", hint, "visible",
                                     entry->has_sources, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (restore), "(xs)", entry->trace,
                                    entry->scenario);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (restore), "library.restore");
  return g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, "description", description,
                       "header-suffix", restore, NULL);
}

GtkWidget *
lw_library_revisions_new (LwScenario *scenario, guint n_traces)
{
  const GPtrArray *entries = lw_scenario_get_entries (scenario);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 24);
  int revision = -1;

  for (guint i = 0; i < MIN (entries->len, n_traces); i++)
    {
      const LwLibraryEntry *entry = entries->pdata[i];

      if (i == 0 || entry->revision != revision)
        gtk_box_append (GTK_BOX (box), revision_group_new (entry));
      revision = entry->revision;
      adw_preferences_group_add (ADW_PREFERENCES_GROUP (gtk_widget_get_last_child (box)),
                                 trace_row_new (scenario, entry));
    }
  return box;
}
