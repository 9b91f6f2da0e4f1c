/* One entry of the palette: an ink, and how it looks. */
#pragma once

#include "core/model/lw-model.h"
#include "ui/state/lw-toolbox.h"

#include <gio/gio.h>

#define LW_TYPE_SWATCH (lw_swatch_get_type ())
G_DECLARE_FINAL_TYPE (LwSwatch, lw_swatch, LW, SWATCH, GObject)

/* Immutable. */
struct _LwSwatch
{
  GObject parent_instance;
  char *ink; /* a value of the toolbox's "ink" */
  char *name;
  char *description; /* or NULL */
  char *glyph;
  LwColor color;
  LwColor background;
};

/* Make @store hold the swatches of @model, which may be NULL: its terrain, darkness and light, its
 * items, or its player and monsters. Only the stretch that differs is replaced. */
void lw_swatches_update_ground (GListStore *store, const LwModel *model);
void lw_swatches_update_items (GListStore *store, const LwModel *model);
void lw_swatches_update_actors (GListStore *store, const LwModel *model);
