/* The texts that new projects and levels start with. The caller frees each. */
#pragma once

#include "core/model/lw-model.h"

#define LW_TEMPLATE_MONSTERS_FILE "monsters.yaml"

GString *lw_template_project (const char *preset);
GString *lw_template_monsters (void);

/* The default floor of @model inside its default wall, with the player in the middle. */
GString *lw_template_level (const LwModel *model, int width, int height);

/* The level of @generated, after @sources: the keys that say where its definitions come from. NULL
 * stands for those that a level in the project's levels/ needs. */
GString *lw_template_generated (const LwModel *generated, const char *sources);
