/* Makes all that a level says about cells follow a change to its map: the player, actors, items,
 * waypoints, aggravation, script and expectations. */
#pragma once

#include "core/edit/lw-yaml-edit.h"
#include "core/grid/lw-area.h"

/* What has no place on the map afterwards, or is about an actor that has none. */
typedef struct
{
  gboolean player;
  guint monsters, items;
  guint goals;  /* waypoints and aggravation targets */
  guint inputs; /* these become waits, so that the rest keep their turns */
  guint expectations;
} LwLosses;

typedef struct
{
  const LwArea *area;
  gboolean clears; /* those in the area are removed, and nothing moves */
  LwTransform transform;
  LwCell size; /* of the map afterwards */
} LwRelocation;

/* @edit may be NULL, to count only. */
LwLosses lw_relocate (LwYamlEdit *edit, const LwModel *model, const LwRelocation *relocation);

/* As in "the player, 2 monsters, 1 item". NULL if nothing is lost. */
char *lw_losses_describe (const LwLosses *losses);
