/* Chooses the characters that write terrain on a map, and makes up those that are missing. */
#pragma once

#include "core/model/lw-model.h"

#define LW_VOID_TOKEN " "

typedef struct
{
  const LwModel *model;
  gboolean for_new_level; /* which does not have the legend of the model's level */
  char **tokens;          /* by terrain; NULL until asked for */
  GArray *added;          /* LwLegendEntry: what the level's `legend` must be given */
} LwLegend;

LwLegend *lw_legend_new (const LwModel *model, gboolean for_new_level);
void lw_legend_free (LwLegend *legend);

const char *lw_legend_get_token (LwLegend *legend, int terrain);

/* Writes the `legend` of a new level, if it needs one. */
void lw_legend_append_added (const LwLegend *legend, GString *text);

/* Writes the `map` of @model for a new level, with any `dark` and `legend` that it needs. */
void lw_legend_append_map (GString *text, const LwModel *model);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwLegend, lw_legend_free)
