/* What happens to a project behind the window's back: changes by other programs, and crashes. */
#include "ui/shell/lw-window-private.h"

#include "ui/shell/lw-dialogs.h"

#include <glib/gi18n.h>

#define MOST_FILES_NAMED 6

/* Changes by other programs */

static void
on_reloaded (LwWindow *self, GStrv files)
{
  guint n_files = g_strv_length (files);
  g_autofree char *text =
      n_files == 1
          ? g_strdup_printf (_ ("“%s” has changed on disk, and was reloaded"), files[0])
          : g_strdup_printf (ngettext ("%u file has changed on disk, and was reloaded",
                                       "%u files have changed on disk, and were reloaded", n_files),
                             n_files);

  lw_window_tell_edit (self, text);
}

static void
on_conflict_answered (GtkWindow *window, LwAnswer answer, GtkWidget *form)
{
  LwWindow *self = LW_WINDOW (window);

  self->asking_about_conflict = FALSE;
  if (answer == LW_ANSWER_CANCEL || self->watcher == NULL)
    return;
  lw_watcher_resolve (self->watcher,
                      answer == LW_ANSWER_ACCEPT ? LW_WINNER_MINE : LW_WINNER_THEIRS);
  lw_window_tell_edit (self, answer == LW_ANSWER_ACCEPT ? _ ("Kept your version")
                                                        : _ ("Took the version on disk"));
}

static void
on_conflict (LwWindow *self, GStrv files)
{
  guint n_files = g_strv_length (files);
  g_autoptr (GString) body = g_string_new (ngettext (
      "Another program has changed or deleted a file that has unsaved changes here. Whichever version you choose, Undo brings back the other.",
      "Another program has changed or deleted files that have unsaved changes here. Whichever versions you choose, Undo brings back the others.",
      n_files));
  LwQuestion question = { _ ("Keep Your Changes?"), .accept = _ ("_Keep Mine"),
                          .destroy = _ ("_Take Theirs"), .cancel = _ ("_Not Now") };

  if (self->asking_about_conflict)
    return;
  g_string_append_c (body, '\n');
  for (guint i = 0; i < MIN (n_files, MOST_FILES_NAMED + 1); i++)
    {
      g_autofree char *name = g_filename_display_name (files[i]);

      g_string_append_printf (body, "\n%s", i < MOST_FILES_NAMED ? name : "…");
    }
  question.body = body->str;
  self->asking_about_conflict = TRUE;
  lw_dialogs_ask (GTK_WINDOW (self), &question, on_conflict_answered);
}

/* Takes @locker. */
static void
keep_drafts_in (LwWindow *self, LwLocker *locker)
{
  lw_window_discard_draft (self);
  g_clear_object (&self->keeper);
  self->keeper = lw_keeper_new (lw_workspace_get_document (self->workspace), locker);
  g_signal_connect_object (self->keeper, "failed", G_CALLBACK (lw_window_tell), self,
                           G_CONNECT_SWAPPED);
}

void
lw_window_guard_project (LwWindow *self)
{
  keep_drafts_in (self, lw_locker_new ());
  self->watcher = lw_watcher_new (lw_workspace_get_document (self->workspace));
  g_signal_connect_object (self->watcher, "reloaded", G_CALLBACK (on_reloaded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->watcher, "conflict", G_CALLBACK (on_conflict), self,
                           G_CONNECT_SWAPPED);
  /* Network disks report no changes. */
  g_signal_connect_object (self, "notify::is-active", G_CALLBACK (lw_watcher_check_soon),
                           self->watcher, G_CONNECT_SWAPPED);
}

void
lw_window_discard_draft (LwWindow *self)
{
  if (self->keeper != NULL)
    lw_keeper_discard (self->keeper);
}

/* Drafts */

/* Restores into the open project, and takes @locker. */
static void
recover (LwWindow *self, LwLocker *locker, LwRescue *rescue)
{
  LwDocument *document = lw_workspace_get_document (self->workspace);
  LwProject *project = lw_document_get_project (document);
  const char *level = lw_rescue_get_level (rescue);

  lw_rescue_restore (rescue, project);
  lw_document_refresh (document);
  if (lw_project_get_opened_file (project) == NULL
      && g_strv_contains (lw_document_get_levels (document), level))
    lw_document_set_level (document, level);
  keep_drafts_in (self, locker);
  lw_watcher_check_soon (self->watcher);
  if (lw_project_is_modified (project, NULL))
    lw_window_tell_edit (self, _ ("Recovered your unsaved changes"));
}

/* NULL, after saying why, if it cannot be read. Damage is reported only once. */
static LwRescue *
read_draft (LwWindow *self, LwLocker *locker)
{
  g_autoptr (GError) error = NULL;
  LwRescue *rescue = lw_locker_read (locker, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA))
    lw_locker_set_aside (locker);
  if (rescue == NULL)
    lw_dialogs_show_error (GTK_WINDOW (self), _ ("Could Not Recover Unsaved Work"), error);
  return rescue;
}

