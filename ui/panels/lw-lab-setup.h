/* The form that says what to sweep, with the progress of the Lab's work. */
#pragma once

#include "ui/state/lw-lab.h"

#include <gtk/gtk.h>

#define LW_TYPE_LAB_SETUP (lw_lab_setup_get_type ())
G_DECLARE_FINAL_TYPE (LwLabSetup, lw_lab_setup, LW, LAB_SETUP, GtkBox)

LwLabSetup *lw_lab_setup_new (LwWorkspace *workspace);

/* Sweeps the open level as the form says, or shows why it cannot. */
void lw_lab_setup_start (LwLabSetup *self);

/* Opens the level of @experiment, and does the same with its settings. */
void lw_lab_setup_repeat (LwLabSetup *self, const LwExperiment *experiment);
