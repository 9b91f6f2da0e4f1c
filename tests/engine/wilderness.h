/* Seeded random levels of mixed terrain under the wilds preset. Successive seeds take turns at the
 * four settings of `diagonals`. */
#pragma once

#include "tests/engine/harness.h"

enum
{
  WILD_WIDTH = 16,
  WILD_HEIGHT = 9,
  WILD_CELLS = WILD_WIDTH * WILD_HEIGHT,
  WILD_TURNS = 25,
};

/* Monsters of every mind, a busy player, and terrain that changes. */
LwModel *wilderness_in_uproar (int seed);

/* Monsters with just this @rule and a player who only waits, on terrain that stays as it is. */
LwModel *wilderness_with_rule (int seed, int n_monsters, const char *rule);

static inline LwCell
wild_cell (int index)
{
  return (LwCell){ index % WILD_WIDTH, index / WILD_WIDTH };
}

static inline int
wild_index (LwCell cell)
{
  return cell.y * WILD_WIDTH + cell.x;
}
