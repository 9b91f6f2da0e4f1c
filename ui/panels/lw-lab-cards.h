/* The parts of the Lab page that show a result. Each points into the result that is in view when it
 * is made, and must be dropped when another takes its place. */
#pragma once

#include "ui/state/lw-lab.h"
#include "ui/widgets/lw-meter.h"

/* Blue against red can be told apart by those who confuse red with green. */
#define LW_COLOR_WON 0x4a90e8
#define LW_COLOR_DIED 0xed5b53
#define LW_COLOR_DAMAGE 0xf0932b

/* lw-lab-cards.c */

/* @heading is set to the box of its title, if it is not NULL. */
GtkBox *lw_lab_card_new (const char *title, GtkBox **heading);

/* A list whose rows each open the run that shows their total. Without one a row is only read. */
GtkListBox *lw_lab_list_new (LwLab *lab, const char *style);
GtkWidget *lw_lab_list_add (GtkListBox *list, GtkWidget *child, const LwTotal *total,
                            const char *hint);
GtkWidget *lw_lab_button_new (LwLab *lab, GtkWidget *child, const LwTotal *total, const char *hint);

/* Sorts an array of LwTotal pointers, the highest count first. */
int lw_lab_compare_counts (gconstpointer a, gconstpointer b);

/* "Seed 4 · turn 12 · archer1". */
char *lw_lab_describe_witness (const LwWitness *witness);

/* Such as "12%", with a decimal where rounding would say none or all. */
char *lw_lab_format_share (double share);

/* lw-lab-overview.c */
GtkWidget *lw_lab_overview_new (LwLab *lab, guint *heat_map);

/* lw-lab-maps.c. @shown is the index of the map to start with, and is kept up to date. */
GtkWidget *lw_lab_maps_new (LwLab *lab, guint *shown);

/* lw-lab-findings.c */
GtkWidget *lw_lab_findings_new (LwLab *lab);

/* lw-lab-coverage.c */
GtkWidget *lw_lab_coverage_new (LwLab *lab);
