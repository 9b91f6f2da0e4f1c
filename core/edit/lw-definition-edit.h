/* Adding, copying, renaming and deleting definitions. Each is one undo step. @model must have been
 * loaded from the current texts. On failure nothing changes, and the error is for people. */
#pragma once

#include "core/edit/lw-yaml-edit.h"

/* Where @edit's file last defines @name, such as "monsters/3", or NULL. */
char *lw_definition_find_path (LwYamlEdit *edit, LwKind kind, const char *name);

/* The file that new definitions of @kind go into: never a preset, and a level only if the project
 * has no other file. */
const char *lw_definition_home (const LwModel *model, LwKind kind);

/* @wish, or that with the first number that makes it a new name. */
char *lw_definition_free_name (const LwModel *model, LwKind kind, const char *wish);

/* Adds a definition from @yaml, a mapping with at least a `name`. */
gboolean lw_definition_add (LwProject *project, const LwModel *model, LwKind kind, const char *yaml,
                            GError **error);

/* Copies a definition under @name. A stock one copied under its own name is replaced by the copy,
 * which can then be changed. A copied terrain gives up its token, and keeps its looks. */
gboolean lw_definition_copy (LwProject *project, const LwModel *model, LwKind kind, int index,
                             const char *name, GError **error);

/* Renames it wherever the project defines or refers to it. */
gboolean lw_definition_rename (LwProject *project, const LwModel *model, LwKind kind, int index,
                               const char *name, GError **error);

/* Fails with G_IO_ERROR_BUSY, saying where, if that would leave a use of its name undefined. */
gboolean lw_definition_delete (LwProject *project, const LwModel *model, LwKind kind, int index,
                               GError **error);
