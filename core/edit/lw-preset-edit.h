/* Moving a level, or a whole project, onto another preset. */
#pragma once

#include "core/edit/lw-project.h"

/* Names @preset in @file, a level or a file that all read, as one undo step. A painted terrain that
 * the new preset writes with another token keeps its cells through the level's `legend`. If
 * something in use would be left undefined, nothing changes, and the error says what and where.
 *
 * Returns the painted terrains that the new preset lacks, but whose tokens it gives to others, each
 * as "old → new". */
GStrv lw_preset_change (LwProject *project, const char *file, const char *preset, GError **error);
