/* Finds room for labels, so that they cover neither each other nor what has been reserved. */
#pragma once

#include <glib.h>
#include <graphene.h>

typedef struct _LwPlacer LwPlacer;

/* Labels stay inside an area of this size. */
LwPlacer *lw_placer_new (int width, int height);
void lw_placer_free (LwPlacer *self);

void lw_placer_reserve (LwPlacer *self, const graphene_rect_t *box);

/* Moves @label, whose size is set, to a free place that touches @anchor, and reserves that.
 * FALSE if there is none. */
gboolean lw_placer_place (LwPlacer *self, const graphene_rect_t *anchor, graphene_rect_t *label);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LwPlacer, lw_placer_free)
