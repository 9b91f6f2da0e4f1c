/* The ways in which shrinking makes a level smaller or plainer. Each changes a draft: a variant of
 * a model that owns its whole level, and that nobody else has seen yet. */
#pragma once

#include "core/model/lw-model.h"

/* A draft of the level of @from, with the definitions of @lender. */
LwModel *lw_shrink_draft_new (LwModel *lender, const LwModel *from);

/* It works on a row of things, such as the actors or the map's columns. */
typedef struct
{
  guint (*count) (const LwModel *model);

  /* On those from @first up to @end. FALSE if that is impossible or changes nothing. */
  gboolean (*apply) (LwModel *draft, guint first, guint end);
} LwCut;

/* In the order in which they are best tried, up to an empty one. */
extern const LwCut lw_shrink_cuts[];

/* How much is left for the cuts of terrain, and of the actors' keys, to take away. */
guint lw_shrink_count_scenery (const LwModel *model);
guint lw_shrink_count_traits (const LwModel *model);

/* Puts a wall on each side of the map that has none. */
void lw_shrink_frame (LwModel *draft);

/* lw-shrink-script.c. These play the level of @model, of which @draft is a fresh draft. */

/* Gives it one input for each of @n_turns. With @drops_mind, what the player's mind decided becomes
 * the nearest input, and the run may come out differently. */
void lw_shrink_spell_out (LwModel *draft, LwModel *model, int n_turns, gboolean drops_mind);

/* Makes it start as things stand after @n_turns of a script that is spelled out. Memories and dice
 * do not carry over. */
void lw_shrink_start_later (LwModel *draft, LwModel *model, int n_turns);
