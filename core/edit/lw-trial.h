/* Trying edits out before they are made, so that a form never leaves a level broken. */
#pragma once

#include "core/edit/lw-yaml-edit.h"

/* Whether @file would load once @edits were committed. The error is the loader's first. */
gboolean lw_trial_check (LwYamlEdits *edits, LwProject *project, const char *file, GError **error);

/* lw_yaml_edits_commit(), if so. */
gboolean lw_trial_commit (LwYamlEdits *edits, LwProject *project, const char *file,
                          const char *label, GError **error);
