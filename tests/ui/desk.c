#include "tests/ui/desk.h"

#include "core/format/lw-load.h"
#include "core/store/lw-library.h"

#include <glib/gstdio.h>

static const char plain_monsters[] =
    "monsters:\n  - {name: Rat, token: r, hp: 6, strength: 1, mind: chaser}\n";

static const char level[] = "settings: {combat: flat}\n"
                            "map: |\n"
                            "  ############\n"
                            "  #..........#\n"
                            "  #..........#\n"
                            "  ############\n"
                            "player: {at: [1, 1], hp: 500}\n"
                            "script: [south, north, wait]\n"
                            "actors:\n"
                            "  - {id: r1, monster: Rat, at: [9, 1]}\n"
                            "  - {id: r2, monster: Rat, at: [10, 2]}\n";

static void
write_file (Desk *desk, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (desk->folder, name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

void
desk_set_up (Desk *desk, gconstpointer monsters)
{
  g_autoptr (GFile) folder = NULL;

  desk->folder = g_dir_make_tmp ("lurkwright-desk-XXXXXX", NULL);
  write_file (desk, LW_PROJECT_FILE, "preset: reflex\ninclude: [" DESK_MONSTERS "]\n");
  write_file (desk, DESK_MONSTERS, monsters != NULL ? monsters : plain_monsters);
  write_file (desk, DESK_LEVEL, level);
  write_file (desk, DESK_OTHER_LEVEL, "map: |\n  ...\n");
  folder = g_file_new_for_path (desk->folder);
  desk->project = lw_project_open (folder, NULL);
  g_assert_nonnull (desk->project);
  desk->workspace = lw_workspace_new (desk->project);
  desk->document = lw_workspace_get_document (desk->workspace);
  desk->playback = lw_workspace_get_playback (desk->workspace);
}

void
desk_tear_down (Desk *desk, gconstpointer monsters)
{
  static const char *const names[] = { DESK_LEVEL,    DESK_OTHER_LEVEL, "levels",
                                       DESK_MONSTERS, LW_PROJECT_FILE,  LW_LIBRARY_FILE };

  g_assert_finalize_object (desk->workspace);
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (desk->folder, names[i], NULL);

      g_remove (path);
    }
  g_assert_cmpint (g_rmdir (desk->folder), ==, 0);
  g_free (desk->folder);
}

const char *
desk_text (Desk *desk, const char *file)
{
  return g_bytes_get_data (lw_project_get_text (desk->project, file, NULL), NULL);
}

void
desk_replace (Desk *desk, const char *file, const char *old, const char *new)
{
  const char *text = desk_text (desk, file);
  const char *found = strstr (text, old);

  g_assert_nonnull (found);
  lw_project_begin_step (desk->project, "Replace");
  lw_project_splice (desk->project, file, found - text, strlen (old), new);
  lw_project_end_step (desk->project);
  lw_document_flush (desk->document);
}
