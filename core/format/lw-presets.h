/* The presets, which are YAML files built into the program. */
#pragma once

#include "core/model/lw-model.h"

/* The presets that a `preset` key can name, sorted. */
GStrv lw_presets_list (void);

/* The preset of a file that names none. */
char *lw_presets_get_default (void);

/* The `description` of a preset, translated. */
char *lw_presets_describe (const char *preset);

/* The preset whose `suggested_by` has a key that a monster of @model's opened file uses. NULL if
 * there is none but the model's own, or if any of its files has chosen a preset. */
char *lw_presets_suggest (const LwModel *model);

/* The text of a source whose name starts with LW_PRESET_PREFIX, or NULL if there is none. */
GBytes *lw_presets_read (const char *source_name);

/* The source that is read before every preset, and holds what they share. */
#define LW_PRESET_BASE "preset:base"
