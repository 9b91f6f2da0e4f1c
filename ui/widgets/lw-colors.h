/* The colours that mean the same thing throughout the window. */
#pragma once

#include "core/study/lw-survey.h"

#include <gdk/gdk.h>

#define LW_COLOR_BACKDROP 0x121318 /* behind a map, and text on a rule's colour */
#define LW_COLOR_BRIGHT 0xffffff
#define LW_COLOR_IDLE 0x8b8e99 /* a wait, when no rule fired */
#define LW_COLOR_NEUTRAL 0xb9bcc8
#define LW_COLOR_PERCEPT 0xf8e45c
#define LW_COLOR_HARM 0xff7b63
#define LW_COLOR_WOUND 0xe01b24
#define LW_COLOR_BREAKPOINT 0xff4f81
#define LW_COLOR_HEALTH 0x57e389
#define LW_COLOR_ACCENT 0x78aeed
#define LW_COLOR_CHANGE 0x33d1c9 /* of terrain */

#define LW_N_FIELD_SHADES 256

/* From shade 0, for a field's least value, to its highest. Dark enough to carry white text. */
LwColor lw_field_color (LwSurveyKind kind, int shade);

/* For a primitive, or an action of the same name. Light enough to carry dark text. */
LwColor lw_primitive_color (const char *name);

/* Its primitive's colour, or a tint of that if it has a name of its own. NULL gives LW_COLOR_IDLE.
 */
LwColor lw_rule_color (const LwRuleInfo *rule);

/* The colour of the rule behind a decision, or of the like action for one of the player's inputs.
 */
LwColor lw_deed_color (const LwTraceHeader *header, const LwRecord *record);

/* @background, or a dark tint of @color when that is LW_NO_COLOR. */
LwColor lw_ground_color (LwColor color, LwColor background);

/* @color, lightened if it would be lost on the backdrop. */
LwColor lw_color_legible (LwColor color);

/* @from at an @amount of 0, and @to at 1. */
LwColor lw_color_mix (LwColor from, LwColor to, double amount);

GdkRGBA lw_color_to_rgba (LwColor color, double alpha);
void lw_color_set_source (cairo_t *cr, LwColor color, double alpha);
