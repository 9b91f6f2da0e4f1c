/* Comparing runs. Its page is in the switcher only while it has something to show. */
#include "ui/shell/lw-window-private.h"

#include "ui/canvas/lw-canvas.h"
#include "ui/panels/lw-compare-page.h"
#include "ui/panels/lw-transport.h"
#include "ui/shell/lw-dialogs.h"
#include "ui/state/lw-scenarios.h"

#include <glib/gi18n.h>

#define PAGE "compare"

static LwComparison *
comparison_of (LwWindow *self)
{
  return lw_workspace_get_comparison (self->workspace);
}

static LwComparePage *
open_page (LwWindow *self)
{
  GtkWidget *bin = gtk_stack_get_child_by_name (self->pages, PAGE);

  if (bin == NULL)
    {
      bin = adw_bin_new ();
      adw_bin_set_child (ADW_BIN (bin),
                         lw_compare_page_new (self->workspace,
                                              lw_canvas_new_for_watching (self->workspace),
                                              lw_transport_new_compact (self->workspace)));
      gtk_stack_add_titled (self->pages, bin, PAGE, _ ("Compare"));
    }
  if (gtk_stack_get_visible_child (self->pages) != bin)
    self->compared_from = gtk_stack_get_visible_child (self->pages);
  gtk_stack_set_visible_child (self->pages, bin);
  return LW_COMPARE_PAGE (adw_bin_get_child (ADW_BIN (bin)));
}

static void
remove_page (LwWindow *self)
{
  GtkWidget *bin = gtk_stack_get_child_by_name (self->pages, PAGE);

  if (bin == NULL)
    return;
  if (gtk_stack_get_visible_child (self->pages) == bin)
    gtk_stack_set_visible_child (self->pages, self->compared_from);
  gtk_stack_remove (self->pages, bin);
}

static void
on_compare_with_today (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *library;
  gint64 trace;

  g_variant_get (parameter, "(&sx)", &library, &trace);
  lw_comparison_start_today (comparison_of (self), library, trace);
  open_page (self);
}

static void
on_compare_traces (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *library;
  gint64 a, b;

  g_variant_get (parameter, "(&sxx)", &library, &a, &b);
  lw_comparison_start_stored (comparison_of (self), library, a, b);
  open_page (self);
}

static void
on_compare_with_view (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  const char *library;
  gint64 trace;

  g_variant_get (parameter, "(&sx)", &library, &trace);
  if (lw_comparison_start_in_view (comparison_of (self), library, trace))
    open_page (self);
  else
    lw_window_tell (self, _ ("There is no run in view; open a level first"));
}

static void
on_compare_with_location (GSimpleAction *action, GVariant *uri, gpointer self)
{
  g_autoptr (GFile) file = g_file_new_for_commandline_arg (g_variant_get_string (uri, NULL));

  if (lw_comparison_start_with_file (comparison_of (self), file))
    open_page (self);
  else
    lw_window_tell (self, _ ("There is no run in view; open a level first"));
}

static void
on_trace_chosen (GtkWindow *window, GFile *file)
{
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  if (uri != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.compare-with-location", "s", uri);
}

static void
on_compare_with_file (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_dialogs_choose_file (self, _ ("Compare With a Trace File"), LW_FILES_TRACES, on_trace_chosen);
}

static void
on_compare_with_before (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  if (lw_comparison_start_before_edit (comparison_of (self)))
    open_page (self);
  else
    lw_window_tell (self, _ ("Nothing has been edited since this level was opened"));
}

static void
on_compare_with_stored (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_autofree char *own = lw_scenarios_get_project_library (LW_WINDOW (self)->workspace);
  g_autofree char *users = lw_library_default_path (NULL);

  lw_compare_page_choose (open_page (self), own != NULL ? own : users);
}

static void
on_recheck_all (GSimpleAction *action, GVariant *library, gpointer self)
{
  g_autofree char *path = g_variant_dup_string (library, NULL);

  lw_compare_page_recheck (open_page (self), path);
}

static void
on_next_difference (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_comparison_step (comparison_of (self), 1);
}

static void
on_previous_difference (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  lw_comparison_step (comparison_of (self), -1);
}

static void
on_close_comparison (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  GtkWidget *bin = gtk_stack_get_child_by_name (LW_WINDOW (self)->pages, PAGE);

  if (bin != NULL && !lw_compare_page_go_back (LW_COMPARE_PAGE (adw_bin_get_child (ADW_BIN (bin)))))
    remove_page (self);
}

void
lw_window_bind_compare_actions (LwWindow *self)
{
  static const GActionEntry entries[] = {
    { "compare-with-today", on_compare_with_today, "(sx)" },
    { "compare-traces", on_compare_traces, "(sxx)" },
    { "compare-with-view", on_compare_with_view, "(sx)" },
    { "compare-with-before", on_compare_with_before },
    { "compare-with-stored", on_compare_with_stored },
    { "compare-with-file", on_compare_with_file },
    { "compare-with-location", on_compare_with_location, "s" },
    { "recheck-all", on_recheck_all, "s" },
    { "next-difference", on_next_difference },
    { "previous-difference", on_previous_difference },
    { "close-comparison", on_close_comparison },
  };

  self->compared_from = GTK_WIDGET (self->level_bin);
  remove_page (self);
  for (guint i = 0; i < G_N_ELEMENTS (entries); i++)
    g_action_map_remove_action (G_ACTION_MAP (self), entries[i].name);
  if (self->workspace != NULL)
    g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
}
