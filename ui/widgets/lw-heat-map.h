/* A level with some cells coloured by a count. The pointer and the arrow keys point at them. */
#pragma once

#include "ui/widgets/lw-thumbnail.h"

#define LW_TYPE_HEAT_MAP (lw_heat_map_get_type ())
G_DECLARE_FINAL_TYPE (LwHeatMap, lw_heat_map, LW, HEAT_MAP, GtkWidget)

/* Signals: "pointed" (int index) and "activated" (int index), into the spots. */

typedef struct
{
  LwCell at;
  gint64 count;
} LwHotSpot;

LwHeatMap *lw_heat_map_new (LwModel *model);

/* Keeps a reference to @spots, an array of LwHotSpot, and points at the highest if there is one.
 * With @hatched they are all shaded alike, and no scale is drawn. */
void lw_heat_map_show (LwHeatMap *self, GArray *spots, gboolean hatched);

/* The middle of @cell in the widget. */
graphene_point_t lw_heat_map_locate (LwHeatMap *self, LwCell cell);