static void offer_next (LwWindow *self);

static void
on_offer_answered (GtkWindow *window, LwAnswer answer, GtkWidget *form)
{
  LwWindow *self = LW_WINDOW (window);
  g_autoptr (LwLocker) locker = g_ptr_array_steal_index (self->offered, 0);
  g_autoptr (LwRescue) rescue = answer == LW_ANSWER_ACCEPT ? read_draft (self, locker) : NULL;

  if (answer == LW_ANSWER_DESTROY)
    lw_locker_clear (locker);
  if (rescue != NULL)
    {
      LwWindow *target = self->workspace == NULL
                             ? self
                             : g_object_new (LW_TYPE_WINDOW, "application",
                                             gtk_window_get_application (window), NULL);

      lw_window_set_project (target, lw_rescue_open_project (rescue));
      recover (target, g_steal_pointer (&locker), rescue);
      gtk_window_present (GTK_WINDOW (target));
    }
  offer_next (self);
}

static char *
describe_draft (LwLocker *locker, LwRescue *rescue)
{
  g_autoptr (GFile) location = lw_rescue_get_location (rescue);
  g_autoptr (GDateTime) time = lw_locker_get_time (locker);
  g_autofree char *when = g_date_time_format (time, "%x %R");
  g_autofree char *name = NULL;

  if (location == NULL)
    return g_strdup_printf (_ ("Lurkwright stopped before a new project was saved (%s)."), when);
  name = g_file_is_native (location) ? g_file_get_parse_name (location)
                                     : g_file_get_basename (location);
  return g_strdup_printf (_ ("Lurkwright stopped before the changes to “%s” were saved (%s)."),
                          name, when);
}

static void
offer_next (LwWindow *self)
{
  for (; self->offered->len > 0; g_ptr_array_remove_index (self->offered, 0))
    {
      g_autoptr (LwRescue) rescue = read_draft (self, self->offered->pdata[0]);
      g_autofree char *body = rescue != NULL ? describe_draft (self->offered->pdata[0], rescue)
                                             : NULL;
      LwQuestion question = { _ ("Recover Unsaved Work?"), body, _ ("_Recover"), _ ("_Discard"),
                              .cancel = _ ("_Not Now") };

      if (rescue != NULL)
        {
          lw_dialogs_ask (GTK_WINDOW (self), &question, on_offer_answered);
          return;
        }
    }
}

void
lw_window_offer_drafts (LwWindow *self)
{
  g_clear_pointer (&self->offered, g_ptr_array_unref);
  self->offered = lw_locker_claim_abandoned ();
  offer_next (self);
}

void
lw_window_recover_project (LwWindow *self)
{
  LwProject *project = lw_document_get_project (lw_workspace_get_document (self->workspace));
  g_autoptr (GPtrArray) lockers = lw_locker_claim_abandoned ();

  for (guint i = 0; i < lockers->len; i++)
    {
      g_autoptr (LwRescue) rescue = lw_locker_read (lockers->pdata[i], NULL);

      if (rescue != NULL && lw_rescue_is_of (rescue, project))
        {
          recover (self, g_ptr_array_steal_index (lockers, i), rescue);
          return;
        }
    }
}
