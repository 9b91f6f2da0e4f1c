/* Renaming, copying and deleting the levels under levels/. Each is one undo step, and reaches the
 * disk at the next save. On failure nothing changes, and the error is for people. */
#pragma once

#include "core/edit/lw-project.h"

/* The part of a file's name that @title gives: only letters, digits and hyphens. */
char *lw_level_make_stem (const char *title);

/* Names the file after @title, in the same folder, and rewrites every `next` and `include` that
 * leads to it. Returns the new name. */
char *lw_level_rename (LwProject *project, const char *file, const char *title, GError **error);

/* Returns the name of the copy, which is numbered. */
char *lw_level_duplicate (LwProject *project, const char *file, GError **error);

/* Fails with G_IO_ERROR_BUSY, saying where, if another file leads to this one. */
gboolean lw_level_delete (LwProject *project, const char *file, GError **error);

/* What the level @from must say in `next` to lead to the level @to. */
char *lw_level_path_between (const char *from, const char *to);
