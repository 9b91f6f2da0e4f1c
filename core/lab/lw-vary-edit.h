/* Writes what a sweep tried into the project's texts. */
#pragma once

#include "core/edit/lw-project.h"

/* Gives the parameter @name of the level in @file this @value, where it is defined, as one undo
 * step. A stock definition is customised first. The error is for people. */
gboolean lw_parameter_write (LwProject *project, const char *file, const char *name, double value,
                             GError **error);

/* Has the level in @file play the run of @seed, with its player thinking with @mind in place of the
 * script unless that is NULL. */
gboolean lw_run_choice_write (LwProject *project, const char *file, gint64 seed, const char *mind,
                              GError **error);
