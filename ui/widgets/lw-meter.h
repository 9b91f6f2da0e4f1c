/* A horizontal bar in coloured parts. Its numbers must also stand beside it as text. */
#pragma once

#include "ui/widgets/lw-colors.h"

#include <gtk/gtk.h>

#define LW_N_PARTS 3

/* Each of @shares is of the full width, from 0 to 1. */
GtkWidget *lw_meter_new (const double shares[LW_N_PARTS], const LwColor colors[LW_N_PARTS]);

/* A dot of @color before @text, to say what a part means. */
GtkWidget *lw_meter_key_new (LwColor color, const char *text);
