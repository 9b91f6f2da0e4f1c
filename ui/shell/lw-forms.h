/* The short forms that stand between a command and its work. */
#pragma once

#include "ui/shell/lw-window.h"

void lw_forms_new_project (LwWindow *window);
void lw_forms_new_level (LwWindow *window);
void lw_forms_save_scenario (LwWindow *window);

/* Shows a level that has just been made. */
void lw_forms_open_new_level (LwWindow *window, const char *file);

/* The presets in the order that they are offered: the default first. */
GStrv lw_forms_list_presets (void);
