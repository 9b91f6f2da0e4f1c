/* Puts stored texts back into a project. */
#pragma once

#include "core/edit/lw-project.h"

/* A project over @folder, which need hold nothing, nor exist. It is only for restoring into. */
LwProject *lw_restore_target_new (GFile *folder);

/* Gives @project the @texts (name → GBytes) that it lacks or has otherwise, as one undo step called
 * @label, and returns their names, sorted; presets are left out. NULL if one of them is not a YAML
 * file inside the project's folder. */
GStrv lw_restore (LwProject *project, GHashTable *texts, const char *label, GError **error);
