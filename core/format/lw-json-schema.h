/* The YAML format as a JSON Schema (draft 7), for other editors. */
#pragma once

#include <glib.h>

char *lw_json_schema_to_string (void);
