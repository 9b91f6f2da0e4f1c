/* What “sweep” shares with the commands that print stored sweeps. */
#pragma once

#include "app/cli/lw-cli.h"
#include "core/lab/lw-experiment.h"

typedef struct
{
  gboolean json, csv;
} LwCliSweepForm;

/* clang-format off */
#define LW_CLI_SWEEP_FORM_OPTIONS(form) \
  LW_CLI_JSON_OPTION (&(form)->json), \
  { "csv", 0, 0, G_OPTION_ARG_NONE, &(form)->csv, N_ ("Print the totals as CSV") }
/* clang-format on */

/* FALSE after a complaint. */
gboolean lw_cli_check_sweep_form (LwCliSweepForm form);
void lw_cli_print_sweep (const LwExperiment *experiment, LwCliSweepForm form);
