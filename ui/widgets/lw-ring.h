/* The ring beside a rule, which sets a breakpoint on it. */
#pragma once

#include "ui/state/lw-breakpoints.h"

#include <gtk/gtk.h>

#define LW_TYPE_RING (lw_ring_get_type ())
G_DECLARE_FINAL_TYPE (LwRing, lw_ring, LW, RING, GtkButton)

LwRing *lw_ring_new (LwBreakpoints *breakpoints);
void lw_ring_show (LwRing *self, const char *rule_set, const char *rule);
