/* The texts that new projects and levels start with. The caller frees each. */
#pragma once

#include "core/model/lw-model.h"

#define LW_TEMPLATE_MONSTERS_FILE "monsters.yaml"

/* What lw_level_load_definitions() calls a level that is still to be made. Lists skip hidden files.
 */
#define LW_TEMPLATE_UNNAMED_LEVEL "levels/.unnamed"

GString *lw_template_project (const char *preset);
GString *lw_template_monsters (void);

/* The keys with which a level in levels/ names @preset and includes a file. Each may be NULL. */
GString *lw_template_opening (const char *preset, const char *included);

/* The same for all the files of definitions that @model reads, where no project file names them. */
GString *lw_template_lone_opening (const LwModel *model, const char *preset);

/* The default floor of @model inside its default wall, with the player in the middle. */
GString *lw_template_level (const LwModel *model, int width, int height);
int lw_template_blank_terrain (const LwModel *model, int width, int height, LwCell cell);

/* The keys that say where the definitions of @made, a level that borrows them, come from: @sources,
 * or if that is NULL, those that a level in the project's levels/ needs. */
GString *lw_template_sources (const LwModel *made, const char *sources);

/* Its map, and the ids and cells of what is on it. */
void lw_template_append_level (GString *text, const LwModel *made);

/* Both of those, with the recipe of a generated level. */
GString *lw_template_generated (const LwModel *generated, const char *sources);
