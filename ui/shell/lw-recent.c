#include "ui/shell/lw-recent.h"

#define RECENT_APPLICATION "lurkwright"

void
lw_recent_add (GFile *location)
{
  g_autofree char *uri = g_file_get_uri (location);
  gboolean is_folder = g_file_query_file_type (location, G_FILE_QUERY_INFO_NONE, NULL)
                       == G_FILE_TYPE_DIRECTORY;
  GtkRecentData data = {
    .mime_type = is_folder ? "inode/directory" : "application/x-yaml",
    .app_name = RECENT_APPLICATION,
    .app_exec = RECENT_APPLICATION " %u",
  };

  /* GTK does not make the folder that it keeps the list in. */
  if (g_mkdir_with_parents (g_get_user_data_dir (), 0700) == 0)
    gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GList *
lw_recent_list (void)
{
  g_autolist (GtkRecentInfo) all = gtk_recent_manager_get_items (gtk_recent_manager_get_default ());
  GList *ours = NULL;

  for (GList *link = all; link != NULL; link = link->next)
    if (gtk_recent_info_has_application (link->data, RECENT_APPLICATION)
        && gtk_recent_info_exists (link->data))
      ours = g_list_prepend (ours, gtk_recent_info_ref (link->data));
  return g_list_sort (ours, compare_newest_first);
}
