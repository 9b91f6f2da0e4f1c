/* Makes levels from a model's settings and definitions. The same recipe gives the same level on any
 * machine, and every cell of its floor can be walked to without a diagonal step. */
#pragma once

#include "core/model/lw-model.h"

/* The size of a generated level when nobody asks for another. */
#define LW_RECIPE_WIDTH 64
#define LW_RECIPE_HEIGHT 28

typedef struct
{
  int width, height;
  gint64 seed;
  int depth; /* from 1 */
  LwLayout layout;
  const gboolean *requested; /* for each of the model's items, or NULL; see `on_request` */
} LwRecipe;

int lw_generate_shortest_side (const LwModel *model);

/* A model that borrows all but its level from @model. The error is for people. */
LwModel *lw_generate (LwModel *model, const LwRecipe *recipe, GError **error);
