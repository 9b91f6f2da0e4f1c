/* The keyboard of a playtest. */
#pragma once

#include "ui/state/lw-workspace.h"

#include <gtk/gtk.h>

/* A digit chooses one of the first so many spells. */
#define LW_N_SPELL_KEYS 9

/* For the window, while a playtest lasts: it takes its keys before any widget sees them. */
GtkEventController *lw_playtest_keys_new (LwWorkspace *workspace);

/* A line that lists the keys for @picking. */
const char *lw_playtest_keys_describe (LwPicking picking);
