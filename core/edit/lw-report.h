/* A level as one YAML file that needs no other, for a bug report. */
#pragma once

#include "core/model/lw-model.h"

/* The level of @model with the definitions and settings of all its files, and with @seed and
 * @script in place of its own. The preset is only named. The levels that `next` leads to are
 * carried inside it, up to @n_floors in all. @turn goes into a comment. */
char *lw_report_write (const LwModel *model, gint64 seed, LwInputs script, guint n_floors,
                       int turn);
