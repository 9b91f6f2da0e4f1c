/* The table that every benchmark prints: each figure beside its target and its peer's. */
#pragma once

#include <glib.h>

/* The processor time that this process has used. */
double figures_cpu_msec (void);

/* Sorts @samples. */
double figures_median (double *samples, int n_samples);

void figures_print_heading (const char *title, const char *peer);

/* A @target of 0 is none. */
void figures_print (const char *name, const char *unit, double figure, double peer, double target);

/* For a figure that must be at least @target times less than its peer's. */
void figures_print_speedup (const char *name, const char *unit, double figure, double peer,
                            double target);

/* For a figure that may be at most @target times its peer's. */
void figures_print_growth (const char *name, const char *unit, double figure, double peer,
                           double target);
