/* The texts of a project, their one undo history, and their way to and from the disk.
 * Files are known by their paths relative to the project's folder. */
#pragma once

#include "core/edit/lw-history.h"
#include "core/edit/lw-splice.h"
#include "core/model/lw-model.h"

#include <gio/gio.h>

#define LW_LEVELS_FOLDER "levels"
#define LW_DEFAULT_LEVEL_WIDTH 24
#define LW_DEFAULT_LEVEL_HEIGHT 14

typedef struct _LwProject LwProject;

/* Opens a project's folder, or a file with the nearest lurkwright.yaml above it, or a lone file.
 * @location may be a resource:// folder: that is an example, which must be saved elsewhere. */
LwProject *lw_project_open (GFile *location, GError **error);

/* A project that has no folder yet: a project file that chooses @preset and includes a
 * monsters.yaml with one monster to start from, and a first level. It counts as unmodified. */
LwProject *lw_project_new (const char *preset);
void lw_project_free (LwProject *project);

/* The folder that names are relative to; NULL for a new project. */
GFile *lw_project_get_folder (const LwProject *project);

/* Whether it is new or an example, and so needs lw_project_save_as(). */
gboolean lw_project_needs_folder (const LwProject *project);

/* LW_PROJECT_FILE, or NULL for a lone file. */
const char *lw_project_get_project_file (const LwProject *project);

/* The file that lw_project_open() was given, or NULL if that was a folder or has been removed. */
const char *lw_project_get_opened_file (const LwProject *project);

/* The levels, saved or not, sorted as a file manager would: the .yaml and .yml files (in any
 * letter case) under levels/, and the opened file if it has a map. */
GStrv lw_project_list_levels (LwProject *project);

/* Whether @name ends with .yaml or .yml, in any letter case. */
gboolean lw_project_is_yaml_name (const char *name);

/* A level's name for people: "levels/room-leash.yaml" gives "Room leash". */
char *lw_project_level_title (const char *file);

/* The current text of @file, read on first use. The project keeps the reference, until the
 * file's next change. The bytes are followed by a NUL, and need not be valid UTF-8. */
GBytes *lw_project_get_text (LwProject *project, const char *file, GError **error);

/* lw_load() over the current texts. */
LwModel *lw_project_load (LwProject *project, const char *file, LwDiagnostics *diagnostics);

/* Editing */

/* Called after each splice, including those of undo and redo. */
typedef void (*LwSpliceFunc) (const char *file, const LwSplice *splice, gpointer user_data);

void lw_project_set_observer (LwProject *project, LwSpliceFunc observer, gpointer user_data);

/* All changes until the matching lw_project_end_step() are one undo step. Steps nest; the
 * outermost names it. @label is translated. An empty step leaves no trace. */
void lw_project_begin_step (LwProject *project, const char *label);

/* The same for typing: the step joins the one before when it carries on at the same place. */
void lw_project_begin_typing (LwProject *project);
void lw_project_end_step (LwProject *project);

/* Only inside a step, on a file whose text has been read. */
void lw_project_splice (LwProject *project, const char *file, gsize offset, gsize n_removed,
                        const char *inserted);

/* Only inside a step. Undoing it takes the file out of the project again. */
gboolean lw_project_add_file (LwProject *project, const char *file, const char *text,
                              GError **error);

/* Only inside a step. The file leaves the disk at the next save, and undoing brings it back. */
gboolean lw_project_remove_file (LwProject *project, const char *file, GError **error);

/* The label of the step that would be undone or redone, or NULL if there is none. */
const char *lw_project_get_undo_label (const LwProject *project);
const char *lw_project_get_redo_label (const LwProject *project);

/* Each returns a file that the step changed, or NULL if there was no step. */
const char *lw_project_undo (LwProject *project);
const char *lw_project_redo (LwProject *project);

/* The step that would be undone (@backwards) or redone: its LwChange values as first made, and
 * whether it is typing. NULL if there is none. */
const GArray *lw_project_peek_step (const LwProject *project, gboolean backwards, gboolean *typing);

/* Changes by other programs */

/* Every file that has been read or added. */
GStrv lw_project_list_known_files (const LwProject *project);

/* Takes from the disk, as one undo step, the known files that have changed there and not here, and
 * lists them. Those that have changed in both places are left alone, and listed in @conflicts. If
 * the project file or a lone file is gone, its text stays and counts as modified. */
GStrv lw_project_reload (LwProject *project, GStrv *conflicts);

typedef enum
{
  LW_WINNER_MINE,
  LW_WINNER_THEIRS,
} LwWinner;

/* Settles all conflicts. One undo then brings back the texts of the side that lost. */
void lw_project_resolve (LwProject *project, LwWinner winner);

/* Saving */

/* Whether any text, or @file's when it is not NULL, differs from what is on the disk. */
gboolean lw_project_is_modified (const LwProject *project, const char *file);

/* The real paths outside the project's folder that saving would write to, by way of an include or
 * a link. A stranger may have put those there, so the user should agree first. */
GStrv lw_project_list_writes_outside (const LwProject *project);

/* Writes the modified files, and replaces none until all are written. On failure the error names
 * the file, and the texts stay modified. A removed file is deleted. If another program has changed
 * a file, this fails with G_IO_ERROR_WRONG_ETAG. */
gboolean lw_project_save (LwProject *project, GError **error);

/* The same, once the user has agreed to overwrite what other programs changed. Undo brings that
 * back. */
gboolean lw_project_save_anyway (LwProject *project, GError **error);

/* Writes every file into @folder, which is created if need be, and makes it the project's
 * folder. It refuses to replace a file that is already there. */
gboolean lw_project_save_as (LwProject *project, GFile *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwProject, lw_project_free)
