/* An experiment as text. docs/lab.md describes both forms. The same totals give the same bytes. */
#pragma once

#include "core/lab/lw-experiment.h"

#define LW_SWEEP_FORMAT 1

/* JSON Lines. */
char *lw_experiment_to_json (const LwExperiment *experiment);
char *lw_experiment_to_csv (const LwExperiment *experiment);

/* @text holds one experiment, or several in a row, which are merged. An error starts with @name
 * and the line. */
LwExperiment *lw_experiment_from_json (GBytes *text, const char *name, GError **error);
