/* Brings core/study/lw-assist.h to a source view that shows an LwFileBuffer. */
#pragma once

#include <gtksourceview/gtksource.h>

#define LW_TYPE_YAML_COMPLETION (lw_yaml_completion_get_type ())
G_DECLARE_FINAL_TYPE (LwYamlCompletion, lw_yaml_completion, LW, YAML_COMPLETION, GObject)
