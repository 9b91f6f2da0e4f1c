/* The colours that YAML can call by name. */
#pragma once

#include "core/model/lw-definitions.h"

typedef struct
{
  const char *name;
  LwColor color;
} LwNamedColor;

/* Ends with a NULL name. The names of one colour follow each other. */
extern const LwNamedColor lw_named_colors[];

/* Its first name, or else "#rrggbb". */
char *lw_color_to_string (LwColor color);
