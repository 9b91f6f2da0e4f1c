#include "ui/canvas/lw-placer.h"

#include <math.h>

#define GAP 2

struct _LwPlacer
{
  graphene_rect_t area;
  GArray *taken;
};

typedef enum
{
  CENTERED,
  BEFORE,
  AFTER,
  FROM_START,
  TO_END
} Alignment;

/* Across and down, best first: the places that leave least doubt whose label it is. */
static const Alignment places[][2] = {
  { CENTERED, BEFORE },   { CENTERED, AFTER }, { AFTER, CENTERED },   { BEFORE, CENTERED },
  { FROM_START, BEFORE }, { TO_END, BEFORE },  { FROM_START, AFTER }, { TO_END, AFTER },
};

LwPlacer *
lw_placer_new (int width, int height)
{
  LwPlacer *self = g_new (LwPlacer, 1);

  self->area = GRAPHENE_RECT_INIT (0, 0, width, height);
  self->taken = g_array_new (FALSE, FALSE, sizeof (graphene_rect_t));
  return self;
}

void
lw_placer_free (LwPlacer *self)
{
  g_array_unref (self->taken);
  g_free (self);
}

void
lw_placer_reserve (LwPlacer *self, const graphene_rect_t *box)
{
  g_array_append_vals (self->taken, box, 1);
}

static float
align (Alignment alignment, float start, float length, float size)
{
  const float offsets[] = { (length - size) / 2, -size - GAP, length + GAP, 0, length - size };

  return roundf (start + offsets[alignment]);
}

static gboolean
is_free (const LwPlacer *self, const graphene_rect_t *box)
{
  for (guint i = 0; i < self->taken->len; i++)
    {
      const graphene_rect_t *other = &g_array_index (self->taken, graphene_rect_t, i);

      if (box->origin.x < other->origin.x + other->size.width
          && other->origin.x < box->origin.x + box->size.width
          && box->origin.y < other->origin.y + other->size.height
          && other->origin.y < box->origin.y + box->size.height)
        return FALSE;
    }
  return graphene_rect_contains_rect (&self->area, box);
}

gboolean
lw_placer_place (LwPlacer *self, const graphene_rect_t *anchor, graphene_rect_t *label)
{
  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      label->origin.x = align (places[i][0], anchor->origin.x, anchor->size.width,
                               label->size.width);
      label->origin.y = align (places[i][1], anchor->origin.y, anchor->size.height,
                               label->size.height);
      if (is_free (self, label))
        {
          lw_placer_reserve (self, label);
          return TRUE;
        }
    }
  return FALSE;
}
