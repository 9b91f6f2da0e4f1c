/* The presets, which are YAML files built into the program. */
#pragma once

#include <glib.h>

/* The presets that a `preset` key can name, sorted. */
GStrv lw_presets_list (void);

/* The preset of a file that names none. */
char *lw_presets_get_default (void);

/* The `description` of a preset, translated. */
char *lw_presets_describe (const char *preset);

/* The text of a source whose name starts with LW_PRESET_PREFIX, or NULL if there is none. */
GBytes *lw_presets_read (const char *source_name);

/* The source that is read before every preset, and holds what they share. */
#define LW_PRESET_BASE "preset:base"
