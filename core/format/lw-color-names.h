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

/* The colour of a name or of "#rrggbb", in any letter case; else, and for NULL, LW_NO_COLOR. */
LwColor lw_color_from_string (const char *text);

/* Its first name, or else "#rrggbb". */
char *lw_color_to_string (LwColor color);
