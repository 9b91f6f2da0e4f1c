/* What a glyph, tile or colour is meant to be, in terms that no preset owns. */
#pragma once

#include <glib.h>

typedef enum
{
  LW_SENSE_UNKNOWN,
  LW_SENSE_VOID,
  LW_SENSE_FLOOR,
  LW_SENSE_WALL,
  LW_SENSE_WINDOW,
  LW_SENSE_DOOR,
  LW_SENSE_RUBBLE,
  LW_SENSE_TREE,
  LW_SENSE_SHALLOW_WATER,
  LW_SENSE_DEEP_WATER,
  LW_SENSE_LAVA,
  LW_SENSE_CHASM,
  LW_SENSE_STAIRS_UP,
  LW_SENSE_STAIRS_DOWN,
  LW_SENSE_ENTRANCE, /* floor, and the place for a player whom the map does not place */
  LW_SENSE_PLAYER,
  LW_SENSE_MONSTER,
  LW_SENSE_TRAP,
  LW_SENSE_OBJECT,
  LW_SENSE_DARK,
  LW_N_SENSES,
} LwSense;

/* What a class, a layer's name or a definition's name suggests: "StoneWalls" is a wall. */
LwSense lw_sense_of_name (const char *name);

/* What a glyph stands for in most roguelikes. */
LwSense lw_sense_of_glyph (gunichar glyph);

static inline gboolean
lw_sense_is_ground (LwSense sense)
{
  return sense >= LW_SENSE_VOID && sense <= LW_SENSE_ENTRANCE;
}

/* Whether a wall stands in for it better than a floor does. */
static inline gboolean
lw_sense_bars_the_way (LwSense sense)
{
  return sense == LW_SENSE_WALL || sense == LW_SENSE_WINDOW || sense == LW_SENSE_TREE
         || (sense >= LW_SENSE_DEEP_WATER && sense <= LW_SENSE_CHASM);
}
